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
	s := &Story{Depth: run.Depth, Start: run.Puzzle.Start, countsMoves: true}
	return s, s.replay(t, solution{run})
}

// A solution reads the solver's trace, in which every call must take one of the forms.
type solution struct{ *notation.Run }

func (s solution) label(c *Call) string { return s.Call.Text(s.Puzzle.Pegs, c.Task) }

func (s solution) position(r *replay) string { return r.board.Text(len(s.Puzzle.Pegs)) }

// begin checks that a call has a place in its caller, and can be done on the board as it is.
func (s solution) begin(r *replay, c *Call) (err error) {
	c.Task, err = s.TaskOf(c.Source)
	if err != nil {
		return err
	}
	task := c.Task
	c.Discs = Discs{1, task.N}
	c.Form = s.form(r.board, task)
	if !task.Gather && task.N > 0 {
		top := r.board.Top(task.From)
		c.Discs = Discs{top, top + task.N - 1}
		under := r.board.Top(task.To)
		landsOnSmaller := under != 0 && under < c.Discs.Hi
		if !c.Discs.AreOn(r.board, task.From) || landsOnSmaller {
			return fmt.Errorf("%s is illegal: those discs cannot move in position %s", s.label(c), s.position(r))
		}
	}
	if !c.Parent.IsTop() {
		return s.checkNextStep(c.Parent, false)
	}
	whole := s.Puzzle.Task()
	if c.Step > 0 || task.N != whole.N || task.To != whole.To {
		return fmt.Errorf("%s is not the puzzle in the header", s.label(c))
	}
	return nil
}

// end moves the discs of a folded call, and checks that a call has done its task.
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

// event checks a move, and makes it.
func (s solution) event(r *replay, in *Call, e trace.Event) (Part, error) {
	if e.Action == nil {
		return Part{}, errors.New("a Hanoi trace has no printed text; remove the line")
	}
	m, err := s.MoveOf(e.Action)
	if err != nil {
		return Part{}, err
	}
	p := s.Puzzle
	if p.Judge(r.board, m.From, m.To) != puzzle.Legal || r.board.Top(m.From) != m.Disc {
		const illegal = "illegal move: disc %d cannot go from %s to %s in position %s"
		return Part{}, fmt.Errorf(illegal, m.Disc, p.Pegs[m.From], p.Pegs[m.To], s.position(r))
	}
	r.board = r.board.After(m)
	r.done = sum(r.done, one)
	return Part{Move: m, IsMove: true}, s.checkNextStep(in, true)
}

// checkNextStep returns nil if the next step of a call is a move or a call, as isMove says.
func (s solution) checkNextStep(in *Call, isMove bool) error {
	if in.IsTop() {
		return errors.New("the move is outside any call")
	}
	next := len(in.Parts)
	if next >= in.Form.Steps() || (purposes[in.Form][next] == MoveDisc) != isMove {
		return fmt.Errorf("this is not step %d of %s; to draw a recursion of your own, remove the header", next+1, s.label(in))
	}
	return nil
}

// form returns the branch of the recursion that a task takes on a board.
func (s solution) form(board puzzle.Position, task puzzle.Task) Form {
	isBase := task.N == s.Base
	isInPlace := task.Gather && task.N > 0 && board.PegOf(task.N) == task.To
	isDirect := task.Gather || s.Puzzle.Allows(task.From, task.To)
	switch {
	case task.N == 0 || isInPlace && isBase:
		return Nothing
	case isInPlace:
		return InPlace
	case len(task.Via) > 1 && !isBase:
		return Split
	case isDirect && isBase:
		return OneMove
	case isDirect:
		return ThreeSteps
	case isBase:
		return TwoMoves
	}
	return FiveSteps
}
