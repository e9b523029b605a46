package check

import (
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A recursion is the textbook's, with room for the classic mistakes.
type recursion struct {
	discs        int
	outer        order // of the first call
	first, then  order // of the two calls inside
	print        int   // calls that come before the move
	silentBase   bool  // one disc moves nothing
	writesTarget bool  // a move is printed target first
}

// An order says which of a call's source, target and spare it passes on as
// source, target and spare.
type order [3]int

var orders = []order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

func (o order) of(pegs [3]puzzle.Peg) [3]puzzle.Peg {
	return [3]puzzle.Peg{pegs[o[0]], pegs[o[1]], pegs[o[2]]}
}

// prints reports whether the recursion prints exactly these moves. It stops at
// the first difference.
func (r recursion) prints(pegs [3]puzzle.Peg, moves []move) bool {
	var run func(n int, pegs [3]puzzle.Peg) bool
	run = func(n int, pegs [3]puzzle.Peg) bool {
		if n == 0 || n == 1 && r.silentBase {
			return true
		}
		want := puzzle.Move{From: pegs[0], To: pegs[1]}
		if r.writesTarget {
			want.From, want.To = want.To, want.From
		}
		print := func(calls int) bool {
			if calls != r.print {
				return true
			}
			if len(moves) == 0 || moves[0].pegs() != want {
				return false
			}
			moves = moves[1:]
			return true
		}
		return print(0) && run(n-1, r.first.of(pegs)) && print(1) && run(n-1, r.then.of(pegs)) && print(2)
	}
	return run(r.discs, r.outer.of(pegs)) && len(moves) == 0
}

type mistake struct {
	recursion
	hint string
}

func mistakes(n int, w Words) (list []mistake) {
	right := recursion{discs: n, outer: order{0, 1, 2}, first: order{0, 2, 1}, then: order{2, 1, 0}, print: 1}
	add := func(hint string, change func(*recursion)) {
		wrong := right
		change(&wrong)
		if wrong != right {
			list = append(list, mistake{wrong, hint})
		}
	}
	solves := func(p Phrase, discs int) string { return w.say(p, "solved", itoa(discs), "discs", itoa(n)) }
	way := func(o order) string { return w.say(wayOfCall, "from", w.role(o[0]), "to", w.role(o[1])) }
	add(solves(silentBase, n-1), func(r *recursion) { r.silentBase = true })
	add(solves(oneTooMany, n+1), func(r *recursion) { r.discs++ })
	add(solves(oneTooFew, n-1), func(r *recursion) { r.discs-- })
	add(w.say(printsBefore), func(r *recursion) { r.print = 0 })
	add(w.say(printsAfter), func(r *recursion) { r.print = 2 })
	add(w.say(targetFirst), func(r *recursion) { r.writesTarget = true })
	add(w.say(callsSwapped), func(r *recursion) { r.first, r.then = r.then, r.first })
	for _, o := range orders {
		add(w.say(outerSwapped, "way", way(o)), func(r *recursion) { r.outer = o })
		add(w.say(firstSwapped, "way", way(o), "right", way(right.first)), func(r *recursion) { r.first = o })
		add(w.say(secondSwapped, "way", way(o), "right", way(right.then)), func(r *recursion) { r.then = o })
	}
	for _, first := range orders {
		for _, then := range orders {
			add(w.say(bothSwapped, "first", way(first), "second", way(then), "right", way(right.first), "then", way(right.then)),
				func(r *recursion) {
					r.first = first
					r.then = then
				})
		}
	}
	return list
}

// Hint names the classic mistake that makes exactly these moves, or is empty.
func Hint(p puzzle.Puzzle, made []puzzle.Move, w Words) string {
	moves := make([]move, len(made))
	for i, m := range made {
		moves[i] = move{from: int8(m.From), to: int8(m.To)}
	}
	return hint(p, moves, w).hint
}

func hint(p puzzle.Puzzle, moves []move, w Words) (found mistake) {
	t := p.Task()
	if t.Gather || len(t.Via) != 1 || p.Rules != puzzle.Classic {
		return found
	}
	for _, m := range mistakes(t.N, w) {
		if m.prints([3]puzzle.Peg{t.From, t.To, t.Via[0]}, moves) {
			return m
		}
	}
	return found
}
