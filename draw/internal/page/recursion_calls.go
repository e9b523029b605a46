package page

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The questions on what the calls of any recursion do. Each function returns all that can be asked of its kind.

// mostMarks is what a question with several answers is worth at most.
const mostMarks = 4

// questionOn returns a question that names one call. The best call makes calls, though few enough to follow by hand.
func (s *builder) questionOn(c *story.Call, ask words.Key, marks int, answers func() block) *question {
	const fewCalls = 25
	q := &question{ask: s.say(ask, calling(c)), data: c.Name(), marks: marks, shown: []string{c.Text()}}
	q.layOut = func([]*question) block { return answers() }
	if c.IsLeaf() {
		q.dull = 2
	} else if c.Inner.Cmp(big.NewInt(fewCalls)) > 0 {
		q.dull = 3
	}
	return q
}

// asksFor notes that a call is an answer, as one that its caller makes.
func (q *question) asksFor(c *story.Call) {
	q.asked = append(q.asked, c.Text())
	if !c.Parent.IsTop() {
		q.facts = append(q.facts, callFact(c))
	}
}

// callsThatSpell returns the calls that have one of some answers among their arguments. A short one may be there by chance.
func (e *exercise) callsThatSpell(answers ...string) (labels []string) {
	const shortest = 4
	for _, c := range e.nameable {
		label := c.Text()
		if slices.ContainsFunc(answers, func(answer string) bool { return len(answer) >= shortest && strings.Contains(label, answer) }) {
			labels = append(labels, label)
		}
	}
	return labels
}

// prints asks what a call prints.
func (s *builder) prints() (all []*question) {
	run := s.exercise.Story
	for _, c := range s.exercise.nameable {
		printed := askable.Output(run, c)
		if len(printed) == 0 {
			continue
		}
		ask := words.AskPrints
		if len(printed) > mostBlanks {
			ask = words.AskPrintsPart
		}
		q := s.questionOn(c, ask, min(len(printed)+1, mostMarks), func() block { return s.numberedBlanks(printed, (*sheet).outputBlank) })
		q.ask = s.Design.Words.Sentences(q.ask, s.say(words.LinePerBox))
		if !slices.ContainsFunc(c.Calls(), func(inner *story.Call) bool { return askable.Output(run, inner) != nil }) {
			q.dull += 3 // it needs no recursion to answer
		}
		q.facts = []string{printFact(run, c)}
		q.asked = s.exercise.callsThatSpell(printed...)
		if c == s.exercise.root || !slices.Contains(q.asked, c.Text()) {
			all = append(all, q)
		}
	}
	return all
}

// returns asks for the result of a call. Several of these make one question.
func (s *builder) returns() (all []*question) {
	callOf := map[*question]*story.Call{}
	layOut := func(parts []*question) block {
		var labels, results []string
		for _, part := range parts {
			labels = append(labels, callOf[part].Text())
			results = append(results, callOf[part].Result())
		}
		return s.blanks(labels, results, (*sheet).blank)
	}
	for _, c := range s.exercise.nameable {
		if !askable.HasResult(c) {
			continue
		}
		q := s.questionOn(c, words.AskResult, 1, nil)
		q.askSeveral = s.say(words.AskReturns)
		q.layOut = layOut
		q.asked = s.exercise.callsThatSpell(c.Result())
		q.facts = []string{endFact(c), "a result is " + c.Result()}
		for up := c.Parent; !up.IsTop() && up.Result() == c.Result(); up = up.Parent { // a result that is only handed on is one answer
			q.facts = append(q.facts, endFact(up))
		}
		callOf[q] = c
		all = append(all, q)
	}
	return all
}

// cellOrField matches what a working leaves as the source has it, although a student can put its value there.
var cellOrField = regexp.MustCompile(`[\pL_]\w*\[|(?:[\pL_]\w*\.|->\s*)[\pL_]\w*(?:$|[^\w(])`)

// expression asks how a call comes by its result.
func (s *builder) expression() (all []*question) {
	e := s.exercise
	for _, c := range e.nameable {
		working, hasWorking := strings.CutSuffix(e.Working(c), " = "+c.Result())
		if !hasWorking || c.IsLeaf() || !askable.HasResult(c) {
			continue
		}
		if inner := strings.TrimPrefix(working, "("); strings.IndexAny(inner, "()") == len(working)-2 { // it is bracketed only for its =
			working = strings.TrimSuffix(inner, ")")
		}
		answers := []field{{label: s.say(words.WithValues), answer: working}, {label: s.say(words.ResultRow), answer: c.Result()}}
		q := s.questionOn(c, words.AskExpression, 2, func() block {
			if cellOrField.MatchString(working) {
				return joined(s.labelledBlanks(answers...), s.keyNote(words.CellAsValue))
			}
			return s.labelledBlanks(answers...)
		})
		q.ask = s.say(words.AskExpression, calling(c), e.lineNumber(c.Detail().EndAt))
		q.facts = []string{endFact(c)}
		if len(c.Calls()) > 0 && c.Calls()[0].IsLeaf() {
			q.dull++
		}
		all = append(all, q)
	}
	return all
}

func (e *exercise) lineNumber(line int) words.With {
	return words.With{"line": words.Int(e.Program.LineInFile(line))}
}

// labelledBlanks sets blanks out one under another, each as high as its answer needs.
func (s *builder) labelledBlanks(all ...field) block {
	width := 0.0
	for _, f := range all {
		width = max(width, min(s.Design.Sans(body).Width(f.label)+pageSize.labelGap, s.width*2/3))
	}
	for i, f := range all {
		all[i].height = max(blankHeight(s.Design, s.width-indent-width, f.answer), cellHeight(s.Design, f.label, width-pageSize.labelGap))
	}
	return fields(width, all...)
}

// callCount asks how many calls one makes, how many of them make none, and how deep they go.
func (s *builder) callCount() (all []*question) {
	const fewest, most, marks = 2, 30, 3
	for _, c := range s.exercise.nameable {
		if c.Inner.Cmp(big.NewInt(fewest)) < 0 || c.Inner.Cmp(big.NewInt(most)) > 0 || !askable.Returns(c) {
			continue
		}
		calls := c.AllCalls()
		if slices.ContainsFunc(calls, func(inner *story.Call) bool { return inner.Source.Fold != nil || inner.Detail().Resumed }) {
			continue
		}
		leaves := 0
		depth := 0
		for _, inner := range calls {
			depth = max(depth, inner.Level-c.Level+1)
			if inner.IsLeaf() {
				leaves++
			}
		}
		q := s.questionOn(c, words.AskCallCount, marks, func() block {
			return s.labelledBlanks(field{label: s.say(words.InAllRow), answer: fmt.Sprint(len(calls))},
				field{label: s.say(words.LeavesRow), answer: fmt.Sprint(leaves)},
				field{label: s.say(words.DepthRow), answer: fmt.Sprint(depth)})
		})
		q.facts = []string{countFact(c)}
		if len(calls) <= fewest+2 {
			q.dull += 2
		}
		all = append(all, q)
	}
	return all
}

// openCalls asks for the stack when a call has just begun.
func (s *builder) openCalls() (all []*question) {
	const marks, deepEnough = 3, 3
	for _, c := range onPaper.WithStack(s.exercise.nameable) {
		var calls []string
		q := s.questionOn(c, words.AskOpenCalls, marks, func() block { return s.numberedBlanks(calls, (*sheet).blank) })
		for _, open := range c.Stack() {
			calls = append(calls, open.Text())
			q.asksFor(open)
		}
		q.asked = q.asked[:c.Level]
		q.dull = max(deepEnough-c.Level, 0)
		all = append(all, q)
	}
	return all
}

// goesOn asks who resumes after a call has returned, and what it does next.
func (s *builder) goesOn() (all []*question) {
	for _, c := range s.exercise.nameable {
		if !onPaper.HasSequel(c) {
			continue
		}
		next := ""
		q := s.questionOn(c, words.AskGoesOn, 2, func() block {
			caller := field{label: s.say(words.GoesOn), answer: c.Parent.Text()}
			return s.labelledBlanks(caller, field{label: s.say(words.DoesNext), answer: next})
		})
		q.asked = []string{c.Parent.Text()}
		q.facts = []string{callFact(c)}
		q.dull = max(2-c.Level, 0) // the first call is an easy guess
		next = s.sequel(c, q)
		if next != "" {
			all = append(all, q)
		}
	}
	return all
}

// sequel says what a caller does first after one of its calls has returned, and notes what that asks for.
// It returns nothing if the caller changes its data in a way that the source does not pin down.
func (s *builder) sequel(c *story.Call, q *question) string {
	e := s.exercise
	rest := c.Parent.Parts[c.Step+1:]
	line, statement := e.source.StatementAfter(c)
	isNextPart := len(rest) > 0 && rest[0].Line == line
	switch {
	case statement != "" && !isNextPart:
		return s.say(words.RunsLine, e.lineNumber(line), words.With{"statement": story.Printable(statement)})
	case !isNextPart && c.IsFollowedByChange():
		return ""
	case len(rest) == 0:
		q.facts = append(q.facts, endFact(c.Parent))
		return e.told.EndingBriefly(c.Parent)
	case rest[0].Call != nil:
		q.asksFor(rest[0].Call)
		return s.say(words.CallsNext, calling(rest[0].Call))
	}
	return e.Action(rest[0])
}
