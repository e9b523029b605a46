package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file reads a row of positions as the moves between them. lists.go and drawings.go find the positions.

// mostForBoards is the size of the largest text that is searched for positions: ten discs, drawn after each move.
const mostForBoards = 1 << 20

// A state is a position as it was printed: what each peg holds, in the order of the text.
type state struct {
	piles       [3][]string
	labels      [3]string
	first, last int // its lines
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

// findBoards tries each style of printing positions, and keeps the one that finds the most.
// Of two that tie, it prefers one whose positions follow from each other by moves.
func findBoards(text string) *boards {
	best := &boards{}
	if len(text) > mostForBoards {
		return best
	}
	for _, find := range []func(string) *boards{findDrawings, findTables, findLists} {
		b := find(text)
		hasTower := slices.ContainsFunc(b.states, func(s state) bool { return s.tower() >= 0 })
		if !hasTower { // a few moves can look like any other position
			continue
		}
		b.dropGoal()
		_, fault := b.moves()
		if len(b.states) > len(best.states) || len(b.states) == len(best.states) && fault == nil {
			best = b
		}
	}
	return best
}

// dropGoal forgets the goal, if that is shown just before or after the start. It is the tower that no move leads from.
func (b *boards) dropGoal() {
	if len(b.states) < 3 || b.states[0].tower() < 0 || b.states[1].tower() < 0 || b.states[0].tower() == b.states[1].tower() {
		return
	}
	for goal := range 2 {
		rest := boards{states: slices.Delete(slices.Clone(b.states), goal, goal+1)}
		if _, fault := rest.moves(); fault == nil {
			b.states = rest.states
			return
		}
	}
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

// moves returns the move from each position to the next, or the first position that no move leads to.
// A pile's top may be printed last or first, but always at the same end.
func (b *boards) moves() (moves []move, fault *state) {
	moves, fault = b.movesIf(topLast)
	if fault != nil {
		return b.movesIf(topFirst)
	}
	return moves, nil
}

// A pileOrder says at which end of a printed pile its top disc is.
type pileOrder int

const (
	topLast pileOrder = iota
	topFirst
)

func (b *boards) movesIf(order pileOrder) (moves []move, fault *state) {
	for i := 1; i < len(b.states); i++ {
		before := b.states[i-1].piles
		after := b.states[i].piles
		if m, ok := moveBetween(before, after, order); ok {
			m.line = int32(b.states[i].first)
			moves = append(moves, m)
		} else if !samePiles(before, after) {
			return moves, &b.states[i]
		}
	}
	return moves, nil
}

// clearMoves returns the moves between those positions that follow from each other, and passes over the rest.
func (b *boards) clearMoves() (most []move) {
	for _, order := range []pileOrder{topLast, topFirst} {
		var moves []move
		for i := 1; i < len(b.states); i++ {
			if m, ok := moveBetween(b.states[i-1].piles, b.states[i].piles, order); ok {
				moves = append(moves, m)
			}
		}
		if len(moves) > len(most) {
			most = moves
		}
	}
	return most
}

func samePiles(a, b [3][]string) bool { return slices.EqualFunc(a[:], b[:], slices.Equal) }

// moveBetween returns the move that turns one position into another, if there is one.
func moveBetween(before, after [3][]string, order pileOrder) (move, bool) {
	for from := range 3 {
		for to := range 3 {
			if from != to && len(before[from]) > 0 && samePiles(afterMove(before, from, to, order), after) {
				return move{from: int8(from), to: int8(to), disc: noDisc}, true
			}
		}
	}
	return move{}, false
}

func afterMove(piles [3][]string, from, to int, order pileOrder) [3][]string {
	source := piles[from]
	if order == topFirst {
		piles[from] = source[1:]
		piles[to] = slices.Concat(source[:1], piles[to])
	} else {
		top := len(source) - 1
		piles[from] = source[:top]
		piles[to] = slices.Concat(piles[to], source[top:])
	}
	return piles
}

// read returns the moves. The start need not be printed, if the first position is one move from a tower.
func (b *boards) read(c *Checker) (*reading, *unclear) {
	moves, fault := b.moves()
	if fault != nil {
		reason := fmt.Sprintf("the position on line %d does not follow from the one before by a move", fault.first)
		return nil, &unclear{reason, Doubt{Boards: b.largestDiscJumps()}}
	}
	if len(moves) == 0 {
		return nil, errNoMoves
	}
	opening := b.states[0]
	if c.options.Puzzles[0].Start.IsTower() {
		if from, to, ok := opening.nearTower(); ok {
			moves = slices.Insert(moves, 0, move{line: int32(opening.first), disc: noDisc, from: from, to: to})
		} else if opening.tower() < 0 {
			return nil, &unclear{reason: fmt.Sprintf("the first position, on line %d, is not the start", opening.first)}
		}
	}
	_, _, endsNearTower := b.states[len(b.states)-1].nearTower()
	if endsNearTower && len(moves) == c.shortest()-1 {
		return nil, &unclear{reason: "the positions end one move early, so the last may just not be printed"}
	}
	r := &reading{naming: c.namings[0], moves: moves, style: byBoards, patterns: []string{"[…] […] […]"}}
	labels := opening.labels[:]
	if puzzle.ValidateNames(labels) != nil {
		return r, nil
	}
	r.naming = foundNaming(slices.Clone(labels))
	if i := slices.IndexFunc(c.namings, r.naming.isWithin); i >= 0 {
		r.naming = c.namings[i]
	}
	for i, m := range moves {
		moves[i].from = int8(r.place(labels[m.from]))
		moves[i].to = int8(r.place(labels[m.to]))
	}
	return r, nil
}

// largestDiscJumps reports whether that disc changes its peg again and again. Boards that only leave out
// some positions do not show that.
func (b *boards) largestDiscJumps() bool {
	const mostChanges = 3 // to the goal, back to the start for a second run, and to the goal again
	changes := 0
	for i := 1; i < len(b.states); i++ {
		before := b.states[i-1]
		after := b.states[i]
		if before.discs() == after.discs() && before.pegOfLargest() != after.pegOfLargest() {
			changes++
		}
	}
	return changes > mostChanges
}

// pegOfLargest returns the label of the largest disc's peg. It is empty unless the labels count up, since
// others, such as "source", may name the roles in a call.
func (s state) pegOfLargest() (label string) {
	labels := slices.Clone(s.labels[:])
	if puzzle.ValidateNames(labels) != nil || foundNaming(labels).unordered {
		return ""
	}
	largest := 0
	for peg, pile := range s.piles {
		for _, disc := range pile {
			if size, _ := strconv.Atoi(disc); size > largest {
				largest = size
				label = s.labels[peg]
			}
		}
	}
	return label
}

// nearTower returns the pegs of a position in which one disc has left a tower of at least three.
func (s state) nearTower() (tower, single int8, ok bool) {
	pegWith := func(discs int) int8 {
		return int8(slices.IndexFunc(s.piles[:], func(pile []string) bool { return len(pile) == discs }))
	}
	tower = pegWith(s.discs() - 1)
	return tower, pegWith(1), s.discs() > 2 && tower >= 0
}
