package databoard

import (
	"math"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// A gridView is a grid at one moment.
type gridView struct {
	*grid
	now    Moment
	area   owned.Area
	values [][]data.Value
	open   map[owned.Cell]bool
}

func (v gridView) shows(at owned.Cell) bool {
	return v.area.Rows.Has(at.Row) && v.area.Columns.Has(at.Column)
}

func (v gridView) cellBox(at owned.Cell) scene.Rect {
	x := v.origin.X + float64(at.Column-v.area.Columns.Start)*v.cellW
	y := v.origin.Y + float64(at.Row-v.area.Rows.Start)*v.cellH
	return scene.At(x, y, v.cellW, v.cellH).Inset(gridSize.gap*v.em/2, gridSize.gap*v.em/2)
}

func (v gridView) drawIndices(s *scene.Scene) {
	note := v.Design.Note()
	line := common.line * v.em
	pad := common.blockPad * v.em
	title := v.Name()
	if rows, columns := v.Size(v.now.Running); v.rows < rows || v.columns < columns {
		title += "  " + words.Int(rows) + " × " + words.Int(columns)
	}
	s.TextIn(scene.At(v.origin.X, v.origin.Y-pad-2*line, v.box.Right()-v.origin.X, line), scene.Left, v.Design.Mono(v.em), title)
	every := int(math.Ceil((note.Width(words.Int(v.Columns)) + pad) / v.cellW))
	for column := v.area.Columns.Start; column < v.area.Columns.End; column += every {
		s.Text(v.cellBox(owned.Cell{Column: column}).MidX(), v.origin.Y-pad-line/2, scene.Centre, note, words.Int(column))
	}
	for row := v.area.Rows.Start; row < v.area.Rows.End && v.Rows > 1; row++ {
		s.Text(v.origin.X-pad-pad/2, v.cellBox(owned.Cell{Row: row}).MidY(), scene.Right, note, words.Int(row))
	}
	legend := v.legendKey()
	if v.now.IsAsked { // all choices are dashed then
		legend = v.askedLegendKey()
	}
	_, _, bottom := v.margins(v.box.W)
	v.legend(s, legend, v.origin.Y+float64(v.rows)*v.cellH+bottom-v.legendHeight(v.legendKey(), v.box.W))
}

// fill returns a cell's colour: one that the run has changed stands out, a wall is dark, and an empty one has none.
func (v gridView) fill(value data.Value, hasChanged bool) scene.Color {
	switch {
	case hasChanged:
		return v.Design.Disc(1)
	case owned.IsBlank(value) || v.Table:
		return v.Design.Background
	case value.Text == "#":
		return v.Design.Muted
	}
	return v.Design.Done
}

func (v gridView) drawCells(s *scene.Scene) {
	first := v.FirstRoot(v.now.Running).Start()
	was := v.Path.Values(first)
	marksBefore := v.Marks.Values(first)
	marks := v.Marks.Values(v.now.State)
	style := v.cellStyle(v.cellW, v.cellH, v.widest)
	for row := v.area.Rows.Start; row < v.area.Rows.End; row++ {
		for column := v.area.Columns.Start; column < v.area.Columns.End; column++ {
			at := owned.Cell{Row: row, Column: column}
			value := owned.ValueAt(v.values, at)
			hasChanged := value != owned.ValueAt(was, at) || owned.ValueAt(marks, at) != owned.ValueAt(marksBefore, at)
			v.drawCell(s, at, v.fill(value, hasChanged), style)
		}
	}
}

func (v gridView) drawCell(s *scene.Scene, at owned.Cell, fill scene.Color, style scene.Style) {
	box := v.cellBox(at)
	area, isDivided := v.Areas[v.now.Running]
	if isDivided && !(area.Rows.Has(at.Row) && area.Columns.Has(at.Column)) && v.now.isOpen(v.now.Running) {
		fill = v.Design.Tinted(fill)
	}
	s.Box(box, 0, widget.Plain(v.Design).Filled(fill))
	style = style.In(v.Design.InkOn(fill))
	if fill == v.Design.Background {
		style = v.Design.Sans(style.Size).In(v.Design.Muted)
	}
	since, isMarked := v.markedSince[v.marked(v.now.Running, at)]
	isMarked = isMarked && since <= v.now.Clock && (v.Table || !v.open[at])
	if !v.isClear(at) || !isMarked && !(v.Walks && v.open[at]) {
		s.TextIn(box, scene.Centre, style, v.shortText(owned.ValueAt(v.values, at)))
	}
	if isMarked {
		v.drawMark(s, at, v.Design.InkOn(fill))
	}
}

// isClear reports whether a cell shows nothing, or only a dot, so that the path or a cross may lie on it.
func (v gridView) isClear(at owned.Cell) bool {
	return strings.Trim(v.shortText(owned.ValueAt(v.values, at)), " .") == ""
}

func (v gridView) drawMark(s *scene.Scene, at owned.Cell, colour scene.Color) {
	box := v.cellBox(at)
	corner := gridSize.corner * v.cellH
	if v.Table {
		tip := scene.Pt(box.Right(), box.Y)
		s.Polygon(scene.Solid(colour), scene.Pt(tip.X-corner, tip.Y), tip, scene.Pt(tip.X, tip.Y+corner))
		return
	}
	cross := scene.Around(box.MidX(), box.MidY(), 2*gridSize.cross*v.cellH, 2*gridSize.cross*v.cellH)
	if !v.isClear(at) {
		cross = scene.At(box.Right()-corner, box.Y, corner, corner).Inset(corner/6, corner/6)
	}
	pen := scene.Pen(colour, widget.Strong*v.Design.Hair())
	s.Line(pen, scene.Pt(cross.X, cross.Y), scene.Pt(cross.Right(), cross.Bottom()))
	s.Line(pen, scene.Pt(cross.Right(), cross.Y), scene.Pt(cross.X, cross.Bottom()))
}

// drawPath joins the cells of the open calls, where they walk. Elsewhere it outlines each of them.
func (v gridView) drawPath(s *scene.Scene) {
	for _, c := range v.now.Running.Stack() {
		at, has := v.Places[c]
		switch {
		case !has || !v.now.isOpen(c) || !v.shows(at):
		case !v.Walks:
			s.Box(v.cellBox(at), 0, scene.Pen(v.Design.Accent, widget.Strong*v.Design.Hair()))
		case c.Parent != nil && v.shows(v.Places[c.Parent]):
			from := v.Places[c.Parent]
			s.Line(scene.Pen(v.Design.Accent, gridSize.line*v.em), v.pathEnd(from, at), v.pathEnd(at, from))
		}
	}
}

// pathEnd returns where the path from a cell towards another begins: in its centre, or clear of its value.
func (v gridView) pathEnd(at, towards owned.Cell) scene.Point {
	box := v.cellBox(at)
	across := float64(towards.Column - at.Column)
	down := float64(towards.Row - at.Row)
	share := gridSize.clear / max(math.Abs(across), math.Abs(down), 1)
	if v.isClear(at) {
		share = 0
	}
	return scene.Pt(box.MidX()+across*share*v.cellW, box.MidY()+down*share*v.cellH)
}

// drawBlock outlines the rows or the columns that the next call will own, or else its cell.
func (v gridView) drawBlock(s *scene.Scene) {
	pad := gridSize.gap * v.em
	if area, isDivided := v.Areas[v.now.Block]; isDivided {
		first := owned.Cell{Row: max(area.Rows.Start, v.area.Rows.Start), Column: max(area.Columns.Start, v.area.Columns.Start)}
		if v.shows(first) {
			last := owned.Cell{Row: v.area.Rows.End - 1, Column: v.area.Columns.End - 1}
			outline := v.cellBox(first).Union(v.cellBox(last)).Inset(-pad, -pad)
			s.Box(outline, 0, v.strongBlockPaint())
			v.blockWord(s, outline.MidX(), outline.Bottom()+(gridSize.gap+common.line/2)*v.em)
		}
	} else if at, has := v.Places[v.now.Block]; has && v.shows(at) {
		s.Box(v.cellBox(at).Inset(-pad/2, -pad/2), 0, v.strongBlockPaint())
	}
}

// strongBlockPaint shows among the grid's own lines, and on a wall.
func (v gridView) strongBlockPaint() scene.Paint {
	paint := v.blockPaint()
	paint.Width = widget.Heavy * v.Design.Hair()
	return paint
}

// drawRunning marks the running call's cell. The mark glides there from the cell before.
func (v gridView) drawRunning(s *scene.Shot, before Moment) {
	at, has := v.Places[v.now.Running]
	if !has || !v.shows(at) || !v.now.isOpen(v.now.Running) {
		return
	}
	box := v.cellBox(at)
	var from scene.Point
	if was, had := v.Places[before.Running]; had && v.now.follows(before) && v.shows(was) {
		from = scene.Pt(v.cellBox(was).X-box.X, v.cellBox(was).Y-box.Y)
	}
	s.Move(scene.Glide(from), func() {
		s.Box(box, 0, scene.Pen(v.Design.Accent, gridSize.line*v.em*min(v.cellH/(2*v.em), 1)))
		if dot := 2 * gridSize.cross * v.cellH; v.Walks && v.isClear(at) {
			s.Box(scene.Around(box.MidX(), box.MidY(), dot, dot), dot, scene.Solid(v.Design.Accent))
		}
	})
}
