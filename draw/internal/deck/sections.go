package deck

import (
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A section is one idea of the lecture, on one slide or on several.
type section struct {
	add       func(*builder)
	topics    subject.Topic            // that it suits
	needs     func(puzzle.Puzzle) bool // what must also be true of the puzzle; may be nil
	figure    string                   // its name, if it can be had alone
	onlyAlone bool                     // it is no part of the lecture
}

// sections are in the order of the lecture.
var sections = []section{
	{add: (*builder).goal, topics: subject.Textbook, figure: "goal"},
	{add: (*builder).rules, topics: subject.Textbook, figure: "rules"},
	{add: (*builder).thirdRule, topics: subject.Textbook, needs: hasThirdRule},
	{add: (*builder).twoDiscs, topics: subject.Textbook, needs: hasSeveralDiscs},
	{add: (*builder).steps, topics: subject.Textbook},
	{add: (*builder).descent, topics: subject.Textbook},
	{add: (*builder).solversCode, topics: subject.Solution, figure: "code"},
	{add: (*builder).hanoiProgramsCode, topics: subject.TextbookProgram, figure: "code"},
	{add: (*builder).programsCode, topics: subject.Attempt, figure: "code"},
	{add: (*builder).programsCode, topics: subject.OtherProgram, figure: "code", onlyAlone: true},
	{add: (*builder).hanoiRun, topics: subject.Textbook},
	{add: (*builder).anyRun, topics: subject.Attempt},
	{add: (*builder).hanoiTree, topics: subject.Textbook},
	{add: (*builder).anyTree, topics: subject.Attempt},
	{add: (*builder).recurrence, topics: subject.Textbook, needs: startsAsTower},
	{add: (*builder).growth, topics: subject.Textbook, needs: startsAsTower, figure: "growth"},
	{add: (*builder).sixtyFour, topics: subject.Textbook, needs: startsAsTower},
	// An attempt has no questions, since a program that goes wrong has no right answers.
	{add: (*builder).questionsOnNewRun, topics: subject.SolversCalls},
	{add: (*builder).questionsOnOwnRun, topics: subject.ThreeCallProgram},
	{add: (*builder).anyRecursion, topics: subject.OtherRecursion},
	{add: (*builder).legend, topics: subject.Textbook, figure: "legend", onlyAlone: true},
	{add: (*builder).solversStates, topics: subject.Solution, figure: "states", onlyAlone: true},
	{add: (*builder).programsStates, topics: subject.TextbookProgram, figure: "states", onlyAlone: true},
}

func (row section) suits(s *subject.Subject) bool {
	return s.Topic.In(row.topics) && (row.needs == nil || row.needs(s.Hanoi.Run.Puzzle))
}

func hasThirdRule(p puzzle.Puzzle) bool    { return p.Rules != puzzle.Classic }
func hasSeveralDiscs(p puzzle.Puzzle) bool { return p.Discs() > 1 }
func startsAsTower(p puzzle.Puzzle) bool   { return p.Start.IsTower() }
