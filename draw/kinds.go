package draw

import (
	"cmp"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/trace"
)

// A Kind is what one of this package's functions makes of a trace.
type Kind string

// The kinds.
const (
	AnimateKind Kind = "an animation"
	FramesKind  Kind = "frames"
	SlidesKind  Kind = "slides"
	TreeKind    Kind = "a tree"
	ExplainKind Kind = "a decomposition"
	SheetKind   Kind = "a sheet"
	DeckKind    Kind = "a deck"
	FigureKind  Kind = "a figure"
)

// Formats returns those in which a kind can be made.
func (k Kind) Formats() (list []Format) {
	for _, row := range formats {
		if k.fitsIn(row) {
			list = append(list, row.name)
		}
	}
	return list
}

func (k Kind) fitsIn(row format) bool {
	switch k {
	case AnimateKind:
		return row.film != nil
	case FramesKind:
		return row.picture != nil && row.name != PPTX
	case SlidesKind, DeckKind:
		return row.slides != nil
	case FigureKind, ExplainKind:
		return row.picture != nil
	case TreeKind:
		return row.picture != nil || row.outline != nil
	case SheetKind:
		return row.name == PDF || row.name == Text
	}
	return false
}

func (k Kind) check(f Format) error { return oneOf("format of "+string(k), f, k.Formats()...) }

// Record returns as much of a solver's trace as a kind shows with these options.
// It refuses a run that is past a limit before it records anything.
func (k Kind) Record(s *solver.Solver, f Format, o Options) (*trace.Trace, error) {
	if err := k.checkRun(s, f, o); err != nil {
		return nil, err
	}
	return s.Record(k.focus(f, o))
}

// checkRun refuses a solver's run that is surely past a limit of the kind.
func (k Kind) checkRun(s *solver.Solver, f Format, o Options) error {
	if err := k.check(f); err != nil {
		return err
	}
	focus := k.focus(f, o)
	size, err := s.Size(focus)
	if err != nil {
		return err
	}
	atDepthOne := big.NewInt(1)              // few enough for any limit
	if k == TreeKind && focus.First != nil { // the picture folds by itself
		return nil
	}
	if k == TreeKind {
		return o.limit(k, f, size.Calls, atDepthOne)
	}
	stops := story.Sum(size.Steps, 1)        // with the start
	if o.Calls && focus == (trace.Focus{}) { // in a part of the run, the calls' stops are counted later
		stops.Add(stops, size.Calls) // where each begins
		stops.Add(stops, size.Calls) // where each has returned
	}
	return o.limit(k, f, stops, atDepthOne)
}

// focus returns the part of a solver's run that a kind shows.
func (k Kind) focus(f Format, o Options) trace.Focus {
	switch {
	case k == DeckKind || k == FigureKind: // they solve what else they need
		return trace.Focus{Depth: 1}
	case k == ExplainKind:
		return trace.Focus{Depth: cmp.Or(o.Focus.Depth, 1)}
	case k == TreeKind && o.Focus.Depth == 0 && f.row().picture != nil:
		// The picture folds by itself, and the trace of any range has as much of the top as it can show.
		return trace.Focus{First: big.NewInt(1), Last: big.NewInt(1)}
	case k == TreeKind:
		return trace.Focus{Depth: o.Focus.Depth}
	}
	return o.Focus
}
