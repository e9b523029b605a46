package program_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

var inCI = os.Getenv("CI") == "true"

// need skips without the tools for a file, or fails in CI. Java and C++ are slow, and run only there.
func need(t *testing.T, file string) {
	t.Helper()
	ext := filepath.Ext(file)
	if !inCI && (ext == ".java" || ext == ".cpp") {
		t.Skip("it is slow; set CI=true to run it")
	}
	_, err := exec.LookPath(map[string]string{".py": "python3", ".ipynb": "python3", ".java": "javac", ".c": "cc", ".cpp": "c++"}[ext])
	lacks(t, err)
}

// lacks takes the error of looking for an outside program.
func lacks(t *testing.T, err error) {
	t.Helper()
	if err != nil && inCI {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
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
		if e.Action != nil {
			parts = append(parts, fmt.Sprintf("helper %s@%d", e.Action.Args[0].Spelled(), e.At))
			continue
		}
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

func TestTreesAreTrue(t *testing.T) {
	for name, c := range map[string]struct{ source, want string }{
		"caught.py": {"def f(n):\n if n==0: raise KeyError\n try: f(n=n-1)\n except KeyError: return 7\nf(1)",
			"f(1)@5{f(0)@3!KeyError}=7"},
		"cache.py": {"import functools\n@functools.lru_cache(None)\ndef f(n): return n and f(n-1)+f(n-1)\nf(1)",
			"f(1)@4{f(0)@3=0 f(0)@3=0 cached}=0"},
		"static.py": {"class A:\n @staticmethod\n def f(n): return n and A.f(n-1)\nA.f(0)", "f(0)@4=0"},
		"method.py": {"class A:\n def pop(s): return [1].pop()\n def f(self,n):\n  if n: self.pop(); self.f(0)\nA().f(1)",
			"f(A(...),1)@5{f(A(...),0)@4}"},
		"new.py": {"class T:\n def __init__(self, n): n and T(0)\nT(1)", "__init__(T(...),1)@3{__init__(T(...),0)@2}"},
		"yield.py": {"def f(n):\n if n: yield from f(0)\n else: yield 'x'\nlist(f(1))",
			"f(1)@4{f(0)@2='x'}='x' resume f(1)@4{resume f(0)@2}"},
		"change.py": {"def f(a):\n if a: print(a.pop()); f(a)\nf([4])", `f([4])@3{"4"@2 f([])@2} leaves []`},
		"saved.py":  {"\ufeffdef f(s):\r\n if s: f('')\r\nf('é')\r\n", "f('é')@3{f('')@2}"},
		"braces.c": {"int f(int n) { /* } */\n if (n) return puts(\"}\"), f(n-1);\n else return '}';\n}\nint main() { f(1); }",
			`f(1)@5{"}"@2 f(0)@2=125}=125`},
		"mutual.c": {"int b(int);\nint a(int n) { return n ? b(n-1) : 1; }\nint b(int n) { return n ? a(n-1) : 0; }\nint main() { a(2); }",
			"a(2)@4{b(1)@2{a(0)@3=1}=1}=1"},
		"throw.cpp": {"int f(int n) {\n if (!n) throw 1;\n try { f(0); } catch (int) { return 2; }\n return 3; }\nint main() { f(1); }",
			"f(1)@5{f(0)@3!1}=2"},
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
		"fork.py":     {"import os\ndef f(n): return n and f(n-1)\nos.fork()\nf(1)", program.Untraceable, "several processes"},
		"pool.py": {"import multiprocessing as m\ndef f(n): return n and f(n-1)\nif __name__ == '__main__': m.Pool(1).map(f, [1])",
			program.Untraceable, "several processes"},
		"chance.c":    {"int f(int n) {\n if (!n) return 1;\n f(n - 1);\n}\nint main() { return f(1); }", program.Untraceable, "a return"},
		"debugger.py": {"import sys\ndef f(n): return n and f(n-1)\nsys.settrace(None)\nf(1)", program.Untraceable, "tracer"},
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

// The block is so large that the system takes it back, so a tracer that read it afterwards would crash.
func TestFreedMemoryIsNotRead(t *testing.T) {
	const source = "#include <stdio.h>\n#include <stdlib.h>\n%s\nint f(int n) {\n if (!n) return 0;\n" +
		" int *work = (int *)malloc(400000);\n %s;\n return f(n-1);\n}\nint main(void) { f(1); puts(SAYS); }"
	for name, c := range map[string]struct{ before, frees string }{
		"macro.c":    {"#define RELEASE(p) do { \\\n free(p); } while (0)", "RELEASE(work)"},
		"pointer.c":  {"void drop(void *p, void (*how)(void *)) { how(p); }", "drop(work, free)"},
		"variable.c": {"int g(int free) { return abs(free); }", "free(work)"},
		"std.cpp":    {"#include <cstdlib>", "std::free(work)"},
		"global.cpp": {"", "::free(work)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr, err := record(t, name, "#define SAYS \"free(it)\"\n"+fmt.Sprintf(source, c.before, c.frees), program.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if p := tr.Program(); p.Ending.How != "" || len(p.Notes) > 0 || outputOf(tr) != "free(it)\n" {
				t.Errorf("it prints %q and ends with %+v, with the notes %+v", outputOf(tr), p.Ending, p.Notes)
			}
		})
	}
}

func TestStringsInOneLargeBufferKeepTheirLetters(t *testing.T) {
	const source = "#include <string.h>\nint f(char *s, int n) { return n ? f(s, 0) : 0; }\n" +
		`int main(void) { char all[10000]; strcpy(all, "pear"); strcpy(all + 5, "fig"); f(all + 5, 0); }`
	tr, err := record(t, "buffer.c", source, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := outline(tr.Events); !strings.HasPrefix(got, `f("fig",0)`) {
		t.Error(got)
	}
}

func TestEachDocstringHasItsOwnGlobals(t *testing.T) {
	const source = `def g():
 """>>> f = 1"""
def f(n):
 """>>> f(1)"""
 return n and f(0)
`
	tr, err := record(t, "shadow.py", source, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := outline(tr.Events); !strings.HasPrefix(got, "f(1)") {
		t.Error(got)
	}
}

func TestAPrintThroughAPointerHasItsLine(t *testing.T) {
	const source = "#include <stdio.h>\nvoid say(int n) { printf(\"%d\\n\", n); }\nvoid f(int n, void (*visit)(int)) {\n" +
		" if (n) f(n - 1, visit);\n (*visit)(n);\n visit(n);\n}\nint main(void) { f(0, say); }"
	tr, err := record(t, "visit.c", source, program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := outline(tr.Events); !strings.Contains(got, `"0"@5`) || !strings.Contains(got, `"0"@6`) {
		t.Error(got)
	}
}

// The end of one array is the start of the next, where the compiler puts them side by side.
func TestNeighbouringArraysAreToldApart(t *testing.T) {
	const texts = "int f(const char *s, const char *t, int n) { return n ? f(s, t, 0) : 0; }\n"
	const numbers = "int f(int *a, int n) { return n ? *a + f(a + 1, n - 1) : 0; }\n"
	const inTurn = "{1, 2, 3, 4} {5, 6, 7, 8} {1, 2, 3, 4}|4 4 4"
	const arrays = "int a[4] = {1, 2, 3, 4}, b[4] = {5, 6, 7, 8};"
	for name, c := range map[string]struct{ source, want string }{
		"literals.c": {texts + `int main(void) { f("ab", "cd", 1); f("ef", "gh", 1); }`, `"ab" "ef"|"cd" "gh"`},
		"locals.c":   {numbers + "int main(void) { " + arrays + " f(a, 4); f(b, 4); f(a, 4); }", inTurn},
		"globals.c":  {numbers + arrays + "int main(void) { f(a, 4); f(b, 4); f(a, 4); }", inTurn},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr, err := record(t, name, c.source, program.Options{})
			if err != nil {
				t.Fatal(err)
			}
			var first, second []string
			for _, e := range tr.Events {
				first = append(first, spelled(e.Call.Args)[0])
				second = append(second, spelled(e.Call.Args)[1])
			}
			if got := strings.Join(first, " ") + "|" + strings.Join(second, " "); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestTheMemoryLimitStopsARun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the limit does not hold there")
	}
	for name, source := range map[string]string{
		"eats.py": "def f(n):\n kept = []\n while n == 0: kept.append(b'x' * 999999)\n f(0)\nf(1)",
		"eats.c": "#include <stdlib.h>\n#include <string.h>\n" +
			"void f(int n) { while (!n) memset(malloc(99999), 1, 99999); f(0); }\nint main() { f(1); }",
		"Eats.java": "class Eats {\n" +
			" static void f(int n) { for (Object[] a = null; n == 0; ) a = new Object[] {a, new int[9999]}; f(0); }\n" +
			" public static void main(String[] s) { f(1); } }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr, err := record(t, name, source, program.Options{MemoryLimit: 64 << 20, TimeLimit: time.Minute})
			if err != nil {
				t.Fatal(err)
			}
			if how := tr.Program().Ending.How; how != trace.TooBig || countCalls(tr) != 2 {
				t.Errorf("it ends with %q after %d calls", how, countCalls(tr))
			}
		})
	}
}

func TestEncodings(t *testing.T) {
	const inC = "#include <stdio.h>\nvoid f(char *s, int n) { if (n) f(s, 0); else puts(s); }\nint main() { f(\"gr\xf6\xdfe\", 1); }"
	const inPython = "def f(s, n):\n if n: f(s, 0)\n else: print(s)\nf('gr\xf6\xdfe', 1)"
	const inJava = "class A { static void f(String s, int n) { if (n > 0) f(s, 0); else System.out.println(s); }\n" +
		" public static void main(String[] a) { f(\"gr\xf6\xdfe\", 1); } }"
	asUTF16 := func(latin1 string) string {
		text := []byte{0xff, 0xfe}
		for _, b := range []byte(latin1) {
			text = append(text, b, 0)
		}
		return string(text)
	}
	for name, source := range map[string]string{"a.c": inC, "a.py": inPython, "A.java": inJava} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for saved, encoding := range map[string]string{source: "latin1", asUTF16(source): ""} {
				tr, err := record(t, name, saved, program.Options{Encoding: encoding})
				if err != nil {
					t.Fatal(err)
				}
				p := tr.Program()
				if outputOf(tr) != "größe\n" || strings.Count(outline(tr.Events)+p.Source, "größe") != 4 || p.Notes != nil {
					t.Errorf("with %q: %s %v", encoding, outline(tr.Events), p.Notes)
				}
			}
			tr, err := record(t, name, source, program.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if notes := tr.Program().Notes; len(notes) != 1 || notes[0].Lack != trace.Undecodable || notes[0].Line == 0 {
				t.Errorf("the notes are %v", notes)
			}
		})
	}
}

func TestARecursionThatIsLeftOutIsNamed(t *testing.T) {
	for name, source := range map[string]string{
		"table.py": "def f(n): return n and f(n-1)\nt = {'g': lambda n: n and t['g'](n-1)}\nf(t['g'](1) + 1)",
		"lambda.cpp": "int f(int n) { return n && f(n-1); }\n" +
			"int main() { auto g = [=](auto g, int n) -> int { return n && g(g, n-1); }; f(g(g, 1) + 1); }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr, err := record(t, name, source, program.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if notes := tr.Program().Notes; !slices.Equal(notes, []trace.Note{{Lack: trace.LeftOut, Line: 2, Name: "g"}}) {
				t.Errorf("the notes are %v", notes)
			}
		})
	}
}

func TestAMergeSortOfAThousandCellsIsUnderAMegabyte(t *testing.T) {
	const cells = "import random\nrandom.seed(1)\ncells = random.sample(range(1000), 1000)\n"
	for name, source := range map[string]string{
		"in_place.py": cells + "def sort(a, lo, hi):\n if lo < hi:\n  mid = (lo + hi) // 2\n  sort(a, lo, mid)\n  sort(a, mid + 1, hi)\n" +
			"  merge(a, lo, hi)\ndef merge(a, lo, hi): a[lo:hi + 1] = sorted(a[lo:hi + 1])\nsort(cells, 0, 999)",
		"slices.py": cells + "def sort(a):\n if len(a) < 2: return a\n mid = len(a) // 2\n left = sort(a[:mid])\n right = sort(a[mid:])\n" +
			" return merge(left, right)\ndef merge(left, right): return sorted(left + right)\nsort(cells)",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr, err := record(t, name, source, program.Options{TimeLimit: time.Minute})
			if err != nil {
				t.Fatal(err)
			}
			var saved bytes.Buffer
			tr.Write(&saved)
			t.Log(saved.Len(), "bytes")
			if saved.Len() >= 1_000_000 || countCalls(tr) != 1999 {
				t.Errorf("%d calls take %d bytes", countCalls(tr), saved.Len())
			}
		})
	}
}

// BenchmarkAChain records 1,000 functions, of which each calls the next and the last calls the first.
func BenchmarkAChain(b *testing.B) {
	for name, c := range map[string]struct{ function, start string }{
		"chain.py": {"def f%d(n): return n and f%d(n - 1)\n", "import sys\nsys.setrecursionlimit(2000)\nf0(1001)"},
		"chain.c":  {"int f%[2]d(int);\nint f%[1]d(int n) { return n && f%[2]d(n - 1); }\n", "int main() { f0(1001); }"},
	} {
		source := ""
		for i := range 1000 {
			source += fmt.Sprintf(c.function, i, (i+1)%1000)
		}
		file := filepath.Join(b.TempDir(), name)
		os.WriteFile(file, []byte(source+c.start), 0o666)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := program.Record(b.Context(), file, program.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
