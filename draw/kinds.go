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
	for _, f := range formats {
		if map[Kind]bool{
			AnimateKind: f.film != nil, FramesKind: f.picture != nil && f.name != PPTX, SlidesKind: f.slides != nil,
			DeckKind: f.slides != nil, FigureKind: f.picture != nil,
			TreeKind: f.picture != nil || f.outline != nil, ExplainKind: f.picture != nil, SheetKind: f.name == PDF || f.name == Text,
		}[k] {
			list = append(list, f.name)
		}
	}
	return list
}

func (k Kind) check(f Format) error { return oneOf("format of "+string(k), f, k.Formats()...) }

// Record returns as much of a solver's trace as a kind shows with these options.
// It refuses a run that is past a limit before it records anything.
func (k Kind) Record(s *solver.Solver, f Format, o Options) (*trace.Trace, error) {
	focus := k.focus(f, o)
	size, err := s.Size(focus)
	err = cmp.Or(k.check(f), err)
	if err != nil {
		return nil, err
	}
	count := story.Sum(size.Steps, 1) // never too many stops, though with calls it may be too few
	if k == TreeKind {
		count = size.Calls
	} else if o.Calls && focus == (trace.Focus{}) {
		count.Add(count, size.Calls).Add(count, size.Calls)
	}
	if k != TreeKind || focus.First == nil {
		if err := o.limit(k, f, count, big.NewInt(1)); err != nil {
			return nil, err
		}
	}
	return s.Record(focus)
}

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
