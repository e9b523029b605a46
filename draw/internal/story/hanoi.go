package story

import (
	"errors"
	"fmt"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// OfHanoi replays the solver's trace, and checks every call and move.
func OfHanoi(t *trace.Trace, run *notation.Run) (*Story, error) {
	s := &Story{Depth: run.Depth, Start: run.Puzzle.Start, byMoves: true}
	return s, s.replay(t, solution{run})
}

// A solution is a trace that follows one of the forms in every call.
type solution struct{ *notation.Run }

func (s solution) label(c *Call) string { return s.Call.Text(s.Puzzle.Pegs, c.Task) }

func (s solution) position(r *replay) string { return r.board.Text(len(s.Puzzle.Pegs)) }

// begin checks that a call has a place in its caller, and can be done on the board as it is.
func (s solution) begin(r *replay, c *Call) (err error) {
	c.Task, err = s.TaskOf(c.Source)
	if err != nil {
		return err
	}
	t := c.Task
	c.Discs = Discs{1, t.N}
	c.Form = s.form(r.board, t)
	if !t.Gather && t.N > 0 {
		top := r.board.Top(t.From)
		c.Discs = Discs{top, top + t.N - 1}
		if under := r.board.Top(t.To); !c.Discs.AreOn(r.board, t.From) || under != 0 && under < c.Discs.Hi {
			return fmt.Errorf("%s is illegal: those discs cannot move in position %s", s.label(c), s.position(r))
		}
	}
	if !c.Parent.IsTop() {
		return s.expect(c.Parent, false)
	}
	if whole := s.Puzzle.Task(); c.Step > 0 || t.N != whole.N || t.To != whole.To {
		return fmt.Errorf("%s is not the puzzle in the header", s.label(c))
	}
	return nil
}

func (s solution) end(r *replay, c *Call) error {
	if fold := c.Source.Fold; fold != nil {
		c.Moves = fold.Actions
		r.done = sum(r.done, fold.Actions)
		r.board = r.board.Place(c.Discs.Lo, c.Discs.Hi, c.Task.To)
	}
	if c.Source.Returned && !c.Discs.AreOn(r.board, c.Task.To) {
		return fmt.Errorf("%s returns before its discs are on %s", s.label(c), s.Puzzle.Pegs[c.Task.To])
	}
	return nil
}

func (s solution) event(r *replay, in *Call, e trace.Event) (Part, error) {
	if e.Action == nil {
		return Part{}, errors.New("a Hanoi trace has no printed text; remove the line")
	}
	m, err := s.MoveOf(e.Action)
	if err != nil {
		return Part{}, err
	}
	if p := s.Puzzle; p.Judge(r.board, m.From, m.To) != puzzle.Legal || r.board.Top(m.From) != m.Disc {
		const illegal = "illegal move: disc %d cannot go from %s to %s in position %s"
		return Part{}, fmt.Errorf(illegal, m.Disc, p.Pegs[m.From], p.Pegs[m.To], s.position(r))
	}
	r.board, r.done = r.board.After(m), sum(r.done, one)
	return Part{Move: m, IsMove: true}, s.expect(in, true)
}

func (s solution) expect(in *Call, isMove bool) error {
	if in.IsTop() {
		return errors.New("the move is outside any call")
	}
	if next := len(in.Parts); next >= in.Form.Steps() || (steps[in.Form][next] == MoveDisc) != isMove {
		return fmt.Errorf("this is not step %d of %s; to draw a recursion of your own, remove the header", next+1, s.label(in))
	}
	return nil
}

func (s solution) form(board puzzle.Position, t puzzle.Task) Form {
	base := t.N == s.Base
	switch inPlace := t.Gather && t.N > 0 && board.PegOf(t.N) == t.To; {
	case t.N == 0 || inPlace && base:
		return Nothing
	case inPlace:
		return InPlace
	case len(t.Via) > 1 && !base:
		return Split
	}
	switch direct := t.Gather || s.Puzzle.Allows(t.From, t.To); {
	case direct && base:
		return OneMove
	case direct:
		return ThreeSteps
	case base:
		return TwoMoves
	}
	return FiveSteps
}
