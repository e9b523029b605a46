package databoard

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/trace/data"
)

// CellsOf returns the cells that a call owns, in the colours of its board, for its box in a tree.
// There are none unless the calls divide one row between them.
func (boards Boards) CellsOf(c *owned.Call) widget.OwnedCells {
	r, isRow := boards[c.Recursion].(*row)
	if !isRow || len(r.Strips) > 1 {
		return widget.OwnedCells{}
	}
	strip := r.Strips[0]
	span := strip.Spans[c]
	if span.Len() <= 0 || span.Start < 0 || span.End > strip.Len(c.Root) {
		return widget.OwnedCells{}
	}
	cells := widget.OwnedCells{Before: r.boxCells(strip.Cells(c, c.Start(), c.Begin)[span.Start:span.End])}
	if !c.Returned || strip.ShowsResults() { // a result stands on the edge above the box
		return cells
	}
	after := r.boxCells(strip.Cells(c, c.Last(), c.End)[span.Start:span.End])
	if !slices.Equal(after, cells.Before) {
		cells.After = after
	}
	return cells
}

// boxCells keeps only the two ends of a long row.
func (r *row) boxCells(items []data.Item) (cells []widget.Cell) {
	const most, atEachEnd = 12, 5
	if len(items) > most {
		return slices.Concat(r.boxCells(items[:atEachEnd]), []widget.Cell{{Text: "…"}}, r.boxCells(items[len(items)-atEachEnd:]))
	}
	for _, item := range items {
		text := r.text(item)
		cells = append(cells, widget.Cell{Text: text, Fill: r.colour(r.colours, text)})
	}
	return cells
}
