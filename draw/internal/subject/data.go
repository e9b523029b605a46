package subject

import (
	"errors"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// ErrData refuses a shape of data for Hanoi.
var ErrData = errors.New("data is chosen only in other recursions: Hanoi has its board")

// dataPanels are those of a recursion whose data has a picture. That takes the place of the tree.
func dataPanels(run *owned.Run, s *story.Story) []panel.Row {
	rows := []panel.Row{
		{Name: "data", Alias: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Data(run)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.ProgramCode},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "output", Slot: panel.TreeSlot, Usual: printsInside(s), New: panel.Output},
		{Name: "tree", Slot: panel.TreeSlot, New: panel.GrowingTree},
	}
	return slices.DeleteFunc(rows, func(row panel.Row) bool { return row.Name == "code" && s.Program == nil })
}

// printsInside reports whether any call of a story prints.
func printsInside(s *story.Story) (prints bool) {
	s.Top.Walk(0, func(c *story.Call) {
		prints = prints || slices.ContainsFunc(c.Parts, func(p story.Part) bool { return p.Call == nil && !p.IsHelper })
	})
	return prints
}

// addData finds what a subject's recursions work on, and gives it the place of a board.
func (r *Reader) addData(s *Subject, shape string) error {
	run, err := r.data.get(shape, func() (*owned.Run, error) { return owned.Find(r.trace, shape) })
	if err != nil || !run.HasData() {
		return err
	}
	s.Data = run
	s.Panels = dataPanels(run, s.Story)
	s.SlidePanels = []string{"data", "caption", "stack"}
	s.Arrange = panel.BoardFirst
	return nil
}
