package deck

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// questions asks the room the first two that suit the run. Each is followed by its answer.
func (b *builder) questions() {
	run := b.Subject
	if run.Hanoi != nil && (run.Found == nil || !run.Found.MovesByCall) { // a run that no slide has shown whole
		p := b.tower(4)
		if len(p.Pegs) == 3 && p.Rules == puzzle.Classic {
			p.Goal = p.Task().Via[0]
		}
		run, _ = b.solve(p, trace.Focus{})
	} else if run.Hanoi == nil && run.Recursion == nil {
		return // a program that goes wrong has no right answers
	}
	asked := 0
	for _, ask := range []func(*subject.Subject) bool{b.nextMove, b.returns, b.openCalls, b.goesOn} {
		if asked < 2 && ask(run) {
			asked++
		}
	}
}

// firsts returns the first call of each label among those that a student can follow the run to, the latest first.
func firsts(run *subject.Subject) (calls []*story.Call) {
	const latest = 12
	seen := map[string]bool{}
	run.Top.Walk(0, func(c *story.Call) {
		if c.Order.Cmp(big.NewInt(latest)) > 0 {
			return
		}
		label := run.Label(c)
		if !seen[label] && c.Level > 0 && !c.Detail().Resumed && c.Source.Fold == nil && !strings.ContainsAny(label, "…") {
			calls = append(calls, c)
		}
		seen[label] = true
	})
	slices.Reverse(calls)
	return calls
}

// pick returns the first of those that suits, or nil.
func pick(run *subject.Subject, suits func(*story.Call) bool) *story.Call {
	calls := firsts(run)
	if i := slices.IndexFunc(calls, suits); i >= 0 {
		return calls[i]
	}
	return nil
}

// ask adds a question in words, and begins its answer under the same words.
func (b *builder) ask(title, notes words.Key, text string) *slide {
	style := b.Design.Sans(slideSize.leastTitle)
	s := b.add(b.say(title), b.say(words.NoteQuestion))
	s.line("question", scene.Left, style, text)
	s.Group("blank", scene.Prose, "", func() {
		r := s.area.Inset(1, slideSize.gap)
		s.Box(r, slideSize.radius, scene.Pen(b.Design.Line, b.Design.Hair()).Dashed(5))
		s.Text(r.MidX(), r.MidY(), scene.Centre, b.Design.Bold(min(r.H/2, 2*slideSize.row)).In(b.Design.Muted), "?")
	})
	answer := b.add(b.say(words.DeckAnswer), b.say(notes))
	answer.line("question", scene.Left, style, text)
	return answer
}

func (b *builder) nextMove(run *subject.Subject) bool {
	if run.Hanoi == nil || len(b.puzzle().Pegs) > 3 || run.Start.Discs() < 3 || run.Start.Discs() > 6 {
		return false
	}
	t, _ := run.Timeline(false, nil, nil)
	later := t.Stops[len(t.Stops)/3:]
	stop := later[slices.IndexFunc(later, func(s story.Stop) bool { return s.Part().Move.Disc == 1 })]
	plan := eachDisc(run.Hanoi.Run.Puzzle)
	plan.Air = true
	show := func(title, notes words.Key, caption string, state board.State) {
		s := b.add(b.say(title), b.say(notes))
		defer s.caption("", caption)()
		s.boards("question", plan, 1, view{State: state})
	}
	show(words.DeckNext, words.NoteQuestion, b.say(words.DeckDuring, words.With{"call": run.Label(run.Root())}),
		board.State{At: t.Before(stop)})
	show(words.DeckAnswer, words.NoteNext, b.say(words.RecipeLine,
		words.With{"step": run.Label(stop.Call), "action": run.Action(stop.Part())}),
		moved(t.Before(stop), stop.Part().Move))
	return true
}

func (b *builder) returns(run *subject.Subject) bool {
	c := pick(run, func(c *story.Call) bool {
		return c.Outcome() == story.Returns && c.Result() != "" && !strings.Contains(c.Result(), "…") && c.Inner.Sign() > 0
	})
	if c != nil {
		b.ask(words.DeckReturns, words.NoteReturns, b.say(words.DeckBegun, words.With{"call": run.Label(c)})).calls(
			[]string{b.Design.Words.Sentences(run.Label(c), b.say(words.Result, words.With{"result": c.Result()}))}, "")
	}
	return c != nil
}

func (b *builder) openCalls(run *subject.Subject) bool {
	const deepest = 5
	c := cmp.Or(pick(run, func(c *story.Call) bool { return 2 <= c.Level && c.Level <= deepest }),
		pick(run, func(c *story.Call) bool { return c.Level == 1 }))
	if c == nil {
		return false
	}
	var labels []string
	for _, open := range c.Stack() {
		labels = append(labels, run.Label(open))
	}
	b.ask(words.DeckOpen, words.NoteOpen, b.during(run, b.say(words.DeckBegun, words.With{"call": run.Label(c)}))).calls(labels, "")
	return true
}

// during names the run that a question is about.
func (b *builder) during(run *subject.Subject, text string) string {
	if run.Hanoi != nil {
		text = b.Design.Words.Sentences(text, run.Hanoi.Given())
	}
	return b.Design.Words.Sentences(b.say(words.DeckFirst, words.With{"call": run.Label(run.Root())}), text)
}

func (b *builder) goesOn(run *subject.Subject) bool {
	c := pick(run, func(c *story.Call) bool { return c.Outcome() == story.Returns && c.Level > 1 })
	if c != nil {
		text := b.during(run, b.say(words.AskGoesOn, words.With{"call": run.Label(c)}))
		b.ask(words.DeckGoesOn, words.NoteGoesOn, text).calls([]string{run.Label(c.Parent)}, "")
	}
	return c != nil
}
