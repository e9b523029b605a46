package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// usualDiscs is the input of a program when there is no -n. It is the fewest at which the classic mistakes show.
const usualDiscs = 3

// runProgram marks what a student's program prints, and adds what only its trace shows.
// Its error is one that the teacher must mend, such as a missing compiler.
func (m *marking) runProgram(ctx context.Context, row *mark) (*check.Report, error) {
	submission := submissionOf(row)
	result, err := m.env.Programs.RunSubmission(ctx, submission, m.programOptions())
	if err == nil {
		report := m.judge(result)
		report.Recursive = result.Recursive
		return report, nil
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, ioFailure(err)
	}
	fault, ok := errors.AsType[*program.Error](err)
	if !ok {
		return nil, err
	}
	hasOtherPrograms := slices.ContainsFunc(submission.Others, func(f SourceFile) bool { return !isHeader(f.Name) })
	switch {
	case fault.Fault == program.NoCompiler || fault.Fault == program.NoEncoding:
		return nil, fmt.Errorf("%s: %w", row.file.Path, err)
	case fault.Fault == program.NoCompile && hasOtherPrograms:
		return m.unreadable("it does not compile by itself, and may need the student's other files"), nil
	case fault.Fault == program.NoCompile:
		return m.checker.Failed(check.NoCompile, firstError(fault.Output)), nil
	}
	return m.unreadable(fault.Error()), nil
}

func (m *marking) unreadable(reason string) *check.Report {
	return m.checker.Failed(check.Unreadable, reason)
}

// programOptions gives a program the number of discs as its input, unless --input says otherwise.
func (m *marking) programOptions() program.Options {
	discs := usualDiscs
	if m.given("discs") {
		discs = m.discs
	}
	o := m.program
	if o.Input == nil {
		o.Input = []string{strconv.Itoa(discs)}
	}
	return o
}

// submissionOf returns a mark's program, with the student's other sources.
func submissionOf(row *mark) Submission {
	s := Submission{Main: sourceFile(row.file)}
	for _, file := range row.student.Files {
		isSource := program.CanRun(file.Path) || isHeader(file.Path)
		if isSource && file.Path != row.file.Path {
			s.Others = append(s.Others, sourceFile(file))
		}
	}
	return s
}

func sourceFile(file class.File) SourceFile {
	const mostBytes = 1 << 20
	return SourceFile{
		Name: unsafeInName.ReplaceAllString(file.Name(), "_"),
		Read: func() ([]byte, error) { return file.Read(mostBytes) },
	}
}

func isHeader(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".h" || extension == ".hpp"
}

var errorLine = regexp.MustCompile(`(?im)^.*error.*$`)

func firstError(message string) string { return cmp.Or(errorLine.FindString(message), message) }

// judge returns the report on a program that has run.
func (m *marking) judge(result *program.Result) *check.Report {
	if report := m.judgeEnding(result.Ending); report != nil {
		return report
	}
	found, _ := draw.NewReplayed(result.Trace).Hanoi("")
	discs, discsKnown := discsOfFirstCall(result.Trace, found)
	discsGiven := m.given("discs") || m.start != ""

	task := *m.request // what this program is held to
	if !discsGiven {
		if !discsKnown {
			return m.unreadable("no first call shows the number of discs; give it with -n")
		}
		task.discs = discs
	}
	report := task.markOutput(result.Output)
	if report.Verdict == check.Shortest {
		return report
	}
	if m.given("discs") && m.start == "" && found != nil && discs != m.discs {
		return m.unreadable(fmt.Sprintf("its first call is for %s; leave out -n to mark it so", plural(discs, "disc")))
	}
	movesOfOneMoreDisc := 2<<discs - 1
	if !discsGiven && report.Moves == movesOfOneMoreDisc {
		return m.unreadable(fmt.Sprintf("it may count discs from 0, since it prints the moves of %d; give -n", discs+1))
	}
	if found == nil {
		return report
	}
	if report.Doubt != nil && report.Doubt.Goal && task.to == "" { // the first call says where the tower must go
		p := found.Run.Puzzle
		task.to = p.Pegs[p.Goal]
		report = task.markOutput(result.Output)
	}
	if report.Verdict != check.Shortest {
		report.SourceLine = faultyLine(found, report)
	}
	return report
}

// judgeEnding returns the report on a program that did not end normally, or else nil.
func (m *marking) judgeEnding(end trace.Ending) *check.Report {
	const mostDiscsToRecord = 12
	wasStopped := end.How == trace.TooLong || end.How == trace.TimeUp
	switch {
	case end.Starved:
		return m.unreadable("the program wanted more input than it got; give each line with --input")
	case end.How == trace.TooBig:
		return m.unreadable("the program was stopped by --memory-limit")
	case wasStopped && m.discs > mostDiscsToRecord:
		return m.unreadable("the run was too long to record; use a smaller -n")
	case wasStopped:
		return m.checker.Failed(check.Hangs, "")
	case end.How != "" && end.How != trace.Exit:
		report := m.checker.Failed(check.Crashes, cmp.Or(end.Cause, "stack overflow"))
		report.SourceLine = end.At
		return report
	}
	return nil
}

func (r *request) markOutput(output string) *check.Report {
	checker, err := r.checker()
	if err != nil {
		return checker.Failed(check.Unreadable, err.Error()) // a nil Checker answers in English
	}
	return checker.Check(strings.NewReader(output))
}

// discsOfFirstCall returns the discs of the Hanoi that was found, or else the first call's only whole number.
func discsOfFirstCall(t *trace.Trace, found *recognise.Hanoi) (discs int, known bool) {
	if found != nil {
		return found.Run.Puzzle.Discs(), true
	}
	var numbers []int
	for _, first := range t.Calls() {
		for _, arg := range first.Args {
			if n, err := strconv.Atoi(string(arg)); err == nil {
				numbers = append(numbers, n)
			}
		}
		break
	}
	if len(numbers) != 1 || numbers[0] < 1 || numbers[0] > puzzle.MaxDiscs {
		return 0, false
	}
	return numbers[0], true
}

// faultyLine returns the line of the first call with wrong arguments, or else the one that prints the first wrong move.
// It returns 0 if there is neither.
func faultyLine(found *recognise.Hanoi, report *check.Report) (line int) {
	events := found.Trace.Events
	if report.Verdict == check.Unreadable {
		return 0
	}
	if report.Verdict == check.WrongPeg && found.Textbook { // only the call that starts it all can be at fault
		first := slices.IndexFunc(events, func(e trace.Event) bool { return e.Call != nil })
		return events[first].At
	}
	wrongMove := cmp.Or(report.FirstDetour, report.FirstIllegal, report.FirstMislabel)
	moves := 0
	var visit func(events []trace.Event)
	visit = func(events []trace.Event) {
		for _, e := range events {
			switch {
			case e.Call != nil && e.Call.Detail == found.FirstWrong:
				line = e.At
			case e.Call != nil:
				visit(e.Call.Events)
			case e.Action != nil:
				moves++
				if wrongMove != nil && moves == wrongMove.Move && found.FirstWrong == nil {
					line = e.At
				}
			}
		}
	}
	visit(events)
	return line
}
