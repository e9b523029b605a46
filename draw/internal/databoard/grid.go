package databoard

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// A grid draws a maze, a board or a table: the running call's cell, the path of the open calls, and what has been filled in.
type grid struct {
	base
	*owned.Grid
	widest float64 // value, at size 1
	// markedSince has the time from which a cell is a dead end or, in a table, has been used again.
	markedSince map[markedCell]int

	cellW, cellH  float64
	rows, columns int // that fit
	origin        scene.Point
}

type markedCell struct {
	root *owned.Call // with which the grid has begun
	owned.Cell
}

// gridSize has the measures of a grid, in ems.
var gridSize = struct {
	leastCell, cell, gap float64
	line                 float64 // the width of the path
	clear, corner, cross float64 // shares of a cell: what the path leaves to a value, a corner's mark, and a cross
}{
	leastCell: 1.4, cell: 3.8, gap: 0.12,
	line:  0.28,
	clear: 0.36, corner: 0.3, cross: 0.2,
}

func newGrid(b base, found *owned.Grid) *grid {
	g := &grid{base: b, Grid: found, markedSince: map[markedCell]int{}}
	seen := map[data.Value]bool{}
	for _, root := range b.recursion.Roots[:min(len(b.recursion.Roots), mostListed)] {
		for _, value := range slices.Concat(slices.Concat(g.Path.Values(root.Start())...), slices.Concat(g.Path.Values(root.Last())...)) {
			if !seen[value] {
				seen[value] = true
				g.widest = max(g.widest, b.Design.Bold(1).Width(g.shortText(value)))
			}
		}
	}
	for _, c := range b.recursion.Calls {
		isDeadEnd := g.Walks && c.Fails() && len(c.Children) > 0
		if _, marked := g.markedSince[g.marked(c, g.Places[c])]; !marked && (isDeadEnd || g.IsHit(c)) {
			g.markedSince[g.marked(c, g.Places[c])] = c.End
		}
	}
	return g
}

func (g *grid) marked(c *owned.Call, at owned.Cell) markedCell { return markedCell{g.FirstRoot(c), at} }

// shortText writes a truth value as its first letter, and leaves out what only stands for an empty cell.
func (g *grid) shortText(v data.Value) string {
	text := g.text(data.Item{Value: v})
	switch {
	case v.Kind == data.Bool:
		return strings.ToUpper(text[:1])
	case v.Kind == data.Null || v.Text == "\x00":
		return ""
	}
	return text
}

func (g *grid) legendKey() words.Key {
	switch {
	case g.Table:
		return words.DataTable
	case g.Walks:
		return words.DataPath
	}
	return ""
}

func (g *grid) askedLegendKey() words.Key {
	if g.Walks && !g.Table {
		return words.SignPath
	}
	return ""
}

// margins returns the room that the name and the indices take, to the left and above, and the legend below.
func (g *grid) margins(width float64) (left, top, bottom float64) {
	left = common.blockPad * g.em
	if g.Rows > 1 {
		left += g.Design.Note().Width(words.Int(g.Rows-1)) + common.blockPad*g.em
	}
	bottom = common.blockPad*g.em + g.legendHeight(g.legendKey(), width)
	if g.Areas != nil && !g.Unnamed {
		bottom += common.line * g.em
	}
	return left, (2*common.line + common.blockPad) * g.em, bottom
}

func (g *grid) leastWidth() float64 {
	return max(gridSize.leastCell*g.em, (g.widest+common.cellPad+2*gridSize.gap)*g.em)
}

func (g *grid) Height(width float64) (least, want float64) {
	const leastRows = 5
	left, top, bottom := g.margins(width)
	cell := max(min((width-left)/float64(g.Columns), gridSize.cell*g.em), gridSize.leastCell*g.em)
	return top + bottom + float64(min(g.Rows, leastRows))*gridSize.leastCell*g.em, top + bottom + float64(g.Rows)*cell
}

func (g *grid) Place(box scene.Rect) {
	g.box = box
	left, top, bottom := g.margins(box.W)
	width := box.W - left - common.blockPad*g.em
	height := box.H - top - bottom
	g.cellH = max(min(width/float64(g.Columns), height/float64(g.Rows), gridSize.cell*g.em), gridSize.leastCell*g.em)
	g.cellW = max(g.cellH, g.leastWidth())
	g.rows = max(min(howManyFit(g.cellH, height), g.Rows), 1)
	g.columns = max(min(howManyFit(g.cellW, width), g.Columns), 1)
	g.origin = scene.Pt(box.X+left+(width-float64(g.columns)*g.cellW)/2, box.Y+top+max(height-float64(g.rows)*g.cellH, 0)/2)
}

// window returns the rows or the columns that show of too many. It moves in steps of half its size, so that it seldom moves.
func window(at, shown, count int) owned.Span {
	step := max(shown/2, 1)
	start := min(max((at-shown/4)/step*step, 0), count-shown)
	return owned.Span{Start: start, End: start + shown}
}

// windowAt returns the cells that show at a moment.
func (g *grid) windowAt(now Moment) owned.Area {
	focus := g.Places[now.Running]
	rows, columns := g.Size(now.Running)
	return owned.Area{Rows: window(focus.Row, min(g.rows, rows), rows), Columns: window(focus.Column, min(g.columns, columns), columns)}
}

func (g *grid) Draw(s *scene.Shot, name string, now, before Moment) {
	v := gridView{grid: g, now: now, values: g.Path.Values(now.State), open: map[owned.Cell]bool{}}
	v.area = g.windowAt(now)
	for _, c := range now.Running.Stack() {
		if at, has := g.Places[c]; has && now.isOpen(c) {
			v.open[at] = true
		}
	}
	s.Group(name, scene.Figure, g.Describe(now), func() {
		v.drawIndices(&s.Scene)
		v.drawCells(&s.Scene)
		v.drawPath(&s.Scene)
		v.drawBlock(&s.Scene)
		v.drawRunning(s, before)
	})
}

func (g *grid) Describe(now Moment) string {
	say := g.Design.Words.Say
	rows, columns := g.Size(now.Running)
	text := say(words.AltGrid, words.With{"name": g.Name(), "rows": words.Int(rows), "columns": words.Int(columns)})
	if at, has := g.Places[now.Running]; has && now.isOpen(now.Running) {
		return g.Design.Words.Sentences(text, say(words.AltCell, words.With{"row": words.Int(at.Row), "column": words.Int(at.Column)}))
	}
	return text
}
