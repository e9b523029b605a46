package narrator

import (
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Decomposition tells one level of Hanoi and counts its moves: for the run's
// number of discs or, if it is symbolic, for a general n.
type Decomposition struct {
	*Hanoi
	Symbolic bool
}

// Size writes how many discs a call has.
func (d Decomposition) Size(c *story.Call) string {
	if !d.Symbolic {
		return words.Int(c.Task.N)
	}
	switch c.Purpose() {
	case story.Whole:
		return "n"
	case story.MoveDisc:
		return "1"
	case story.MoveRest:
		return "n − k"
	case story.Park, story.Fetch:
		return "k"
	}
	return "n − 1"
}

// Call writes a call with its size.
func (d Decomposition) Call(c *story.Call) string {
	if !d.Symbolic {
		return d.Label(c)
	}
	return d.Run.Call.Fill(func(f notation.Field) string {
		if f == notation.N {
			return d.Size(c)
		}
		return notation.Argument(isolated(d.Run.Puzzle.Pegs), c.Task, f)
	})
}

// Title returns the heading.
func (d Decomposition) Title() string {
	root := d.Root()
	if root.Form.IsBase() || len(root.Parts) == 0 {
		return d.w.Say(words.ExplainBase)
	}
	holes := words.With{"size": d.Size(root), "smaller": d.Size(root.Parts[0].Call)}
	if root.Form == story.Split {
		return d.w.Say(words.ExplainPark, holes)
	}
	return d.w.Few(words.ExplainTrust, root.Task.N, holes)
}

// Opening says what the block is.
func (d Decomposition) Opening() string {
	root := d.Root()
	if len(root.Parts) == 0 || root.Parts[0].Call == nil {
		return d.w.Say(words.OpeningBare)
	}
	block := root.Parts[0].Call
	for block.Level < d.Depth && len(block.Parts) > 0 && block.Parts[0].Call != nil {
		block = block.Parts[0].Call
	}
	size := words.With{"size": d.Size(block)}
	switch {
	case d.Symbolic:
		return d.w.Say(words.OpeningBlock, size)
	case block.Task.N == 0:
		return d.w.Say(words.OpeningEmpty)
	case block.Task.Gather:
		return d.w.Say(words.OpeningGather, words.With{"discs": d.w.Discs(block.Discs)})
	default:
		return d.w.Few(words.OpeningBlock, block.Task.N, size)
	}
}

var headings = map[story.Purpose]words.Key{
	story.Park: words.BlockParks, story.MoveRest: words.RestMoves, story.Fetch: words.BlockRejoins, story.Cover: words.BlockOnto,
}

// Heading names a step of a call by what it achieves.
func (d Decomposition) Heading(c *story.Call, step int) string {
	part := c.Parts[step]
	_, _, to := part.Moved()
	role := story.RoleOf(c.Task, to)
	key := words.BlockToRole
	switch {
	case part.Call == nil && role == story.NoRole:
		key = words.DiscToFree
	case part.Call == nil || part.Call.Purpose() == story.MoveDisc:
		key = words.DiscToRole
	case part.Call.Purpose() != story.ClearWay:
		key = headings[part.Call.Purpose()]
	case role == story.NoRole:
		key = words.BlockToFree
	case role == story.Spare:
		key = words.BlockToSpare
	}
	holes := words.With{"disc": words.Int(c.Discs.Hi), "role": d.RoleName(role)}
	if byName, has := headingsByName[key]; has && d.Roles[0] != "" {
		key = byName
		holes["peg"] = holes["role"]
	}
	if d.Symbolic {
		holes["disc"] = "n"
	}
	return d.w.Say(key, holes)
}

// headingsByName stand in for those that need a noun, where a role has a program's name.
var headingsByName = map[words.Key]words.Key{
	words.DiscToRole: words.DiscToPeg, words.BlockToRole: words.BlockToPeg, words.BlockToSpare: words.BlockToPeg,
}

// BriefHeading names a step by its peg.
func (d Decomposition) BriefHeading(p story.Part) string {
	discs, _, to := p.Moved()
	key := words.BlockToPeg
	holes := words.With{"peg": d.peg(to), "disc": words.Int(discs.Hi)}
	if p.Call == nil || p.Call.Purpose() == story.MoveDisc {
		key = words.DiscToPeg
	}
	if d.Symbolic {
		holes["disc"] = "n"
	}
	return d.w.Say(key, holes)
}

// Cost says how many moves a part stands for.
func (d Decomposition) Cost(p story.Part) string {
	if d.Symbolic && p.Call != nil {
		return d.w.Say(words.TermMoves, words.With{"term": d.term(p.Call)})
	}
	return d.w.Moves(p.Moves())
}

// term writes the number of a call's moves as a function of its size.
func (d Decomposition) term(c *story.Call) string {
	const ends = 2 // the source and the target
	p := d.Run.Puzzle
	n := d.Size(c)
	switch {
	case c.Task.Gather:
		return "G(" + n + ")"
	case len(p.Pegs) > classicPegs:
		return fmt.Sprintf("T(%s, %d)", n, len(c.Task.Via)+ends)
	case p.Rules == puzzle.Classic:
		return "T(" + n + ")"
	case p.Allows(c.Task.From, c.Task.To):
		return "S(" + n + ")"
	default:
		return "L(" + n + ")"
	}
}

// ClosedForm returns the number of moves as a formula, if it has a simple one.
func (d Decomposition) ClosedForm() scene.Formula {
	p := d.Run.Puzzle
	form := d.Root().Form
	n := d.Size(d.Root())
	switch {
	case d.CutShort || form == story.Nothing || len(p.Pegs) > classicPegs || !p.Start.IsTower() || p.Rules == puzzle.Cyclic:
		return ""
	case p.Rules == puzzle.Classic:
		return scene.Formula("2^{" + n + "} − 1")
	case form == story.FiveSteps || form == story.TwoMoves:
		return scene.Formula("3^{" + n + "} − 1")
	default:
		return scene.Formula("(3^{" + n + "} − 1) / 2")
	}
}

// Recurrence returns the outermost call's moves as a chain of equal terms.
func (d Decomposition) Recurrence() []scene.Formula {
	root := d.Root()
	var terms, counts []string
	for _, part := range root.Parts {
		term := "1"
		if part.Call != nil {
			term = d.term(part.Call)
		}
		terms = append(terms, term)
		counts = append(counts, d.w.Number(part.Moves()))
	}
	chain := []scene.Formula{scene.Formula(d.term(root))}
	add := func(term string) {
		next := scene.Formula("= " + term)
		if term != "" && next != chain[len(chain)-1] {
			chain = append(chain, next)
		}
	}
	add(strings.Join(terms, " + "))
	if !d.Symbolic {
		add(strings.Join(counts, " + "))
		add(d.w.Number(root.Moves))
	}
	add(string(d.ClosedForm()))
	return chain
}

// Terms explains the letters of the recurrence.
func (d Decomposition) Terms() string {
	p := d.Run.Puzzle
	switch {
	case p.Rules != puzzle.Classic:
		return d.w.Say(words.TermsRules)
	case len(p.Pegs) > classicPegs:
		return d.w.Say(words.TermsPegs, words.With{"quality": d.quality()})
	case !p.Start.IsTower():
		return d.w.Say(words.TermsGather)
	}
	return d.w.Say(words.TermsClassic)
}

// Basis states the base case of the recurrence.
func (d Decomposition) Basis() string {
	return d.w.Say(words.Basis, words.With{"formula": d.BaseFormula()})
}

// BaseFormula writes the base case as equations.
func (d Decomposition) BaseFormula() string {
	formula := fmt.Sprintf("T(%d) = %[1]d", d.Run.Base)
	p := d.Run.Puzzle
	switch {
	case p.Rules != puzzle.Classic:
		formula = fmt.Sprintf("S(%d) = %[1]d, L(%[1]d) = %d", d.Run.Base, 2*d.Run.Base)
	case len(p.Pegs) > classicPegs:
		formula = fmt.Sprintf("T(%d, p) = %[1]d", d.Run.Base)
	}
	return formula
}

// InWords describes the decomposition, around sentences on its steps, for those who cannot see it.
func (d Decomposition) InWords(steps []string) string {
	var chain []string
	for _, term := range d.Recurrence() {
		chain = append(chain, term.Plain())
	}
	return d.w.Sentences(d.w.Say(words.ExplainBoards), d.Opening(), d.w.Sentences(steps...), strings.Join(chain, " "))
}
