package deck

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A quiz has the questions on one run.
type quiz struct {
	*builder
	run    *subject.Subject
	root   *story.Call
	code   numberedCode // what the room needs to follow the run; nil if there is no source
	given  layout       // the data at first, a rule of the run or, without code, the tree; may be nil
	values string       // says what else the room must know, such as the variables that no picture shows; may be empty
	asked  []*story.Call
}

// A question is put to the room on one slide, and answered on the next.
type question struct {
	// add adds the two slides. It reports false if the run has nothing to ask this of.
	add    func(*quiz) bool
	topics subject.Topic // that it suits
}

// questions are in the order of preference.
var questions = []question{
	{(*quiz).nextMove, subject.Textbook},
	{(*quiz).returns, subject.OtherProgram},
	{(*quiz).openCalls, subject.Textbook | subject.OtherRecursion},
	{(*quiz).goesOn, subject.Textbook | subject.OtherRecursion},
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

// askAbout adds the first two questions that suit a run of Hanoi.
func (b *builder) askAbout(run *subject.Subject) {
	const mostQuestions = 2
	functions := b.Subject.Code()
	if l, err := listing.New(run.Hanoi.Run, b.Language, listing.Textbook(b.Design.Words)); functions == nil && err == nil {
		functions = l.Functions()
	}
	q := &quiz{builder: b, run: run, root: run.Root()}
	if run.Given() != "" {
		q.given = prose(run.Given())
	}
	for _, f := range functions {
		q.code = append(q.code, unlabelled(f)...)
	}
	q.put(mostQuestions)
}

// questions asks about the example's own run.
func (e *example) questions() {
	const mostQuestions = 3
	values, cut := e.told.AtFirst(e.pictured(), narrator.LongestInQuestion)
	if cut != nil { // the room could only guess
		return
	}
	q := &quiz{builder: e.builder, run: e.Subject, root: e.root, asked: []*story.Call{e.mainBlock(), e.bottom()}}
	q.values = e.Design.Words.Sentences(values, e.source.OrderOfCalls(e.Design.Words))
	functions := e.functions()
	if !e.source.HelpersOnlyWork() {
		functions = append(functions, e.Subject.Helpers(e.source.Functions())...)
	}
	for _, f := range functions {
		q.code = append(q.code, unlabelled(f)...)
	}
	if e.board != nil && !e.isGrowing() {
		q.given = e.picture("question", e.atFirst())
		if e.told.ChangesData() {
			q.given = headed("at-first", e.say(words.DeckAsItBegins), q.given)
		}
	}
	if q.code == nil {
		q.given = func(s *slide) bool {
			picture := e.treeIn(s.area, e.root, true)
			if picture != nil {
				s.paste(picture.Scene, s.area)
			}
			return picture != nil && s.area.W <= slideSize.w // a tree finds its own zoom
		}
	}
	q.put(mostQuestions)
}

// put adds at most so many questions.
func (q *quiz) put(most int) {
	for _, row := range questions {
		if most > 0 && q.run.Topic.In(row.topics) && row.add(q) {
			most--
		}
	}
}

// filter chooses the calls that the room can follow a run to, without paper.
func (q *quiz) filter() askable.Filter {
	const lastCall = 12
	return askable.Filter{Label: q.run.Label, Root: q.root, LastCall: lastCall}
}

// choose returns the last of some calls that suits and is not the outermost, or nil. It prefers one that no question has named.
func (q *quiz) choose(calls []*story.Call, suits func(*story.Call) bool) (chosen *story.Call) {
	for _, c := range calls {
		isAsFresh := chosen == nil || slices.Contains(q.asked, chosen) || !slices.Contains(q.asked, c)
		if isAsFresh && askable.IsInnerCall(c) && suits(c) {
			chosen = c
		}
	}
	q.asked = append(q.asked, chosen)
	return chosen
}

// ask adds a question with all that is needed to answer it, and then its answer. It reports false if that does not fit.
func (q *quiz) ask(title, notes words.Key, text, caption string, answers ...layout) bool {
	style := q.Design.Sans(slideSize.text)
	s := q.add(q.say(title), q.say(words.NoteQuestion))
	s.line("text", scene.Left, style, text)
	layouts := q.code.with(q.given)
	if q.code != nil && q.given != nil { // the code alone is not enough
		layouts = layouts[:len(layouts)-1]
	}
	if q.code == nil && q.given == nil || !s.arrange(layouts...) {
		q.takeBack()
		return false
	}
	s = q.add(q.say(words.DeckAnswer), q.say(notes))
	s.line("text", scene.Left, style, text)
	s.captioned("", caption, func() { s.arrange(answers...) })
	return true
}

// nextMove asks for a move of the smallest disc, after the first third of the run.
func (q *quiz) nextMove() bool {
	b := q.builder
	run := q.run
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

func (q *quiz) returns() bool {
	calls := q.filter().Calls(q.run.Story)
	slices.SortStableFunc(calls, func(a, b *story.Call) int { return a.Inner.Cmp(b.Inner) })
	few := big.NewInt(q.filter().LastCall)
	c := q.choose(calls, func(c *story.Call) bool { return askable.HasResult(c) && !c.IsLeaf() && c.Inner.Cmp(few) <= 0 })
	if c == nil {
		return false
	}
	caption := q.say(words.EndsAtTop, words.With{
		"call": c.Text(), "ending": q.say(words.ReturnsValue, words.With{"result": cmp.Or(q.run.Working(c), c.Result())}),
	})
	return q.ask(words.DeckReturns, words.NoteReturns, q.about(words.DeckBegun, c), caption, family(c, len(c.Calls()), true)...)
}

func (q *quiz) openCalls() bool {
	c := q.choose(q.filter().WithStack(q.filter().Calls(q.run.Story)), func(*story.Call) bool { return true })
	if c == nil {
		return false
	}
	return q.ask(words.DeckOpen, words.NoteOpen, q.about(words.DeckBegun, c), q.say(words.DeckWaiting), q.stack(c))
}

// stack is the layout of the calls from the outermost to one.
func (q *quiz) stack(c *story.Call) layout {
	return func(s *slide) bool {
		s.calls(labelsOf(q.run, c), "")
		return true
	}
}

// about names the run that a question is about, and says something of one of its calls.
func (q *quiz) about(key words.Key, c *story.Call) string {
	first := q.say(words.DeckFirst, words.With{"call": q.run.Label(q.root)})
	return q.Design.Words.Sentences(first, q.values, q.say(key, words.With{"call": q.run.Label(c)}))
}

func (q *quiz) goesOn() bool {
	// The question names the outermost call, so that must not be the answer.
	c := q.choose(q.filter().Calls(q.run.Story), func(c *story.Call) bool { return c.Level > 1 && q.filter().HasCaller(c) })
	if c == nil {
		return false
	}
	caption := q.say(words.DeckCallerGoesOn, words.With{"caller": q.run.Label(c.Parent), "call": q.run.Label(c)})
	return q.ask(words.DeckGoesOn, words.NoteGoesOn, q.about(words.AskGoesOn, c), caption, q.stack(c.Parent))
}
