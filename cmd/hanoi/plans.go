package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"path/filepath"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A plan checks everything that a command will write, and writes nothing. It
// gets a copy of the request, which it may change.
type plan func(r request, s *source) ([]output, error)

// drawn makes a command of a plan.
func drawn(p plan) func(*request) error {
	return func(r *request) error {
		if r.Code != "" && r.Show == nil {
			r.Show = []draw.Panel{draw.BoardPanel, draw.StackPanel, draw.CaptionPanel, draw.TreePanel, draw.CodePanel}
		}
		bar := newProgressBar(r)
		r.Progress = bar.show
		if err := r.loadFont(); err != nil {
			return err
		}
		var outputs []output
		s, err := r.source()
		if err == nil {
			outputs, err = p(*r, s)
		}
		if _, inTrace := errors.AsType[*trace.Error](err); inTrace {
			return fmt.Errorf("%s: %w", inputName(r.traceFile), err)
		} else if err != nil {
			return err
		}
		return r.deliver(outputs, bar)
	}
}

// record returns a trace that has at least what a kind shows.
func (r request) record(s *source, k draw.Kind) (*trace.Trace, error) {
	if s.saved != nil {
		return s.saved, nil
	}
	return k.Record(s.solver, r.format, r.Options)
}

// single makes the plan of one file.
func single(k draw.Kind, lay func(*trace.Trace, draw.Format, draw.Options) (*draw.Output, error)) plan {
	return func(r request, s *source) ([]output, error) {
		t, err := r.record(s, k)
		if err != nil {
			return nil, err
		}
		out, err := lay(t, r.format, r.Options)
		if err != nil {
			return nil, err
		}
		return []output{fileOutput(r.out, out)}, nil
	}
}

var (
	planAnimate = single(draw.AnimateKind, draw.Animate)
	planSheet   = single(draw.SheetKind, draw.Sheet)
	planTree    = single(draw.TreeKind, draw.Tree)
	planExplain = single(draw.ExplainKind, draw.Explain)
	planSlides  = single(draw.SlidesKind, func(t *trace.Trace, _ draw.Format, o draw.Options) (*draw.Output, error) {
		return draw.Slides(t, o)
	})
)

func planFrames(r request, s *source) ([]output, error) {
	r.format = cmp.Or(r.framesAs, draw.PNG)
	t, err := r.record(s, draw.FramesKind)
	if err != nil {
		return nil, err
	}
	set, err := draw.FramesAs(t, r.format, r.Options)
	if err != nil {
		return nil, err
	}
	return []output{{path: filepath.Clean(r.out) + string(filepath.Separator), holds: set.Holds, warnings: set.Warnings, frames: set}}, nil
}

func planWorksheet(r request, s *source) ([]output, error) {
	e := r.exercises
	e.Puzzle, e.KeepFrom, e.KeepTo = s.puzzle, r.from != "" || r.start != "", r.to != ""
	e.Record = func(p puzzle.Puzzle, f trace.Focus) (*trace.Trace, error) {
		solved, err := solver.New(p, s.options)
		if err != nil {
			return nil, err
		}
		return solved.Record(f)
	}
	exercises, key, err := draw.Worksheet(e, r.Options)
	if err != nil {
		return nil, err
	}
	extension := filepath.Ext(r.out)
	return []output{fileOutput(r.out, exercises), fileOutput(strings.TrimSuffix(r.out, extension)+"-key"+extension, key)}, nil
}

func planTrace(r request, s *source) ([]output, error) {
	t, err := s.solver.Record(r.Focus)
	if err != nil {
		return nil, err
	}
	return []output{{path: r.out, holds: "the trace of " + counted(s.solver.Count(), "move"),
		write: func(_ context.Context, w io.Writer) error { return t.Write(w) }}}, nil
}

func planMoves(r request, s *source) ([]output, error) {
	format, err := notation.ParseMove(cmp.Or(r.moveFormat, notation.DefaultMove))
	if err != nil {
		return nil, err
	}
	size, err := s.solver.Size(r.Focus)
	if err != nil {
		return nil, err
	}
	one := big.NewInt(1)
	first, last := cmp.Or(r.Focus.First, one), cmp.Or(r.Focus.Last, s.solver.Count())
	return []output{{path: r.out, holds: counted(size.Steps, "move"), write: func(ctx context.Context, w io.Writer) error {
		out, step := bufio.NewWriter(w), new(big.Int).Set(first)
		for m := range s.solver.MovesFrom(first) {
			out.WriteString(format.Text(s.puzzle.Pegs, step, m))
			if out.WriteByte('\n') != nil || ctx.Err() != nil || step.Add(step, one).Cmp(last) > 0 {
				break
			}
		}
		return cmp.Or(ctx.Err(), out.Flush())
	}}}, nil
}
