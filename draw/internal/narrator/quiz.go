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
	p := h.Run.Puzzle
	shown := 0
	for i, stop := range t.Stops {
		if i == 0 || !stop.Moves() {
			continue
		}
		part := stop.Part()
		discs, from, to := part.Moved()
		q := scene.Prompt{From: shown, To: i, Ask: h.w.Say(words.QuizMove), Choices: p.Pegs, Pair: true,
			Right: int(from)*len(p.Pegs) + int(to)}
		shown = i
		if part.Call != nil && part.Call.Task.Gather { // its discs come from several pegs
			continue
		} else if part.Call != nil {
			q.Ask = h.w.Say(words.QuizBlock, words.With{"discs": h.w.Discs(discs)})
		}
		must := h.must(t, q.From, i)
		for answer := range len(p.Pegs) * len(p.Pegs) {
			switch from, to := puzzle.Peg(answer/len(p.Pegs)), puzzle.Peg(answer%len(p.Pegs)); {
			case answer == q.Right:
				q.Why = append(q.Why, "")
			case part.Call != nil:
				q.Why = append(q.Why, must)
			case p.Judge(t.Before(stop), from, to) != puzzle.Legal:
				q.Why = append(q.Why, Played(h.w, p, t.Before(stop), from, to))
			default:
				q.Why = append(q.Why, h.w.Sentences(h.w.Say(words.QuizAllowed), must))
			}
		}
		all = append(all, q)
	}
	return all
}

// unbrokenArrow keeps its pegs on one line.
const unbrokenArrow = "\u00a0→\u00a0"

// must says what the running call has to do between two stops.
func (h *Hanoi) must(t *story.Timeline, shown, next int) string {
	stop := t.Stops[next]
	own := words.With{"call": h.Label(stop.Call), "step": h.action(stop.Part(), unbrokenArrow)}
	begun := t.Begun(shown, next)
	if begun == nil || begun.Level == 0 || begun.Discs.Count() == 1 && !begun.Task.Gather && len(begun.Parts) == 1 {
		return h.w.Say(words.QuizMust, own)
	}
	return h.w.Sentences(h.w.Say(words.QuizMust,
		words.With{"call": h.Label(begun.Parent), "step": h.action(story.Part{Call: begun}, unbrokenArrow)}),
		h.w.Say(words.QuizBegins, own))
}

// Prompts ask for calls and results, since a program that goes wrong has no right moves.
func (a Attempt) Prompts(t *story.Timeline) []scene.Prompt { return a.callPrompts(t) }

func (n *Recursion) Prompts(t *story.Timeline) []scene.Prompt { return n.callPrompts(t) }

// A deed is a call that begins, or one that ends.
type deed struct {
	call *story.Call
	ends bool
}

// callPrompts ask what the running call does next. The wrong choices are what happens shortly before and after.
func (n common) callPrompts(t *story.Timeline) (all []scene.Prompt) {
	var deeds []deed
	var stops []int
	for i, stop := range t.Stops {
		d := deed{stop.Innermost(), stop.Kind == story.Resume}
		if d.ends {
			d.call = stop.Part().Call
		}
		if i > 0 && t.Calls && (d.ends || (stop.Kind == story.Enter || stop.Kind == story.Block) && askable.IsInnerCall(d.call)) {
			deeds = append(deeds, d)
			stops = append(stops, i)
		}
	}
	for i, d := range deeds {
		running := d.call.Parent
		must := words.QuizMustCall
		if d.ends {
			running = d.call
			must = words.QuizMustEnd
		}
		holes := words.With{"call": running.Text(), "next": d.call.Text(), "ending": n.ending(d.call)}
		q := scene.Prompt{From: stops[i] - 1, To: stops[i], Ask: n.w.Say(words.QuizNext, holes), Choices: n.choices(deeds, i)}
		q.Why, q.Right = slices.Repeat([]string{n.w.Say(must, holes)}, len(q.Choices)), slices.Index(q.Choices, n.deed(d))
		q.Why[q.Right] = ""
		if len(q.Choices) > 1 {
			all = append(all, q)
		}
	}
	return all
}

func (n common) deed(d deed) string {
	if d.ends {
		return n.ending(d.call)
	}
	return n.w.Say(words.QuizCalls, words.With{"call": d.call.Text()})
}

// choices returns up to two calls and two endings, in an order that tells nothing.
func (n common) choices(deeds []deed, at int) []string {
	const each, farthest = 2, 40
	right := deeds[at]
	texts := []string{n.deed(right)}
	count := map[bool]int{right.ends: 1}
	for step := 2; step < 2*farthest; step++ {
		i := at + step/2*(1-step%2*2)
		if i < 0 || i >= len(deeds) || count[deeds[i].ends] == each {
			continue
		}
		d := deeds[i] // a result that is only remembered, or only told at more length, would be right too
		if alike := d.ends && right.ends && d.call.Result() == right.call.Result(); !alike && !slices.Contains(texts, n.deed(d)) {
			texts = append(texts, n.deed(d))
			count[d.ends]++
		}
	}
	return slices.Sorted(slices.Values(texts))
}
