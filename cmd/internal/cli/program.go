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
	r.warnOfRun(t.Program())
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

// limitFlags are those that stop a program, by the ending that they give it.
var limitFlags = map[trace.How]string{trace.TimeUp: "--time-limit", trace.TooBig: "--memory-limit"}

// warnOfRun says what the trace lacks of a run, with the flags that would help.
func (r *request) warnOfRun(p *trace.Program) {
	if p.Ending.Starved {
		r.warn("the program wanted more input than it got; give each line with --input TEXT")
	} else if flag, isLimit := limitFlags[p.Ending.How]; isLimit {
		r.warn("the program was stopped by " + flag)
	}
	for _, note := range p.Notes {
		r.warn(noteText(note, p.Language))
	}
}

func noteText(note trace.Note, language string) string {
	const undecodable = "has bytes that are not text in its encoding; name the right one with --encoding, such as --encoding latin1"
	switch {
	case note.Lack == trace.Undecodable && note.Line > 0:
		return fmt.Sprintf("line %d of the program %s", note.Line, undecodable)
	case note.Lack == trace.Undecodable:
		return "what the program printed " + undecodable
	case note.Lack == trace.LeftOut && language == "python":
		return fmt.Sprintf("the recursion of %s, at line %d, is left out; draw it with --function %[1]s", note.Name, note.Line)
	case note.Lack == trace.LeftOut:
		return fmt.Sprintf("the recursion of %s, at line %d, is left out, since it is in a lambda or a constructor", note.Name, note.Line)
	}
	return "the tracer does not understand all of the program's declarations, so only arguments and results are recorded"
}

// faultFixes follow the reason why a program cannot be recorded.
var faultFixes = map[program.Fault]string{
	program.NeedsInput:  "; give each line with --input TEXT, or a number with -n",
	program.NoRecursion: "; name the functions to draw with --function",
	program.NotSource:   "; for another language, print a trace and use --trace",
	program.NoEncoding:  " with --encoding",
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
