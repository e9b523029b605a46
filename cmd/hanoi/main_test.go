package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

// These tests work on real files, and read them with outside programs. TestMain puts the real hanoi on the PATH.

var (
	update  = flag.Bool("update", false, "remake the pictures of the README and the gallery")
	project string // its root
)

func TestMain(m *testing.M) {
	bin, err := os.MkdirTemp("", "hanoi-bin-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	os.Chmod(bin, 0o755) // one test runs it as another user
	out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", bin, ".").CombinedOutput()
	if err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	linkPython(bin)
	project, _ = filepath.Abs("../..")
	os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	debug.SetGCPercent(400) // drawing makes much garbage, and the default spends its time on that
	m.Run()
}

// linkPython puts the interpreter itself into a folder. The python3 on the PATH may be
// a version manager's script, which takes longer to start than most samples take to run.
func linkPython(bin string) {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err == nil {
		os.Symlink(strings.TrimSpace(string(path)), filepath.Join(bin, "python3"))
	}
}

// need skips a test that lacks an outside program, or fails it in CI.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		_, err := exec.LookPath(program)
		if err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		if err != nil {
			t.Skip(err)
		}
	}
}

// onlyInCI skips a test that builds, installs, works at a limit or starts a large program.
func onlyInCI(t *testing.T) {
	t.Helper()
	if !runsSlowTests() {
		t.Skip("it is slow; set CI=true to run it")
	}
}

func runsSlowTests() bool { return os.Getenv("CI") == "true" || *update }

// moreInCI returns the cases of a test that starts outside programs: the usual one, and in CI the others too.
func moreInCI[Case any](usual Case, others ...Case) []Case {
	if !runsSlowTests() {
		return []Case{usual}
	}
	return append([]Case{usual}, others...)
}

// A folder is an empty one, for a test to run programs in.
type folder struct {
	*testing.T
	path string
}

func newFolder(t *testing.T, programs ...string) folder {
	t.Helper()
	need(t, programs...)
	return folder{t, t.TempDir()}
}

func (f folder) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = f.path
	return cmd
}

type result struct {
	out, messages string
	status        cli.Status
}

func (f folder) try(cmd *exec.Cmd) result {
	f.Helper()
	var out, messages bytes.Buffer
	cmd.Stdout = &out
	cmd.Stderr = &messages
	err := cmd.Run()
	if cmd.ProcessState == nil {
		f.Fatalf("%v did not start: %v", cmd.Args, err)
	}
	return result{out.String(), messages.String(), cli.Status(cmd.ProcessState.ExitCode())}
}

// run returns the output of a program that must succeed.
func (f folder) run(program string, args ...string) string {
	f.Helper()
	r := f.try(f.command(program, args...))
	if r.status != cli.Done {
		f.Fatalf("%s %q: status %d\n%s%s", program, args, r.status, r.messages, r.out)
	}
	return r.out
}

func (f folder) read(name string) string {
	f.Helper()
	text, err := os.ReadFile(filepath.Join(f.path, name))
	if err != nil {
		f.Fatal(err)
	}
	return string(text)
}

func (f folder) write(name, text string) {
	f.Helper()
	path := filepath.Join(f.path, name)
	os.MkdirAll(filepath.Dir(path), 0o777)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		f.Fatal(err)
	}
}

// contents returns every file and folder, hidden ones too, by its name. Of a very large file it gives the size.
func (f folder) contents() map[string]string {
	const largest = 10 << 20
	found := map[string]string{}
	filepath.Walk(f.path, func(path string, info os.FileInfo, err error) error {
		name := strings.TrimPrefix(path, f.path)
		if err == nil && info.Size() > largest {
			found[name] = fmt.Sprint(info.Size(), " bytes")
			return nil
		}
		text, _ := os.ReadFile(path)
		found[name] = string(text)
		return nil
	})
	return found
}

func (f folder) contains(what, text string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.Errorf("%s lacks %q:\n%.2000s", what, part, text)
		}
	}
}

// refused checks that a command was refused in one line that says something, and left nothing.
func (f folder) refused(line string, r result, before map[string]string, says string) {
	f.Helper()
	if r.status != cli.BadUsage || r.out != "" || strings.Count(r.messages, "\n") != 1 || !strings.Contains(r.messages, says) {
		f.Errorf("%s: got %+v, want %q", line, r, says)
	}
	if after := f.contents(); len(after) != len(before) {
		f.Errorf("%s left the files %v", line, slices.Collect(maps.Keys(after)))
	}
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("DATA", filepath.Join(project, "testdata"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS... runs hanoi, and wants that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				err := ts.Exec("hanoi", args[1:]...)
				if fmt.Sprint(err) != "exit status "+args[0] {
					ts.Fatalf("got %v, want status %s", err, args[0])
				}
			},
		},
	})
}
