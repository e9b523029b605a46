package cli

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
	"github.com/hanoi/hanoi/trace/program"
)

// recordedSource runs the program of --run.
func (r *request) recordedSource() (*source, error) {
	file, err := r.openInput(r.runFile)
	if err != nil {
		return nil, err
	}
	file.Close()
	if info, err := r.env.Files.Stat(r.runFile); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; give --run the file in it that starts the program", r.runFile)
	}
	if err := r.checkWith(); err != nil {
		return nil, err
	}
	if r.given("discs") {
		r.program.Input = []string{strconv.Itoa(r.discs)}
	}
	t, err := r.record(r.program)
	if err != nil {
		return nil, err
	}
	s, err := r.programSource(t)
	if err != nil {
		return nil, err
	}
	r.warnOfInput(s)
	if s.found != nil && r.otherEntries != nil {
		return nil, errors.New("a worksheet on Hanoi varies its puzzles itself; give one --entry, and use --versions")
	}
	for _, entry := range r.otherEntries {
		options := r.program
		options.Entry = entry
		t, err := r.record(options)
		if err != nil {
			return nil, err
		}
		s.otherRuns = append(s.otherRuns, t)
	}
	return s, nil
}

// record runs the program, and returns the part of its trace that is asked for.
func (r *request) record(options program.Options) (*trace.Trace, error) {
	t, err := r.env.Programs.Record(r.ctx, r.runFile, options)
	if fault, ok := errors.AsType[*program.Error](err); ok {
		for line := range strings.Lines(fault.Output) {
			fmt.Fprintln(r.env.Stderr, printable(strings.TrimRight(line, "\r\n")))
		}
		return nil, fmt.Errorf("%s: %w%s", r.runFile, err, r.fixForProgram(fault))
	}
	if err != nil {
		return nil, cannotRead(r.runFile, err)
	}
	r.warnOfRun(t.Program())
	return r.chooseRoot(t)
}

// rerun records a changed copy of the program for a worksheet. It says nothing, since many changes are expected to fail.
func (r *request) rerun(source, entry string) (*trace.Trace, error) {
	const patience = 2 * time.Second // with a change that never ends
	options := r.program
	options.Source = source
	options.Entry = entry
	options.TimeLimit = cmp.Or(options.TimeLimit, patience)
	t, err := r.env.Programs.Record(r.ctx, r.runFile, options)
	if err != nil || r.root == 0 {
		return t, err
	}
	return r.chooseRoot(t)
}

// checkWith refuses a --with that leads nowhere, or to the file that -o names.
func (r *request) checkWith() error {
	for _, path := range r.program.With {
		if _, err := r.env.Files.Stat(path); err != nil {
			return cannotRead(path, err)
		}
		if r.isOutput(path) {
			return fmt.Errorf("%s is both read and written; give -o another name", path)
		}
	}
	return nil
}

// warnOfInput says if -n or --input has not had its effect.
func (r *request) warnOfInput(s *source) {
	isUnread := slices.Contains(s.saved.Program().Notes, trace.Note{Lack: trace.UnreadInput})
	switch {
	case r.given("discs") && s.found != nil && s.found.Run.Puzzle.Discs() != r.discs:
		r.warn(fmt.Sprintf("the program moves %s, whatever -n says; change the number in its file, or use --entry",
			plural(s.found.Run.Puzzle.Discs(), "disc")))
	case isUnread && r.given("discs"):
		r.warn("the program never read the number of -n; choose its call with --entry, or give it arguments after --")
	case isUnread:
		r.warn("the program never read its --input; choose its call with --entry, or give it arguments after --")
	}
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
	if strings.HasPrefix(p.Ending.Cause, "FileNotFound") || strings.HasPrefix(p.Ending.Cause, "NoSuchFile") {
		r.warn("the program ran among copies of the files that it names and of a part of its folder; give any other by its full path")
	}
	for _, note := range p.Notes {
		if note.Lack != trace.UnreadInput {
			r.warn(noteText(note, p.Language))
		}
	}
}

func noteText(note trace.Note, language string) string {
	const undecodable = "has bytes that are not text in its encoding; name the right one with --encoding, such as --encoding latin1"
	place := fmt.Sprint("line ", note.Line)
	if note.File != "" {
		place += " of " + note.File
	}
	switch {
	case note.Lack == trace.Undecodable && note.Line > 0:
		return fmt.Sprintf("line %d of %s %s", note.Line, cmp.Or(note.File, "the program"), undecodable)
	case note.Lack == trace.Undecodable:
		return "what the program printed " + undecodable
	case note.Lack == trace.LeftOut && language == "python":
		return fmt.Sprintf("the recursion of %s, at %s, is left out; draw it with --function %[1]s", note.Name, place)
	case note.Lack == trace.LeftOut:
		return fmt.Sprintf("the recursion of %s, at %s, is left out, since it is in a lambda or a constructor", note.Name, place)
	}
	return "the tracer does not understand all of the program's declarations, so only arguments and results are recorded"
}

// listAsArgument matches a last statement that has a list in brackets as an argument, which C and Java do not take.
var listAsArgument = regexp.MustCompile(`[(,]\s*[{\[][^;]*;?\s*$`)

// fixForProgram returns what follows the reason why a program cannot be recorded.
func (r *request) fixForProgram(fault *program.Error) string {
	entry := fmt.Sprintf("--entry '%s'", fault.Entry)
	if !strings.HasSuffix(fault.Entry, "()") {
		entry += ", with values for the names"
	}
	switch {
	case fault.Missing != "":
		return fmt.Sprintf("; if %s is in a library or another file, give that with --with PATH", fault.Missing)
	case fault.Fault == program.NeedsArguments:
		return "; it seems to want arguments, so give them after --, or use " + entry
	case fault.Fault == program.NoCompile && listAsArgument.MatchString(fault.Entry):
		return "; change --entry, and declare an array before the call, as in 'int a[] = {3, 1, 2}; f(a)'"
	case fault.Entry != "" && r.given("entry"):
		return "; change --entry"
	case fault.Entry != "":
		return "; call it with " + entry
	case fault.Fault == program.NoRecursion && r.is(forMoves) && !r.given("function"):
		return "; it has no recursion to take moves from, but `hanoi check --run` reads those that it prints"
	}
	return faultFixes[fault.Fault]
}

// faultFixes follow the reason why a program cannot be recorded.
var faultFixes = map[program.Fault]string{
	program.NeedsInput:  "; give each line with --input TEXT, or a number with -n; or choose the call with --entry",
	program.NoRecursion: "; name the functions to draw with --function",
	program.NotSource:   "; for another language, print a trace and use --trace",
	program.NoEncoding:  " with --encoding",
}

// programSource looks for Hanoi in a program's trace. The puzzle is set only if the program follows the recipe.
func (r *request) programSource(t *trace.Trace) (*source, error) {
	r.Options.Call = r.call
	r.Code = cmp.Or(r.Code, draw.Language(dialect.Named(t.Program().Language).Listing))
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
