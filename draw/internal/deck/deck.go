// Package deck lays out a whole lecture: one idea on each slide, with nothing under 24 pt.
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
	Trace    *trace.Trace
	Subject  *subject.Subject // of the trace
	Language listing.Language
	Size     panel.Canvas

	// Open reads another trace as the first was read.
	Open func(*trace.Trace) (*subject.Subject, error)
	// Play lays out the film of a trace, and returns what writes it as a GIF.
	Play   func(*trace.Trace, panel.Canvas) (scene.Film, func(context.Context, io.Writer) error, error)
	Movies bool // the format can hold one
}

// A builder adds slides. After an error it adds no more.
type builder struct {
	Lecture
	slides []scene.Slide
	left   []string // what is left out although it is true, and why
	bare   bool     // the slides have no titles
	whole  bool     // a figure is one picture, however long
	err    error
}

// hanoiLecture and otherLecture are the parts of a lecture, in order.
var (
	hanoiLecture = []func(*builder){
		(*builder).goal, (*builder).rules, (*builder).thirdRule, (*builder).twoDiscs, (*builder).steps, (*builder).descent,
		(*builder).code, (*builder).run, (*builder).tree, (*builder).recurrence, (*builder).growth, (*builder).sixtyFour,
		(*builder).questions,
	}
	otherLecture = []func(*builder){(*builder).code, (*builder).run, (*builder).tree, (*builder).questions}
)

// Slides returns the lecture, and a remark on each slide that could not be drawn.
func Slides(l Lecture) (slides []scene.Slide, left []string, err error) {
	b := &builder{Lecture: l}
	parts := hanoiLecture
	if l.Subject.Hanoi == nil {
		parts = otherLecture
	}
	for _, part := range parts {
		part(b)
		if b.err != nil {
			break
		}
	}
	return b.slides, b.left, b.err
}

// figures are the slides that can be had alone.
var figures = []struct {
	name     string
	add      func(*builder)
	anyTrace bool
}{
	{"goal", (*builder).goal, false}, {"rules", (*builder).rules, false}, {"code", (*builder).code, true},
	{"growth", (*builder).growth, false}, {"legend", (*builder).legend, false}, {"states", (*builder).states, false},
}

// Figures returns their names.
func Figures() (names []string) {
	for _, f := range figures {
		names = append(names, f.name)
	}
	return names
}

// Figure returns one of them. A long listing makes it taller.
func Figure(l Lecture, name string, titled bool) (*scene.Scene, error) {
	b := &builder{Lecture: l, bare: !titled}
	f := figures[slices.Index(Figures(), name)]
	if l.Subject.Hanoi == nil && !f.anyTrace {
		return nil, fmt.Errorf("the figure %s is of Hanoi, and this run does not take its steps; draw it with tree", name)
	}
	b.whole = true
	f.add(b)
	if b.err == nil && b.slides == nil {
		b.err = errors.New(cmp.Or(strings.Join(b.left, "; "), "the figure "+name+" is not true of this run; choose another"))
	}
	if b.err != nil {
		return nil, b.err
	}
	return b.slides[0].Scene, nil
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
func (b *builder) solve(p puzzle.Puzzle, f trace.Focus) (*subject.Subject, *trace.Trace) {
	t, err := b.solver(p).Record(f)
	var s *subject.Subject
	if err == nil {
		s, err = b.Open(t)
	}
	b.err = cmp.Or(b.err, err)
	if err != nil {
		return b.Subject, b.Trace
	}
	s.Hanoi.Roles = b.Subject.Hanoi.Roles
	return s, t
}

// within returns the lecture's own run if it has at most so many moves, and else that of a smaller tower.
// A program whose calls are not the solver's is always its own.
func (b *builder) within(moves int64) (*subject.Subject, *trace.Trace) {
	if b.Subject.Hanoi == nil || b.Subject.Found != nil && b.Subject.Found.MovesByCall {
		return b.Subject, b.Trace
	}
	p := b.puzzle()
	for discs := min(p.Discs(), 4); discs > 0 && b.solver(p).Count().Cmp(big.NewInt(moves)) > 0; discs-- {
		p = b.tower(discs)
	}
	if b.Subject.Found != nil && p.Discs() == b.puzzle().Discs() {
		return b.Subject, b.Trace
	}
	return b.solve(p, trace.Focus{})
}
