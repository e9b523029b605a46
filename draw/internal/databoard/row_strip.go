package databoard

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A stripView is one strip at one moment.
type stripView struct {
	*row
	*owned.Strip
	columns
	now  Moment
	top  float64
	name string
}

func (v stripView) cellBox(cell int) scene.Rect {
	return scene.At(v.edge(cell), v.top, v.row.pitch, v.cellH).Inset(rowSize.gap*v.em/2, 0)
}

func (v stripView) drawName(s *scene.Scene) {
	style := v.Design.Mono(v.em)
	if v.nameWidth(v.box.W) > 0 {
		s.Text(v.row.left-rowSize.margin*v.em, v.top+v.cellH/2, scene.Right, style, v.heading())
		return
	}
	s.TextIn(scene.At(v.row.left, v.top-v.above(v.box.W), v.box.Right()-v.row.left, common.line*v.em), scene.Left, style, v.heading())
}

// drawBlock outlines the next call's cells. A block without cells is a thin one, between its neighbours.
func (v stripView) drawBlock(s *scene.Scene) {
	if v.now.Block == nil {
		return
	}
	span, isBlock := v.Spans[v.now.Block]
	if cell, ok := v.PlaceOf(v.now.Block); ok && !isBlock {
		span = owned.Span{Start: cell, End: cell + 1}
	} else if !isBlock {
		return
	}
	pad := common.blockPad * v.em
	outline := scene.At(v.edge(span.Start), v.top, v.edge(span.End)-v.edge(span.Start), v.cellH).Inset(0, -pad)
	if outline.W < pad {
		outline = scene.Around(outline.MidX(), outline.MidY(), rowSize.gap*v.em, outline.H)
	}
	s.Box(outline, pad, v.blockPaint().Filled(v.Design.Tint))
	if isBlock {
		v.blockWord(s, outline.MidX(), outline.Y-common.line*v.em/2)
	}
}

// owns reports whether the running call owns a cell. Where the calls do not divide the row, all is in full colour.
func (v stripView) owns(cell int) bool { return v.Spans == nil || v.Spans[v.now.Running].Has(cell) }

func (v stripView) drawCells(s *scene.Shot, before Moment) {
	cells := v.Cells(v.now.Running, v.now.State, v.now.Clock)
	origins := v.origins(cells, before)
	style := v.cellStyle(v.row.pitch-rowSize.gap*v.em, v.cellH, v.widest)
	indexY := v.top + v.cellH + (common.blockPad+common.line/2)*v.em
	var flying []int
	for place, cell := range v.columns.cells {
		x := v.middleOfPlace(place)
		if cell == foldedAway {
			v.gapSign(&s.Scene, x, v.top+v.cellH/2)
			continue
		}
		s.Text(x, indexY, scene.Centre, v.Design.Note(), words.Int(cell))
		if _, flies := origins[cell]; flies {
			flying = append(flying, cell)
		} else {
			v.drawCell(&s.Scene, cell, cells[cell], style)
		}
	}
	for _, cell := range flying { // in front of the others
		s.Move(v.hop(scene.Pt(origins[cell]-v.edge(cell), 0)), func() { v.drawCell(&s.Scene, cell, cells[cell], style) })
	}
}

func (v stripView) drawCell(s *scene.Scene, cell int, item data.Item, style scene.Style) {
	text := v.text(item)
	fill := v.colour(v.colours, text)
	if item.Kind == data.Unknown || v.StartsBlank(v.now.Running.Root) && owned.IsBlank(item.Value) {
		fill = v.Design.Background
	}
	s.Group(fmt.Sprint(v.name, "/cell-", cell), scene.Figure, text, func() {
		v.cell(s, v.cellBox(cell), common.radius*v.em, fill, !v.owns(cell), style, text)
	})
}

// origins returns the x from which each cell's value has come, if it has left another cell since the moment before.
func (v stripView) origins(cells []data.Item, before Moment) map[int]float64 {
	origins := map[int]float64{}
	if !v.now.follows(before) {
		return origins
	}
	was := v.Cells(before.Running, before.State, before.Clock)
	left := map[data.Value][]int{}
	for i := range cells {
		if cells[i].Value != was[i].Value {
			left[was[i].Value] = append(left[was[i].Value], i)
		}
	}
	for i := range cells {
		if from := left[cells[i].Value]; cells[i].Value != was[i].Value && len(from) > 0 {
			origins[i] = v.edge(from[0])
			left[cells[i].Value] = from[1:]
		}
	}
	return origins
}

// drawLabels puts the variables under the cells that they point at. Those at one cell share a label, and a local's is solid.
func (v stripView) drawLabels(s *scene.Scene) {
	if !v.now.isOpen(v.now.Running) {
		return
	}
	names := map[int][]string{}
	isLocal := map[int]bool{}
	for _, name := range v.Labels {
		cell, ok := v.LabelAt(name, v.now.Running, v.now.State)
		if !ok || !v.has(cell) && 0 <= cell && cell < v.Len(v.now.Running.Root) {
			continue
		}
		names[cell] = append(names[cell], name)
		isLocal[cell] = isLocal[cell] || !isParameter(name, v.now.Running.Start())
	}
	rights := slices.Repeat([]float64{v.box.X}, v.labelRows(v.Strip))
	for _, cell := range slices.Sorted(maps.Keys(names)) {
		text := strings.Join(names[cell], ", ")
		box := v.pillBox(v.middle(cell), 0, text)
		line := slices.IndexFunc(rights, func(right float64) bool { return right <= box.X })
		if line < 0 {
			continue
		}
		rights[line] = box.Right() + rowSize.gap*v.em
		box.Y = v.top + v.cellH + (common.blockPad+rowSize.gap+common.line+float64(line)*(common.pill+rowSize.gap))*v.em
		v.pill(s, box, isLocal[cell], text)
		if line == 0 { // a wide label at the edge cannot stand right under its cell
			tip := scene.Pt(v.inside(v.middle(cell), v.em), box.Y-common.blockPad*v.em)
			s.Arrowhead(tip, scene.Pt(0, -1), common.pillPad*v.em, v.Design.Accent)
		}
	}
}

func isParameter(name string, start *trace.State) bool {
	_, found := start.Variables.Find(name)
	return found
}

// heading returns the variable's name. Cells that show what calls have returned are no longer that variable's, and have none.
func (v stripView) heading() string {
	if v.ShowsResults() {
		return ""
	}
	return v.Path.Name()
}
