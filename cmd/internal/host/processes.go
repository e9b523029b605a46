package host

import (
	"context"
	"os"
	"path/filepath"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// Processes is a cli.Runner that uses the compilers and interpreters on the PATH.
type Processes struct{}

func (Processes) Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error) {
	return program.Record(ctx, file, o)
}

func (Processes) RunSubmission(ctx context.Context, s cli.Submission, o program.Options) (r *program.Result, err error) {
	err = whileOnDisk(s, func(file string) error {
		r, err = program.Run(ctx, file, o)
		return err
	})
	return r, err
}

func (Processes) ProbeSubmission(
	ctx context.Context, s cli.Submission, o program.Options, starts []program.Start,
) (results []*program.Result, err error) {
	err = whileOnDisk(s, func(file string) error {
		results, err = program.Probe(ctx, file, o, starts)
		return err
	})
	return results, err
}

// whileOnDisk calls use with the path of a submission's main file, while the others lie beside it.
func whileOnDisk(s cli.Submission, use func(file string) error) error {
	if s.Path != "" {
		return use(s.Path)
	}
	folder, err := os.MkdirTemp("", "hanoi-student-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	for _, other := range s.Others {
		copyInto(folder, other) // the program may not need it, so a failure is no reason to stop
	}
	// The program is copied last, in case another file has its name.
	if err := copyInto(folder, s.Main); err != nil {
		return &program.Error{Fault: program.NotSource, Reason: err.Error()}
	}
	return use(filepath.Join(folder, s.Main.Name))
}

func copyInto(folder string, file cli.SourceFile) error {
	text, err := file.Read()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(folder) // no name can lead out of it
	if err != nil {
		return err
	}
	defer root.Close()
	name := filepath.FromSlash(file.Name)
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	return root.WriteFile(name, text, 0o600)
}
