package check

import (
	"iter"
	"slices"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// An order says which of a call's source (0), target (1) and spare (2) it passes on as source, target and spare.
type order [3]int

var orders = []order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

var (
	unchanged = order{0, 1, 2}
	swapped   = order{1, 0, 2}
)

func (o order) of(pegs [3]puzzle.Peg) [3]puzzle.Peg {
	return [3]puzzle.Peg{pegs[o[0]], pegs[o[1]], pegs[o[2]]}
}

// A recursion is a Hanoi program: the textbook's, or one with a classic mistake.
type recursion struct {
	discs           int
	outer           order // of the call that starts it all
	first, second   order // of the two calls inside
	move            order // of the pegs that a call prints
	callsBeforeMove int
	base            int  // the discs at which it stops calling
	baseMoves       bool // the base case prints its own source and target
}

func textbook(discs int) recursion {
	return recursion{discs: discs, outer: unchanged, first: order{0, 2, 1}, second: order{2, 1, 0}, move: unchanged, callsBeforeMove: 1}
}

// moves yields what the program prints for a source, a target and a spare.
func (r recursion) moves(pegs [3]puzzle.Peg) iter.Seq[puzzle.Move] {
	return func(yield func(puzzle.Move) bool) { r.call(r.discs, r.outer.of(pegs), yield) }
}

// call yields the moves of one call, and reports whether more are wanted.
func (r recursion) call(n int, pegs [3]puzzle.Peg, yield func(puzzle.Move) bool) bool {
	if n <= r.base {
		return !r.baseMoves || yield(puzzle.Move{From: pegs[0], To: pegs[1]})
	}
	printed := r.move.of(pegs)
	moveAfter := func(calls int) bool {
		return calls != r.callsBeforeMove || yield(puzzle.Move{From: printed[0], To: printed[1]})
	}
	return moveAfter(0) &&
		r.call(n-1, r.first.of(pegs), yield) &&
		moveAfter(1) &&
		r.call(n-1, r.second.of(pegs), yield) &&
		moveAfter(2)
}

// Simulate returns what the textbook's program prints for a task if its three steps get their pegs in other orders.
// An order lists which of the caller's source (0), target (1) and spare (2) a step gets as source, target and spare.
// The right ones are {0, 2, 1}, {0, 1, 2} and {2, 1, 0}. The base case has 1 disc or 0.
// It returns nil for other arguments, and unless the task is a tower of 1 to 20 discs with one spare peg.
func Simulate(t puzzle.Task, base int, first, move, second [3]int) []puzzle.Move {
	const mostDiscs = 20
	if t.Gather || len(t.Via) != 1 || t.N < 1 || t.N > mostDiscs || base != 0 && base != 1 {
		return nil
	}
	for _, o := range []order{first, move, second} {
		if !slices.Contains(orders, o) {
			return nil
		}
	}
	r := textbook(t.N)
	r.first = first
	r.move = move
	r.second = second
	r.base = base
	r.baseMoves = base == 1
	return slices.Collect(r.moves([3]puzzle.Peg{t.From, t.To, t.Via[0]}))
}
