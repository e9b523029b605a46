package puzzle

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// A Position says which peg each disc is on. Discs on a peg are always in
// order of size, so every Position is legal. Positions compare with ==.
type Position struct {
	pegs [MaxPegs]uint64 // bit d-1 is set on the peg that holds disc d
}

func bitOf(disc int) uint64 { return 1 << (disc - 1) }

// Tower returns n discs on one peg. With n outside 1 to 64 it has no disc.
func Tower(n int, on Peg) Position { return Position{}.Place(1, n, on) }

// Place returns the position with the discs from smallest to largest on the
// given peg, wherever they were. It checks no rule. With a disc or a peg that
// no puzzle has, it changes nothing.
func (p Position) Place(smallest, largest int, on Peg) Position {
	if largest < smallest || smallest < 1 || largest > MaxDiscs || !on.exists() {
		return p
	}
	count := largest - smallest + 1
	lowBits := ^uint64(0) >> (64 - count)
	discs := lowBits << (smallest - 1)
	for i := range p.pegs {
		p.pegs[i] &^= discs
	}
	p.pegs[on] |= discs
	return p
}

// After returns the position after m. A move whose Disc is 0 takes the top disc
// of its peg. It checks no rule; see [Puzzle.Judge].
func (p Position) After(m Move) Position {
	if m.Disc == 0 {
		m.Disc = p.Top(m.From)
	}
	return p.Place(m.Disc, m.Disc, m.To)
}

// Discs returns the number of discs.
func (p Position) Discs() int {
	n := 0
	for _, discs := range p.pegs {
		n += bits.OnesCount64(discs)
	}
	return n
}

// Top returns the top disc of a peg, or 0 if it is empty.
func (p Position) Top(peg Peg) int {
	if !peg.exists() || p.pegs[peg] == 0 {
		return 0
	}
	return bits.TrailingZeros64(p.pegs[peg]) + 1
}

// PegOf returns the peg that holds a disc, or 0 if none does.
func (p Position) PegOf(disc int) Peg {
	for peg, discs := range p.pegs {
		if disc >= 1 && discs&bitOf(disc) != 0 {
			return Peg(peg)
		}
	}
	return 0
}

// On returns the discs on a peg, bottom to top.
func (p Position) On(peg Peg) []int {
	if !peg.exists() {
		return nil
	}
	var discs []int
	for rest := p.pegs[peg]; rest != 0; {
		largest := bits.Len64(rest)
		discs = append(discs, largest)
		rest &^= bitOf(largest)
	}
	return discs
}

// IsTower reports whether all discs are on one peg, which is then PegOf(1).
func (p Position) IsTower() bool { return p == Tower(p.Discs(), p.PegOf(1)) }

// Text writes the position on so many pegs as [ParsePosition] reads it.
func (p Position) Text(pegs int) string {
	stacks := make([]string, min(max(pegs, 0), MaxPegs))
	for peg := range stacks {
		var discs []string
		for _, d := range p.On(Peg(peg)) {
			discs = append(discs, strconv.Itoa(d))
		}
		stacks[peg] = strings.Join(discs, ",")
	}
	return strings.Join(stacks, "/")
}

// ParsePosition reads a position on so many pegs: the pegs left to right, each
// bottom to top, as "4,1/3/2".
func ParsePosition(text string, pegs int) (Position, error) {
	var p Position
	stacks := strings.Split(text, "/")
	if len(stacks) != pegs || pegs > MaxPegs {
		return p, fmt.Errorf("%q lists %d pegs, not %d; put / between pegs, empty ones too, as in 3,1//2", text, len(stacks), pegs)
	}
	var seen uint64
	for peg, stack := range stacks {
		for _, field := range strings.FieldsFunc(stack, func(r rune) bool { return r == ',' || r == ' ' }) {
			disc, err := strconv.Atoi(field)
			if err != nil || disc < 1 || disc > MaxDiscs {
				return p, fmt.Errorf("%q is not a disc; discs are numbers from 1 to %d", field, MaxDiscs)
			}
			if seen&bitOf(disc) != 0 {
				return p, fmt.Errorf("disc %d is listed twice; list each disc once", disc)
			}
			if under := p.Top(Peg(peg)); under != 0 && under < disc {
				return p, fmt.Errorf("disc %d lies on the smaller disc %d; list each peg from bottom to top", disc, under)
			}
			seen |= bitOf(disc)
			p = p.Place(disc, disc, Peg(peg))
		}
	}
	firstMissing := bits.TrailingZeros64(^seen) + 1
	if seen == 0 || firstMissing < bits.Len64(seen) {
		return p, fmt.Errorf("disc %d is missing; number the discs from 1 with no gaps", firstMissing)
	}
	return p, nil
}
