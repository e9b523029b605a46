package story

import "math/big"

// This file picks the one outermost call that a lecture or a worksheet is about, and the calls inside it.

// Example returns that call: of those that make a call and return, the largest that is small enough to follow,
// or else the smallest. It returns nil if there is none.
func (s *Story) Example() (example *Call) {
	for _, c := range s.Top.Calls() {
		returns := c.Outcome() == Returns || c.Outcome() == DeadEnd
		if !returns || c.Detail().Resumed || c.firstCall() == nil {
			continue
		}
		if example == nil || c.isBetterExampleThan(example) {
			example = c
		}
	}
	return example
}

func (c *Call) isBetterExampleThan(other *Call) bool {
	mostToFollow := big.NewInt(200)
	if other.Inner.Cmp(mostToFollow) > 0 {
		return c.Inner.Cmp(other.Inner) < 0
	}
	return c.Inner.Cmp(other.Inner) > 0 && c.Inner.Cmp(mostToFollow) <= 0
}

// Within returns a copy of the story whose tree has only a call and those inside it. The copy shares the story's calls.
func (s *Story) Within(c *Call) *Story {
	own := *s
	top := *s.Top
	top.Parts = []Part{c.Parent.Parts[c.Step]}
	own.Top = &top
	return &own
}

// IsLeaf reports whether a call makes no other.
func (c *Call) IsLeaf() bool { return c.Inner.Sign() == 0 }

// AllCalls returns c and the recorded calls inside it, in the order in which they begin.
func (c *Call) AllCalls() []*Call {
	calls := []*Call{c}
	c.Walk(0, func(inner *Call) { calls = append(calls, inner) })
	return calls
}
