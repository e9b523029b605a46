package check

import (
	"fmt"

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

var (
	roles  = [3]string{"source", "target", "spare"}
	orders = []order{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
)

func (o order) of(pegs [3]puzzle.Peg) [3]puzzle.Peg {
	return [3]puzzle.Peg{pegs[o[0]], pegs[o[1]], pegs[o[2]]}
}

func (o order) String() string { return fmt.Sprintf("from the %s to the %s", roles[o[0]], roles[o[1]]) }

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

func mistakes(n int) (list []mistake) {
	right := recursion{discs: n, outer: order{0, 1, 2}, first: order{0, 2, 1}, then: order{2, 1, 0}, print: 1}
	add := func(hint string, change func(*recursion)) {
		wrong := right
		if change(&wrong); wrong != right {
			list = append(list, mistake{wrong, hint})
		}
	}
	solve := func(discs int) string { return fmt.Sprintf(": these moves solve %d discs, not %d", discs, n) }
	add("the base case moves nothing (it should move disc 1), or n is one too small"+solve(n-1), func(r *recursion) { r.silentBase = true })
	add("n is one too large, or the base case moves a disc 0"+solve(n+1), func(r *recursion) { r.discs++ })
	add("n is one too small"+solve(n-1), func(r *recursion) { r.discs-- })
	add("the move is printed before the first recursive call; it belongs between the two calls", func(r *recursion) { r.print = 0 })
	add("the move is printed after both recursive calls; it belongs between them", func(r *recursion) { r.print = 2 })
	add("each move is printed with its target first", func(r *recursion) { r.writesTarget = true })
	add("the two recursive calls are in the wrong order", func(r *recursion) { r.first, r.then = r.then, r.first })
	const swapped = "arguments are swapped in the %s recursive call: it moves the n − 1 discs %v, not %v"
	for _, o := range orders {
		add(fmt.Sprintf("arguments are swapped in the call that starts it all: the tower goes %v", o),
			func(r *recursion) { r.outer = o })
		add(fmt.Sprintf(swapped, "first", o, right.first), func(r *recursion) { r.first = o })
		add(fmt.Sprintf(swapped, "second", o, right.then), func(r *recursion) { r.then = o })
	}
	for _, first := range orders {
		for _, then := range orders {
			add(fmt.Sprintf("arguments are swapped in both recursive calls: they move the n − 1 discs %v and %v, not %v and %v",
				first, then, right.first, right.then), func(r *recursion) { r.first, r.then = first, then })
		}
	}
	return list
}

// hint returns the classic mistake that prints exactly these moves, if one does.
func hint(p puzzle.Puzzle, moves []move) (found mistake) {
	t := p.Task()
	if t.Gather || len(t.Via) != 1 || p.Rules != puzzle.Classic {
		return found
	}
	for _, m := range mistakes(t.N) {
		if m.prints([3]puzzle.Peg{t.From, t.To, t.Via[0]}, moves) {
			return m
		}
	}
	return found
}
