// Package solver solves the Tower of Hanoi by recursion, and records how.
//
// It knows the classic, adjacent and cyclic rules on three pegs, Frame–Stewart
// on four to six, and any start on three. Equal calls are worked out once, so
// counting the moves of 64 discs, or finding any one of them, takes no time.
package solver

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

var one = big.NewInt(1)

// Options say how a course writes the recursion. They never change the moves.
type Options struct {
	BaseZero bool   // the base case has no disc, instead of one
	Call     string // how pictures write a call; empty is [notation.DefaultCall]
}

// A Solver holds the solution of one puzzle. It is safe for concurrent use.
// The zero value has no moves.
type Solver struct {
	puzzle      puzzle.Puzzle
	header      notation.Run // of its traces
	base        int          // discs in the base case
	splits      [][]int      // see bestSplits
	subproblems map[subproblemKey]*subproblem
	root        *subproblem
}

// A subproblem stands for all calls with the same arguments and the same discs. It is worked out once.
type subproblem struct {
	task    puzzle.Task
	smaller int // discs smaller than any of its own, which wait elsewhere
	parts   []part
	calls   *big.Int // inside it
	moves   *big.Int
}

type subproblemKey struct {
	n, smaller int
	from, to   puzzle.Peg
	via        [puzzle.MaxPegs - 2]puzzle.Peg
	spares     int
}

// New solves p, or says why it cannot.
func New(p puzzle.Puzzle, o Options) (*Solver, error) {
	s := &Solver{puzzle: p, base: 1, subproblems: map[subproblemKey]*subproblem{}}
	if o.BaseZero {
		s.base = 0
	}
	header, err := notation.NewRun(p, s.base, o.Call, 0)
	if err != nil {
		return nil, err
	}
	s.header = *header
	s.splits = bestSplits(len(p.Pegs)-2, p.Discs())
	s.root = s.subproblem(p.Task(), 0)
	return s, nil
}

func (s *Solver) subproblem(t puzzle.Task, smaller int) *subproblem {
	key := subproblemKey{n: t.N, smaller: smaller, from: t.From, to: t.To, spares: len(t.Via)}
	copy(key.via[:], t.Via)
	if sub := s.subproblems[key]; sub != nil {
		return sub
	}
	sub := &subproblem{task: t, smaller: smaller, calls: new(big.Int), moves: new(big.Int)}
	sub.parts = s.expand(sub)
	for _, p := range sub.parts {
		sub.moves.Add(sub.moves, p.moves())
		if p.call != nil {
			sub.calls.Add(sub.calls, one)
			sub.calls.Add(sub.calls, p.call.calls)
		}
	}
	s.subproblems[key] = sub
	return sub
}

func (p part) moves() *big.Int {
	if p.call == nil {
		return one
	}
	return p.call.moves
}

var nothing = &subproblem{calls: new(big.Int), moves: new(big.Int)}

// top returns the first call.
func (s *Solver) top() *subproblem {
	if s == nil || s.root == nil {
		return nothing
	}
	return s.root
}

// Count returns the number of moves.
func (s *Solver) Count() *big.Int { return new(big.Int).Set(s.top().moves) }

// Moves yields the moves in order.
func (s *Solver) Moves() iter.Seq[puzzle.Move] { return s.MovesFrom(one) }

// MovesFrom yields the moves from number first on, counted from 1. It gets
// there by descending the recursion, not by making the earlier moves. Nil is 1.
func (s *Solver) MovesFrom(first *big.Int) iter.Seq[puzzle.Move] {
	return func(yield func(puzzle.Move) bool) {
		skip := new(big.Int).Sub(cmp.Or(first, one), one)
		s.top().stream(skip, yield)
	}
}

// stream yields the moves after the first skip of them, and counts skip down. It reports whether more are wanted.
func (sub *subproblem) stream(skip *big.Int, yield func(puzzle.Move) bool) bool {
	for _, p := range sub.parts {
		more := true
		switch {
		case skip.Sign() > 0 && skip.Cmp(p.moves()) >= 0:
			skip.Sub(skip, p.moves())
		case p.call != nil:
			more = p.call.stream(skip, yield)
		default:
			more = yield(p.move)
		}
		if !more {
			return false
		}
	}
	return true
}

// Maker returns move number k, counted from 1, and the call that makes it.
func (s *Solver) Maker(k *big.Int) (puzzle.Task, puzzle.Move, error) {
	if k == nil || k.Sign() <= 0 || k.Cmp(s.top().moves) > 0 {
		return puzzle.Task{}, puzzle.Move{}, fmt.Errorf("there is no move %d: the moves are 1 to %d", k, s.top().moves)
	}
	task, move := s.root.maker(k)
	return task, move, nil
}

// maker is Maker for move number k of this call, which must have so many.
func (sub *subproblem) maker(k *big.Int) (puzzle.Task, puzzle.Move) {
	left := new(big.Int).Set(k)
	i := 0
	for left.Cmp(sub.parts[i].moves()) > 0 {
		left.Sub(left, sub.parts[i].moves())
		i++
	}
	p := sub.parts[i]
	if p.call == nil {
		return sub.task, p.move
	}
	return p.call.maker(left)
}
