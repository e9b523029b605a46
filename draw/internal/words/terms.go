package words

import (
	"math/big"
	"strconv"
)

// The terms that every picture uses.
var (
	sentences = phrase("join.sentences", "{first} {next}")
	Clauses   = phrase("join.clauses", "{first}; {next}")

	separator      = phrase("number.separator", ",")
	shortSeparator = phrase("number.four-digit-separator", ",")

	Source = phrase("role.source", "source")
	Target = phrase("role.target", "target")
	Spare  = phrase("role.spare", "spare")

	// roleHoles may be used in every phrase.
	roleHoles = map[string]Key{"source": Source, "target": Target, "spare": Spare}

	step        = phrase("term.step", "step {number}")
	moves       = counted("term.moves", "{n} move", "{n} moves")
	calls       = counted("term.calls", "{n} call", "{n} calls")
	DiscCount   = counted("term.discs", "{n} disc", "{n} discs")
	namedDiscs  = either("term.named-discs", "disc {discs}", "discs {discs}")
	noDisc      = phrase("term.no-disc", "no disc")
	numberedPeg = phrase("term.numbered-peg", "peg {number}")
	Block       = phrase("term.block", "block")
	BaseCase    = phrase("term.base-case", "base case")
	Start       = phrase("term.start", "Start")
	Repeat      = phrase("term.repeat", "repeat")
	Unfinished  = phrase("term.unfinished", "cut short")
	More        = counted("term.more", "… {n} more", "… {n} more")
	InnerCalls  = counted("term.inner-calls", "+{n} call", "+{n} calls")
	Quoted      = phrase("term.quoted", "“{text}”")
	Result      = phrase("term.result", "= {result}")
	Moved       = phrase("term.moved", "{discs}: {way}")
)

// Step names a step of a call, counted from 0.
func (c *Catalogue) Step(i int) string { return c.Say(step, With{"number": Int(i + 1)}) }

// Peg names a peg in a sentence. One that has a number for its name must not be taken for a disc.
func (c *Catalogue) Peg(name string) string {
	if _, err := strconv.Atoi(name); err != nil {
		return name
	}
	return c.Say(numberedPeg, With{"number": name})
}

// Moves writes a number of moves.
func (c *Catalogue) Moves(n *big.Int) string { return c.Count(moves, n) }

// Calls writes a number of calls.
func (c *Catalogue) Calls(n *big.Int) string { return c.Count(calls, n) }

// Discs are those from lo to hi. With hi under lo there are none.
type Discs interface{ Range() (lo, hi int) }

// Discs names discs.
func (c *Catalogue) Discs(d Discs) string {
	if lo, hi := d.Range(); hi < lo {
		return c.Say(noDisc)
	}
	return c.Of(namedDiscs, d)
}

// Of returns the form of a phrase that suits some discs, with their numbers in {discs}.
func (c *Catalogue) Of(key Key, d Discs, holes ...With) string {
	lo, hi := d.Range()
	return c.Few(key, hi-lo+1, append(holes, With{"discs": Span(d)})...)
}

// Span writes discs as numbers alone.
func Span(d Discs) string {
	lo, hi := d.Range()
	switch {
	case hi < lo:
		return "–"
	case hi == lo:
		return Int(lo)
	}
	return Int(lo) + "–" + Int(hi)
}
