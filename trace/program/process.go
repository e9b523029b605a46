package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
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

// run reads a program's events until it ends or is stopped.
func (j *job) run(words []string) (*stream, error) {
	timed, cancel := context.WithTimeout(j.ctx, cmp.Or(j.options.TimeLimit, usualTime))
	defer cancel()
	ctx, stop := context.WithCancelCause(timed)
	defer stop(nil)
	s := newStream(j, cancel)
	cmd := j.command(ctx, append(words, j.options.Args...))
	if len(j.options.Input) > 0 {
		cmd.Stdin = strings.NewReader(strings.Join(j.options.Input, "\n") + "\n")
	}
	cmd.Stdout = s
	cmd.Stderr = &s.messages
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("the program did not start: %w", err)
	}
	j.guard.watch(cmd.Process)
	if !j.language.limitsItself {
		go stopAtMemoryLimit(ctx, cmd.Process, j.memoryLimit(), stop)
	}
	cmd.Wait()           // its state says all
	killAll(cmd.Process) // what it has left running
	j.guard.release()
	s.close()
	cause, crashed := crashOf(cmd.ProcessState)
	switch {
	case j.Ending.How != "":
	case errors.Is(context.Cause(ctx), errTooBig):
		j.Ending = trace.Ending{How: trace.TooBig}
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		j.Ending = trace.Ending{How: trace.TimeUp}
	case crashed:
		j.Ending = trace.Ending{How: trace.Crash, Cause: cause, At: s.printer.line}
	case len(s.open) > 0:
		j.Ending = trace.Ending{How: trace.Exit}
	}
	return s, j.ctx.Err()
}

func (j *job) memoryLimit() int64 { return cmp.Or(j.options.MemoryLimit, usualMemory) }

var errTooBig = errors.New("the program has passed the memory limit")

// stopAtMemoryLimit watches a process until ctx ends.
func stopAtMemoryLimit(ctx context.Context, p *os.Process, limit int64, stop context.CancelCauseFunc) {
	ticks := time.Tick(memoryInterval)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			if memoryOf(p) > limit {
				stop(errTooBig)
			}
		}
	}
}

// A firstBytes keeps the beginning of what is written to it.
type firstBytes []byte

func (b *firstBytes) Write(p []byte) (int, error) {
	const most = 8 << 10
	*b = append(*b, p[:min(len(p), most-len(*b))]...)
	return len(p), nil
}
