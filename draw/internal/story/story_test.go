package story_test

import (
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestEveryCallKnowsItsDiscsAndItsPurpose(t *testing.T) {
	p := puzzle.Puzzle{Pegs: []string{"A", "B", "C", "D"}, Start: puzzle.Tower(4, 0), Goal: 3}
	s, _ := storytest.Solve(t, p, trace.Focus{})
	for i, want := range []struct {
		story.Discs
		story.Purpose
	}{{story.Discs{Lo: 1, Hi: 1}, story.Park}, {story.Discs{Lo: 2, Hi: 4}, story.MoveRest}, {story.Discs{Lo: 1, Hi: 1}, story.Fetch}} {
		if c := s.Root().Parts[i].Call; c.Discs != want.Discs || c.Purpose() != want.Purpose {
			t.Errorf("part %d has %v for %v", i, c.Discs, c.Purpose())
		}
	}
}

func TestStopsCountMovesInHanoiAndCallsElsewhere(t *testing.T) {
	hanoi, _ := storytest.Solve(t, puzzle.New(3), trace.Focus{})
	fib, _ := story.OfRecursion(storytest.Fibonacci(5))
	for s, want := range map[*story.Story]int{hanoi: 1 + 7, fib: 1 + 2*15} {
		if timeline, err := s.Timeline(false, nil, nil); err != nil || len(timeline.Stops) != want {
			t.Errorf("got %d stops, want %d: %v", len(timeline.Stops), want, err)
		}
	}
	fib.MarkRepeats()
	if fib.Repeats != 9 {
		t.Errorf("%d calls repeat", fib.Repeats)
	}
}
