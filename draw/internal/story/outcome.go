package story

import (
	"math"
	"slices"
)

// An Outcome is how a call ends.
type Outcome int

// The outcomes.
const (
	Returns Outcome = iota
	Raises
	Yields
	NeverReturns
	DeadEnd
)

// Outcome returns how the call ends.
func (c *Call) Outcome() Outcome {
	switch d := c.Detail(); {
	case !c.Source.Returned:
		return NeverReturns
	case d.Raised != "":
		return Raises
	case d.Yielded:
		return Yields
	case c.DeadEnd:
		return DeadEnd
	}
	return Returns
}

func (c *Call) fails() bool { return c.Source.Result == "false" || c.Source.Result == "False" }

// Calls returns the calls that it makes itself.
func (c *Call) Calls() (calls []*Call) {
	for _, part := range c.Parts {
		if part.Call != nil {
			calls = append(calls, part.Call)
		}
	}
	return calls
}

// MarkDeadEnds knows two kinds of search. In one, a call returns false and its caller tries
// another. In the other nothing is returned, and only the deepest calls print what they have found.
func (s *Story) MarkDeadEnds() {
	retries := false
	branches := false
	results := false
	deepest := 0
	highestPrint := math.MaxInt
	s.Top.Walk(0, func(c *Call) {
		calls := c.Calls()
		retries = retries || len(calls) > 1 && slices.ContainsFunc(calls[:len(calls)-1], (*Call).fails)
		branches = branches || len(calls) > 1
		results = results || c.Source.Result != ""
		deepest = max(deepest, c.Level)
		if len(calls) < len(c.Parts) {
			highestPrint = min(highestPrint, c.Level)
		}
	})
	silent := branches && !results && highestPrint == deepest && !s.CutShort
	s.Top.Walk(0, func(c *Call) {
		c.DeadEnd = retries && c.fails() || silent && len(c.Parts) == 0 && c.Level < deepest && c.Source.Fold == nil
	})
}
