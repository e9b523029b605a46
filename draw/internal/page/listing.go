package page

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// listingSize has the measures of code on paper.
var listingSize = struct {
	text, leading, pad       float64
	numbers, labelGap, blank float64
	fileNumbers              float64
}{
	text: 9.5, leading: 12, pad: 4,
	numbers: 16, labelGap: 14, blank: 190,
	fileNumbers: 22,
}

// A printedCode is a function on a page.
type printedCode struct {
	*listing.Function
	numbered, labelled bool
	hasFileNumbers     bool  // the lines keep the numbers that they have in their file
	blanks             []int // lines whose arguments are left out
}

func (c printedCode) block(design theme.Design) block {
	return joined(space(listingSize.pad), joined(c.rows(design)...), space(listingSize.pad)).as(scene.Prose)
}

func (c printedCode) rows(design theme.Design) (rows []block) {
	size := listingSize
	style := widget.CodeStyle{Design: design, Font: design.Mono(size.text), Steps: widget.StepInColumn}
	style.StepX = style.Font.Widest(c.Lines...) + size.labelGap
	if c.numbered {
		style.Numbers = size.numbers
		style.NumberGap = size.numbers / 2
	}
	if c.hasFileNumbers {
		style.Numbers = size.fileNumbers
		style.NumberGap = size.numbers / 2
	}
	for i, line := range widget.CodeLines(c.Function, design.Words.Step) {
		if !c.hasFileNumbers {
			line.Number = 0
		}
		if c.numbered {
			line.Number = i + 1
		}
		if !c.labelled {
			line.Step = ""
		}
		row := block{height: size.leading}
		row.draw = func(sh *sheet, r scene.Rect) { style.Draw(&sh.Scene, line, widget.Indent(r, indent)) }
		if slices.Contains(c.blanks, i) {
			row.height = penRow
			row.draw = func(sh *sheet, r scene.Rect) { sh.blankArguments(widget.Indent(r, indent), line.Text) }
		}
		rows = append(rows, row)
	}
	return rows
}

// blankArguments draws a line of code with a blank between its brackets.
func (sh *sheet) blankArguments(r scene.Rect, line string) {
	open := strings.IndexByte(line, '(') + 1
	end := strings.LastIndexByte(line, ')')
	style := sh.design.Mono(listingSize.text)
	x := r.X + sh.TextIn(scene.At(r.X, r.Y, r.W-listingSize.blank-indent, r.H), scene.Left, style, line[:open])
	sh.blank(scene.At(x, r.Y, listingSize.blank, r.H), line[open:end])
	sh.Text(x+listingSize.blank, r.MidY(), scene.Left, style, line[end:])
}
