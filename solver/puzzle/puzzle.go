// Package puzzle is the Tower of Hanoi itself: pegs, discs, rules and legal
// moves. It knows no way to solve it.
package puzzle

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits of a puzzle.
const (
	MaxDiscs = 64
	MaxPegs  = 6
	maxName  = 24 // characters in a peg's name
)

// A Peg is a peg's place, counted from 0 on the left.
type Peg int

func (peg Peg) exists() bool { return 0 <= peg && peg < MaxPegs }

// A Move takes one disc from a peg to another. Disc 1 is the smallest.
type Move struct {
	Disc     int
	From, To Peg
}

// A Puzzle asks for all discs of Start to be moved to Goal.
type Puzzle struct {
	Pegs  []string // names, left to right
	Rules Rules
	Start Position
	Goal  Peg
}

// New returns the textbook puzzle: n discs from A to C by the classic rules.
// With n outside 1 to 64 it is not valid.
func New(n int) Puzzle {
	return Puzzle{Pegs: []string{"A", "B", "C"}, Start: Tower(n, 0), Goal: 2}
}

// Discs returns the number of discs.
func (p Puzzle) Discs() int { return p.Start.Discs() }

// ErrSolved is the fault of a puzzle that needs no move.
var ErrSolved = errors.New("the discs start and end on the same peg")

// Validate says why p is not a puzzle, or returns nil.
func (p Puzzle) Validate() error {
	if err := ValidateNames(p.Pegs); err != nil {
		return err
	}
	if p.Discs() == 0 {
		return fmt.Errorf("a puzzle has 1 to %d discs", MaxDiscs)
	}
	reread, err := ParsePosition(p.Start.Text(len(p.Pegs)), len(p.Pegs))
	if err != nil || reread != p.Start {
		return errors.New("the start must have discs 1 to n, all on named pegs")
	}
	switch {
	case p.Rules < Classic || p.Rules > Cyclic:
		return fmt.Errorf("there are no rules number %d", int(p.Rules))
	case p.Goal < 0 || int(p.Goal) >= len(p.Pegs):
		return errors.New("the goal is not one of the pegs")
	case p.Start == Tower(p.Discs(), p.Goal):
		return fmt.Errorf("%w, %s", ErrSolved, p.Pegs[p.Goal])
	}
	return nil
}

// ValidateNames says why pegs cannot have these names, or returns nil.
func ValidateNames(names []string) error {
	if len(names) < 3 || len(names) > MaxPegs {
		return fmt.Errorf("a puzzle has 3 to %d pegs, not %d; put commas between their names, as in A,B,C", MaxPegs, len(names))
	}
	for i, name := range names {
		switch {
		case strings.TrimSpace(name) == "":
			return fmt.Errorf("peg %d has no name; name every peg, as in A,B,C", i+1)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
			return fmt.Errorf("the peg name %q has a character that cannot be printed; leave it out", name)
		case utf8.RuneCountInString(name) > maxName:
			return fmt.Errorf("the peg name %q is over the limit of %d characters; shorten it", name, maxName)
		case slices.Contains(names[:i], name):
			return fmt.Errorf("two pegs are called %q; give each its own name", name)
		}
	}
	return nil
}

// Find returns the peg with a name. Letter case does not matter unless it is
// all that tells two pegs apart.
func (p Puzzle) Find(name string) (Peg, error) {
	if i := slices.Index(p.Pegs, name); i >= 0 {
		return Peg(i), nil
	}
	alike := func(other string) bool { return strings.EqualFold(name, other) }
	i := slices.IndexFunc(p.Pegs, alike)
	if i < 0 || slices.ContainsFunc(p.Pegs[i+1:], alike) {
		return 0, fmt.Errorf("no peg is called %q; the pegs are %s", name, strings.Join(p.Pegs, ", "))
	}
	return Peg(i), nil
}
