package figure

import (
	"cmp"
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func (f *treeFigure) draw(blank scene.Scene) *scene.Scene {
	s := &scene.Shot{Scene: blank}
	s.Title = f.title
	s.Description = narrator.TreeInWords(f.design.Words, f.story.Story, f.story, words.TreeOrder)
	spare := s.H - f.size(s.W).Y
	gaps := float64(f.Rows - 1)
	more := min(spare/max(gaps, 1), treeSize.longerEdge)
	y := f.heading(&s.Scene) + f.floor.head() + (spare-more*gaps)/2
	f.rowTops = nil
	for _, h := range f.heights {
		f.rowTops = append(f.rowTops, y)
		y += h + f.edge + more
	}
	floorTop := y - f.edge*0.3 - more
	f.Stretch(f.treeW, margin, s.W-2*margin-f.totalsW, 2.5)

	s.Group("edges", scene.Figure, s.Description, func() {
		for _, n := range f.Nodes {
			f.drawEdge(s, n, floorTop)
		}
	})
	for _, n := range f.Nodes {
		if n.Kind != tree.Move {
			s.Group(n.Name(), scene.Prose, "", func() { f.drawNode(s, n) })
		}
	}
	f.floor.draw(s, floorTop)
	return &s.Scene
}

// heading adds the title and the legend, and returns the y below them.
func (f *treeFigure) heading(s *scene.Scene) float64 {
	y := title(s, f.design, f.title, margin)
	if !f.hidden.has(Legend) {
		y = legend(s, f.design, f.story, f.Tree, false, scene.At(margin, y, s.W-2*margin, 0))
	}
	return y + treeSize.pad
}

func (f *treeFigure) rect(n *tree.Node) scene.Rect {
	size := f.nodeSize(n)
	return scene.At(n.X-size.X/2, f.rowTops[n.Row]+f.lifts[n.Row], size.X, size.Y)
}

// port returns where the edge to a node leaves its parent.
func (f *treeFigure) port(n *tree.Node) scene.Point {
	r := f.rect(n.Parent)
	if f.hasSteps(n.Parent) {
		return scene.Pt(r.X+r.W*(float64(n.Step)+0.5)/float64(len(n.Parent.Kids)), r.Bottom())
	}
	return scene.Pt(r.MidX(), r.Bottom())
}

func (f *treeFigure) drawEdge(s *scene.Shot, n *tree.Node, floorTop float64) {
	edge := scene.Pen(f.design.Muted, f.design.Hair())
	drop := scene.Pen(f.design.Line, f.design.Hair()).Dashed(4)
	if f.detail == dotted {
		edge.Width = 0.75
		drop = scene.Pen(f.design.Done, 0.75)
	}
	switch {
	case n.Kind == tree.Move && !f.floor.reaches():
	case n.Kind == tree.Move:
		from := f.port(n)
		bend := scene.Pt(n.X, min(f.rowTops[n.Row-1]+f.heights[n.Row-1]+f.edge*0.7, floorTop))
		if d := from.X - n.X; -1 < d && d < 1 {
			s.Line(drop, from, scene.Pt(n.X, floorTop))
		} else {
			s.Line(drop, from, bend, scene.Pt(n.X, floorTop))
		}
	case n.Parent != nil && f.lifts[n.Row] > 0 && f.result(n) == "":
		s.Line(edge, f.port(n), scene.Pt(n.X, f.rowTops[n.Row]), scene.Pt(n.X, f.rect(n).Y))
	case n.Parent != nil:
		s.Line(edge, f.port(n), scene.Pt(n.X, f.rowTops[n.Row]))
	}
	if n.Kind == tree.Block && f.OnFloor(n) && f.floor.reaches() {
		s.Line(drop, scene.Pt(n.X, f.rect(n).Bottom()), scene.Pt(n.X, floorTop))
	}
}

func (f *treeFigure) drawNode(s *scene.Shot, n *tree.Node) {
	design := f.design
	r := f.rect(n)
	if f.isDot(n) {
		s.Box(r, r.W/2, scene.Solid(cmp.Or(nodePaint(design, n).Stroke, design.Line)))
		return
	}
	style := f.style().In(nodeBox(s, design, n, r))
	label, under := f.lines(n)
	if result := f.result(n); result != "" {
		panel.Result(&s.Scene, design, n.Call, result, r, 1)
	}
	y := centred(s, n.X, r.Y+treeSize.call/2, style, f.labelLines(n, label))
	centred(s, n.X, y, design.Note().In(design.Accent), under)
	if !f.hasSteps(n) {
		return
	}
	w := r.W / float64(len(n.Kids))
	for i := range n.Kids {
		cell := scene.At(r.X+float64(i)*w, r.Bottom()-treeSize.steps, w, treeSize.steps).Inset(2, 2)
		text := design.Words.Step(i)
		if design.Note().Width(text) > cell.W-4 {
			text = strconv.Itoa(i + 1)
		}
		s.Box(cell, 4, scene.Solid(design.Tint))
		s.Text(cell.MidX(), cell.MidY(), scene.Centre, design.Note().In(design.Accent), text)
	}
}

// centred adds lines from y downwards, and returns the y of the next.
func centred(s *scene.Shot, x, y float64, style scene.Style, lines []string) float64 {
	for _, line := range lines {
		s.Text(x, y, scene.Centre, style, line)
		y += closeLines
	}
	return y
}

func nodePaint(design theme.Design, n *tree.Node) scene.Paint {
	paint := scene.Pen(design.Ink, design.Hair()).Filled(design.Background)
	switch n.Kind {
	case tree.Block:
		paint = scene.Pen(design.Accent, design.Hair()*1.3).Dashed(treeSize.dash).Filled(design.Tint)
	case tree.More:
		paint = scene.Pen(design.Line, design.Hair()).Dashed(treeSize.dash)
	case tree.Print:
		paint = design.Quiet()
	}
	if n.Call != nil {
		paint = panel.FatePaint(design, n.Call.Outcome(), paint)
	}
	if n.Illegal || n.Call != nil && (n.Call.Repeat || n.Call.Wrong) {
		paint.Stroke = design.Alert
		paint.Fill = design.Flagged
	}
	return paint
}

// nodeBox adds a node's box, and returns the colour of its label.
func nodeBox(s *scene.Shot, design theme.Design, n *tree.Node, r scene.Rect) scene.Color {
	s.Box(r, treeSize.radius, nodePaint(design, n))
	if n.Call == nil {
		return design.Muted
	}
	panel.FateMark(&s.Scene, design, n.Call.Outcome(), r)
	if n.Call.Repeat || n.Call.Wrong {
		panel.RepeatMark(&s.Scene, design, r)
	}
	return design.Ink
}
