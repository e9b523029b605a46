package page

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// hanoiTreeLevels is how many levels the tree of a Hanoi call has on paper.
const hanoiTreeLevels = 3

// tree asks for the calls of three levels, of which the root and one more are given.
func (s *builder) tree() (*question, error) {
	const lowest = hanoiTreeLevels - 1
	run, q, err := s.another(s.smallSize()+lowest, trace.Focus{Depth: lowest})
	if err != nil {
		return nil, err
	}
	var calls []*story.Call
	run.Top.Walk(lowest, func(c *story.Call) { calls = append(calls, c) })
	hint, _ := pick(s, calls, func(c *story.Call) bool { return c.Level == lowest })
	for _, c := range calls[1:] {
		if c == hint {
			q.shown = append(q.shown, run.Label(c))
		} else {
			q.asked = append(q.asked, run.Label(c))
		}
	}
	given := map[*story.Call]bool{run.Root(): true, hint: true}
	q.ask = s.askOn(run, words.AskTree, words.With{"call": q.shown[0]})
	q.blocks = []block{s.treeBlock(run, newBlankTree(calls, run.Label, given))}
	return q, nil
}

// treeBlock grows downwards, as on the slides, unless its blanks would be too narrow.
func (s *builder) treeBlock(run *narrator.Hanoi, t blankTree) block {
	const mostLeaves, widestLabel = 4, 100 // of a tree that is upright
	if t.leaves <= mostLeaves && s.Design.Sans(body).Width(run.Label(run.Root())) < widestLabel {
		draw := func(sh *sheet, r scene.Rect) { t.drawUpright(sh, r, r.W/mostLeaves) }
		return block{height: uprightHeight(hanoiTreeLevels), draw: draw}
	}
	width := (s.width+treeSize.gapX)/hanoiTreeLevels - treeSize.gapX
	box := scene.Pt(width, s.rowFor(run, width))
	draw := func(sh *sheet, r scene.Rect) { t.drawSideways(sh, r, box) }
	return block{height: treeSize.top + t.leaves*(box.Y+treeSize.siblingGap), draw: draw}
}
