package recognise

import (
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// This file follows the discs through a program's data, whatever its calls look like. holders.go finds where they may be kept.

// MovesInData returns the moves by which a call takes a whole tower from one of three piles in its data to another.
// The pegs are numbered in the order in which the program keeps the piles. It returns nil if there are no such piles,
// or if they ever change by more than the move of a top disc. The discs of that tower must be in order, if they are numbers.
func MovesInData(c *trace.Call) (discs int, moves []puzzle.Move) {
	const mostChanging = 30
	states := statesOf(c)
	var changing []history
	for _, read := range holdersIn(states) {
		if h := historyOf(read, states); h.changes() && len(changing) < mostChanging {
			changing = append(changing, h)
		}
	}
	for a := range changing {
		for b := a + 1; b < len(changing); b++ {
			for c := b + 1; c < len(changing); c++ {
				size, found := movesAmong([3]history{changing[a], changing[b], changing[c]})
				if found != nil && size > discs { // parts of the piles may show some of the discs
					discs = size
					moves = found
				}
			}
		}
	}
	return discs, moves
}

// statesOf returns the moments of a call at which its data have changed, or nil if they are too many.
func statesOf(c *trace.Call) (states []*trace.State) {
	const mostStates = 20_000
	add := func(s *trace.State) {
		if s != nil && (states == nil || len(s.Heap.Changed(states[len(states)-1].Heap)) > 0) {
			states = append(states, s)
		}
	}
	var visit func(c *trace.Call)
	visit = func(c *trace.Call) {
		if c.Detail == nil || len(states) > mostStates {
			return
		}
		add(c.Detail.Start)
		for _, e := range c.Events {
			add(e.State)
			if e.Call != nil {
				visit(e.Call)
			}
		}
		add(c.Detail.Final)
	}
	visit(c)
	if len(states) > mostStates {
		return nil
	}
	return states
}

// A history is what a holder has in each state.
type history [][]string

func historyOf(read holder, states []*trace.State) (h history) {
	for _, s := range states {
		h = append(h, read(s))
	}
	return h
}

func (h history) changes() bool {
	return slices.ContainsFunc(h, func(things []string) bool { return !slices.Equal(things, h[0]) })
}

// piles are the discs on each peg, in the order in which the program keeps them.
type piles [3][]string

func (p piles) heights() heights { return heights{len(p[0]), len(p[1]), len(p[2])} }

func (p piles) discs() int { return len(p[0]) + len(p[1]) + len(p[2]) }

// isOrderedTower reports whether all discs are on one peg, and their numbers, if they have any, rise or fall.
func (p piles) isOrderedTower() bool {
	var sizes []int
	for _, disc := range slices.Concat(p[:]...) {
		if size, err := strconv.Atoi(disc); err == nil {
			sizes = append(sizes, size)
		}
	}
	rises := slices.IsSorted(sizes)
	slices.Reverse(sizes)
	falls := slices.IsSorted(sizes)
	h := p.heights()
	return slices.Max(h[:]) == p.discs() && (rises || falls)
}

// movesAmong returns the moves between three holders, if they begin and end with a tower of at least two discs.
func movesAmong(pegs [3]history) (discs int, moves []puzzle.Move) {
	isDisc := discsAmong(pegs)
	if leavesDiscs(pegs, isDisc) {
		return 0, nil
	}
	var positions []piles
	for moment := range pegs[0] {
		var p piles
		for peg, h := range pegs {
			p[peg] = slices.DeleteFunc(slices.Clone(h[moment]), func(thing string) bool { return !isDisc[thing] })
		}
		if p.discs() == len(isDisc) { // else one is on its way
			positions = append(positions, p)
		}
	}
	if len(isDisc) < 2 || positions == nil || !positions[0].isOrderedTower() || !positions[len(positions)-1].isOrderedTower() {
		return 0, nil
	}
	if moves := movesThrough(positions); moves != nil {
		return len(isDisc), moves
	}
	for _, p := range positions { // the top may be at the other end
		for _, pile := range p {
			slices.Reverse(pile)
		}
	}
	return len(isDisc), movesThrough(positions)
}

// discsAmong returns the things that are there once at the start, and not always on the same peg. That leaves out
// what fills the empty places, and a peg's name.
func discsAmong(pegs [3]history) map[string]bool {
	counts := countAtStart(pegs)
	isDisc := map[string]bool{}
	for _, h := range pegs {
		for _, things := range h {
			for _, thing := range things {
				if counts[thing] == 1 && !slices.Contains(h[0], thing) {
					isDisc[thing] = true
				}
			}
		}
	}
	return isDisc
}

func countAtStart(pegs [3]history) map[string]int {
	counts := map[string]int{}
	for _, thing := range slices.Concat(pegs[0][0], pegs[1][0], pegs[2][0]) {
		counts[thing]++
	}
	return counts
}

// leavesDiscs reports whether one peg has more things of its own that never move than another. Those may be the largest discs.
func leavesDiscs(pegs [3]history, isDisc map[string]bool) bool {
	counts := countAtStart(pegs)
	var unmoved heights
	for peg, h := range pegs {
		for _, thing := range h[0] {
			if counts[thing] == 1 && !isDisc[thing] {
				unmoved[peg]++
			}
		}
	}
	return slices.Max(unmoved[:]) > slices.Min(unmoved[:])
}

// movesThrough returns the moves from each position to the next, or nil unless each takes the last disc of a pile to the end of another.
func movesThrough(positions []piles) (moves []puzzle.Move) {
	now := positions[0]
	for _, next := range positions[1:] {
		if from, to, ok := moveBetween(now.heights(), next.heights()); ok {
			top := len(now[from]) - 1
			now[to] = append(slices.Clone(now[to]), now[from][top])
			now[from] = now[from][:top]
			moves = append(moves, puzzle.Move{From: puzzle.Peg(from), To: puzzle.Peg(to)})
		}
		if !slices.EqualFunc(now[:], next[:], slices.Equal) {
			return nil
		}
	}
	return moves
}
