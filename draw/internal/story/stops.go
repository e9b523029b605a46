package story

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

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
)

// A Stop is a state that gets a picture.
type Stop struct {
	Kind    StopKind
	Call    *Call // the one that is running; Top before and after the run
	Step    int   // its part that has just happened, from 0; -1 if none has
	Clock   int
	Board   puzzle.Position
	Done    *big.Int // moves made
	Printed int      // lines printed
	Last    bool     // of the whole run
	Final   bool     // the puzzle is solved: a film shows every call as returned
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
func (s Stop) Moves() bool { return s.Kind == Move || s.Kind == Block && s.Part().Moves().Sign() > 0 }

// A Timeline is a row of stops. The first is the state before the others.
type Timeline struct {
	*Story
	Stops []Stop
	First *big.Int // the number of the first stop in the whole run; the start is 0
	Total *big.Int // the number of the last stop of the whole run
	Calls bool     // it stops at calls and returns too
}

// Timeline returns the stops for a range: of moves in Hanoi, and of stops in
// any other recursion. A nil range is all.
func (s *Story) Timeline(calls bool, first, last *big.Int) (*Timeline, error) {
	w := walker{Timeline: &Timeline{Story: s, First: zero, Total: new(big.Int), Calls: calls || s.everyCall}}
	w.now = Stop{Call: s.Top, Step: -1, Board: s.Start, Done: zero}
	w.Stops = []Stop{w.now}
	w.first = first
	w.last = last
	if first == nil && s.Depth == 0 {
		w.Stops = slices.Grow(w.Stops, s.events)
	}
	w.walk(s.Top)
	count := w.Length()
	unit := "moves"
	if !s.byMoves {
		unit = "steps"
	}
	if first != nil && (first.Sign() <= 0 || first.Cmp(last) > 0 || last.Cmp(count) > 0) {
		return nil, fmt.Errorf("the range %d-%d is not within the %s, 1 to %d", first, last, unit, count)
	}
	end := len(w.Stops) - 1
	w.Stops[end].Last = w.IsLast(end)
	w.Stops[end].Final = s.byMoves && !s.CutShort && w.IsLast(end)
	if w.Stops[end].Final {
		w.Stops[end].Printed = len(s.Printed)
	}
	return w.Timeline, nil
}

// Length returns the length of the whole run, in what a range counts: moves in Hanoi, and else stops.
func (t *Timeline) Length() *big.Int {
	if t.byMoves {
		return t.Top.Moves
	}
	return t.Total
}

// Number returns the number that stop i has in the whole run.
func (t *Timeline) Number(i int) *big.Int { return Sum(t.First, i) }

// Levels returns the most calls that are on the stack at any stop.
func (t *Timeline) Levels() (levels int) {
	for _, stop := range t.Stops {
		levels = max(levels, stop.Innermost().Level+1)
	}
	return levels
}

// IsLast reports whether stop i ends the whole run.
func (t *Timeline) IsLast(i int) bool { return i == len(t.Stops)-1 && t.Number(i).Cmp(t.Total) == 0 }

type walker struct {
	*Timeline
	first, last *big.Int
	now         Stop
	past        bool // the range is over
}

func (w *walker) walk(c *Call) {
	for step, part := range c.Parts {
		switch sub := part.Call; {
		case sub == nil && part.IsMove:
			w.stop(Move, c, step)
		case sub == nil:
			w.stop(Print, c, step)
		case !sub.FoldsAt(w.Depth):
			if w.Calls {
				w.now.Kind = Enter
				w.now.Call = sub
				w.now.Step = -1
				w.now.Clock = sub.Begin
				w.now.Printed = sub.printed
				w.add()
			}
			w.walk(sub)
			if w.Calls && sub.Source.Returned {
				w.stop(Resume, c, step)
			}
		case w.skips(part):
			w.Total.Add(w.Total, sub.Moves)
			if w.Calls { // each call has a stop where it begins and one where it has returned
				w.Total.Add(w.Total, new(big.Int).Lsh(sum(sub.Inner, one), 1))
			}
		case w.Calls || sub.Moves.Sign() > 0:
			w.stop(Block, c, step)
		}
	}
}

// skips reports whether a call was folded only because it is far from the
// range. Its stops are counted, so that the others keep their numbers.
func (w *walker) skips(p Part) bool {
	if !w.byMoves || w.first == nil || w.Depth > 0 && p.Call.Level >= w.Depth {
		return false
	}
	return w.past || sum(p.Done, one).Cmp(w.first) < 0 && w.Depth == 0
}

func (w *walker) stop(kind StopKind, c *Call, step int) {
	p := c.Parts[step]
	w.now = Stop{Kind: kind, Call: c, Step: step, Clock: p.Clock, Board: p.Board, Done: p.Done, Printed: p.Printed}
	w.add()
}

func (w *walker) add() {
	w.Total.Add(w.Total, one)
	at := w.now.Done
	counts := w.now.Moves()
	end := w.Top.Moves
	if !w.byMoves {
		at = w.Total
		counts = true
		end = zero
	}
	switch {
	case w.past:
	case w.first != nil && counts && at.Cmp(w.first) < 0:
		w.Stops, w.First = append(w.Stops[:0], w.now), new(big.Int).Set(w.Total)
	default:
		w.Stops = append(w.Stops, w.now)
		w.past = w.first != nil && counts && at.Cmp(w.last) >= 0 && at.Cmp(end) != 0
	}
}

// Before returns the board as it was before the part that a stop shows.
func (s *Story) Before(stop Stop) puzzle.Position {
	for c, step := stop.Call, stop.Step; c != nil; c, step = c.Parent, c.Step {
		if step > 0 {
			return c.Parts[step-1].Board
		}
	}
	return s.Start
}

// Begun returns the outermost call that has not begun at stop i and runs at stop j, or nil. The whole run counts only
// if nothing else has begun.
func (t *Timeline) Begun(i, j int) (call *Call) {
	for c := t.Stops[j].Call; !c.IsTop() && c.Begin > t.Stops[i].Clock; c = c.Parent {
		if call == nil || c.Level > 0 {
			call = c
		}
	}
	return call
}

// Over returns the stop at which the call that begins after stop i is done.
func (t *Timeline) Over(i int) int {
	if i+1 == len(t.Stops) {
		return i
	}
	next := t.Begun(i, i+1)
	if next == nil {
		return i + 1
	}
	return sort.Search(len(t.Stops), func(j int) bool { return t.Stops[j].Clock > next.End }) - 1
}
