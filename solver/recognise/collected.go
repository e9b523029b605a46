package recognise

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// collectedMoves reads the moves of a program that prints them after its recursion. It takes each call to have made
// its move after its first inner call, and believes that only if the same two of each call's pegs are then printed in that order.
func (cd *candidate) collectedMoves() *moveLog {
	if log := cd.collectedAs(asWords); len(log.moves) > 0 {
		return log
	}
	return cd.collectedAs(anywhere)
}

func (cd *candidate) collectedAs(splitterFor func(names []string) splitter) *moveLog {
	movers := cd.movers(cd.calls[0])
	for _, names := range cd.namings() {
		if puzzle.ValidateNames(names) != nil || len(movers) < 3 {
			continue
		}
		_, tokens := splitterFor(names).tokens(cd.printedAfterwards())
		for _, slots := range [][2]int{{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}} {
			log := newMoveLog(names)
			var pairs [][2]string
			for _, at := range movers {
				pegs := cd.pegsOf(at.call)
				move := loggedMove{from: pegs[slots[0]], to: pegs[slots[1]]}
				log.moves[at] = move
				pairs = append(pairs, [2]string{names[move.from], names[move.to]})
			}
			if listsPairs(tokens, pairs) {
				log.sites[moveSite{fromSlot: slots[0], toSlot: slots[1], byOrderAlone: true}] = true
				return log
			}
		}
	}
	return newMoveLog(nil)
}

// movers returns the moments at which a call and those inside it would move a disc, in their order.
func (cd *candidate) movers(c *trace.Call) (all []moment) {
	inner := children(c)
	if discs, _ := intArgument(c, cd.discsParam); inner == nil && discs > 0 {
		return []moment{{c, len(c.Events)}}
	}
	for i, child := range inner {
		all = append(all, cd.movers(child)...)
		if i == 0 && len(inner) == 2 {
			all = append(all, moment{c, 1 + slices.IndexFunc(c.Events, func(e trace.Event) bool { return e.Call == child })})
		}
	}
	return all
}

func (r *recursion) printedAfterwards() string {
	var text strings.Builder
	for _, e := range r.source.Events {
		if e.Call != nil {
			text.Reset()
		}
		text.WriteString(e.Text)
		if !e.Unfinished {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// listsPairs reports whether tokens hold the pairs at even steps, with only a few before and after them.
// A step may have other tokens too, such as the number of the move and that of the disc.
func listsPairs(tokens []string, pairs [][2]string) bool {
	const mostPerMove, mostAround = 5, 6
	matches := func(first, gap, step int) bool {
		for i, pair := range pairs {
			at := first + i*step
			if at+gap >= len(tokens) || tokens[at] != pair[0] || tokens[at+gap] != pair[1] {
				return false
			}
		}
		return len(tokens)-first-len(pairs)*step <= mostAround
	}
	for step := 2; step <= mostPerMove; step++ {
		for gap := 1; gap < step; gap++ {
			for first := range mostAround + step {
				if matches(first, gap, step) {
					return true
				}
			}
		}
	}
	return false
}
