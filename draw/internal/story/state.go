package story

import (
	"slices"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// State returns what the running call sees at the stop. It is nil outside all calls, and if the trace is not typed.
// After a call has returned, its caller is shown as it is just before its next step.
func (s Stop) State() *trace.State { return s.Call.stateAfter(s.Step, s.Kind == Block) }

// StateBefore returns the state at the running call's previous stop. It is nil where the call begins.
func (s Stop) StateBefore() *trace.State {
	if s.Step < 0 {
		return nil
	}
	wasBlock := s.Step > 0 && s.Call.Parts[s.Step-1].Call != nil && s.Kind == Block
	return s.Call.stateAfter(s.Step-1, wasBlock)
}

// Line returns the line of the source at which the running call stands, or 0. It goes with the State.
func (s Stop) Line() int {
	part := s.Part()
	if s.Kind != Resume || part.State == nil {
		return part.Line
	}
	line := 0
	if s.Step+1 < len(s.Call.Parts) {
		line = s.Call.Parts[s.Step+1].Line
	} else if s.Call.hasEnded() {
		line = s.Call.Detail().EndAt
	}
	if line == 0 {
		return part.Line
	}
	return line
}

// IsAboutToReturn reports whether a call has returned to the running one, which has nothing left to do but return.
func (s Stop) IsAboutToReturn() bool {
	return s.Kind == Resume && s.Call.hasEnded() && s.Step == len(s.Call.Parts)-1
}

func (c *Call) hasEnded() bool { return !c.IsTop() && c.Source.Returned }

// stateAfter returns the state that is shown after a part of the call, or at its beginning if step is -1.
func (c *Call) stateAfter(step int, folded bool) *trace.State {
	if c.IsTop() {
		return nil
	}
	if step < 0 {
		return c.Detail().Start
	}
	part := c.Parts[step]
	isLast := step == len(c.Parts)-1
	switch {
	case part.Call == nil:
		return part.State
	case folded, isLast && !c.hasEnded():
		return withDataOf(part.Call, part.State)
	case isLast:
		return c.Detail().Final
	}
	next := c.Parts[step+1]
	if next.IsHelper || next.IsMove { // their states are those afterwards
		return withDataOf(part.Call, next.State)
	}
	return next.State
}

// withDataOf returns a caller's variables with the data as a call has left it.
func withDataOf(returned *Call, caller *trace.State) *trace.State {
	final := returned.Detail().Final
	if final == nil || caller == nil {
		return caller
	}
	isNotMadeYet := func(v data.Variable) bool {
		return final.Item(v.Value).Target().Shape == data.Opaque && caller.Item(v.Value).Target().Shape != data.Opaque
	}
	variables := slices.DeleteFunc(slices.Clone(caller.Variables), isNotMadeYet)
	return &trace.State{Variables: variables, Shared: final.Shared, Heap: final.Heap}
}

// A Variable is a name with its value, as they are shown.
type Variable struct {
	Name, Value string
	Changed     bool // since the call's previous stop
}

// String returns only the name of one without a value, which is a label among the variables.
func (v Variable) String() string {
	if v.Value == "" {
		return v.Name
	}
	return v.Name + " = " + v.Value
}

// Variables returns the running call's parameters, its locals, and the shared variables that it uses.
// Of a trace that is not typed it returns the parameters, as the call began.
// It leaves out those of the pictured ones that have a long value.
func (s *Story) Variables(stop Stop, pictured ...string) (shown []Variable) {
	c := stop.Call
	if c.IsTop() {
		return nil
	}
	function := s.Program.FunctionOf(c.Source)
	state := stop.State()
	if state == nil {
		for i, name := range function.Parameters {
			if i < len(c.Source.Args) && c.shows(i) {
				shown = append(shown, Variable{Name: printable(name, longestName), Value: c.shortener.value(c.Source.Args[i])})
			}
		}
		return shown
	}
	before := stop.StateBefore()
	earlier := visible(before, function)
	for i, v := range visible(state, function) {
		isHidden := i < len(c.Source.Args) && !c.shows(i) && s.argsChosen
		if isHidden || v.Value.Kind == data.Unknown {
			continue
		}
		item := state.Item(v.Value)
		if slices.Contains(pictured, v.Name) && s.isBig(item) {
			continue
		}
		variable := Variable{Name: printable(v.Name, longestName), Value: s.speller.brief(item)}
		if before != nil {
			old, existed := earlier.Find(v.Name)
			variable.Changed = !existed || old != v.Value || changes(s.speller, v.Name, before.Item(old), item) != nil
		}
		shown = append(shown, variable)
	}
	return shown
}

// isBig reports whether a value takes too much room to be shown twice. It does not spell one that has many items.
func (s *Story) isBig(item data.Item) bool {
	const mostCharacters = 12
	items, _ := item.Len()
	return items > mostCharacters || utf8.RuneCountInString(s.speller.brief(item)) > mostCharacters
}

// Visible returns the parameters of a call as it begins, followed by the shared variables that it uses.
func (s *Story) Visible(c *Call) data.Variables {
	return visible(c.Detail().Start, s.Program.FunctionOf(c.Source))
}

// visible returns the variables of a state, followed by the shared ones that a function uses.
func visible(state *trace.State, f trace.Function) data.Variables {
	if state == nil {
		return nil
	}
	return slices.Concat(state.Variables, sharedBy(state, f))
}

// sharedBy returns the shared variables that a function uses.
func sharedBy(state *trace.State, f trace.Function) (shared data.Variables) {
	for _, v := range state.Shared {
		if slices.Contains(f.Shared, v.Name) {
			shared = append(shared, v)
		}
	}
	return shared
}

// IsTyped reports whether the stops of the story have states.
func (s *Story) IsTyped() bool { return s.typed }

// VisitTexts visits the texts that a call's variables hold, and the source of its helpers' calls.
func (c *Call) VisitTexts(visit func(string)) {
	states := []*trace.State{c.Detail().Start, c.Detail().Final}
	for _, part := range c.Parts {
		states = append(states, part.State)
		if part.IsHelper {
			visit(part.Text)
		}
	}
	for _, state := range states {
		if state == nil {
			continue
		}
		for _, v := range slices.Concat(state.Variables, state.Shared) {
			visit(Printable(v.Name + state.Item(v.Value).Spell("", longestValue)))
		}
	}
}
