// Package cli is the commands of hanoi, as a library. Files, streams and the way to run a program come
// to it as values, so that it works alike in a process, a test and a browser.
package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/hanoi/hanoi/cmd/internal/files"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// An Env is a command line and its surroundings.
type Env struct {
	Args           []string // without the program's name
	Files          files.System
	Stdin          io.Reader
	Stdout, Stderr Stream
	Programs       Runner // needed only for --run

	// The rest may be left out.

	Version       string                        // the default is Go's own stamp, which names the commit
	ExpandNames   func(names []string) []string // expands *.txt, where no shell has
	BeforeDrawing func()                        // called when all is checked and the long work begins
	Progress      func(done, total int)         // called in place of drawing a bar on the terminal
}

// A Stream is standard output or standard error.
type Stream struct {
	io.Writer
	IsTerminal bool
}

// A Runner runs the programs of --run. Its errors are those of package program.
type Runner interface {
	// Record runs the user's own program, which is among Env.Files, as program.Record does.
	Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error)
	// RunSubmission runs a student's program, as program.Run does. Several may run at once.
	RunSubmission(ctx context.Context, s Submission, o program.Options) (*program.Result, error)
	// ProbeSubmission tries several ways to start a student's program, as program.Probe does.
	ProbeSubmission(ctx context.Context, s Submission, o program.Options, each []program.Invocation) ([]*program.Result, error)
}

// A Submission is a student's program, with the other files that it may use.
type Submission struct {
	Path   string // if it is set, the program is there among Env.Files, with its other files beside it
	Main   SourceFile
	Others []SourceFile
}

// A SourceFile is part of a Submission. Its name is a relative path with slashes.
type SourceFile struct {
	Name string
	Read func() ([]byte, error)
}

// Run carries out a command line, and says on Stderr what went wrong, if anything did.
// The command's files are all written, or none is.
func Run(ctx context.Context, env Env) Status {
	err := dispatch(ctx, env)
	env.Files.Discard()
	return reportError(ctx, env.Stderr, err)
}

func dispatch(ctx context.Context, env Env) error {
	if len(env.Args) == 0 {
		return env.print(overview())
	}
	name := env.Args[0]
	switch name {
	case "-h", "--help":
		return env.print(overview())
	case "--version", "version":
		return env.print(env.versionLine())
	}
	c, err := findCommand(name)
	if err != nil {
		return err
	}
	r, err := parse(c, env.Args[1:])
	if err != nil {
		return err
	}
	if r.help {
		return env.print(c.helpText())
	}
	r.ctx = ctx
	r.env = env
	return r.withAdvice(c.action(r))
}

// print writes to standard output.
func (env Env) print(text string) error {
	_, err := io.WriteString(env.Stdout, text)
	return ioFailure(err)
}

func (env Env) versionLine() string {
	stamp := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		stamp = info.Main.Version
	}
	version := cmp.Or(env.Version, stamp, "(devel)")
	return fmt.Sprintf("hanoi %s (%s, %s/%s)\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
