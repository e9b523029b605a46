package check

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file finds positions that are drawn upright, with three things in each row. The commonest thing is an empty
// place, and all that ever stands in a row with one is a disc. So no size need be measured.

type drawnRow struct {
	line  int
	cells []string
}

func findDrawings(text string) *boards { return findRows(text, strings.Fields) }

// findTables finds drawings with bars between the pegs, in which an empty place is blank.
func findTables(text string) *boards {
	return findRows(text, func(line string) []string { return strings.Split(strings.Join(strings.Fields(line), ""), "|") })
}

func findRows(text string, cellsOf func(line string) []string) *boards {
	b := &boards{hidden: map[int]int{}}
	var rows []drawnRow
	count := map[string]int{}
	empty := ""
	for number, line := range lines(text) {
		cells := cellsOf(head(line, 1000))
		rows = append(rows, drawnRow{number, cells})
		if len(cells) != 3 {
			rows[len(rows)-1].cells = nil
			continue
		}
		for _, cell := range cells {
			count[cell]++
			if count[cell] > count[empty] {
				empty = cell
			}
		}
	}
	discs := map[string]bool{}
	for _, row := range rows {
		for _, cell := range row.cells {
			if cell != empty && slices.Contains(row.cells, empty) {
				discs[cell] = true
			}
		}
	}
	var drawing []drawnRow
	shown := 0
	for _, row := range rows {
		if row.cells == nil || slices.ContainsFunc(row.cells, func(cell string) bool { return cell != empty && !discs[cell] }) {
			if n := len(b.states) - 1; n >= 0 && drawing == nil && row.line <= b.states[n].last+2 && isLabels(row.cells) {
				b.states[n].labels = [3]string(row.cells)
				b.hidden[row.line] = 0
			}
			drawing = nil
			shown = 0
			continue
		}
		drawing = append(drawing, row)
		shown += len(slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return cell == empty }))
		if shown >= len(discs) {
			b.addDrawing(drawing, empty, len(discs))
			drawing = nil
			shown = 0
		}
	}
	return b
}

// isLabels reports whether a row names three pegs, and is no sentence.
func isLabels(cells []string) bool {
	return puzzle.ValidateNames(cells) == nil && !discovered(slices.Clone(cells)).unordered
}

// addDrawing adds a position, if it has each disc once and none floats.
func (b *boards) addDrawing(rows []drawnRow, empty string, discs int) {
	s := state{first: rows[0].line, last: rows[len(rows)-1].line}
	seen := map[string]bool{}
	for height := range rows {
		for peg, cell := range rows[len(rows)-1-height].cells {
			if cell == empty {
				continue
			} else if len(s.piles[peg]) != height || seen[cell] {
				return
			}
			s.piles[peg] = append(s.piles[peg], cell)
			seen[cell] = true
		}
	}
	b.states = append(b.states, s)
	if discs < 2 || len(rows) < 2 {
		b.states = b.states[:len(b.states)-1]
		return
	}
	for _, row := range rows {
		b.hidden[row.line] = 0
	}
}
