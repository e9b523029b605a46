package databoard

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A locator is a board that knows where the part of each call lies.
type locator interface {
	partOf(c *owned.Call, now Moment) (area scene.Rect, shown bool)
}

// PartOf returns where the picture of a moment has the part that a call gets: its cells, or the first of its nodes.
// It reports false if that part is empty or out of view, or if the picture has no such parts.
func (boards Boards) PartOf(c *owned.Call, now Moment) (area scene.Rect, shown bool) {
	board, locates := boards[now.Running.Recursion].(locator)
	if !locates || c.Root != now.Running.Root {
		return area, false
	}
	return board.partOf(c, now)
}

// HidesCells reports whether a row is too long to show all the cells that the running call owns.
func (boards Boards) HidesCells(now Moment) bool {
	r, isRow := boards[now.Running.Recursion].(*row)
	if !isRow {
		return false
	}
	for _, strip := range r.Strips {
		places := r.columnsAt(strip, now)
		span := strip.Spans[now.Running]
		if _, hasPlace := strip.PlaceOf(now.Running); strip.Spans == nil && !hasPlace { // it may use any cell
			span = owned.Span{End: strip.Len(now.Running.Root)}
		}
		for cell := span.Start; cell < span.End; cell++ {
			if !places.has(cell) {
				return true
			}
		}
	}
	return false
}

func (r *row) partOf(c *owned.Call, now Moment) (area scene.Rect, shown bool) {
	if len(r.Strips) > 1 { // the call gets a part of each
		return area, false
	}
	strip := r.Strips[0]
	span, hasSpan := strip.Spans[c]
	if cell, hasCell := strip.PlaceOf(c); hasCell && !hasSpan {
		span = owned.Span{Start: cell, End: cell + 1}
	}
	places := r.columnsAt(strip, now)
	if span.Len() <= 0 || !places.has(span.Start) || !places.has(span.End-1) {
		return area, false
	}
	left := places.edge(span.Start)
	return scene.At(left, r.tops[0], places.edge(span.End-1)+r.pitch-left, r.cellH), true
}

func (g *grid) partOf(c *owned.Call, now Moment) (area scene.Rect, shown bool) {
	v := gridView{grid: g, area: g.windowAt(now)}
	if part, isDivided := g.Areas[c]; isDivided {
		first := owned.Cell{Row: part.Rows.Start, Column: part.Columns.Start}
		last := owned.Cell{Row: part.Rows.End - 1, Column: part.Columns.End - 1}
		return v.cellBox(first).Union(v.cellBox(last)), v.shows(first) && v.shows(last)
	}
	at, has := g.Places[c]
	return v.cellBox(at), has && v.shows(at)
}

func (t *tree) partOf(c *owned.Call, now Moment) (area scene.Rect, shown bool) {
	v := t.viewAt(now)
	if node := t.At(c); node != 0 {
		return v.nodeBox(node), slices.Contains(v.shown, node)
	}
	if c.Parent == nil {
		return area, false
	}
	return v.emptyBox(c)
}

func (l *list) partOf(c *owned.Call, now Moment) (area scene.Rect, shown bool) {
	v := l.viewAt(now)
	node := l.At(c)
	place := v.placeOf(node)
	return v.nodeBox(place), v.has(place) && (node == 0 || slices.Contains(v.known, node))
}
