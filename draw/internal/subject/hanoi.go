package subject

import (
	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/notation"
)

func hanoiPanels(h *narrator.Hanoi) []panel.Row {
	return append([]panel.Row{
		{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Board(h)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, New: panel.Code(h.Run)},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.TimelineTree(h)},
		{Name: "output", Slot: panel.StackSlot, New: panel.MovesOutput(h.Run.Puzzle)},
	}, otherViews(h, panel.SolversMoves)...)
}

// otherViews show the moves without the recursion.
func otherViews(h *narrator.Hanoi, moves panel.MoveSource) []panel.Row {
	return []panel.Row{
		{Name: "counter", Slot: panel.StackSlot, New: panel.Counter(h.Run.Puzzle)},
		{Name: "states", Slot: panel.CodeSlot, New: panel.States(h.Run.Puzzle, moves)},
	}
}

// solution returns the subject of the solver's trace.
func (r *Reader) solution(run notation.Run, o Options) (*Subject, error) {
	s, err := r.story("", o, func() (*story.Story, error) { return story.OfHanoi(r.trace, &run) })
	if err != nil {
		return nil, err
	}
	if err := o.suitHanoi(s.Depth == 0); err != nil {
		return nil, err
	}
	if o.Call != "" {
		run.Call, err = notation.ParseCall(o.Call)
		if err != nil {
			return nil, err
		}
	}
	h := narrator.OfHanoi(o.Words, s, &run)
	subject := newHanoi(Solution, h, h, hanoiPanels(h)).withoutSource()
	if o.Bare {
		subject.hideRecursion()
	}
	return subject, nil
}

// suitHanoi refuses the options that make no sense for Hanoi.
func (o Options) suitHanoi(hasEveryMove bool) error {
	switch {
	case o.Bare && !hasEveryMove:
		return ErrBare
	case o.Repeats:
		return ErrRepeats
	case len(o.Args) > 0 || o.Work != "":
		return ErrArgs
	case o.Data != "":
		return ErrData
	}
	return nil
}

// newHanoi returns a subject that has a board. The narrator n tells it, and h knows its puzzle.
func newHanoi(topic Topic, n narrator.Narrator, h *narrator.Hanoi, panels []panel.Row) *Subject {
	return &Subject{
		Story:       h.Story,
		Narrator:    n,
		Topic:       topic,
		Panels:      panels,
		SlidePanels: []string{"board", "caption", "stack"},
		Arrange:     panel.BoardFirst,
		Annotation:  figure.MoveRow(h),
		Extras:      page.Boards{Hanoi: h},
		Hanoi:       h,
	}
}

// hideRecursion leaves only the puzzle: its board and its moves.
func (s *Subject) hideRecursion() {
	s.Narrator = narrator.Bare{Hanoi: s.Hanoi}
	s.Panels = []panel.Row{{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.BareBoard(s.Hanoi.Run.Puzzle)}}
}
