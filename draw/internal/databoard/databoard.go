// Package databoard draws the data of any recursion by the rules of the Hanoi board. The part that the
// running call owns is in full colour, and the rest is tinted. What the next call will own is outlined as the block.
package databoard

import (
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/trace"
)

// A Moment is what a board shows.
type Moment struct {
	Running *owned.Call // before and after an outermost call, that call
	Block   *owned.Call // the call that comes next, or a folded one that has just done its work; nil if there is none
	State   *trace.State
	Clock   int  // on the clock of [owned.Call]
	IsAsked bool // a student is to find the next call, so the picture must not speak of it
}

// Before returns the moment before an outermost call begins, at which a board shows the data and nothing of the calls.
func Before(root *owned.Call) Moment {
	return Moment{Running: root, State: root.Start(), Clock: root.Begin - 1}
}

// A Board draws one recursion's data. It is laid out once for the whole run. Its measures follow the design's smallest text.
type Board interface {
	// Height returns the least that it can do with at a width, and what it wants.
	Height(width float64) (least, want float64)
	// Place lays it out. After that it is safe for concurrent use.
	Place(box scene.Rect)
	// Draw adds a moment, and the motion that leads to it from another. Name begins the names of its groups.
	Draw(s *scene.Shot, name string, now, before Moment)
	// Describe says in words what Draw shows.
	Describe(now Moment) string
}

// Options say how much a board shows.
type Options struct {
	Design theme.Design
	// Full adds what a film has room for: the calls under a row, the answers so far, and a line that explains the signs.
	Full bool
	// Depth is the number of levels of calls that are open. Zero is all.
	Depth int
	// Unnamed leaves the word "block" off the outline.
	Unnamed bool
}

// New returns the board of a recursion, or nil if it has no data.
func New(r *owned.Recursion, o Options) Board {
	b := base{Options: o, recursion: r, em: o.Design.Smallest}
	switch found := r.Data.(type) {
	case *owned.Row:
		return newRow(b, found)
	case *owned.Grid:
		return newGrid(b, found)
	case *owned.Nodes:
		return newNodes(b, found)
	case *owned.Growing:
		return newGrowing(b, found)
	case *owned.Expression:
		return newExpression(b, found)
	case *owned.Drawing:
		return newDrawing(b, found)
	}
	return nil
}

// isOpen reports whether a call has begun and not ended.
func (m Moment) isOpen(c *owned.Call) bool { return c.Begin <= m.Clock && m.Clock < c.End }

// follows reports whether a moment goes on from another, in the same outermost call.
func (m Moment) follows(before Moment) bool {
	return before.Running != nil && before.Running.Root == m.Running.Root
}

// returned visits the last calls that have come back to each open one. Once the outermost has ended, it visits only that.
func (m Moment) returned(visit func(*owned.Call)) {
	const mostForACall = 12
	if m.Running.End <= m.Clock {
		visit(m.Running)
		return
	}
	for _, c := range m.Running.Stack() {
		done := begun(c.Children, m.Clock)
		for _, child := range done[max(len(done)-mostForACall, 0):] {
			if child.End <= m.Clock {
				visit(child)
			}
		}
	}
}
