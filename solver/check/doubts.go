package check

import (
	"fmt"
	"slices"
	"strings"
)

// This file refuses a bad mark where the file can be read in another way. It never gives a mark.

// secondOpinion returns why a report on some runs cannot be trusted, or nil.
func (c *Checker) secondOpinion(report *Report, runs []run, text string, boards *boards) *unclear {
	if report.Verdict == Shortest {
		return nil
	}
	if report.Verdict == WrongPeg && runs[0].inAnyOrder {
		return &unclear{"its rows of numbers do not say which peg is the goal", Doubt{Goal: true}}
	}
	if len(runs) == 1 && report.Verdict == Illegal {
		if doubt := c.mayBeSeveralRuns(report, runs[0], text); doubt != nil {
			return doubt
		}
	}
	var said []move
	for _, r := range runs {
		if r.style == byBoards || r.style == byDisc || c.formats != nil {
			return nil
		}
		stay := slices.IndexFunc(r.moves, func(m move) bool { return m.from == m.to })
		if stay >= 0 && r.style == barePegs && r.numbered {
			return &unclear{reason: fmt.Sprintf("%v may be a row of a board", lineAt(text, int(r.moves[stay].line)))}
		}
		said = append(said, r.moves[:min(len(r.moves), mostForBoards)]...)
	}
	if len(said) < min(leastMoves, c.shortest()) {
		lineCount := len(strings.FieldsFunc(head(text, sampleBytes), isLineEnd))
		mayBeAnyNumbers := runs[0].numbered && !runs[0].forward
		if runs[0].style == barePegs || mayBeAnyNumbers || lineCount > len(said)+1 {
			return &unclear{reason: fmt.Sprintf("%v may be a heading or a prompt, and no move", lineAt(text, int(said[0].line)))}
		}
	}
	shown := boards.clearMoves()
	if len(shown) >= leastMoves && !isAmong(withoutNames(shown), withoutNames(said)) {
		return &unclear{"its boards show other moves than its sentences name", Doubt{Format: true, Example: quote(runs[0].patterns[0])}}
	}
	for _, r := range runs {
		if r.rival != nil {
			return formatDoubt(r.rival, fmt.Sprintf("may be a move, and line %d a call", r.moves[0].line), "")
		}
	}
	return nil
}

// mayBeSeveralRuns doubts an illegal move that would not be the fault if the moves were several runs.
func (c *Checker) mayBeSeveralRuns(report *Report, whole run, text string) *unclear {
	for _, parts := range c.possibleSplits(whole) {
		other, _ := c.worst(parts, text)
		agrees := other != nil && other.Verdict == Illegal && other.FirstIllegal.Line == report.FirstIllegal.Line
		if !agrees {
			return &unclear{reason: fmt.Sprintf("it may be %d runs with nothing between them", len(parts))}
		}
	}
	return nil
}

// withoutNames numbers the pegs of some moves in the order in which they first appear.
func withoutNames(moves []move) (pairs [][2]int) {
	var seen []int8
	number := func(peg int8) int {
		if !slices.Contains(seen, peg) {
			seen = append(seen, peg)
		}
		return slices.Index(seen, peg)
	}
	for _, m := range moves {
		pairs = append(pairs, [2]int{number(m.from), number(m.to)})
	}
	return pairs
}

// isAmong reports whether some moves stand among others in their order. A board does not show a move from an empty peg.
func isAmong(some, all [][2]int) bool {
	for _, m := range all {
		if len(some) > 0 && some[0] == m {
			some = some[1:]
		}
	}
	return len(some) == 0
}

func isLineEnd(r rune) bool { return r == '\n' }
