package words

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/story"
)

// The terms that every picture uses.
var (
	sentences = phrase("join.sentences", "{first} {next}")
	Clauses   = phrase("join.clauses", "{first}; {next}")

	separator      = phrase("number.separator", ",")
	shortSeparator = phrase("number.four-digit-separator", ",")

	// roleHoles are open in every phrase.
	roleHoles = map[string]Key{"source": roles[story.Source], "target": roles[story.Target], "spare": roles[story.Spare]}

	roles = map[story.Role]Key{
		story.Source: phrase("role.source", "source"),
		story.Target: phrase("role.target", "target"),
		story.Spare:  phrase("role.spare", "spare"),
	}
	step       = phrase("term.step", "step {number}")
	moves      = counted("term.moves", "{n} move", "{n} moves")
	calls      = counted("term.calls", "{n} call", "{n} calls")
	DiscCount  = counted("term.discs", "{n} disc", "{n} discs")
	namedDiscs = either("term.named-discs", "disc {discs}", "discs {discs}")
	noDisc     = phrase("term.no-disc", "no disc")
	Block      = phrase("term.block", "block")
	BaseCase   = phrase("term.base-case", "base case")
	Start      = phrase("term.start", "Start")
	Repeat     = phrase("term.repeat", "repeat")
	Unfinished = phrase("term.unfinished", "cut short")
	More       = counted("term.more", "… {n} more", "… {n} more")
	InnerCalls = counted("term.inner-calls", "+{n} call", "+{n} calls")
	Quoted     = phrase("term.quoted", "“{text}”")
	Result     = phrase("term.result", "= {result}")
	Moved      = phrase("term.moved", "{discs}: {way}")
)

// Role names the part that a peg plays.
func (c *Catalogue) Role(r story.Role) string {
	if r == story.NoRole {
		return ""
	}
	return c.Say(roles[r])
}

// Step names a step of a call, counted from 0.
func (c *Catalogue) Step(i int) string { return c.Say(step, With{"number": Int(i + 1)}) }

// Moves writes a number of moves.
func (c *Catalogue) Moves(n *big.Int) string { return c.Count(moves, n) }

// Calls writes a number of calls.
func (c *Catalogue) Calls(n *big.Int) string { return c.Count(calls, n) }

// Discs names discs.
func (c *Catalogue) Discs(d story.Discs) string {
	if d.Count() == 0 {
		return c.Say(noDisc)
	}
	return c.Of(namedDiscs, d)
}

// Of returns the form of a phrase that suits some discs, with their numbers in {discs}.
func (c *Catalogue) Of(key Key, d story.Discs, holes ...With) string {
	return c.Few(key, d.Count(), append(holes, With{"discs": Span(d)})...)
}

// Span writes discs as numbers alone.
func Span(d story.Discs) string {
	if d.Count() == 0 {
		return "–"
	}
	if d.Count() == 1 {
		return fmt.Sprint(d.Lo)
	}
	return fmt.Sprintf("%d–%d", d.Lo, d.Hi)
}
