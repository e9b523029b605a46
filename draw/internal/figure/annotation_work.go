package figure

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// workSums has the sum of each level beside it, and the total below those.
type workSums struct {
	noAnnotation
	*treeFigure
	levels, totals []string
}

// workSize has the measures of the sums.
var workSize = struct {
	gap       float64 // from the calls
	firstLine float64 // from the rule to the middle of the first total, in lines
}{gap: 36, firstLine: 0.75}

// WorkSums is the annotation of a story that has its Work.
func WorkSums() Annotation { return &workSums{} }

func (a *workSums) plan(f *treeFigure) annotationRoom {
	w := f.design.Words
	work := f.subject.Work
	*a = workSums{treeFigure: f}
	deeper := new(big.Int)
	for row, level := range work.Levels {
		if row < f.Rows-f.labels.DotRows {
			a.levels = append(a.levels, narrator.LevelSum(w, level))
		} else {
			deeper.Add(deeper, level.Sum)
		}
	}
	if len(a.levels) < len(work.Levels) {
		a.totals = append(a.totals, w.Say(words.WorkDeeper, words.With{"sum": w.Number(deeper)}))
	}
	a.totals = append(a.totals, w.Say(words.WorkTotal, words.With{"sum": w.Number(work.Total)}))
	texts := slices.Concat(a.levels, a.totals, []string{w.Say(words.WorkHead)})
	return annotationRoom{
		above:  lineHeight,
		below:  float64(len(a.totals))*lineHeight + treeSize.edge,
		beside: a.font().Widest(texts...) + workSize.gap,
	}
}

func (a *workSums) font() scene.Style { return a.design.Bold(a.design.Smallest).In(a.design.Accent) }

func (a *workSums) draw(s *scene.Shot, top float64) {
	right := s.W - margin
	s.Group("work", scene.Prose, "", func() {
		s.Text(right, a.rowTops[0]-lineHeight/2, scene.Right, a.design.Note(), a.design.Words.Say(words.WorkHead))
		for row, sum := range a.levels {
			s.Text(right, a.rowTops[row]+a.resultHeights[row]+treeSize.call/2, scene.Right, a.font(), sum)
		}
		rule := top - a.edge/2
		s.Line(widget.Plain(a.design), scene.Pt(right-a.around.beside+workSize.gap, rule), scene.Pt(right, rule))
		for i, total := range a.totals {
			s.Text(right, rule+(float64(i)+workSize.firstLine)*lineHeight, scene.Right, a.font(), total)
		}
	})
}
