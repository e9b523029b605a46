package check

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// An assignment is the puzzle as one run must solve it: with its names, its size and a goal.
type assignment struct {
	puzzle puzzle.Puzzle
	solver *solver.Solver
	places []int8 // of the run's pegs in the puzzle
	*Checker
}

// usualNames stand for places: B is the middle peg, whatever a file calls it.
var usualNames = []*naming{newNaming([]string{"A", "B", "C"}), newNaming([]string{"1", "2", "3"}), newNaming([]string{"0", "1", "2"})}

// assignments returns a run's puzzle, once for each goal that is allowed.
func (c *Checker) assignments(r run) (all []*assignment, doubt *unclear) {
	p := c.options.Puzzles[max(slices.Index(c.namings, r.naming), 0)]
	places := []int8{0, 1, 2, 3, 4, 5}
	start := p.Start.PegOf(1)
	if r.found && (len(p.Pegs) > 3 || r.unordered && (p.Rules != puzzle.Classic || !p.Start.IsTower())) {
		return nil, &unclear{fmt.Sprintf("it is not clear how the pegs %v stand", r.naming), Doubt{Pegs: true}}
	} else if p.Pegs = r.names; r.unordered {
		start = puzzle.Peg(r.moves[0].from)
	}
	find := func(name string, usual puzzle.Peg) puzzle.Peg {
		if r.place(name) >= 0 && (r.found || !isUsual(name)) {
			return puzzle.Peg(r.place(name))
		} else if name == "" || isUsual(name) && !r.unordered {
			return usual
		}
		return -1
	}
	start = find(c.options.From, start)
	goal := find(c.options.To, p.Goal)
	switch {
	case start < 0:
		return nil, &unclear{reason: fmt.Sprintf("its pegs are %v, and none is called %s", r.naming, quote(c.options.From))}
	case !c.options.AnyGoal && (goal < 0 || r.unordered && c.options.To == "" || goal == start && p.Start.IsTower()):
		return nil, &unclear{fmt.Sprintf("its pegs are %v, and nothing says which is the goal", r.naming), Doubt{Goal: true}}
	case p.Start.IsTower():
		p.Start = puzzle.Tower(r.discs, start)
	}
	for peg := range puzzle.Peg(len(p.Pegs)) {
		p.Goal = puzzle.Peg(len(p.Pegs)-1) - peg
		if c.options.AnyGoal && p.Validate() == nil || !c.options.AnyGoal && p.Goal == goal {
			a := &assignment{puzzle: p, places: places, Checker: c}
			if r.unordered {
				a.arrange()
			}
			a.solver, _ = solver.New(a.puzzle, solver.Options{}) // New has solved the like
			all = append(all, a)
		}
	}
	return all, nil
}

func isUsual(name string) bool {
	return slices.ContainsFunc(usualNames, func(n *naming) bool { return n.place(name) >= 0 })
}

// arrange puts the start on the left and the goal on the right.
func (a *assignment) arrange() {
	t := a.puzzle.Task()
	names := a.puzzle.Pegs
	a.places = make([]int8, 3)
	a.places[t.Via[0]], a.places[t.To] = 1, 2
	a.puzzle.Pegs = []string{names[t.From], names[t.Via[0]], names[t.To]}
	a.puzzle.Start = puzzle.Tower(t.N, 0)
	a.puzzle.Goal = 2
}

// placed returns a run's moves between the puzzle's pegs. A move of a disc starts wherever that disc is.
func (a *assignment) placed(r run) []move {
	if !r.unordered && r.kind != byDisc {
		return r.moves
	}
	moves := slices.Clone(r.moves)
	at := a.puzzle.Start
	pegs := int8(len(a.puzzle.Pegs))
	for i := range moves {
		m := &moves[i]
		if r.kind != byDisc {
			m.from, m.to = a.places[m.from], a.places[m.to]
			continue
		}
		m.from = int8(at.PegOf(int(m.disc)))
		if m.to < 0 {
			m.to = (m.from + map[int8]int8{leftwards: pegs - 1, rightwards: 1}[m.to]) % pegs
		}
		at = at.Place(int(m.disc), int(m.disc), puzzle.Peg(m.to))
	}
	return moves
}
