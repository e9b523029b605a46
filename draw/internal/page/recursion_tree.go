package page

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// callTree asks for the calls under one, down to each level that fits. Some may be given, but never one together with its caller.
func (s *builder) callTree() (all []*question) {
	const variants, bestDepth, bestMarks = 3, 2, 4
	for _, root := range s.exercise.nameable {
		calls, deepest := s.upperCalls(root)
		for depth := 1; depth <= deepest; depth++ {
			upper := slices.DeleteFunc(slices.Clone(calls), func(c *story.Call) bool { return c.Level > root.Level+depth })
			for variant := range min(variants, depth) {
				q := s.treeQuestion(upper, variant)
				q.dull += 2*max(bestDepth-depth, 0) + max(bestMarks-q.marks, 0)
				all = append(all, q)
			}
		}
	}
	return all
}

// treeQuestion asks for some calls, of which the first is given. In variants 1 and 2, so is one further down.
func (s *builder) treeQuestion(calls []*story.Call, variant int) *question {
	root := calls[0]
	given := map[*story.Call]bool{root: true}
	lowest := slices.DeleteFunc(slices.Clone(calls), func(c *story.Call) bool { return c.Level < root.Level+2 })
	if variant > 0 {
		given[lowest[(variant-1)*(len(lowest)-1)]] = true
	}
	ask := words.AskCallTree
	if root.Inner.Cmp(big.NewInt(int64(len(calls)))) >= 0 {
		ask = words.AskTreeTop
	}
	q := s.questionOn(root, ask, len(calls)-len(given), func() block { return s.callsBlock(calls, given) })
	q.dull = min(q.dull, 1)
	for _, c := range calls {
		isMissing := func(inner *story.Call) bool { return !slices.Contains(calls, inner) }
		if c.Inner.Cmp(big.NewInt(int64(len(calls)))) < 0 && !slices.ContainsFunc(c.AllCalls(), isMissing) {
			q.shown = append(q.shown, countFact(c)) // its boxes can be counted
		}
		if given[c] {
			q.shown = append(q.shown, c.Text())
			q.data += c.Name()
		} else {
			q.asked = append(q.asked, c.Text())
		}
		if c != root {
			q.facts = append(q.facts, callFact(c))
		}
	}
	q.data += words.Int(len(calls))
	return q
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
			if c.IsLeaf() {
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
	return c.Outcome() == story.Yields || !c.Source.Returned && c.IsLeaf()
}

func cannotBeWritten(c *story.Call) bool { return !onPaper.CanWrite(c) }

func (s *builder) callsBlock(calls []*story.Call, given map[*story.Call]bool) block {
	const usualWidth, below = 200, 2
	t := newBlankTree(calls, (*story.Call).Text, given)
	needed := s.width / float64(s.leaves(calls))
	width := min(s.width/t.leaves, max(usualWidth, needed))
	return block{height: uprightHeight(t.Rows) + below, draw: func(sh *sheet, r scene.Rect) { t.drawUpright(sh, r, width) }}
}
