package subject

import (
	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// panelsOf returns the panels that suit a story.
type panelsOf func(*story.Story) []panel.Row

// recursionPanels are those of a trace without source, and without a picture of its data.
func recursionPanels(*story.Story) []panel.Row {
	return []panel.Row{
		{Name: "output", Alias: "board", Slot: panel.BoardSlot, Usual: true, New: panel.Output},
		{Name: "caption", Slot: panel.CaptionSlot, Usual: true, New: panel.Caption},
		{Name: "stack", Slot: panel.StackSlot, Usual: true, New: panel.Stack},
		{Name: "tree", Slot: panel.TreeSlot, Usual: true, New: panel.GrowingTree},
	}
}

// otherTrace returns the subject of a trace whose meaning is not known.
func (r *Reader) otherTrace(o Options) (*Subject, error) {
	replay := func() (*story.Story, error) { return story.OfRecursion(r.trace) }
	subject, err := r.otherRecursion(OtherTrace, recursionPanels, replay, o)
	if err != nil {
		return nil, err
	}
	return subject.withoutSource(), nil
}

// otherRecursion returns a subject that has calls, prints and results, and no board.
func (r *Reader) otherRecursion(topic Topic, panels panelsOf, replay func() (*story.Story, error), o Options) (*Subject, error) {
	s, err := r.story("", o, func() (*story.Story, error) {
		s, err := replay()
		if err != nil {
			return nil, err
		}
		return s, markCalls(s, o)
	})
	switch {
	case err != nil:
		return nil, err
	case o.Call != "":
		return nil, ErrCall
	case o.Bare:
		return nil, ErrBare
	}
	n := narrator.OfRecursion(o.Words, s)
	subject := &Subject{
		Story:      s,
		Narrator:   n,
		Topic:      topic,
		Panels:     panels(s),
		Arrange:    panel.TreeFirst,
		Annotation: figure.NoAnnotation,
		Extras:     page.WordsOnly{},
		Recursion:  n,
	}
	if err := r.addData(subject, o); err != nil || o.Work == "" {
		return subject, err
	}
	subject.Annotation = figure.WorkSums
	return subject, subject.addUp(o.Work)
}

// markCalls chooses the arguments that are shown, and finds the dead ends and the repeats.
func markCalls(s *story.Story, o Options) error {
	if len(o.Args) > 0 {
		if err := s.Choose(o.Args); err != nil {
			return err
		}
	}
	s.Describe(o.Whole, longNumber(o.Words))
	s.TellApart()
	s.MarkDeadEnds()
	if o.Repeats {
		s.MarkRepeats()
	}
	return nil
}

// longNumber returns the words for a number that is too long to be shown.
func longNumber(w *words.Catalogue) story.LongNumber {
	return func(shown string, digits int) string {
		return w.Few(words.LongNumber, digits, words.With{"digits": shown})
	}
}
