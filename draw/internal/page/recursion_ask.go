package page

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// prints asks what a call prints.
func (s *builder) prints() (*question, error) {
	lines := func(c *story.Call) []string {
		return slices.DeleteFunc(slices.Clone(s.Recursion.PrintedBy(c, 4*mostBlanks)),
			func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	c, ok := s.pickCall(func(c *story.Call) bool {
		return ends(c) && len(lines(c)) > 0 &&
			!slices.ContainsFunc(lines(c), func(line string) bool { return strings.HasSuffix(line, "…") })
	})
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
		if c, ok := s.pickCall(func(c *story.Call) bool {
			return ends(c) && c.Result() != "" && !madeUp.MatchString(c.Result()) && !slices.Contains(calls, c)
		}); ok {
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
	suits := func(least int) func(*story.Call) bool {
		return func(c *story.Call) bool {
			return least <= c.Level && c.Level < mostBlanks &&
				!slices.ContainsFunc(c.Stack(), func(c *story.Call) bool { return !canBeWritten(c) })
		}
	}
	c, ok := pick(s, s.firsts, suits(2))
	if !ok {
		c, ok = pick(s, s.firsts, suits(1))
		if !ok {
			return nil, nil
		}
	}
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
	c, ok := pick(s, s.firsts, func(c *story.Call) bool {
		return c.Level > 0 && ends(c) && canBeWritten(c.Parent) && ends(c.Parent) && canBeFollowed(c)
	})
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

// canBeFollowed reports whether a student can write what the caller does after a call.
func canBeFollowed(c *story.Call) bool {
	rest := c.Parent.Parts[c.Step+1:]
	switch {
	case len(rest) == 0:
		return !madeUp.MatchString(c.Parent.Result() + c.Parent.Changed())
	case rest[0].Call != nil:
		return canBeWritten(rest[0].Call)
	}
	return !madeUp.MatchString(rest[0].Text)
}
