package page

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A column is a part of a table's width.
type column struct {
	head  string
	x, w  float64 // from the table's left
	align scene.Align
}

func (c column) in(row scene.Rect) scene.Rect { return scene.At(row.X+c.x, row.Y, c.w, row.H) }

func columnHeads(design theme.Design, columns ...column) block {
	height := pageSize.headRow
	for _, c := range columns {
		height = max(height, cellHeight(design, c.head, c.w))
	}
	return block{height: height, draw: func(sh *sheet, r scene.Rect) {
		for _, c := range columns {
			if c.head != "" {
				sh.group(scene.HeadCell, func() { sh.cell(c.in(r), c.align, sh.design.Bold(pageSize.head), c.head) })
			}
		}
		sh.rule(r, scene.Pen(sh.design.Ink, pageSize.headRule))
	}}.as(scene.Row)
}

// headWidth returns the least width of a column under a short head.
func headWidth(design theme.Design, head string) float64 {
	return design.Bold(design.Smallest).Width(head) + 1
}

// labelWidth returns the room for the widest of some phrases before a blank.
func (s *builder) labelWidth(labels ...words.Key) (width float64) {
	for _, key := range labels {
		width = max(width, s.Design.Sans(body).Width(s.say(key))+pageSize.labelGap)
	}
	return width
}

// rule draws a line along the bottom of r.
func (sh *sheet) rule(r scene.Rect, pen scene.Paint) {
	sh.Line(pen, scene.Pt(r.X+pen.Width, r.Bottom()), scene.Pt(r.Right()-pen.Width, r.Bottom()))
}

// cellHeight returns the height at which cell has room for all of a text.
func cellHeight(design theme.Design, text string, width float64) float64 {
	return float64(len(design.Bold(design.Smallest).Wrap(text, width)))*design.Smallest*widget.CellLeading + pageSize.cellPad
}

// cell writes text so that it fits r.
func (sh *sheet) cell(r scene.Rect, align scene.Align, style scene.Style, text string) {
	widget.WriteInCell(&sh.Scene, sh.design, r, align, style, text)
}
