package page

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/owned"
)

// The step sheet of a run answers every question on its calls. So the worksheet beside it needs another run.

// ErrAllOnStepSheet says that there is no such run, and nothing to ask about the code.
var ErrAllOnStepSheet = errors.New("the step sheet answers every question on this run")

// awayFromStepSheet returns the exam with a run on other input, if the step sheet is of its only one and some input gives
// enough questions. Else it has only a question on the code, and reports false.
func (e Exam) awayFromStepSheet(stepSheet map[string]bool) (Exam, bool) {
	const mostTries = 4
	own := e.Runs[0]
	if len(e.Runs) > 1 || own.Recursion != e.Taught.Recursion {
		return e, true
	}
	var inputs []anatomy.Input
	if own.Rerun != nil {
		root := rootOf(own)
		inputs = anatomy.Of(own.Story, root).OtherInputs(own.Data != nil && hasBounds(own.Data.CallOf(root.Source)))
	}
	for _, input := range inputs[:min(len(inputs), mostTries)] {
		run, err := own.Rerun(input.Source, input.Entry)
		if err != nil || run.CutShort || run.Example() == nil {
			continue
		}
		other := e
		other.Runs = []Run{run}
		other.areUsual = true
		other.Questions = other.usualQuestions()
		if len(other.settable(stepSheet)) >= fewestOnRecursion {
			e.Runs = other.Runs
			return e, true
		}
	}
	if !e.areUsual {
		return e, true
	}
	for _, name := range []string{"fix", "code"} {
		e.Questions = []string{name}
		if e.checkQuestions() == nil && len(e.settable(stepSheet)) > 0 {
			break
		}
	}
	return e, false
}

// hasBounds reports whether a larger number in a call might lead outside its data.
func hasBounds(c *owned.Call) bool {
	_, isExpression := c.Recursion.Data.(*owned.Expression)
	return c.Recursion.Data != nil && !isExpression
}

// settable returns those of the usual questions that the first version has.
func (e Exam) settable(stepSheet map[string]bool) (names []string) {
	s := e.builder(0, newHistory(stepSheet))
	s.exercise = s.exerciseOf(0)
	s.isChoosingKinds = true
	if s.choose(0) != nil {
		return nil
	}
	for _, q := range s.questions {
		names = append(names, q.name)
	}
	return names
}
