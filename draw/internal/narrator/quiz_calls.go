package narrator

import (
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// This file asks what the running call of any recursion does next.
//
// All questions about one function have the same form: two calls and so many endings, on the picture or in words.
// Calls and endings are right as often as they are offered, so that a guess by the form is worth no more than any other.

const (
	offeredCalls = 2
	mostEndings  = 2
	enoughShare  = 0.7 // of the questions that a form needs, for it to be chosen
)

// Questions ask for calls and results, since a program that goes wrong has no right moves.
func (a Attempt) Questions(t *story.Timeline, page Page) []Question { return a.callQuestions(t, page) }

func (n *Recursion) Questions(t *story.Timeline, page Page) []Question {
	return n.callQuestions(t, page)
}

// A turn is a moment at which the running call makes a call, or ends.
type turn struct {
	running *story.Call
	next    *story.Call // nil if the running call ends
	step    int         // how many of its parts are done
	stop    int         // that shows what it does
	calls   []option    // those to offer
}

// A callQuiz makes the questions of one timeline.
type callQuiz struct {
	common
	timeline *story.Timeline
	page     Page
	begun    []*story.Call // the calls that the timeline shows, in order
	random   *rand.Rand    // with a fixed seed, so that a page is the same each time
}

func (n common) callQuestions(t *story.Timeline, page Page) (all []Question) {
	if !t.Calls {
		return nil
	}
	q := callQuiz{common: n, timeline: t, page: page, random: rand.New(rand.NewPCG(uint64(len(t.Stops)), 1))}
	for _, stop := range t.Stops {
		if stop.Kind == story.Enter || stop.Kind == story.Block {
			q.begun = append(q.begun, stop.Innermost())
		}
	}
	for _, turns := range byFunction(q.answerableTurns()) {
		all = append(all, q.questionsAbout(turns)...)
	}
	slices.SortFunc(all, func(a, b Question) int { return a.To - b.To })
	return all
}

// turnAt returns what a call does on the way to a stop, if it makes a call or returns.
func (q callQuiz) turnAt(i int) (t turn, isTurn bool) {
	stop := q.timeline.Stops[i]
	switch stop.Kind {
	case story.Resume:
		c := stop.Part().Call
		return turn{running: c, step: len(c.Parts), stop: i}, askable.Returns(c) && !c.Detail().Cached
	case story.Enter, story.Block:
		c := stop.Innermost()
		return turn{running: c.Parent, next: c, step: c.Step, stop: i}, askable.IsInnerCall(c)
	}
	return t, false
}

// answerableTurns returns those that a student can work out from the page.
// Without the code she can only go by example, so the first turn of each kind is not asked.
func (q callQuiz) answerableTurns() (turns []turn) {
	type kind struct {
		function string
		step     int
		ends     bool
	}
	seen := map[kind]bool{}
	for i := 1; i < len(q.timeline.Stops); i++ {
		t, isTurn := q.turnAt(i)
		if !isTurn {
			continue
		}
		own := kind{t.running.Source.Name, t.step, t.next == nil}
		isAnswerable := seen[own]
		seen[own] = true
		if q.page.HasCode() {
			isAnswerable = q.page.Decides(q.shownAt(t))
		}
		if isAnswerable {
			turns = append(turns, t)
		}
	}
	return turns
}

// shownAt returns the moment at which a turn is asked.
// After a return, a film shows the caller just before its next step, which would answer the question.
// So the call that has returned is shown as a block: its caller is then still at that line, with the values that it had there.
func (q callQuiz) shownAt(t turn) story.Stop {
	stop := q.timeline.Stops[t.stop-1]
	if stop.Kind == story.Resume {
		stop.Kind = story.Block
	}
	return stop
}

// byFunction groups turns by the function that is running.
func byFunction(turns []turn) (groups [][]turn) {
	places := map[string]int{}
	for _, t := range turns {
		name := t.running.Source.Name
		if _, known := places[name]; !known {
			places[name] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[name]] = append(groups[places[name]], t)
	}
	return groups
}

// questionsAbout chooses the form for the turns of one function, and asks those that it suits.
func (q callQuiz) questionsAbout(turns []turn) (all []Question) {
	calls, ends := q.withCalls(turns, q.onPicture)
	callsInWords, endsInWords := q.withCalls(turns, q.inWords)
	if float64(len(calls)) <= enoughShare*float64(len(callsInWords)) {
		calls, ends = callsInWords, endsInWords
	}
	endings := endingsToOffer(calls, ends)
	endsToAsk := min(fairEnds(len(calls), endings), len(ends))
	for _, t := range slices.Concat(calls, bothKindsInTurn(ends)[:endsToAsk]) {
		options := slices.Concat(t.calls, q.endingsFor(t, endings, ends))
		all = append(all, q.question(t, options))
	}
	return all
}

// endingsToOffer returns how many endings each question offers: the most that can be right about as often as the calls are.
func endingsToOffer(calls, ends []turn) int {
	endings := mostEndings
	if !haveResults(ends) {
		endings = 1
	}
	for endings > 0 && float64(len(ends)) < enoughShare*float64(fairEnds(len(calls), endings)) {
		endings--
	}
	return endings
}

// fairEnds returns how many returns must be asked beside so many calls, for each choice to be right equally often.
func fairEnds(calls, offeredEndings int) int {
	return (calls*offeredEndings + offeredCalls - 1) / offeredCalls // rounded up
}

// haveResults reports whether all of some calls end with a result that can be written whole, and not all with the same.
func haveResults(ends []turn) bool {
	lacksOne := func(t turn) bool { return t.running.Result() == "" || !askable.IsWholeValue(t.running.Result()) }
	differs := func(t turn) bool { return t.running.Result() != ends[0].running.Result() }
	return !slices.ContainsFunc(ends, lacksOne) && slices.ContainsFunc(ends, differs)
}

// bothKindsInTurn orders endings so that base cases alternate with calls whose own calls are done.
// If only base cases were asked, an offer of the running call's own calls would tell that one of them is right.
func bothKindsInTurn(ends []turn) (ordered []turn) {
	var base, others []turn
	for _, t := range ends {
		if t.running.IsLeaf() {
			base = append(base, t)
		} else {
			others = append(others, t)
		}
	}
	pairs := min(len(base), len(others))
	for i := range pairs {
		ordered = append(ordered, base[i], others[i])
	}
	return slices.Concat(ordered, base[pairs:], others[pairs:])
}

func (q callQuiz) question(t turn, options []option) Question {
	holes := words.With{"call": t.running.Text(), "ending": q.workedEnding(t.running)}
	prompt := scene.Prompt{From: t.stop - 1, To: t.stop, Solution: q.w.Say(words.QuizMustEnd, holes)}
	if t.next != nil {
		prompt.Solution = q.w.Say(words.QuizMustCall, holes, words.With{"next": t.next.Text()})
	}
	prompt.Ask = q.w.Sentences(q.soFar(t), q.w.Say(words.QuizNext, holes))
	if options[0].Area.W > 0 {
		prompt.Ask = q.w.Sentences(prompt.Ask, q.w.Say(words.QuizTap))
	}
	if q.page.HasCode() {
		prompt.Hint = q.w.Say(words.QuizHintCode)
	}
	for i, o := range options {
		prompt.Choices = append(prompt.Choices, o.Choice)
		prompt.Why = append(prompt.Why, o.why)
		if o.isRight {
			prompt.Right = i
		}
	}
	return Question{prompt, q.shownAt(t)}
}

// soFar tells what the latest calls of the running one gave, which the page may show nowhere else.
// Of calls without a result it names only the last, since the marked line may still be that call's.
func (q callQuiz) soFar(t turn) string {
	const mostTold = 4
	var told []string
	made := madeBefore(t)
	for i, c := range made {
		holes := words.With{"call": c.Text(), "result": c.Result()}
		switch {
		case !askable.Returns(c):
		case c.Result() != "":
			told = append(told, q.w.Say(words.Gave, holes))
		case i == len(made)-1:
			told = append(told, q.w.Say(words.HasReturned, holes))
		}
	}
	return q.w.Sentences(told[max(len(told)-mostTold, 0):]...)
}

// madeBefore returns the calls that the running one has made before a turn.
func madeBefore(t turn) (calls []*story.Call) {
	for _, part := range t.running.Parts[:t.step] {
		if part.Call != nil {
			calls = append(calls, part.Call)
		}
	}
	return calls
}
