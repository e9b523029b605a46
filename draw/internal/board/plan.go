package board

import (
	"slices"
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

// A piece is a disc or, where discs would be too thin, a run of them that never part.
type piece struct {
	story.Discs
	rows, below float64 // its height, and that of all smaller pieces, in rows
}

func (plan Plan) pieces(joined bool) (pieces []piece, rows float64) {
	n := plan.Start.Discs()
	cut := make([]bool, n+1) // after each disc
	for _, groups := range []map[story.Discs]bool{plan.Moved, plan.Outlined} {
		for d := range groups {
			cut[d.Lo-1], cut[d.Hi] = true, true
		}
	}
	for lo, hi := 1, 1; lo <= n; lo, hi = hi+1, hi+1 {
		for joined && hi < n && !cut[hi] && plan.Start.PegOf(hi) == plan.Start.PegOf(hi+1) {
			hi++
		}
		p := piece{story.Discs{Lo: lo, Hi: hi}, 2, rows}
		if hi-lo < 2 && plan.Label == nil || hi == lo {
			hi = lo
			p.Hi = lo
			p.rows = 1
		} else if plan.Label != nil {
			p.rows = 3
		}
		pieces = append(pieces, p)
		rows = rows + p.rows
	}
	return pieces, rows
}

// rows returns the height of the pegs and of the air above them, in rows.
func (plan Plan) rows(joined bool) (pegs, air float64) {
	pieces, tower := plan.pieces(joined)
	if !plan.Air {
		return tower + 0.5, 0
	}
	air = 1
	if plan.Still {
		return tower + 0.5, air + size.arcRoom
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
	return tower + 0.5, air + size.arcRoom
}

// Height returns the height at which every piece can carry its number.
func (plan Plan) Height(design theme.Design, width float64) float64 {
	pegs, air := plan.rows(plan.Start.Discs() > 8)
	return (pegs+air)*size.labelRow*design.Smallest + plan.Foot(design, width)
}

// LeastHeight returns the height under which the discs are too thin to see.
func (plan Plan) LeastHeight(design theme.Design, width float64) float64 {
	return plan.Foot(design, width) + size.leastDiscs
}

// Foot returns the height of the base and of all under it.
func (plan Plan) Foot(design theme.Design, width float64) float64 {
	em := design.Smallest
	switch {
	case plan.Tiny && plan.initials(design, width) != nil:
		return em * foot.initials
	case plan.Tiny:
		return em * foot.tiny
	case !plan.Names:
		return em * foot.base
	}
	_, lines := plan.names(design, width)
	height := em * (foot.names + foot.leading*float64(longest(lines)-1))
	if plan.Puzzle.Rules == puzzle.Cyclic {
		height += em * foot.loop
	}
	if plan.Roles && !plan.rolesBeside(design, width) {
		height += em * foot.roles
	}
	return height
}

// names returns the style of the pegs' names, and the lines of each.
func (plan Plan) names(design theme.Design, width float64) (style scene.Style, lines [][]string) {
	room := width/float64(len(plan.Puzzle.Pegs)) - design.Smallest/3
	if plan.Puzzle.Rules != puzzle.Classic { // arrows go between them
		room -= foot.arrow * design.Smallest
	}
	style = plan.nameStyle(design)
	for _, name := range plan.Puzzle.Pegs {
		style = style.Shrink(name, room, design.Smallest)
	}
	for _, name := range plan.Puzzle.Pegs {
		lines = append(lines, style.WrapTo(name, room, 3))
	}
	return style, lines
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
	return design.Note().Widest(plan.RoleName(story.Source), plan.RoleName(story.Target),
		plan.RoleName(story.Spare)) + foot.rolePad*design.Smallest
}

func (plan Plan) nameStyle(design theme.Design) scene.Style {
	if plan.Roles {
		return design.Bold(design.Smallest * foot.nameBesideRole)
	}
	return design.Bold(design.Smallest * foot.name)
}

// rolesBeside reports whether each peg always has a role, and it fits on one
// line with the peg's name.
func (plan Plan) rolesBeside(design theme.Design, width float64) bool {
	for _, name := range plan.Puzzle.Pegs {
		if plan.nameStyle(design).Width(name)+plan.roleWidth(design)+foot.roleGaps*design.Smallest > width/float64(len(plan.Puzzle.Pegs)) {
			return false
		}
	}
	return plan.Roles && !plan.Travel && plan.Puzzle.Rules == puzzle.Classic && len(plan.Puzzle.Pegs) == 3 && plan.Puzzle.Start.IsTower()
}
