package check

import (
	"regexp"
	"slices"
)

// This file tells the wordings that log calls or returns from those of the moves.

// dropLogs marks the wordings that log calls, so that they are not taken for moves. Such a wording counts discs as
// calls do, and either looks like a call or comes as often as the moves would need calls.
func (v *survey) dropLogs() {
	moves := 0
	var logs []*wording
	for _, w := range v.wordings {
		if w.from >= 0 && w.countsLikeCalls() {
			logs = append(logs, w)
		} else if w.from >= 0 && w.pegs == 2 && w.count > 1 {
			moves += w.count
		}
	}
	for _, w := range logs {
		if w.matchesCallsOf(moves) || w.isCall() {
			w.from = -1
			w.to = -1
			w.isLog = true
		}
	}
}

// matchesCallsOf reports whether a wording comes about as often as the calls that make so many moves.
func (w *wording) matchesCallsOf(moves int) bool {
	if moves <= 1 {
		return false
	}
	near := func(calls int) bool { return calls-1 <= w.count && w.count <= calls+1 } // a prompt may be glued to the first of either
	withBaseOne := near(moves) && w.reachesBase()
	withBaseZero := near(2*moves + 1)
	withoutBaseCases := 2*w.count <= moves && moves <= 2*w.count+3
	return withBaseOne || withBaseZero || withoutBaseCases
}

// rival returns a sentence that was passed over and may be a move, if the main wording may be a log.
func (v *survey) rival(relations map[*wording]relation) *sentence {
	for _, w := range v.wordings {
		if w.from >= 0 && w.count > 1 && relations[w] == noise && len(v.main.sizes()) > 0 {
			return &w.example
		}
	}
	return nil
}

// countsLikeCalls reports whether a column counts down from n, as calls begin, or up to n, as they end.
func (w *wording) countsLikeCalls() bool {
	return w.count >= 3 && slices.ContainsFunc(w.sizes(), func(c column) bool {
		begins := c.first == c.most && c.second == c.first-1
		ends := c.last == c.most && c.beforeLast == c.last-1 && c.first == c.second
		return begins || ends
	})
}

// sizes returns the columns that may count discs.
func (w *wording) sizes() (columns []column) {
	for i, c := range w.columns {
		if c.numbers && i != w.from && i != w.to && !c.constant && !c.monotonic && !w.goesLikeDiscs(i) {
			columns = append(columns, c)
		}
	}
	return columns
}

func (w *wording) reachesBase() bool {
	return slices.ContainsFunc(w.sizes(), func(c column) bool { return min(c.least[0], c.least[1]) <= 1 })
}

var callOfFunction = regexp.MustCompile(`\pL\(\s*(\w+\s*=\s*)?$`)

// isCall reports whether a wording is written as a call is.
func (w *wording) isCall() bool { return callOfFunction.MatchString(w.example.lead) }
