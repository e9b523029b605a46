package story

import (
	"math"
	"regexp"
	"slices"
	"strings"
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
	EndsLater // after the end of the story
)

// Outcome returns how the call ends.
func (c *Call) Outcome() Outcome {
	d := c.Detail()
	switch {
	case c.isCutOff:
		return EndsLater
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

// MarkDeadEnds marks the calls that a search gave up, if the story is one of two kinds of search.
func (s *Story) MarkDeadEnds() {
	if s.retriesAfterFalse() {
		s.Top.Walk(0, func(c *Call) { c.DeadEnd = s.returnsFalse(c) })
		return
	}
	deepest, isSearch := s.printsOnlyAtBottom()
	if isSearch {
		s.Top.Walk(0, func(c *Call) {
			c.DeadEnd = c.IsLeaf() && !c.prints() && c.Level < deepest && c.Source.Fold == nil
		})
	}
}

func (c *Call) prints() bool { return slices.ContainsFunc(c.Parts, Part.IsPrint) }

func (s *Story) returnsFalse(c *Call) bool { return string(c.Source.Result) == s.dialect.False }

// retriesAfterFalse reports whether some call returns false, and its caller sees that and then tries another.
func (s *Story) retriesAfterFalse() bool {
	ignored := s.ignoredSites()
	isSeenToFail := func(c *Call) bool { return s.returnsFalse(c) && !ignored[c.Parent.Parts[c.Step].site] }
	retries := false
	s.Top.Walk(0, func(c *Call) {
		calls := c.Calls()
		if len(calls) > 1 && slices.ContainsFunc(calls[:len(calls)-1], isSeenToFail) {
			retries = true
		}
	})
	return retries
}

// ignoredSites returns the numbers of the sites that are a whole statement, so that nothing uses their result.
func (s *Story) ignoredSites() map[int]bool {
	if s.Program == nil {
		return nil
	}
	ignored := map[int]bool{}
	lines := strings.Split(s.Program.Source, "\n")
	for i, site := range s.Program.Sites {
		if site.Line >= 1 && site.Line <= len(lines) {
			rest, beginsLine := strings.CutPrefix(strings.TrimSpace(lines[site.Line-1]), site.Text)
			ignored[i+1] = beginsLine && endOfStatement.MatchString(rest)
		}
	}
	return ignored
}

var endOfStatement = regexp.MustCompile(`^\s*(;|#|$)`)

// printsOnlyAtBottom reports whether the calls branch and return nothing, and only the
// deepest of them print what they have found. It also returns their level.
func (s *Story) printsOnlyAtBottom() (deepest int, yes bool) {
	branches := false
	hasResults := false
	highestPrint := math.MaxInt
	s.Top.Walk(0, func(c *Call) {
		calls := len(c.Calls())
		branches = branches || calls > 1
		hasResults = hasResults || c.Source.Result != ""
		deepest = max(deepest, c.Level)
		if c.prints() {
			highestPrint = min(highestPrint, c.Level)
		}
	})
	return deepest, branches && !hasResults && highestPrint == deepest && !s.CutShort
}
