package tree

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestPlacedNodesKeepTheirOrderAndNeverTouch(t *testing.T) {
	s, _ := story.OfRecursion(storytest.Fibonacci(8))
	for seed := range uint64(50) {
		grown := Grow(s, Cut{Calls: OverviewCalls})
		rng := rand.New(rand.NewPCG(seed, 0))
		width := grown.Place(Spacing{Width: func(*Node) float64 { return 1 + 50*rng.Float64() }, Gap: 4})
		right := map[int]float64{}
		for _, n := range grown.Nodes {
			if n.X-n.W/2 < right[n.Row]-1e-9 || n.X+n.W/2 > width+1e-9 {
				t.Fatalf("seed %d: %s is at %v, after %v", seed, n.Name(), n.X, right[n.Row])
			}
			right[n.Row] = n.X + n.W/2 + 4
		}
	}
}

func TestLargestTakesTheDeepestThatFits(t *testing.T) {
	s, _ := storytest.Solve(t, puzzle.New(6), trace.Focus{})
	if got := Largest(s, Cut{}, func(t *Tree) bool { return t.Calls <= 20 }); got.Calls != 15 || got.Depth != 3 {
		t.Errorf("got %d calls to depth %d", got.Calls, got.Depth)
	}
}

func TestSpreadFillsTheFrameAsFarAsItMay(t *testing.T) {
	s, _ := story.OfRecursion(storytest.Fibonacci(2))
	grown := Grow(s, Cut{Calls: OverviewCalls})
	placed := grown.Place(Spacing{Width: func(*Node) float64 { return 10 }})
	tops := grown.Spread(Frame{
		Area: scene.At(0, 0, 100, 100), Placed: placed, Zoom: 1, MostStretch: 3,
		Heights: []float64{10, 20}, MostGap: 30,
	})
	var centres []float64
	for _, n := range grown.Nodes {
		centres = append(centres, n.X)
	}
	if !slices.Equal(centres, []float64{50, 35, 65}) || !slices.Equal(tops, []float64{20, 60}) {
		t.Errorf("the centres are %v, and the rows begin at %v", centres, tops)
	}
}
