package panel

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A probe is a panel that asks for a height, and draws its box.
type probe struct {
	height float64
	box    scene.Rect
}

func (p *probe) Needs(scene.Rect, Squeeze) Needs {
	return fixed(need{100, 100, 1}, need{p.height, p.height, 1})
}
func (p *probe) Place(box scene.Rect) bool {
	p.box = box
	return true
}

func (p *probe) Draw(s *scene.Shot, _ int) { s.Box(p.box, 0, scene.Paint{}) }

func TestANewPanelIsOneRow(t *testing.T) {
	s, run := storytest.Solve(t, puzzle.New(3), trace.Focus{})
	timeline, _ := s.Timeline(false, nil, nil)
	script := Script{Design: storytest.Design(), Timeline: timeline, Narrator: narrator.OfHanoi(words.English, s, run)}
	for height, dropped := range map[float64]int{100: 0, 900: 1} {
		p := &probe{height: height}
		stage, err := NewStage(script, []Row{
			{Name: "stack", Slot: StackSlot, New: Stack},
			{Name: "probe", Slot: StackSlot, New: func(Script) (Panel, error) { return p, nil }},
		}, BoardFirst, Slide, "")
		if err != nil || len(stage.Dropped) != dropped {
			t.Fatalf("at %v: dropped %v, %v", height, stage.Dropped, err)
		}
		shot := stage.Film().Shot(1)
		above := stage.panels[0].Panel.(*stack).box
		drawnLast := shot.Shapes[len(shot.Shapes)-1].Rect
		if dropped == 0 && (drawnLast != p.box || above.Bottom() > p.box.Y) {
			t.Errorf("the probe has %v, and the stack %v", p.box, above)
		}
	}
}

func TestSharesAddUpAndServeTheFixedFirst(t *testing.T) {
	if got := share([]need{{10, 100, 1}, {10, 30, 0}}, 65, 5); !slices.Equal(got, []float64{30, 30}) {
		t.Errorf("got %v", got)
	}
}
