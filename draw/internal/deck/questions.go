package deck

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A question is put to the room on one slide, and answered on the next.
type question struct {
	// add adds the two slides. It reports false if the run has nothing to ask this of.
	add    func(*builder, *subject.Subject) bool
	topics subject.Topic // that it suits
}

// questions are in the order of preference.
var questions = []question{
	{(*builder).nextMove, subject.Textbook},
	{(*builder).returns, subject.Textbook | subject.OtherRecursion},
	{(*builder).openCalls, subject.Textbook | subject.OtherRecursion},
	{(*builder).goesOn, subject.Textbook | subject.OtherRecursion},
}

// questionsOnNewRun asks about a run that no slide has shown whole.
func (b *builder) questionsOnNewRun() {
	const discs = 4
	p := b.tower(discs)
	if len(p.Pegs) == 3 && p.Rules == puzzle.Classic {
		p.Goal = p.Task().Via[0]
	}
	b.askAbout(b.solve(p, trace.Focus{}))
}

func (b *builder) questionsOnOwnRun() { b.askAbout(b.Subject) }

// askAbout adds the first two questions that suit a run.
func (b *builder) askAbout(run *subject.Subject) {
	const mostQuestions = 2
	asked := 0
	for _, q := range questions {
		if asked == mostQuestions || !run.Topic.In(q.topics) {
			continue
		}
		if q.add(b, run) {
			asked++
		}
	}
}

// filter chooses the calls that the room can follow a run to, without paper.
func filter(run *subject.Subject) askable.Filter {
	return askable.Filter{Label: run.Label, LastCall: 12}
}

// latest returns the last of the calls that suits and is not the outermost, or nil.
func latest(calls []*story.Call, suits func(*story.Call) bool) *story.Call {
	for _, c := range slices.Backward(calls) {
		if askable.IsInnerCall(c) && suits(c) {
			return c
		}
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
	if len(b.puzzle().Pegs) > 3 || run.Start.Discs() < 3 || run.Start.Discs() > 6 {
		return false
	}
	t, _ := run.Timeline(false, nil, nil)
	later := t.Stops[len(t.Stops)/3:]
	stop := later[slices.IndexFunc(later, func(s story.Stop) bool { return s.Part().Move.Disc == 1 })]
	plan := board.PlanEachDisc(run.Hanoi.Run.Puzzle)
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
	c := latest(filter(run).Calls(run.Story), func(c *story.Call) bool { return askable.HasResult(c) && c.Inner.Sign() > 0 })
	if c != nil {
		b.ask(words.DeckReturns, words.NoteReturns, b.say(words.DeckBegun, words.With{"call": run.Label(c)})).calls(
			[]string{b.Design.Words.Sentences(run.Label(c), b.say(words.Result, words.With{"result": c.Result()}))}, "")
	}
	return c != nil
}

func (b *builder) openCalls(run *subject.Subject) bool {
	calls := filter(run).WithStack(filter(run).Calls(run.Story))
	if len(calls) == 0 {
		return false
	}
	c := calls[len(calls)-1]
	var labels []string
	for _, open := range c.Stack() {
		labels = append(labels, run.Label(open))
	}
	b.ask(words.DeckOpen, words.NoteOpen, b.during(run, b.say(words.DeckBegun, words.With{"call": run.Label(c)}))).calls(labels, "")
	return true
}

// during names the run that a question is about.
func (b *builder) during(run *subject.Subject, text string) string {
	return b.Design.Words.Sentences(b.say(words.DeckFirst, words.With{"call": run.Label(run.Root())}), text, run.Given())
}

func (b *builder) goesOn(run *subject.Subject) bool {
	// The question names the outermost call, so that must not be the answer.
	c := latest(filter(run).Calls(run.Story), func(c *story.Call) bool { return c.Level > 1 && filter(run).HasCaller(c) })
	if c != nil {
		text := b.during(run, b.say(words.AskGoesOn, words.With{"call": run.Label(c)}))
		b.ask(words.DeckGoesOn, words.NoteGoesOn, text).calls([]string{run.Label(c.Parent)}, "")
	}
	return c != nil
}
