package subject

import (
	"errors"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// ErrData refuses a shape of data for Hanoi.
var ErrData = errors.New("data is chosen only in other recursions: Hanoi has its board")

// dataPanels are those of a recursion whose data has a picture. That takes the place of the tree.
func dataPanels(run *owned.Run, s *story.Story) []panel.Row {
	rows := []panel.Row{
		{Name: "data", Alias: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Data(run)},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "code", Slot: panel.CodeSlot, Usual: true, New: panel.CodeOfData},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "output", Slot: panel.TreeSlot, Usual: printsInside(s) && !listsPrints(run), New: panel.Output},
		{Name: "tree", Slot: panel.TreeSlot, New: panel.GrowingTree},
	}
	return slices.DeleteFunc(rows, func(row panel.Row) bool { return row.Name == "code" && s.Program == nil })
}

// printsInside reports whether any call of a story prints.
func printsInside(s *story.Story) (prints bool) {
	s.Top.Walk(0, func(c *story.Call) { prints = prints || slices.ContainsFunc(c.Parts, story.Part.IsPrint) })
	return prints
}

// listsPrints reports whether every recursion of a run has a picture that lists what it prints, as its answers.
func listsPrints(run *owned.Run) bool {
	for _, r := range run.Recursions {
		answer, isGrowing := r.Data.(*owned.Growing)
		if !isGrowing || !answer.HasAnswers() || answer.Collected.Variable != "" {
			return false
		}
	}
	return true
}

// addData finds what a subject's recursions work on, and gives it the place of a board.
func (r *Reader) addData(s *Subject, o Options) error {
	run, err := r.data.get(o.Data, func() (*owned.Run, error) { return owned.Find(r.trace, o.Data) })
	if err != nil || run == nil {
		return err
	}
	if o.Data == "" {
		s.DataDoubt = doubtOf(run)
	}
	if !run.HasData() {
		return nil
	}
	s.Data = run
	s.Narrator = narrator.OfData(s.Recursion, run)
	s.Panels = dataPanels(run, s.Story)
	s.Arrange = panel.BoardFirst
	if !o.Whole { // a sheet as text has no pictures
		s.Extras = page.DataPictures{Run: run}
	}
	return nil
}

// doubtOf says that a recursion has data of which no block is drawn, or nothing if none has.
func doubtOf(run *owned.Run) string {
	for _, r := range run.Recursions {
		if r.HasBlock() || r.Levels() < 2 {
			continue
		}
		name := story.Printable(r.Roots[0].Name)
		if r.Data != nil {
			variable := story.Printable(r.Data.Name())
			return "it is not sure which part of “" + variable + "” each call of " + name + " owns, so no block is drawn"
		}
		if seesObject(r.Roots[0].Start()) {
			return "it is not sure what data " + name + " works on, so only its calls are drawn"
		}
	}
	return ""
}

// seesObject reports whether a variable of a state holds a collection or an object with something in it.
func seesObject(state *trace.State) bool {
	return state != nil && slices.ContainsFunc(slices.Concat(state.Variables, state.Shared), func(v data.Variable) bool {
		return len(state.Item(v.Value).Target().Cells) > 0
	})
}

// Pictured returns the variables whose cells are shown by one of some panels.
func (s *Subject) Pictured(rows []panel.Row) (names []string) {
	if !slices.ContainsFunc(rows, func(row panel.Row) bool { return row.Name == "data" }) {
		return nil
	}
	for _, r := range s.Data.Recursions {
		for _, path := range r.Collections() {
			if path.Field == "" {
				names = append(names, path.Variable)
			}
		}
	}
	return names
}

// addUp sets the story's work: what each call owns of the data with a name, or else the argument with that name.
func (s *Subject) addUp(name string) error {
	if s.Data == nil {
		return s.AddUp(name)
	}
	owns := func(c *trace.Call) (int, bool) {
		call := s.Data.CallOf(c)
		if call.Recursion.Data == nil || call.Recursion.Data.Name() != name {
			return 0, false
		}
		return call.Amount()
	}
	for _, root := range s.Top.Calls() {
		if _, isDivided := owns(root.Source); isDivided {
			s.AddUpOwned(name, owns)
			return nil
		}
	}
	return s.AddUp(name)
}
