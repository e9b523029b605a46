package main

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/cmd/internal/cli"
)

func TestRootChoosesOneOutermostCall(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3")
	f.hanoi("trace -o all.jsonl --run", sample("starting/many_demos.py"))
	f.contains("the note", f.tryHanoi("tree -o - --trace all.jsonl").messages, "8 outermost calls", "--root")
	last := f.tryHanoi("tree -o - --root last --trace all.jsonl")
	if !strings.Contains(last.out, "fib(7, ") || strings.Count(last.out, ") = ") != 3 || last.messages != "" {
		t.Errorf("%s%s", last.out, last.messages)
	}
	f.hanoi("trace -o last.jsonl --root 8 --run", sample("starting/many_demos.py"))
	if saved := f.hanoi("tree -o - --trace last.jsonl"); saved != last.out {
		t.Errorf("saved by itself, it is\n%s", saved)
	}
	before := f.contents()
	f.refused("--root 9", f.tryHanoi("tree --root 9 --trace all.jsonl"), before, "8 outermost calls")
}

func TestACallThatReturnedDoesNotGetALaterCrash(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3")
	f.write("a.py", "def f(n): return 1 // n if n < 2 else f(n - 2)\nf(3)\nf(2)")
	if first := f.tryHanoi("tree -o - --root 1 --run a.py"); strings.Contains(first.out+first.messages, "ZeroDivision") {
		t.Error(first.out, first.messages)
	}
	f.contains("the last", f.tryHanoi("tree -o - --root last --run a.py").messages, "ZeroDivision")
}

func TestMessagesNameTheFlagThatHelps(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		line, file string
		status     cli.Status
		says       []string
	}{
		{"tree", "course_header.c", cli.BadUsage, []string{"cs50.h", "--with"}},
		{"moves -n 3", "loop_stack.py", cli.BadUsage, []string{"no recursion", "hanoi check"}},
		{"tree", "snippet.py", cli.BadUsage, []string{"--entry 'Solution().waysToReach(coins, goal)'"}},
		{"tree --entry fib(", "many_demos.py", cli.BadUsage, []string{"change --entry"}},
		{"tree --entry f({1,2})", "../arrange.c", cli.BadUsage, []string{"declare an array before the call"}},
		{"tree -o - -n 3", "week5.ipynb", cli.Done, []string{"never read the number of -n"}},
	} {
		f := newFolder(t, "python3", "cc")
		got := f.tryHanoi(c.line+" --run", sample("starting/"+c.file))
		f.contains(c.file, got.messages, c.says...)
		if got.status != c.status {
			t.Errorf("%s: the status is %v", c.file, got.status)
		}
	}
}

func TestTheCodeOfSeveralFilesHasTheirOwnLines(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "python3")
	f.write("a.py", "import b\n"+strings.Repeat("\n", 50)+"def even(n):\n return n == 0 or b.odd(n - 1)\n")
	f.write("b.py", "import a\ndef odd(n):\n return n != 0 and a.even(n - 1)\n")
	f.write("main.py", "import a\na.even(2)")
	f.hanoi("animate -o x.html --run main.py")
	page := f.read("x.html")
	f.contains("the player", page, "a.py", "b.py", "waits at line 53", "waits at line 3")
	if strings.Contains(page, "at line 57") {
		t.Error("a line is counted through both files")
	}
}
