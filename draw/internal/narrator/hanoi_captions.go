package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

func (h *Hanoi) Caption(t *story.Timeline, i int) Caption {
	c := h.caption(t.Stops[i])
	switch {
	case !t.IsLast(i):
	case t.CutShort:
		c.Text = h.w.Sentences(c.Text, h.w.Say(words.CutShort))
	case !t.Calls:
		c.Text = h.w.Sentences(c.Text, h.w.Say(words.Done))
	}
	return c
}

// peg names a peg with its role in a call.
func (h *Hanoi) peg(c *story.Call, peg puzzle.Peg) string {
	if role := story.RoleOf(c.Task, peg); role != story.NoRole {
		return h.w.Say(words.PegInRole, words.With{"peg": h.name(peg), "role": h.w.Role(role)})
	}
	return h.name(peg)
}

func (h *Hanoi) caption(stop story.Stop) Caption {
	w, c := h.w, stop.Call
	switch {
	case stop.Kind == story.Start:
		return Caption{Text: h.start(h.Root())}
	case stop.Kind == story.Enter && c.Parent.IsTop():
		return Caption{w.Say(words.CallBadge), w.Sentences(h.enter(c, words.EnterNothing, words.Enter), w.Say(words.EnterFirst))}
	case stop.Kind == story.Enter:
		return Caption{w.Say(words.CallBadge), h.enter(c, words.EnterNothing, words.Enter)}
	case c.IsTop():
		return Caption{w.Say(words.ReturnBadge),
			w.Say(words.Solved, words.With{"call": h.Label(h.Root()), "moves": w.Moves(h.Top.Moves), "quality": h.quality()})}
	case stop.Kind == story.Resume:
		return Caption{w.Say(words.ReturnBadge), h.resume(stop, words.Resume, words.ResumeLast)}
	case stop.Kind == story.Block:
		return Caption{w.Step(stop.Step), h.block(stop.Part().Call)}
	case c.Form.IsBase():
		return Caption{w.Say(words.BaseCase), h.move(stop)}
	}
	return Caption{w.Step(stop.Step), h.move(stop)}
}

func (h *Hanoi) start(c *story.Call) string {
	w, pegs := h.w, words.With{"from": h.peg(c, c.Task.From), "to": h.peg(c, c.Task.To)}
	plan := w.Few(words.StartBlock, c.Task.N-1)
	switch {
	case c.Task.Gather:
		return w.Say(words.StartGather, pegs)
	case c.Task.N == 1:
		plan = w.Say(words.StartOne)
	case c.Form == story.Split && len(c.Parts) > 0:
		plan = w.Say(words.StartPark, words.With{"discs": w.Discs(c.Parts[0].Call.Discs)})
	case c.Task.N == 2:
		plan = w.Say(words.StartTwo)
	}
	return w.Sentences(w.Of(words.StartJob, c.Discs, pegs), plan)
}

// enter tells that a call begins, with nothing to do or with a job.
func (h *Hanoi) enter(c *story.Call, nothing, job words.Key) string {
	holes := words.With{"call": h.Label(c), "to": h.name(c.Task.To)}
	if c.Form == story.Nothing {
		return h.w.Say(nothing, holes)
	}
	return h.w.Sentences(h.w.Of(job, c.Discs, holes), h.changedRole(c))
}

// changedRole names a peg whose role in a call is not the one that it had in the caller.
func (h *Hanoi) changedRole(c *story.Call) string {
	for _, peg := range append([]puzzle.Peg{c.Task.To, c.Task.From}, c.Task.Via...) {
		was, is := story.RoleOf(c.Parent.Task, peg), story.RoleOf(c.Task, peg)
		if !c.Parent.IsTop() && was != is && was != story.NoRole && is != story.NoRole {
			return h.w.Say(words.RoleChanged, words.With{"peg": h.name(peg), "was": h.w.Role(was), "is": h.w.Role(is)})
		}
	}
	return ""
}

// resume tells that a call goes on with its next step, or has done its last.
func (h *Hanoi) resume(stop story.Stop, next, last words.Key) string {
	if stop.Step+1 >= stop.Call.Form.Steps() {
		next = last
	}
	return h.w.Say(next, words.With{"call": h.Label(stop.Call), "done": h.w.Step(stop.Step), "next": h.w.Step(stop.Step + 1)})
}

func (h *Hanoi) move(stop story.Stop) string {
	c, m := stop.Call, stop.Part().Move
	holes := words.With{"disc": words.Int(m.Disc), "from": h.peg(c, m.From), "to": h.peg(c, m.To)}
	switch smaller := (story.Discs{Lo: c.Discs.Lo, Hi: m.Disc - 1}); {
	case m.To != c.Task.To:
		return h.w.Say(words.MoveDetour, holes, words.With{"source": h.name(m.From), "target": h.name(c.Task.To)})
	case smaller.Count() > 0:
		return h.w.Of(words.MoveLargest, smaller, holes, words.With{"aside": h.peg(c, stop.Board.PegOf(smaller.Hi))})
	case c.Parent.IsTop():
		return h.w.Say(words.MoveAlone, holes)
	}
	return h.w.Say(words.MoveFor, holes, h.purpose(c))
}

var purposes = map[story.Step]words.Key{
	story.Whole: words.WhySolve, story.ClearWay: words.WhyClear, story.Cover: words.WhyCover,
	story.Park: words.WhyPark, story.MoveRest: words.WhyRest, story.Fetch: words.WhyFetch,
}

// purpose says why a call's caller wants its discs moved.
func (h *Hanoi) purpose(c *story.Call) words.With {
	return words.With{"why": h.w.Say(purposes[c.Purpose()], words.With{"disc": words.Int(c.Parent.Discs.Hi)})}
}

func (h *Hanoi) block(c *story.Call) string {
	holes, key := words.With{"call": h.Label(c), "from": h.peg(c.Parent, c.Task.From), "to": h.peg(c.Parent, c.Task.To)}, words.BlockMoves
	if c.Moves.Sign() == 0 {
		return h.w.Say(words.BlockIdle, holes)
	} else if c.Task.Gather {
		key = words.BlockGathers
	}
	return h.w.Sentences(h.w.Of(key, c.Discs, holes, h.purpose(c)), h.w.Count(words.BlockCost, c.Moves, holes))
}
