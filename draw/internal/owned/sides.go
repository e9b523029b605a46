package owned

import (
	"regexp"
	"slices"
)

// A side is where a link belongs under its node, by the name of its field.
type side int

const (
	leftSide side = iota - 1
	noSide
	rightSide
)

// The usual names of the two sides, in several languages, whole or cut short.
var (
	leftField  = regexp.MustCompile(`(?i)left|izq|esq|gauche|sinis|^(m_|_*)(l|lc|ls|lptr|lp|l_?(child|link|son)|links)_?$`)
	rightField = regexp.MustCompile(`(?i)right|derech|direit|droit|destr|^(m_|_*)(r|rc|rs|rptr|rp|r_?(child|link|son)|rechts|der)_?$`)
)

func sideOf(field string) side {
	switch {
	case leftField.MatchString(field):
		return leftSide
	case rightField.MatchString(field):
		return rightSide
	}
	return noSide
}

// sortBySide puts the left link first and the right one last, in whatever order the program declares them.
func (n *Nodes) sortBySide(links []Link) {
	slices.SortStableFunc(links, func(a, b Link) int { return int(n.sides[a.Field] - n.sides[b.Field]) })
}
