package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// A blankDrawer draws a box, and in the key its answer.
type blankDrawer func(sh *sheet, r scene.Rect, answer string)

// blanks sets boxes out in two columns, the first column first. Each has its label, and blank draws it.
func (s *builder) blanks(labels, answers []string, blank blankDrawer) block {
	style := s.Design.Sans(body)
	column := (s.width - indent) / 2
	labelWidth := min(style.Widest(labels...)+pageSize.labelGap, column/2)
	rows := (len(labels) + 1) / 2
	row := penRow
	for i, answer := range answers {
		row = max(row, cellHeight(s.Design, answer, column-labelWidth-indent))
		row = max(row, cellHeight(s.Design, labels[i], labelWidth-blankSize.labelGap))
	}
	return block{height: blankSize.top + float64(rows)*row, draw: func(sh *sheet, r scene.Rect) {
		for i, label := range labels {
			x := r.X + indent + float64(i/rows)*column
			y := r.Y + blankSize.top + float64(i%rows)*row
			sh.cell(scene.At(x, y, labelWidth-blankSize.labelGap, row), scene.Left, style, label)
			blank(sh, widget.Indent(scene.At(x, y, column-indent/2, row), labelWidth), answers[i])
		}
	}}
}

// numberedBlanks has six boxes, so that they do not tell how many answers there are.
func (s *builder) numberedBlanks(answers []string, blank blankDrawer) block {
	labels := make([]string, mostBlanks)
	all := make([]string, mostBlanks)
	copy(all, answers)
	for i := range labels {
		labels[i] = fmt.Sprintf("(%d)", i+1)
	}
	return s.blanks(labels, all, blank)
}

const mostBlanks = askable.MostAnswers
