// Package subject decides, once, what a trace is of. A subject supplies the
// words and the panels of its pictures, so that none of them has to ask.
package subject

import (
	"errors"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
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

	Panels  []panel.Row
	Arrange panel.Arrangement
	Floor   func() figure.Floor // of the tree diagram
	Extras  page.Extras         // of the step sheet

	// Hanoi is for the decomposition and the worksheet. It is nil if the subject has neither.
	Hanoi *narrator.Hanoi
	// Recursion is for the worksheet of any other.
	Recursion *narrator.Recursion

	// Of a program: the Hanoi that was found in it, or why none was although it looks like one.
	Found  *recognise.Hanoi
	Unsure *recognise.Unsure
}

// Options say how a trace is read.
type Options struct {
	Words   *words.Catalogue
	Depth   int
	Call    string // how a Hanoi call is written; empty is as the trace says
	Repeats bool
	Args    []string // to show; nil is all
	Work    string   // the argument to add up
	Order   bool
	Bare    bool // the puzzle without its recursion
}

// What does not suit a subject.
var (
	ErrRepeats = errors.New("repeats are marked only in other recursions: a Hanoi call must make its moves each time")
	ErrArgs    = errors.New("arguments are chosen and added up only in other recursions: the tree of Hanoi has its own counts")
	ErrBare    = errors.New("the bare puzzle needs every move of a Hanoi run")
	ErrCall    = errors.New("a notation of calls is for Hanoi, and this trace is of another recursion")
)

// Of reads a trace. What is wrong with the trace is a *trace.Error.
func Of(t *trace.Trace, o Options) (*Subject, error) {
	s, err := choose(t, o)
	switch {
	case err != nil:
		return nil, err
	case s.Recursion == nil && (len(o.Args) > 0 || o.Work != ""):
		return nil, ErrArgs
	}
	s.Numbered = o.Order
	return s, nil
}

func choose(t *trace.Trace, o Options) (*Subject, error) {
	run, err := notation.RunOf(t)
	switch {
	case err != nil:
		return nil, err
	case run != nil:
		return hanoi(t, run, o)
	}
	if p := t.Program(); p != nil {
		return program(t, p, o)
	}
	return recursion(t, o)
}

// Tree returns the subject of the tree diagram.
func (s *Subject) Tree() figure.Subject {
	return figure.Subject{Story: s.Story, Narrator: s.Narrator, Floor: s.Floor}
}

// PanelNames returns the names of all subjects' panels.
func PanelNames() (names []string) {
	for _, row := range slices.Concat(hanoiPanels(&narrator.Hanoi{Run: new(notation.Run)}), recursionPanels) {
		if !slices.Contains(names, row.Name) {
			names = append(names, row.Name)
		}
	}
	return names
}
