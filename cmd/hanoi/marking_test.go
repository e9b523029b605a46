package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/cmd/internal/cli"
	"github.com/hanoi/hanoi/cmd/internal/host"
)

// verdicts returns the verdict and "recursive" of each row of a JSON report.
func verdicts(report string) string {
	var rows []string
	for line := range strings.Lines(report) {
		var row struct {
			Verdict   string
			Recursive json.RawMessage
		}
		json.Unmarshal([]byte(line), &row)
		rows = append(rows, strings.TrimSpace(row.Verdict+" "+string(row.Recursive)))
	}
	return strings.Join(rows, ", ")
}

func markingSamples(t *testing.T) folder {
	return folder{t, filepath.Join(project, "testdata/marking")}
}

// needSlowly leaves to CI all that needs a compiler, or Python unless it is one of a quick few.
func needSlowly(t *testing.T, tool string, isQuick bool) {
	if !isQuick {
		onlyInCI(t)
	}
	if tool != "" {
		need(t, tool)
	}
	t.Parallel()
}

func TestNoRightProgramGetsABadMark(t *testing.T) {
	const right = "shortest true"
	for _, test := range []struct {
		args, tool, want, says string
		isQuick                bool
	}{
		{args: "-n 3 --run java2", tool: "javac", want: right},
		{args: "-n 3 --run java2/Launch.java", tool: "javac", want: right},
		{args: "-n 3 --run cpp2", tool: "c++", want: right},
		{args: "-n 3 --run header", tool: "cc", want: right},
		{args: "-n 3 --run correct-programs.zip", tool: "cc", want: "unreadable false, unreadable true" + strings.Repeat(", "+right, 7)},
		{args: "-n 3 --run bare_return.c", tool: "cc", want: right},
		{args: "-n 3 --run ask_again.c", tool: "cc", want: right},
		{args: "--run twenty_discs.c", tool: "cc", want: "unreadable true"},
		{args: "-n 3 --run argv.c", tool: "cc", want: right},
		{args: "-n 3 --run four_boards.py", tool: "python3", want: "unreadable false", says: "4 discs", isQuick: true},
		{args: "--run four_boards.py", tool: "python3", want: "shortest false"},
		{args: "-n 3 --run asks_names.py", tool: "python3", want: "unreadable null", says: "--input"},
		{args: "-n 3 --run silent_lists.py", tool: "python3", want: right, says: "its own lists", isQuick: true},
		{args: "-n 3 --run goal_b.py", tool: "python3", want: "wrong-peg true", says: "--to own"},
		{args: "-n 3 --run goal_b.py --to own", tool: "python3", want: right, isQuick: true},
		{args: "--run logs_calls_from_zero.py --to own", tool: "python3", want: right},
		{args: "--run menu.py", tool: "python3", want: right, says: "the input 1, 3"},
		{args: "--run adjacent.py --rules adjacent", tool: "python3", want: right, isQuick: true},
		{args: "--run adjacent_menu.py --rules adjacent", tool: "python3", want: right, says: "the input 1, 3"},
		{args: "--run menu_swapped.py", tool: "python3", want: "unreadable null", says: "--input"},
		{args: "--run menu_one_wrong.py", tool: "python3", want: "unreadable null", says: "--input"},
		{args: "--run menu_letters.c", tool: "cc", want: right, says: "the input s, 3"},
		{args: "--run two_menus.py", tool: "python3", want: right, says: "the input 3, 1, 2"},
		{args: "--run TwoScanners.java", tool: "javac", want: right, says: "the input 1, 3"},
		{args: "--run two_arguments.py", tool: "python3", want: right, says: "was given 3 1"},
		{args: "--run sleeps.py --time-limit 4s", tool: "python3", want: right, says: "without its pauses"},
		{args: "--run silent_columns.c", tool: "cc", want: right, says: "15 moves"},
		{args: "--run moves_itself.cpp --to own", tool: "c++", want: right, says: "its own lists"},
		{args: "--run phrases.py --to own", tool: "python3", want: right, says: "each call prints"},
		{args: "--run korean.py", tool: "python3", want: right, says: "each call prints"},
		{args: "--run loop_to_b.py --to own", tool: "python3", want: "shortest false"},
		{args: "--run loop_to_b.py", tool: "python3", want: "wrong-peg false"},
		{args: "--run folders", tool: "cc", want: right},
		{args: "--run with_window", tool: "python3", want: right, says: "solver.py"},
		{args: "--run asks_pegs.py", tool: "python3", want: right, says: "the input 3, 1, 3, 2"},
		{args: "--run leaves_smallest.py", tool: "python3", want: "unreadable true", says: "with -n"},
		{args: "--run leaves_smallest.py -n 5", tool: "python3", want: "unreadable true"},
		{args: "--run getch_undeclared.c", tool: "cc", want: right},
		{args: "--run letters_as_ints.c --to own", tool: "cc", want: right},
		{args: "--run visual_studio.c", tool: "cc", want: right},
		{args: "--run asks_yes.c", tool: "cc", want: right, says: "the input y, 3, n"},
		{args: "--run console_colours.c", tool: "cc", want: "unreadable null", says: "windows.h"},
		{args: "--run snippet.cpp", tool: "c++", want: "unreadable null", says: "no main"},
		{args: "--run one_less.py", tool: "python3", want: "unreadable true", says: "given 3, and solves the puzzle for 2 discs"},
		{args: "--run times_every_size.py --time-limit 2s", tool: "python3", want: "unreadable true", says: "its time ran out"},
		{args: "--run missing_input.c", tool: "cc", want: "unreadable true", says: "reads a file"},
		{args: "--run loop_to_d.py", tool: "python3", want: "shortest false"},
		{args: "-n 3 prompt-before-positions.txt", want: "shortest", isQuick: true},
		{args: "-n 3 from-the-largest.txt", want: "shortest", isQuick: true},
		{args: "-n 3 goal-then-start.txt", want: "shortest", isQuick: true},
		{args: "-n 3 allowed-between.txt", want: "shortest", isQuick: true},
		{args: "-n 3 labels-under-boards.txt", want: "unreadable", isQuick: true},
		{args: "-n 3 signs-for-pegs.txt", want: "shortest", isQuick: true},
		{args: "-n 3 always-disc-1.txt", want: "mislabelled", isQuick: true},
		{args: "-n 3 one-disc-at-a-time.txt", want: "shortest", isQuick: true},
		{args: "-n 3 transferring-one-disc.txt", want: "shortest", isQuick: true},
		{args: "-n 3 only-a-time.txt", want: "unreadable", isQuick: true},
		{args: "-n 3 moves-then-position.txt", want: "shortest", isQuick: true},
		{args: "-n 3 pairs-between-positions.txt", want: "shortest", isQuick: true},
	} {
		t.Run(test.args, func(t *testing.T) {
			needSlowly(t, test.tool, test.isQuick)
			r := markingSamples(t).tryHanoi("check --json " + test.args)
			if verdicts(r.out) != test.want || !strings.Contains(r.out, test.says) {
				t.Errorf("want %s, and got %+v", test.want, r)
			}
		})
	}
}

func TestPegsAreFoundHoweverAProgramKeepsThem(t *testing.T) {
	for file, test := range map[string]struct{ tool, pegs string }{
		"pegs_as_objects.py": {"python3", "LMR"},
		"global_stacks.py":   {"python3", "012"},
		"silent_stacks.py":   {"python3", "ABC"},
		"solves_twice.py":    {"python3", "ABC"},
		"counted_stacks.c":   {"cc", "ABC"},
		"names_the_spare.c":  {"cc", "ABC"},
		"collects_moves.cpp": {"c++", "123"},
	} {
		t.Run(file, func(t *testing.T) {
			needSlowly(t, test.tool, file == "global_stacks.py")
			named := strings.NewReplacer("a", test.pegs[:1], "b", test.pegs[1:2], "c", test.pegs[2:])
			r := markingSamples(t).tryHanoi("moves -n 3 --format {from}{to} --run " + file)
			if got := strings.Join(strings.Fields(r.out), " "); got != named.Replace("ac ab cb ac ba bc ac") {
				t.Errorf("got %+v", r)
			}
		})
	}
}

func TestDrawingAFolderAsksForItsMainFile(t *testing.T) {
	r := markingSamples(t).tryHanoi("moves --run java2")
	if !strings.Contains(r.messages, "the file in it that starts the program") {
		t.Errorf("got %+v", r)
	}
}

const (
	hanoiInPython = "def h(n, a, c, b):\n  if n:\n    h(n-1, a, b, c)\n    print(a, 'to', c)\n    h(n-1, b, c, a)\n"
	startInPython = "h(int(input()), 'A', 'C', 'B')\n"
)

func TestOnlyAProvenFaultGetsABadMark(t *testing.T) {
	const pause = "input('Press Enter')\n"
	const noTracer = "import sys\nassert not any('hanoi_' in m for m in sys.modules)\n"
	swapped := strings.Replace(hanoiInPython, "b, c, a", "b, a, c", 1)
	onLists := strings.Replace(hanoiInPython, "print(a, 'to', c)", "c.append(a.pop(0))", 1)
	const fromLists = "h(3, ['left', 3, 2, 1], ['right'], ['middle'])\n"
	narrating := func(target string) string {
		story := "c.append(a.pop()); print('I lift a ring off the', a[0]); print('and put it on the', " + target + "[0])"
		return strings.Replace(hanoiInPython, "print(a, 'to', c)", story, 1)
	}
	showing := func(labels string) string {
		move := "c.append(a.pop()); print(f'" + labels + "')"
		return strings.Replace(hanoiInPython, "print(a, 'to', c)", move, 1) + "h(3, [3, 2, 1], [], [])\n"
	}
	const eachSize = "for n in (1, 2, 3, 4):\n print('Next puzzle')\n h(n, 'A', 'C', 'B')\n"
	stopsEarly := strings.Replace(hanoiInPython, "if n:", "if n <= 2:\n    print(a, 'to', c)\n  else:", 1)
	for name, test := range map[string]struct{ source, want string }{
		"several sizes":            {hanoiInPython + eachSize, "shortest"},
		"each a disc short":        {stopsEarly + eachSize, "unreadable"},
		"a missing library":        {"import no_such_library\n" + hanoiInPython + startInPython, "unreadable"},
		"Python 2":                 {"print 'Hanoi'\n" + hanoiInPython + startInPython, "unreadable"},
		"Python 2 with tabs":       {"if 1:\n\tx = 1\n        print x\n", "unreadable"},
		"a window":                 {"import sys\nscreen = sys.modules.get('tkinter').Tk()\n", "unreadable"},
		"fails on our input":       {hanoiInPython + "h(3, 'A', 'C', 'B')\ninput().split()[1]\n", "unreadable"},
		"tabs alone":               {"if 1:\n\tx = 1\n        x = 2\n", "unreadable"},
		"asks for ever":            {"import sys\nwhile True:\n print('Your move?', sys.stdin.read(1))\n", "unreadable"},
		"three numbers":            {hanoiInPython + "n, a, c = input().split()\n", "unreadable"},
		"dislikes the tracer":      {noTracer + hanoiInPython + startInPython, "shortest"},
		"a pause before":           {hanoiInPython + "n = int(input())\n" + pause + "h(n, 'A', 'C', 'B')\n", "shortest"},
		"asks how many pegs":       {hanoiInPython + "assert input() == '3'\n" + startInPython, "shortest"},
		"a hint before":            {hanoiInPython + "print('C to B')\n" + startInPython, "shortest"},
		"a bug and a pause":        {swapped + startInPython + pause, "illegal"},
		"a silent base case":       {strings.Replace(hanoiInPython, "if n:", "if n > 1:", 1) + startInPython, "unfinished"},
		"no base case":             {strings.Replace(hanoiInPython, "if n:", "if True:", 1) + startInPython, "crashes"},
		"a syntax error":           {strings.Replace(hanoiInPython, "if n:", "if n", 1) + startInPython, "does-not-compile"},
		"one disc too many":        {hanoiInPython + "h(int(input()) + 1, 'A', 'C', 'B')\n", "unreadable"},
		"a menu and one too many":  {hanoiInPython + "input('1. go')\nh(int(input()) + 1, 'A', 'C', 'B')\n", "unreadable"},
		"done for ever":            {hanoiInPython + startInPython + "while True:\n print('Done')\n", "unreadable"},
		"lists, and a right story": {narrating("c") + fromLists, "shortest"},
		"lists, and a wrong story": {narrating("b") + fromLists, "unreadable"},
		"boards by role":           {showing("from: {a} spare: {b} onto: {c}"), "shortest"},
		"roles shown as pegs":      {showing("A: {a} B: {b} C: {c}"), "unreadable"},
		"ends on its destination":  {hanoiInPython + "h(3, 'source', 'destination', 'helper')\n", "shortest"},
		"ends on its helper":       {hanoiInPython + "h(3, 'source', 'helper', 'there')\n", "unreadable"},
		"ends beside D":            {hanoiInPython + "h(3, 'S', 'H', 'D')\n", "unreadable"},
		"a disc left behind":       {strings.Replace(onLists, "pop(0)", "pop()", 1) + "h(3, [4, 3, 2, 1], [], [])\n", "unreadable"},
		"two fixed sentences":      {showing("Move to the {\"target\" if n == 1 else \"spare\"}"), "unreadable"},
		"a lost disc":              {strings.Replace(onLists, "pop(0)", "pop()", 1) + "h(2, [3, 2, 1], [], [])\n", "unreadable"},
		"an exception of its own":  {"raise RuntimeError('no settings')\n" + hanoiInPython + startInPython, "unreadable"},
		"a misspelt name":          {hanoiInPython + "hanoi(3, 'A', 'C', 'B')\n", "crashes"},
		"pairs of a table":         {"for pair in '12', '21', '23', '31', '32':\n print(*pair)\n", "unreadable"},
		"the bottom disc":          {onLists + "h(3, [3, 2, 1], [], [])\n", "unreadable"},
	} {
		t.Run(name, func(t *testing.T) {
			needSlowly(t, "python3", name == "a missing library")
			f := newFolder(t)
			f.write("ada.py", test.source)
			if r := f.tryHanoi("check -n 3 --json --run ada.py"); !strings.HasPrefix(verdicts(r.out), test.want+" ") {
				t.Errorf("want %s, and got %+v", test.want, r)
			}
		})
	}
}

func TestOddProgramsPassUnlessTheyHaveABug(t *testing.T) {
	const start = "h(3, 'A', 'C', 'B')\n"
	moving := func(move string) string { return strings.Replace(hanoiInPython, "print(a, 'to', c)", move, 1) }
	explains := strings.Replace(moving("print('disc', n, a, 'to', c)"), "if n:", "if n:\n    print('first', n-1, a, 'to', b)", 1)
	skipsLastCall := moving("print(ord(a), ord(c), 'is the way of disc', n, end='')\n    if n == 1: return")
	const returnsText = "def h(n, a, c, b):\n  return h(n-1, a, b, c) + a + c + h(n-1, b, c, a) if n else ''\n"
	for name, source := range map[string]string{
		"names only the target": moving("print(n, '->', c)") + "h(3, 'start', 'end', 'helper')\n",
		"announces its blocks":  explains + start,
		"prints letter codes":   skipsLastCall + start,
		"returns one word":      returnsText + "print(h(3, 'a', 'c', 'b'))\n",
		"counts from zero":      strings.Replace(hanoiInPython, "if n:", "if n >= 0:", 1) + "h(int(input()) - 1, 'A', 'C', 'B')\n",
		"reads one line":        hanoiInPython + "n, a, c = map(int, input().split())\nh(n, a, c, 6 - a - c)\n",
		"sets up, then solves": hanoiInPython + "while True:\n item = input('1. New\\n2. Show\\n3. Solve\\n')\n" +
			" if item == '1': n = int(input())\n if item == '3': h(n, 'A', 'C', 'B')\n",
		"wants a word":          hanoiInPython + "if input('play or solve?') == 'solve': " + startInPython,
		"labels lists two ways": moving("c.append(a.pop()); print('now' if n == 1 else 'then', c)") + "h(3, [3, 2, 1], [], [])\n",
	} {
		t.Run(name, func(t *testing.T) {
			needSlowly(t, "python3", false)
			f := newFolder(t)
			f.write("right.py", source)
			f.write("wrong.py", strings.Replace(source, "b, c, a", "b, a, c", 1))
			if r := f.tryHanoi("check --to own --json --run right.py"); verdicts(r.out) != "shortest true" {
				t.Errorf("the right one gets %+v", r)
			}
			if r := f.tryHanoi("check --to own --json --run wrong.py"); strings.HasPrefix(verdicts(r.out), "shortest") {
				t.Errorf("the wrong one gets %+v", r)
			}
		})
	}
}

// BenchmarkMarkingAClass reports the peak of hanoi's own heap, which must not grow with the class as its programs' traces would.
func BenchmarkMarkingAClass(b *testing.B) {
	for _, students := range []int{30, 300} {
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			class := b.TempDir()
			for i := range students {
				file := filepath.Join(class, fmt.Sprint("s", i, ".py"))
				if err := os.WriteFile(file, []byte(hanoiInPython+startInPython), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			var peak uint64
			for b.Loop() {
				var said bytes.Buffer
				env := host.Env()
				env.Args = []string{"check", "-q", "-n", "3", "--run", class}
				env.Stdout = cli.Stream{Writer: &said}
				env.Stderr = env.Stdout
				done := make(chan cli.Status)
				go func() { done <- cli.Run(b.Context(), env) }()
				status, heap := watchHeap(done)
				if status != cli.Done {
					b.Fatal(said.String())
				}
				peak = max(peak, heap)
			}
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}

// watchHeap waits for a command's status, and returns it with the largest heap that it has seen meanwhile.
func watchHeap(done <-chan cli.Status) (status cli.Status, peak uint64) {
	for {
		select {
		case status = <-done:
			return status, peak
		case <-time.After(50 * time.Millisecond):
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			peak = max(peak, stats.HeapInuse)
		}
	}
}
