package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// usualDiscs is the input of a program when there is no -n. It is the fewest at which the classic mistakes show.
const usualDiscs = 3

// runProgram marks what a student's program prints, and adds what only its trace shows.
// Its error is the teacher's to mend, such as a missing compiler.
func (m *marking) runProgram(ctx context.Context, k *mark) (*check.Report, error) {
	folder, err := os.MkdirTemp("", "hanoi-student-")
	if err != nil {
		return nil, ioFailure(err)
	}
	defer os.RemoveAll(folder)
	file, several, err := copySources(k, folder)
	if err != nil {
		return m.checker.Failed(check.Unreadable, err.Error()), nil
	}
	o := m.program
	if o.Input == nil {
		o.Input = []string{strconv.Itoa(usualDiscs)}
		if m.given("discs") {
			o.Input[0] = strconv.Itoa(m.discs)
		}
	}
	result, err := program.Run(ctx, file, o)
	fault, faulty := errors.AsType[*program.Error](err)
	switch {
	case faulty && fault.Fault == program.NoCompiler:
		return nil, fmt.Errorf("%s: %w", k.file.Path, err)
	case faulty && fault.Fault == program.NoCompile && several:
		return m.checker.Failed(check.Unreadable, "it does not compile by itself, and may need the student's other files"), nil
	case faulty && fault.Fault == program.NoCompile:
		return m.checker.Failed(check.NoCompile, firstError(fault.Output)), nil
	case faulty:
		return m.checker.Failed(check.Unreadable, fault.Error()), nil
	case err != nil:
		return nil, err
	}
	report := m.judge(result)
	report.Recursive = result.Recursive
	return report, nil
}

// copySources puts a program into a folder, with the student's other sources, which it may include or import.
func copySources(k *mark, folder string) (file string, several bool, err error) {
	const mostSource = 1 << 20
	for _, f := range append(slices.Clone(k.student.Files), k.file) { // the program last, so that it keeps its name
		isHeader := slices.Contains([]string{".h", ".hpp"}, strings.ToLower(filepath.Ext(f.Path)))
		if !program.CanRun(f.Path) && !isHeader {
			continue
		}
		var text []byte
		file, several = filepath.Join(folder, unsafeInName.ReplaceAllString(f.Name(), "_")), several || f.Path != k.file.Path && !isHeader
		text, err = f.Read(mostSource)
		if err == nil {
			err = os.WriteFile(file, text, 0o600)
		}
	}
	return file, several, err
}

var errorLine = regexp.MustCompile(`(?im)^.*error.*$`)

func firstError(message string) string { return cmp.Or(errorLine.FindString(message), message) }

func (m *marking) judge(result *program.Result) *check.Report {
	const mostToRecord = 12 // discs
	if end := result.Ending; end.Starved {
		return m.checker.Failed(check.Unreadable, "the program wanted more input than it got; give each line with --input")
	} else if (end.How == trace.TooLong || end.How == trace.TimeUp) && m.discs > mostToRecord {
		return m.checker.Failed(check.Unreadable, "the run was too long to record; use a smaller -n")
	} else if end.How == trace.TooLong || end.How == trace.TimeUp {
		return m.checker.Failed(check.Hangs, "")
	} else if end.How != "" && end.How != trace.Exit {
		report := m.checker.Failed(check.Crashes, cmp.Or(end.Cause, "stack overflow"))
		report.SourceLine = end.At
		return report
	}
	own := *m.request
	found, _ := recognise.Find(result.Trace, "")
	discs, known := firstSize(result.Trace, found)
	told := m.given("discs") || m.start != ""
	if !told && !known {
		return m.checker.Failed(check.Unreadable, "no first call shows the number of discs; give it with -n")
	} else if !told {
		own.discs = discs
	}
	report := own.marked(result.Output)
	switch {
	case report.Verdict == check.Shortest:
	case told && found != nil && m.start == "" && discs != m.discs:
		return m.checker.Failed(check.Unreadable, fmt.Sprintf("its first call is for %s; leave out -n to mark it so", few(discs, "disc")))
	case !told && report.Moves == 2<<discs-1:
		return m.checker.Failed(check.Unreadable,
			fmt.Sprintf("it may count discs from 0, since it prints the moves of %d; give -n", discs+1))
	}
	if found != nil && report.Doubt != nil && report.Doubt.Goal && own.to == "" { // the first call says where the tower must go
		own.to = found.Run.Puzzle.Pegs[found.Run.Puzzle.Goal]
		report = own.marked(result.Output)
	}
	if found != nil && report.Verdict != check.Shortest {
		report.SourceLine = faultyLine(found, report)
	}
	return report
}

func (r *request) marked(output string) *check.Report {
	checker, err := r.checker()
	if err != nil {
		return checker.Failed(check.Unreadable, err.Error())
	}
	return checker.Check(strings.NewReader(output))
}

// firstSize returns the discs of a program's first call: as Hanoi was found in it, or else its only small whole number.
func firstSize(t *trace.Trace, found *recognise.Hanoi) (discs int, known bool) {
	if found != nil {
		return found.Run.Puzzle.Discs(), true
	}
	for _, c := range t.Calls() {
		for _, arg := range c.Args {
			if n, err := strconv.Atoi(string(arg)); err == nil && (known || n < 1 || n > puzzle.MaxDiscs) {
				return 0, false
			} else if err == nil {
				discs = n
				known = true
			}
		}
		break
	}
	return discs, known
}

// faultyLine returns that of the first call with wrong arguments, or else the one that prints the first wrong move.
func faultyLine(found *recognise.Hanoi, r *check.Report) (line int) {
	wrong := cmp.Or(r.FirstDetour, r.FirstIllegal, r.FirstMislabel)
	moves := 0
	var visit func(events []trace.Event)
	visit = func(events []trace.Event) {
		for _, e := range events {
			if e.Call != nil && e.Call.Detail == found.FirstWrong {
				line = e.At
			} else if e.Call != nil {
				visit(e.Call.Events)
			} else if e.Action != nil {
				moves++
				if wrong != nil && moves == wrong.Move && found.FirstWrong == nil {
					line = e.At
				}
			}
		}
	}
	if r.Verdict == check.WrongPeg && found.Textbook { // only the call that starts it all can be at fault
		return found.Trace.Events[slices.IndexFunc(found.Trace.Events, func(e trace.Event) bool { return e.Call != nil })].At
	} else if r.Verdict != check.Unreadable {
		visit(found.Trace.Events)
	}
	return line
}
