package puzzle

import (
	"fmt"
	"slices"
)

// Rules say between which pegs a disc may move.
type Rules int

// The rules.
const (
	Classic  Rules = iota // between any two pegs
	Adjacent              // to a neighbouring peg
	Cyclic                // one peg to the right, wrapping round
)

var ruleNames = []string{"classic", "adjacent", "cyclic"}

func (r Rules) String() string {
	if r < Classic || r > Cyclic {
		return fmt.Sprintf("Rules(%d)", int(r))
	}
	return ruleNames[r]
}

// ParseRules reads what [Rules.String] writes.
func ParseRules(name string) (Rules, error) {
	i := slices.Index(ruleNames, name)
	if i < 0 {
		return 0, fmt.Errorf("there are no rules called %q; choose classic, adjacent or cyclic", name)
	}
	return Rules(i), nil
}

// Allows reports whether the rules let a disc go straight from a peg to another.
// No disc goes to or from a peg that the puzzle lacks.
func (p Puzzle) Allows(from, to Peg) bool {
	if !p.has(from) || !p.has(to) {
		return false
	}
	switch p.Rules {
	case Adjacent:
		return from-to == 1 || to-from == 1
	case Cyclic:
		return len(p.Pegs) > 0 && int(to) == (int(from)+1)%len(p.Pegs)
	}
	return from != to
}

// has reports whether a puzzle has a peg. One whose pegs are not named yet has them all.
func (p Puzzle) has(peg Peg) bool {
	return peg.exists() && (len(p.Pegs) == 0 || int(peg) < len(p.Pegs))
}

// A Fault is the rule that a move breaks.
type Fault int

// The faults.
const (
	Legal     Fault = iota
	SamePeg         // the move ends where it starts
	EmptyPeg        // there is no disc to take
	Forbidden       // the rules do not join these two pegs, or one of them does not exist
	OnSmaller       // the disc would lie on a smaller one
)

// Judge says whether the top disc may go from a peg to another in position at.
func (p Puzzle) Judge(at Position, from, to Peg) Fault {
	disc := at.Top(from)
	under := at.Top(to)
	switch {
	case !p.has(from) || !p.has(to):
		return Forbidden
	case from == to:
		return SamePeg
	case disc == 0:
		return EmptyPeg
	case !p.Allows(from, to):
		return Forbidden
	case under != 0 && under < disc:
		return OnSmaller
	}
	return Legal
}
