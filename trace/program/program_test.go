package program_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// need skips without the tools for a file, or fails in CI. Java and C++ are slow, and run only there.
func need(t *testing.T, file string, more ...string) {
	t.Helper()
	inCI := os.Getenv("CI") == "true"
	ext := filepath.Ext(file)
	if !inCI && (ext == ".java" || ext == ".cpp") {
		t.Skip("it is slow; set CI=true to run it")
	}
	for _, tool := range append(more, map[string]string{".py": "python3", ".java": "javac", ".c": "cc", ".cpp": "c++"}[ext]) {
		if _, err := exec.LookPath(tool); err != nil && inCI {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
}

// record also checks that the program's folder is left alone.
func record(t *testing.T, name, source string, o program.Options) (*trace.Trace, error) {
	t.Helper()
	need(t, name)
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, name), []byte(source), 0o666)
	tr, err := program.Record(t.Context(), filepath.Join(folder, name), o)
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder now has %v", files)
	}
	return tr, err
}

func spelled(values []trace.Value) (list []string) {
	for _, v := range values {
		list = append(list, v.Spelled())
	}
	return list
}

// outline writes a call as name(args)@line{inside}=result, and a print as "text"@line.
func outline(events []trace.Event) string {
	var parts []string
	for _, e := range events {
		c := e.Call
		if c == nil {
			parts = append(parts, fmt.Sprintf("%q@%d", e.Text, e.At))
			continue
		}
		text := fmt.Sprintf("%s(%s)@%d", c.Name, strings.Join(spelled(c.Args), ","), e.At)
		if c.Detail.Resumed {
			text = "resume " + text
		}
		if len(c.Events) > 0 {
			text += "{" + outline(c.Events) + "}"
		}
		if c.Detail.Raised != "" {
			text += "!" + strings.Split(c.Detail.Raised, ":")[0]
		} else if c.Result != "" {
			text += "=" + c.Result.Spelled()
		}
		if c.Detail.Cached {
			text += " cached"
		}
		if c.Detail.After != nil {
			text += " leaves " + strings.Join(c.Detail.After, ",")
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

type sample struct {
	File, Stdin, Function, Ends string
	Calls                       int
	Depth                       int      `json:"max_depth"`
	First                       []string `json:"first_args"`
	Hanoi, Legal                bool
	Moves                       [][2]string
}

func TestSamples(t *testing.T) {
	const folder = "../../testdata/programs/"
	var samples []sample
	if text, _ := os.ReadFile(folder + "expected.json"); json.Unmarshal(text, &samples) != nil || len(samples) == 0 {
		t.Fatal("no samples")
	}
	for cc, cxx := range map[string]string{"gcc": "g++", "clang": "clang++"} {
		t.Run(cc, func(t *testing.T) {
			t.Setenv("CC", cc)
			t.Setenv("CXX", cxx)
			for _, s := range samples {
				compiled := strings.Contains(s.File, ".c")
				if cc == "clang" && !compiled {
					continue
				}
				t.Run(s.File, func(t *testing.T) {
					need(t, s.File)
					if compiled {
						need(t, s.File, cc, cxx)
					}
					tr, err := program.Record(t.Context(), folder+s.File, program.Options{Input: strings.Fields(s.Stdin)})
					if err != nil {
						t.Fatal(err)
					}
					s.checkCalls(t, tr)
					s.checkMoves(t, tr)
					var first, second bytes.Buffer
					tr.Write(&first)
					back, err := trace.Read(bytes.NewReader(first.Bytes()))
					if err != nil || back.Write(&second) != nil || first.String() != second.String() ||
						outline(back.Events) != outline(tr.Events) {
						t.Errorf("the saved trace reads differently: %v", err)
					}
				})
			}
		})
	}
}

func (s sample) checkCalls(t *testing.T, tr *trace.Trace) {
	calls := 0
	depth := 0
	var names []string
	for level, c := range tr.Calls() {
		if calls == 0 && !slices.Equal(spelled(c.Args), s.First) {
			t.Errorf("the first arguments are %q, want %q", spelled(c.Args), s.First)
		}
		depth = max(depth, level+1)
		if !c.Detail.Resumed {
			calls++
		}
		if !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	}
	if s.Calls > 0 && (calls != s.Calls || depth != s.Depth) || strings.Join(names, ",") != s.Function {
		t.Errorf("%d calls of %v, %d deep; want %+v", calls, names, depth, s)
	}
	if how := tr.Program().Ending.How; string(how) != strings.TrimPrefix(s.Ends, "normally") {
		t.Errorf("it ends with %q, want %s", how, s.Ends)
	}
}

func (s sample) checkMoves(t *testing.T, tr *trace.Trace) {
	h, _ := recognise.Find(tr, "")
	if (h != nil) != s.Hanoi {
		t.Fatalf("read as Hanoi: %v", h != nil)
	} else if h == nil {
		return
	}
	var moves [][2]string
	var walk func([]trace.Event)
	walk = func(events []trace.Event) {
		for _, e := range events {
			if e.Call != nil {
				walk(e.Call.Events)
			} else if e.Action != nil {
				args := spelled(e.Action.Args)
				moves = append(moves, [2]string(args[1:]))
			}
		}
	}
	walk(h.Trace.Events)
	if len(moves) < len(s.Moves) || !slices.Equal(moves[:len(s.Moves)], s.Moves) || s.Legal && len(moves) != 1<<h.Run.Puzzle.Discs()-1 {
		t.Errorf("the moves are %.20v, want %v", moves, s.Moves)
	}
	if !s.Legal && h.Textbook {
		t.Error("a wrong program passes for the textbook's")
	}
}

func TestTreesAreTrue(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"caught.py": {"def f(n):\n if n==0: raise KeyError\n try: f(n=n-1)\n except KeyError: return 7\nf(1)",
			"f(1)@5{f(0)@3!KeyError}=7"},
		"cache.py": {"import functools\n@functools.cache\ndef f(n): return n and f(n-1)+f(n-1)\nf(1)",
			"f(1)@4{f(0)@3=0 f(0)@3=0 cached}=0"},
		"static.py": {"class A:\n @staticmethod\n def f(n): return n and A.f(n-1)\nA.f(0)", "f(0)@4=0"},
		"method.py": {"class A:\n def pop(s): return [1].pop()\n def f(self,n):\n  if n: self.pop(); self.f(0)\nA().f(1)",
			"f(A(…),1)@5{f(A(…),0)@4}"},
		"new.py": {"class T:\n def __init__(self, n): n and T(0)\nT(1)", "__init__(T(…),1)@3{__init__(T(…),0)@2}"},
		"yield.py": {"def f(n):\n if n: yield from f(0)\n else: yield 'x'\nlist(f(1))",
			"f(1)@4{f(0)@2='x'}='x' resume f(1)@4{resume f(0)@2}"},
		"change.py": {"def f(a):\n if a: print(a.pop()); f(a)\nf([4])", `f([4])@3{"4"@2 f([])@2} leaves []`},
		"saved.py":  {"\ufeffdef f(s):\r\n if s: f('')\r\nf('é')\r\n", "f('é')@3{f('')@2}"},
		"braces.c": {"int f(int n) { /* } */\n if (n) return puts(\"}\"), f(n-1);\n else return '}';\n}\nint main() { f(1); }",
			`f(1)@0{"}"@2 f(0)@2=125}=125`},
		"mutual.c": {"int b(int);\nint a(int n) { return n ? b(n-1) : 1; }\nint b(int n) { return n ? a(n-1) : 0; }\nint main() { a(2); }",
			"a(2)@0{b(1)@2{a(0)@3=1}=1}=1"},
		"throw.cpp": {"int f(int n) {\n if (!n) throw 1;\n try { f(0); } catch (int) { return 2; }\n return 3; }\nint main() { f(1); }",
			"f(1)@0{f(0)@3!1}=2"},
		"Change.java": {"class Change {\n static void f(int[] a, int i) {\n if (i < 1) { a[i] = 9; f(a, 1); } }\n" +
			" public static void main(String[] s) { f(new int[] {1}, 0); } }", "f({1},0)@4{f({9},1)@3} leaves {9},0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if tr, err := record(t, name, c.source, program.Options{}); err != nil {
				t.Fatal(err)
			} else if got := outline(tr.Events); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		fault  program.Fault
		says   string
	}{
		"syntax.py":   {"def f(n):\n f(n", program.NoCompile, `"syntax.py", line 2`},
		"syntax.c":    {"int f(int n) {\n return f(n) }\nint main() {}", program.NoCompile, "syntax.c:2:"},
		"Syntax.java": {"class Syntax {\n int f() { return f() }\n}", program.NoCompile, "Syntax.java:2:"},
		"loop.py":     {"def f(): pass\nf()", program.NoRecursion, "calls itself"},
		"unused.py":   {"def f(): f()", program.NotCalled, "never calls f"},
		"input.py":    {"def f(n): f(n)\nf(input())", program.NeedsInput, "input"},
		"input.c":     {"int f(int n) { return n && f(n-1); }\nint main() { int n = 1; scanf(\"%d\", &n); f(n); }", program.NeedsInput, ""},
		"async.py":    {"\nasync def f(): await f()", program.Untraceable, "line 2"},
		"macro.c": {"#define DONE return 0\nint f(int n) {\n if (!n) DONE;\n return f(0); }\nint main() { f(1); }",
			program.Untraceable, "line 3"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := record(t, name, c.source, program.Options{})
			if e, ok := errors.AsType[*program.Error](err); !ok || e.Fault != c.fault || !strings.Contains(e.Error()+e.Output, c.says) {
				t.Errorf("got %#v", err)
			}
		})
	}
}

func TestAMissingCompilerSaysHowToGetOne(t *testing.T) {
	for _, variable := range []string{"PATH", "CC", "CXX", "JAVA_HOME"} {
		t.Setenv(variable, "")
	}
	for _, file := range []string{"Rings.java", "arrange.c", "queens.cpp", "hanoi_lists.py"} {
		_, err := program.Record(t.Context(), "../../testdata/programs/"+file, program.Options{})
		if e, ok := errors.AsType[*program.Error](err); !ok || e.Fault != program.NoCompiler || !strings.Contains(e.Reason, "install") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		want   trace.How
		limit  time.Duration
	}{
		"loop.py":  {"def f(n):\n while n == 0: pass\n f(0)\nf(1)", trace.TimeUp, 2 * time.Second},
		"flood.py": {"def f(n):\n while n == 0: print('x' * 99999)\n f(0)\nf(1)", trace.TooLong, time.Minute},
		"deep.py":  {"def f(n):\n try: f(n)\n except BaseException: pass\nf(1)", trace.Runaway, time.Minute},
		"deep.c":   {"void f(int n) { f(n+1); }\nint main() { f(0); }", trace.Runaway, time.Minute},
		"exit.c":   {"void exit(int);\nvoid f(int n) { if (n) exit(0); f(1); }\nint main() { f(0); }", trace.Exit, time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if tr, err := record(t, name, c.source, program.Options{TimeLimit: c.limit}); err != nil {
				t.Fatal(err)
			} else if got := tr.Program().Ending.How; got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
