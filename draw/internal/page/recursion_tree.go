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
	const givenOneIn = 3
	hasLevels := func(least int) func(*story.Call) bool {
		return func(c *story.Call) bool {
			_, depth := s.upperCalls(c)
			return depth >= least
		}
	}
	root, ok := s.pickCall(hasLevels(2))
	if !ok {
		root, ok = s.pickCall(hasLevels(1))
	}
	if !ok {
		return nil, nil
	}
	calls, _ := s.upperCalls(root)
	q := &question{data: root.Name()}
	given := map[*story.Call]bool{root: true}
	ask := words.AskCallTree
	for _, c := range calls[1:] {
		given[c] = !given[c.Parent] && s.rng.IntN(givenOneIn) == 0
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
	q.blocks = []block{s.callsBlock(calls, given)}
	return q, nil
}

// leaves returns how many blanks fit side by side on paper, if each must hold any of some calls by hand.
func (s *builder) leaves(calls []*story.Call) int {
	const narrowest, hand, pad = 76, 1.1, 12 // hand is how much wider handwriting is than print
	width := float64(narrowest)
	for _, c := range calls {
		width = max(width, s.Design.Bold(body).Width(c.Text())*hand+pad)
	}
	return max(int(s.width/width), 1)
}

// upperCalls returns a call and as many whole levels under it as fit the page, in the order in which they begin.
func (s *builder) upperCalls(root *story.Call) (calls []*story.Call, depth int) {
	const mostCalls, mostLevels = 12, 4
	calls = []*story.Call{root}
	level := calls
	ends := 0 // leaves above the next level
	for ; depth < mostLevels; depth++ {
		var next []*story.Call
		for _, c := range level {
			next = append(next, c.Calls()...)
			if c.Inner.Sign() == 0 {
				ends++
			}
		}
		more := slices.Concat(calls, next)
		if len(next) == 0 || len(more) > mostCalls || ends+len(next) > s.leaves(more) {
			break
		}
		if slices.ContainsFunc(level, isUnfinished) || slices.ContainsFunc(next, cannotBeWritten) {
			break
		}
		calls = more
		level = next
	}
	slices.SortFunc(calls, func(a, b *story.Call) int { return a.Order.Cmp(b.Order) })
	return calls, depth
}

// isUnfinished reports whether the trace may lack some of the calls that c would make.
func isUnfinished(c *story.Call) bool {
	return c.Outcome() == story.Yields || !c.Source.Returned && c.Inner.Sign() == 0
}

func cannotBeWritten(c *story.Call) bool { return !onPaper.CanWrite(c) }

func (s *builder) callsBlock(calls []*story.Call, given map[*story.Call]bool) block {
	const usualWidth, below = 200, 2
	t := newBlankTree(calls, (*story.Call).Text, given)
	needed := s.width / float64(s.leaves(calls))
	width := min(s.width/t.leaves, max(usualWidth, needed))
	return block{height: uprightHeight(t.Rows) + below, draw: func(sh *sheet, r scene.Rect) { t.drawUpright(sh, r, width) }}
}
