package program_test

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

const starting = samples + "starting/"

func TestStartingSamples(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file, entry string
		calls       int
	}{
		{"doctest_only.py", "", 4},
		{"snippet.py", "Solution().waysToReach([1, 2, 3], 3)", 15},
		{"many_demos.py", "fib(5)", 9},
		{"pkg/length.py", "", 4},
		{"week5.ipynb", "", 4},
		{"InstArgs.java", "", 15},
		{"Compact.java", "", 15},
		{"bool23.c", "", 15},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			need(t, c.file)
			skipIfTooNew(t, starting+c.file)
			tr, err := program.Record(t.Context(), starting+c.file, program.Options{Entry: c.entry})
			if err != nil {
				t.Fatalf("%#v", err)
			}
			if countCalls(tr) != c.calls || tr.Program().Notes != nil {
				t.Errorf("%s %v", outline(tr.Events), tr.Program().Notes)
			}
		})
	}
}

func onlyInCI(t *testing.T) {
	if !inCI {
		t.Skip("it is slow; set CI=true to run it")
	}
}

// skipIfTooNew skips if the plain compiler does not take a file.
func skipIfTooNew(t *testing.T, file string) {
	var words []string
	switch filepath.Base(file) {
	case "Compact.java":
		words = []string{"javac", "-d", t.TempDir(), file}
	case "bool23.c":
		words = append(tool("CC", "cc"), "-std=gnu2x", "-fsyntax-only", file)
	default:
		return
	}
	if exec.Command(words[0], words[1:]...).Run() != nil {
		t.Skip("this compiler is too old for it")
	}
}

// A project is some files, by their paths.
type project map[string]string

// record also checks that no file is added or changed.
func (p project) record(t *testing.T, main string, o program.Options) (*trace.Trace, error) {
	t.Helper()
	need(t, main)
	folder := t.TempDir()
	for name, text := range p {
		os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777)
		os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666)
	}
	o.With = slices.Clone(o.With)
	for i, path := range o.With {
		o.With[i] = filepath.Join(folder, path)
	}
	tr, err := program.Record(t.Context(), filepath.Join(folder, main), o)
	after := project{}
	fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			text, _ := os.ReadFile(filepath.Join(folder, name))
			after[name] = string(text)
		}
		return nil
	})
	if !maps.Equal(p, after) {
		t.Errorf("the folder now has %q", after)
	}
	return tr, err
}

func TestWhatCoursesPublish(t *testing.T) {
	t.Parallel()
	quick := []string{"data, read and written", "entry with set-up", "notebook", "header and source"}
	const down = "def f(n):\n return n and f(n-1)\n"
	for name, c := range map[string]struct {
		main, shown string // the file that is run, and the one with the recursion if that is another
		files       project
		options     program.Options
		want        string
	}{
		"module": {main: "a.py", shown: "b.py", want: "f(1)@0{f(0)@2=0}=0",
			files: project{"a.py": "from lib import b\nb.f(1)", "lib/b.py": down}},
		"header in brackets": {main: "src/a.c", want: "f(1)@3{f(0)@2=0}=0", files: project{"headers/one.h": "#define ONE 1\n",
			"src/a.c": "#include <one.h>\nint f(int n) { return n && f(n-1); }\nint main(void) { f(ONE); }"}},
		"module above": {main: "week/a.py", shown: "b.py", want: "f(1)@0{f(0)@2=0}=0",
			files: project{"week/a.py": "import sys\nsys.path.append('..')\nfrom b import *\nf(1)", "b.py": down}},
		"data, read and written": {main: "a.py", want: "f(1)@3{f(0)@2=0}=0",
			files: project{"data/n1": "1", "a.py": down + "f(int(open('data/n%d' % 1).read()))\n" +
				"open(__file__, 'w')\nopen('data/n1', 'w')"}},
		"data of the project above": {main: "src/w/a.py", want: "f(1)@3{f(0)@2=0}=0",
			files: project{"data/n": "1", "src/w/a.py": down + "f(int(open('data/n').read()))"}},
		"data in a folder beside": {main: "w/a.py", want: "f(1)@4{f(0)@3=0}=0",
			files: project{"d/x": "", "w/a.py": "import os\n" + down + "f(len(os.listdir('../d')))"}},
		"entry with set-up": {main: "a.py", options: program.Options{Entry: "f(len(a))"}, want: "f(1)@0{f(0)@2=0}=0",
			files: project{"a.py": down + "if __name__ == '__main__':\n a = []\n a.append(7)\n" +
				" n = int(input())\n m = n + 1\n print(f(m))"}},
		"entry with a cold cache": {main: "a.py", options: program.Options{Entry: "f(1)"}, want: "f(1)@0{f(0)@4=0}=0",
			files: project{"a.py": "import functools\n@functools.lru_cache(None)\n" + down + "x = f(3)\nfor i in range(3): f(i)"}},
		"kinds of tuple": {main: "a.py", want: "f((0.0, 0.0))@4{f(P(x=0))@3}", files: project{"a.py": "import collections, turtle\n" +
			"class P(collections.namedtuple('P', 'x')): pass\ndef f(p): len(p) > 1 and f(P(0))\nf(turtle.pos())"}},
		"a method that only passes its call on": {main: "a.py", want: "f(1)@0{f(0)@2=0}=0", shown: "b.py", files: project{"b.py": down,
			"a.py": "from b import f\nclass Piece:\n def show(self): return 'x'\n" +
				"class Board:\n def show(self): return Piece().show()\nBoard().show()\nf(1)"}},
		"judge's nodes": {main: "a.py", options: program.Options{Entry: "f(ListNode(5))"}, want: "f(ListNode(val=5))@0{f(None)@2}",
			files: project{"a.py": "def f(n: Optional[ListNode]):\n if n: f(n.next)"}},
		"notebook": {main: "a.ipynb", want: "f(1)@6{f(0)@2=0}=0", files: project{"a.ipynb": `{"cells": [
			{"cell_type": "code", "source": "%matplotlib inline\n!pip list\ndef f(n):\n return n and f(n-1)"},
			{"cell_type": "code", "source": "%%bash\nls -l"},
			{"cell_type": "code", "source": ["%%time\n", "b = 2; a = (3\n", "%b)\n", "f(a)\n", "f?"]}]}`}},
		"header and source": {main: "main.c", shown: "walk.c", want: "size(list{key=5})@0{size(NULL)@2=0}=1", files: project{
			"main.c":  "#include \"list.h\"\nint main() { list a = {5, 0}; size(&a); }",
			"list.h":  "#ifndef LIST\n#define LIST\ntypedef struct n { int key; struct n *next; } list;\nint size(list *);\n#endif",
			"walk.c":  "#include \"list.h\"\nint size(list *l) { return l ? 1 + size(l->next) : 0; }\nint main() { return 1; }",
			"other.c": "int main() { this does not compile }"}},
		"library": {main: "a/a.c", options: program.Options{With: []string{"lib"}}, want: "f(1)@3{f(0)@2=0}=0", files: project{
			"a/a.c":     "#include <one.h>\nint f(int n) { return n ? f(n-1) : 0; }\nint main() { f(one()); }",
			"lib/one.h": "int one(void);", "lib/one.c": "int one(void) { return 1; }"}},
		"no prototypes": {main: "a.c", shown: "b.c", want: "f(1)@0{f(0)@1=0}=0", files: project{
			"a.c": "extern int n;\nint main() { f(n); }", "b.c": "int f(int n) { return n ? f(n-1) : 0; }", "c.c": "int n = 1;"}},
		"global in a header": {main: "a.c", shown: "b.c", want: "f(1)@0{f(0)@2=4}=4", files: project{
			"a.c": "#include \"b.h\"\nint main() { k = 4; f(1); }", "b.h": "int k; int f(int);",
			"b.c": "#include \"b.h\"\nint f(int n) { return n ? f(n-1) : k; }"}},
		"C entry": {main: "a.c", options: program.Options{Entry: "int a[] = {4}; f(a, 1)"}, want: "f({4},1)@0{f({4},0)@1=4}=4",
			files: project{"a.c": "int f(int *a, int n) { return n ? f(a, n-1) : *a; }\nint main() { for (;;); }"}},
		"bare return": {main: "a.c", want: "f(1)@2{f(0)@1}",
			files: project{"a.c": "f(n) { if (!n) return; f(n-1); }\nmain() { f(1); }"}},
		"class in three files": {main: "main.cpp", shown: "t.cpp", want: "f(1)@0{f(0)@2=3}=3", files: project{
			"main.cpp": "#include \"t.h\"\nint main() { T().f(1); }", "t.h": "#pragma once\nclass T { int k = 3; public: int f(int); };",
			"t.cpp": "#include \"t.h\"\nint T::f(int n) { return n ? f(n-1) : k; }"}},
		"C++ snippet": {main: "a.cpp", options: program.Options{Entry: "Solution().f(new ListNode(5))"},
			want:  "f(ListNode{val=5})@0{f(NULL)@1=0}=1",
			files: project{"a.cpp": "struct Solution { int f(ListNode *l) { return l ? max(1, f(l->next)) : 0; } };"}},
		"std::function": {main: "a.cpp", want: "f(1)@4{f(0)@3=3}=3", files: project{"a.cpp": "#include <functional>\n" +
			"int main() { int k = 3;\n std::function<int(int)> f = [&](int n) { return n ? f(n-1) : k; };\n f(1); }"}},
		"generic lambda": {main: "a.cpp", want: "f(1)@3{f(0)@2=0}=0",
			files: project{"a.cpp": "int main() {\n" +
				" auto f = [](auto &&self, int n) -> int { return n ? self(self, n-1) : 0; };\n f(f, 1); }"}},
		"constexpr": {main: "a.cpp", want: "f(1)@3{f(0)@1=2}=2", files: project{
			"a.cpp": "constexpr int f(int n) { return n ? f(n-1) : 2; }\nstatic_assert(f(3) == 2);\nint main() { int n = 1; f(n); }"}},
		"C++20": {main: "a.cpp", want: "f(1)@3{f(0)@2=0}=0", files: project{"a.cpp": "#include <concepts>\n" +
			"template <class T> requires std::integral<T> T f(T n) { return n ? f(n-1) : 0; }\nint main() { f(1); }"}},
		"packages": {main: "app/Main.java", shown: "Down.java", want: `f(1)@0{f(0)@3{"0"@3}}`, files: project{
			"app/Main.java": "package app;\nimport lib.*;\nclass Main { public static void main(String[] a) { Down.f(1); } }",
			"app/Bad.java":  "does not compile",
			"lib/Down.java": "package lib;\npublic class Down {\n" +
				" public static void f(int n) { if (n > 0) f(0); else System.out.println(n); } }"}},
		"class in a file of another name": {main: "A.java", shown: "Both.java", want: "f(1)@0{f(0)@1}", files: project{
			"A.java":    "class A { public static void main(String[] a) { Down.f(1); } }",
			"Both.java": "class Down { static void f(int n) { if (n > 0) f(0); } }"}},
		"Java snippet": {main: "a.java", options: program.Options{Entry: "f(new ListNode(5))"}, want: "f(ListNode{val=5})@0{f(null)@2=0}=1",
			files: project{"a.java": "class Solution { List<Integer> seen;\n" +
				" private int f(ListNode l) { return l == null ? 0 : 1 + f(l.next); } }"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if !slices.Contains(quick, name) {
				onlyInCI(t)
			}
			tr, err := c.files.record(t, c.main, c.options)
			if err != nil {
				t.Fatalf("%#v", err)
			}
			p := tr.Program()
			if got := outline(tr.Events); got != c.want || p.Notes != nil || p.Ending.How != "" {
				t.Errorf("got  %s %v %v\nwant %s", got, p.Notes, p.Ending, c.want)
			}
			if p.File != cmp.Or(c.shown, filepath.Base(c.main)) || p.Files != nil {
				t.Errorf("it shows %s and %v", p.File, p.Files)
			}
		})
	}
}

func TestRecursionInTwoFilesKeepsTheLinesOfEach(t *testing.T) {
	t.Parallel()
	files := project{
		"a.py": "import b, c\nb.even(2)",
		"b.py": "import c\ndef even(n):\n return n == 0 or c.odd(n-1)\n",
		"c.py": "import b\n\ndef odd(n):\n return n != 0 and b.even(n-1)\n",
	}
	tr, err := files.record(t, "a.py", program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := tr.Program()
	if got := outline(tr.Events); got != "even(2)@0{odd(1)@3{even(0)@8=True}=True}=True" || p.Source != files["b.py"]+"\n"+files["c.py"] {
		t.Errorf("got %s of %q", got, p.Source)
	}
	if p.FileAt(3) != (trace.File{Name: "b.py", First: 1}) || p.FileAt(8) != (trace.File{Name: "c.py", First: 5}) {
		t.Errorf("the files are %v", p.Files)
	}
}

func TestALinkIsNotWrittenThrough(t *testing.T) {
	t.Parallel()
	need(t, "a.py")
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "a.py"), []byte("def f(n): n and f(0)\nf(len(open('link').read()))\nopen('link', 'w')"), 0o666)
	target := filepath.Join(t.TempDir(), "target")
	os.WriteFile(target, []byte("x"), 0o666)
	if err := os.Symlink(target, filepath.Join(folder, "link")); err != nil {
		t.Skip(err)
	}
	tr, err := program.Record(t.Context(), filepath.Join(folder, "a.py"), program.Options{})
	if text, _ := os.ReadFile(target); err != nil || countCalls(tr) != 2 || string(text) != "x" {
		t.Errorf("%v; the file has %q", err, text)
	}
}

func TestARefusalSaysWhatIsNeeded(t *testing.T) {
	t.Parallel()
	header, _ := os.ReadFile(starting + "course_header.c")
	snippet, _ := os.ReadFile(starting + "snippet.py")
	for name, c := range map[string]struct {
		source string
		want   program.Error // its Fault, Missing and Entry, and a part of its Output
	}{
		"header.c":   {string(header), program.Error{Fault: program.NoCompile, Missing: "cs50.h"}},
		"snippet.py": {string(snippet), program.Error{Fault: program.NotCalled, Entry: "Solution().waysToReach(coins, goal)"}},
		"module.py":  {"import course\ncourse.f(1)", program.Error{Fault: program.NotCalled, Missing: "course"}},
		"asks.py": {"class Game:\n def pop(self): return [1].pop()\ndef f(n): f(n)\nGame().pop()\nf(input('n?'))",
			program.Error{Fault: program.NeedsInput, Output: "n?"}},
		"usage.py": {"import sys\ndef f(n): f(n)\nif not sys.argv[1:]: sys.exit('usage: N')",
			program.Error{Fault: program.NeedsArguments, Entry: "f(n)", Output: "usage: N"}},
		"array.c": {"int f(int a[], int n) { return f(a, n); }",
			program.Error{Fault: program.NotCalled, Entry: "int a[] = {1, 2, 3}; f(a, n)"}},
		"Hidden.java": {"class Hidden { private int f(int n, int m) { return f(n, m); }\n public int g(int n) { return f(n, 0); } }",
			program.Error{Fault: program.NotCalled, Entry: "g(n)"}},
		"library.c": {"int f(int n) { return f(n); } /* call it from main */", program.Error{Fault: program.NotCalled, Entry: "f(n)"}},
		"A.java": {"class A { static void f(int n) { f(n); }\n public static void main(String[] a) { StdOut.println(); } }",
			program.Error{Fault: program.NoCompile, Missing: "StdOut"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if name == "library.c" {
				onlyInCI(t)
			}
			_, err := record(t, name, c.source, program.Options{})
			e, ok := errors.AsType[*program.Error](err)
			if !ok || e.Fault != c.want.Fault || e.Missing != c.want.Missing || e.Entry != c.want.Entry ||
				!strings.Contains(e.Output, c.want.Output) {
				t.Errorf("got %#v", err)
			}
		})
	}
}

func TestInputThatIsNotReadIsNoted(t *testing.T) {
	t.Parallel()
	for call, isRead := range map[string]bool{"f(1)": false, "f(int(input()))": true} {
		tr, err := record(t, "a.py", "def f(n): n and f(0)\n"+call, program.Options{Input: []string{"1"}})
		if err != nil || slices.Contains(tr.Program().Notes, trace.Note{Lack: trace.UnreadInput}) == isRead {
			t.Errorf("%s: %v %v", call, err, tr.Program())
		}
	}
}

func TestAnOldToolOrAStubIsReportedAsThat(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-ins are shell scripts")
	}
	for _, variable := range []string{"CC", "CXX"} {
		t.Setenv(variable, "")
	}
	for _, c := range []struct{ tool, says, file, want string }{
		{"javac", "javac 1.8.0_392", "Rings.java", "is JDK 8, and JDK 11 or later is needed"},
		{"javac", "Unable to locate a Java Runtime.", "Rings.java", "is no working JDK"},
		{"python3", "Python 3.7.17", "hanoi_lists.py", "is Python 3.7, and Python 3.8 or later is needed"},
		{"cc", "No developer tools were found", "arrange.c", "cannot compile even an empty program"},
	} {
		folder := t.TempDir()
		os.WriteFile(filepath.Join(folder, c.tool), []byte("#!/bin/sh\necho '"+c.says+"' >&2\nexit 1\n"), 0o777)
		t.Setenv("PATH", folder)
		_, err := program.Run(t.Context(), samples+c.file, program.Options{})
		if e, ok := errors.AsType[*program.Error](err); !ok || e.Fault != program.NoCompiler || !strings.Contains(e.Reason, c.want) {
			t.Errorf("%s: %v", c.says, err)
		}
	}
}

func TestTheUsersStandardWins(t *testing.T) {
	onlyInCI(t)
	t.Setenv("CC", tool("CC", "cc")[0]+" -std=gnu99")
	tr, err := record(t, "a.c", "long f(int n) { return n ? f(0) : __STDC_VERSION__; }\nint main() { f(1); }", program.Options{})
	if err != nil || tr.Events[0].Call.Result != "199901" {
		t.Errorf("%v %v", err, tr)
	}
}

func TestAJudgesNameDoesNotStandInForOneThatWasLeftOut(t *testing.T) {
	t.Parallel()
	_, err := record(t, "a.py", "def f(n): n and f(0)\ne = int(input())", program.Options{Entry: "f(e)"})
	if err == nil || !strings.Contains(err.Error(), "NameError") {
		t.Error(err)
	}
}
