package deck

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/widget"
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
	if len(p.Pegs) == board.UsualPegs && p.Rules == puzzle.Classic {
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
	const lastCall = 12
	return askable.Filter{Label: run.Label, LastCall: lastCall}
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
		s.Box(r, slideSize.radius, widget.Plain(b.Design).Dashed(widget.Dash))
		s.Text(r.MidX(), r.MidY(), scene.Centre, b.Design.Bold(min(r.H/2, 2*slideSize.row)).In(b.Design.Muted), "?")
	})
	answer := b.add(b.say(words.DeckAnswer), b.say(notes))
	answer.line("question", scene.Left, style, text)
	return answer
}

// nextMove asks for a move of the smallest disc, after the first third of the run.
func (b *builder) nextMove(run *subject.Subject) bool {
	const leastDiscs, mostDiscs, thirds = 3, 6, 3
	discs := run.Start.Discs()
	if len(b.puzzle().Pegs) > board.UsualPegs || discs < leastDiscs || discs > mostDiscs {
		return false
	}
	t, _ := run.Timeline(false, nil, nil) // only a range can be wrong
	later := t.Stops[len(t.Stops)/thirds:]
	stop := later[slices.IndexFunc(later, func(s story.Stop) bool { return s.Part().Move.Disc == 1 })]
	before := t.Before(stop)
	plan := board.PlanEachDisc(run.Hanoi.Run.Puzzle)
	plan.Air = true

	s := b.add(b.say(words.DeckNext), b.say(words.NoteQuestion))
	during := b.say(words.DeckDuring, words.With{"call": run.Label(run.Root())})
	s.captionedBoard("question", plan, board.State{At: before}, "", during)

	s = b.add(b.say(words.DeckAnswer), b.say(words.NoteNext))
	answer := b.say(words.RecipeLine, words.With{"step": run.Label(stop.Call), "action": run.Action(stop.Part())})
	s.captionedBoard("question", plan, moved(before, stop.Part().Move), "", answer)
	return true
}

func (b *builder) returns(run *subject.Subject) bool {
	c := latest(filter(run).Calls(run.Story), func(c *story.Call) bool { return askable.HasResult(c) && c.Inner.Sign() > 0 })
	if c == nil {
		return false
	}
	answer := b.ask(words.DeckReturns, words.NoteReturns, b.say(words.DeckBegun, words.With{"call": run.Label(c)}))
	result := b.say(words.Result, words.With{"result": c.Result()})
	answer.calls([]string{b.Design.Words.Sentences(run.Label(c), result)}, "")
	return true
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
	text := b.during(run, b.say(words.DeckBegun, words.With{"call": run.Label(c)}))
	b.ask(words.DeckOpen, words.NoteOpen, text).calls(labels, "")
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
