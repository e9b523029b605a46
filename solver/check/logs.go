package check

import (
	"regexp"
	"slices"
)

// This file tells the wordings that log calls or returns from those of the moves.

// dropLogs takes the pegs from each wording that counts discs as calls do, down from n as they begin or up to n
// as they end, if there are as many other sentences as those calls would print.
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
		near := func(a, b int) bool { return a == b || a == b-1 || a == b+1 } // a prompt may be glued to the first of either
		withOrWithoutBase := near(w.count, moves) && w.reachesBase() || near(w.count, 2*moves+1) ||
			moves >= 2*w.count && moves <= 2*w.count+3
		if moves > 1 && withOrWithoutBase || w.isCall() {
			w.from = -1
			w.to = -1
			w.isLog = true
		}
	}
}

// rival returns a sentence that was passed over and may be a move, if the main wording may be a log.
func (v *survey) rival(roles map[*wording]role) *sentence {
	for _, w := range v.wordings {
		if w.from >= 0 && w.count > 1 && roles[w] == noise && len(v.main.sizes()) > 0 {
			return &w.example
		}
	}
	return nil
}

func (w *wording) countsLikeCalls() bool {
	return w.count >= 3 && slices.ContainsFunc(w.sizes(), func(c column) bool {
		return c.first == c.most && c.second == c.first-1 || c.last == c.most && c.beforeLast == c.last-1 && c.first == c.second
	})
}

// sizes returns the columns that may count discs.
func (w *wording) sizes() (columns []column) {
	for i, c := range w.columns {
		if c.numbers && i != w.from && i != w.to && !c.constant && !c.monotonic && !w.isRuler(i) {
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
