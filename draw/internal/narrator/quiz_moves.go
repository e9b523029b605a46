package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file asks for the moves of Hanoi.

// Questions ask for each move, at the move before it: the stops between them would give it away.
func (h *Hanoi) Questions(t *story.Timeline, _ Page) (all []Question) {
	previous := 0
	for i, stop := range t.Stops {
		if i == 0 || !stop.Moves() {
			continue
		}
		gathers := stop.Kind == story.Block && stop.Part().Call.Task.Gather // its discs come from several pegs
		if !gathers && !stop.Call.IsTop() {
			all = append(all, h.moveQuestion(t, previous, i))
		}
		previous = i
	}
	return all
}

// Questions speak only of discs, since no call is shown.
func (b Bare) Questions(t *story.Timeline, page Page) []Question {
	all := b.Hanoi.Questions(t, page)
	for i, q := range all {
		next := t.Stops[q.To]
		move := next.Part().Move
		all[i].Hint = b.w.Say(words.QuizHintDisc, words.With{"disc": words.Int(move.Disc)})
		all[i].Solution = Played(b.w, b.Run.Puzzle, t.Before(next), move.From, move.To)
	}
	return all
}

// moveQuestion asks, after the stop that is shown, for the two pegs of the move or the block at the next.
func (h *Hanoi) moveQuestion(t *story.Timeline, shown, next int) Question {
	p := h.Run.Puzzle
	stop := t.Stops[next]
	asked := turningPoint(t, shown, next)
	discs, rightFrom, rightTo := stop.Part().Moved()
	prompt := scene.Prompt{From: shown, To: next, Ask: h.w.Say(words.QuizMove), Pair: true}
	if stop.Kind == story.Block {
		prompt.Ask = h.w.Say(words.QuizBlock, words.With{"discs": h.w.Discs(discs)})
	}
	prompt.Hint = h.moveHint(asked)
	prompt.Solution = h.moveSolution(asked, stop)
	for from := range puzzle.Peg(len(p.Pegs)) {
		prompt.Choices = append(prompt.Choices, scene.Choice{Text: p.Pegs[from]})
		for to := range puzzle.Peg(len(p.Pegs)) {
			var why string
			switch {
			case from == rightFrom && to == rightTo:
				prompt.Right = len(prompt.Why)
			case stop.Kind == story.Block:
				why = h.w.Say(words.QuizOtherPegs)
			case p.Judge(asked.Board, from, to) != puzzle.Legal:
				why = Played(h.w, p, asked.Board, from, to)
			default:
				why = h.w.Say(words.QuizAllowed)
			}
			prompt.Why = append(prompt.Why, why)
		}
	}
	return Question{prompt, asked}
}

// turningPoint returns the moment between two stops at which all calls that are done have returned,
// and no new one has begun. Only the first call of the run has begun by then.
func turningPoint(t *story.Timeline, shown, next int) story.Stop {
	before := t.Stops[shown]
	running := t.Stops[next].Call
	step := t.Stops[next].Step
	for running.Level > 0 && running.Begin > before.Clock {
		step = running.Step
		running = running.Parent
	}
	point := story.Stop{Kind: story.Enter, Call: running, Step: step - 1, Clock: running.Begin}
	if step > 0 {
		point.Kind = story.Resume
		point.Clock = point.Part().Clock
	}
	point.Board = t.Before(t.Stops[next])
	point.Done = before.Done
	point.Printed = before.Printed
	return point
}

// moveHint names the running call and the discs of its next step, and no peg of that step.
func (h *Hanoi) moveHint(asked story.Stop) string {
	step := asked.Call.Parts[asked.Step+1]
	discs, _, _ := step.Moved()
	running := h.w.Say(words.QuizRunning, words.With{"call": h.Label(asked.Call)})
	if step.Call == nil {
		return h.w.Sentences(running, h.w.Say(words.QuizHintDisc, words.With{"disc": words.Int(discs.Hi)}))
	}
	return h.w.Sentences(running, h.w.Say(words.QuizHintBlock, words.With{"discs": h.w.Discs(discs)}))
}

// moveSolution tells the running call's next step, and the move that begins it if that is another.
func (h *Hanoi) moveSolution(asked, next story.Stop) string {
	step := h.toDo(asked.Call.Parts[asked.Step+1])
	first := h.toDo(next.Part())
	text := h.w.Say(words.QuizMust, words.With{"call": h.Label(asked.Call), "step": step})
	if first == step {
		return text
	}
	return h.w.Sentences(text, h.w.Say(words.QuizBegins, words.With{"step": first}))
}

// toDo writes a move or a block as "to move disc 1 from A to C".
func (h *Hanoi) toDo(p story.Part) string {
	discs, from, to := p.Moved()
	holes := words.With{"discs": h.w.Discs(discs), "to": h.name(to)}
	if p.Call != nil && p.Call.Task.Gather {
		return h.w.Say(words.QuizToGather, holes)
	}
	return h.w.Say(words.QuizToMove, holes, words.With{"from": h.name(from)})
}
