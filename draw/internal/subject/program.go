package subject

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/recognise"
)

// programPanels are those of a program whose data has no picture.
func programPanels(s *story.Story) []panel.Row {
	return []panel.Row{
		{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.GrowingTree},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.ProgramCode},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "output", Alias: "board", Slot: panel.BoardSlot, Usual: printsInside(s), New: panel.Output},
	}
}

func hanoiProgramPanels(h *narrator.Hanoi) []panel.Row {
	return append([]panel.Row{
		{Name: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Board(h)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.ProgramCode},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "output", Slot: panel.TreeSlot, Usual: true, New: panel.Output},
		{Name: "tree", Slot: panel.TreeSlot, New: panel.TimelineTree(h)},
	}, otherViews(h, panel.RecordedMoves)...)
}

// anyProgram returns the subject of a program: Hanoi if it surely is, and else any other recursion.
func (r *Reader) anyProgram(o Options) (*Subject, error) {
	found, err := r.Hanoi(o.Call)
	if found != nil {
		return r.hanoiProgram(found, o)
	}
	unsure, isUnsure := errors.AsType[*recognise.Unsure](err)
	if err != nil && (!isUnsure || o.Call != "") {
		return nil, err
	}
	replay := func() (*story.Story, error) { return story.OfProgram(r.trace, r.program()) }
	subject, err := r.otherRecursion(OtherProgram, programPanels, replay, o)
	if err != nil {
		return nil, err
	}
	subject.Unsure = unsure
	return subject.withSource(), nil
}

// hanoiProgram returns the subject of a program that moves discs, rightly or wrongly.
func (r *Reader) hanoiProgram(found *recognise.Hanoi, o Options) (*Subject, error) {
	if err := o.suitHanoi(o.Depth == 0 && found.Textbook); err != nil {
		return nil, err
	}
	s, err := r.story(o.Call, o, func() (*story.Story, error) { return story.OfHanoiProgram(found, r.program()) })
	if err != nil {
		return nil, err
	}
	n, h := narrator.OfProgram(o.Words, s, found)
	subject := newHanoi(HanoiProgram, n, h, hanoiProgramPanels(h)).withSource()
	subject.SlidePanels = []string{"board", "caption", "code", "stack"} // the stack cites lines
	switch {
	case !found.Textbook:
		subject.Topic = Attempt
		subject.Hanoi = nil
		subject.NoDecomposition = errors.New("explain shows the three steps, and this program does not take them; draw it with animate")
	case found.MovesByCall:
		subject.Topic = ThreeCallProgram
	}
	if o.Bare {
		subject.hideRecursion()
	}
	return subject, nil
}
