package syntax

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

func TestFunctionsAreFound(t *testing.T) {
	for _, c := range []struct {
		language     Language
		source, want string
	}{
		{C, "int f(int), g(void);\nstatic char *f(int a[], int (*less)(int, int)) { if (a) { } }", "char * f(a,less)"},
		{C, "void try(int row) { if (row) try(row - 1); }", " try(row)"},
		{C, "f(n, s) register n; char *s; { }", "int f(n,s)"},
		{C, "/* int g() { */ void f(void) { puts(\"}\"); putchar('{'); }", " f()"},
		{CPlusPlus, "template <class T> auto A<T>::f(const map<int, T> &m, int, T x = g(1, 2)) const -> T { }", "T f(m,x)"},
		{CPlusPlus, "struct A { A(int n) : n{n}, m(1) { } int f() { return R\"x(})x\"[0]; } };", " A(n); int f()"},
		{Java, "class A { @Override public <T> List<T>[] f(final T[] a, int... b) throws E { } }", "List < T > [ ] f(a,b)"},
		{Java, "class A { String s = \"\"\"\n\\\"\"\" void g() { }\"\"\"; void f() { new B() { int h(int n) { } }; } }", " f(); int h(n)"},
	} {
		var got []string
		for _, f := range Parse(c.source, c.language).Functions {
			got = append(got, fmt.Sprintf("%s %s(%s)", f.Result, f.Name, strings.Join(f.ParameterNames(), ",")))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s\ngot %q", c.source, got)
		}
	}
}

func TestTypesOfC(t *testing.T) {
	src := Parse("typedef struct n { int k; } Node, *Link; typedef char Row[8]; struct { int x; } all[2];\n"+
		"Link *new; Row maze[6]; unsigned long count = 1, (*rows)[3]; FILE *log; void *any; extern int other; int g(int);", C)
	var got []string
	for _, v := range src.Globals {
		got = append(got, fmt.Sprintf("%s %s %v", v.Name, v.Type.Levels, v.Type.Scalar || v.Type.Struct != ""))
	}
	want := []string{"all [ true", "new ** true", "maze [[ true", "count  true", "rows *[ true", "log * false", "any * false"}
	if !slices.Equal(got, want) || src.Classes[0].Name != "Node" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyVariablesThatSurelyHaveAValueAreVisible(t *testing.T) {
	for body, want := range map[string]string{
		"int a = 1, b; HERE();":                                     "n a",
		"int delete = 1, operator = 2; HERE();":                     "n delete operator",
		"int b; if (n > 0) b = 1; HERE();":                          "n",
		"int b; if (n > 0) b = 1; else { b = 2; } HERE();":          "n b",
		"int b; if (n > 0) return; else b = 2; HERE();":             "n b",
		"int b; while (n > 0) { b = 1; } HERE();":                   "n",
		"int b; try { b = 1; } catch (E e) { HERE(); }":             "n",
		"int i; for (i = 0; i < n; i++) { int k = i; } HERE();":     "n i",
		"for (String s : all) HERE();":                              "n s",
		"{ int a = 1; } class L { } Map<A, B> m = null; HERE();":    "n m",
		"int b; switch (n) { case 0: b = 1; case 1: HERE(); }":      "n",
		"int b; out: { if (n > 0) break out; b = 1; } HERE();":      "n",
		"int b; boolean c = n > 0 && (b = 1) > 0; n++; HERE();":     "n c",
		"Runnable r = () -> { int inner = 1; }; a.b = 2; HERE();":   "n r",
		"int b; do { if (n > 0) break; b = 1; } while (x); HERE();": "n",
	} {
		src := Parse("class A { void f(int n) { "+body+" } }", Java)
		f := src.Functions[0]
		here := slices.IndexFunc(f.Statements, func(s Statement) bool { return !s.LoopBody && src.Text(s.Start) == "HERE" })
		var got []string
		for _, v := range f.Statements[here].Before.Of(f) {
			got = append(got, v.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %q, want %s", body, got, want)
		}
	}
}

// template writes a variable as <n> and a site as [f(…)].
func template(terms []trace.Term) (text string) {
	for _, term := range terms {
		switch {
		case term.Site != 0:
			text += "[" + template(term.Terms) + "]"
		case term.Variable != "":
			text += "<" + term.Variable + ">"
		default:
			text += term.Text
		}
	}
	return text
}

func TestOnlyWhatCannotChangeIsFilledIn(t *testing.T) {
	for statement, want := range map[string]string{
		"return (n * f(n - 1)); ":          "<n> * [f(<n> - 1)]",
		"return n ? g + f(f(0)) : k;":      "g + [f([f(0)])] | <k>",
		"return n + f(--n) + k;":           "n + [f(--n)] + <k>",
		"int *p = &k; return k + f(n);":    "k + [f(<n>)]",
		"return set(k) + k + s.n + f(1);":  "set(k) + k + s.n + [f(1)]",
		"int left = 1 + f(n);":             "left = 1 + [f(<n>)]",
		"k += f(n) + f(0);":                "",
		"return AGAIN(n) + f(0);":          "",
		"return [&] { return f(n); }();":   "",
		"return k /* why */ +\n\t f(n);":   "<k> + [f(<n>)]",
		"return s.next->f(k) + a[n].f(0);": "[s.next->f(<k>)] + [a[<n>].f(0)]",
	} {
		src := Parse("#define AGAIN(n) f(n)\nint g; int set(int &x) { }\nint f(int n) { int k = 2; "+statement+" }", CPlusPlus)
		f := src.Functions[1]
		outline := src.Outline([]*Function{f})
		for _, s := range f.Statements {
			outline.Plan(f, s)
		}
		var got []string
		for _, e := range outline.Expressions {
			got = append(got, template(e.Terms))
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%s: %q, want %s", statement, got, want)
		}
	}
}

func TestRecursionAndSharedVariables(t *testing.T) {
	src := Parse("int seen, other; void mark() { seen++; } int odd(int);\n"+
		"int even(int n) { mark(); return odd(n); } int odd(int other) { return even(other); }\n"+
		"int pop() { return list.pop(); } int main() { even(other); }", CPlusPlus)
	surely, maybe := src.Recursive()
	shared := src.Shared()
	var got []string
	for _, f := range src.Functions {
		got = append(got, fmt.Sprint(f.Name, " ", surely[f], maybe[f], shared[f]))
	}
	want := []string{"mark false false [seen]", "even true true [seen]", "odd true true [seen]", "pop false true []",
		"main false false [other seen]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// FuzzParse holds that no text makes the parser panic or hang, and that a rewrite without changes is the text itself.
func FuzzParse(f *testing.F) {
	for _, pattern := range []string{"*.c", "*.cpp", "*.java"} {
		files, _ := filepath.Glob("../../../../testdata/programs/kinds/" + pattern)
		for _, file := range files {
			text, _ := os.ReadFile(file)
			f.Add(string(text))
			f.Add(string(text[:len(text)/2]))
		}
	}
	for _, seed := range []string{"f(){do", "f(){for(", "f(){if", "f(){case", "struct{", "f(){return f(", "}{)(", "f(a)a{try"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, language := range []Language{C, CPlusPlus, Java} {
			src := Parse(text, language)
			src.Recursive()
			src.Shared()
			src.RecursiveLambda()
			src.MainClass()
			outline := src.Outline(src.Functions)
			for _, f := range src.Functions {
				for _, s := range f.Statements {
					outline.Wrapped(outline.Plan(f, s))
					s.Mentions(src, func(string) bool { return false })
				}
			}
			if src.Rewrite().String() != text {
				t.Error("the text has changed")
			}
		}
	})
}
