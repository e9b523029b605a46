package board

import (
	"math"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/solver/puzzle"
)

func TestDiscsStandOnTheirPegsInOrder(t *testing.T) {
	p := puzzle.New(4)
	p.Start, _ = puzzle.ParsePosition("4,1/3/2", 3)
	var s scene.Shot
	New(storytest.Design(), NewPlan(p), scene.At(0, 0, 600, 300)).Draw(&s, "b", State{At: p.Start})
	discs := map[string]scene.Rect{}
	for _, g := range s.Groups {
		discs[g.Name] = s.Shapes[g.First].Rect
	}
	for name, x := range map[string]float64{"b/disc-1": 100, "b/disc-4": 100, "b/disc-3": 300, "b/disc-2": 500} {
		if math.Abs(discs[name].MidX()-x) > 1e-6 {
			t.Errorf("%s is at %v", name, discs[name])
		}
	}
	small := discs["b/disc-1"]
	large := discs["b/disc-4"]
	if small.Bottom() > large.Y || small.W >= large.W {
		t.Errorf("%v does not lie on %v", small, large)
	}
}
