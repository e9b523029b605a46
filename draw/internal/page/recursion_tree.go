package page

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// callTree asks for the calls under one. Some are given, but never one together with its caller.
func (s *builder) callTree() (*question, error) {
	root, ok := s.pickCall(func(c *story.Call) bool { _, depth := s.upperCalls(c); return depth > 1 })
	if !ok {
		root, ok = s.pickCall(func(c *story.Call) bool { _, depth := s.upperCalls(c); return depth > 0 })
		if !ok {
			return nil, nil
		}
	}
	calls, depth := s.upperCalls(root)
	q := &question{data: root.Name()}
	given := map[*story.Call]bool{root: true}
	ask := words.AskCallTree
	for _, c := range calls[1:] {
		given[c] = !given[c.Parent] && s.rng.IntN(3) == 0
		if given[c] {
			q.data += c.Name()
		} else {
			q.marks++
		}
	}
	if root.Inner.Cmp(big.NewInt(int64(len(calls)))) >= 0 {
		ask = words.AskTreeTop
	}
	q.ask = s.say(ask, words.With{"call": root.Text()})
	q.blocks = []block{s.callsBlock(calls, given, depth)}
	return q, nil
}

// leaves returns how many blanks fit side by side on paper, if each must hold any of some calls by hand.
func (s *builder) leaves(calls []*story.Call) int {
	const narrowest, hand = 76, 1.1
	width := float64(narrowest)
	for _, c := range calls {
		width = max(width, s.Design.Bold(body).Width(c.Text())*hand+12)
	}
	return max(int(s.width/width), 1)
}

// upperCalls returns a call and as many whole levels under it as fit the page, in the order in which they begin.
func (s *builder) upperCalls(root *story.Call) (calls []*story.Call, depth int) {
	const mostCalls, mostLevels = 12, 4
	calls = []*story.Call{root}
	for level, ends := calls, 0; depth < mostLevels; depth++ {
		var next []*story.Call
		for _, c := range level {
			next = append(next, c.Calls()...)
			if c.Inner.Sign() == 0 {
				ends++
			}
		}
		more := slices.Concat(calls, next)
		if len(next) == 0 || len(more) > mostCalls || ends+len(next) > s.leaves(more) ||
			slices.ContainsFunc(level, func(c *story.Call) bool {
				return c.Outcome() == story.Yields ||
					!c.Source.Returned && c.Inner.Sign() == 0
			}) ||
			slices.ContainsFunc(next, func(c *story.Call) bool { return !onPaper.CanWrite(c) }) {
			break
		}
		calls = more
		level = next
	}
	slices.SortFunc(calls, func(a, b *story.Call) int { return a.Order.Cmp(b.Order) })
	return calls, depth
}

func (s *builder) callsBlock(calls []*story.Call, given map[*story.Call]bool, depth int) block {
	const widest = 200
	top := calls[0].Level
	place, leaves := placeCalls(calls, top+depth)
	slot := s.width / leaves
	width := min(slot, max(widest, s.width/float64(s.leaves(calls))))
	pitch := penRow + treeSize.gapY
	return block{height: float64(depth)*pitch + penRow + 6, draw: func(sh *sheet, r scene.Rect) {
		box := func(c *story.Call) scene.Rect {
			return scene.At(r.X+(place[c]+0.5)*slot-width/2, r.Y+4+float64(c.Level-top)*pitch, width, penRow)
		}
		for i, c := range calls {
			b := box(c).Inset(1.5, 1.2)
			if i > 0 {
				above := box(c.Parent).Inset(1.5, 1.2)
				sh.Line(scene.Pen(sh.design.Muted, 0.7), scene.Pt(above.MidX(), above.Bottom()), scene.Pt(b.MidX(), b.Y))
			}
			sh.callBox(box(c), c.Text(), given[c])
		}
	}}
}
