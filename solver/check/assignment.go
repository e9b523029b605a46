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
	p := c.options.Puzzles[0]
	if i := slices.Index(c.namings, r.naming); i >= 0 {
		p = c.options.Puzzles[i]
	}
	orderMatters := p.Rules != puzzle.Classic || !p.Start.IsTower()
	if r.found && (len(p.Pegs) > 3 || r.unordered && orderMatters) {
		return nil, &unclear{fmt.Sprintf("it is not clear how the pegs %v stand", r.naming), Doubt{Pegs: true}}
	}
	p.Pegs = r.names

	usualStart := p.Start.PegOf(1)
	if r.unordered {
		usualStart = puzzle.Peg(r.moves[0].from)
	}
	start := r.pegCalled(c.options.From, usualStart)
	if start < 0 {
		return nil, &unclear{reason: fmt.Sprintf("its pegs are %v, and none is called %s", r.naming, quote(c.options.From))}
	}
	goal := r.pegCalled(c.options.To, p.Goal)
	goalIsUnknown := goal < 0 || r.unordered && c.options.To == "" || goal == start && p.Start.IsTower()
	if goalIsUnknown && !c.options.AnyGoal {
		return nil, &unclear{fmt.Sprintf("its pegs are %v, and nothing says which is the goal", r.naming), Doubt{Goal: true}}
	}
	if p.Start.IsTower() {
		p.Start = puzzle.Tower(r.discs, start)
	}

	if !c.options.AnyGoal {
		p.Goal = goal
		return []*assignment{c.newAssignment(p, r)}, nil
	}
	for peg := range slices.Backward(p.Pegs) {
		p.Goal = puzzle.Peg(peg)
		if p.Validate() == nil {
			all = append(all, c.newAssignment(p, r))
		}
	}
	return all, nil
}

func (c *Checker) newAssignment(p puzzle.Puzzle, r run) *assignment {
	a := &assignment{puzzle: p, places: []int8{0, 1, 2, 3, 4, 5}, Checker: c}
	if r.unordered {
		a.arrange()
	}
	a.solver, _ = solver.New(a.puzzle, solver.Options{}) // it cannot fail, since New has solved a puzzle with these rules
	return a
}

// pegCalled returns the peg that [Options.From] or [Options.To] names, or -1. No name, and one of usualNames, stand for the usual peg.
func (n *naming) pegCalled(name string, usual puzzle.Peg) puzzle.Peg {
	if n.place(name) >= 0 && (n.found || !isUsual(name)) {
		return puzzle.Peg(n.place(name))
	}
	if name == "" || isUsual(name) && !n.unordered {
		return usual
	}
	return -1
}

func isUsual(name string) bool {
	return slices.ContainsFunc(usualNames, func(n *naming) bool { return n.place(name) >= 0 })
}

// arrange puts the start on the left and the goal on the right.
func (a *assignment) arrange() {
	t := a.puzzle.Task()
	names := a.puzzle.Pegs
	a.places = make([]int8, 3)
	a.places[t.From] = 0
	a.places[t.Via[0]] = 1
	a.places[t.To] = 2
	a.puzzle.Pegs = []string{names[t.From], names[t.Via[0]], names[t.To]}
	a.puzzle.Start = puzzle.Tower(t.N, 0)
	a.puzzle.Goal = 2
}

// placed returns a run's moves between the puzzle's pegs. A move of a disc starts wherever that disc is.
func (a *assignment) placed(r run) []move {
	if !r.unordered && r.style != byDisc {
		return r.moves
	}
	moves := slices.Clone(r.moves)
	at := a.puzzle.Start
	pegs := int8(len(a.puzzle.Pegs))
	for i := range moves {
		m := &moves[i]
		if r.style != byDisc {
			m.from = a.places[m.from]
			m.to = a.places[m.to]
			continue
		}
		m.from = int8(at.PegOf(int(m.disc)))
		switch m.to {
		case leftwards:
			m.to = (m.from + pegs - 1) % pegs
		case rightwards:
			m.to = (m.from + 1) % pegs
		}
		at = at.Place(int(m.disc), int(m.disc), puzzle.Peg(m.to))
	}
	return moves
}
