package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A sidewaysTree grows to the right, with time running downwards. Each call has
// a line of its own, level with its move, so the picture stays narrow.
type sidewaysTree struct {
	TreeOptions
	*tree.Tree
	subject Subject
	labels  widget.Labeller
	lines   []sideLine
	lineOf  map[*tree.Node]int

	calls, chips, numbers float64     // the widths of the columns
	origin                scene.Point // of the first line
}

// A sideLine has a call, a move, or both.
type sideLine struct{ call, move *tree.Node }

// sideSize has the measures of the sideways tree.
var sideSize = struct {
	margin, line, box       float64
	indent, trunk           float64 // from level to level, and from a box's left to its edges
	pad, gap                float64
	leastWidth, widestLabel float64
	tallest                 float64 // of a tree that folds by itself
}{
	margin: 10, line: 34, box: 28,
	indent: 22, trunk: 10,
	pad: 6, gap: 12,
	leastWidth: 400, widestLabel: 520,
	tallest: 4400,
}

// Sideways draws the call tree for a column or a portrait page. It has no boards.
func Sideways(s Subject, o TreeOptions) (DrawnTree, error) {
	f := newSidewaysTree(s, o)
	limit := scene.Pt(LongestSide, sideSize.tallest)
	scale := 1.0
	if s.Depth > 0 {
		limit.Y = LongestSide
	}
	if !o.grows() {
		scale = min(slices.Min(o.Canvas.Scales()), float64(o.Canvas.W)/sideSize.leastWidth)
		limit = scene.Pt(float64(o.Canvas.W)/scale, float64(o.Canvas.H)/scale)
	}
	fits := func(t *tree.Tree) bool {
		if t == nil {
			return false
		}
		size := f.layOut(t)
		return size.X <= limit.X && size.Y <= limit.Y
	}
	t := tree.Grow(s.Story, tree.Cut{Depth: s.Depth, Calls: o.MostCalls})
	if s.Depth == 0 && !fits(t) {
		t = tree.Largest(s.Story, tree.Cut{}, fits)
	}
	if t != nil && t.LacksPrints && fits(t.WithPrints(s.Story)) {
		t = t.WithPrints(s.Story)
	}
	if !fits(t) {
		return DrawnTree{}, ErrNoRoom
	}
	size := f.layOut(t)
	blank := o.Design.Blank(size.X, size.Y, 1)
	if !o.grows() {
		blank = o.Canvas.Blank(o.Design, scale*min(limit.X/size.X, limit.Y/size.Y))
	}
	return DrawnTree{Scene: f.draw(blank, size.X), Tree: t}, nil
}

func newSidewaysTree(s Subject, o TreeOptions) *sidewaysTree {
	style := nodeStyle(o.Design)
	style.Align = scene.Left
	style.Height = sideSize.box
	style.Margin = sideSize.pad
	style.Pad = 2 * sideSize.pad
	name := func(n *tree.Node) string {
		parts := Outline{Design: o.Design, Subject: s}.lines(n)
		if n.InMoveRow { // its dashes and its numbers say that it is folded
			return parts[0]
		}
		return strings.Join(parts, " ")
	}
	labels := widget.Labeller{NodeStyle: style, Name: name, Widest: sideSize.widestLabel, WidestPrint: sideSize.widestLabel}
	return &sidewaysTree{TreeOptions: o, subject: s, labels: labels}
}

// layOut gives every node its line, and returns the size of the picture.
func (f *sidewaysTree) layOut(t *tree.Tree) scene.Point {
	*f = sidewaysTree{TreeOptions: f.TreeOptions, Tree: t, subject: f.subject, labels: f.labels, lineOf: map[*tree.Node]int{}}
	for _, n := range t.Nodes {
		if n.Parent == nil {
			f.list(n)
		}
	}
	note := f.Design.Note()
	size := sideSize
	for _, l := range f.lines {
		if l.call != nil {
			f.calls = max(f.calls, f.boxOf(l.call).Right())
		}
		if l.move != nil {
			f.chips = max(f.chips, note.Width(f.subject.Action(l.move.Part))+2*size.pad+size.gap)
			f.numbers = max(f.numbers, note.Width(f.number(l.move))+size.pad)
		}
	}
	width := math.Ceil(max(f.calls+f.chips+f.numbers+2*size.margin, size.leastWidth))
	trial := &scene.Scene{W: width}
	bottom := f.footer(trial, f.heading(trial)+float64(len(f.lines))*size.line)
	return scene.Pt(width, math.Ceil(bottom+size.margin))
}

// list adds the lines of a node: a call stands at its first move, or else before its parts.
func (f *sidewaysTree) list(n *tree.Node) {
	firstMove := slices.IndexFunc(n.Children, func(child *tree.Node) bool { return child.Kind == tree.Move })
	switch {
	case n.Kind == tree.Move:
		f.addLine(sideLine{move: n})
	case n.InMoveRow:
		f.addLine(sideLine{call: n, move: n})
	case firstMove < 0:
		f.addLine(sideLine{call: n})
	}
	for i, child := range n.Children {
		if i == firstMove {
			f.addLine(sideLine{call: n, move: child})
		} else {
			f.list(child)
		}
	}
}

func (f *sidewaysTree) addLine(l sideLine) {
	if f.Hidden.has(Moves) {
		l.move = nil
	}
	if l != (sideLine{}) {
		f.lineOf[l.call] = len(f.lines)
		f.lines = append(f.lines, l)
	}
}

func (f *sidewaysTree) node(n *tree.Node) widget.Node {
	node := f.labels.Node(n)
	if !f.Hidden.has(Steps) && n.Parent != nil && !n.Parent.Call.Form.IsBase() {
		node.Step = words.Int(n.Step + 1)
	}
	return node
}

func (f *sidewaysTree) number(n *tree.Node) string {
	if f.Hidden.has(Counts) || n.Done.BitLen() > longestMoveNumber {
		return ""
	}
	return narrator.MoveNumbers(f.Design.Words, n.Part)
}

func (f *sidewaysTree) lineTop(line int) float64 { return f.origin.Y + float64(line)*sideSize.line }

func (f *sidewaysTree) boxOf(n *tree.Node) scene.Rect {
	size := f.labels.Size(f.node(n))
	return scene.At(f.origin.X+float64(n.Row)*sideSize.indent, f.lineTop(f.lineOf[n]), size.X, size.Y)
}

func (f *sidewaysTree) heading(s *scene.Scene) float64 {
	y := drawTitle(s, f.Design, f.Title, sideSize.margin)
	if !f.Hidden.has(Legend) {
		l := treeLegend{design: f.Design, subject: f.subject, tree: f.Tree, oneLine: true}
		y = l.draw(s, scene.At(sideSize.margin, y, s.W-2*sideSize.margin, 0))
	}
	return y + sideSize.gap
}

// footer adds the total of the moves from y on, and returns the y below it.
func (f *sidewaysTree) footer(s *scene.Scene, y float64) float64 {
	if len(f.MoveRow) == 0 || f.Hidden.has(Counts) {
		return y
	}
	style := f.Design.Bold(f.Design.Smallest)
	r := scene.At(sideSize.margin, y, s.W-2*sideSize.margin, 0)
	return s.Paragraph(r, scene.Left, lineHeight, style, style.Wrap(f.Design.Words.Moves(f.subject.Top.Moves), r.W))
}

func (f *sidewaysTree) draw(blank scene.Scene, width float64) *scene.Scene {
	s := &scene.Shot{Scene: blank}
	size := sideSize
	s.Title = f.Title
	s.Description = narrator.TreeInWords(f.Design.Words, f.subject.Story, f.subject, words.TreeDownwards)
	f.origin = scene.Pt(size.margin+(s.W-width)/2, f.heading(&s.Scene))
	chipsX := f.origin.X + width - 2*size.margin - f.numbers - f.chips + size.gap
	s.Group("edges", scene.Figure, s.Description, func() {
		for i, l := range f.lines {
			f.drawEdges(s, l, scene.Pt(chipsX, f.lineTop(i)+size.box/2))
		}
	})
	for i, l := range f.lines {
		if l.call != nil {
			s.Group(l.call.Name(), scene.Prose, "", func() { f.labels.Draw(&s.Scene, f.node(l.call), f.boxOf(l.call)) })
		}
		if l.move != nil {
			chip := scene.At(chipsX, f.lineTop(i), f.chips-size.gap, size.box)
			s.Group("move/"+l.move.Name(), scene.Prose, "", func() { f.drawMove(s, l.move, chip) })
		}
	}
	f.footer(&s.Scene, f.lineTop(len(f.lines)))
	return &s.Scene
}

// drawEdges adds those that lead to a line's call and to its move, whose chip begins at a point.
func (f *sidewaysTree) drawEdges(s *scene.Shot, l sideLine, chip scene.Point) {
	if l.call != nil && l.call.Parent != nil {
		f.drawBranch(s, l.call.Parent, scene.Pt(f.boxOf(l.call).X, chip.Y), scene.Pen(f.Design.Muted, f.Design.Hair()))
	}
	guide := widget.Plain(f.Design).Dashed(widget.ShortDash)
	if l.move != nil && l.call != nil {
		s.Line(guide, scene.Pt(f.boxOf(l.call).Right(), chip.Y), chip)
	} else if l.move != nil {
		f.drawBranch(s, l.move.Parent, chip, guide)
	}
}

// drawBranch leads from above or below a caller's box to a point on the right.
func (f *sidewaysTree) drawBranch(s *scene.Shot, caller *tree.Node, to scene.Point, pen scene.Paint) {
	box := f.boxOf(caller)
	start := scene.Pt(box.X+sideSize.trunk, min(max(to.Y, box.Y), box.Bottom()))
	s.Line(pen, start, scene.Pt(start.X, to.Y), to)
}

func (f *sidewaysTree) drawMove(s *scene.Shot, n *tree.Node, chip scene.Rect) {
	paint, font := chipPaint(&f.labels.NodeStyle, n)
	s.Box(chip, moveSize.chipRadius, paint)
	s.TextIn(chip, scene.Centre, font, f.subject.Action(n.Part))
	s.Text(chip.Right()+f.numbers, chip.MidY(), scene.Right, f.Design.Note(), f.number(n))
}
