// Package storytest supplies solved puzzles to the tests of the packages that draw them.
package storytest

import (
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// Solve returns the story of a puzzle.
func Solve(t testing.TB, p puzzle.Puzzle, f trace.Focus) (*story.Story, *notation.Run) {
	t.Helper()
	solved, err := solver.New(p, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	recording, err := solved.Record(f)
	if err != nil {
		t.Fatal(err)
	}
	run, _ := notation.RunOf(recording)
	s, err := story.OfHanoi(recording, run)
	if err != nil {
		t.Fatal(err)
	}
	return s, run
}

// Fibonacci returns the trace of the naive recursion.
func Fibonacci(n int) *trace.Trace {
	var rec trace.Recorder
	var fib func(n int) int
	fib = func(n int) (result int) {
		rec.Call("fib", n)
		result = n
		if n >= 2 {
			result = fib(n-1) + fib(n-2)
		}
		rec.Return(result)
		return result
	}
	fib(n)
	return rec.Trace()
}

// Design returns the light theme in English.
func Design() theme.Design {
	return theme.Design{Theme: theme.Light, Fonts: typeset.BuiltIn(), Words: words.English, Smallest: theme.SmallestOnScreen}
}
