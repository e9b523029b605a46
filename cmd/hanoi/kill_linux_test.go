package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnEndlessProgramEndsWhenHanoiIsKilled(t *testing.T) {
	t.Parallel()
	const source = `import os, sys, time
def f(n):
    open(sys.argv[1], "w").write(str(os.getpid()))
    while True: time.sleep(0.01)
    f(n)
f(1)`
	f := newFolder(t, "python3")
	temporary := t.TempDir()
	f.write("loop.py", source)
	f.write("pid", "")
	cmd := f.command("hanoi", "tree", "--run", "loop.py", "--time-limit", "1h", "--", filepath.Join(f.path, "pid"))
	cmd.Env = append(os.Environ(), "TMPDIR="+temporary)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the program starts", func() bool { return f.read("pid") != "" })
	cmd.Process.Kill()
	cmd.Wait()
	eventually(t, "the program ends", func() bool {
		state, err := os.ReadFile("/proc/" + f.read("pid") + "/stat")
		return err != nil || strings.Contains(string(state), ") Z")
	})
	eventually(t, "its folder is removed", func() bool {
		left, _ := os.ReadDir(temporary)
		return len(left) == 0
	})
}
