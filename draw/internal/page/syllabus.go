package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A syllabus is all that differs between a worksheet on Hanoi and one on any other recursion.
type syllabus struct {
	rows []questionRow
	// version sets the questions of a version, and returns what stands above them.
	version func(s *builder, v int) ([]block, error)
	// onStepSheet returns the calls that a step sheet gives away.
	onStepSheet func() (map[string]bool, error)
	// fewestQuestions stay on a sheet that names none, even if they need more than two sides.
	fewestQuestions int
	// neighboursDiffer is set if two versions in a row never share a question.
	neighboursDiffer bool
}

// fewestOnRecursion is more than one, since a long program takes a side itself.
const fewestOnRecursion = 3

func (e Exam) syllabus() syllabus {
	if e.Runs != nil {
		return syllabus{
			rows:            recursionQuestions,
			version:         (*builder).recursionVersion,
			onStepSheet:     e.factsOnStepSheet,
			fewestQuestions: fewestOnRecursion,
		}
	}
	return syllabus{
		rows:             hanoiQuestions,
		version:          (*builder).hanoiVersion,
		onStepSheet:      e.sheetCalls,
		fewestQuestions:  1,
		neighboursDiffer: true,
	}
}

// A questionRow says how one of the questions is set, and what it suits.
type questionRow struct {
	name           string
	set            func(*builder) (*question, error) // tries one on Hanoi
	candidates     func(*builder) []*question        // returns all on another recursion
	mostParts      int                               // of those that make one question; 0 is 1
	needs          []need
	marks          int  // 0 if the question works them out
	usual          int  // its place on a sheet that names no questions, from 1; 0 is none
	standIn        bool // it is on such a sheet if the questions on calls cannot be set
	mostExtra      int  // discs that may be added
	answeredByCode bool // the sheet must not print the listing
}

// A need is a condition of a question. It returns why an exam does not meet it, or nothing.
type need func(Exam) string

func solversCalls(e Exam) string {
	if e.MovesByCall {
		return "cannot be set for a program whose middle step is a call"
	}
	return ""
}

func threePegs(otherwise string) need {
	return func(e Exam) string {
		if len(e.Puzzle.Pegs) > board.UsualPegs {
			return "makes no sense with more than three pegs, where " + otherwise
		}
		return ""
	}
}

func classicRules(otherwise string) need {
	return func(e Exam) string {
		if e.Puzzle.Rules != puzzle.Classic {
			return fmt.Sprintf("makes no sense with the %v rules, where %s", e.Puzzle.Rules, otherwise)
		}
		return ""
	}
}

func towerAtStart(otherwise string) need {
	return func(e Exam) string {
		if !e.Puzzle.Start.IsTower() {
			return "makes no sense with a scattered start, where " + otherwise
		}
		return ""
	}
}

const (
	dependsOnStart = "the steps depend on the position"
	needsHelpers   = "the code needs helpers that it does not show"
)

var completeListing = []need{threePegs(needsHelpers), classicRules(needsHelpers), towerAtStart(needsHelpers)}

// hanoiQuestions are in the order in which they are set: first those that must be
// followed move by move, and so need the small puzzles.
var hanoiQuestions = []questionRow{
	{name: "moves", set: (*builder).moves, usual: 1, mostExtra: 3, needs: []need{solversCalls}},
	{name: "count", set: (*builder).count, marks: 4, usual: 5,
		needs: []need{solversCalls, threePegs("the recurrence takes a minimum"), towerAtStart(dependsOnStart)}},
	{name: "stack", set: (*builder).stack, marks: 3, usual: 4, mostExtra: 3, needs: []need{solversCalls}},
	{name: "next", set: (*builder).next, marks: 2, standIn: true, mostExtra: 3,
		needs: []need{threePegs("several moves can be equally good")}},
	{name: "bug", set: (*builder).bug, marks: 2, standIn: true, mostExtra: 4},
	{name: "fix", set: (*builder).fix, marks: 3, answeredByCode: true, needs: completeListing},
	{name: "code", set: (*builder).code, marks: 4, answeredByCode: true, needs: completeListing},
	{name: "recipe", set: (*builder).recipe, marks: 5, usual: 2, mostExtra: 12,
		needs: []need{solversCalls, threePegs("the largest disc does not move in the first level"), towerAtStart(dependsOnStart)}},
	{name: "tree", set: (*builder).tree, marks: 5, usual: 3, mostExtra: 16, needs: []need{solversCalls}},
	{name: "resume", set: (*builder).resume, marks: 2, usual: 6, mostExtra: 20, needs: []need{solversCalls}},
}

func hasSource(e Exam) string {
	if e.Runs[0].Program == nil {
		return "needs the program's source, which this trace does not have"
	}
	return ""
}

func canRerun(e Exam) string {
	if e.Runs[0].Rerun == nil {
		return "needs a program in one file, to change it and run it again"
	}
	return ""
}

func withoutCode(e Exam) string {
	if slices.Contains(e.Questions, "code") {
		return `cannot share a sheet with "code", since both change its listing`
	}
	return ""
}

// recursionQuestions are those for any other recursion, in the order in which they are chosen: first those that use up most calls.
var recursionQuestions = []questionRow{
	{name: "code", candidates: (*builder).completeCode, needs: []need{hasSource}},
	{name: "fix", candidates: (*builder).fixCode, needs: []need{canRerun, withoutCode}},
	{name: "stack", candidates: (*builder).openCalls, usual: 7},
	{name: "tree", candidates: (*builder).callTree, usual: 6},
	{name: "data", candidates: (*builder).drawData, usual: 5},
	{name: "block", candidates: (*builder).outlineBlock, usual: 4},
	{name: "expression", candidates: (*builder).expression, usual: 3},
	{name: "prints", candidates: (*builder).prints, usual: 1},
	{name: "resume", candidates: (*builder).goesOn, usual: 8},
	{name: "count", candidates: (*builder).callCount, usual: 9},
	{name: "returns", candidates: (*builder).returns, usual: 2, mostParts: mostMarks},
}

// AllQuestions returns the names of the questions on Hanoi, and then those of the others.
func AllQuestions() []string {
	isOnHanoi := func(name string) bool { return slices.Contains(Questions(), name) }
	return append(Questions(), slices.DeleteFunc(namesOf(recursionQuestions), isOnHanoi)...)
}

// Questions returns the names of all questions on Hanoi.
func Questions() []string { return namesOf(hanoiQuestions) }

func namesOf(rows []questionRow) (names []string) {
	for _, row := range rows {
		names = append(names, row.name)
	}
	return names
}

// A QuestionError says why a question cannot be asked.
type QuestionError struct{ Name, Why string }

func (e *QuestionError) Error() string { return fmt.Sprintf("the question %q %s", e.Name, e.Why) }

// check returns nil if the question suits an exam.
func (row questionRow) check(e Exam) error {
	for _, need := range row.needs {
		if why := need(e); why != "" {
			return &QuestionError{row.name, why}
		}
	}
	return nil
}

// checkQuestions returns nil if every question that the exam names can be asked.
func (e Exam) checkQuestions() error {
	rows := e.syllabus().rows
	known := namesOf(rows)
	for i, name := range e.Questions {
		at := slices.Index(known, name)
		switch {
		case at < 0:
			return &QuestionError{name, "is none of " + strings.Join(known, ", ")}
		case slices.Contains(e.Questions[:i], name):
			return &QuestionError{name, "is listed twice"}
		}
		if err := rows[at].check(e); err != nil {
			return err
		}
	}
	return nil
}

// usualQuestions returns those of a sheet that names none.
func (e Exam) usualQuestions() []string {
	var rows []questionRow
	for _, row := range e.syllabus().rows {
		isWanted := row.usual > 0 || row.standIn && e.MovesByCall
		if isWanted && row.check(e) == nil {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b questionRow) int { return a.usual - b.usual })
	return namesOf(rows)
}
