package main

import (
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/cmd/internal/files"
	"github.com/hanoi/hanoi/cmd/internal/host"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// hanoi returns the output of a command that must succeed. See tryHanoi.
func (f folder) hanoi(words string, args ...string) string {
	f.Helper()
	r := f.tryHanoi(words, args...)
	if r.status != cli.Done {
		f.Fatalf("hanoi %s %q: status %d\n%s%s", words, args, r.status, r.messages, r.out)
	}
	return r.out
}

// tryHanoi runs a command in this process, on the folder's real files. It splits its first argument
// at spaces, and passes the others as they are. A test of the process itself uses command("hanoi").
func (f folder) tryHanoi(words string, args ...string) result {
	return f.tryHanoiWith(&hostIn{dir: f.path}, words, args...)
}

func (f folder) tryHanoiWith(programs cli.Runner, words string, args ...string) result {
	var out, messages strings.Builder
	status := cli.Run(f.Context(), cli.Env{
		Args:     append(strings.Fields(words), args...),
		Files:    &hostIn{dir: f.path},
		Programs: programs,
		Stdin:    strings.NewReader(""),
		Stdout:   cli.Stream{Writer: &out},
		Stderr:   cli.Stream{Writer: &messages},
	})
	return result{out.String(), messages.String(), status}
}

// A hostIn is this computer with a working folder of its own, so that tests can run in parallel.
type hostIn struct {
	host.Disk
	host.Processes
	dir string
}

func (h *hostIn) resolve(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(h.dir, name)
}

func (h *hostIn) Open(name string) (files.File, error)       { return h.Disk.Open(h.resolve(name)) }
func (h *hostIn) Stat(name string) (fs.FileInfo, error)      { return h.Disk.Stat(h.resolve(name)) }
func (h *hostIn) ReadDir(name string) ([]fs.DirEntry, error) { return h.Disk.ReadDir(h.resolve(name)) }
func (h *hostIn) SameFile(a, b string) bool                  { return h.Disk.SameFile(h.resolve(a), h.resolve(b)) }
func (h *hostIn) Remove(name string)                         { h.Disk.Remove(h.resolve(name)) }

func (h *hostIn) Write(name string, write func(io.Writer) error) (int64, error) {
	return h.Disk.Write(h.resolve(name), write)
}

func (h *hostIn) Record(ctx context.Context, file string, o program.Options) (*trace.Trace, error) {
	return h.Processes.Record(ctx, h.resolve(file), o)
}

func (h *hostIn) RunSubmission(ctx context.Context, s cli.Submission, o program.Options) (*program.Result, error) {
	if s.Path != "" {
		s.Path = h.resolve(s.Path)
	}
	return h.Processes.RunSubmission(ctx, s, o)
}

func (h *hostIn) ProbeSubmission(
	ctx context.Context, s cli.Submission, o program.Options, each []program.Invocation,
) ([]*program.Result, error) {
	if s.Path != "" {
		s.Path = h.resolve(s.Path)
	}
	return h.Processes.ProbeSubmission(ctx, s, o, each)
}
