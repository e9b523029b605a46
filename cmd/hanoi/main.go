// Hanoi teaches recursion with the Tower of Hanoi. It draws animations, call
// trees, slides and worksheets, and marks what students' programs print.
//
// Run it without arguments for help, or see docs/commands.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/cmd/internal/host"
)

// version is set by cmd/release.
var version string

// timeToStop is how long a command has to end after a signal. It ends by itself unless it waits for a pipe or the keyboard.
const timeToStop = 500 * time.Millisecond

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	// A closed pipe now comes as an error from Write, so that the command can remove its temporary files.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	env := host.Env()
	env.Version = version
	status := runUntilStopped(ctx, env)
	stop()
	os.Exit(int(status))
}

// stopSignals leaves out any that is being ignored, as a hang-up is under nohup.
func stopSignals() []os.Signal {
	signals := []os.Signal{syscall.SIGTERM}
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signals = append(signals, s)
		}
	}
	return signals
}

func runUntilStopped(ctx context.Context, env cli.Env) cli.Status {
	finished := make(chan cli.Status, 1)
	go func() { finished <- cli.Run(ctx, env) }()
	select {
	case status := <-finished:
		return status
	case <-ctx.Done():
	}
	select {
	case status := <-finished:
		return status
	case <-time.After(timeToStop):
		env.Files.Discard()
		return cli.Interrupted
	}
}
