package check

import (
	"github.com/hanoi/hanoi/solver/puzzle"
)

// prints reports whether a program prints exactly these moves. It stops at the first difference.
func (r recursion) prints(pegs [3]puzzle.Peg, moves []move) bool {
	for printed := range r.moves(pegs) {
		if len(moves) == 0 || moves[0].pegs() != printed {
			return false
		}
		moves = moves[1:]
	}
	return len(moves) == 0
}

// A mistake is a wrong program, and what to tell its author.
type mistake struct {
	recursion
	hint string
}

// mistakes returns the classic ones for n discs, the simplest first.
func mistakes(n int, w Words) (list []mistake) {
	right := textbook(n)
	add := func(hint string, change func(*recursion)) {
		wrong := right
		change(&wrong)
		if wrong != right {
			list = append(list, mistake{wrong, hint})
		}
	}
	solves := func(p Phrase, discs int) string { return w.say(p, "solved", itoa(discs), "discs", itoa(n)) }
	describe := func(o order) string { return w.say(wayOfCall, "from", w.role(o[0]), "to", w.role(o[1])) }
	add(solves(silentBase, n-1), func(r *recursion) { r.base = 1 })
	add(solves(oneTooMany, n+1), func(r *recursion) { r.discs++ })
	add(solves(oneTooFew, n-1), func(r *recursion) { r.discs-- })
	add(w.say(printsBefore), func(r *recursion) { r.callsBeforeMove = 0 })
	add(w.say(printsAfter), func(r *recursion) { r.callsBeforeMove = 2 })
	add(w.say(targetFirst), func(r *recursion) { r.move = swapped })
	add(w.say(callsSwapped), func(r *recursion) { r.first, r.second = r.second, r.first })
	for _, o := range orders {
		add(w.say(outerSwapped, "way", describe(o)), func(r *recursion) { r.outer = o })
		add(w.say(firstSwapped, "way", describe(o), "right", describe(right.first)), func(r *recursion) { r.first = o })
		add(w.say(secondSwapped, "way", describe(o), "right", describe(right.second)), func(r *recursion) { r.second = o })
	}
	for _, first := range orders {
		for _, second := range orders {
			add(w.say(bothSwapped, "first", describe(first), "second", describe(second),
				"right", describe(right.first), "then", describe(right.second)),
				func(r *recursion) {
					r.first = first
					r.second = second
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
