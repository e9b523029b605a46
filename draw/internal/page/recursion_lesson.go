package page

import (
	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/owned"
)

// The step sheet of a run answers every question on its calls. So the worksheet beside it needs another run.

// A Leak says what the step sheet of a lesson answers.
type Leak int

// The leaks.
const (
	NoLeak     Leak = iota
	AllButCode      // so the worksheet has only a question on the code
	AllAnswers      // and there is no code to ask about, so the worksheet has those questions anyway
)

// awayFromStepSheet returns the exam with a run on other input, if the step sheet is of its only one and some input gives
// enough questions. Failing that, it has a question on the code in place of the usual ones.
func (e Exam) awayFromStepSheet(stepSheet map[string]bool) (Exam, Leak) {
	if len(e.Runs) > 1 || e.Runs[0].Recursion != e.Taught.Recursion {
		return e, NoLeak
	}
	if run, isFound := e.onOtherInput(stepSheet); isFound {
		e.Runs = []Run{run}
		return e, NoLeak
	}
	if !e.areUsual {
		return e, NoLeak // they are set anyway, and any that is given away says so
	}
	for _, name := range []string{"fix", "code"} {
		own := e
		own.Questions = []string{name}
		if own.checkQuestions() == nil && len(own.settable(stepSheet)) > 0 {
			return own, AllButCode
		}
	}
	return e, AllAnswers
}

func (e Exam) onOtherInput(stepSheet map[string]bool) (Run, bool) {
	const mostTries = 4
	if e.Taught.Rerun == nil {
		return Run{}, false
	}
	root := rootOf(e.Taught)
	inputs := anatomy.Of(e.Taught.Story, root).OtherInputs(e.Taught.Data != nil && hasBounds(e.Taught.Data.CallOf(root.Source)))
	e.areUsual = true
	e.Questions = e.usualQuestions()
	for _, input := range inputs[:min(len(inputs), mostTries)] {
		run, err := e.Taught.Rerun(input.Source, input.Entry)
		if err != nil || run.CutShort || run.Example() == nil {
			continue
		}
		e.Runs = []Run{run}
		if len(e.settable(stepSheet)) >= fewestOnRecursion {
			return run, true
		}
	}
	return Run{}, false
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
