package job

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// A runner is a cli.Runner for the program in the page's editor. It notes what the editor should point out.
type runner struct {
	request     Request
	interpreter program.Interpreter

	line    int     // at which the program failed to compile, or ended badly
	failure Failure // if it could not be recorded
	reason  string  // for that
	output  string  // of the compiler, or the last that the program printed
}

var (
	// syntaxErrorAt matches the head of Python's message.
	syntaxErrorAt = regexp.MustCompile(`File ".*\.py", line (\d+)`)
	// wasStopped matches the reason of a program that reached a limit before its first call.
	wasStopped = regexp.MustCompile(`: (its time ran out|it printed too much)$`)
	// javaOrC matches an include, a class or the head of a function. It is asked only about what Python cannot compile.
	javaOrC = regexp.MustCompile(`(?m)^\s*(#\s*include\s*[<"]|import java|(public|private|static)\s+\w+.*[({]|` +
		`(void|int|long|double|float|char|bool|boolean|unsigned)\b[\w\s*&\[\]]+\(.*\)\s*\{)`)
)

func (r *runner) Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error) {
	if r.request.Subject != Python { // a link can give the further options, and must run nothing
		return nil, errors.New("only the editor's program is run; leave --run out of the further options")
	}
	t, err := program.RecordPython(ctx, file, string(r.request.File), o, r.interpreter)
	if o.Source != "" { // a worksheet tries changed copies, whose faults are not the editor's
		return t, err
	}
	if err == nil {
		r.line = t.Program().Ending.At
	}
	if fault, isRefusal := errors.AsType[*program.Error](err); isRefusal {
		r.line = lineOf(fault)
		r.failure = r.failureOf(fault)
		r.reason = fault.Reason
		r.output = strings.TrimRight(fault.Output, "\n")
	}
	return t, err
}

func lineOf(fault *program.Error) int {
	if m := syntaxErrorAt.FindStringSubmatch(fault.Output); m != nil && fault.Fault == program.NoCompile {
		line, _ := strconv.Atoi(m[1]) // it is digits
		return line
	}
	return fault.Line
}

func (r *runner) failureOf(fault *program.Error) Failure {
	switch {
	case fault.Fault == program.NoCompile && javaOrC.Match(r.request.File):
		return OtherLanguage
	case fault.Missing != "":
		return NoLibrary
	case fault.Fault == program.NeedsInput:
		return NeedsInput
	case lineOf(fault) > 0:
		return AtLine
	case wasStopped.MatchString(fault.Reason): // so its call may be right, and was only not reached
		return Refused
	case fault.Fault == program.NotCalled && r.request.Entry == "":
		return NeedsCall
	case fault.Entry != "" && strings.TrimSpace(r.request.Entry) != "":
		return BadCall
	}
	return Refused
}

var errNoMarking = errors.New("the page does not mark programs")

func (*runner) RunSubmission(context.Context, cli.Submission, program.Options) (*program.Result, error) {
	return nil, errNoMarking
}

func (*runner) ProbeSubmission(context.Context, cli.Submission, program.Options, []program.Invocation) ([]*program.Result, error) {
	return nil, errNoMarking
}
