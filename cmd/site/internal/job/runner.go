package job

import (
	"context"
	"errors"
	"regexp"
	"strconv"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// A runner is a cli.Runner for the program in the page's editor. It notes what the editor should point out.
type runner struct {
	text        string
	interpreter program.Interpreter

	failed          bool // there is no trace
	line            int  // at which the program failed to compile, or ended badly
	isOtherLanguage bool
}

var (
	// syntaxErrorAt matches the head of Python's message.
	syntaxErrorAt = regexp.MustCompile(`File ".*\.py", line (\d+)`)
	// javaOrC matches an include, a class or the head of a function. It is asked only about what Python cannot compile.
	javaOrC = regexp.MustCompile(`(?m)^\s*(#\s*include\s*[<"]|import java|(public|private|static)\s+\w+.*[({]|` +
		`(void|int|long|double|float|char|bool|boolean|unsigned)\b[\w\s*&\[\]]+\(.*\)\s*\{)`)
)

func (r *runner) Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error) {
	t, err := program.RecordPython(ctx, file, r.text, o, r.interpreter)
	if err == nil {
		r.line = t.Program().Ending.At
		return t, nil
	}
	r.failed = true
	fault, isRefusal := errors.AsType[*program.Error](err)
	if !isRefusal {
		return nil, err
	}
	r.line = fault.Line
	if m := syntaxErrorAt.FindStringSubmatch(fault.Output); m != nil && fault.Fault == program.NoCompile {
		r.line, _ = strconv.Atoi(m[1])
		r.isOtherLanguage = javaOrC.MatchString(r.text)
	}
	return nil, err
}

func (*runner) RunSubmission(context.Context, cli.Submission, program.Options) (*program.Result, error) {
	return nil, errors.New("the page does not mark programs")
}
