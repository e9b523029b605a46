package story

import "github.com/hanoi/hanoi/trace"

// OfRecursion reads a trace of any recursion, of which so many levels will be open.
func OfRecursion(t *trace.Trace, depth int) (*Story, error) {
	s := &Story{Depth: depth, everyCall: true}
	return s, s.replay(t, anyCalls{})
}

// anyCalls takes every call as it comes, and an action as a printed line.
type anyCalls struct{}

func (anyCalls) begin(*replay, *Call) error { return nil }
func (anyCalls) end(*replay, *Call) error   { return nil }

func (anyCalls) event(r *replay, _ *Call, e trace.Event) (Part, error) {
	if e.Action != nil {
		return r.print((*texts)(nil).call(e.Action.Name, e.Action.Args)), nil
	}
	return r.print(e.Text), nil
}
