package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// recordedSource runs the program of --run.
func (r *request) recordedSource() (*source, error) {
	file, err := r.openInput(r.runFile)
	if err != nil {
		return nil, err
	}
	file.Close()
	if r.given("discs") {
		r.program.Input = []string{strconv.Itoa(r.discs)}
	}
	t, err := r.env.Programs.Record(r.ctx, r.runFile, r.program)
	if fault, ok := errors.AsType[*program.Error](err); ok {
		for line := range strings.Lines(fault.Output) {
			fmt.Fprintln(r.env.Stderr, printable(strings.TrimRight(line, "\r\n")))
		}
		return nil, fmt.Errorf("%s: %w%s", r.runFile, err, faultFixes[fault.Fault])
	}
	if err != nil {
		return nil, cannotRead(r.runFile, err)
	}
	end := t.Program().Ending
	if end.Starved {
		r.warn("the program wanted more input than it got; give each line with --input TEXT")
	} else if end.How == trace.TimeUp {
		r.warn("the program was stopped by --time-limit")
	}
	s, err := r.programSource(t)
	if err != nil {
		return nil, err
	}
	if s.found != nil && r.given("discs") {
		moved := s.found.Run.Puzzle.Discs()
		if moved != r.discs {
			r.warn(fmt.Sprintf("the program moves %s, whatever -n says; change the number in its file", plural(moved, "disc")))
		}
	}
	return s, nil
}

// faultFixes follow the reason why a program cannot be recorded.
var faultFixes = map[program.Fault]string{
	program.NeedsInput:  "; give each line with --input TEXT, or a number with -n",
	program.NoRecursion: "; name the functions to draw with --function",
	program.NotSource:   "; for another language, print a trace and use --trace",
}

// listingLanguages are the languages in which to show the textbook's code beside a program. Any other gets C.
var listingLanguages = map[string]draw.Language{"python": draw.Python, "java": draw.Java}

// programSource looks for Hanoi in a program's trace. The puzzle is set only if the program follows the recipe.
func (r *request) programSource(t *trace.Trace) (*source, error) {
	r.Options.Call = r.call
	r.Code = cmp.Or(r.Code, listingLanguages[t.Program().Language], draw.C)
	if !r.given("show") {
		r.Show = nil
	}
	s := sourceOfTrace(t)
	s.found, s.doubt = s.replayed.Hanoi(r.call) // draw warns of the doubt
	if s.found != nil && s.found.Textbook {
		s.adopt(s.found.Run)
	}
	if s.found == nil && r.asksForMoves() {
		return nil, errNoMoves
	}
	return s, nil
}

var errNoMoves = errors.New("--steps moves is for Hanoi, and this trace is of another recursion; leave it out")
