package narrator

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file asks what happens next, and says of each wrong answer why it is wrong.

// Prompts ask for each move, at the move before it: the stops between them would give it away.
func (h *Hanoi) Prompts(t *story.Timeline) (all []scene.Prompt) {
	previous := 0
	for i, stop := range t.Stops {
		if i == 0 || !stop.Moves() {
			continue
		}
		gathers := stop.Kind == story.Block && stop.Part().Call.Task.Gather // its discs come from several pegs
		if !gathers {
			all = append(all, h.movePrompt(t, previous, i))
		}
		previous = i
	}
	return all
}

// movePrompt asks, at the stop that is shown, for the two pegs of the move or the block at the next.
func (h *Hanoi) movePrompt(t *story.Timeline, shown, next int) scene.Prompt {
	p := h.Run.Puzzle
	stop := t.Stops[next]
	discs, rightFrom, rightTo := stop.Part().Moved()
	prompt := scene.Prompt{From: shown, To: next, Ask: h.w.Say(words.QuizMove), Choices: p.Pegs, Pair: true}
	if stop.Kind == story.Block {
		prompt.Ask = h.w.Say(words.QuizBlock, words.With{"discs": h.w.Discs(discs)})
	}
	duty := h.duty(t, shown, next)
	board := t.Before(stop)
	for from := range puzzle.Peg(len(p.Pegs)) {
		for to := range puzzle.Peg(len(p.Pegs)) {
			var why string
			switch {
			case from == rightFrom && to == rightTo:
				prompt.Right = len(prompt.Why)
			case stop.Kind == story.Block:
				why = duty
			case p.Judge(board, from, to) != puzzle.Legal:
				why = Played(h.w, p, board, from, to)
			default:
				why = h.w.Sentences(h.w.Say(words.QuizAllowed), duty)
			}
			prompt.Why = append(prompt.Why, why)
		}
	}
	return prompt
}

// unbrokenArrow keeps its pegs on one line.
const unbrokenArrow = "\u00a0→\u00a0"

// duty says what the running call has to do between two stops.
func (h *Hanoi) duty(t *story.Timeline, shown, next int) string {
	stop := t.Stops[next]
	own := words.With{"call": h.Label(stop.Call), "step": h.action(stop.Part(), unbrokenArrow)}
	begun := t.Begun(shown, next)
	if begun == nil || begun.Level == 0 || isOneMove(begun) {
		return h.w.Say(words.QuizMust, own)
	}
	callers := words.With{"call": h.Label(begun.Parent), "step": h.action(story.Part{Call: begun}, unbrokenArrow)}
	return h.w.Sentences(h.w.Say(words.QuizMust, callers), h.w.Say(words.QuizBegins, own))
}

func isOneMove(c *story.Call) bool {
	return c.Discs.Count() == 1 && !c.Task.Gather && len(c.Parts) == 1
}

// Prompts ask for calls and results, since a program that goes wrong has no right moves.
func (a Attempt) Prompts(t *story.Timeline) []scene.Prompt { return a.callPrompts(t) }

func (n *Recursion) Prompts(t *story.Timeline) []scene.Prompt { return n.callPrompts(t) }

// A callEvent is the beginning of a call, or its end.
type callEvent struct {
	call *story.Call
	ends bool
	stop int // that shows it
}

// callEvents returns those of a timeline that a student can be asked for.
func callEvents(t *story.Timeline) (events []callEvent) {
	if !t.Calls {
		return nil
	}
	for i := 1; i < len(t.Stops); i++ {
		stop := t.Stops[i]
		begins := stop.Kind == story.Enter || stop.Kind == story.Block
		switch {
		case stop.Kind == story.Resume:
			events = append(events, callEvent{call: stop.Part().Call, ends: true, stop: i})
		case begins && askable.IsInnerCall(stop.Innermost()):
			events = append(events, callEvent{call: stop.Innermost(), stop: i})
		}
	}
	return events
}

// callPrompts ask what the running call does next. The wrong choices are what happens shortly before and after.
func (n common) callPrompts(t *story.Timeline) (all []scene.Prompt) {
	events := callEvents(t)
	for i, e := range events {
		choices := n.choices(events, i)
		isTold := e.ends && n.workingAt(t.Stops[e.stop-1]) != "" // by the picture at which it would be asked
		if len(choices) < 2 || isTold {
			continue
		}
		running := e.call.Parent
		duty := words.QuizMustCall
		if e.ends {
			running = e.call
			duty = words.QuizMustEnd
		}
		holes := words.With{"call": running.Text(), "next": e.call.Text(), "ending": n.ending(e.call)}
		prompt := scene.Prompt{
			From:    e.stop - 1,
			To:      e.stop,
			Ask:     n.w.Say(words.QuizNext, holes),
			Choices: choices,
			Right:   slices.Index(choices, n.choice(e)),
			Why:     slices.Repeat([]string{n.w.Say(duty, holes)}, len(choices)),
		}
		prompt.Why[prompt.Right] = ""
		all = append(all, prompt)
	}
	return all
}

// choice writes an event as an answer.
func (n common) choice(e callEvent) string {
	if e.ends {
		return n.ending(e.call)
	}
	return n.w.Say(words.QuizCalls, words.With{"call": e.call.Text()})
}

// choices returns up to two calls and two endings, the right one among them, in an order that tells nothing.
func (n common) choices(events []callEvent, at int) []string {
	const ofEachSort = 2
	const farthest = 39 // events from the right one
	right := events[at]
	texts := []string{n.choice(right)}
	count := map[bool]int{right.ends: 1} // of the endings, and of the calls
	for distance := 1; distance <= farthest; distance++ {
		for _, i := range []int{at + distance, at - distance} {
			if i < 0 || i >= len(events) || count[events[i].ends] == ofEachSort {
				continue
			}
			e := events[i]
			// The same result would be right too, even if it is told in other words.
			isRightToo := e.ends && right.ends && e.call.Result() == right.call.Result()
			if !isRightToo && !slices.Contains(texts, n.choice(e)) {
				texts = append(texts, n.choice(e))
				count[e.ends]++
			}
		}
	}
	slices.Sort(texts)
	return texts
}
