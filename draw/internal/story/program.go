package story

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// A Runaway says how the calls of a program that went too deep go on.
type Runaway struct {
	Levels    int    // that it reached; 0 if it did not run away
	Parameter string // an integer that changes at every level, if there is one
	Repeats   bool   // a call is made again inside itself
}

// How much is shown of a run that was stopped.
const (
	runawayLevels = 6
	longRun       = 400 // events; of a longer one, only its beginning says anything
	beginning     = 30
)

// OfProgram reads the trace of a program, whatever its recursion.
func OfProgram(t *trace.Trace, p *trace.Program) (*Story, error) {
	s := &Story{Program: p, everyCall: true}
	return s, s.replay(s.shortened(t, nil), programCalls{})
}

// programCalls is anyCalls, without the object of a method.
type programCalls struct{ anyCalls }

func (programCalls) begin(r *replay, c *Call) error {
	c.hidden = make([]bool, len(c.Source.Args))
	if len(c.hidden) > 1 {
		c.hidden[0] = r.isMethod(c)
	}
	if c.Detail().Resumed {
		r.Resumptions++
	}
	return nil
}

// shortened copies what is drawn of a program's trace, with its values spelled.
// The copy ends after an event for which isLast is true.
func (s *Story) shortened(t *trace.Trace, isLast func(trace.Event) bool) *trace.Trace {
	how := s.Program.Ending.How
	events := 0
	open := []*trace.Call(nil)
	for _, c := range t.Calls() {
		events += 2 + len(c.Events)
		if !c.Returned {
			open = append(open, c)
		}
	}
	left := math.MaxInt
	if how == trace.Runaway {
		left = longRun
		s.Runaway = runaway(s.Program, open)
	} else if (how == trace.TimeUp || how == trace.TooLong) && events > longRun {
		left = beginning
	}
	levels := 0
	begun := false
	var copyOf func([]trace.Event) []trace.Event
	copyOf = func(events []trace.Event) (copied []trace.Event) {
		for i := 0; i < len(events) && left > 0; i++ {
			e := events[i]
			begun = begun || e.Call != nil
			if begun {
				left--
			}
			if e.Call != nil && !e.Call.Returned && how == trace.Runaway {
				levels++
			}
			if levels == runawayLevels || isLast != nil && isLast(e) {
				left = 0
			}
			if e.Call != nil {
				e.Call = spelled(*e.Call)
				e.Call.Events = copyOf(e.Call.Events)
				if left <= 0 {
					e.Call.Returned = false
					e.Call.Result = ""
				}
			}
			copied = append(copied, e)
		}
		return copied
	}
	copied := &trace.Trace{Events: copyOf(t.Events), Torn: t.Torn}
	s.CutShort = how != ""
	s.Shortened = left <= 0
	return copied
}

func spelled(c trace.Call) *trace.Call {
	c.Args, c.Result = slices.Clone(c.Args), trace.Value(c.Result.Spelled())
	for i, arg := range c.Args {
		c.Args[i] = trace.Value(arg.Spelled())
	}
	return &c
}

// runaway looks at the innermost of the calls that never returned.
func runaway(p *trace.Program, open []*trace.Call) Runaway {
	const sample = 20
	r := Runaway{Levels: max(len(open), 1)}
	if len(open) < sample {
		return r
	}
	last := open[len(open)-1]
	chain := slices.DeleteFunc(slices.Clone(open[len(open)-sample:]), func(c *trace.Call) bool {
		return c.Name != last.Name || len(c.Args) != len(last.Args)
	})
	r.Repeats = slices.ContainsFunc(chain[:len(chain)-1], func(c *trace.Call) bool { return slices.Equal(c.Args, last.Args) })
	for i, name := range p.FunctionOf(last).Parameters {
		seen := map[trace.Value]bool{}
		for _, c := range chain {
			if i < len(c.Args) && c.Args[i].Spelled() == string(c.Args[i]) {
				seen[c.Args[i]] = true
			}
		}
		if len(seen) == len(chain) && r.Parameter == "" {
			r.Parameter = printable(name, longestName)
		}
	}
	return r
}
