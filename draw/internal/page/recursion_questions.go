package page

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// mostMarks is what a question with several answers is worth at most.
const mostMarks = 4

// questionOn returns a question that names one call.
func (s *builder) questionOn(c *story.Call, ask words.Key, answers block) *question {
	return &question{ask: s.say(ask, words.With{"call": c.Text()}), data: c.Name(), blocks: []block{answers}}
}

// prints asks what a call prints.
func (s *builder) prints() (*question, error) {
	lines := func(c *story.Call) []string { return askable.Output(s.Recursion.Story, c) }
	c, ok := s.pickCall(func(c *story.Call) bool { return len(lines(c)) > 0 })
	if !ok {
		return nil, nil
	}
	ask := words.AskPrints
	printed := lines(c)
	if len(printed) > mostBlanks {
		ask = words.AskPrintsPart
	}
	q := s.questionOn(c, ask, s.numberedBlanks(printed, (*sheet).outputBlank))
	q.marks = min(len(printed)+1, mostMarks)
	return q, nil
}

// returns asks for the results of up to four calls.
func (s *builder) returns() (*question, error) {
	var calls []*story.Call
	for range mostMarks {
		c, ok := s.pickCall(func(c *story.Call) bool { return askable.HasResult(c) && !slices.Contains(calls, c) })
		if ok {
			calls = append(calls, c)
		}
	}
	if calls == nil {
		return nil, nil
	}
	q := &question{ask: s.say(words.AskReturns), marks: len(calls)}
	var labels, results []string
	for _, c := range calls {
		labels = append(labels, c.Text())
		results = append(results, c.Result())
		q.data += c.Name()
	}
	q.blocks = []block{s.blanks(labels, results, (*sheet).blank)}
	return q, nil
}

// openCalls asks for the stack when a call has just begun.
func (s *builder) openCalls() (*question, error) {
	candidates := onPaper.WithStack(s.nameable)
	if len(candidates) == 0 {
		return nil, nil
	}
	c := candidates[s.rng.IntN(len(candidates))]
	var calls []string
	for _, open := range c.Stack() {
		calls = append(calls, open.Text())
	}
	return s.questionOn(c, words.AskOpenCalls, s.numberedBlanks(calls, (*sheet).blank)), nil
}

// goesOn asks who resumes after a call has returned, and what it does next.
func (s *builder) goesOn() (*question, error) {
	const labelWidth = 210
	c, ok := pick(s, s.nameable, onPaper.HasSequel)
	if !ok {
		return nil, nil
	}
	caller := c.Parent.Text()
	next := s.Recursion.Next(c)
	row := blankHeight(s.Design, s.width-indent-labelWidth, caller, next)
	answers := fields(labelWidth, field{s.say(words.GoesOn), caller, row}, field{s.say(words.DoesNext), next, row})
	return s.questionOn(c, words.AskGoesOn, answers), nil
}
