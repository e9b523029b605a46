package host

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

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
	err = whileOnDisk(s, o, func(file string, o program.Options) error {
		r, err = program.Run(ctx, file, o)
		return err
	})
	return r, err
}

func (Processes) ProbeSubmission(
	ctx context.Context, s cli.Submission, o program.Options, each []program.Invocation,
) (results []*program.Result, err error) {
	err = whileOnDisk(s, o, func(file string, o program.Options) error {
		results, err = program.Probe(ctx, file, o, each)
		return err
	})
	return results, err
}

// whileOnDisk calls use with the path of a submission's main file, while the others lie beside it.
// If the compiler misses something, it tries again with all the submission's folders, as a project's own build would.
func whileOnDisk(s cli.Submission, o program.Options, use func(file string, o program.Options) error) error {
	if s.Path != "" {
		return use(s.Path, o)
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
	main := filepath.Join(folder, s.Main.Name)
	err = use(main, o)
	fault, isRefusal := errors.AsType[*program.Error](err)
	others := otherFolders(s, folder)
	if !isRefusal || fault.Missing == "" || others == nil {
		return err
	}
	o.With = slices.Concat(o.With, others)
	if use(main, o) == nil {
		return nil
	}
	return err
}

// otherFolders returns those that have a source or a header of a submission, apart from the main file's. It lies in root.
func otherFolders(s cli.Submission, root string) (folders []string) {
	const mostFolders = 30
	for _, file := range s.Others {
		folder := filepath.Join(root, filepath.Dir(file.Name))
		isCode := program.CanRun(file.Name) || strings.HasPrefix(filepath.Ext(file.Name), ".h")
		isNew := filepath.Dir(file.Name) != filepath.Dir(s.Main.Name) && !slices.Contains(folders, folder)
		if isCode && isNew && filepath.IsLocal(file.Name) && len(folders) < mostFolders {
			folders = append(folders, folder)
		}
	}
	return folders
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
