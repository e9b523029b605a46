package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
)

// newCmd returns a command that runs in the copy of the program's folder, and ends with all its children when ctx does.
func (j *job) newCmd(ctx context.Context, command []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir = j.copyOf(j.main.folder())
	cmd.WaitDelay = 200 * time.Millisecond
	cmd.Env = slices.Concat(j.environment(), pythonVariables, []string{"TMPDIR=" + j.folder, "TMP=" + j.folder, "TEMP=" + j.folder})
	cmd.Cancel = func() error { return killAll(cmd.Process) }
	setApart(cmd)
	return cmd
}

// A runner carries out a command, with the job's input, arguments and limits.
type runner func(ctx context.Context, command []string, stdout, stderr io.Writer) (processEnd, error)

// readEvents runs a traced program, and reads its events until it ends or is stopped.
func (j *job) readEvents(command []string, run runner) (*stream, error) {
	ctx, stop := context.WithCancel(j.ctx)
	defer stop()
	s := newStream(j, stop)
	end, err := run(ctx, command, s, &s.messages)
	if err != nil {
		return nil, err
	}
	s.close()
	switch {
	case j.Ending.How != "": // the tracer or a limit has said how
	case end.How == trace.Crash:
		j.Ending = trace.Ending{How: trace.Crash, Cause: end.Cause, At: s.printer.line}
	case end.How != "":
		j.Ending = end.Ending
	case len(s.open) > 0:
		j.Ending = trace.Ending{How: trace.Exit}
	}
	if len(j.options.Input) > 0 && !end.tookInput && j.Ending.How == "" && !j.marking {
		j.note(trace.Note{Lack: trace.UnreadInput})
	}
	return s, j.ctx.Err()
}

// A processEnd is what the system can tell of a run.
type processEnd struct {
	trace.Ending
	failed    bool // its exit status is not 0
	tookInput bool
	worked    time.Duration // on a processor
}

// runProcess runs a program with its input and its arguments, within the limits of time and memory.
func (j *job) runProcess(ctx context.Context, command []string, stdout, stderr io.Writer) (end processEnd, err error) {
	timed, cancel := context.WithTimeout(ctx, cmp.Or(j.options.TimeLimit, usualTime))
	defer cancel()
	ctx, stop := context.WithCancelCause(timed)
	defer stop(nil)
	cmd := j.newCmd(ctx, slices.Concat(command, j.options.Args))
	if len(j.options.Input) > 0 {
		input, err := j.openInput()
		if err != nil {
			return end, err
		}
		defer func() { end.tookInput = j.closeInput(input) }()
		cmd.Stdin = input
	}
	output, err := startRelay(stdout)
	if err != nil {
		return end, err
	}
	defer output.finish()
	messages, err := startRelay(stderr)
	if err != nil {
		return end, err
	}
	defer messages.finish()
	cmd.Stdout = output.writer
	cmd.Stderr = messages.writer
	if err := cmd.Start(); err != nil {
		return end, fmt.Errorf("the program did not start: %w", err)
	}
	j.guard.watch(cmd.Process)
	if !j.language.limitsItself {
		go stopAtMemoryLimit(ctx, cmd.Process, j.memoryLimit(), stop)
	}
	cmd.Wait()           // ProcessState says how it ended
	killAll(cmd.Process) // what it has left running
	j.guard.release()
	isLate := errors.Is(ctx.Err(), context.DeadlineExceeded)
	end.failed = !cmd.ProcessState.Success()
	end.worked = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	cause, crashed := crashOf(cmd.ProcessState)
	switch {
	case errors.Is(context.Cause(ctx), errTooBig):
		end.How = trace.TooBig
	case isLate:
		end.How = trace.TimeUp
	case crashed:
		end.Ending = trace.Ending{How: trace.Crash, Cause: cause}
	}
	return end, nil
}

func (j *job) input() string { return strings.Join(j.options.Input, "\n") + "\n" }

// openInput returns a pipe of our own, so that we can see afterwards what the program has left in it.
func (j *job) openInput() (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	text := j.input()
	go func() {
		writer.WriteString(text) // closeInput takes what the program does not
		writer.Close()
	}()
	return reader, nil
}

// closeInput reports whether the program has taken anything from its input.
func (j *job) closeInput(input *os.File) bool {
	left, _ := io.Copy(io.Discard, input)
	input.Close()
	return int(left) < len(j.input())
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
