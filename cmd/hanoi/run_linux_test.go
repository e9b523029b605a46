package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

func TestAStoppedProgramLeavesNothing(t *testing.T) {
	t.Parallel()
	const source = `import os, subprocess, sys, time
def f(n):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
    open(sys.argv[1], "w").write(f"{os.getpid()} {child.pid}")
    while True: time.sleep(0.01)
    f(n)
f(1)`
	for limit, want := range map[string]cli.Status{"2s": cli.Done, "1m": cli.Interrupted} {
		f := newFolder(t, "python3")
		temporary := t.TempDir()
		f.write("loop.py", source)
		f.write("pids", "")
		cmd := f.command("hanoi", "tree", "--run", "loop.py", "--time-limit", limit, "--", filepath.Join(f.path, "pids"))
		cmd.Env = append(os.Environ(), "TMPDIR="+temporary)
		cmd.Start()
		eventually(t, "the program starts", func() bool { return f.read("pids") != "" })
		if want != cli.Done {
			cmd.Process.Signal(os.Interrupt)
		}
		cmd.Wait()
		left, _ := os.ReadDir(temporary)
		_, drawn := f.contents()["/tree.png"]
		got := cli.Status(cmd.ProcessState.ExitCode())
		if got != want || len(left) > 0 || drawn != (want == cli.Done) {
			t.Errorf("limit %s: status %d, drawn %v, left %v", limit, got, drawn, left)
		}
		for _, pid := range strings.Fields(f.read("pids")) {
			eventually(t, "the process ends", func() bool {
				state, err := os.ReadFile("/proc/" + pid + "/stat")
				return err != nil || strings.Contains(string(state), ") Z")
			})
		}
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("gave up waiting until", what)
		}
	}
}
