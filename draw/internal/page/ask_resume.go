package page

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// resume asks who goes on after a call two levels down has returned.
func (s *builder) resume() (*question, error) {
	var f trace.Focus
	if len(s.main.Pegs) == board.UsualPegs { // no deeper call can equal one of the third level
		f.Depth = 2
	}
	run, q, err := s.another(s.smallSize()+1, f)
	if err != nil {
		return nil, err
	}
	// A call is named as the first with its label: a move's number could give a count away.
	calls := askable.Filter{Label: run.Label, LastCall: math.MaxInt64}.Distinct(run.Story)
	c, ok := pick(s, calls, func(c *story.Call) bool { return c.Level == 2 && c.Moves.Sign() > 0 })
	if !ok {
		return nil, nil
	}
	caller := run.Label(c.Parent)
	step := s.say(words.ReturnsToo)
	if c.Step+1 < len(c.Parent.Parts) {
		step = s.Design.Words.Step(c.Step + 1)
	}
	q.ask = s.askOn(run, words.AskResume, words.With{"first": q.shown[0], "call": run.Label(c)})
	q.shown = append(q.shown, run.Label(c))
	q.asked = append(q.asked, caller)
	q.data += run.Label(c)
	label := min(s.labelWidth(words.GoesOn, words.WithStep), s.width/2)
	row := s.rowFor(run, s.width-indent-label)
	q.blocks = []block{fields(label, field{s.say(words.GoesOn), caller, row}, field{s.say(words.WithStep), step, penRow})}
	return q, nil
}
