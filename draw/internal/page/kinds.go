package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// A kind is a kind of question.
type kind struct {
	name      string
	set       func(*builder) (*question, error)
	marks     int // 0 if the question works them out
	usual     int // its place on a sheet that names no questions, from 1; 0 is none
	mostExtra int // discs that may be added
	// Why it makes no sense on more than three pegs, from a scattered start, and under other rules; empty if it does.
	notWithPegs, notScattered, notWithRules string
	movesOnly                               bool // it asks nothing about calls
	answeredByCode                          bool // the sheet must not print the listing
}

const (
	dependsOnStart = "the steps depend on the position"
	needsHelpers   = "the code needs helpers that it does not show"
)

// kinds are in the order in which they are set: first those that must be
// followed move by move, and so need the small puzzles.
var kinds = []kind{
	{name: "moves", set: (*builder).moves, usual: 1, mostExtra: 3},
	{name: "count", set: (*builder).count, marks: 4, usual: 5, notWithPegs: "the recurrence takes a minimum", notScattered: dependsOnStart},
	{name: "stack", set: (*builder).stack, marks: 3, usual: 4, mostExtra: 3},
	{name: "next", set: (*builder).next, movesOnly: true, marks: 2, mostExtra: 3, notWithPegs: "several moves can be equally good"},
	{name: "bug", set: (*builder).bug, movesOnly: true, marks: 2, mostExtra: 4},
	{name: "fix", set: (*builder).fix, marks: 3, answeredByCode: true,
		notWithPegs: needsHelpers, notScattered: needsHelpers, notWithRules: needsHelpers},
	{name: "code", set: (*builder).code, marks: 4, answeredByCode: true,
		notWithPegs: needsHelpers, notScattered: needsHelpers, notWithRules: needsHelpers},
	{name: "recipe", set: (*builder).recipe, marks: 5, usual: 2, mostExtra: 12,
		notWithPegs: "the largest disc does not move in the first level", notScattered: dependsOnStart},
	{name: "tree", set: (*builder).tree, marks: 5, usual: 3, mostExtra: 16},
	{name: "resume", set: (*builder).resume, marks: 2, usual: 6, mostExtra: 20},
}

// recursionKinds are those for any other recursion.
var recursionKinds = []kind{
	{name: "prints", set: (*builder).prints, usual: 1},
	{name: "returns", set: (*builder).returns, usual: 2},
	{name: "tree", set: (*builder).callTree, usual: 3},
	{name: "stack", set: (*builder).openCalls, marks: 3, usual: 4},
	{name: "resume", set: (*builder).goesOn, marks: 2, usual: 5},
}

func (e Exam) kinds() []kind {
	if e.Recursion != nil {
		return recursionKinds
	}
	return kinds
}

// Questions returns the names of all kinds for Hanoi.
func Questions() []string { return Exam{}.names() }

func (e Exam) names() (names []string) {
	for _, k := range e.kinds() {
		names = append(names, k.name)
	}
	return names
}

// A QuestionError says why a question cannot be asked.
type QuestionError struct{ Name, Why string }

func (e *QuestionError) Error() string { return fmt.Sprintf("the question %q %s", e.Name, e.Why) }

// suits returns nil if the question makes sense for a puzzle.
func (k kind) suits(e Exam) error {
	switch p := e.Puzzle; {
	case e.Recursion != nil:
	case e.MovesByCall && !k.movesOnly && !k.answeredByCode:
		return &QuestionError{k.name, "cannot be set for a program whose middle step is a call"}
	case len(p.Pegs) > 3 && k.notWithPegs != "":
		return &QuestionError{k.name, "makes no sense with more than three pegs, where " + k.notWithPegs}
	case p.Rules != puzzle.Classic && k.notWithRules != "":
		return &QuestionError{k.name, fmt.Sprintf("makes no sense with the %v rules, where %s", p.Rules, k.notWithRules)}
	case !p.Start.IsTower() && k.notScattered != "":
		return &QuestionError{k.name, "makes no sense with a scattered start, where " + k.notScattered}
	}
	return nil
}

func (e Exam) checkQuestions() error {
	names := e.Questions
	for i, name := range names {
		at := slices.Index(e.names(), name)
		switch {
		case at < 0:
			return &QuestionError{name, "is none of " + strings.Join(e.names(), ", ")}
		case slices.Contains(names[:i], name):
			return &QuestionError{name, "is listed twice"}
		}
		if err := e.kinds()[at].suits(e); err != nil {
			return err
		}
	}
	return nil
}

// usualQuestions returns those of a sheet that names none.
func (e Exam) usualQuestions() (names []string) {
	for _, k := range slices.SortedFunc(slices.Values(e.kinds()), func(a, b kind) int { return a.usual - b.usual }) {
		if (k.usual > 0 || e.MovesByCall && k.movesOnly) && k.suits(e) == nil {
			names = append(names, k.name)
		}
	}
	return names
}
