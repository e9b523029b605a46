package deck

import (
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// The slides on the recursion of Hanoi.

// opening returns the lecture's run, with at least its first call and the calls down to its first move.
func (b *builder) opening() *narrator.Hanoi {
	if b.Subject.Topic.In(subject.TextbookProgram) {
		return b.Subject.Hanoi
	}
	s := b.solve(b.puzzle(), trace.Focus{First: big.NewInt(1), Last: big.NewInt(1)})
	return s.Hanoi
}

// block returns the first call that a call makes, if that has discs and some of its own remain.
func block(c *story.Call) *story.Call {
	if len(c.Parts) < 2 || c.Parts[0].Call == nil || c.Parts[0].Call.Task.N == 0 {
		return nil
	}
	return c.Parts[0].Call
}

// stagePlan is that of the board which stays from slide to slide.
func stagePlan(h *narrator.Hanoi, calls ...*story.Call) board.Plan {
	var groups []story.Discs
	for _, c := range calls {
		for _, part := range c.Parts {
			discs, _, _ := part.Moved()
			groups = append(groups, discs)
		}
	}
	plan := board.NewPlan(h.Run.Puzzle, groups...)
	plan.Air = true
	plan.Roles = true
	plan.NamesBlock = true
	plan.RoleName = h.RoleName
	return plan
}

// steps asks what the largest disc needs, and then takes the first call's steps, a slide each.
func (b *builder) steps() {
	h := b.opening()
	root := h.Root()
	plan := stagePlan(h, h.Root())
	if block(root) == nil {
		return
	}
	show := func(title, notes, badge, caption string, state board.State) {
		b.add(title, notes).captionedBoard("board", plan, state, badge, caption)
	}
	state := board.State{At: h.Start}
	show(b.say(words.DeckBefore, words.With{"disc": words.Int(root.Discs.Hi)}), b.say(words.NoteBefore), "", "", state)
	state.Roles = &root.Task
	state.Block = block(root).Discs
	title := b.say(words.DeckBlock, words.With{"discs": b.Design.Words.Discs(state.Block)})
	show(title, b.say(words.NoteBlock), "", b.say(words.DeckBlockWhy), state)
	for i, part := range root.Parts {
		state.Before = state.At
		state.At = part.Board
		state.Moved, _, _ = part.Moved()
		caption := h.Action(part)
		notes := b.say(words.NoteMove)
		if c := part.Call; c != nil && c.Purpose() != story.MoveDisc {
			holes := words.With{"call": h.Label(c), "moves": b.Design.Words.Moves(c.Moves)}
			state.Block = c.Discs
			caption = b.say(words.DeckTrust, holes)
			notes = b.say(words.NoteTrust, holes)
		}
		show(narrator.Decomposition{Hanoi: h}.Heading(root, i), notes, b.Design.Words.Step(i), caption, state)
	}
}

// descent opens the first call's block, and then names each first call down to the base case.
func (b *builder) descent() {
	h := b.opening()
	root := h.Root()
	inner := block(h.Root())
	if inner == nil {
		return
	}
	s := b.add(b.say(words.DeckHow), b.say(words.NoteHow))
	state := board.State{At: h.Start, Owned: &inner.Discs, Roles: &inner.Task}
	s.captionedBoard("board", stagePlan(h, root), state, "", b.say(words.DeckSame, words.With{"call": h.Label(inner)}))
	if block(inner) != nil {
		b.smaller(h, inner)
	}
	var chain []string
	c := root
	for !c.Form.IsBase() && len(c.Parts) > 0 && c.Parts[0].Call != nil {
		chain = append(chain, h.Label(c))
		c = c.Parts[0].Call
	}
	if c.Form.IsBase() {
		b.baseCase(h, c, append(chain, h.Label(c)))
	}
}

// baseCase shows the calls down to one that makes no other, beside the board as that one leaves it.
func (b *builder) baseCase(h *narrator.Hanoi, c *story.Call, chain []string) {
	const stackShare = 0.5
	state := board.State{At: h.Start}
	caption := b.say(words.EnterNothing, words.With{"call": h.Label(c)})
	if len(c.Parts) > 0 {
		state = moved(h.Start, c.Parts[0].Move)
		caption = b.say(words.DeckJustMoves, words.With{"call": h.Label(c), "action": h.Action(c.Parts[0])})
	}
	state.Owned = &c.Discs
	plan := stagePlan(h, c)
	plan.Roles = false
	s := b.add(b.say(words.DeckDown), b.say(words.NoteDown))
	s.captioned("", caption, func() {
		width := max(s.area.W*stackShare, s.stackWidth(chain, b.say(words.BaseCase)))
		if width > s.area.W*2/3 { // long names leave the board no room
			s.calls(chain, b.say(words.BaseCase))
			return
		}
		s.takeLeft(width).calls(chain, b.say(words.BaseCase))
		s.boards("board", plan, 1, view{State: state})
	})
}

// smaller shows the board after each step of a call inside the first.
func (b *builder) smaller(h *narrator.Hanoi, c *story.Call) {
	title := b.say(words.DeckSmallerStill)
	if c.Form == c.Parent.Form {
		title = b.say(words.DeckSmaller, words.With{"discs": b.Design.Words.Few(words.DiscCount, c.Task.N)})
	}
	s := b.add(title, b.say(words.NoteSmaller))
	plan := stagePlan(h, c.Parent, c)
	var views []view
	var outlined story.Discs
	for i, part := range c.Parts {
		if part.Call != nil && part.Call.Purpose() != story.MoveDisc {
			outlined = part.Call.Discs
		}
		action := narrator.Decomposition{Hanoi: h}.BriefHeading(part)
		label := b.say(words.RecipeLine, words.With{"step": b.Design.Words.Step(i), "action": action})
		views = append(views, view{label: label, State: board.State{At: part.Board, Block: outlined, Owned: &c.Discs}})
	}
	plan.Air = false
	plan.Roles = false
	plan.NamesBlock = false
	const columns = 3
	if len(views) <= columns {
		s.area = s.area.Inset(0, slideSize.row)
	}
	s.boards("smaller", plan, columns, views...)
}
