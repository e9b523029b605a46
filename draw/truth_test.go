package draw

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// recorded returns the typed trace of a sample: a saved one, a Python program's, or that of Python source.
func recorded(t testing.TB, sample string) *trace.Trace {
	t.Helper()
	if strings.HasSuffix(sample, ".jsonl") {
		return saved(t, sample)
	}
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("python3 is not installed")
	}
	file := filepath.Join("../testdata/programs", sample)
	if strings.Contains(sample, "\n") {
		file = filepath.Join(t.TempDir(), "sample.py")
		if err := os.WriteFile(file, []byte(sample), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return must(program.Record(context.Background(), file, program.Options{}))(t)
}

func subjectOf(t *testing.T, recording *trace.Trace, o Options) *subject.Subject {
	t.Helper()
	return must(NewReplayed(recording).subject(PNG, o))(t)
}

// treeText returns all that the picture of a tree says, with a | after each text.
func treeText(t *testing.T, recording *trace.Trace, o Options) string {
	t.Helper()
	var text strings.Builder
	for _, shape := range must(Tree(recording, PDF, o))(t).pages.scene(0).Shapes {
		if shape.Text != "" {
			text.WriteString(shape.Text + "|")
		}
	}
	return text.String()
}

func TestTreesTellTheTruth(t *testing.T) {
	t.Parallel()
	const counted = "calls = 0\ndef f(n):\n global calls\n calls += 1\n return n if n < 2 else f(n - 1) + f(n - 2)\nf(4)\n"
	const cached = "import functools\n@functools.lru_cache(None)\ndef f(n):\n return n if n < 2 else f(n - 1) + f(n - 2)\nf(5)\n"
	const fields = "class Sets:\n def root(self, x):\n  return x if self.up[x] < 0 else self.root(self.up[x])\n" +
		"s = Sets()\ns.joins, s.up = 0, [-1, -1]\ns.root(1)\ns.joins, s.up = 1, [-1, 0]\ns.root(1)\n"
	const filled = "def fill(cells):\n if 0 in cells:\n  cells[cells.index(0)] = 1\n  fill(cells)\nfill([1] * 30 + [0, 0])\n"
	const big = "def f(n):\n return 1 if n == 0 else 10 ** 2000 * f(n - 1)\nf(3)\n"
	for name, c := range map[string]struct {
		sample string
		args   []string
		want   []string
	}{
		"a flood fill": {"recording/board_first.py", nil,
			[]string{"13 calls in all", "drain(3, 1)", "drain(1, 0)", "printed is left out"}},
		"a narrated sum": {"recording/narrated_sum.py", nil,
			[]string{"|add_up(1, 1)|", "|add_up(4, 4)|", "values = [12, 40, 7, 33, 25]"}},
		"a long list": {"recording/long_change.py", nil,
			[]string{"cells[97..99] = 1, 1, 1", "cells[97..98] = 1, 1|", "cells[97] = 1|"}},
		"folders": {"recording/dict_tree.py", nil,
			[]string{"'home', ...}", "'music', ...}", "'work', ...}", "'tax', ...}"}},
		"nodes":        {"recording/tree_find.py", nil, []string{"|find(Knot 4)|", "↑ None", "↑ Knot 6", "wanted = 6"}},
		"a dictionary": {"recording/dict_order.py", nil, []string{"{'bun': 2, 'jam': 5}", "{'tea': 3, 'bun': 2"}},
		"a cursor": {"recording/global_cursor.py", nil,
			[]string{"value() [at = 1]", "value() [at = 4]", "No call repeats"}},
		"a closure": {"recording/closure_steps.py", nil,
			[]string{"ways(2) [steps = [2]]", "ways(2) [steps = [1, 2]]", "1 of 7 calls"}},
		"a field that is read": {fields, nil, []string{"root(1) [up = [-1, 0]]"}},
		"a receiver": {"typed-receiver.jsonl", nil,
			[]string{"sum() [this = T 2]", "sum() [this = T 4]", "No call repeats"}},
		"a sort in place": {"typed-sort.jsonl", nil,
			[]string{"|sort(a, 0, 3)|5|2|7|1|→|1|2|5|7|", "At first, a = {5, 2, 7, 1,"}},
		"a board": {"data/queens_grid.py", nil,
			[]string{"|solve(board, 2)|", "solve(board, 2) [#2]", "solve(board, 2) [#3]"}},
		"a long board alone": {filled, nil, []string{"|fill(cells)|", "fill(cells) [#2]"}},
		"a long number":      {big, nil, []string{"↑ 10000", "(6,001 digits)"}},
		"a table":            {"stairs_memo.py", []string{"steps"}, []string{"earlier result: 3 calls"}},
		"a cache":            {cached, nil, []string{"No call repeats", "earlier result: 3 calls"}},
		"a tally": {counted, nil,
			[]string{"No call repeats", "differ only in the variable calls"}},
		"two functions": {"def f(k, n):\n if n: g(n, n - 1)\ndef g(k, n):\n f(7, n)\nf(7, 2)\n", nil, []string{"k = 7 (f)", "|g(2, 1)|"}},
		"no tally":      {counted, []string{"n"}, []string{"4 of 9 calls"}},
	} {
		t.Run(name, func(t *testing.T) {
			got := treeText(t, recorded(t, c.sample), Options{Repeats: true, Args: c.args})
			unwrapped := strings.ReplaceAll(got, "|", " ")
			for _, want := range c.want {
				if !strings.Contains(got, want) && !strings.Contains(unwrapped, want) {
					t.Errorf("%q is not in %s", want, got)
				}
			}
		})
	}
}

// told returns a line for each stop: the variables, with a * on those that have changed, the stack's notes, and the caption.
func told(t *testing.T, s *subject.Subject) string {
	t.Helper()
	timeline := must(s.Timeline(true, nil, nil))(t)
	var text strings.Builder
	for i, stop := range timeline.Stops {
		for _, v := range s.Variables(stop) {
			if v.Changed {
				text.WriteString("*")
			}
			text.WriteString(v.String() + "; ")
		}
		open := append(stop.Call.Stack(), nil)
		for level, c := range open[:len(open)-1] {
			text.WriteString(s.Status(c, open[level+1], stop) + "; ")
		}
		text.WriteString(s.Caption(timeline, i).Text + "\n")
	}
	return text.String()
}

func TestEachStopShowsTheLiveState(t *testing.T) {
	t.Parallel()
	const negative = "def f(n):\n if n == 0: return -1\n return n - f(n - 1)\nf(1)\n"
	const nested = "def a(m, n):\n if m == 0: return n + 1\n if n == 0: return a(m - 1, 1)\n return a(m - 1, a(m, n - 1))\na(1, 1)\n"
	const ignored = "def f(n):\n if n == 0: return False\n f(n - 1)\n f(n - 1)\n return True\nf(1)\n"
	const loop = "def f(n):\n return 1 + sum(f(i) for i in range(n))\nf(2)\n"
	const printer = "def show(n): print(n)\ndef f(n):\n if n:\n  show(n)\n  f(n - 1)\nf(1)\n"
	const hanoi = "def h(n, a, b, c):\n if n:\n  rest = n - 1\n  h(rest, a, c, b)\n  print(a, '->', b)\n  h(rest, c, b, a)\n" +
		"h(2, 'A', 'C', 'B')\n"
	for name, c := range map[string]struct{ sample, want, never string }{
		"locals": {sample: "recording/digits.py", want: "*n = 47; *last = 2; "},
		"a working": {sample: "data/power.py",
			want: "b = 2; n = 2; waits at line 4: 2 * ?; returns 2 * 2 = 4; power(2, 1) gave 2, so power(2, 2) returns 2 * 2 = 4."},
		"a stored result":   {sample: "kinds/leader.c", want: "returns above[1] = 0", never: "= 0 = 0"},
		"an ignored false":  {sample: ignored, want: "f(0) returns False", never: "dead end"},
		"a negative number": {sample: negative, want: "returns 1 - (-1) = 2"},
		"a call in a call":  {sample: nested, want: "waits at line 4: a(1 - 1, ?)", never: ": ?"},
		"a call in a loop":  {sample: loop, want: "f(2) returns 4", never: "= 4"},
		"before a helper": {sample: "typed-sort.jsonl",
			want: "\na = {5, 2, 7, 1, 8, 3, 6, 4}; lo = 0; hi = 1; mid = 0; " + waits + "at line 9; "},
		"after a helper": {sample: "typed-sort.jsonl",
			want: "*a = {2, 5, 7, 1, 8, 3, 6, 4}; lo = 0; hi = 1; mid = 0; " + waits +
				"at line 9; sort(a, 0, 1) runs merge(a, lo, mid, hi)."},
		"a helper that prints": {sample: printer, want: "f(1) prints “1”", never: "show"},
		"a blank print":        {sample: "recording/stars.py", want: "prints “*”", never: "prints “”"},
		"Hanoi":                {sample: hanoi, want: "n = 2; a = 'A'; b = 'C'; c = 'B'; *rest = 1; at line 5; "},
	} {
		t.Run(name, func(t *testing.T) {
			got := told(t, subjectOf(t, recorded(t, c.sample), Options{}))
			if !strings.Contains(got, c.want) || c.never != "" && strings.Contains(got, c.never) {
				t.Errorf("want %q and never %q in\n%s", c.want, c.never, got)
			}
		})
	}
}

const waits = "waits at line 7; waits at line 7; "

func TestOutputIsShownAsItWasPrinted(t *testing.T) {
	t.Parallel()
	for sample, want := range map[string][]string{"recording/stars.py": {"*", "**", "***"}, "typed-reverse.jsonl": {"los a"}} {
		s := subjectOf(t, recorded(t, sample), Options{})
		if !slices.Equal(s.Printed, want) {
			t.Errorf("%s prints %q, want %q", sample, s.Printed, want)
		}
		if key := askable.Output(s.Story, s.Root()); !slices.Equal(key, want) {
			t.Errorf("%s has the key %q, want %q", sample, key, want)
		}
	}
	s := subjectOf(t, recorded(t, "typed-reverse.jsonl"), Options{})
	var growing []string
	for _, stop := range must(s.Timeline(true, nil, nil))(t).Stops {
		if stop.Kind == story.Print {
			growing = append(growing, s.LineAt(0, stop.Printed))
		}
	}
	if want := []string{"l", "lo", "los", "los a"}; !slices.Equal(growing, want) {
		t.Errorf("the line grows as %q, want %q", growing, want)
	}
}

func TestAWorksheetKeepsTheFunctionAfterALongString(t *testing.T) {
	t.Parallel()
	exam := must(Options{}.exam(nil, Exercises{Recursion: recorded(t, "recording/banner.py")}))(t)
	text := scenetest.Text(must(page.Worksheet(exam))(t).Exercises.Page(0))
	if !strings.Contains(strings.Join(strings.Fields(text), ""), "returnn*fact(n-1)") {
		t.Errorf("the listing is not in %s", text)
	}
}

func TestACallThatReturnedHasNoHourglass(t *testing.T) {
	t.Parallel()
	for how, want := range map[trace.How]string{trace.TimeUp: "its time was up", trace.TooBig: "its memory was used up"} {
		recording := storytest.Fibonacci(12)
		recording.About = (&trace.Program{Source: "fib", Ending: trace.Ending{How: how}}).About()
		got := treeText(t, recording, Options{})
		if strings.Contains(got, "has not returned") || !strings.Contains(got, want) || !strings.Contains(got, "only the beginning") {
			t.Errorf("%s: %s", how, got)
		}
	}
}

func TestARunawayWhoseStateChangesIsNotTheSameCallAgain(t *testing.T) {
	t.Parallel()
	for source, isSame := range map[string]bool{
		"def f(n): f(n)\nf(1)\n":                                 true,
		"at = 0\ndef f(n):\n global at\n at += 1\n f(n)\nf(1)\n": false,
	} {
		if got := subjectOf(t, recorded(t, source), Options{}).Runaway; got.Repeats != isSame || got.Levels == 0 {
			t.Errorf("%s: %+v", source, got)
		}
	}
}

func TestTheKeyKeepsTheSpacesOfALine(t *testing.T) {
	t.Parallel()
	recording := recorded(t, "def f(n):\n if n:\n  print(' ' * n + '*  *')\n  f(n - 1)\nf(2)\n")
	exam := must(Options{}.exam(nil, Exercises{Recursion: recording, Questions: []Question{"prints"}}))(t)
	if text := scenetest.Text(must(page.Worksheet(exam))(t).Key.Page(0)); !strings.Contains(text, "\n *  *\n") {
		t.Errorf("the line is not in %s", text)
	}
}
