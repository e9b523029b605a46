package subject

import (
	"cmp"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
)

var recursionPanels = []panel.Row{
	{Name: "output", Alias: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Output},
	{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
	{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
	{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.GrowingTree},
}

// recursion is the subject of any trace whose meaning is not known.
func recursion(t *trace.Trace, o Options) (*Subject, error) {
	s, err := story.OfRecursion(t, o.Depth)
	return ofCalls(s, err, recursionPanels, o)
}

func ofCalls(s *story.Story, err error, panels []panel.Row, o Options) (*Subject, error) {
	switch {
	case err != nil:
		return nil, err
	case o.Call != "":
		return nil, ErrCall
	case o.Bare:
		return nil, ErrBare
	case len(o.Args) > 0:
		err = s.Choose(o.Args)
	}
	s.TellApart()
	s.MarkDeadEnds()
	if o.Repeats {
		s.MarkRepeats()
	}
	floor := figure.NoFloor
	if o.Work != "" {
		err = cmp.Or(err, s.AddUp(o.Work))
		floor = figure.WorkFloor
	}
	n := narrator.OfRecursion(o.Words, s)
	return &Subject{Story: s, Narrator: n, Recursion: n, Panels: panels, Arrange: panel.TreeFirst, Floor: floor,
		Extras: page.WordsOnly{}}, err
}
