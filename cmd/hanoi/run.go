package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// ranSource runs the program of --run.
func (r *request) ranSource() (*source, error) {
	file, err := r.openInput(r.runFile)
	if err != nil {
		return nil, err
	}
	file.Close()
	if r.given("discs") {
		r.program.Input = []string{strconv.Itoa(r.discs)}
	}
	t, err := program.Record(r.ctx, r.runFile, r.program)
	if fault, ok := errors.AsType[*program.Error](err); ok {
		for line := range strings.Lines(fault.Output) {
			fmt.Fprintln(os.Stderr, printable(strings.TrimRight(line, "\r\n")))
		}
		return nil, fmt.Errorf("%s: %w%s", r.runFile, err, map[program.Fault]string{
			program.NeedsInput:  "; give each line with --input TEXT, or a number with -n",
			program.NoRecursion: "; name the functions to draw with --function",
			program.NotSource:   "; for another language, print a trace and use --trace",
		}[fault.Fault])
	} else if err != nil {
		return nil, cannotRead(r.runFile, err)
	}
	if end := t.Program().Ending; end.Starved {
		r.warn("the program wanted more input than it got; give each line with --input TEXT")
	} else if end.How == trace.TimeUp {
		r.warn("the program was stopped by --time-limit")
	}
	s, err := r.programSource(t)
	if err == nil && s.found != nil && r.given("discs") && s.found.Run.Puzzle.Discs() != r.discs {
		r.warn(fmt.Sprintf("the program moves %s, whatever -n says; change the number in its file",
			few(s.found.Run.Puzzle.Discs(), "disc")))
	}
	return s, err
}

// programSource looks for Hanoi in a program's trace. The puzzle is set only if the program follows the recipe.
func (r *request) programSource(t *trace.Trace) (*source, error) {
	s := &source{saved: t}
	r.Options.Call, r.Code = r.call, cmp.Or(r.Code,
		map[string]draw.Language{"python": draw.Python, "java": draw.Java}[t.Program().Language], draw.C)
	if !r.given("show") {
		r.Show = nil
	}
	s.found, s.doubt = recognise.Find(t, r.call)
	if s.found != nil && s.found.Textbook { // draw says what is unsure
		run := s.found.Run
		s.puzzle = run.Puzzle
		s.options = solver.Options{BaseZero: run.Base == 0, Call: run.Call.String()}
	}
	if s.found == nil && r.given("steps") && !r.Calls {
		return nil, errNoMoves
	}
	return s, nil
}

var errNoMoves = errors.New("--steps moves is for Hanoi, and this trace is of another recursion; leave it out")
