package story

import (
	"slices"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// Discs are those from Lo to Hi. With Hi under Lo there are none.
type Discs struct{ Lo, Hi int }

// NoDiscs are none.
var NoDiscs = Discs{1, 0}

// Range returns the smallest and the largest.
func (d Discs) Range() (lo, hi int) { return d.Lo, d.Hi }

// Count returns how many they are.
func (d Discs) Count() int { return d.Hi - d.Lo + 1 }

// AreOn reports whether they are all on one peg.
func (d Discs) AreOn(at puzzle.Position, peg puzzle.Peg) bool {
	if d.Count() == 0 {
		return true
	}
	exist := d.Lo >= 1 && d.Hi <= at.Discs()
	return exist && at == at.Place(d.Lo, d.Hi, peg)
}

// A Form is the branch of the recursion that a Hanoi call takes.
type Form int

// The forms.
const (
	Nothing    Form = iota // a base case with nothing to move, or a call that follows no recipe
	OneMove                // a base case
	TwoMoves               // a base case whose disc must stop on the way
	ThreeSteps             // block, disc, block
	FiveSteps              // block, disc, block, disc, block
	Split                  // Frame–Stewart: park some discs, move the rest, fetch them
	ThreeCalls             // block, a call with one disc, block
	InPlace                // gathering, when the largest disc need not move
)

// A Purpose is what one part of a call is for.
type Purpose int

// The purposes.
const (
	Whole    Purpose = iota // the first call, which has no caller
	MoveDisc                // the call's largest disc moves
	ClearWay                // the block gets out of its way
	Cover                   // the block goes onto it
	Park                    // some discs wait on a spare peg
	MoveRest                // the others move without that peg
	Fetch                   // the parked discs follow
)

// purposes has those of each form's steps, in order.
var purposes = [...][]Purpose{
	Nothing:    {},
	OneMove:    {MoveDisc},
	TwoMoves:   {MoveDisc, MoveDisc},
	ThreeSteps: {ClearWay, MoveDisc, Cover},
	FiveSteps:  {ClearWay, MoveDisc, ClearWay, MoveDisc, Cover},
	ThreeCalls: {ClearWay, MoveDisc, Cover},
	Split:      {Park, MoveRest, Fetch},
	InPlace:    {Cover},
}

// Purpose returns why the caller makes the call.
func (c *Call) Purpose() Purpose {
	if c.Step >= c.Parent.Form.Steps() {
		return Whole
	}
	return purposes[c.Parent.Form][c.Step]
}

// Steps returns the number of steps that the form has.
func (f Form) Steps() int { return len(purposes[f]) }

// IsBase reports whether the form makes no call.
func (f Form) IsBase() bool { return f <= TwoMoves }

// A Role is the part that a peg plays in a call.
type Role int

// The roles.
const (
	NoRole Role = iota
	Source
	Target
	Spare
)

// RoleOf returns a peg's role in a task.
func RoleOf(t puzzle.Task, peg puzzle.Peg) Role {
	switch {
	case peg == t.To:
		return Target
	case t.Gather:
		return NoRole
	case peg == t.From:
		return Source
	case slices.Contains(t.Via, peg):
		return Spare
	}
	return NoRole
}
