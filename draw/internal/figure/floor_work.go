package figure

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A workFloor has the sum of each level beside it, and the total below those.
type workFloor struct {
	noFloor
	tree         *treeFigure
	levels, foot []string
}

// workGap is between the calls and the column of sums.
const workGap = 36

// WorkFloor is for a story that has its Work.
func WorkFloor() Floor { return &workFloor{} }

func (f *workFloor) plan(t *treeFigure) float64 {
	w := t.design.Words
	work := t.story.Work
	f.tree = t
	f.levels = nil
	f.foot = nil
	deeper := new(big.Int)
	for row, level := range work.Levels {
		if row < t.Rows && row < t.dotRow {
			f.levels = append(f.levels, narrator.LevelSum(w, level))
		} else {
			deeper.Add(deeper, level.Sum)
		}
	}
	if len(f.levels) < len(work.Levels) {
		f.foot = append(f.foot, w.Say(words.WorkDeeper, words.With{"sum": w.Number(deeper)}))
	}
	f.foot = append(f.foot, w.Say(words.WorkTotal, words.With{"sum": w.Number(work.Total)}))
	return f.ink().Widest(slices.Concat(f.levels, f.foot, []string{w.Say(words.WorkHead)})...) + workGap
}

func (f *workFloor) ink() scene.Style {
	return f.tree.design.Bold(f.tree.design.Smallest).In(f.tree.design.Accent)
}
func (f *workFloor) head() float64   { return lineH }
func (f *workFloor) height() float64 { return float64(len(f.foot))*lineH + treeSize.edge }

func (f *workFloor) draw(s *scene.Shot, top float64) {
	right := s.W - margin
	s.Group("work", scene.Prose, "", func() {
		s.Text(right, f.tree.rowTops[0]-lineH/2, scene.Right, f.tree.design.Note(), f.tree.design.Words.Say(words.WorkHead))
		for row, sum := range f.levels {
			s.Text(right, f.tree.rowTops[row]+f.tree.lifts[row]+treeSize.call/2, scene.Right, f.ink(), sum)
		}
		top -= f.tree.edge / 2
		s.Line(scene.Pen(f.tree.design.Line, f.tree.design.Hair()), scene.Pt(right-f.tree.totalsW+workGap, top), scene.Pt(right, top))
		for i, line := range f.foot {
			s.Text(right, top+(float64(i)+0.75)*lineH, scene.Right, f.ink(), line)
		}
	})
}
