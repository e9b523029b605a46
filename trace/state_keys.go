package trace

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// stateKeys are the keys of a line of a typed trace. Each says only what has changed since the line before.
type stateKeys struct {
	Caller data.Variables `json:"caller,omitempty"`
	Vars   data.Variables `json:"vars,omitempty"`
	Gone   []string       `json:"gone,omitempty"` // variables of the open call that are out of scope
	Shared data.Variables `json:"shared,omitempty"`
	data.Changes
	Value json.RawMessage `json:"value,omitempty"` // the result, unless "return" is that whole number
}

// Limits of a typed trace: the variables of a call, and the memory of all states, in cells.
const mostVariables, mostCellsInAll = 200, 8_000_000

// states are what a reader or a writer of a typed trace knows so far.
type states struct {
	open   []data.Variables // of each call that has not returned
	shared data.Variables
	heap   data.Heap
}

func (s *states) innermost() data.Variables {
	if len(s.open) == 0 {
		return nil
	}
	return s.open[len(s.open)-1]
}

func (s *states) setInnermost(variables data.Variables) {
	if len(s.open) > 0 {
		s.open[len(s.open)-1] = variables
	}
}

// A stateReader turns the keys of each line into states.
type stateReader struct {
	states
	history   data.History
	variables int // that it has copied
}

// next returns the state of the open call at a line. If the line is a call's, that is its caller.
func (r *stateReader) next(keys *stateKeys, isCall bool) (*State, error) {
	if err := r.history.Apply(keys.Changes); err != nil {
		return nil, err
	}
	changed := keys.Vars
	if isCall {
		changed = keys.Caller
	}
	r.setInnermost(r.updated(r.innermost(), changed, keys.Gone))
	r.shared = r.updated(r.shared, keys.Shared, nil)
	if max(len(r.innermost()), len(r.shared), len(keys.Vars)) > mostVariables {
		return nil, errors.New("a call has more variables than the limit of 200")
	}
	if r.variables+r.history.Size() > mostCellsInAll {
		return nil, errors.New("the values so far are over the limit of 8,000,000; trace a smaller input")
	}
	return &State{Variables: r.innermost(), Shared: r.shared, Heap: r.history.Now()}, nil
}

// updated returns a list with some changes, and leaves the old one as it is.
func (r *stateReader) updated(list, changed data.Variables, gone []string) data.Variables {
	if len(changed) == 0 && len(gone) == 0 {
		return list
	}
	list = slices.DeleteFunc(slices.Clone(list), func(v data.Variable) bool { return slices.Contains(gone, v.Name) })
	for _, variable := range changed[:min(len(changed), mostVariables+1)] {
		if i := slices.IndexFunc(list, func(v data.Variable) bool { return v.Name == variable.Name }); i >= 0 {
			list[i] = variable
		} else {
			list = append(list, variable)
		}
	}
	r.variables += len(list)
	return list
}

// begin opens a call, and returns its first state.
func (r *stateReader) begin(keys *stateKeys, caller *State) *State {
	variables := r.updated(nil, keys.Vars, nil)
	r.open = append(r.open, variables)
	return &State{Variables: variables, Shared: caller.Shared, Heap: caller.Heap}
}

// result returns the typed result of a return line, or nil.
func (keys *stateKeys) result(returned Value) (*data.Value, error) {
	text := keys.Value
	if text == nil && returned.isInteger() {
		text = json.RawMessage(returned)
	}
	if text == nil {
		return nil, nil
	}
	value := new(data.Value)
	return value, value.UnmarshalJSON(text)
}

func (v Value) isInteger() bool {
	for i, r := range v {
		if (r < '0' || r > '9') && (i > 0 || r != '-') {
			return false
		}
	}
	return v != ""
}

// keysOf returns the keys that lead a reader to a state of the open call. A nil state has none.
func (s *states) keysOf(state *State) (keys stateKeys) {
	if state == nil {
		return keys
	}
	if len(s.open) > 0 {
		keys.Vars = changedIn(s.innermost(), state.Variables)
		for _, was := range s.innermost() {
			if _, stays := state.Variables.Find(was.Name); !stays {
				keys.Gone = append(keys.Gone, was.Name)
			}
		}
		s.setInnermost(state.Variables)
	}
	keys.Shared = changedIn(s.shared, state.Shared)
	keys.Changes = state.Heap.Since(s.heap)
	s.shared = state.Shared
	s.heap = state.Heap
	return keys
}

func changedIn(before, now data.Variables) (changed data.Variables) {
	for _, variable := range now {
		if !slices.Contains(before, variable) {
			changed = append(changed, variable)
		}
	}
	return changed
}

// keysOfCall opens a call, and returns the keys of its line.
func (s *states) keysOfCall(caller, start *State) stateKeys {
	if start == nil {
		s.open = append(s.open, nil)
		return stateKeys{}
	}
	both := State{Variables: s.innermost(), Shared: start.Shared, Heap: start.Heap}
	if caller != nil {
		both.Variables = caller.Variables
	}
	keys := s.keysOf(&both)
	keys.Caller = keys.Vars
	keys.Vars = start.Variables
	s.open = append(s.open, start.Variables)
	return keys
}

// keysOfReturn closes a call, and returns the keys of its last line.
func (s *states) keysOfReturn(o Outcome, returned Value) stateKeys {
	keys := s.keysOf(o.Final)
	s.open = s.open[:len(s.open)-1]
	if o.Value != nil && !(returned.isInteger() && string(returned) == o.Value.Text) {
		keys.Value, _ = o.Value.MarshalJSON() // every value has its JSON
	}
	return keys
}
