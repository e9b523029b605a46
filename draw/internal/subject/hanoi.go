package subject

import (
	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/trace"
)

func hanoiPanels(h *narrator.Hanoi) []panel.Row {
	return append([]panel.Row{
		{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Board(h)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, New: panel.Code(h.Run)},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.TimelineTree(h)},
		{Name: "output", Slot: panel.StackSlot, New: panel.MovesOutput(h.Run.Puzzle)},
	}, otherViews(h)...)
}

// otherViews show the moves without the recursion.
func otherViews(h *narrator.Hanoi) []panel.Row {
	return []panel.Row{
		{Name: "counter", Slot: panel.StackSlot, New: panel.Counter(h.Run.Puzzle)},
		{Name: "states", Slot: panel.CodeSlot, New: panel.States(h.Run.Puzzle)},
	}
}

// hanoi is the subject of a solver's trace.
func hanoi(t *trace.Trace, run *notation.Run, o Options) (*Subject, error) {
	s, err := story.OfHanoi(t, run, o.Depth)
	switch {
	case err != nil:
	case o.Bare && s.Depth > 0:
		err = ErrBare
	case o.Repeats:
		err = ErrRepeats
	case o.Call != "":
		run.Call, err = notation.ParseCall(o.Call)
	}
	if err != nil {
		return nil, err
	}
	h := narrator.OfHanoi(o.Words, s, run)
	subject := &Subject{Story: s, Narrator: h, Hanoi: h,
		Panels: hanoiPanels(h), Arrange: panel.BoardFirst, Floor: figure.MoveFloor(h), Extras: page.Boards{Hanoi: h}}
	return subject.bared(h, o), nil
}

// bared takes the recursion out of a subject, if that is asked for.
func (s *Subject) bared(h *narrator.Hanoi, o Options) *Subject {
	if o.Bare {
		s.Narrator = narrator.Bare{Hanoi: h}
		s.Panels = []panel.Row{{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.BareBoard(h.Run.Puzzle)}}
	}
	return s
}
