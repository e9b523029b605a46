package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"syscall"
)

// A Status is the exit status of a command.
type Status int

// The statuses, as docs/commands.md lists them.
const (
	Done        Status = 0
	WrongAnswer Status = 1
	BadUsage    Status = 2
	IOFault     Status = 3
	Interrupted Status = 130
	ClosedPipe  Status = 141
)

// A failure is an error with its status. Any other error is bad usage.
type failure struct {
	status Status
	err    error // nil if the command's output has said it all
}

func (f failure) Error() string { return fmt.Sprint(f.err) }
func (f failure) Unwrap() error { return f.err }

// ioFailure marks an error as one of reading or writing. It returns nil for nil.
func ioFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{IOFault, err}
}

// reportError says what went wrong, if anything did, and returns the status.
func reportError(ctx context.Context, stderr io.Writer, err error) Status {
	switch {
	case err == nil:
		return Done
	case isClosedPipe(err):
		return ClosedPipe
	case ctx.Err() != nil:
		return Interrupted
	}
	f, ok := errors.AsType[failure](err)
	if !ok {
		f = failure{BadUsage, err}
	}
	if f.err != nil {
		fmt.Fprintln(stderr, "hanoi:", printable(err.Error()))
	}
	return f.status
}

func isClosedPipe(err error) bool {
	if errors.Is(err, syscall.EPIPE) {
		return true
	}
	const (
		windowsBrokenPipe = syscall.Errno(109)
		windowsNoData     = syscall.Errno(232)
	)
	return runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
