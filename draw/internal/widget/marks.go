package widget

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// This file has the signs on a node. Each has a shape of its own, so that colour is never the only sign.

// ResultHeight is the height that a result takes above its call.
const ResultHeight = 29

// resultSize has the measures of the chip with a call's result.
var resultSize = struct{ height, pad float64 }{height: 23, pad: 14}

// markSize has the measures of the marks at a node's corners.
var markSize = struct {
	unit                        float64 // from a mark's middle to its side
	flag                        float64 // a side of the corner flag, in ems
	stroke, pauseStroke         float64
	diamond, arm, fold          float64 // in units
	pauseGap, glass, glassWaist float64 // in units
}{
	unit:   6,
	flag:   0.62,
	stroke: 2.5, pauseStroke: 3.5,
	diamond: 1.2, arm: 0.8, fold: 1.5,
	pauseGap: 0.5, glass: 1.1, glassWaist: 0.2,
}

// ResultWidth returns the width of a node's result, before any zoom.
func (st *NodeStyle) ResultWidth(n Node) float64 {
	if n.Result == "" {
		return 0
	}
	return st.Design.Bold(st.Design.Smallest).Width(n.Result) + resultSize.pad
}

// FitResult returns a result, cut short if its chip would be wider than width.
func (st *NodeStyle) FitResult(result string, width float64) string {
	const rounding = 0.01
	return st.Design.Bold(st.Design.Smallest).Fit(result, width/st.Zoom-resultSize.pad+rounding)
}

// ResultBox returns the place of a node's result.
func (st *NodeStyle) ResultBox(n Node, box scene.Rect) scene.Rect {
	width := st.ResultWidth(n) * st.Zoom
	return scene.At(box.MidX()-width/2, box.Y-ResultHeight*st.Zoom, width, resultSize.height*st.Zoom)
}

// DrawResult adds a node's result, if it has one, on the edge above its box.
func (st *NodeStyle) DrawResult(s *scene.Scene, n Node, box scene.Rect) {
	if n.Result == "" {
		return
	}
	design := st.Design
	ink := design.Accent
	fill := design.Tint
	if n.Outcome == story.Raises {
		ink = design.Alert
		fill = design.Flagged
	}
	chip := st.ResultBox(n, box)
	s.Line(scene.Pen(ink, design.Hair()), scene.Pt(box.MidX(), chip.Bottom()), scene.Pt(box.MidX(), box.Y))
	s.Box(chip, chip.H/2, scene.Solid(fill))
	s.Text(chip.MidX(), chip.MidY(), scene.Centre, design.Bold(design.Smallest*st.Zoom).In(ink), n.Result)
}

// outcomePaint changes the paint of a call that has ended in an unusual way.
func outcomePaint(design theme.Design, outcome story.Outcome, paint scene.Paint) scene.Paint {
	switch outcome {
	case story.Raises:
		paint.Stroke = design.Alert
		paint.Width = markSize.stroke
	case story.Yields:
		paint.Stroke = design.Accent
		paint.Width = Strong
	case story.DeadEnd:
		paint.Stroke = design.Line
		paint.Fill = design.Done
	}
	return paint
}

// outcomeMark adds the sign of an unusual outcome at the upper left corner of a box.
func outcomeMark(s *scene.Scene, design theme.Design, outcome story.Outcome, box scene.Rect) {
	m := markSize
	at := func(dx, dy float64) scene.Point { return scene.Pt(box.X+dx*m.unit, box.Y+dy*m.unit) }
	switch outcome {
	case story.Raises: // a diamond
		s.Polygon(scene.Solid(design.Alert), at(0, -m.diamond), at(m.diamond, 0), at(0, m.diamond), at(-m.diamond, 0))
	case story.Yields: // a pause sign
		pen := scene.Pen(design.Accent, m.pauseStroke)
		s.Line(pen, at(-m.pauseGap, -m.arm), at(-m.pauseGap, m.arm))
		s.Line(pen, at(m.pauseGap, -m.arm), at(m.pauseGap, m.arm))
	case story.NeverReturns: // an hourglass
		s.Polygon(scene.Solid(design.Ink), at(-1, -m.glass), at(1, -m.glass), at(0, m.glassWaist))
		s.Polygon(scene.Solid(design.Ink), at(-1, m.glass), at(1, m.glass), at(0, -m.glassWaist))
	case story.DeadEnd: // a cross
		pen := scene.Pen(design.Ink, m.stroke)
		s.Line(pen, at(-m.arm, -m.arm), at(m.arm, m.arm))
		s.Line(pen, at(-m.arm, m.arm), at(m.arm, -m.arm))
	}
}

// cornerFlag marks the upper right corner of a call that is repeated or wrong.
func cornerFlag(s *scene.Scene, design theme.Design, box scene.Rect) {
	side := design.Smallest * markSize.flag
	x := box.Right() + 1
	y := box.Y - 1
	s.Polygon(scene.Solid(design.Alert), scene.Pt(x-side, y), scene.Pt(x, y), scene.Pt(x, y+side))
}

// foldMark adds a triangle under a call, for the calls inside it that are not drawn.
func foldMark(s *scene.Scene, design theme.Design, box scene.Rect) {
	side := markSize.unit * markSize.fold
	x := box.MidX()
	y := box.Bottom() + 1
	s.Polygon(scene.Solid(design.Line), scene.Pt(x, y), scene.Pt(x+side, y+side), scene.Pt(x-side, y+side))
}
