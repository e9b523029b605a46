package story

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// OfHanoiProgram reads what a Hanoi program did, up to its first illegal move.
func OfHanoiProgram(h *recognise.Hanoi, p *trace.Program) (*Story, error) {
	s := &Story{Program: p, dialect: dialect.Named(p.Language), Start: h.Run.Puzzle.Start, countsMoves: true}
	board := s.Start
	illegal := false
	shown := s.shortened(h.Trace, func(e trace.Event) bool {
		if m, err := h.Run.MoveOf(e.Action); err == nil {
			illegal = h.Run.Puzzle.Judge(board, m.From, m.To) != puzzle.Legal
			board = board.After(m)
		}
		return illegal
	})
	if !h.Textbook { // a block would show the discs where they belong, and not where the program put them
		s.neverFolds = true
		s.stopsAtCalls = s.CutShort && !illegal
	}
	return s, s.replay(shown, programMoves{Hanoi: h})
}

// programMoves reads a Hanoi program. Its calls are tasks, and what it prints is not a step of them.
type programMoves struct {
	programCalls
	*recognise.Hanoi
}

func (p programMoves) begin(r *replay, c *Call) error {
	c.Task = p.Task(c.Source)
	c.Wrong = c.Source.Detail == p.FirstWrong
	c.Discs = Discs{1, r.Start.Discs()}
	if p.Textbook {
		top := max(r.board.Top(c.Task.From), 1)
		c.Discs = Discs{top, top + c.Task.N - 1}
		c.Form = solution{p.Run}.form(r.board, c.Task)
		movesItself := slices.ContainsFunc(c.Source.Events, func(e trace.Event) bool { return e.Action != nil })
		if c.Form == ThreeSteps && !movesItself {
			c.Form = ThreeCalls
		}
	}
	return p.programCalls.begin(r, c)
}

func (p programMoves) event(r *replay, _ *Call, e trace.Event) (Part, error) {
	if e.Action == nil {
		_, err := r.printEvent(e)
		return Part{}, cmp.Or(err, errNoPart)
	}
	m, err := p.Run.MoveOf(e.Action)
	part := Part{Move: m, IsMove: true, Illegal: p.Run.Puzzle.Judge(r.board, m.From, m.To) != puzzle.Legal}
	r.done = sum(r.done, one)
	if !part.Illegal {
		r.board = r.board.After(m)
	}
	return part, err
}
