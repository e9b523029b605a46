package narrator

import (
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

func (h *Hanoi) Caption(t *story.Timeline, i int) Caption {
	c := h.caption(t.Stops[i])
	if t.IsLast(i) && t.CutShort {
		c.Text = h.w.Sentences(c.Text, h.EndNote())
	}
	return c
}

func (h *Hanoi) caption(stop story.Stop) Caption {
	w := h.w
	c := stop.Call
	switch {
	case stop.Kind == story.Start:
		return Caption{Badge: w.Say(words.GoalBadge), Text: h.start(h.Root())}
	case stop.Final && stop.Kind == story.Block && !c.IsTop():
		return Caption{Badge: w.Step(stop.Step), Text: w.Sentences(w.Say(words.BlockEnds), h.total())}
	case stop.Final || c.IsTop():
		return Caption{Badge: w.Say(words.DoneBadge), Text: w.Sentences(h.total(), w.Say(h.verdict()))}
	case stop.Kind == story.Enter:
		return Caption{Badge: w.Say(words.CallBadge), Text: h.begins(c)}
	case stop.Kind == story.Resume:
		return Caption{Badge: w.Say(words.ReturnBadge), Text: h.resume(stop, words.Resume, words.ResumeLast)}
	case stop.Kind == story.Block:
		return Caption{Badge: w.Step(stop.Step), Text: h.block(stop.Part().Call)}
	case c.Purpose() == story.MoveDisc:
		return Caption{Badge: w.Step(c.Step), Text: h.move(stop)}
	case c.Form.IsBase():
		return Caption{Badge: w.Say(words.BaseCase), Text: h.move(stop)}
	}
	return Caption{Badge: w.Step(stop.Step), Text: h.move(stop)}
}

// total adds up the moves of the first call's steps.
func (h *Hanoi) total() string {
	const mostBits = 31 // the terms of a larger sum would fill the caption
	var counts []string
	for _, part := range h.Root().Parts {
		counts = append(counts, h.w.Number(part.Moves()))
	}
	sum := h.w.Number(h.Top.Moves)
	if len(counts) > 1 && h.Top.Moves.BitLen() <= mostBits {
		sum = strings.Join(counts, " + ") + " = " + sum
	}
	return h.w.Count(words.Total, h.Top.Moves, words.With{"sum": sum})
}

// verdict returns the sentence that ends a run. With more than three pegs, it says how good the count is.
func (h *Hanoi) verdict() words.Key {
	pegs := len(h.Run.Puzzle.Pegs)
	switch {
	case pegs > provenPegs:
		return words.IsBestKnown
	case pegs == provenPegs:
		return words.IsShortest
	}
	return words.AllReturned
}

// start states the goal, and the first idea for reaching it.
func (h *Hanoi) start(c *story.Call) string {
	key := words.StartBlock
	switch {
	case c.Task.Gather:
		key = words.StartGather
	case c.Task.N == 1:
		key = words.StartOne
	case c.Form == story.Split:
		key = words.StartPark
	case c.Form == story.FiveSteps:
		key = words.StartFive
	}
	return h.w.Say(key, words.With{"disc": words.Int(c.Discs.Hi), "from": h.peg(c.Task.From), "to": h.peg(c.Task.To)})
}

// begins tells in a film that a call begins.
func (h *Hanoi) begins(c *story.Call) string {
	holes := words.With{"call": h.Label(c), "to": h.peg(c.Task.To)}
	changed := h.changedRole(c)
	switch {
	case c.Form == story.Nothing:
		return h.w.Say(words.EnterNothing, holes)
	case c.Parent.IsTop() && !c.Task.Gather:
		return h.w.Say(words.EnterFirst, holes)
	case changed != nil && c.Discs.Lo == 1:
		return h.w.Say(words.EnterChanged, holes, changed)
	}
	return h.w.Of(words.Enter, c.Discs, holes)
}

// beginsRow tells on a sheet that a call begins.
func (h *Hanoi) beginsRow(c *story.Call) string {
	if c.Form == story.Nothing {
		return h.w.Say(words.RowNothing)
	}
	text := h.w.Of(words.RowEnter, c.Discs, words.With{"to": h.peg(c.Task.To)})
	if changed := h.changedRole(c); changed != nil {
		return h.w.Sentences(text, h.w.Say(words.RoleChanged, changed))
	}
	return text
}

// changedRole names a peg whose role in a call is not the one that it had in the caller.
func (h *Hanoi) changedRole(c *story.Call) words.With {
	if c.Parent.IsTop() {
		return nil
	}
	for _, peg := range append([]puzzle.Peg{c.Task.To, c.Task.From}, c.Task.Via...) {
		was := story.RoleOf(c.Parent.Task, peg)
		is := story.RoleOf(c.Task, peg)
		if was != is && was != story.NoRole && is != story.NoRole {
			return words.With{"peg": h.name(peg), "was": h.RoleName(was), "is": h.RoleName(is)}
		}
	}
	return nil
}

// resume tells that a call goes on with its next step, or has done its last.
func (h *Hanoi) resume(stop story.Stop, next, last words.Key) string {
	key := next
	if stop.Step+1 >= stop.Call.Form.Steps() {
		key = last
	}
	return h.w.Say(key, words.With{"call": h.Label(stop.Call), "done": h.w.Step(stop.Step), "next": h.w.Step(stop.Step + 1)})
}

// purposes are the captions of a base case's move and of a block, by why the caller wants them.
var purposes = map[story.Purpose]struct{ move, block words.Key }{
	story.Whole:    {words.MoveAlone, words.BlockFollows},
	story.ClearWay: {words.MoveClears, words.BlockClears},
	story.Cover:    {words.MoveCovers, words.BlockCovers},
	story.Park:     {words.MoveParks, words.BlockParked},
	story.MoveRest: {words.MoveUnderParked, words.BlockRest},
	story.MoveDisc: {words.MoveLargest, words.BlockRest},
	story.Fetch:    {words.MoveFollows, words.BlockFollows},
}

// move says why a disc moves.
func (h *Hanoi) move(stop story.Stop) string {
	c := stop.Call
	m := stop.Part().Move
	key := purposes[c.Purpose()].move
	switch {
	case m.To != c.Task.To:
		key = words.MoveDetour
	case m.Disc > c.Discs.Lo:
		key = words.MoveLargest
	}
	return h.w.Say(key, words.With{"disc": words.Int(m.Disc), "to": h.peg(m.To), "goal": h.peg(c.Task.To),
		"aside": h.peg(stop.Board.PegOf(m.Disc - 1)), "larger": words.Int(c.Parent.Discs.Hi)})
}

// block says why the discs of a folded call move.
func (h *Hanoi) block(c *story.Call) string {
	if c.Moves.Sign() == 0 {
		return h.w.Say(words.BlockIdle, words.With{"call": h.Label(c)})
	}
	return h.w.Count(purposes[c.Purpose()].block, c.Moves, words.With{"to": h.peg(c.Task.To), "larger": words.Int(c.Parent.Discs.Hi)})
}

// Bare tells the moves of a run, and nothing of the calls that make them.
type Bare struct{ *Hanoi }

func (b Bare) Rule() string { return ExtraRule(b.w, b.Run.Puzzle) }

func (b Bare) Caption(t *story.Timeline, i int) Caption {
	if stop := t.Stops[i]; stop.Kind == story.Move {
		m := stop.Part().Move
		return Caption{Text: Played(b.w, b.Run.Puzzle, t.Before(stop), m.From, m.To)}
	}
	return Caption{Text: b.w.Say(words.Rules)}
}
