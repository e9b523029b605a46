// Package widget draws the things that films, diagrams, slides and paper have in common:
// the nodes of call trees, code, stacks of calls, grids of boards, and badges.
package widget

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// A Phase is where a call is in its life.
type Phase int

// The phases.
const (
	Still   Phase = iota // the picture shows the whole run at once
	Ahead                // the call has not begun
	Waiting              // it waits for a call that it has made
	Running
	Over
)

// A Node is all that is drawn for one node of a call tree. A Labeller makes it, and a NodeStyle measures and draws it.
type Node struct {
	Kind                   tree.NodeKind
	Phase                  Phase
	Outcome                story.Outcome
	Repeat, Wrong, Illegal bool
	Dot                    bool // it is a small shape without text
	HidesCalls             bool // a small triangle under it stands for the calls inside it

	Lines  []string   // the label
	Notes  []string   // lines under the label
	Cells  OwnedCells // under those
	Result string     // on the edge above the box
	Steps  int        // how many cells along its foot name its steps
	Step   string     // in a cell on its left: which of its caller's steps it is
}

// A NodeStyle is how one tree draws its nodes.
type NodeStyle struct {
	Design  theme.Design
	Font    scene.Style
	Align   scene.Align
	Outline scene.Paint // of an open call in a still picture
	Zoom    float64     // of results and notes

	Height, PerLine float64 // of a box with one line, and what each further line adds
	Leading         float64 // from line to line
	Pad             float64 // what a box is wider than its text
	Margin          float64 // the least between the text and each side
	DotSize, Radius float64
	Wraps           bool // the label shrinks and wraps to fit a box of a fixed size, as on paper
	Pills           bool // open calls have round ends
	NamesSteps      bool // a box grows so that a few steps have words, and not only numbers
}

// nodeSize has the measures that the nodes of all trees share.
var nodeSize = struct {
	blockStroke         float64 // in hairs
	stepsHeight         float64 // of the cells along a node's foot
	stepWidth           float64 // of a cell with a number
	stepPad, stepRadius float64 // of a cell with a word, and of any cell
	stepInset           float64
	namedSteps          int // the most cells that a box grows for
}{
	blockStroke: 1.3,
	stepsHeight: 26,
	stepWidth:   20,
	stepPad:     13, stepRadius: 4,
	stepInset:  2,
	namedSteps: 3,
}

// Size returns the size of a node's box.
func (st *NodeStyle) Size(n Node) scene.Point {
	if n.Dot {
		return scene.Pt(st.DotSize, st.DotSize)
	}
	width := max(st.Font.Widest(n.Lines...), st.Design.Note().Widest(n.Notes...)) + st.Pad
	height := st.Height + float64(len(n.Lines)+len(n.Notes)-1)*st.PerLine
	cells := st.cellsRoom(n.Cells)
	width = max(width, cells.X+st.Pad)
	height += cells.Y
	if n.Step != "" {
		width += nodeSize.stepWidth
	}
	if n.Steps > 0 {
		cell := nodeSize.stepWidth
		if st.NamesSteps && n.Steps <= nodeSize.namedSteps {
			cell = max(cell, st.Design.Note().Width(st.Design.Words.Step(0))+nodeSize.stepPad)
		}
		width = max(width, cell*float64(n.Steps))
		height += nodeSize.stepsHeight
	}
	return scene.Pt(width, height)
}

// Draw adds a node in a box.
func (st *NodeStyle) Draw(s *scene.Scene, n Node, box scene.Rect) {
	paint, ink := st.Paint(n)
	if n.Dot && n.Phase == Still { // too small for an outline or a mark
		s.Box(box, box.W/2, scene.Solid(cmp.Or(paint.Stroke, st.Design.Line)))
		return
	}
	radius := st.Radius
	if st.Pills && n.Kind == tree.Open {
		radius = st.Height / 2
	}
	s.Box(box, radius, paint)
	outcomeMark(s, st.Design, n.Outcome, box)
	if n.Wrong || n.Repeat && !n.Dot {
		cornerFlag(s, st.Design, box)
	}
	if n.HidesCalls {
		foldMark(s, st.Design, box)
	}
	if n.Dot {
		return
	}
	st.DrawResult(s, n, box)
	text := box
	if n.Step != "" {
		cell := box.Inset(nodeSize.stepInset, nodeSize.stepInset)
		cell.W = nodeSize.stepWidth
		st.drawStep(s, cell, st.Design.Note().Fit(n.Step, cell.W))
		text = Indent(text, cell.W)
	}
	if n.Steps > 0 {
		text.H -= nodeSize.stepsHeight
	}
	text.H -= st.cellsRoom(n.Cells).Y
	st.drawText(s, n, text.Inset(st.Margin, 0), ink)
	st.drawCells(s, n.Cells, box)
	st.drawSteps(s, n.Steps, box)
}

// drawText centres the label and the notes in the height of r.
func (st *NodeStyle) drawText(s *scene.Scene, n Node, r scene.Rect, ink scene.Color) {
	if st.Wraps {
		WriteInCell(s, st.Design, r, st.Align, st.Font.In(ink), strings.Join(n.Lines, " "))
		return
	}
	r.Y -= float64(len(n.Lines)+len(n.Notes)-1) * st.Leading / 2
	write := func(font scene.Style, lines []string) {
		for _, line := range lines {
			s.TextIn(r, st.Align, font, line)
			r.Y += st.Leading
		}
	}
	write(st.Font.In(ink), n.Lines)
	if n.Phase == Still {
		ink = st.Design.Accent
	}
	write(st.Design.Sans(st.Design.Smallest*st.Zoom).In(ink), n.Notes)
}

func (st *NodeStyle) drawSteps(s *scene.Scene, steps int, box scene.Rect) {
	size := nodeSize
	for i := range steps {
		width := box.W / float64(steps)
		cell := scene.At(box.X+float64(i)*width, box.Bottom()-size.stepsHeight, width, size.stepsHeight)
		cell = cell.Inset(size.stepInset, size.stepInset)
		text := st.Design.Words.Step(i)
		if st.Design.Note().Width(text) > cell.W-2*size.stepInset {
			text = strconv.Itoa(i + 1)
		}
		st.drawStep(s, cell, text)
	}
}

func (st *NodeStyle) drawStep(s *scene.Scene, cell scene.Rect, text string) {
	s.Box(cell, nodeSize.stepRadius, scene.Solid(st.Design.Tint))
	s.Text(cell.MidX(), cell.MidY(), scene.Centre, st.Design.Note().In(st.Design.Accent), text)
}

// Paint returns the paint of a node's box, and the colour of its label.
func (st *NodeStyle) Paint(n Node) (scene.Paint, scene.Color) {
	if n.Phase == Still {
		return st.stillPaint(n)
	}
	design := st.Design
	paint := Plain(design).Filled(design.Background)
	ink := design.Ink
	switch {
	case n.Phase == Running:
		paint = Current(design).Filled(design.Accent)
		ink = design.OnFill
	case n.Repeat || n.Wrong:
		paint = Faulty(design)
	case n.Phase == Waiting:
		paint = Current(design)
	case n.Phase == Over && n.Dot:
		paint = outcomePaint(design, n.Outcome, paint.Filled(design.Line))
	case n.Phase == Over:
		paint = outcomePaint(design, n.Outcome, paint.Filled(design.Done))
	default:
		ink = design.Muted
	}
	if n.Kind != tree.Open && !n.Dot {
		paint = paint.Dashed(Dash)
	}
	return paint, ink
}

func (st *NodeStyle) stillPaint(n Node) (scene.Paint, scene.Color) {
	design := st.Design
	paint := st.Outline
	ink := design.Ink
	switch n.Kind {
	case tree.Block:
		paint = scene.Pen(design.Accent, design.Hair()*nodeSize.blockStroke).Dashed(Dash).Filled(design.Tint)
	case tree.More:
		paint = Plain(design).Dashed(Dash)
		ink = design.Muted
	case tree.Print:
		paint = design.Quiet()
		ink = design.Muted
	}
	paint = outcomePaint(design, n.Outcome, paint)
	if n.Illegal || n.Repeat || n.Wrong {
		paint.Stroke = design.Alert
		paint.Fill = design.Flagged
	}
	return paint, ink
}

// Edge adds the line from a point of a parent down to a node's box. Where results
// have a strip of some height above the boxes, it bends at the top of that strip.
func Edge(s *scene.Scene, pen scene.Paint, from scene.Point, n Node, box scene.Rect, strip float64) {
	end := scene.Pt(box.MidX(), box.Y)
	bend := scene.Pt(end.X, end.Y-strip)
	switch {
	case n.Result != "":
		s.Line(pen, from, bend)
	case strip > 0 && !n.Dot:
		s.Line(pen, from, bend, end)
	default:
		s.Line(pen, from, end)
	}
}
