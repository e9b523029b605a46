// Hanoi teaches recursion with the Tower of Hanoi. It draws animations, call
// trees, slides and worksheets, and marks what students' programs print.
//
// Run it without arguments for help, or see docs/commands.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/hanoi/hanoi/cmd/hanoi/internal/batch"
)

// A status is the exit status of a run.
type status int

const (
	done        status = 0
	wrongAnswer status = 1
	badUsage    status = 2
	ioFault     status = 3
	interrupted status = 130
	closedPipe  status = 141
)

// A failure is an error with its status. Any other error is bad usage.
type failure struct {
	status
	err error // nil if all has been said
}

func (f failure) Error() string { return fmt.Sprint(f.err) }
func (f failure) Unwrap() error { return f.err }

// ioFailure marks an error of reading or writing, and passes nil on.
func ioFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{ioFault, err}
}

func main() {
	// A signal that is ignored, as a hang-up is under nohup, stays so. A closed pipe comes as an error, so that nothing is left behind.
	stoppers := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), append(stoppers, syscall.SIGTERM)...)
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	files := new(batch.Batch)
	result := make(chan error, 1)
	go func() { result <- run(ctx, files, os.Args[1:]) }()
	var err error
	select {
	case err = <-result:
	case <-ctx.Done():
		select { // the work stops by itself unless it waits for a pipe or the keyboard
		case err = <-result:
		case <-time.After(500 * time.Millisecond):
			err = ctx.Err()
		}
	}
	files.Discard()
	code := report(ctx, err)
	stop()
	os.Exit(int(code))
}

// report says what went wrong, if anything did.
func report(ctx context.Context, err error) status {
	f, marked := errors.AsType[failure](err)
	switch {
	case err == nil:
		return done
	case isClosedPipe(err):
		return closedPipe
	case ctx.Err() != nil:
		return interrupted
	case !marked:
		f = failure{badUsage, err}
	}
	if f.err != nil {
		fmt.Fprintln(os.Stderr, "hanoi:", printable(err.Error()))
	}
	return f.status
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // on Windows
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}

func run(ctx context.Context, files *batch.Batch, args []string) error {
	if len(args) == 0 {
		return writeOverview()
	}
	switch args[0] {
	case "-h", "--help":
		return writeOverview()
	case "--version", "version":
		return say("hanoi %s\n", buildVersion())
	}
	c, err := findCommand(args[0])
	if err != nil {
		return err
	}
	r, err := parse(c, args[1:])
	if err != nil {
		return err
	} else if r.help {
		return writeHelp(c)
	}
	r.ctx = ctx
	r.files = files
	return r.advised(c.run(r))
}

// say writes to standard output.
func say(format string, args ...any) error {
	_, err := fmt.Printf(format, args...)
	return ioFailure(err)
}
