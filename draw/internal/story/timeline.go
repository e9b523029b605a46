package story

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Timeline is a row of stops. The first is the state before the others.
type Timeline struct {
	*Story
	Stops []Stop
	First *big.Int // the number of the first stop in the whole run; the start is 0
	Total *big.Int // the number of the last stop of the whole run
	Calls bool     // it stops at calls and returns too
}

// Timeline returns the stops for a range: of moves in Hanoi, and of stops in
// any other recursion. A nil range is all. With calls set, it stops at calls and returns too.
func (s *Story) Timeline(calls bool, first, last *big.Int) (*Timeline, error) {
	start := Stop{Call: s.Top, Step: -1, Board: s.Start, Done: zero}
	t := &Timeline{Story: s, Stops: []Stop{start}, First: zero, Total: new(big.Int), Calls: calls || s.stopsAtCalls}
	if first == nil && s.Depth == 0 {
		t.Stops = slices.Grow(t.Stops, s.events)
	}
	finder := stopFinder{Timeline: t, first: first, last: last, now: start}
	finder.walk(s.Top)
	if err := t.checkRange(first, last); err != nil {
		return nil, err
	}
	end := &t.Stops[len(t.Stops)-1]
	end.Last = t.IsLast(len(t.Stops) - 1)
	end.Final = end.Last && s.countsMoves && !s.CutShort
	if end.Final {
		end.Printed = s.printedAll
	}
	return t, nil
}

func (t *Timeline) checkRange(first, last *big.Int) error {
	if first == nil {
		return nil
	}
	if first.Sign() > 0 && first.Cmp(last) <= 0 && last.Cmp(t.Length()) <= 0 {
		return nil
	}
	unit := "steps"
	if t.countsMoves {
		unit = "moves"
	}
	return fmt.Errorf("the range %d-%d is not within the %s, 1 to %d", first, last, unit, t.Length())
}

// Length returns the length of the whole run, in what a range counts: moves in Hanoi, and else stops.
func (t *Timeline) Length() *big.Int {
	if t.countsMoves {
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

// Before returns the board as it was before the part that a stop shows.
func (s *Story) Before(stop Stop) puzzle.Position {
	step := stop.Step
	for c := stop.Call; c != nil; c = c.Parent {
		if step > 0 {
			return c.Parts[step-1].Board
		}
		step = c.Step
	}
	return s.Start
}

// Begun returns the outermost call that has not begun at stop i and runs at stop j, or nil.
// It returns the first call of the run only if no other has begun.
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

// A stopFinder walks through a story. It counts all stops, and keeps those in a range.
type stopFinder struct {
	*Timeline
	first, last *big.Int // the range; nil is all
	now         Stop     // the latest stop
	isPast      bool     // the range is over
}

func (f *stopFinder) walk(c *Call) {
	for step, part := range c.Parts {
		inner := part.Call
		switch {
		case part.IsMove:
			f.stopAfter(Move, c, step)
		case part.IsHelper:
			f.stopAfter(Helper, c, step)
		case inner == nil:
			f.stopAfter(Print, c, step)
		case !inner.FoldsAt(f.Depth):
			f.open(inner)
		case f.isFarFromRange(part):
			f.countStopsIn(inner)
		case f.Calls || inner.Moves.Sign() > 0:
			f.stopAfter(Block, c, step)
		}
	}
}

// open finds the stops of a call that is not folded.
func (f *stopFinder) open(c *Call) {
	if f.Calls {
		f.add(Stop{Kind: Enter, Call: c, Step: -1, Clock: c.Begin, Board: f.now.Board, Done: f.now.Done, Printed: c.printedBefore})
	}
	f.walk(c)
	if f.Calls && c.Source.Returned {
		f.stopAfter(Resume, c.Parent, c.Step)
	}
}

// isFarFromRange reports whether a call was folded only because the range does not reach it.
func (f *stopFinder) isFarFromRange(p Part) bool {
	isFoldedByDepth := f.Depth > 0 && p.Call.Level >= f.Depth
	if !f.countsMoves || f.first == nil || isFoldedByDepth {
		return false
	}
	isBefore := f.Depth == 0 && sum(p.Done, one).Cmp(f.first) < 0
	return isBefore || f.isPast
}

// countStopsIn counts the stops that a folded call would have, so that the others keep their numbers.
func (f *stopFinder) countStopsIn(c *Call) {
	f.Total.Add(f.Total, c.Moves)
	if f.Calls {
		calls := sum(c.Inner, one)
		f.Total.Add(f.Total, calls) // where each begins
		f.Total.Add(f.Total, calls) // where each has returned
	}
}

// stopAfter adds the stop that follows a part of a call.
func (f *stopFinder) stopAfter(kind StopKind, c *Call, step int) {
	p := c.Parts[step]
	f.add(Stop{Kind: kind, Call: c, Step: step, Clock: p.Clock, Board: p.Board, Done: p.Done, Printed: p.Printed})
}

// add counts a stop, and keeps it if the range needs it.
func (f *stopFinder) add(stop Stop) {
	f.now = stop
	f.Total.Add(f.Total, one)
	if f.isPast {
		return
	}
	if f.first == nil || f.countsMoves && !stop.Moves() { // only a move begins or ends a range of moves
		f.Stops = append(f.Stops, stop)
		return
	}
	position := f.Total
	if f.countsMoves {
		position = stop.Done
	}
	if position.Cmp(f.first) < 0 { // so far, this is the state before the range
		f.Stops = append(f.Stops[:0], stop)
		f.First = new(big.Int).Set(f.Total)
		return
	}
	f.Stops = append(f.Stops, stop)
	isLastMove := f.countsMoves && position.Cmp(f.Top.Moves) == 0 // the returns after it belong to the range
	f.isPast = position.Cmp(f.last) >= 0 && !isLastMove
}
