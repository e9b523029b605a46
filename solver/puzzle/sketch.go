package puzzle

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Sketch draws a position as lines of text: upright for up to six discs, and
// above that a line for each peg, with its discs from bottom to top.
func (p Puzzle) Sketch(at Position) string {
	const mostUpright = 6 // discs
	if len(p.Pegs) == 0 {
		return ""
	}
	if at.Discs() > mostUpright {
		return p.sketchAsLists(at)
	}
	return p.sketchUpright(at)
}

func (p Puzzle) sketchAsLists(at Position) (text string) {
	for peg, stack := range strings.Split(at.Text(len(p.Pegs)), "/") {
		line := p.Pegs[peg] + ": " + strings.ReplaceAll(stack, ",", " ")
		text += strings.TrimSpace(line) + "\n"
	}
	return text
}

func (p Puzzle) sketchUpright(at Position) (text string) {
	width := 2*at.Discs() + 1 // of a peg's column
	for _, name := range p.Pegs {
		width = max(width, utf8.RuneCountInString(name))
	}
	for height := at.Discs() - 1; height >= 0; height-- {
		var cells []string
		for peg := range Peg(len(p.Pegs)) {
			cells = append(cells, sketchCell(at.On(peg), height))
		}
		text += centredRow(cells, width)
	}
	return text + centredRow(p.Pegs, width)
}

// sketchCell draws what a peg with some discs has at a height: a disc, as ==2==, or the bare peg.
func sketchCell(discs []int, height int) string {
	if height >= len(discs) {
		return "|"
	}
	side := strings.Repeat("=", discs[height])
	return side + strconv.Itoa(discs[height]) + side
}

func centredRow(cells []string, width int) string {
	line := ""
	for _, cell := range cells {
		padding := width - utf8.RuneCountInString(cell)
		left := padding / 2
		line += strings.Repeat(" ", left) + cell + strings.Repeat(" ", padding-left) + " "
	}
	return strings.TrimRight(line, " ") + "\n"
}
