package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A plan checks everything that a command will write, and writes nothing. It
// gets a copy of the request, which it may change.
type plan func(r request, s *source) ([]output, error)

// drawWith makes a command's action from its plan.
func drawWith(p plan) func(*request) error {
	return func(r *request) error {
		if r.Code != "" && r.Show == nil {
			r.Show = []draw.Panel{draw.BoardPanel, draw.StackPanel, draw.CaptionPanel, draw.TreePanel, draw.CodePanel}
		}
		bar := r.newProgressBar()
		r.Progress = bar.show
		if r.env.Progress != nil {
			r.Progress = r.env.Progress
		}
		if err := r.loadWordsAndFont(); err != nil {
			return err
		}
		s, err := r.source()
		if err != nil {
			return r.nameTheTrace(err)
		}
		outputs, err := p(*r, s)
		if err != nil {
			return r.nameTheTrace(err)
		}
		if r.env.BeforeDrawing != nil {
			r.env.BeforeDrawing()
		}
		return r.deliver(outputs, bar)
	}
}

// nameTheTrace adds the file's name to an error in a trace.
func (r *request) nameTheTrace(err error) error {
	if !isTraceError(err) {
		return err
	}
	return fmt.Errorf("%s: %w", inputName(cmp.Or(r.traceFile, r.runFile)), err)
}

func isTraceError(err error) bool {
	_, ok := errors.AsType[*trace.Error](err)
	return ok
}

// planFile makes the plan of one file.
func planFile(layOut func(*draw.Replayed, draw.Format, draw.Options) (*draw.Output, error)) plan {
	return func(r request, s *source) ([]output, error) {
		out, err := layOut(s.replayed, r.format, r.Options)
		if err != nil {
			return nil, err
		}
		return []output{fileOutput(r.out, out)}, nil
	}
}

var (
	planAnimate = planFile((*draw.Replayed).Animate)
	planTree    = planFile((*draw.Replayed).Tree)
	planExplain = planFile((*draw.Replayed).Explain)
	planSlides  = planFile((*draw.Replayed).SlidesAs)
	planSheet   = planFile((*draw.Replayed).Sheet)
	planDeck    = planFile((*draw.Replayed).Deck)
)

func planFrames(r request, s *source) ([]output, error) {
	r.format = cmp.Or(r.framesAs, draw.PNG)
	set, err := s.replayed.FramesAs(r.format, r.Options)
	if err != nil {
		return nil, err
	}
	folder := filepath.Clean(r.out) + string(filepath.Separator)
	return []output{{path: folder, holds: set.Holds, warnings: set.Warnings, frames: set}}, nil
}

func planWorksheet(r request, s *source) ([]output, error) {
	e := r.exercises
	switch {
	case !s.hasPuzzle() && r.is(forWorksheet) && r.given("code"):
		return nil, errors.New("--code has no effect on the worksheet of another recursion; leave it out")
	case !s.hasPuzzle():
		e.Recursion = s.saved
		e.OtherRuns = s.otherRuns
		if r.runFile != "" {
			e.Rerun = r.rerun
		}
	case s.found != nil:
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
	exercises, key, err := s.replayed.Worksheet(e, r.Options)
	if err != nil {
		return nil, err
	}
	extension := filepath.Ext(r.out)
	keyPath := strings.TrimSuffix(r.out, extension) + "-key" + extension
	return []output{fileOutput(r.out, exercises), fileOutput(keyPath, key)}, nil
}

func planTrace(r request, s *source) ([]output, error) {
	if s.saved != nil {
		r.warnOfEnding(s.saved.Program().Ending)
		return traceOutput(r.out, s.saved, r.runFile), nil
	}
	t, err := s.solver.Record(r.Focus)
	if err != nil {
		return nil, err
	}
	return traceOutput(r.out, t, bigPlural(s.solver.Count(), "move")), nil
}

// endings say in words how a run can end early.
var endings = map[trace.How]string{
	trace.Exception: "nothing caught an exception",
	trace.Crash:     "it crashed",
	trace.Exit:      "it exited while calls were open",
	trace.Runaway:   "its calls went too deep",
	trace.TimeUp:    "it passed --time-limit",
	trace.TooLong:   "it made too many calls, or printed too much, to be recorded",
	trace.TooBig:    "it passed --memory-limit",
}

func (r *request) warnOfEnding(end trace.Ending) {
	_, isLimit := limitFlags[end.How]
	if end.How == "" || isLimit && r.given("run") { // the run itself has warned of its limit
		return
	}
	note := "the program did not end normally: " + cmp.Or(endings[end.How], string(end.How))
	if end.Cause != "" {
		note += ": " + end.Cause
	}
	r.warn(note)
}

func traceOutput(path string, t *trace.Trace, of string) []output {
	write := func(_ context.Context, w io.Writer) error { return t.Write(w) }
	return []output{{path: path, holds: "the trace of " + of, write: write}}
}

func planFigure(r request, s *source) ([]output, error) {
	layOut := func(replayed *draw.Replayed, format draw.Format, o draw.Options) (*draw.Output, error) {
		return replayed.Figure(r.args[0], format, o)
	}
	return planFile(layOut)(r, s)
}
