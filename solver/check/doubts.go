package check

import (
	"fmt"
	"slices"
	"strings"
)

// This file refuses a bad mark where the file can be read in another way. It never gives a mark.

func (c *Checker) secondOpinion(report *Report, runs []run, text string, boards *boards) *unclear {
	if report.Verdict == Shortest {
		return nil
	}
	for _, parts := range c.unbroken(runs[0]) {
		if len(runs) > 1 || report.Verdict != Illegal {
			break
		} else if other, _ := c.worst(parts, text); other == nil || other.Verdict != Illegal ||
			other.FirstIllegal.Line != report.FirstIllegal.Line {
			return &unclear{reason: fmt.Sprintf("it may be %d runs with nothing between them", len(parts))}
		}
	}
	var said []move
	for _, r := range runs {
		if r.kind == byBoards || r.kind == byDisc || c.formats != nil {
			return nil
		}
		if i := slices.IndexFunc(r.moves, func(m move) bool { return m.from == m.to }); i >= 0 && r.kind == bare && r.numbered {
			return &unclear{reason: fmt.Sprintf("%v may be a row of a board", lineAt(text, int(r.moves[i].line)))}
		}
		said = append(said, r.moves[:min(len(r.moves), mostForBoards)]...)
	}
	if len(said) < min(leastMoves, c.shortest()) &&
		(runs[0].kind == bare || len(strings.FieldsFunc(head(text, 1<<16), isLineEnd)) > len(said)+1) {
		return &unclear{reason: fmt.Sprintf("%v may be a heading or a prompt, and no move", lineAt(text, int(said[0].line)))}
	}
	if shown := boards.changes(); len(shown) >= leastMoves && !isAmong(shape(shown), shape(said)) {
		return &unclear{reason: "its boards show other moves than its sentences name"}
	}
	if i := slices.IndexFunc(runs, func(r run) bool { return r.rival != nil }); i >= 0 {
		return doubt(runs[i].rival, fmt.Sprintf("may be a move, and line %d a call", runs[i].moves[0].line), "")
	}
	return nil
}

// shape numbers the pegs of some moves in the order in which they first appear.
func shape(moves []move) (pairs [][2]int) {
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
