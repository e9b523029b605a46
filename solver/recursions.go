package solver

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// Each recursion here states one level: the calls and moves of one call.
// Counting, streaming and recording are written once over that.

// A level collects the parts of one call.
type level struct {
	parts   []part
	smaller int // discs smaller than any of this call's, which wait elsewhere
}

// A part is a call or, when call is nil, a move.
type part struct {
	call *subproblem
	move puzzle.Move
}

func (s *Solver) expand(sub *subproblem) []part {
	l := &level{smaller: sub.smaller}
	t := sub.task
	switch {
	case t.N == 0:
	case t.Gather:
		s.gather(l, t.N, t.To)
	case len(t.Via) > 1:
		s.frameStewart(l, t.N, t.From, t.To, t.Via)
	default:
		s.hanoi(l, t.N, t.From, t.To, t.Via[0])
	}
	return l.parts
}

// hanoi solves three pegs under any of the rules. Where the largest disc may
// not go straight to its target, it stops on the spare peg.
func (s *Solver) hanoi(l *level, n int, from, to, via puzzle.Peg) {
	if s.puzzle.Allows(from, to) {
		s.call(l, n-1, from, via, to)
		l.move(n, from, to)
		s.call(l, n-1, via, to, from)
		return
	}
	s.call(l, n-1, from, to, via)
	l.move(n, from, via)
	s.call(l, n-1, to, from, via)
	l.move(n, via, to)
	s.call(l, n-1, from, to, via)
}

// frameStewart parks the top k discs, moves the rest without that peg, and
// brings the k discs back.
func (s *Solver) frameStewart(l *level, n int, from, to puzzle.Peg, via []puzzle.Peg) {
	if n == s.base {
		l.move(n, from, to)
		return
	}
	k := s.splits[len(via)][n]
	park := via[0]
	rest := via[1:]
	s.call(l, k, from, park, append([]puzzle.Peg{to}, rest...)...)
	s.add(l, puzzle.Task{N: n - k, From: from, To: to, Via: rest}, l.smaller+k)
	s.call(l, k, park, to, append([]puzzle.Peg{from}, rest...)...)
}

// gather brings discs 1 to n from where they start to one peg.
func (s *Solver) gather(l *level, n int, to puzzle.Peg) {
	from := s.puzzle.Start.PegOf(n)
	if from == to {
		s.add(l, puzzle.Task{N: n - 1, To: to, Gather: true}, 0)
		return
	}
	via := s.puzzle.Others(from, to)[0]
	s.add(l, puzzle.Task{N: n - 1, To: via, Gather: true}, 0)
	l.move(n, from, to)
	s.call(l, n-1, via, to, from)
}

func (l *level) move(n int, from, to puzzle.Peg) {
	l.parts = append(l.parts, part{move: puzzle.Move{Disc: l.smaller + n, From: from, To: to}})
}

func (s *Solver) call(l *level, n int, from, to puzzle.Peg, via ...puzzle.Peg) {
	s.add(l, puzzle.Task{N: n, From: from, To: to, Via: via}, l.smaller)
}

// add adds a call, unless it is below the base case. So with base case 1, a call with one disc only moves.
func (s *Solver) add(l *level, t puzzle.Task, smaller int) {
	if t.N >= s.base {
		l.parts = append(l.parts, part{call: s.subproblem(t, smaller)})
	}
}

// bestSplits returns, by the number of spare pegs and of discs, how many discs
// Frame–Stewart parks: the smallest k that gives the fewest moves.
func bestSplits(spares, discs int) [][]int {
	splits := make([][]int, spares+1)
	fewer := make([]*big.Int, discs+1) // moves with one spare peg less
	for n := range fewer {
		power := new(big.Int).Lsh(one, uint(n))
		fewer[n] = power.Sub(power, one)
	}
	for spare := 2; spare <= spares; spare++ {
		splits[spare] = make([]int, discs+1)
		moves := slices.Clone(fewer)
		for n := 2; n <= discs; n++ {
			for k := 1; k < n; k++ {
				total := new(big.Int).Lsh(moves[k], 1)
				total.Add(total, fewer[n-k])
				if k == 1 || total.Cmp(moves[n]) < 0 {
					moves[n] = total
					splits[spare][n] = k
				}
			}
		}
		fewer = moves
	}
	return splits
}
