package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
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

// drawingGarbage is how far the heap may grow between collections, in percent. Each core holds pictures of its own, so
// many cores must collect often to stay under 64 MiB, and two can save that time.
func drawingGarbage() int { return max(50, 250-50*runtime.GOMAXPROCS(0)) }

// drawn makes a command of a plan.
func drawn(p plan) func(*request) error {
	return func(r *request) error {
		if r.Code != "" && r.Show == nil {
			r.Show = []draw.Panel{draw.BoardPanel, draw.StackPanel, draw.CaptionPanel, draw.TreePanel, draw.CodePanel}
		}
		bar := newProgressBar(r)
		r.Progress = bar.show
		if err := cmp.Or(r.loadWords(), r.loadFont()); err != nil {
			return err
		}
		var outputs []output
		s, err := r.source()
		if err == nil {
			outputs, err = p(*r, s)
		}
		if _, inTrace := errors.AsType[*trace.Error](err); inTrace {
			return fmt.Errorf("%s: %w", inputName(cmp.Or(r.traceFile, r.runFile)), err)
		} else if err != nil {
			return err
		}
		debug.SetGCPercent(drawingGarbage())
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
	planTree    = single(draw.TreeKind, draw.Tree)
	planExplain = single(draw.ExplainKind, draw.Explain)
	planSlides  = single(draw.SlidesKind, draw.SlidesAs)
	planDeck    = single(draw.DeckKind, draw.Deck)
)

func planSheet(r request, s *source) ([]output, error) {
	if s.saved != nil {
		return single(draw.SheetKind, draw.Sheet)(r, s)
	}
	out, err := draw.SheetOf(s.solver, r.format, r.Options)
	if err != nil {
		return nil, err
	}
	return []output{fileOutput(r.out, out)}, nil
}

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
	if s.puzzle.Discs() == 0 && r.command.name == "worksheet" && r.given("code") {
		return nil, errors.New("--code has no effect on the worksheet of another recursion; leave it out")
	} else if s.puzzle.Discs() == 0 {
		e.Recursion = s.saved
	} else if s.found != nil {
		e.Program = s.saved
	}
	e.Puzzle = s.puzzle
	e.KeepFrom = r.from != "" || r.start != ""
	e.KeepTo = r.to != ""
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
	t := s.saved
	what := r.runFile
	if t == nil {
		var err error
		t, err = s.solver.Record(r.Focus)
		if err != nil {
			return nil, err
		}
		what = counted(s.solver.Count(), "move")
	} else if end := t.Program().Ending; end.How != "" {
		r.warn(strings.TrimSuffix(fmt.Sprintf("the program did not end normally: %s: %s", end.How, end.Cause), ": "))
	}
	return []output{{path: r.out, holds: "the trace of " + what,
		write: func(_ context.Context, w io.Writer) error { return t.Write(w) }}}, nil
}

func planMoves(r request, s *source) ([]output, error) {
	format, err := notation.ParseMove(cmp.Or(r.moveFormat, notation.DefaultMove))
	if err != nil {
		return nil, err
	}
	pegs, total, from, err := s.moves()
	if err != nil {
		return nil, err
	}
	one := big.NewInt(1)
	first := cmp.Or(r.Focus.First, one)
	last := cmp.Or(r.Focus.Last, total)
	if last.Cmp(total) > 0 {
		return nil, fmt.Errorf("the range %d-%d is not within the moves, 1 to %d", first, last, total)
	}
	count := new(big.Int).Sub(last, first)
	return []output{{path: r.out, holds: counted(count.Add(count, one), "move"), write: func(ctx context.Context, w io.Writer) error {
		out := bufio.NewWriter(w)
		step := new(big.Int).Set(first)
		for m := range from(first) {
			out.WriteString(format.Text(pegs, step, m))
			if out.WriteByte('\n') != nil || ctx.Err() != nil || step.Add(step, one).Cmp(last) > 0 {
				break
			}
		}
		return cmp.Or(ctx.Err(), out.Flush())
	}}}, nil
}

// moves returns the pegs' names, the number of moves, and the moves from any one on.
func (s *source) moves() (pegs []string, total *big.Int, from func(*big.Int) iter.Seq[puzzle.Move], err error) {
	if s.solver != nil {
		return s.puzzle.Pegs, s.solver.Count(), s.solver.MovesFrom, nil
	}
	if s.found == nil {
		return nil, nil, nil, fmt.Errorf("no moves can be listed: %w; draw it with tree",
			cmp.Or(s.doubt, errors.New("the program is not Hanoi")))
	}
	all := s.found.Moves
	return s.found.Run.Puzzle.Pegs, big.NewInt(int64(len(all))),
		func(first *big.Int) iter.Seq[puzzle.Move] { return slices.Values(all[first.Int64()-1:]) }, nil
}

func planFigure(r request, s *source) ([]output, error) {
	return single(draw.FigureKind, func(t *trace.Trace, f draw.Format, o draw.Options) (*draw.Output, error) {
		return draw.Figure(r.args[0], t, f, o)
	})(r, s)
}
