package story

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// isHelper reports whether an event of a typed trace is the call of a function that is not recorded.
func (r *replay) isHelper(e trace.Event) bool {
	return r.typed && e.Action != nil && e.Action.Name == trace.HelperAction && len(e.Action.Args) == 1
}

// helper returns the step in which a call uses a helper. One that only prints is no step, since its prints are.
func (r *replay) helper(in *Call, e trace.Event) (Part, error) {
	before := r.stateBeforeHelper(in, e)
	if r.hasPrinted(in, e) && !hasChanged(before, e.State) {
		return Part{}, errNoPart
	}
	text := r.site(e.Site).Text
	if text == "" {
		text = e.Action.Args[0].Spelled() + "(…)"
	}
	return Part{IsHelper: true, Text: printable(strings.Join(strings.Fields(text), " "), longestArgs)}, nil
}

// hasPrinted reports whether the event before a helper's is one of its prints.
func (r *replay) hasPrinted(in *Call, helper trace.Event) bool {
	e := r.previous
	return e != nil && e.Call == nil && e.Action == nil && r.isInHelper(in, e.At, helper)
}

// isInHelper reports whether what a call prints at a line is printed by a helper.
func (r *replay) isInHelper(in *Call, line int, helper trace.Event) bool {
	f := r.Program.FunctionOf(in.Source)
	return line == helper.At || line < f.First || line > f.Last
}

// stateBeforeHelper returns the last state that is known from before a helper began.
func (r *replay) stateBeforeHelper(in *Call, helper trace.Event) *trace.State {
	for _, part := range slices.Backward(in.Parts) {
		if part.Call != nil {
			return part.Call.Detail().Final
		}
		if part.IsHelper || !r.isInHelper(in, part.Line, helper) {
			return part.State
		}
	}
	return in.Detail().Start
}

// hasChanged reports whether a shared variable or an object that was known before is different afterwards.
func hasChanged(before, after *trace.State) bool {
	if before == nil || after == nil {
		return false
	}
	for _, v := range before.Shared {
		if now, _ := after.Shared.Find(v.Name); now != v.Value {
			return true
		}
	}
	wasKnown := func(id int) bool { return before.Heap.Object(id).Shape != data.Opaque }
	return slices.ContainsFunc(after.Heap.Changed(before.Heap), wasKnown)
}

// IsFollowedByChange reports whether the caller changes any data between a call's return and the end of its own next step.
func (c *Call) IsFollowedByChange() bool {
	after := c.Parent.Detail().Final
	if rest := c.Parent.Parts[c.Step+1:]; len(rest) > 0 {
		after = rest[0].State
	}
	return hasChanged(c.Detail().Final, after)
}

// site returns one of the program's sites by its number, or the zero value.
func (s *Story) site(number int) trace.Site {
	if s.Program == nil || number < 1 || number > len(s.Program.Sites) {
		return trace.Site{}
	}
	return s.Program.Sites[number-1]
}
