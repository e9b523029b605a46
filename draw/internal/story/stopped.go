package story

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A Runaway says how the calls of a program that went too deep go on.
type Runaway struct {
	Levels    int    // that it reached; 0 if it did not run away
	Parameter string // an integer that changes at every level, if there is one
	Repeats   bool   // a call is made again inside itself
}

// How much is shown of a run that was stopped.
const (
	runawayLevels = 6   // of a recursion that went too deep
	longRun       = 400 // events; of a longer run only the beginning says anything
	beginning     = 30  // events
)

// shortened copies the part of a program's trace that is drawn, with its values spelled.
// The copy ends after an event for which isLast is true. IsLast may be nil.
func (s *Story) shortened(t *trace.Trace, isLast func(trace.Event) bool) *trace.Trace {
	events := 0
	var open []*trace.Call
	for _, c := range t.Calls() {
		events += 2 + len(c.Events) // with its beginning and its end
		if !c.Returned {
			open = append(open, c)
		}
	}
	how := s.Program.Ending.How
	wasStopped := how == trace.TimeUp || how == trace.TooLong || how == trace.TooBig
	copier := eventCopier{left: math.MaxInt, isLast: isLast, ranAway: how == trace.Runaway, cutOff: map[*trace.Call]bool{}}
	switch {
	case copier.ranAway:
		copier.left = longRun
		s.Runaway = runaway(s.Program, open)
	case wasStopped && events > longRun:
		copier.left = beginning
	}
	copied := &trace.Trace{Events: copier.copy(t.Events), Torn: t.Torn, Typed: t.Typed}
	s.cutOff = copier.cutOff
	s.CutShort = how != ""
	s.Shortened = copier.left <= 0
	return copied
}

// An eventCopier copies the first events of a trace.
type eventCopier struct {
	left    int // the events that may still be copied
	isLast  func(trace.Event) bool
	ranAway bool
	begun   bool                 // the first call has begun; what is printed before it is not counted
	levels  int                  // the calls so far that never returned, of a program that ran away
	cutOff  map[*trace.Call]bool // the copies that end before their calls returned
}

func (c *eventCopier) copy(events []trace.Event) (copied []trace.Event) {
	for _, e := range events {
		if c.left <= 0 {
			break
		}
		c.count(e)
		if e.Call != nil {
			e.Call = spelled(*e.Call)
			e.Call.Events = c.copy(e.Call.Events)
			if c.left <= 0 { // the copy ends inside the call
				c.cutOff[e.Call] = e.Call.Returned
				e.Call.Returned = false
				e.Call.Result = ""
			}
		}
		copied = append(copied, e)
	}
	return copied
}

// count takes an event off those that are left.
func (c *eventCopier) count(e trace.Event) {
	if e.Call != nil {
		c.begun = true
	}
	if c.begun {
		c.left--
	}
	if c.ranAway && e.Call != nil && !e.Call.Returned {
		c.levels++
	}
	if c.levels == runawayLevels || c.isLast != nil && c.isLast(e) {
		c.left = 0
	}
}

// spelled returns a copy of a call, with its values as the program's language writes them.
func spelled(c trace.Call) *trace.Call {
	c.Result = trace.Value(c.Result.Spelled())
	c.Args = slices.Clone(c.Args)
	for i, arg := range c.Args {
		c.Args[i] = trace.Value(arg.Spelled())
	}
	return &c
}

// runaway describes the calls that never returned, by looking at the innermost of them.
func runaway(p *trace.Program, open []*trace.Call) Runaway {
	const sample = 20 // calls
	r := Runaway{Levels: max(len(open), 1)}
	if len(open) < sample {
		return r
	}
	last := open[len(open)-1]
	var chain []*trace.Call // the calls of the same function; the last is among them
	for _, c := range open[len(open)-sample:] {
		if c.Name == last.Name && len(c.Args) == len(last.Args) {
			chain = append(chain, c)
		}
	}
	r.Repeats = slices.ContainsFunc(chain[:len(chain)-1], func(c *trace.Call) bool { return beginAlike(c, last) })
	for i, name := range p.FunctionOf(last).Parameters {
		if i < len(last.Args) && isEverNewInteger(chain, i) {
			r.Parameter = printable(name, longestName)
			break
		}
	}
	return r
}

// beginAlike reports whether two calls have the same arguments and, if the trace is typed, can reach the same data.
func beginAlike(a, b *trace.Call) bool {
	digest := func(c *trace.Call) data.Digest {
		var items []data.Item
		if c.Detail != nil && c.Detail.Start != nil {
			for _, v := range slices.Concat(c.Detail.Start.Variables, c.Detail.Start.Shared) {
				items = append(items, c.Detail.Start.Item(v.Value))
			}
		}
		sum, _ := data.Sum(items...)
		return sum
	}
	return slices.Equal(a.Args, b.Args) && digest(a) == digest(b)
}

// isEverNewInteger reports whether an argument is an integer that differs in all the calls.
func isEverNewInteger(calls []*trace.Call, arg int) bool {
	seen := map[trace.Value]bool{}
	for _, c := range calls {
		value := c.Args[arg]
		isInteger := value.Spelled() == string(value) // a tracer sends every other value as a string
		if !isInteger || seen[value] {
			return false
		}
		seen[value] = true
	}
	return true
}
