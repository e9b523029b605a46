package page

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// treeSize has the measures of the tree that a student completes.
var treeSize = struct {
	gapX, gapY    float64
	widestUpright float64 // a call that is wider needs the tree on its side
}{
	gapX: 16, gapY: 12,
	widestUpright: 100,
}

// tree asks for the calls of three levels, of which the root and one more are given.
func (s *builder) tree() (*question, error) {
	run, q, err := s.another(s.size(3, 4)+2, trace.Focus{Depth: 2})
	if err != nil {
		return nil, err
	}
	var calls []*story.Call
	run.Top.Walk(2, func(c *story.Call) { calls = append(calls, c) })
	hint, _ := pick(s, calls, func(c *story.Call) bool { return c.Level == 2 })
	for _, c := range calls[1:] {
		if c == hint {
			q.shown = append(q.shown, run.Label(c))
		} else {
			q.asked = append(q.asked, run.Label(c))
		}
	}
	q.ask = s.askOn(run, words.AskTree, words.With{"call": q.shown[0]})
	q.blocks = []block{s.treeBlock(run, calls, hint)}
	return q, nil
}

// placeCalls returns where each call stands, counted in leaves from the first. Those of the lowest level are leaves.
func placeCalls(calls []*story.Call, lowest int) (place map[*story.Call]float64, leaves float64) {
	place = map[*story.Call]float64{}
	for _, c := range calls {
		if c.Level == lowest || c.Inner.Sign() == 0 {
			place[c] = leaves
			leaves++
		}
	}
	for _, c := range slices.Backward(calls) {
		if _, leaf := place[c]; !leaf {
			kids := c.Calls()
			place[c] = (place[kids[0]] + place[kids[len(kids)-1]]) / 2
		}
	}
	return place, leaves
}

// treeBlock grows downwards, as on the slides, unless its blanks would be too narrow.
func (s *builder) treeBlock(run *narrator.Hanoi, calls []*story.Call, hint *story.Call) block {
	place, leaves := placeCalls(calls, 2)
	size := treeSize
	column := (s.width + treeSize.gapX) / 3
	row := s.rowFor(run, column-size.gapX)
	upright := leaves <= 4 && s.Design.Sans(body).Width(run.Label(calls[0])) < size.widestUpright
	height := leaves*(row+2) + 4
	if upright {
		height = 3*penRow + 2*size.gapY + 4
	}
	return block{height: height, draw: func(sh *sheet, r scene.Rect) {
		box := func(c *story.Call) scene.Rect {
			if upright {
				return scene.At(r.X+(place[c]+0.5)*r.W/leaves-r.W/8, r.Y+4+float64(c.Level)*(penRow+size.gapY), r.W/4, penRow)
			}
			return scene.At(r.X+float64(c.Level)*column, r.Y+4+place[c]*(row+2), column-size.gapX, row)
		}
		for _, c := range calls {
			b := box(c).Inset(1.5, 1.2)
			pen := scene.Pen(sh.design.Muted, 0.7)
			if above := box(c.Parent).Inset(1.5, 1.2); c.Level > 0 && upright {
				sh.Line(pen, scene.Pt(above.MidX(), above.Bottom()), scene.Pt(b.MidX(), b.Y))
			} else if c.Level > 0 {
				sh.Line(pen, scene.Pt(above.Right(), above.MidY()), scene.Pt(b.X, b.MidY()))
			}
			sh.callBox(box(c), run.Label(c), c.Level == 0 || c == hint)
		}
	}}
}
