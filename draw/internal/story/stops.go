package story

import (
	"math/big"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// A StopKind is a kind of stop.
type StopKind int

// The kinds of stop.
const (
	Start  StopKind = iota
	Move            // Call has made a move
	Block           // Call has made a folded call
	Print           // Call has printed
	Enter           // Call has begun
	Resume          // a call has returned to Call
	Helper          // Call has used a function that is not recorded
)

// A Stop is a state that gets a picture.
type Stop struct {
	Kind    StopKind
	Call    *Call // the one that is running; Top before and after the run
	Step    int   // its part that has just happened, from 0; -1 if none has
	Clock   int   // the events so far
	Board   puzzle.Position
	Done    *big.Int // moves made
	Printed Cursor
	Last    bool // it ends the whole run
	Final   bool // the puzzle is solved: a film shows every call as returned
}

// Part returns the part that has just happened, if there is one.
func (s Stop) Part() Part {
	if s.Step < 0 {
		return Part{}
	}
	return s.Call.Parts[s.Step]
}

// Innermost returns the call that the stop is about: the folded one of a block,
// and else the one that is running.
func (s Stop) Innermost() *Call {
	if s.Kind == Block {
		return s.Part().Call
	}
	return s.Call
}

// Block returns the discs that the running call treats as one at the stop. They may be none.
func (s Stop) Block() Discs {
	c := s.Call
	switch {
	case s.Kind == Block:
		return s.Part().Call.Discs
	case s.Final:
		return NoDiscs
	case s.Kind == Start:
		c = c.firstCall()
	case c.IsTop():
		return NoDiscs
	case c.Form.IsBase() && (c.Purpose() == MoveRest || c.Purpose() == MoveDisc):
		// A call of one disc has no block, but its caller's lies waiting.
		c = c.Parent
	}
	if c.Form == Nothing {
		return NoDiscs
	}
	block := Discs{c.Discs.Lo, c.Discs.Hi - 1}
	if c.Form == Split && len(c.Parts) > 0 {
		block = c.Parts[0].Call.Discs
	}
	if block.Count() < 1 || !block.AreOn(s.Board, s.Board.PegOf(block.Hi)) {
		return NoDiscs
	}
	return block
}

// Moves reports whether discs move on the way to the stop.
func (s Stop) Moves() bool {
	if s.Kind == Block {
		return s.Part().Moves().Sign() > 0
	}
	return s.Kind == Move
}
