package tree

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A Spacing says how much width the nodes of a tree take.
type Spacing struct {
	Width     func(*Node) float64 // of a node that is not a move
	MoveWidth func(*Node) float64 // of a node in the row of moves; nil is none
	Gap       float64             // the least between neighbours
}

// Place sets every node's W and X, as close together as they can be. It returns the width of the whole, which starts at 0.
func (t *Tree) Place(spacing Spacing) float64 {
	for _, n := range t.Nodes {
		n.W = 0
		if n.Kind != Move {
			n.W = spacing.Width(n)
		}
	}
	whole := emptySpan
	for _, row := range t.placeSiblings(t.roots, spacing) {
		whole = whole.union(row)
	}
	for _, n := range t.Nodes { // so far each X is measured from the parent
		if n.Parent == nil {
			n.X -= whole.left
		} else {
			n.X += n.Parent.X
		}
	}
	return whole.right - whole.left
}

// A span is what a subtree takes of one row. An outline has one for each row from the subtree's own downwards.
type span struct{ left, right float64 }

var emptySpan = span{math.Inf(1), math.Inf(-1)}

func centred(width float64) span     { return span{-width / 2, width / 2} }
func (s span) moved(by float64) span { return span{s.left + by, s.right + by} }
func (s span) union(o span) span     { return span{min(s.left, o.left), max(s.right, o.right)} }

// placeSiblings pushes nodes together as far as their outlines allow, sets their X
// from the first, and returns their joint outline.
func (t *Tree) placeSiblings(nodes []*Node, spacing Spacing) (joint []span) {
	for i, n := range nodes {
		outline := t.outline(n, spacing)
		n.X = 0
		if i > 0 {
			n.X = nodes[i-1].X + spacing.Gap
		}
		for row := range min(len(outline), len(joint)) {
			n.X = max(n.X, joint[row].right+spacing.Gap-outline[row].left)
		}
		for row, taken := range outline {
			if row == len(joint) {
				joint = append(joint, emptySpan)
			}
			joint[row] = joint[row].union(taken.moved(n.X))
		}
	}
	return joint
}

// outline lays out what is under n, with n at 0.
func (t *Tree) outline(n *Node, spacing Spacing) []span {
	outline := []span{centred(n.W)}
	if n.InMoveRow { // a line of no width leads down to that row
		outline = append(outline, make([]span, t.Rows-n.Row)...)
		outline[len(outline)-1] = span{}
		if spacing.MoveWidth != nil {
			outline[len(outline)-1] = centred(spacing.MoveWidth(n))
		}
	}
	if len(n.Children) == 0 {
		return outline
	}
	below := t.placeSiblings(n.Children, spacing)
	centre := centreOf(n.Children)
	for _, child := range n.Children {
		child.X -= centre
	}
	for _, taken := range below {
		outline = append(outline, taken.moved(-centre))
	}
	return outline
}

// centreOf returns where a call stands: above its move if it takes Hanoi's three steps, and else midway.
func centreOf(children []*Node) float64 {
	const hanoiSteps = 3
	if len(children) == hanoiSteps && children[1].Kind == Move {
		return children[1].X
	}
	return (children[0].X + children[len(children)-1].X) / 2
}

// A Frame is the area that a placed tree is spread over, and the limits on that.
type Frame struct {
	Area        scene.Rect
	Placed      float64   // the width that Place returned
	Zoom        float64   // enlarges the nodes
	MostStretch float64   // how many times farther apart the nodes may go
	Heights     []float64 // of each row, after the zoom
	MostGap     float64   // between rows
}

// Spread moves the nodes apart to fill a frame, and centres what cannot fill it. It returns the y of each row's top.
func (t *Tree) Spread(f Frame) (tops []float64) {
	centres := emptySpan
	for _, n := range t.Nodes {
		n.X *= f.Zoom
		n.W *= f.Zoom
		centres = centres.union(span{n.X, n.X})
	}
	// Only the centres move apart, since the boxes keep their widths.
	spare := f.Area.W - f.Placed*f.Zoom
	reach := centres.right - centres.left
	stretch := 1.0
	if reach > 0 {
		stretch = min(max(1+spare/reach, 1), f.MostStretch)
	}
	left := f.Area.X + (spare-(stretch-1)*reach)/2
	for _, n := range t.Nodes {
		n.X = left + centres.left + (n.X-centres.left)*stretch
	}
	return f.rowTops()
}

func (f Frame) rowTops() (tops []float64) {
	spare := f.Area.H
	for _, height := range f.Heights {
		spare -= height
	}
	gaps := float64(len(f.Heights) - 1)
	gap := min(spare/max(gaps, 1), f.MostGap)
	y := f.Area.Y + (spare-gaps*gap)/2
	for _, height := range f.Heights {
		tops = append(tops, y)
		y += height + gap
	}
	return tops
}
