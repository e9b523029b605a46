package narrator

import (
	"cmp"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Hanoi tells of discs, pegs and the block.
type Hanoi struct {
	common
	Run   *notation.Run
	Roles [3]string // a program's names for the source, the target and the spare; NameRoles sets them
	label func(*story.Call) string
}

// OfHanoi returns the narrator of a solver's run.
func OfHanoi(w *words.Catalogue, s *story.Story, run *notation.Run) *Hanoi {
	pegs := isolated(run.Puzzle.Pegs)
	label := func(c *story.Call) string { return run.Call.Text(pegs, c.Task) }
	return &Hanoi{common: common{s, w}, Run: run, label: label}
}

func (h *Hanoi) Label(c *story.Call) string    { return h.label(c) }
func (h *Hanoi) FoldNote(c *story.Call) string { return h.w.Moves(c.Moves) }
func (h *Hanoi) Title() string                 { return PuzzleTitle(h.w, h.Run.Puzzle) }
func (h *Hanoi) name(peg puzzle.Peg) string    { return typeset.Isolated(h.Run.Puzzle.Pegs[peg]) }

// peg names a peg in a sentence that may also name discs.
func (h *Hanoi) peg(peg puzzle.Peg) string {
	return typeset.Isolated(h.w.Peg(h.Run.Puzzle.Pegs[peg]))
}

func (h *Hanoi) ShortLabel(c *story.Call) string {
	return words.Int(c.Task.N) + ": " + h.Route(story.Part{Call: c}, "→")
}

func (h *Hanoi) Texts(visit func(string)) {
	visit(h.Run.Call.String() + strings.Join(h.Run.Puzzle.Pegs, ""))
}

// NameRoles makes every phrase use a program's names for the source, the target and the spare. Empty ones stay the language's.
func (h *Hanoi) NameRoles(names [3]string) {
	h.Roles = names
	for i := range names {
		names[i] = cmp.Or(names[i], h.RoleName(story.Source+story.Role(i)))
	}
	if h.Roles != [3]string{} {
		h.w = h.w.WithRoles(names)
	}
}

var roleKeys = map[story.Role]words.Key{story.Source: words.Source, story.Target: words.Target, story.Spare: words.Spare}

// RoleName returns what the code calls a role.
func (h *Hanoi) RoleName(r story.Role) string {
	if r == story.NoRole {
		return ""
	}
	return h.w.Say(roleKeys[r])
}

// The recursion changes with the number of pegs.
const (
	classicPegs = 3 // with more, some discs are parked
	provenPegs  = 4 // with more, nobody has proved that the solver's moves are the fewest
)

// IsProvedShortest reports whether it has been proved that no solution has fewer moves.
func (h *Hanoi) IsProvedShortest() bool { return len(h.Run.Puzzle.Pegs) <= provenPegs }

// Route writes where a part takes its discs, with an arrow between the pegs.
func (h *Hanoi) Route(p story.Part, arrow string) string {
	_, from, to := p.Moved()
	if p.Call != nil && p.Call.Task.Gather {
		return strings.TrimLeft(arrow, " ") + h.name(to)
	}
	if p.Call != nil && from != to && !h.Run.Puzzle.Allows(from, to) { // without the spare, it would read as a forbidden move
		return h.name(from) + arrow + h.name(p.Call.Task.Via[0]) + arrow + h.name(to)
	}
	return h.name(from) + arrow + h.name(to)
}

func (h *Hanoi) Rule() string {
	if len(h.Run.Puzzle.Pegs) > classicPegs {
		return h.w.Say(words.RuleParked)
	}
	return ExtraRule(h.w, h.Run.Puzzle)
}

// Action writes a move or a block as "disc 1: A → C".
func (h *Hanoi) Action(p story.Part) string {
	discs, _, _ := p.Moved()
	return h.w.Say(words.Moved, words.With{"discs": h.w.Discs(discs), "way": h.Route(p, " → ")})
}

func (h *Hanoi) TreeTitle() string {
	if len(h.Recipes()) == 1 && !h.Root().Form.IsBase() {
		return h.w.Say(words.TreeTitle)
	}
	return h.Title()
}

func (h *Hanoi) Summary() string {
	return h.w.Say(words.MovesInAll, words.With{"call": h.Label(h.Root()), "moves": h.w.Moves(h.Top.Moves),
		"calls": h.w.Calls(h.Top.Inner), "quality": h.quality()})
}

func (h *Hanoi) TreeNotes(depth int) (notes []string) {
	if len(h.Recipes()) > 1 {
		notes = append(notes, h.w.Sentences(h.Rule(), h.Summary()))
	}
	if depth > 0 {
		notes = append(notes, h.w.Few(words.FoldedDiscs, depth))
	}
	return notes
}

// quality says how good the number of moves is.
func (h *Hanoi) quality() string {
	if len(h.Run.Puzzle.Pegs) > provenPegs {
		return h.w.Say(words.BestKnown)
	}
	return h.w.Say(words.Shortest)
}

func (h *Hanoi) Counter(t *story.Timeline, i int) string {
	return MoveCounter(h.w, t.Stops[i].Done, t.Top.Moves)
}

func (h *Hanoi) Status(c, inner *story.Call, stop story.Stop) string {
	switch {
	case inner != nil:
		return h.w.Step(inner.Step)
	case c.Form.IsBase() && c.Discs.Lo > 1:
		return h.w.Discs(c.Discs)
	case c.Form.IsBase():
		return h.w.Say(words.BaseCase)
	case stop.Kind == story.Resume && stop.Step+1 < c.Form.Steps():
		return h.w.Step(stop.Step + 1)
	case stop.Kind == story.Resume:
		return h.w.Say(words.Returning)
	case stop.Kind == story.Enter:
		return h.w.Say(words.Beginning)
	}
	return h.w.Step(stop.Step)
}

func (h *Hanoi) Row(stop story.Stop) Row {
	part := stop.Part()
	switch {
	case stop.Kind == story.Start:
		return Row{}
	case stop.Kind == story.Move:
		return Row{Text: h.Action(part)}
	case stop.Kind == story.Enter:
		return Row{Text: h.beginsRow(stop.Call)}
	case stop.Call.IsTop():
		return Row{Text: h.w.Say(words.RowEnds, words.With{"call": h.Label(part.Call), "ending": h.ending(part.Call)})}
	case stop.Kind == story.Block && part.Moves().Sign() == 0:
		return Row{Text: h.w.Say(words.RowIdle)}
	case stop.Kind == story.Block:
		return Row{h.Action(part), h.w.Say(words.RowBlock, words.With{"moves": h.w.Moves(part.Moves())})}
	}
	return Row{Text: h.resume(stop, words.RowResume, words.RowResumeLast)}
}

func (h *Hanoi) Recipes() []Recipe {
	recipe := func(when words.Key, steps ...words.Key) Recipe {
		r := Recipe{When: h.w.Say(when)}
		for _, step := range steps {
			r.Steps = append(r.Steps, h.w.Say(step))
		}
		return r
	}
	three := []words.Key{words.RecipeAside, words.RecipeLargest, words.RecipeOnto}
	p := h.Run.Puzzle
	switch {
	case p.Rules != puzzle.Classic:
		return []Recipe{recipe(words.WhenDirect, three...),
			recipe(words.WhenIndirect, words.FiveAhead, words.FiveHalfway, words.FiveBack, words.FiveLargest, words.FiveOnto)}
	case len(p.Pegs) > classicPegs:
		return []Recipe{recipe(words.WhenSpares, words.SplitPark, words.SplitRest, words.SplitFetch), recipe(words.WhenOneSpare, three...)}
	case !p.Start.IsTower():
		return []Recipe{recipe(words.WhenInPlace, words.GatherOnto),
			recipe(words.WhenMisplaced, words.GatherAside, words.RecipeLargest, words.RecipeOnto), recipe(words.WhenTower, three...)}
	}
	return []Recipe{recipe("", three...)}
}
