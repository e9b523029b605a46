package figure

import (
	"math"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestEachCallStandsAboveItsMove(t *testing.T) {
	s, run := storytest.Solve(t, puzzle.New(3), trace.Focus{})
	h := narrator.OfHanoi(words.English, s, run)
	drawn, err := Tree(Subject{Story: s, Narrator: h, Annotation: MoveRow(h)}, TreeOptions{Design: storytest.Design(), MostCalls: 100})
	if err != nil || len(drawn.MoveRow) != 7 {
		t.Fatal(err)
	}
	for i, move := range drawn.MoveRow {
		if math.Abs(move.X-move.Parent.X) > 1e-6 || i > 0 && move.X <= drawn.MoveRow[i-1].X {
			t.Errorf("move %d is at %v, and its call at %v", i+1, move.X, move.Parent.X)
		}
	}
}
