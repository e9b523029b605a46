// Package tree chooses the part of a call tree that is drawn, and places it so
// that time runs from left to right and nothing overlaps.
package tree

import (
	"math"
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/story"
)

// OverviewCalls is the most calls that a tree which folds by itself opens. The
// solver records at least these, whatever the range.
const OverviewCalls = 300

// A Kind is a kind of node.
type Kind int

// The kinds of node.
const (
	Open  Kind = iota // a call with its parts beneath it
	Block             // a folded call
	Move
	Print
	More // stands for siblings that are left out
)

// A Node is one thing in the drawn tree.
type Node struct {
	story.Part
	Kind       Kind
	Parent     *Node // nil in the first row
	Kids       []*Node
	Step, Row  int
	Skipped    int // of More
	Begin, End int // on the story's clock

	X, W float64 // its centre and width, set by Place
}

// Name tells the node apart from all others of its story.
func (n *Node) Name() string {
	switch {
	case n.Call != nil:
		return n.Call.Name()
	case n.Parent != nil:
		return n.Parent.Name() + "-part-" + strconv.Itoa(n.Step)
	}
	return "part-" + strconv.Itoa(n.Step)
}

// A Tree is the drawn part of a story's calls.
type Tree struct {
	Nodes  []*Node // parents before their kids
	Floor  []*Node // of Hanoi: the moves and blocks, in order
	Rows   int     // not counting the floor
	Calls  int     // nodes that are not moves
	Depth  int     // levels that are open, if any call is folded
	Elided bool    // it has a More node

	roots []*Node
	story *story.Story
	cut   Cut
}

// A Cut says how much of a tree to draw.
type Cut struct {
	Depth  int  // levels to open; 0 is all
	Kids   int  // the most nodes under a call; 0 is all
	Calls  int  // the most nodes that are not moves
	Prints bool // printed text has nodes
}

// Grow returns the tree, or nil if it has more calls than the cut allows.
func Grow(s *story.Story, cut Cut) *Tree {
	t := &Tree{story: s, cut: cut}
	t.roots = t.grow(s.Top, nil)
	if t.Calls > cut.Calls {
		return nil
	}
	return t
}

func (t *Tree) grow(c *story.Call, parent *Node) (kids []*Node) {
	var steps []int
	for step := range c.Parts {
		if part := &c.Parts[step]; part.Call != nil || part.IsMove || t.cut.Prints {
			steps = append(steps, step)
		}
	}
	for i := 0; i < len(steps) && t.Calls <= t.cut.Calls; i++ {
		n := &Node{Part: c.Parts[steps[i]], Parent: parent, Step: steps[i], Row: c.Level + 1}
		n.Begin = n.Clock
		n.End = n.Clock
		if n.Call != nil {
			n.Begin = n.Call.Begin
			n.End = n.Call.End
		}
		switch {
		case t.cut.Kids > 0 && len(steps) > t.cut.Kids && i == t.cut.Kids-2: // the last stays too
			n.Kind = More
			n.Skipped = len(steps) - 1 - i
			n.Call = nil
			t.Elided = true
			i = len(steps) - 2
			n.End = c.Parts[steps[i]].Clock
		case n.IsMove:
			n.Kind = Move
		case n.Call == nil:
			n.Kind = Print
		case n.Call.FoldsAt(t.cut.Depth):
			n.Kind = Block
			t.Depth = max(t.Depth, n.Row, 1)
		}
		kids = append(kids, n)
		t.Nodes = append(t.Nodes, n)
		if t.OnFloor(n) {
			t.Floor = append(t.Floor, n)
		}
		if n.Kind != Move {
			t.Calls++
			t.Rows = max(t.Rows, n.Row+1)
		}
		if n.Kind == Open {
			n.Kids = t.grow(n.Call, n)
		}
	}
	return kids
}

// OnFloor reports whether the node has a place in the row of moves.
func (t *Tree) OnFloor(n *Node) bool {
	return n.Kind == Move || n.Kind == Block && n.Moves().Sign() > 0
}

// Folded reports whether any call is folded or left out.
func (t *Tree) Folded() bool { return t.Depth > 0 || t.Elided }

// Largest returns the tree with the most calls that fits, or nil. It tries
// each depth up to cut.Depth and, unless a move would be left out, ever fewer kids.
func Largest(s *story.Story, cut Cut, fits func(*Tree) bool) *Tree {
	var best *Tree
	for _, kids := range []int{0, 12, 8, 5, 3} {
		for depth := 1; cut.Depth == 0 || depth <= cut.Depth; depth++ {
			t := Grow(s, Cut{Depth: depth, Kids: kids, Calls: OverviewCalls, Prints: cut.Prints})
			if t == nil || !fits(t) {
				break
			}
			// Leaving out siblings must pay: it hides more than folding does.
			if best == nil || t.Calls > best.Calls && (!t.Elided || best.Elided || t.Calls > 2*best.Calls) {
				best = t
			}
			if t.Depth < depth {
				break
			}
		}
		if s.Top.Moves.Sign() > 0 {
			break
		}
	}
	return best
}

// Place sets every X from the widths that the caller has put in W. A node on
// the floor takes floor(n) there, and a thin line leads down to it. Place
// returns the width of the whole, which starts at 0.
func (t *Tree) Place(floor func(*Node) float64, gap float64) float64 {
	edges := t.row(t.roots, floor, gap)
	left, right := math.Inf(1), math.Inf(-1)
	for _, e := range edges {
		left, right = min(left, e.left), max(right, e.right)
	}
	for _, n := range t.Nodes { // from offsets to places
		if n.Parent == nil {
			n.X -= left
		} else {
			n.X += n.Parent.X
		}
	}
	return right - left
}

// A span is what a subtree takes of one row. An outline has one for each row
// from the subtree's own downwards.
type span struct{ left, right float64 }

var empty = span{math.Inf(1), math.Inf(-1)}

// row pushes siblings together as far as their outlines allow, sets their X
// from the first, and returns their joint outline.
func (t *Tree) row(nodes []*Node, floor func(*Node) float64, gap float64) (joint []span) {
	for i, n := range nodes {
		outline := t.outline(n, floor, gap)
		n.X = 0
		if i > 0 {
			n.X = nodes[i-1].X + gap
		}
		for r, e := range outline[:min(len(outline), len(joint))] {
			n.X = max(n.X, joint[r].right+gap-e.left)
		}
		for r, e := range outline {
			if r == len(joint) {
				joint = append(joint, empty)
			}
			joint[r] = span{min(joint[r].left, e.left+n.X), max(joint[r].right, e.right+n.X)}
		}
	}
	return joint
}

// outline lays out what is under n, with n at 0.
func (t *Tree) outline(n *Node, floor func(*Node) float64, gap float64) []span {
	outline := []span{{-n.W / 2, n.W / 2}}
	if t.OnFloor(n) {
		outline = append(outline, make([]span, t.Rows-n.Row)...)
		outline[len(outline)-1] = span{-floor(n) / 2, floor(n) / 2}
	}
	if len(n.Kids) == 0 {
		return outline
	}
	below := t.row(n.Kids, floor, gap)
	centre := (n.Kids[0].X + n.Kids[len(n.Kids)-1].X) / 2
	if len(n.Kids) == 3 && n.Kids[1].Kind == Move {
		centre = n.Kids[1].X // a call stands above its move
	}
	for _, kid := range n.Kids {
		kid.X -= centre
	}
	for _, e := range below {
		outline = append(outline, span{e.left - centre, e.right - centre})
	}
	return outline
}

// Stretch spreads a tree that Place made so wide over width, from left, and
// centres it if that would spread it more than most times.
func (t *Tree) Stretch(placed, left, width, most float64) {
	// Stretching moves centres only, so the outermost boxes leave slack to use.
	first, last := math.Inf(1), math.Inf(-1)
	for _, n := range t.Nodes {
		first, last = min(first, n.X), max(last, n.X)
	}
	k := 1.0
	if last > first {
		k = min(max(1+(width-placed)/(last-first), 1), most)
	}
	left += (width - placed - (k-1)*(last-first)) / 2
	for _, n := range t.Nodes {
		n.X = left + first + (n.X-first)*k
	}
}
