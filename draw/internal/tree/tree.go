// Package tree chooses the part of a call tree that is drawn, and places it so
// that time runs from left to right and nothing overlaps.
package tree

import (
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/story"
)

// OverviewCalls is the most calls that a tree which folds by itself opens. The
// solver records at least these, whatever the range.
const OverviewCalls = 300

// A NodeKind says what a node stands for.
type NodeKind int

// The kinds of node.
const (
	Open  NodeKind = iota // a call with its parts beneath it
	Block                 // a folded call
	Move
	Print
	More // siblings that are left out
)

// A Node is one thing in the drawn tree.
type Node struct {
	story.Part
	Kind       NodeKind
	Parent     *Node // nil in the first row
	Children   []*Node
	Step       int // its index among the parts of its parent's call
	Row        int
	Skipped    int  // how many siblings a More node stands for
	Begin, End int  // on the story's clock
	InMoveRow  bool // it also has a place in the row of moves, under all calls

	X, W float64 // its centre and width, set by Place
}

// NodeOf returns a call as a node that belongs to no tree.
func NodeOf(c *story.Call) *Node {
	return &Node{Part: story.Part{Call: c}, Row: c.Level, Begin: c.Begin, End: c.End}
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
	Nodes       []*Node // parents before their children
	MoveRow     []*Node // Hanoi's moves and blocks, in order
	Rows        int     // not counting the row of moves
	Calls       int     // nodes that are not moves
	Depth       int     // levels that are open, if any call is folded
	Elided      bool    // it has a More node
	LacksPrints bool    // some call that is open prints, and that has no node

	roots []*Node
	cut   Cut
}

// A Cut says how much of a tree to draw.
type Cut struct {
	Depth    int  // levels to open; 0 is all
	Children int  // the most nodes under a call; 0 is all
	Calls    int  // the most nodes that are not moves
	Prints   bool // printed text has nodes
}

// Grow returns the tree, or nil if it has more calls than the cut allows.
func Grow(s *story.Story, cut Cut) *Tree {
	t := &Tree{cut: cut}
	t.roots = t.grow(s.Top, nil)
	if t.Calls > cut.Calls {
		return nil
	}
	return t
}

// OfCalls returns the tree of some calls, of which the first is the root and each comes after its caller.
// Every leaf has a place in the row of moves, so no call is placed under another's leaf.
func OfCalls(calls []*story.Call) *Tree {
	t := &Tree{}
	nodes := map[*story.Call]*Node{}
	for _, c := range calls {
		n := NodeOf(c)
		n.Row -= calls[0].Level
		n.Parent = nodes[c.Parent]
		n.InMoveRow = true
		if n.Parent != nil {
			n.Parent.Children = append(n.Parent.Children, n)
			n.Parent.InMoveRow = false
		}
		nodes[c] = n
		t.add(n)
	}
	t.roots = t.Nodes[:1]
	return t
}

// grow adds the nodes under a call, and returns them.
func (t *Tree) grow(c *story.Call, parent *Node) (children []*Node) {
	var steps []int
	for step, part := range c.Parts {
		switch {
		case part.IsHelper:
		case part.IsPrint() && !t.cut.Prints:
			t.LacksPrints = true
		default:
			steps = append(steps, step)
		}
	}
	elides := t.cut.Children > 0 && len(steps) > t.cut.Children
	for i := 0; i < len(steps) && t.Calls <= t.cut.Calls; i++ {
		n := t.newNode(c, steps[i])
		n.Parent = parent
		if parent != nil {
			n.Row = parent.Row + 1
		}
		if elides && i == t.cut.Children-2 { // the last two places go to a More node and to the last sibling
			n.Kind = More
			n.Call = nil
			n.Skipped = len(steps) - 1 - i
			i += n.Skipped - 1
			n.End = c.Parts[steps[i]].Clock
		}
		n.InMoveRow = n.Kind == Move || n.Kind == Block && n.Moves().Sign() > 0
		children = append(children, n)
		t.add(n)
		if n.Kind == Open {
			n.Children = t.grow(n.Call, n)
		}
	}
	return children
}

// newNode returns the node for one part of a call.
func (t *Tree) newNode(c *story.Call, step int) *Node {
	part := c.Parts[step]
	n := &Node{Part: part, Step: step, Begin: part.Clock, End: part.Clock}
	if part.Call != nil {
		n.Begin = part.Call.Begin
		n.End = part.Call.End
	}
	switch {
	case part.IsMove:
		n.Kind = Move
	case part.Call == nil:
		n.Kind = Print
	case part.Call.FoldsAt(t.cut.Depth):
		n.Kind = Block
	}
	return n
}

// add lists a node, and counts it.
func (t *Tree) add(n *Node) {
	t.Nodes = append(t.Nodes, n)
	if n.InMoveRow {
		t.MoveRow = append(t.MoveRow, n)
	}
	switch n.Kind {
	case Move:
		return
	case Block:
		t.Depth = max(t.Depth, n.Row, 1)
	case More:
		t.Elided = true
	}
	t.Calls++
	t.Rows = max(t.Rows, n.Row+1)
}

// WithPrints returns the tree with the same calls and what they print, or nil if it has no room for that.
func (t *Tree) WithPrints(s *story.Story) *Tree {
	if t.Elided { // prints would take the places of calls
		return nil
	}
	return Grow(s, Cut{Depth: t.cut.Depth, Calls: t.cut.Calls, Prints: true})
}

// Folded reports whether any call is folded or left out.
func (t *Tree) Folded() bool { return t.Depth > 0 || t.Elided }

// childLimits are the values of Cut.Children that Largest tries.
var childLimits = []int{0, 12, 8, 5, 3}

// Largest returns the tree without prints that has the most calls and fits, or nil.
// It tries
// each depth up to cut.Depth and, unless a move would be left out, ever fewer children.
func Largest(s *story.Story, cut Cut, fits func(*Tree) bool) *Tree {
	limits := childLimits
	if s.Top.Moves.Sign() > 0 {
		limits = limits[:1]
	}
	var best *Tree
	for _, children := range limits {
		for depth := 1; cut.Depth == 0 || depth <= cut.Depth; depth++ {
			t := Grow(s, Cut{Depth: depth, Children: children, Calls: OverviewCalls})
			if t == nil || !fits(t) {
				break
			}
			if best == nil || t.showsMoreThan(best) {
				best = t
			}
			if t.Depth < depth {
				break
			}
		}
	}
	return best
}

// showsMoreThan compares two trees. Leaving out siblings hides more than folding does, so it must double the calls.
func (t *Tree) showsMoreThan(other *Tree) bool {
	if t.Elided && !other.Elided {
		return t.Calls > 2*other.Calls
	}
	return t.Calls > other.Calls
}
