package puzzle

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Sketch draws a position as lines of text: upright for up to six discs, and
// above that a line for each peg, with its discs from bottom to top.
func (p Puzzle) Sketch(at Position) string {
	var out strings.Builder
	n := at.Discs()
	cell := 2*at.Discs() + 1
	if len(p.Pegs) == 0 {
		return ""
	}
	if n > 6 {
		for peg, stack := range strings.Split(at.Text(len(p.Pegs)), "/") {
			out.WriteString(strings.TrimSpace(p.Pegs[peg]+": "+strings.ReplaceAll(stack, ",", " ")) + "\n")
		}
		return out.String()
	}
	for _, name := range p.Pegs {
		cell = max(cell, utf8.RuneCountInString(name))
	}
	row := func(text func(Peg) string) {
		var line string
		for peg := range p.Pegs {
			t := text(Peg(peg))
			pad := cell - utf8.RuneCountInString(t)
			line += strings.Repeat(" ", pad/2) + t + strings.Repeat(" ", pad-pad/2+1)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	for height := n - 1; height >= 0; height-- {
		row(func(peg Peg) string {
			discs := at.On(peg)
			if height >= len(discs) {
				return "|"
			}
			side := strings.Repeat("=", discs[height])
			return side + strconv.Itoa(discs[height]) + side
		})
	}
	row(func(peg Peg) string { return p.Pegs[peg] })
	return out.String()
}
