package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/class"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/trace/program"
)

// This file runs a student's program, and again if it wants its input in another way.
// marking_verdict.go judges each run, and marking_probes.go has the last resort.

// usualDiscs is the input of a program when there is no -n. It is the fewest at which the classic mistakes show.
const usualDiscs = 3

// A trial is one way of running a program, and what came of it.
type trial struct {
	*check.Report
	result *program.Result // nil if the program could not be run
}

// runOrFallBack marks a row's program. If that gets no mark and never recurses, as when it needs a display, a fallback may earn a good one.
func (m *marking) runOrFallBack(ctx context.Context, row *mark) (err error) {
	row.Report, err = m.runProgram(ctx, row)
	if err != nil || row.Verdict != check.Unreadable || isTrue(row.Recursive) {
		return err
	}
	for _, file := range row.fallbacks {
		report, err := m.runProgram(ctx, &mark{student: row.student, file: file})
		if err == nil && report.Verdict == check.Shortest { // a fallback in a language with no compiler here stops nothing
			holes := map[string]string{"reason": report.Reason, "file": row.file.Name()}
			report.Reason = m.Words.Say("feedback.in-place-of", 0, holes)
			row.file = file
			row.Report = report
			break
		}
	}
	return nil
}

func isTrue(known *bool) bool { return known != nil && *known }

// withOneMoreDisc returns a marking that gives each program one disc more, and holds it to that. It shows what depends on the number.
func (m *marking) withOneMoreDisc() *marking {
	task := *m.request
	task.discs++
	return &marking{request: &task, checker: m.checker, extraDiscs: m.extraDiscs + 1}
}

// runProgram marks a student's program. Its error is one that the teacher must mend, such as a missing compiler.
func (m *marking) runProgram(ctx context.Context, row *mark) (*check.Report, error) {
	o := m.programOptions()
	best, err := m.try(ctx, row, o)
	if err != nil || best.result == nil {
		return best.Report, err
	}
	if best.Verdict == check.Shortest {
		return m.confirmSize(ctx, row, best)
	}
	if best.Verdict == check.Unreadable && best.EndsOn != "" && best.result.TookInput && m.program.Input == nil {
		return m.confirmGoal(ctx, row, best)
	}
	report := best.Report
	if best.result.ReadsArguments && o.Args == nil {
		report, err = m.tryWithArgument(ctx, row, best)
	} else if best.result.Ending.Starved {
		report, err = m.tryWithEnter(ctx, row, best)
	}
	if err != nil || report.Verdict != check.Unreadable && report.Verdict != check.Hangs {
		return report, err
	}
	guessed, err := m.tryGuesses(ctx, row, best.result)
	return cmp.Or(guessed, report), err
}

// confirmSize withholds a good mark from a program that takes our number of discs, and solves another.
// A second number tells it from one that has a size of its own, and only waits for a key.
func (m *marking) confirmSize(ctx context.Context, row *mark, first trial) (*check.Report, error) {
	solved := first.Puzzle.Discs()
	if m.hasSize() || m.program.Input != nil || !first.result.TookInput || solved == usualDiscs || first.Runs > 1 {
		return first.Report, nil
	}
	larger := m.withOneMoreDisc()
	second, err := larger.try(ctx, row, larger.programOptions())
	if err != nil || second.Moves == first.Moves {
		return first.Report, err
	}
	report := m.unreadable(fmt.Sprintf("it was given %d, and solves the puzzle for %s", usualDiscs, plural(solved, "disc")))
	report.Recursive = first.Recursive
	return report, nil
}

// confirmGoal finds the own goal of a program whose calls do not name it. A peg is its goal if the tower
// ends there for one more disc too. A loop that forgets whether n is odd or even ends on two pegs.
func (m *marking) confirmGoal(ctx context.Context, row *mark, first trial) (*check.Report, error) {
	larger := m.withOneMoreDisc()
	second, err := larger.try(ctx, row, larger.programOptions())
	if err != nil || second.result == nil {
		return first.Report, err
	}
	smallerRun := m.markToAnyPeg(first.result.Output, m.discsToGive())
	largerRun := m.markToAnyPeg(second.result.Output, larger.discsToGive())
	if smallerRun.Verdict != check.Shortest || largerRun.Verdict != check.Shortest || smallerRun.EndsOn != largerRun.EndsOn {
		return first.Report, nil
	}
	smallerRun.Recursive = first.Recursive
	return smallerRun, nil
}

// tryWithArgument gives the number of discs on the command line.
func (m *marking) tryWithArgument(ctx context.Context, row *mark, first trial) (*check.Report, error) {
	o := m.programOptions()
	o.Args = []string{strconv.Itoa(m.discsToGive())}
	second, err := m.try(ctx, row, o)
	switch {
	case err != nil:
		return nil, err
	case second.Moves > 0:
		return second.Report, nil
	case first.Moves > 0:
		return first.Report, nil
	}
	report := second.Report
	if report.Verdict != check.Unreadable {
		report = m.unreadable("it does not work with the argument " + o.Args[0])
	}
	report.Reason += "; it reads its command line, so give the arguments that it needs at the end, after --"
	report.Recursive = second.Recursive
	return report, nil
}

// tryWithEnter answers each further question with Enter. That may be no answer that the program
// expects, so a bad mark stands only if its moves were all printed before the first such question.
func (m *marking) tryWithEnter(ctx context.Context, row *mark, first trial) (*check.Report, error) {
	second, err := m.try(ctx, row, withEnter(m.programOptions()))
	if err != nil {
		return nil, err
	}
	movesBefore := m.checker.Check(strings.NewReader(first.result.Output)).Moves
	if second.Verdict == check.Shortest || second.Moves > 0 && second.Moves == movesBefore {
		return second.Report, nil
	}
	return first.Report, nil
}

// withEnter adds many empty lines to a program's input.
func withEnter(o program.Options) program.Options {
	const presses = 1000
	o.Input = slices.Concat(o.Input, make([]string, presses))
	return o
}

func (m *marking) try(ctx context.Context, row *mark, o program.Options) (trial, error) {
	result, err := m.env.Programs.RunSubmission(ctx, submissionOf(row), o)
	if err == nil {
		report := m.judge(result)
		report.Recursive = result.Recursive
		return trial{report, result}, nil
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return trial{}, ioFailure(err)
	}
	fault, ok := errors.AsType[*program.Error](err)
	switch {
	case !ok:
		return trial{}, err
	case fault.Fault == program.NoCompiler || fault.Fault == program.NoEncoding:
		return trial{}, fmt.Errorf("%s: %w", row.file.Path, err)
	case fault.Fault != program.NoCompile:
		return trial{Report: m.unreadable(fault.Error())}, nil
	case fault.Excuse != "":
		return trial{Report: m.excused(fault.Excuse, firstError(fault.Output))}, nil
	}
	return trial{Report: m.checker.Failed(check.NoCompile, firstError(fault.Output))}, nil
}

var errorLine = regexp.MustCompile(`(?im)^.*error:.*$|undefined reference.*$`)

func firstError(message string) string { return cmp.Or(errorLine.FindString(message), message) }

func (m *marking) unreadable(reason string) *check.Report {
	return m.checker.Failed(check.Unreadable, reason)
}

// excused returns the report on a failure that may be no fault of the student's. The cause is what the system said, if anything.
func (m *marking) excused(excuse, cause string) *check.Report {
	report := m.unreadable(excuse)
	if cause != "" {
		report.Reason += " (" + m.unreadable(cause).Reason + ")"
	}
	return report
}

func (m *marking) discsToGive() int {
	if m.given("discs") {
		return m.discs
	}
	return usualDiscs + m.extraDiscs
}

// programOptions gives a program the number of discs as its input, unless --input says otherwise.
func (m *marking) programOptions() program.Options {
	o := m.program
	if o.Input == nil {
		o.Input = []string{strconv.Itoa(m.discsToGive())}
	}
	if len(o.Args) == 0 {
		o.Args = nil
	}
	return o
}

// submissionOf returns a mark's program, with all else that its student has handed in.
func submissionOf(row *mark) Submission {
	s := Submission{Main: sourceFile(row.student, row.file)}
	if row.file.IsNamed && row.student.System == class.NoSystem {
		s.Path = row.file.Path
		return s
	}
	for _, file := range row.student.Files {
		if file.Path != row.file.Path && file.Fault == nil {
			s.Others = append(s.Others, sourceFile(row.student, file))
		}
	}
	return s
}

// unsafeInPath matches what some system refuses in a name.
var unsafeInPath = regexp.MustCompile(`[\\:*?"<>|\x00-\x1f]`)

func sourceFile(student *class.Student, file class.File) SourceFile {
	const mostBytes = 16 << 20
	return SourceFile{
		Name: unsafeInPath.ReplaceAllString(student.PathToRun(file), "_"),
		Read: func() ([]byte, error) { return file.Read(mostBytes) },
	}
}
