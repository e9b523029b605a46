package board

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Plan says all that a board will have to show, so that it is laid out once.
type Plan struct {
	Puzzle   puzzle.Puzzle
	Start    puzzle.Position
	Moved    map[story.Discs]bool // every group of discs that moves
	Outlined map[story.Discs]bool // and every one that is outlined while it waits

	Names, Roles bool                    // rows under the pegs
	Travel       bool                    // roles move from peg to peg, so they need a row of their own
	Air          bool                    // room above the pegs for discs to fly
	Still        bool                    // discs never fly, so their arc needs no room for them
	NamesBlock   bool                    // an outlined block gets its word
	WholeWords   bool                    // a word of a name that is too wide is shortened, and not broken
	Tiny         bool                    // too small for numbers
	RoleName     func(story.Role) string // needed with Roles
	// Label, if set, names the discs, and those that stay together are always one piece.
	Label func(story.Discs) string
}

// NewPlan returns the plan of a board with the puzzle's start, on which some groups of discs move.
func NewPlan(p puzzle.Puzzle, moved ...story.Discs) Plan {
	plan := Plan{Puzzle: p, Start: p.Start, Moved: map[story.Discs]bool{}, Outlined: map[story.Discs]bool{}, Names: true}
	for _, discs := range moved {
		plan.AddMoved(discs)
	}
	return plan
}

// AddMoved notes that some discs move together.
func (plan Plan) AddMoved(discs story.Discs) {
	if discs.Count() > 0 {
		plan.Moved[discs] = true
	}
}

// PlanEachDisc returns the plan of a board on which every disc moves by itself.
func PlanEachDisc(p puzzle.Puzzle) Plan {
	plan := NewPlan(p)
	for disc := 1; disc <= p.Discs(); disc++ {
		plan.AddMoved(story.Discs{Lo: disc, Hi: disc})
	}
	return plan
}

// PlanFor returns the plan of a board that shows these stops.
func PlanFor(p puzzle.Puzzle, stops []story.Stop) Plan {
	plan := NewPlan(p)
	plan.Start = stops[0].Board
	for _, stop := range stops {
		if stop.Moves() {
			discs, _, _ := stop.Part().Moved()
			plan.AddMoved(discs)
		}
	}
	return plan
}

// A piece is a disc or, where discs would be too thin, several that never part.
type piece struct {
	story.Discs
	rows, below float64 // its height, and that of all smaller pieces, in rows
}

// pieces returns the tower from its top, and its height in rows. With joined, discs that stay together are one piece.
func (plan Plan) pieces(joined bool) (pieces []piece, rows float64) {
	discs := plan.Start.Discs()
	partsAfter := make([]bool, discs+1) // a group begins or ends after this disc
	for _, groups := range []map[story.Discs]bool{plan.Moved, plan.Outlined} {
		for d := range groups {
			partsAfter[d.Lo-1] = true
			partsAfter[d.Hi] = true
		}
	}
	for lo := 1; lo <= discs; {
		hi := lo
		for joined && hi < discs && !partsAfter[hi] && plan.Start.PegOf(hi) == plan.Start.PegOf(hi+1) {
			hi++
		}
		p := piece{Discs: story.Discs{Lo: lo, Hi: hi}, below: rows}
		switch {
		case p.Count() > 1 && plan.Label != nil:
			p.rows = discSize.labelledRows
		case float64(p.Count()) > discSize.joinedRows:
			p.rows = discSize.joinedRows
		default: // joining them would save nothing
			p.Hi = lo
			p.rows = 1
		}
		pieces = append(pieces, p)
		rows += p.rows
		lo = p.Hi + 1
	}
	return pieces, rows
}

// rows returns the height of the pegs and of the air above them, in rows.
func (plan Plan) rows(joined bool) (pegs, air float64) {
	pieces, tower := plan.pieces(joined)
	if !plan.Air {
		return tower + discSize.pegTip, 0
	}
	air = 1
	if plan.Still {
		return tower + discSize.pegTip, air + discSize.arcRoom
	}
	for d := range plan.Moved {
		rows := 0.0
		for _, p := range pieces {
			if d.Lo <= p.Lo && p.Hi <= d.Hi {
				rows += p.rows
			}
		}
		air = max(air, rows)
	}
	return tower + discSize.pegTip, air + discSize.arcRoom
}

// Height returns the height at which every piece can carry its number.
func (plan Plan) Height(design theme.Design, width float64) float64 {
	pegs, air := plan.rows(plan.Start.Discs() > discSize.mostSeparate)
	return (pegs+air)*discSize.labelRow*design.Smallest + plan.Foot(design, width)
}

// LeastHeight returns the height under which the discs are too thin to see.
func (plan Plan) LeastHeight(design theme.Design, width float64) float64 {
	return plan.Foot(design, width) + discSize.leastDiscs
}

// Foot returns the height of the base and of all under it.
func (plan Plan) Foot(design theme.Design, width float64) float64 {
	em := design.Smallest
	switch {
	case plan.Tiny && plan.initials(design, width) != nil:
		return em * footSize.initials
	case plan.Tiny:
		return em * footSize.tiny
	case !plan.Names:
		return em * footSize.base
	}
	_, lines := plan.names(design, width)
	height := em * (footSize.names + footSize.leading*float64(longest(lines)-1))
	if plan.Puzzle.Rules == puzzle.Cyclic {
		height += em * footSize.loop
	}
	if plan.Roles && !plan.rolesBeside(design, width) {
		height += em * footSize.roles
	}
	return height
}

// names returns the style of the pegs' names, and the lines of each.
func (plan Plan) names(design theme.Design, width float64) (style scene.Style, lines [][]string) {
	const mostLines = 3
	room := width/float64(len(plan.Puzzle.Pegs)) - plan.betweenNames(design)
	style = plan.nameStyle(design)
	for _, name := range plan.Puzzle.Pegs {
		style = style.Shrink(name, room, design.Smallest)
	}
	for _, name := range plan.Puzzle.Pegs {
		if plan.WholeWords {
			name = withWordsThatFit(name, style, room)
		}
		lines = append(lines, style.WrapTo(name, room, mostLines))
	}
	return style, lines
}

// betweenNames returns the least room between the names of two pegs.
func (plan Plan) betweenNames(design theme.Design) float64 {
	const gapsPerEm = 3
	gap := design.Smallest / gapsPerEm
	if plan.Puzzle.Rules != puzzle.Classic { // arrows go between them
		gap += footSize.arrow * design.Smallest
	}
	return gap
}

// WidthForNames returns the least width at which each word of the pegs' names fits a line.
func (plan Plan) WidthForNames(design theme.Design) float64 {
	style := plan.nameStyle(design)
	style.Size = design.Smallest
	widest := style.Widest(strings.Fields(strings.Join(plan.Puzzle.Pegs, " "))...)
	return (widest + 1 + plan.betweenNames(design)) * float64(len(plan.Puzzle.Pegs))
}

// withWordsThatFit shortens each word of a name that is wider than some room.
func withWordsThatFit(name string, style scene.Style, room float64) string {
	fields := strings.Fields(name)
	for i, word := range fields {
		fields[i] = style.Fit(word, room)
	}
	return strings.Join(fields, " ")
}

// initials returns what a tiny board calls its pegs: their names if they fit, or
// else their first letters if those differ, or else nil.
func (plan Plan) initials(design theme.Design, width float64) (letters []string) {
	if design.Note().Widest(plan.Puzzle.Pegs...) <= width/float64(len(plan.Puzzle.Pegs))-2 {
		return plan.Puzzle.Pegs
	}
	for _, name := range plan.Puzzle.Pegs {
		first, _ := utf8.DecodeRuneInString(name)
		if slices.Contains(letters, string(first)) {
			return nil
		}
		letters = append(letters, string(first))
	}
	return letters
}

func longest(lines [][]string) (n int) {
	for _, l := range lines {
		n = max(n, len(l))
	}
	return n
}

func (plan Plan) roleWidth(design theme.Design) float64 {
	if !plan.Roles {
		return 0
	}
	widest := design.Note().Widest(plan.RoleName(story.Source), plan.RoleName(story.Target), plan.RoleName(story.Spare))
	return widest + footSize.rolePad*design.Smallest
}

func (plan Plan) nameStyle(design theme.Design) scene.Style {
	if plan.Roles {
		return design.Bold(design.Smallest * footSize.nameBesideRole)
	}
	return design.Bold(design.Smallest * footSize.name)
}

// rolesBeside reports whether each peg always has a role, and it fits on one
// line with the peg's name.
func (plan Plan) rolesBeside(design theme.Design, width float64) bool {
	p := plan.Puzzle
	isUsual := p.Rules == puzzle.Classic && len(p.Pegs) == UsualPegs && p.Start.IsTower()
	if !plan.Roles || plan.Travel || !isUsual {
		return false
	}
	needed := plan.nameStyle(design).Widest(p.Pegs...) + plan.roleWidth(design) + footSize.roleGaps*design.Smallest
	return needed <= width/float64(len(p.Pegs))
}
