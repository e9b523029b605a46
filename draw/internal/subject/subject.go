// Package subject decides, once, what a trace is of. A subject supplies the
// words and the panels of its pictures, so that none of them has to ask.
package subject

import (
	"errors"
	"slices"
	"sync"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// A Subject is a story with all that tells and shows it.
type Subject struct {
	*story.Story
	narrator.Narrator
	Topic Topic

	Panels      []panel.Row
	SlidePanels []string // the names of those that a film inside a slide shows; nil is the usual ones
	Arrange     panel.Arrangement
	Annotation  func() figure.Annotation // of the tree diagram
	Extras      page.Extras              // of the step sheet

	// Code returns the functions that were recorded, and CodeOf the one that a call runs. Both return nil without a program.
	Code   func() []*listing.Function
	CodeOf func(*story.Call) *listing.Function

	Hanoi     *narrator.Hanoi     // of the topics in Textbook
	Recursion *narrator.Recursion // of the topics in OtherRecursion

	// Data is what the recursions work on. It is nil if none of them has a picture of it.
	Data *owned.Run
	// DataDoubt says why some data has no picture or no block. It is empty if there is no such data.
	DataDoubt string

	// NoDecomposition says why the three steps of a Hanoi program cannot be drawn. It is nil if they can.
	NoDecomposition error
	// Unsure says why a program that looks like Hanoi is not read as it. It is nil for any other.
	Unsure *recognise.Unsure
	// Shortfall tells the user why the pictures end early. It is empty if they do not.
	Shortfall string
}

// Options say how a trace is read.
type Options struct {
	Words   *words.Catalogue
	Depth   int
	Call    string // how a Hanoi call is written; empty is as the trace says
	Repeats bool
	Args    []string // to show; nil is all
	Work    string   // the argument to add up
	Data    string   // the shape of the data to draw; empty is to find it from the run
	Order   bool     // trees number their calls
	Bare    bool     // the puzzle without its recursion
	Whole   bool     // long values are not shortened
}

// The errors of options that do not suit a subject.
var (
	ErrRepeats = errors.New("repeats are marked only in other recursions: a Hanoi call must make its moves each time")
	ErrArgs    = errors.New("arguments are chosen and added up only in other recursions: the tree of Hanoi has its own counts")
	ErrBare    = errors.New("the bare puzzle needs every move of a Hanoi run")
	ErrCall    = errors.New("a notation of calls is for Hanoi, and this trace is of another recursion")
)

// Of returns the subject of a trace that is read only once.
func Of(t *trace.Trace, o Options) (*Subject, error) { return NewReader(t).Subject(o) }

// withoutSource completes the subject of a trace that has no program.
func (s *Subject) withoutSource() *Subject {
	s.Code = func() []*listing.Function { return nil }
	s.CodeOf = func(*story.Call) *listing.Function { return nil }
	if s.CutShort {
		s.Shortfall = "the trace is cut short; it is drawn as far as it goes"
	}
	return s
}

// withSource completes the subject of a program.
func (s *Subject) withSource() *Subject {
	source := sync.OnceValue(func() *listing.Source { return listing.OfProgram(s.Story) })
	s.Code = func() []*listing.Function { return source().Functions() }
	s.CodeOf = func(c *story.Call) *listing.Function { return source().Of(c) }
	s.Shortfall = s.EndNote()
	return s
}

// Helpers returns the functions that some recorded ones call, as one listing, or nothing if there are none.
func (s *Subject) Helpers(recorded []trace.Function) []*listing.Function {
	if s.Program == nil {
		return nil
	}
	helpers := listing.Excerpt{Functions: recorded, OnlyHelpers: true}.Of(s.Program)
	if len(helpers.Lines) == 0 {
		return nil
	}
	return []*listing.Function{helpers}
}

// Tree returns the subject of the tree diagram.
func (s *Subject) Tree() figure.Subject {
	return figure.Subject{Story: s.Story, Narrator: s.Narrator, Annotation: s.Annotation, Data: s.Data}
}

// PanelNames returns the names of all subjects' panels.
func PanelNames() (names []string) {
	for _, row := range slices.Concat(hanoiPanels(&narrator.Hanoi{Run: new(notation.Run)}), recursionPanels(nil),
		dataPanels(new(owned.Run), &story.Story{Top: new(story.Call)})) {
		if !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	return names
}
