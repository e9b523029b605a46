package page

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/story"
)

// The choice of questions on one run. Each says which calls and facts it prints, and which it asks for.

// The facts of a run. Two runs share one only if it is true of both.

func callFact(c *story.Call) string { return c.Parent.Text() + " calls " + c.Text() }
func endFact(c *story.Call) string {
	return fmt.Sprint(c.Text(), " ends with ", c.Result(), c.Changed())
}
func countFact(c *story.Call) string { return fmt.Sprint(c.Text(), " makes ", c.Inner) }
func blockFact(c *story.Call) string { return callFact(c) + " with its block" }
func printFact(s *story.Story, c *story.Call) string {
	return fmt.Sprint(c.Text(), " prints ", s.PrintedBy(c, mostBlanks))
}

// factsOnStepSheet returns all that can be read off the step sheet of a run.
func (e Exam) factsOnStepSheet() (map[string]bool, error) {
	facts := map[string]bool{}
	e.Taught.Top.Walk(0, func(c *story.Call) {
		facts[endFact(c)] = true
		facts[countFact(c)] = true
		facts[printFact(e.Taught.Story, c)] = true
		if !c.Parent.IsTop() {
			facts[callFact(c)] = true
			facts[blockFact(c)] = true
		}
	})
	return facts, nil
}

// What speaks against a question. Each of the last three outweighs all before it.
const (
	costOfDull      = 1       // for each degree
	costOfUse       = 4       // for each version that has had it
	costOfOmission  = 4       // of one that could be asked
	costOfOverlap   = 1 << 12 // it asks for what another does
	costOfTooFew    = 1 << 16
	costOfGivenAway = 1 << 20
)

// cost says how much speaks against adding a question to others.
func (s *builder) cost(name string, q *question, others []*question) int {
	cost := q.dull*costOfDull + s.uses[name][s.keyOf(q)]*costOfUse
	if slices.ContainsFunc(q.facts, func(fact string) bool { return s.stepSheet[fact] }) {
		return cost + costOfGivenAway
	}
	overlap := 0
	for _, other := range others {
		if q.tells(other) || other.tells(q) {
			return cost + costOfGivenAway
		}
		if slices.ContainsFunc(q.facts, func(fact string) bool { return slices.Contains(other.facts, fact) }) {
			overlap = costOfOverlap
		}
	}
	return cost + overlap
}

// tells reports whether a question prints a call or a fact that another asks for.
func (q *question) tells(other *question) bool {
	return q.givesAway(other) || slices.ContainsFunc(q.shown, func(fact string) bool { return slices.Contains(other.facts, fact) })
}

// keyOf tells a question from all others of its name, on any run.
func (s *builder) keyOf(q *question) string { return fmt.Sprintf("%p %s", s.exercise, q.data) }

// A choice has the parts of each question of a version. Most questions have one.
type choice struct {
	parts map[string][]*question
	taken []*question // all of those
	cost  int
}

// bestChoice returns the cheapest of some attempts.
func (s *builder) bestChoice(version int) (best choice, err error) {
	attempts := 24
	if version < len(s.Runs) { // most runs have only this one
		attempts *= 8
	}
	for attempt := range attempts {
		c, err := s.attempt(attempt%2 == 1)
		if err != nil {
			return best, err
		}
		if attempt == 0 || c.cost < best.cost {
			best = c
		}
		if best.cost == 0 {
			break
		}
	}
	return best, nil
}

// choose sets the questions of a version. If they are only the usual ones, it leaves out those that another would give away.
func (s *builder) choose(version int) (err error) {
	best := s.exercise.first
	if s.isChoosingKinds || version > 0 || !s.areUsual {
		best, err = s.bestChoice(version)
	}
	if err != nil {
		return err
	}
	if s.isChoosingKinds {
		s.exercise.first = best
	}
	s.hinted = s.hinted || best.cost >= costOfGivenAway
	for _, name := range s.Questions {
		if parts := best.parts[name]; parts != nil {
			s.questions = append(s.questions, s.take(name, parts, version))
		}
	}
	if s.questions == nil {
		return NothingToAsk("")
	}
	return nil
}

// take makes a question of its parts, and notes that a version has had it.
func (s *builder) take(name string, parts []*question, version int) *question {
	if s.uses[name] == nil {
		s.uses[name] = map[string]int{}
	}
	whole := ""
	for _, part := range parts {
		s.uses[name][s.keyOf(part)]++
		whole += s.keyOf(part)
	}
	s.uses[name]["all of "+whole]++
	if s.uses[name]["all of "+whole] > 1 && s.ranOut[name] == 0 {
		s.ranOut[name] = version + 1
	}
	q := *parts[0]
	q.name = name
	if len(parts) > 1 {
		q.ask = q.askSeveral
	}
	q.marks = 0
	for _, part := range parts {
		q.marks += part.marks
	}
	q.blocks = []block{q.layOut(parts)}
	return &q
}

// attempt takes the cheapest of each question in turn: first those that ask for something new, and then as many others as are needed.
// A bold attempt takes them in any order and about any call, since the best may rule out all others.
func (s *builder) attempt(isBold bool) (choice, error) {
	const fewestUsual = 4
	isUnwanted := func(row questionRow) bool { return !slices.Contains(s.Questions, row.name) }
	rows := slices.DeleteFunc(slices.Clone(recursionQuestions), isUnwanted)
	if isBold {
		s.rng.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	}
	needed := len(rows)
	if s.isChoosingKinds {
		needed = fewestUsual
	}
	c := choice{parts: map[string][]*question{}}
	limits := []int{costOfOverlap, costOfGivenAway, math.MaxInt}
	if s.areUsual {
		limits = limits[:2]
	}
	for pass, limit := range limits {
		for _, row := range rows {
			if len(s.candidatesOf(row)) == 0 && !s.areUsual {
				return c, NothingToAsk(row.name)
			}
			if c.parts[row.name] == nil && (pass == 0 || len(c.parts) < needed) {
				s.addTo(&c, row, limit, isBold)
			}
		}
	}
	c.cost += max(needed-len(c.parts), 0) * costOfTooFew
	for _, row := range rows {
		if c.parts[row.name] == nil && len(s.candidatesOf(row)) > 0 {
			c.cost += costOfOmission
		}
	}
	return c, nil
}

// addTo adds a question to a choice, if one costs less than a limit. Any further part of it must ask for something new.
func (s *builder) addTo(c *choice, row questionRow, limit int, isBold bool) {
	for part := range cmp.Or(row.mostParts, 1) {
		q, cost := s.cheapest(row.name, s.candidatesOf(row), c.taken, isBold)
		if q == nil || cost >= limit {
			return
		}
		c.parts[row.name] = append(c.parts[row.name], q)
		c.taken = append(c.taken, q)
		if part == 0 {
			c.cost += cost
		}
		limit = costOfOverlap
	}
}

// cheapest returns the candidate that suits some questions best, or nil if all are among them.
func (s *builder) cheapest(name string, candidates, taken []*question, isBold bool) (best *question, least int) {
	const mostLookedAt = 60
	leastFelt := 0
	for n, i := range s.rng.Perm(len(candidates)) {
		q := candidates[i]
		if slices.Contains(taken, q) {
			continue
		}
		cost := s.cost(name, q, taken)
		felt := cost
		if isBold {
			felt -= q.dull * costOfDull
		}
		if best == nil || felt < leastFelt {
			best = q
			least = cost
			leastFelt = felt
		}
		if leastFelt == 0 || n >= mostLookedAt && leastFelt < costOfOverlap {
			break
		}
	}
	return best, least
}

func (s *builder) candidatesOf(row questionRow) []*question {
	e := s.exercise
	if _, isKnown := e.candidates[row.name]; !isKnown {
		all := row.candidates(s)
		for _, q := range all { // the first call is printed anyway
			q.asked = slices.DeleteFunc(q.asked, func(call string) bool { return call == e.root.Text() })
		}
		e.candidates[row.name] = all
	}
	return e.candidates[row.name]
}
