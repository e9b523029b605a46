package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file reads a row of positions as the moves between them. lists.go and drawings.go find the positions.

// mostForBoards is the size of the largest text that is searched for them: ten discs, drawn after each move.
const mostForBoards = 1 << 20

// A state is a position as it was printed: what each peg holds, in the order of the text.
type state struct {
	piles       [3][]string
	labels      [3]string
	first, last int // lines
}

func (s state) discs() int { return len(s.piles[0]) + len(s.piles[1]) + len(s.piles[2]) }

// tower returns the peg that has all discs, or -1.
func (s state) tower() int {
	return slices.IndexFunc(s.piles[:], func(pile []string) bool { return len(pile) == s.discs() })
}

// boards are the positions of a text.
type boards struct {
	states []state
	hidden map[int]int // for a line, where its part of a position begins
}

// findBoards takes the way of printing them that gives the most. Of two that tie, it takes one whose positions follow each other.
func findBoards(text string) *boards {
	best := &boards{}
	if len(text) > mostForBoards {
		return best
	}
	for _, find := range []func(string) *boards{findDrawings, findTables, findLists} {
		b := find(text)
		if !slices.ContainsFunc(b.states, func(s state) bool { return s.tower() >= 0 }) { // a few moves can look like any other position
			continue
		}
		if _, fault := b.steps(); len(b.states) > len(best.states) || len(b.states) == len(best.states) && fault == nil {
			best = b
		}
	}
	return best
}

// hiddenIn returns a text without the boards, and with as many lines.
func (b *boards) hiddenIn(text string) string {
	if len(b.states) == 0 {
		return text
	}
	all := strings.Split(text, "\n")
	for number, from := range b.hidden {
		all[number-1] = all[number-1][:from]
	}
	return strings.Join(all, "\n")
}

// steps returns the move from each position to the next. Discs must always leave a pile, and join one, at the same end.
func (b *boards) steps() (moves []move, fault *state) {
	for _, reversed := range []bool{false, true} {
		moves = nil
		fault = nil
		for i := 1; i < len(b.states) && fault == nil; i++ {
			before := b.states[i-1].piles
			after := b.states[i].piles
			if m, ok := step(before, after, reversed); ok {
				m.line = int32(b.states[i].first)
				moves = append(moves, m)
			} else if !slices.EqualFunc(before[:], after[:], slices.Equal) {
				fault = &b.states[i]
			}
		}
		if fault == nil {
			break
		}
	}
	return moves, fault
}

// changes returns the moves between those positions that follow from each other.
func (b *boards) changes() (most []move) {
	for _, reversed := range []bool{false, true} {
		var moves []move
		for i := 1; i < len(b.states); i++ {
			if m, ok := step(b.states[i-1].piles, b.states[i].piles, reversed); ok {
				moves = append(moves, m)
			}
		}
		if len(moves) > len(most) {
			most = moves
		}
	}
	return most
}

func step(before, after [3][]string, reversed bool) (move, bool) {
	for from := range 3 {
		for to := range 3 {
			if from == to || len(before[from]) == 0 {
				continue
			}
			moved := before
			pile := before[from]
			moved[from], moved[to] = pile[:len(pile)-1], append(slices.Clip(before[to]), pile[len(pile)-1])
			if reversed {
				moved[from], moved[to] = pile[1:], append(pile[:1:1], before[to]...)
			}
			if slices.EqualFunc(moved[:], after[:], slices.Equal) {
				return move{from: int8(from), to: int8(to), disc: noDisc}, true
			}
		}
	}
	return move{}, false
}

// read returns the moves. The start need not be printed, if the first position is one move from a tower.
func (b *boards) read(c *Checker) (*reading, *unclear) {
	if len(b.states) < 2 {
		return nil, errNoMoves
	}
	moves, fault := b.steps()
	if fault != nil {
		return nil, &unclear{reason: fmt.Sprintf("the position on line %d does not follow from the one before by a move", fault.first)}
	} else if len(moves) == 0 {
		return nil, errNoMoves
	}
	first, last := b.states[0], b.states[len(b.states)-1]
	if from, to, near := first.nearTower(); near && c.options.Puzzles[0].Start.IsTower() {
		moves = slices.Insert(moves, 0, move{line: int32(first.first), disc: noDisc, from: from, to: to})
	} else if first.tower() < 0 && c.options.Puzzles[0].Start.IsTower() {
		return nil, &unclear{reason: fmt.Sprintf("the first position, on line %d, is not the start", first.first)}
	}
	if _, _, near := last.nearTower(); near && len(moves) == c.shortest()-1 {
		return nil, &unclear{reason: "the positions end one move early, so the last may just not be printed"}
	}
	r := &reading{naming: c.namings[0], moves: moves, kind: byBoards, patterns: []string{"[…] […] […]"}}
	if labels := first.labels[:]; puzzle.ValidateNames(labels) == nil {
		r.naming = discovered(slices.Clone(labels))
		if i := slices.IndexFunc(c.namings, r.naming.isWithin); i >= 0 {
			r.naming = c.namings[i]
		}
		for i, m := range moves {
			moves[i].from, moves[i].to = int8(r.place(labels[m.from])), int8(r.place(labels[m.to]))
		}
	}
	return r, nil
}

// nearTower returns the pegs of a position in which one disc has left a tower of at least three.
func (s state) nearTower() (from, to int8, ok bool) {
	with := func(discs int) int8 {
		return int8(slices.IndexFunc(s.piles[:], func(pile []string) bool { return len(pile) == discs }))
	}
	return with(s.discs() - 1), with(1), s.discs() > 2 && with(s.discs()-1) >= 0
}
