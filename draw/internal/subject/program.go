package subject

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

var programPanels = []panel.Row{
	{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.GrowingTree},
	{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
	{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.ProgramCode},
	{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
	{Name: "output", Alias: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Output},
}

func hanoiProgramPanels(h *narrator.Hanoi) []panel.Row {
	return append([]panel.Row{
		{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Board(h)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.ProgramCode},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "output", Slot: panel.TreeSlot, Usual: true, New: panel.Output},
		{Name: "tree", Slot: panel.TreeSlot, New: panel.TimelineTree(h)},
	}, otherViews(h)...)
}

// program is the subject of a program that was run: Hanoi if it surely is, and else any recursion.
func program(t *trace.Trace, p *trace.Program, o Options) (*Subject, error) {
	found, err := recognise.Find(t, o.Call)
	unsure, _ := errors.AsType[*recognise.Unsure](err)
	switch {
	case err != nil && (unsure == nil || o.Call != ""):
		return nil, err
	case found == nil:
		s, err := story.OfProgram(t, p, o.Depth)
		subject, err := ofCalls(s, err, programPanels, o)
		if err == nil {
			subject.Unsure = unsure
		}
		return subject, err
	case o.Repeats:
		return nil, ErrRepeats
	case o.Bare && (o.Depth > 0 || !found.Textbook):
		return nil, ErrBare
	}
	s, err := story.OfHanoiProgram(found, p, o.Depth)
	if err != nil {
		return nil, err
	}
	n, h := narrator.OfProgram(o.Words, s, found)
	subject := &Subject{Story: s, Narrator: n, Found: found,
		Panels: hanoiProgramPanels(h), Arrange: panel.BoardFirst, Floor: figure.MoveFloor(h), Extras: page.Boards{Hanoi: h}}
	if found.Textbook {
		subject.Hanoi = h
	}
	return subject.bared(h, o), nil
}
