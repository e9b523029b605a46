package program

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// A tracer reports on the program's standard output, so that events and prints keep one order.
// An event stands between the bytes 0, 1 and the byte 2. It is a letter, and fields parted by the byte 31:
//
//	F name, first line, last line, 1 if it surely recurses, parameters…
//	C function's first line, caller's line, arguments…     a call; G is a generator that goes on
//	R line, result, arguments…     a return; Y is a yield, K a cache's answer, and X an exception, with its text
//	L line                         what follows is printed there
//	I                              the input has ended
//	E how, line, cause             the run ends
//
// A value is an identity, which may be empty, a bar, and its spelling.
var eventStart, eventEnd = []byte{0, 1}, []byte{2}

// A stream builds a trace from a tracer's bytes.
type stream struct {
	*job
	stop     func()
	trace    trace.Trace
	messages firstBytes // its standard error
	open     []*trace.Call
	unread   []byte
	output   []byte // all that it has printed, if it is being marked

	line          int // at which the program prints
	text          []byte
	textAt        int
	events, bytes int
	called        bool
	starved       bool // it has read past its input
	starvedFirst  bool // and before any call
	objects       map[string]int
	names         map[string]string // of addresses
	taken         map[string]bool
}

func newStream(j *job, stop func()) *stream {
	return &stream{job: j, stop: stop, objects: map[string]int{}, names: map[string]string{}, taken: map[string]bool{}}
}

func (s *stream) Write(p []byte) (int, error) {
	if s.Ending.How != "" {
		return len(p), nil
	}
	rest := append(s.unread, p...)
	for s.Ending.How == "" {
		text, event, found := bytes.Cut(rest, eventStart)
		if !found { // a last zero may begin an event
			text = bytes.TrimSuffix(text, eventStart[:1])
		}
		s.print(text)
		rest = rest[len(text):]
		event, after, whole := bytes.Cut(event, eventEnd)
		if !whole {
			break
		}
		rest = after
		if len(event) > 0 && s.Ending.How == "" {
			s.event(event[0], strings.Split(strings.ToValidUTF8(string(event[1:]), "\ufffd"), "\x1f"))
		}
	}
	s.unread = append(s.unread[:0], rest...)
	s.count(0, 0)
	return len(p), nil
}

// count stops a run that has passed a limit. Where it stops depends on the program alone, not on how its bytes arrive.
func (s *stream) count(events, bytes int) {
	s.events = s.events + events
	s.bytes = s.bytes + bytes
	if s.Ending.How == "" && (s.events >= mostEvents || s.bytes >= mostBytes || len(s.unread) > mostBytes) {
		s.Ending.How = trace.TooLong
		s.stop()
	}
}

// print joins fragments into lines. A line belongs where its first letter is printed.
func (s *stream) print(text []byte) {
	const longestLine = 2000
	if s.marking {
		s.output = append(s.output, text...)
	}
	for _, b := range text {
		if s.Ending.How != "" {
			return
		}
		s.count(0, 1)
		if b == '\n' {
			s.endLine()
		} else if len(s.text) < longestLine && b != '\r' && b != 0 {
			s.text = append(s.text, b)
			if s.textAt == 0 && b > ' ' {
				s.textAt = s.line
			}
		}
	}
}

func (s *stream) endLine() {
	if text := strings.TrimRight(strings.ToValidUTF8(string(s.text), "\ufffd"), " \t"); text != "" {
		s.add(trace.Event{Text: text, At: s.textAt})
	}
	s.text = s.text[:0]
	s.textAt = 0
}

// current returns the events of the innermost open call, or else of the program.
func (s *stream) current() *[]trace.Event {
	if len(s.open) > 0 {
		return &s.open[len(s.open)-1].Events
	}
	return &s.trace.Events
}

func (s *stream) add(e trace.Event) {
	events := s.current()
	*events = append(*events, e)
	s.count(1, 0)
}

func (s *stream) event(kind byte, fields []string) {
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i])
		return max(n, 0)
	}
	switch {
	case kind == 'L':
		s.line = number(0)
	case kind == 'I':
		s.starved = true
		s.starvedFirst = s.starvedFirst || !s.called
	case kind == 'F' && len(fields) >= 4:
		s.Functions = append(s.Functions, trace.Function{Name: fields[0], First: number(1), Last: number(2), Parameters: fields[4:]})
		s.doubtful[number(1)] = number(3) == 0
	case kind == 'E' && len(fields) == 3:
		s.endLine()
		s.Ending = trace.Ending{How: trace.How(fields[0]), At: number(1), Cause: fields[2]}
	case (kind == 'C' || kind == 'G') && len(fields) >= 2:
		s.call(&trace.Detail{Function: number(0), Resumed: kind == 'G'}, number(1), fields[2:])
	case strings.IndexByte("RYKX", kind) >= 0 && len(fields) >= 2 && len(s.open) > 0:
		s.end(trace.Outcome{EndAt: number(0), Yielded: kind == 'Y', Cached: kind == 'K'}, kind == 'X', fields[1], fields[2:])
	}
}

func (s *stream) call(d *trace.Detail, at int, arguments []string) {
	i := slices.IndexFunc(s.Functions, func(f trace.Function) bool { return f.First == d.Function })
	s.endLine()
	if i < 0 {
		return
	}
	c := &trace.Call{Name: s.Functions[i].Name, Detail: d}
	s.called = true
	for i, argument := range arguments {
		name := ""
		if names := s.pointers[d.Function]; len(s.open) == 0 && i < len(names) {
			name = names[i]
		}
		text, object := s.value(argument, name)
		c.Args = append(c.Args, valueOf(text))
		d.Objects = append(d.Objects, object)
	}
	if slices.Max(append(d.Objects, 0)) == 0 {
		d.Objects = nil
	}
	s.add(trace.Event{Call: c, At: at})
	s.open = append(s.open, c)
	s.line = d.Function
}

func (s *stream) end(o trace.Outcome, raised bool, result string, arguments []string) {
	s.endLine()
	c := s.open[len(s.open)-1]
	if raised {
		o.Raised = cmp.Or(strings.TrimPrefix(result, "|"), "exception")
	} else if result != "" {
		text, _ := s.value(result, "")
		c.Result = valueOf(text)
	}
	for i, argument := range arguments[:min(len(arguments), len(c.Args))] {
		if text, object := s.value(argument, ""); object != 0 && text != c.Args[i].Spelled() {
			for _, was := range c.Args[len(o.After):] {
				o.After = append(o.After, was.Spelled())
			}
			o.After[i] = text
		}
	}
	c.Detail.Outcome = o
	c.Returned = true
	s.open = s.open[:len(s.open)-1]
	siblings := *s.current()
	s.line = siblings[len(siblings)-1].At
	s.count(1, 0)
}

var (
	address = regexp.MustCompile("\x03[^\x04]*\x04")
	integer = regexp.MustCompile(`^(0|-?[1-9][0-9]*)$`)
)

// value returns a value's spelling, and its number if it is an object. An address differs
// from run to run, so it gets a name: the given one if that is free, or else a number.
func (s *stream) value(field, name string) (text string, object int) {
	identity, text, _ := strings.Cut(field, "|")
	if strings.HasPrefix(text, "\x03") {
		identity = text
	}
	if strings.Contains(text, "\x03") {
		text = address.ReplaceAllStringFunc(text, func(at string) string {
			if s.names[at] == "" && (name == "" || at != identity || s.taken[name]) {
				s.names[at] = fmt.Sprint("ptr", len(s.names)+1)
			} else if s.names[at] == "" {
				s.names[at] = name
				s.taken[name] = true
			}
			return s.names[at]
		})
	}
	if identity != "" && s.objects[identity] == 0 && !strings.HasPrefix(text, `"`) {
		s.objects[identity] = len(s.objects) + 1
	}
	s.count(0, len(text))
	return text, s.objects[identity]
}

func valueOf(text string) trace.Value {
	if integer.MatchString(text) {
		return trace.Value(text)
	}
	return trace.ValueOf(text)
}
