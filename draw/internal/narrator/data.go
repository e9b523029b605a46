package narrator

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// A Data narrator tells a recursion whose data has a picture. Its captions say what happens to that data.
type Data struct {
	*Recursion
	run *owned.Run
}

// OfData returns the narrator of a recursion and its data.
func OfData(n *Recursion, run *owned.Run) Data { return Data{n, run} }

func (n Data) Texts(visit func(string)) {
	n.Recursion.Texts(visit)
	n.run.VisitTexts(func(text string) { visit(story.Printable(text)) })
}

func (n Data) Caption(t *story.Timeline, i int) Caption {
	text := n.withData(t.Stops[i], t.Stops[max(i-1, 0)].State())
	if t.IsLast(i) {
		text = n.w.Sentences(text, n.lastWords())
	}
	return Caption{Text: text}
}

// withData says what happens at a stop. Before is the state that the picture has shown until then, and may be nil.
func (n Data) withData(stop story.Stop, before *trace.State) string {
	switch {
	case stop.Call.IsTop():
		return n.happening(stop)
	case stop.Kind == story.Enter:
		return n.entering(stop, before)
	case stop.Kind == story.Resume:
		return n.resuming(stop, before)
	case stop.Kind == story.Block:
		return n.folding(stop, before)
	}
	return n.w.Sentences(n.happening(stop), n.effect(stop.Call, before, stop.State()))
}

// entering says what a caller has done to prepare a call, and what that call gets.
func (n Data) entering(stop story.Stop, before *trace.State) string {
	c := stop.Call
	work := n.workOf(c.Parent, before, stop.State())
	calling := n.happening(stop)
	if work != "" && !c.Detail().Resumed { // the caller has just been named
		calling = n.w.Sentences(n.w.Say(words.CallsThen, words.With{"call": n.Label(c)}), n.again(c))
	}
	if n.holdsAnswerOf(c, before) { // the choice has been told when it appeared
		return n.w.Sentences(work, calling)
	}
	return n.w.Sentences(work, n.choice(c), calling, n.share(c))
}

// resuming says what a call did last, how it ended, and how its caller goes on.
func (n Data) resuming(stop story.Stop, before *trace.State) string {
	returned := stop.Part().Call
	final := returned.Detail().Final
	ending := n.briefEnding(returned)
	next := n.next(stop)
	back := ""
	isWorkedOut := n.workingAt(stop) != "" && !n.isHit(returned)
	if ending == "" || isWorkedOut {
		ending = n.happening(stop)
	} else if next == "" {
		back = n.w.Say(words.BackIn, words.With{"call": n.Label(stop.Call)})
	}
	own := n.w.Sentences(n.withdrawal(returned, stop.State()), n.workOf(stop.Call, final, stop.State()))
	return n.w.Sentences(n.workOf(returned, before, final), ending, back, own, next)
}

// folding tells of a call that does all of its work in one step.
func (n Data) folding(stop story.Stop, before *trace.State) string {
	part := stop.Part()
	text := n.w.Sentences(n.workOf(stop.Call, before, part.State), n.choice(part.Call), n.happening(stop))
	if part.Call.Changed() != "" { // its ending has said so
		return text
	}
	return n.w.Sentences(text, n.effect(stop.Call, part.State, stop.State()))
}

// briefEnding says that a call has returned, and with what. It is empty if the call has ended in another way.
func (n Data) briefEnding(c *story.Call) string {
	holes := words.With{"call": n.Label(c), "result": c.Result()}
	switch {
	case c.Outcome() == story.DeadEnd:
		return n.w.Say(words.WasDeadEnd, holes)
	case c.Outcome() != story.Returns || c.Detail().Cached:
		return ""
	case c.Result() == "":
		return n.w.Say(words.HasReturned, holes)
	case n.isHit(c):
		return n.w.Say(words.FoundInTable, holes, words.With{"name": story.Printable(n.dataOf(c).Name())})
	}
	if working := n.Working(c); working != "" {
		holes["result"] = working
	}
	return n.w.Say(words.Gave, holes)
}

// dataOf returns what a call works on. It is nil outside all calls, and in a recursion without a picture.
func (n Data) dataOf(c *story.Call) owned.Data {
	if c.IsTop() || n.run == nil {
		return nil
	}
	return n.run.CallOf(c.Source).Recursion.Data
}

func (n Data) isHit(c *story.Call) bool {
	grid, isGrid := n.dataOf(c).(*owned.Grid)
	return isGrid && grid.IsHit(n.run.CallOf(c.Source))
}

// next names the call that the running one makes as its next step, if it makes one.
func (n Data) next(stop story.Stop) string {
	rest := stop.Call.Parts[stop.Step+1:]
	if len(rest) == 0 || rest[0].Call == nil {
		return ""
	}
	holes := words.With{"call": n.Label(rest[0].Call)}
	if n.holdsAnswerOf(rest[0].Call, stop.State()) {
		return n.w.Sentences(n.choice(rest[0].Call), n.w.Say(words.CallsThen, holes))
	}
	if count, _ := n.run.CallOf(rest[0].Call.Source).Amount(); count > 0 {
		return n.w.Say(words.TakesBlock, holes)
	}
	return n.w.Say(words.CallsThen, holes)
}

// share says which cells of a row a call owns.
func (n Data) share(c *story.Call) string {
	row, isRow := n.dataOf(c).(*owned.Row)
	if !isRow || len(row.Strips) > 1 {
		return ""
	}
	span, has := row.Strips[0].Spans[n.run.CallOf(c.Source)]
	switch {
	case !has:
		return ""
	case span.Len() == 0:
		return n.w.Say(words.OwnsNothing)
	case span.Len() == 1:
		return n.w.Say(words.OwnsCell, words.With{"first": words.Int(span.Start)})
	}
	return n.w.Say(words.OwnsCells, words.With{"first": words.Int(span.Start), "last": words.Int(span.End - 1)})
}

// chosen returns what a call's caller has added to a growing answer for it, or nothing.
func (n Data) chosen(c *story.Call) string {
	answer, isGrowing := n.dataOf(c).(*owned.Growing)
	if !isGrowing || c.Parent.IsTop() {
		return ""
	}
	call := n.run.CallOf(c.Source)
	items := answer.At(call)
	var added []string
	for _, item := range items[min(len(answer.At(call.Parent)), len(items)):] {
		added = append(added, n.Brief(item))
	}
	return joinChanges(added)
}

func (n Data) choice(c *story.Call) string {
	if chosen := n.chosen(c); chosen != "" {
		return n.w.Say(words.Chosen, words.With{"choice": chosen})
	}
	return ""
}

// withdrawal says that what was chosen for a call is no longer in the answer, if that is so.
func (n Data) withdrawal(returned *story.Call, now *trace.State) string {
	chosen := n.chosen(returned)
	if chosen == "" || now == nil || n.holdsAnswerOf(returned, now) {
		return ""
	}
	return n.w.Say(words.Unchosen, words.With{"choice": chosen})
}

// holdsAnswerOf reports whether the growing answer in a state begins with the one that a call gets.
func (n Data) holdsAnswerOf(c *story.Call, state *trace.State) bool {
	answer, isGrowing := n.dataOf(c).(*owned.Growing)
	if !isGrowing || state == nil {
		return false
	}
	given := answer.At(n.run.CallOf(c.Source))
	items := answer.In(state)
	return len(items) >= len(given) && slices.EqualFunc(items[:len(given)], given, haveSameValue)
}
