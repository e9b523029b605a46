package story

import (
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// OfRecursion replays the trace of any recursion.
func OfRecursion(t *trace.Trace) (*Story, error) {
	s := &Story{dialect: dialect.JSON, stopsAtCalls: true}
	return s, s.replay(t, anyCalls{})
}

// anyCalls takes every call as it comes, and an action other than a helper's as a printed line.
type anyCalls struct{}

func (anyCalls) begin(*replay, *Call) error { return nil }
func (anyCalls) end(*replay, *Call) error   { return nil }

func (anyCalls) event(r *replay, in *Call, e trace.Event) (Part, error) {
	if r.isHelper(e) {
		return r.helper(in, e)
	}
	if e.Action != nil {
		var plain *shortener // an action is not compared with other texts
		return r.print(plain.call(e.Action.Name, e.Action.Args), false), nil
	}
	return r.printEvent(e)
}
