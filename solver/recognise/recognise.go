// Package recognise finds the Tower of Hanoi in the trace of a program: which
// argument is n, which are the pegs, and what moves the program made. It never
// takes a reading because that makes the moves legal.
package recognise

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A Hanoi is a program's trace, read as the puzzle.
type Hanoi struct {
	// Run has the puzzle that the first call poses, and the program's way to write a call.
	Run *notation.Run
	// Trace is the program's, with an action for each move, as [notation.Run.MoveOf] reads it.
	Trace *trace.Trace
	// Roles are the parameters' names for the source, the target and the spare. The last may be empty.
	Roles [3]string
	// Textbook is set if every call takes the three steps, and so the moves are right.
	Textbook bool
	// MovesByCall is set if the middle step of such a call is a call with one disc.
	MovesByCall bool
	// FirstWrong is the first call whose arguments are not the textbook's, or nil.
	FirstWrong *trace.Detail
	// Moves are all that the program made, legal or not.
	Moves []puzzle.Move
	// FromLists is set if they were read from the program's own lists, and not from its prints.
	FromLists bool
	// MayMislabel is set if a print of a move has a number that may be meant for the disc's, and is not.
	MayMislabel bool

	tasks map[*trace.Detail]puzzle.Task
}

// Task returns what a call of the trace, or a copy of it, is asked to do.
func (h *Hanoi) Task(c *trace.Call) puzzle.Task {
	if h == nil || c == nil {
		return puzzle.Task{}
	}
	return h.tasks[c.Detail]
}

// An Unsure says why a program that looks like Hanoi is not read as it.
type Unsure struct {
	Reason string
	Roles  bool // naming the roles would settle it
}

func (u *Unsure) Error() string { return u.Reason }

// Find reads a program's trace. It returns nil for another recursion, and then
// an [*Unsure] if that looks like Hanoi. A call, if it is not empty, says which
// arguments are {n}, {from}, {to} and {via}, by their places between its commas.
func Find(t *trace.Trace, call string) (*Hanoi, error) {
	given, err := parseGivenParams(call)
	if err != nil {
		return nil, err
	}
	r := findRecursion(t)
	if r == nil {
		return nil, nil
	}
	var doubt error
	for _, cd := range r.candidates(given) {
		h, err := cd.read(given)
		if h != nil {
			return h, nil
		}
		doubt = cmp.Or(doubt, err)
	}
	return nil, doubt
}

// givenParams has the index of the parameter that the user names for each placeholder. It is nil if none is named.
type givenParams map[notation.Field]int

func parseGivenParams(call string) (givenParams, error) {
	if call == "" {
		return nil, nil
	}
	template, err := notation.ParseCall(call)
	if err != nil {
		return nil, err
	}
	given := givenParams{}
	commas := 0
	for i, f := range template.Fields {
		commas += strings.Count(template.Texts[i], ",")
		given[f] = commas
	}
	for _, f := range []notation.Field{notation.N, notation.From, notation.To} {
		if _, ok := given[f]; !ok {
			return nil, fmt.Errorf("to settle the roles, %q needs {%s} in that argument's place", call, f)
		}
	}
	return given, nil
}

// A recursion is a trace of one function that is called once from outside.
type recursion struct {
	source   *trace.Trace
	program  *trace.Program
	function trace.Function
	calls    []*trace.Call // the first is the outermost
}

// findRecursion returns nil for any other trace, and for one with folded calls or generators.
func findRecursion(t *trace.Trace) *recursion {
	r := &recursion{source: t, program: t.Program()}
	for level, c := range t.Calls() {
		f := r.program.FunctionOf(c)
		if r.calls == nil {
			r.function = f
		} else if level == 0 {
			return nil
		}
		isSameFunction := f.Name != "" && f.First == r.function.First
		if !isSameFunction || len(c.Args) != len(f.Parameters) || c.Fold != nil || c.Detail.Yielded {
			return nil
		}
		r.calls = append(r.calls, c)
	}
	if r.calls == nil {
		return nil
	}
	return r
}

func children(c *trace.Call) (list []*trace.Call) {
	for _, e := range c.Events {
		if e.Call != nil {
			list = append(list, e.Call)
		}
	}
	return list
}
