package recognise_test

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

func init() { flag.Set("rapid.seed", "1") }

// A solution is a Hanoi program: the order of n, from, to and via, its base case, its wording and its bug.
type solution struct {
	order   []int
	base    int
	wording string
	pegs    []string
	swapped bool // the second call repeats the first
}

func (s solution) call(n int, from, to, via string) trace.Event {
	c := &trace.Call{Name: "f", Returned: true, Detail: &trace.Detail{Function: 1}}
	args := []any{n, "'" + from + "'", "'" + to + "'", "'" + via + "'"}
	for _, i := range s.order {
		c.Args = append(c.Args, trace.ValueOf(args[i]))
	}
	move := trace.Event{Text: fmt.Sprintf(s.wording, n, from, to)}
	switch {
	case n > s.base && s.swapped:
		c.Events = []trace.Event{s.call(n-1, from, via, to), move, s.call(n-1, from, via, to)}
	case n > s.base:
		c.Events = []trace.Event{s.call(n-1, from, via, to), move, s.call(n-1, via, to, from)}
	case n == 1:
		c.Events = []trace.Event{move}
	}
	return trace.Event{Call: c}
}

func traceOf(parameters []string, first trace.Event) *trace.Trace {
	p := trace.Program{File: "f.py", Language: "python", Source: "def f",
		Functions: []trace.Function{{Name: "f", First: 1, Last: 1, Parameters: parameters}}}
	return &trace.Trace{About: p.About(), Events: []trace.Event{first}}
}

func TestRolesAreFoundInAnyOrderAndABugIsNeverRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := solution{
			order:   rapid.Permutation([]int{0, 1, 2, 3}).Draw(t, "order"),
			base:    rapid.IntRange(0, 1).Draw(t, "base"),
			wording: rapid.SampledFrom([]string{"Move disk %d from %s to %s", "%[2]s -> %[3]s", "%d:%s>%s"}).Draw(t, "wording"),
			pegs:    rapid.Permutation([]string{"X", "Y", "Z"}).Draw(t, "pegs"),
			swapped: rapid.Bool().Draw(t, "swapped"),
		}
		n := rapid.IntRange(2, 5).Draw(t, "n")
		var parameters []string
		for _, i := range s.order {
			parameters = append(parameters, []string{"k", "p", "q", "r"}[i])
		}
		h, err := recognise.Find(traceOf(parameters, s.call(n, s.pegs[0], s.pegs[1], s.pegs[2])), "")
		if h == nil {
			t.Fatal("not found:", err)
		}
		if h.Roles != [3]string{"p", "q", "r"} || h.Run.Puzzle.Discs() != n {
			t.Fatalf("the roles are %v, with %d discs", h.Roles, h.Run.Puzzle.Discs())
		}
		if h.Textbook == s.swapped || (h.FirstWrong != nil) != s.swapped {
			t.Fatalf("Textbook is %v, and FirstWrong %v", h.Textbook, h.FirstWrong)
		}
	})
}

func TestALogOfTheCallsIsNotReadAsMoves(t *testing.T) {
	var call func(n, from, to int) trace.Event
	call = func(n, from, to int) trace.Event {
		c := &trace.Call{Name: "f", Returned: true, Detail: &trace.Detail{Function: 1},
			Args: []trace.Value{trace.ValueOf(from), trace.ValueOf(to), trace.ValueOf(n)}}
		c.Events = []trace.Event{{Text: fmt.Sprintf("move(%d, %d, %d)", from, to, n)}}
		if via := 3 - from - to; n > 1 {
			c.Events = append(c.Events, call(n-1, from, via), call(1, from, to), call(n-1, via, to))
		}
		return trace.Event{Call: c}
	}
	if h, _ := recognise.Find(traceOf([]string{"a", "b", "n"}, call(3, 0, 2)), ""); h != nil {
		t.Errorf("it has the moves %v", h.Moves)
	}
}

func TestAnotherRecursionIsNotHanoi(t *testing.T) {
	var fib func(n int) trace.Event
	fib = func(n int) trace.Event {
		c := &trace.Call{Name: "f", Returned: true, Detail: &trace.Detail{Function: 1},
			Args: []trace.Value{trace.ValueOf(n), trace.ValueOf(1), trace.ValueOf(2), trace.ValueOf(3)}}
		if n > 1 {
			c.Events = []trace.Event{fib(n - 1), fib(n - 2)}
		}
		return trace.Event{Call: c}
	}
	for _, tr := range []*trace.Trace{nil, {}, traceOf([]string{"n", "a", "b", "c"}, fib(4))} {
		if h, _ := recognise.Find(tr, ""); h != nil {
			t.Errorf("%+v", h)
		}
	}
}

func TestPegsWithoutSpacesAreReadOnlyFromARightProgram(t *testing.T) {
	for _, wording := range []string{"%[2]s%[3]s", "move disc%dfrom%sto%s", "%d%s%s"} {
		for _, swapped := range []bool{false, true} {
			s := solution{order: []int{0, 1, 2, 3}, wording: wording, swapped: swapped}
			h, _ := recognise.Find(traceOf([]string{"k", "p", "q", "r"}, s.call(4, "a", "c", "b")), "")
			isRead := h != nil && h.Textbook && len(h.Moves) == 15
			if swapped && h != nil {
				t.Errorf("the wrong %+v gives %+v", s, h)
			}
			if !swapped && !isRead {
				t.Errorf("the right %+v gives %+v", s, h)
			}
		}
	}
}
