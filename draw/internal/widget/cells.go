package widget

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A Cell is one value of the row that a call owns. One without a fill stands for cells that are left out.
type Cell struct {
	Text string
	Fill scene.Color
}

// OwnedCells are a call's part of a row, for its box in a tree.
type OwnedCells struct {
	Before []Cell
	After  []Cell // nil if the call leaves them as they were
}

// showChange reports whether the cells show all that a call has changed in them.
func (c OwnedCells) showChange() bool {
	return c.After != nil && !slices.ContainsFunc(c.After, Cell.isGap)
}

func (c Cell) isGap() bool { return c.Fill == scene.Color{} }

// cellsSize has the measures of the cells in a box.
var cellsSize = struct{ height, leastWidth, pad, gap, radius, arrow, below float64 }{
	height: 28, leastWidth: 26, pad: 10, gap: 3, radius: 4, arrow: 24, below: 4,
}

func (st *NodeStyle) cellPitch(cells OwnedCells) float64 {
	width := cellsSize.leastWidth
	for _, row := range [][]Cell{cells.Before, cells.After} {
		for _, cell := range row {
			width = max(width, st.Design.Bold(st.Design.Smallest).Width(cell.Text)+cellsSize.pad)
		}
	}
	return width + cellsSize.gap
}

// cellsRoom returns the size that a call's cells take in its box.
func (st *NodeStyle) cellsRoom(cells OwnedCells) scene.Point {
	size := cellsSize
	if len(cells.Before) == 0 {
		return scene.Point{}
	}
	room := scene.Pt(float64(len(cells.Before))*st.cellPitch(cells), size.height+size.gap+size.below)
	if cells.After != nil {
		room.X += size.arrow
		room.Y += size.height + size.gap
	}
	return room
}

// drawCells adds them along the foot of a box: as the call gets them, and after an arrow as it leaves them.
func (st *NodeStyle) drawCells(s *scene.Scene, cells OwnedCells, box scene.Rect) {
	size := cellsSize
	room := st.cellsRoom(cells)
	pitch := st.cellPitch(cells)
	left := box.MidX() + room.X/2 - float64(len(cells.Before))*pitch + size.gap/2
	first := scene.At(left, box.Bottom()-room.Y, pitch-size.gap, size.height)
	st.drawCellRow(s, cells.Before, first)
	if cells.After != nil {
		first.Y += size.height + size.gap
		s.Text(left-size.arrow/2, first.MidY(), scene.Centre, st.Design.Note().In(st.Design.Accent), "→")
		st.drawCellRow(s, cells.After, first)
	}
}

func (st *NodeStyle) drawCellRow(s *scene.Scene, cells []Cell, r scene.Rect) {
	design := st.Design
	for _, cell := range cells {
		style := design.Note()
		if !cell.isGap() {
			s.Box(r, cellsSize.radius, Plain(design).Filled(cell.Fill))
			style = design.Bold(design.Smallest).In(design.InkOn(cell.Fill))
		}
		s.TextIn(r, scene.Centre, style, cell.Text)
		r.X += r.W + cellsSize.gap
	}
}
