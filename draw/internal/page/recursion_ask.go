package page

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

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
	return &question{ask: s.say(ask, words.With{"call": c.Text()}), marks: min(len(printed)+1, 4), data: c.Name(),
		blocks: []block{s.numberedBlanks(printed)}}, nil
}

// returns asks for the results of up to four calls.
func (s *builder) returns() (*question, error) {
	var calls []*story.Call
	for range 4 {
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
		q.data = q.data + c.Name()
	}
	q.blocks = []block{s.blanks(labels, results)}
	return q, nil
}

// openCalls asks for the stack when a call has just begun.
func (s *builder) openCalls() (*question, error) {
	candidates := onPaper.WithStack(s.firsts)
	if len(candidates) == 0 {
		return nil, nil
	}
	c := candidates[s.rng.IntN(len(candidates))]
	var calls []string
	for _, open := range c.Stack() {
		calls = append(calls, open.Text())
	}
	return &question{ask: s.say(words.AskOpenCalls, words.With{"call": c.Text()}), data: c.Name(),
		blocks: []block{s.numberedBlanks(calls)}}, nil
}

// goesOn asks who resumes after a call has returned, and what it does next.
func (s *builder) goesOn() (*question, error) {
	const labelWidth = 210
	c, ok := pick(s, s.firsts, onPaper.HasSequel)
	if !ok {
		return nil, nil
	}
	caller := c.Parent.Text()
	next := s.Recursion.Next(c)
	room := s.width - indent - labelWidth - 9
	row := max(penRow, cellHeight(s.Design, caller, room), cellHeight(s.Design, next, room))
	return &question{ask: s.say(words.AskGoesOn, words.With{"call": c.Text()}), data: c.Name(),
		blocks: []block{{height: 2*row + 2, draw: func(sh *sheet, r scene.Rect) {
			sh.labelled(scene.At(r.X+indent, r.Y+2, r.W-indent, row), labelWidth, s.say(words.GoesOn), caller)
			sh.labelled(scene.At(r.X+indent, r.Y+2+row, r.W-indent, row), labelWidth, s.say(words.DoesNext), next)
		}}}}, nil
}
