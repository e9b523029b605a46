package cli

import (
	"bytes"
	"context"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/files"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// These tests run the commands in this process, on files in memory.

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // drawing makes much garbage, and the default spends its time on that
	m.Run()
}

const projectRoot = "../../.."

func projectFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(projectRoot, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// A folder is files, by name.
type folder map[string][]byte

func (f folder) names() []string { return slices.Sorted(maps.Keys(f)) }

// An outcome is all that a command leaves.
type outcome struct {
	status         Status
	stdout, stderr string
	files          folder
}

// hanoi runs a command line on a copy of the folder.
func (f folder) hanoi(line string, more ...string) outcome {
	return f.hanoiWith(context.Background(), Env{Args: append(strings.Fields(line), more...)})
}

// hanoiWith is like hanoi, and takes the arguments and anything else from env.
func (f folder) hanoiWith(ctx context.Context, env Env) outcome {
	var stdout, stderr bytes.Buffer
	memory := files.InMemory(f)
	env.Files = memory
	env.Stdout.Writer = &stdout
	env.Stderr.Writer = &stderr
	status := Run(ctx, env)
	return outcome{status, stdout.String(), stderr.String(), memory.Contents()}
}

func (o outcome) sameOutput(other outcome) bool {
	return o.stdout == other.stdout && maps.EqualFunc(o.files, other.files, bytes.Equal)
}

// wantRefusal checks that a command line is refused in one line that says something, and leaves nothing.
func (f folder) wantRefusal(t *testing.T, line, says string) {
	t.Helper()
	got := f.hanoi(line)
	if got.status != BadUsage || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, says) {
		t.Errorf("%s: status %d and %q, want %q", line, got.status, got.stderr, says)
	}
	if !got.sameOutput(outcome{files: f}) {
		t.Errorf("%s: it printed %q, and left %v", line, got.stdout, got.files.names())
	}
}

func wantParts(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%.2000s", what, part, text)
		}
	}
}

// A fakeRunner answers every program alike.
type fakeRunner struct {
	trace  *trace.Trace
	output string
	ending trace.Ending
	seen   func(Submission, program.Options)
}

func (r fakeRunner) Record(_ context.Context, _ string, o program.Options) (*trace.Trace, error) {
	if r.seen != nil {
		r.seen(Submission{}, o)
	}
	return r.trace, nil
}

func (r fakeRunner) RunSubmission(_ context.Context, s Submission, o program.Options) (*program.Result, error) {
	if r.seen != nil {
		r.seen(s, o)
	}
	return &program.Result{Output: r.output, Ending: r.ending, Trace: &trace.Trace{}}, nil
}

func (fakeRunner) ProbeSubmission(context.Context, Submission, program.Options, []program.Invocation) ([]*program.Result, error) {
	return nil, nil
}

func TestFramesReplaceOnlyEarlierFramesOfTheirFormat(t *testing.T) {
	earlier := folder{"frames/frame-0007.svg": nil, "frames/frame-0007.png": nil, "frames/notes.txt": nil}
	got := earlier.hanoi("frames -n 1 --as svg")
	want := []string{"frames/frame-0000.svg", "frames/frame-0001.svg", "frames/frame-0007.png", "frames/notes.txt"}
	if got.status != Done || !slices.Equal(got.files.names(), want) {
		t.Errorf("got %v: %s", got.files.names(), got.stderr)
	}
}

func TestACancelledCommandWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	earlier := folder{"hanoi.gif": []byte("earlier")}
	got := earlier.hanoiWith(ctx, Env{Args: []string{"animate"}, BeforeDrawing: cancel})
	if got.status != Interrupted || got.stderr != "" || !got.sameOutput(outcome{files: earlier}) {
		t.Errorf("status %d, %q, %v", got.status, got.stderr, got.files.names())
	}
}

func TestAWorksheetIsNotWrittenWithoutItsKey(t *testing.T) {
	blocked := folder{"worksheet-key.pdf/notes.txt": nil}
	got := blocked.hanoi("worksheet --questions count")
	if got.status != IOFault || !got.sameOutput(outcome{files: blocked}) {
		t.Errorf("status %d, %q, %v", got.status, got.stderr, got.files.names())
	}
}

func TestStreamsComeFromTheEnv(t *testing.T) {
	piped := folder{}.hanoiWith(t.Context(), Env{Args: strings.Fields("check -n 1 -"), Stdin: strings.NewReader("A > C\n")})
	wantParts(t, "the report", piped.stdout, "standard input: shortest")
	terminal := folder{}.hanoiWith(t.Context(), Env{Args: strings.Fields("explain -o -"), Stdout: Stream{IsTerminal: true}})
	wantParts(t, "the refusal", terminal.stderr, "would garble the terminal")
	version := folder{}.hanoiWith(t.Context(), Env{Args: []string{"--version"}, Version: "v9"})
	wantParts(t, "the version", version.stdout, "hanoi v9 (go")
}

func TestASubmissionHasItsStudentsOtherSources(t *testing.T) {
	class := folder{"class/ada/main.c": []byte("main"), "class/ada/inc/my#own.h": []byte("header")}
	var seen []string
	runner := fakeRunner{output: "A > C\n", seen: func(s Submission, o program.Options) {
		for _, file := range append(s.Others, s.Main) {
			text, _ := file.Read()
			seen = append(seen, file.Name+"="+string(text))
		}
		seen = append(seen, o.Input...)
	}}
	got := class.hanoiWith(t.Context(), Env{Args: strings.Fields("check -n 1 --run class"), Programs: runner})
	if got.status != Done || !slices.Equal(seen, []string{"inc/my#own.h=header", "main.c=main", "1"}) {
		t.Errorf("the runner got %q: %s%s", seen, got.stdout, got.stderr)
	}
}

func TestTheLibraryLeavesTheSystemToItsEnv(t *testing.T) {
	for _, dir := range []string{".", "../class", "../roster", "../files"} {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			if path == "os" || strings.HasPrefix(path, "os/") {
				t.Errorf("%s imports %s", pkg.Name, path)
			}
		}
	}
}
