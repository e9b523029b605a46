// Package deck lays out a whole lecture: one idea on each slide. Text is 24 pt, and smaller only where code or data need the room.
// Every number on a slide comes from a run, and a slide that is not true of the puzzle is left out.
package deck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A Lecture says what a deck is about.
type Lecture struct {
	Design   theme.Design
	Title    string // of the first slide; empty is the usual one
	Subject  *subject.Subject
	Language listing.Language
	Size     panel.Canvas

	Depth  int              // the levels that the film of the run opens; 0 is all
	Folded *subject.Subject // Subject, opened to that depth

	// Play lays out the film of a subject's outermost call, or of all if that is nil.
	Play   func(*subject.Subject, *story.Call, panel.Canvas) (Film, error)
	Movies bool // the format can hold one
}

// A Film is a run, laid out for a slide.
type Film struct {
	scene.Film
	Dropped  []string // the panels that have no room
	WriteGIF func(context.Context, io.Writer) error
}

// A builder adds slides. After an error it adds no more.
type builder struct {
	Lecture
	slides  []scene.Slide
	leftOut []string // what is left out although it is true, and why
	bare    bool     // the slides have no titles
	whole   bool     // a figure is one picture, however long
	err     error

	explained []words.Key // the signs that a slide has explained
}

// Slides returns the lecture, and a remark on each slide that could not be drawn.
func Slides(l Lecture) (slides []scene.Slide, leftOut []string, err error) {
	b := &builder{Lecture: l}
	for _, row := range sections {
		if b.err == nil && !row.onlyAlone && row.suits(l.Subject) {
			row.add(b)
		}
	}
	return b.slides, b.leftOut, b.err
}

// Figures returns the names of the slides that can be had alone.
func Figures() (names []string) {
	for _, row := range sections {
		if row.figure != "" && !slices.Contains(names, row.figure) {
			names = append(names, row.figure)
		}
	}
	return names
}

// Figure returns one of them. A long listing makes it taller.
func Figure(l Lecture, name string, titled bool) (*scene.Scene, error) {
	b := &builder{Lecture: l, bare: !titled, whole: true}
	var topics subject.Topic // that have such a figure
	for _, row := range sections {
		if row.figure != name {
			continue
		}
		topics |= row.topics
		if row.suits(l.Subject) {
			row.add(b)
		}
	}
	switch {
	case b.err != nil:
		return nil, b.err
	case len(b.slides) > 0:
		return b.slides[0].Scene, nil
	case len(b.leftOut) > 0:
		return nil, errors.New(strings.Join(b.leftOut, "; "))
	case topics == subject.Textbook && !l.Subject.Topic.In(topics):
		return nil, fmt.Errorf("the figure %s is of Hanoi, and this run does not take its steps; draw it with tree", name)
	}
	return nil, fmt.Errorf("the figure %s is not true of this run; choose another", name)
}

func (b *builder) say(key words.Key, holes ...words.With) string {
	return b.Design.Words.Say(key, holes...)
}

func (b *builder) puzzle() puzzle.Puzzle { return b.Subject.Hanoi.Run.Puzzle }

// tower returns the puzzle with a tower of so many discs.
func (b *builder) tower(discs int) puzzle.Puzzle {
	p := b.puzzle()
	from := p.Start.PegOf(p.Discs())
	if from == p.Goal {
		from = p.Others(from, from)[0]
	}
	p.Start = puzzle.Tower(discs, from)
	return p
}

// solver returns one in the lecture's notation. Every tower of a valid puzzle has one.
func (b *builder) solver(p puzzle.Puzzle) *solver.Solver {
	run := b.Subject.Hanoi.Run
	s, err := solver.New(p, solver.Options{BaseZero: run.Base == 0, Call: run.Call.String()})
	b.err = cmp.Or(b.err, err)
	return s
}

// solve returns the run of a puzzle. After an error it returns the lecture's own.
func (b *builder) solve(p puzzle.Puzzle, f trace.Focus) *subject.Subject {
	t, err := b.solver(p).Record(f)
	var s *subject.Subject
	if err == nil {
		s, err = subject.Of(t, subject.Options{Words: b.Design.Words})
	}
	if err != nil {
		b.err = cmp.Or(b.err, err)
		return b.Subject
	}
	s.Hanoi.NameRoles(b.Subject.Hanoi.Roles)
	return s
}

// within returns the lecture's puzzle solved, if that takes at most so many moves, and else a smaller tower solved.
// A program is shown by its own run if that is short enough, or if the solver's calls differ from its own.
func (b *builder) within(moves int64) *subject.Subject {
	const mostDiscs = 4 // of the smaller tower
	if !b.Subject.Topic.In(subject.SolversCalls) {
		return b.Subject
	}
	p := b.puzzle()
	for discs := min(p.Discs(), mostDiscs); discs > 0 && b.solver(p).Count().Cmp(big.NewInt(moves)) > 0; discs-- {
		p = b.tower(discs)
	}
	if b.Subject.Topic == subject.HanoiProgram && p.Discs() == b.puzzle().Discs() {
		return b.Subject
	}
	return b.solve(p, trace.Focus{})
}
