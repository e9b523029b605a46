package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A sidewaysTree grows to the right, with time running downwards. Each call has
// a line of its own, level with its move, so the picture stays narrow.
type sidewaysTree struct {
	TreeOptions
	*tree.Tree
	story Subject
	lines []sideLine
	at    map[*tree.Node]int // the line of each node

	calls, chips, numbers float64 // the widths of the columns
}

// A sideLine has a call, a move, or both.
type sideLine struct{ call, move *tree.Node }

// sideSize has the measures of the sideways tree.
var sideSize = struct {
	margin, line, box       float64
	indent, trunk           float64 // from level to level, and from a box's left to its edges
	step, pad, gap          float64
	leastWidth, widestLabel float64
	tallest                 float64 // of a tree that folds by itself
}{
	margin: 10, line: 34, box: 28,
	indent: 22, trunk: 10,
	step: 20, pad: 6, gap: 12,
	leastWidth: 400, widestLabel: 520,
	tallest: 4400,
}

// Sideways draws the call tree for a column or a portrait page. It has no boards.
func Sideways(s Subject, o TreeOptions) (DrawnTree, error) {
	f := &sidewaysTree{TreeOptions: o, story: s}
	limit := scene.Pt(LongestSide, sideSize.tallest)
	scale := 1.0
	if s.Depth > 0 {
		limit.Y = LongestSide
	}
	if o.Canvas != (panel.Canvas{}) {
		scales := o.Canvas.Scales()
		scale = min(scales[len(scales)-1], float64(o.Canvas.W)/sideSize.leastWidth)
		limit = scene.Pt(float64(o.Canvas.W)/scale, float64(o.Canvas.H)/scale)
	}
	fits := func(t *tree.Tree) bool {
		if t == nil {
			return false
		}
		size := f.layOut(t)
		return size.X <= limit.X && size.Y <= limit.Y
	}
	t := tree.Grow(s.Story, tree.Cut{Depth: s.Depth, Calls: o.MostCalls, Prints: true})
	if s.Depth == 0 && !fits(t) {
		t = tree.Largest(s.Story, tree.Cut{Prints: true}, fits)
	}
	if !fits(t) {
		return DrawnTree{}, ErrNoRoom
	}
	size := f.layOut(t)
	blank := o.Design.Blank(size.X, size.Y, 1)
	if o.Canvas != (panel.Canvas{}) {
		blank = o.Canvas.Blank(o.Design, scale*min(limit.X/size.X, limit.Y/size.Y))
	}
	return DrawnTree{Scene: f.draw(blank, size.X), Tree: t}, nil
}

// layOut gives every node its line, and returns the size of the picture.
func (f *sidewaysTree) layOut(t *tree.Tree) scene.Point {
	f.Tree = t
	f.lines = nil
	f.at = map[*tree.Node]int{}
	f.calls = 0
	f.chips = 0
	f.numbers = 0
	for _, n := range t.Nodes {
		if n.Parent == nil {
			f.list(n)
		}
	}
	note := f.Design.Note()
	size := sideSize
	for _, l := range f.lines {
		if l.call != nil {
			f.calls = max(f.calls, f.box(l.call, 0, 0).Right())
		}
		if l.move != nil {
			f.chips = max(f.chips, note.Width(f.story.Action(l.move.Part))+2*size.pad+size.gap)
			f.numbers = max(f.numbers, note.Width(f.number(l.move))+size.pad)
		}
	}
	width := math.Ceil(max(f.calls+f.chips+f.numbers+2*size.margin, size.leastWidth))
	picture := &scene.Scene{W: width}
	return scene.Pt(width, math.Ceil(f.footer(picture, f.heading(picture)+float64(len(f.lines))*size.line)+size.margin))
}

// list adds the lines of a node: a call stands at its first move, or else before its parts.
func (f *sidewaysTree) list(n *tree.Node) {
	add := func(call, move *tree.Node) {
		if f.Hidden.has(Moves) {
			move = nil
		}
		f.at[call], f.at[move] = len(f.lines), len(f.lines)
		if call != nil || move != nil {
			f.lines = append(f.lines, sideLine{call, move})
		}
	}
	own := slices.IndexFunc(n.Kids, func(kid *tree.Node) bool { return kid.Kind == tree.Move })
	switch {
	case n.Kind == tree.Move:
		add(nil, n)
	case f.OnFloor(n):
		add(n, n)
	case own < 0:
		add(n, nil)
	}
	for i, kid := range n.Kids {
		if i == own {
			add(n, kid)
		} else {
			f.list(kid)
		}
	}
}

func (f *sidewaysTree) label(n *tree.Node) string {
	w := f.Design.Words
	if n.Kind == tree.More {
		return w.Few(words.More, n.Skipped)
	}
	parts := Outline{Design: f.Design, Subject: f.story}.lines(n)
	if f.OnFloor(n) { // its dashes and its numbers say that it is folded
		parts = parts[:1]
	}
	return f.Design.Note().Fit(strings.Join(parts, " "), sideSize.widestLabel)
}

func (f *sidewaysTree) number(n *tree.Node) string {
	if f.Hidden.has(Counts) || n.Done.BitLen() > 20 {
		return ""
	}
	return narrator.MoveNumbers(f.Design.Words, n.Part)
}

// stepWidth is that of the cell that says which of its caller's steps a call is.
func (f *sidewaysTree) stepWidth(n *tree.Node) float64 {
	if f.Hidden.has(Steps) || n.Parent == nil || n.Parent.Call.Form.IsBase() {
		return 0
	}
	return sideSize.step
}

func (f *sidewaysTree) box(n *tree.Node, left, top float64) scene.Rect {
	size := sideSize
	width := f.stepWidth(n) + f.Design.Note().Width(f.label(n)) + 2*size.pad
	return scene.At(left+float64(n.Row)*size.indent, top+float64(f.at[n])*size.line, width, size.box)
}

func (f *sidewaysTree) heading(s *scene.Scene) float64 {
	y := title(s, f.Design, f.Title, sideSize.margin)
	if !f.Hidden.has(Legend) {
		y = legend(s, f.Design, f.story, f.Tree, true, scene.At(sideSize.margin, y, s.W-2*sideSize.margin, 0))
	}
	return y + sideSize.gap
}

// footer adds the total of the moves from y on, and returns the y below it.
func (f *sidewaysTree) footer(s *scene.Scene, y float64) float64 {
	if len(f.Floor) == 0 || f.Hidden.has(Counts) {
		return y
	}
	style := f.Design.Bold(f.Design.Smallest)
	r := scene.At(sideSize.margin, y, s.W-2*sideSize.margin, 0)
	return s.Paragraph(r, scene.Left, lineH, style, style.Wrap(f.Design.Words.Moves(f.story.Top.Moves), r.W))
}

func (f *sidewaysTree) draw(blank scene.Scene, width float64) *scene.Scene {
	s := &scene.Shot{Scene: blank}
	design := f.Design
	size := sideSize
	s.Title = f.Title
	s.Description = narrator.TreeInWords(design.Words, f.story.Story, f.story, words.TreeDownwards)
	left := size.margin + (s.W-width)/2
	top := f.heading(&s.Scene)
	chips := left + width - 2*size.margin - f.numbers - f.chips + size.gap
	s.Group("edges", scene.Figure, s.Description, func() {
		for i, l := range f.lines {
			y := top + float64(i)*size.line + size.box/2
			if l.call != nil && l.call.Parent != nil {
				f.drawEdge(s, f.box(l.call.Parent, left, top), scene.Pt(f.box(l.call, left, top).X, y), scene.Pen(design.Muted, design.Hair()))
			}
			if dashed := scene.Pen(design.Line, design.Hair()).Dashed(4); l.move != nil && l.call != nil {
				s.Line(dashed, scene.Pt(f.box(l.call, left, top).Right(), y), scene.Pt(chips, y))
			} else if l.move != nil {
				f.drawEdge(s, f.box(l.move.Parent, left, top), scene.Pt(chips, y), dashed)
			}
		}
	})
	for i, l := range f.lines {
		if l.call != nil {
			s.Group(l.call.Name(), scene.Prose, "", func() { f.drawCall(s, l.call, f.box(l.call, left, top)) })
		}
		if r := scene.At(chips, top+float64(i)*size.line, f.chips-size.gap, size.box); l.move != nil {
			s.Group("move/"+l.move.Name(), scene.Prose, "", func() {
				paint, style := chipPaint(design, l.move)
				s.Box(r, floorSize.chipRadius, paint)
				s.TextIn(r, scene.Centre, style, f.story.Action(l.move.Part))
				s.Text(r.Right()+f.numbers, r.MidY(), scene.Right, design.Note(), f.number(l.move))
			})
		}
	}
	f.footer(&s.Scene, top+float64(len(f.lines))*size.line)
	return &s.Scene
}

// drawEdge leads from above or below a caller's box to a point on the right.
func (f *sidewaysTree) drawEdge(s *scene.Shot, from scene.Rect, to scene.Point, pen scene.Paint) {
	x := from.X + sideSize.trunk
	s.Line(pen, scene.Pt(x, min(max(to.Y, from.Y), from.Bottom())), scene.Pt(x, to.Y), to)
}

func (f *sidewaysTree) drawCall(s *scene.Shot, n *tree.Node, r scene.Rect) {
	design := f.Design
	step := f.stepWidth(n)
	ink := nodeBox(s, design, n, r)
	if cell := scene.At(r.X+2, r.Y+2, step, r.H-4); step > 0 {
		s.Box(cell, 4, scene.Solid(design.Tint))
		s.TextIn(cell, scene.Centre, design.Note().In(design.Accent), words.Int(n.Step+1))
	}
	s.Text(r.X+step+sideSize.pad, r.MidY(), scene.Left, design.Note().In(ink), f.label(n))
}
