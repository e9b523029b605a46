package deck

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// wholeTree shows every call. A tree that is too large for that gets two slides, so that no base case is folded away:
// its top, and the largest branch that fits of those that the top does not show whole.
func (e *example) wholeTree() {
	const mostTries = 8
	if e.treeSlide(words.DeckTree, e.root, true) != nil {
		return
	}
	isShown := map[*story.Call]bool{}
	if top := e.treeSlide(words.DeckTreeTop, e.root, false); top == nil {
		e.leftOut = append(e.leftOut, "the tree does not fit a slide")
	} else {
		for _, n := range top.Nodes {
			isShown[n.Call] = true
		}
	}
	branches := slices.DeleteFunc(e.root.AllCalls()[1:], func(c *story.Call) bool {
		return c.IsLeaf() || !mayFitWhole(c) || !slices.ContainsFunc(c.AllCalls(), func(inner *story.Call) bool { return !isShown[inner] })
	})
	slices.SortStableFunc(branches, func(a, b *story.Call) int { return b.Inner.Cmp(a.Inner) })
	branches = slices.CompactFunc(branches, func(a, b *story.Call) bool { return a.Inner.Cmp(b.Inner) == 0 })
	for i := 0; i < len(branches); i += 1 + len(branches)/mostTries {
		if e.treeSlide(words.DeckBranch, branches[i], true) != nil {
			return
		}
	}
}

// mayFitWhole reports whether a call's tree is small enough to be worth a try.
func mayFitWhole(c *story.Call) bool {
	const mostCalls, mostLevels = 60, 9
	isDeep := func(inner *story.Call) bool { return inner.Level-c.Level >= mostLevels }
	return c.Inner.Cmp(big.NewInt(mostCalls)) < 0 && !slices.ContainsFunc(c.AllCalls(), isDeep)
}

// treeSlide adds the tree under a call, and returns it. It returns nil if that does not fit.
func (e *example) treeSlide(title words.Key, c *story.Call, whole bool) *figure.DrawnTree {
	drawn := e.treeIn(underTitle, c, whole)
	if drawn != nil {
		e.add(e.say(title), e.say(words.NoteTree)).paste(drawn.Scene, underTitle)
	}
	return drawn
}

// treeIn draws the tree under a call for an area, with the key to its signs: as much of it as fits, in the largest text.
// It returns nil if the tree does not fit, or must be whole and is not.
func (e *example) treeIn(area scene.Rect, c *story.Call, whole bool) (best *figure.DrawnTree) {
	if whole && !mayFitWhole(c) {
		return nil
	}
	subject := e.Subject.Tree()
	subject.Story = subject.Within(c)
	for _, zoom := range zooms {
		width := (area.W - 2*slideSize.marginX) / zoom
		height := e.keyTo(c, whole, e.hasCells()).draw(new(scene.Scene), scene.Rect{W: width})
		above := scene.At(0, 0, area.W, area.H-height*zoom)
		how := figure.TreeOptions{Design: e.Design, Canvas: canvasOf(above, zoom), MostCalls: tree.OverviewCalls}
		how.Hidden = figure.Boards | figure.Legend
		drawn, err := figure.Tree(subject, how)
		if err != nil || drawn.Unlabelled || whole && drawn.Folded() {
			continue
		}
		key := e.keyTo(c, whole, drawn.HasCells)
		key.draw(drawn.Scene, scene.At(slideSize.marginX/zoom, drawn.H-slideSize.marginY, width, 0))
		if best == nil || shown(drawn.Scene) > shown(best.Scene) {
			best = &drawn
		}
	}
	return best
}

func (e *example) hasCells() bool { return e.board != nil && e.isRow() }

// A treeKey explains the signs of a tree.
type treeKey struct {
	design theme.Design
	signs  widget.Legend
	notes  []string
}

func (e *example) keyTo(c *story.Call, whole, hasCells bool) treeKey {
	key := treeKey{design: e.Design, signs: widget.Legend{Folds: !whole}}
	for _, inner := range c.AllCalls() {
		key.signs.Include(e.Design.Words, inner)
	}
	if hasCells && key.signs.Changes {
		key.signs.Changes = false
		key.notes = append(key.notes, e.say(words.SignCells))
	}
	key.notes = append(key.notes, e.Subject.Recursion.LabelNotes()...)
	if slices.ContainsFunc(c.AllCalls(), (*story.Call).IsTwin) {
		key.notes = append(key.notes, e.say(words.Twins))
	}
	return key
}

// draw adds the key from the top of r, and returns the y below it.
func (k treeKey) draw(s *scene.Scene, r scene.Rect) float64 {
	style := k.design.Note()
	s.Group("key", scene.Prose, "", func() {
		r.Y = k.signs.Draw(s, k.design, r)
		if len(k.notes) > 0 {
			r.Y = s.Paragraph(r, scene.Left, style.Size*slideSize.leading, style, style.Wrap(k.design.Words.Sentences(k.notes...), r.W))
		}
	})
	return r.Y
}
