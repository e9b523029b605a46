package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
)

// find returns the command in an environment variable, or else the first of some programs that is on the PATH.
func find(variable, advice string, names ...string) ([]string, error) {
	if command := strings.Fields(os.Getenv(variable)); len(command) > 0 {
		if _, err := exec.LookPath(command[0]); err != nil {
			return nil, &Error{Fault: NoCompiler,
				Reason: fmt.Sprintf("$%s names %s, which is not on the PATH; correct or unset it", variable, command[0])}
		}
		return command, nil
	}
	for _, name := range names {
		// Windows has stand-ins for Python there, which only open its shop.
		if path, err := exec.LookPath(name); err == nil &&
			(!strings.Contains(path, "WindowsApps") || exec.Command(path, "--version").Run() == nil) {
			return []string{path}, nil
		}
	}
	return nil, &Error{Fault: NoCompiler, Reason: fmt.Sprintf("it needs %s on the PATH; %s", strings.Join(names, " or "), advice)}
}

// command returns one that runs in the temporary folder, and ends with all its children when ctx does.
func (j *job) command(ctx context.Context, words []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir = j.folder
	cmd.WaitDelay = 200 * time.Millisecond
	cmd.Env = append(j.environment(), "TMPDIR="+j.folder, "TMP="+j.folder, "TEMP="+j.folder, "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	cmd.Cancel = func() error { return killAll(cmd.Process) }
	setApart(cmd)
	return cmd
}

// compile returns the compiler's message if it fails.
func (j *job) compile(words ...string) (message string, ok bool) {
	ctx, stop := context.WithTimeout(j.ctx, compileTime)
	defer stop()
	out, err := j.command(ctx, words).CombinedOutput()
	return cmp.Or(strings.TrimSpace(string(out)), fmt.Sprint(err)), err == nil
}

// build compiles the rewritten source under a name. If that fails, or the rewriting
// has, it compiles the user's own text to tell whose fault it is.
func (j *job) build(name, rewritten string, fault error, traced, plain []string) error {
	if fault == nil {
		if err := j.write(name, rewritten); err != nil {
			return err
		}
		message, ok := j.compile(traced...)
		if ok {
			return nil
		}
		line := append(j.Functions, trace.Function{First: 1})[0].First
		if m := regexp.MustCompile(regexp.QuoteMeta(name) + `:(\d+)`).FindStringSubmatch(message); m != nil {
			line, _ = strconv.Atoi(m[1])
		}
		fault = untraceable(line, "the tracer does not understand the code there")
	}
	if err := j.write(name, j.Source); err != nil {
		return err
	}
	if message, ok := j.compile(plain...); !ok {
		fault = doesNotCompile(strings.ReplaceAll(message, name, j.File))
	}
	return cmp.Or(j.ctx.Err(), fault)
}

func doesNotCompile(message string) *Error {
	const mostLines = 30
	lines := strings.Split(strings.TrimRight(message, "\n"), "\n")
	return &Error{Fault: NoCompile, Reason: "it does not compile", Output: strings.Join(lines[:min(len(lines), mostLines)], "\n")}
}

// run reads a program's events until it ends or is stopped.
func (j *job) run(words []string) (*stream, error) {
	ctx, stop := context.WithTimeout(j.ctx, cmp.Or(j.options.TimeLimit, usualTime))
	defer stop()
	s := newStream(j, stop)
	cmd := j.command(ctx, append(words, j.options.Args...))
	if len(j.options.Input) > 0 {
		cmd.Stdin = strings.NewReader(strings.Join(j.options.Input, "\n") + "\n")
	}
	cmd.Stdout = s
	cmd.Stderr = &s.messages
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("the program did not start: %w", err)
	}
	cmd.Wait()           // its state says all
	killAll(cmd.Process) // what it has left running
	s.endLine()
	switch cause, crashed := crashOf(cmd.ProcessState); {
	case j.Ending.How != "":
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		j.Ending = trace.Ending{How: trace.TimeUp}
	case crashed:
		j.Ending = trace.Ending{How: trace.Crash, Cause: cause, At: s.line}
	case len(s.open) > 0:
		j.Ending = trace.Ending{How: trace.Exit}
	}
	return s, j.ctx.Err()
}

// A firstBytes keeps the beginning of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(p []byte) (int, error) {
	const most = 8 << 10
	*b = append(*b, p[:min(len(p), most-len(*b))]...)
	return len(p), nil
}
