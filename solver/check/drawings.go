package check

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file finds positions that are drawn upright, with three things in each row. The commonest thing is an empty
// place, and all that ever stands in a row with one is a disc. So no size need be measured.

// A drawnRow is a line of a text. Its cells are nil unless it has three.
type drawnRow struct {
	line  int
	cells []string
}

func findDrawings(text string) *boards { return findRows(text, strings.Fields) }

// findTables finds drawings with bars between the pegs, in which an empty place is blank.
func findTables(text string) *boards {
	return findRows(text, func(line string) []string {
		unspaced := strings.Join(strings.Fields(line), "")
		return strings.Split(unspaced, "|")
	})
}

func findRows(text string, cellsOf func(line string) []string) *boards {
	const longestRow = 1000 // bytes
	var rows []drawnRow
	for number, line := range lines(text) {
		cells := cellsOf(head(line, longestRow))
		if len(cells) != 3 {
			cells = nil
		}
		rows = append(rows, drawnRow{number, cells})
	}
	empty := commonestCell(rows)
	discs := cellsBeside(empty, rows)
	isForeign := func(cell string) bool { return cell != empty && !discs[cell] }

	b := &boards{hidden: map[int]int{}}
	var drawing []drawnRow // the rows of the position that is being read
	discsSeen := 0
	for _, row := range rows {
		if row.cells == nil || slices.ContainsFunc(row.cells, isForeign) {
			if drawing == nil {
				b.addLabels(row)
			}
			drawing = nil
			discsSeen = 0
			continue
		}
		drawing = append(drawing, row)
		for _, cell := range row.cells {
			if cell != empty {
				discsSeen++
			}
		}
		if discsSeen >= len(discs) {
			b.addDrawing(drawing, empty, len(discs))
			drawing = nil
			discsSeen = 0
		}
	}
	return b
}

func commonestCell(rows []drawnRow) (commonest string) {
	count := map[string]int{}
	for _, row := range rows {
		for _, cell := range row.cells {
			count[cell]++
			if count[cell] > count[commonest] {
				commonest = cell
			}
		}
	}
	return commonest
}

// cellsBeside returns all that ever stands in a row with an empty place.
func cellsBeside(empty string, rows []drawnRow) map[string]bool {
	found := map[string]bool{}
	for _, row := range rows {
		for _, cell := range row.cells {
			if cell != empty && slices.Contains(row.cells, empty) {
				found[cell] = true
			}
		}
	}
	return found
}

// addLabels takes a row for the names of the last position's pegs, if it stands just under that position.
func (b *boards) addLabels(row drawnRow) {
	const farthest = 2 // lines, since the floor may be drawn between them
	if len(b.states) == 0 {
		return
	}
	last := &b.states[len(b.states)-1]
	if row.line <= last.last+farthest && isLabels(row.cells) {
		last.labels = [3]string(row.cells)
		b.hidden[row.line] = 0
	}
}

// isLabels reports whether a row names three pegs, and is no sentence.
func isLabels(cells []string) bool {
	return puzzle.ValidateNames(cells) == nil && !foundNaming(slices.Clone(cells)).unordered
}

// addDrawing adds a position, if it has each disc once and none floats.
func (b *boards) addDrawing(rows []drawnRow, empty string, discs int) {
	if discs < 2 || len(rows) < 2 {
		return
	}
	s := state{first: rows[0].line, last: rows[len(rows)-1].line}
	seen := map[string]bool{}
	for height := range rows {
		for peg, cell := range rows[len(rows)-1-height].cells {
			if cell == empty {
				continue
			}
			if len(s.piles[peg]) != height || seen[cell] {
				return
			}
			s.piles[peg] = append(s.piles[peg], cell)
			seen[cell] = true
		}
	}
	b.states = append(b.states, s)
	for _, row := range rows {
		b.hidden[row.line] = 0
	}
}
