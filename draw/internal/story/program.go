package story

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// OfProgram reads the trace of a program, whatever its recursion.
func OfProgram(t *trace.Trace, p *trace.Program) (*Story, error) {
	s := &Story{Program: p, dialect: dialect.Named(p.Language), stopsAtCalls: true}
	return s, s.replay(s.shortened(t, nil), programCalls{})
}

// programCalls is anyCalls, but it hides the object of a method, and counts resumptions.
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
