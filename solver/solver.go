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
	puzzle puzzle.Puzzle
	run    notation.Run
	base   int
	splits [][]int
	jobs   map[jobKey]*job
	root   *job
}

// A job is all calls with the same arguments and the same discs.
type job struct {
	task    puzzle.Task
	smaller int
	steps   []step
	calls   *big.Int // inside it
	moves   *big.Int
}

type jobKey struct {
	n, smaller int
	from, to   puzzle.Peg
	via        [puzzle.MaxPegs - 2]puzzle.Peg
	spares     int
}

// New solves p, or says why it cannot.
func New(p puzzle.Puzzle, o Options) (*Solver, error) {
	s := &Solver{puzzle: p, base: 1, jobs: map[jobKey]*job{}}
	if o.BaseZero {
		s.base = 0
	}
	run, err := notation.NewRun(p, s.base, o.Call, 0)
	if err != nil {
		return nil, err
	}
	s.run = *run
	s.splits = bestSplits(len(p.Pegs)-2, p.Discs())
	s.root = s.job(p.Task(), 0)
	return s, nil
}

func (s *Solver) job(t puzzle.Task, smaller int) *job {
	key := jobKey{n: t.N, smaller: smaller, from: t.From, to: t.To, spares: len(t.Via)}
	copy(key.via[:], t.Via)
	if j := s.jobs[key]; j != nil {
		return j
	}
	j := &job{task: t, smaller: smaller, calls: new(big.Int), moves: new(big.Int)}
	j.steps = s.expand(j)
	for _, st := range j.steps {
		j.moves.Add(j.moves, st.moves())
		if st.call != nil {
			j.calls.Add(j.calls, st.call.calls).Add(j.calls, one)
		}
	}
	s.jobs[key] = j
	return j
}

func (st step) moves() *big.Int {
	if st.call == nil {
		return one
	}
	return st.call.moves
}

var nothing = &job{calls: new(big.Int), moves: new(big.Int)}

// top returns the first call.
func (s *Solver) top() *job {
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
		s.top().stream(new(big.Int).Sub(cmp.Or(first, one), one), yield)
	}
}

func (j *job) stream(skip *big.Int, yield func(puzzle.Move) bool) bool {
	for _, st := range j.steps {
		switch {
		case skip.Sign() > 0 && skip.Cmp(st.moves()) >= 0:
			skip.Sub(skip, st.moves())
		case st.call != nil && !st.call.stream(skip, yield), st.call == nil && !yield(st.move):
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
	left := new(big.Int).Set(k)
	j := s.root
	for i := 0; ; i++ {
		switch st := j.steps[i]; {
		case left.Cmp(st.moves()) > 0:
			left.Sub(left, st.moves())
		case st.call == nil:
			return j.task, st.move, nil
		default:
			j = st.call
			i = -1
		}
	}
}
