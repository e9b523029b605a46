package program

import (
	"bytes"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A stream builds a trace from a tracer's bytes, which wire.go describes.
type stream struct {
	*job
	stop     func()
	trace    trace.Trace
	messages firstBytes // the program's standard error
	unread   []byte     // the beginning of an event whose rest has not come yet
	printer  printer

	open    []*openCall
	history data.History
	shared  data.Variables
	names   map[string]string // the decoded ones, by their fields

	eventCount, byteCount int          // so far
	called                bool         // a recorded function has been called
	starved               bool         // it has read past its input
	starvedFirst          bool         // and before any call
	unrecorded            []trace.Note // the functions that have recursed without being recorded
}

func newStream(j *job, stop func()) *stream {
	s := &stream{job: j, stop: stop, names: map[string]string{}, trace: trace.Trace{Typed: true}}
	s.printer.start(s)
	return s
}

func (s *stream) Write(p []byte) (int, error) {
	if s.Ending.How != "" {
		return len(p), nil
	}
	rest := append(s.unread, p...)
	for s.Ending.How == "" {
		text, event := cutAtEvent(rest)
		s.printer.print(text)
		rest = rest[len(text):]
		event, after, whole := bytes.Cut(event, eventEnd)
		if !whole {
			break
		}
		rest = after
		if len(event) > 0 && s.Ending.How == "" {
			s.event(event[0], strings.Split(string(event[1:]), "\x1f"))
		}
	}
	s.unread = append(s.unread[:0], rest...)
	s.count(0, 0) // what is unread has a limit too
	return len(p), nil
}

// cutAtEvent returns what is printed before the next event, and what follows that event's start.
// Last bytes that may turn out to be such a start are in neither.
func cutAtEvent(raw []byte) (printed, after []byte) {
	printed, after, found := bytes.Cut(raw, eventStart)
	for size := len(eventStart) - 1; !found && size > 0; size-- {
		printed, found = bytes.CutSuffix(printed, eventStart[:size])
	}
	return printed, after
}

// close takes in what the run has left unfinished.
func (s *stream) close() {
	if !bytes.HasPrefix(s.unread, eventStart) && s.Ending.How == "" {
		s.printer.print(s.unread)
	}
	s.printer.close()
}

// count stops a run that has passed a limit. Where it stops depends on the program alone, not on how its bytes arrive.
func (s *stream) count(events, size int) {
	s.eventCount += events
	s.byteCount += size
	if s.Ending.How == "" && (s.eventCount >= mostEvents || s.byteCount >= mostBytes || len(s.unread) > mostBytes) {
		s.Ending.How = trace.TooLong
		s.stop()
	}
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

// event takes one of a tracer. Its kind is one of the letters that wire.go lists.
func (s *stream) event(kind byte, f fields) {
	switch kind {
	case 'J':
		s.readOutline(unescaped(f.raw(0)))
	case 'O':
		before := s.history.Size()
		s.history.Put(f.number(0), s.object(f.from(1)))
		s.count(0, (s.history.Size()-before)*bytesForACell)
	case 'V':
		s.setVariables(s.variables(f))
	case 'W':
		s.setShared(f.number(0), s.variables(f.from(1)))
	case 'C', 'G':
		s.call(f, kind == 'G')
	case 'R', 'Y', 'K', 'X':
		s.end(kind, f)
	case 'H':
		s.helper(f.number(0))
	case 'T':
		s.turtle(f)
	case 'M':
		s.forgetSite()
	case 'U':
		s.unrecorded = append(s.unrecorded, trace.Note{Lack: trace.LeftOut, Line: f.number(0), Name: s.text(f.raw(1))})
	case 'L':
		s.printer.line = max(f.number(0), 0)
	case 'I':
		s.starved = true
		s.starvedFirst = s.starvedFirst || !s.called
	case 'E':
		s.printer.flush()
		s.Ending = trace.Ending{How: trace.How(f.raw(0)), At: max(f.number(1), 0), Cause: s.text(f.raw(2))}
	}
}
