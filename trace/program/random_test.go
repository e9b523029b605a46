package program_test

import (
	"flag"
	"fmt"
	"go/token"
	"go/types"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

var randomPrograms = flag.Uint64("random", 1, "how many random programs to try in each language")

// A dialect has the formats from which a random program is written. Each print says its own line, and the values that it sees.
type dialect struct {
	file                  string
	head, function, start string // the last has the calls
	declare, stop         string
	test, other, loop     string
	open, shut            string
	choice                string // condition, then, else
	print                 string // line, n, x, g, cell and what follows
	show                  string
}

const cHelper = "int g = 1;\nint cells[3] = {4, 5, 6};\nint bump(int by) { g = (g + by) % 7; cells[g % 3] = by; return g; }\n"

var dialects = []dialect{
	{file: "random.py", head: "g = 1\ncells = [4, 5, 6]\ndef bump(by):\n global g\n g = (g + by) % 7\n cells[g % 3] = by\n return g\n",
		function: "def %s(n, k):", start: "if True:\n%s", test: "if %s:", other: "else:", loop: "for %[1]s in range(2):",
		choice: "%[2]s if %[1]s else %[3]s", print: `print(f"<%d {n} {x} {g} {cells[1]}>", end="%s")`, show: " print(%s)"},
	{file: "Random.java", head: "class Random {\n" + strings.NewReplacer("int g", "static int g", "int cells[3]", "static int[] cells",
		"int bump", "static int bump").Replace(cHelper),
		function: "static int %s(int n, int k)", start: "public static void main(String[] a) {\n%s}}",
		print: `System.out.print("<%d " + n + " " + x + " " + g + " " + cells[1] + ">%s")`, show: "System.out.println(%s);"},
	{file: "random.c", head: "#include <stdio.h>\n" + cHelper, function: "int %s(int n, int k)", start: "int main(void) {\n%s}",
		print: `printf("<%d %%d %%d %%d %%d>%s", n, x, g, cells[1])`, show: `printf("%%d\n", %s);`},
	{file: "random.cpp", head: "#include <iostream>\n" + cHelper, function: "int %s(int n, int k)", start: "int main() {\n%s}",
		print: `std::cout << "<%d " << n << ' ' << x << ' ' << g << ' ' << cells[1] << ">%s"`, show: `std::cout << %s << std::endl;`},
}

type author struct {
	dialect
	*rand.Rand
	text strings.Builder
	name string
}

func writeProgram(d dialect, seed uint64) string {
	const functions = 12
	if d.test == "" {
		d.declare = "int "
		d.stop = ";"
		d.test = "if (%s)"
		d.other = "else"
		d.loop = "for (int %[1]s = 0; %[1]s < 2; %[1]s++)"
		d.open = " {"
		d.shut = "}"
		d.choice = "%s ? %s : %s"
	}
	a := &author{dialect: d, Rand: rand.New(rand.NewPCG(seed, 0))}
	a.text.WriteString(d.head)
	calls := ""
	for i := range functions {
		a.name = fmt.Sprint("f", i)
		a.line(0, fmt.Sprintf(d.function, a.name)+d.open)
		a.line(1, d.declare+"x = k + 1"+d.stop)
		a.line(1, fmt.Sprintf(d.test, "n <= 0")+" return "+a.pick("k", "x", "g", "x * 2 - k")+d.stop)
		for range 1 + a.IntN(4) {
			a.statement(1)
		}
		a.line(1, "return "+a.result()+d.stop)
		a.line(0, d.shut)
		calls += fmt.Sprintf(d.show, a.name+"(2, 1)") + "\n"
	}
	return a.text.String() + fmt.Sprintf(d.start, calls) + "\n"
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a *author) line(depth int, text string) {
	a.text.WriteString(strings.Repeat(" ", depth) + text + "\n")
}

func (a *author) call() string {
	return fmt.Sprintf("%s(n - %d, %s)", a.name, 1+a.IntN(2), a.pick("k", "2", "n", "g"))
}

func (a *author) operand() string {
	return a.pick("n", "k", "x", "3", "g", "cells[1]", "bump(2)", a.call(), a.call(), a.call())
}

func (a *author) sum() string {
	return a.pick(a.call(), a.operand()) + a.pick(" + ", " - ") + a.operand() + a.pick("", " + "+a.operand(), " - 2 * "+a.operand())
}

func (a *author) result() string {
	return a.pick(a.sum(), a.sum(), a.call()+" - "+a.call(), fmt.Sprintf(a.choice, "k > 1", a.sum(), a.sum()))
}

func (a *author) statement(depth int) {
	choice := a.IntN(8)
	switch {
	case choice < 3:
		at := strings.Count(a.text.String(), "\n") + 1
		a.line(depth, fmt.Sprintf(a.print, at, a.pick(`\n`, `\n`, "", " ", `  \n\n`, `\r\n`, `\t`))+a.stop)
	case choice == 3 || depth > 2:
		a.line(depth, a.pick("x = "+a.sum(), "x += "+a.call(), "k = k + 1", "bump(n)", "x = bump(k)", a.call())+a.stop)
	case choice == 4:
		a.body(depth, fmt.Sprintf(a.loop, fmt.Sprint("i", depth)), false)
	case choice == 5:
		a.body(depth, fmt.Sprintf(a.test, a.pick("k > 1", "g > 2", a.call()+" > 3")), true)
		a.body(depth, a.other, false)
	case choice == 6:
		a.line(depth, fmt.Sprintf(a.test, "g == 3")+" return "+a.result()+a.stop)
	default:
		a.line(depth, "x = "+a.call()+a.stop)
	}
}

// body writes a head and the statement after it, in braces or without.
func (a *author) body(depth int, head string, needsBraces bool) {
	if !needsBraces && a.IntN(2) == 0 && depth > 1 {
		a.line(depth, head)
		a.statement(depth + 1)
		return
	}
	a.line(depth, head+a.open)
	a.statement(depth + 1)
	a.line(depth, a.shut)
}

func TestTracingChangesNoRandomProgram(t *testing.T) {
	t.Parallel()
	for _, d := range dialects {
		for seed := range *randomPrograms {
			t.Run(fmt.Sprint(d.file, seed), func(t *testing.T) {
				t.Parallel()
				need(t, d.file)
				file := filepath.Join(t.TempDir(), d.file)
				source := writeProgram(d, seed)
				os.WriteFile(file, []byte(source), 0o666)
				tr, err := program.Record(t.Context(), file, program.Options{TimeLimit: time.Minute})
				if err != nil {
					t.Fatal(err, "\n", source)
				}
				checkAgainstPlainRun(t, file, nil, tr)
				checkPrints(t, tr)
				checkExpressions(t, tr)
				checkSaving(t, tr)
			})
		}
	}
}

var ownReport = regexp.MustCompile(`^\s*<(\d+) (\S+) (\S+) (\S+) (\S+)>`)

// checkPrints holds each print's line and state to what the program has printed of them.
func checkPrints(t *testing.T, tr *trace.Trace) {
	checked := 0
	eachEvent(nil, tr.Events, func(in *trace.Call, e trace.Event) {
		report := ownReport.FindStringSubmatch(e.Text)
		if report == nil {
			return
		}
		if in == nil { // its function has not recursed in this run, and is not drawn
			if strconv.Itoa(e.At) != report[1] {
				t.Errorf("%q has the line %d", e.Text, e.At)
			}
			return
		}
		checked++
		n, _ := e.State.Variables.Find("n")
		x, _ := e.State.Variables.Find("x")
		g, _ := e.State.Shared.Find("g")
		cells, _ := e.State.Shared.Find("cells")
		got := []string{strconv.Itoa(e.At), n.Text, x.Text, g.Text, e.State.Item(cells).Target().Cells[1].Text}
		if strings.Join(got, " ") != strings.Join(report[1:], " ") {
			t.Errorf("%q has the line and the state %v", e.Text, got)
		}
	})
	if checked == 0 {
		t.Error("no print was checked")
	}
}

// checkExpressions fills in each returned expression, and has Go work it out.
func checkExpressions(t *testing.T, tr *trace.Trace) {
	p := tr.Program()
	checked := 0
	for _, c := range tr.Calls() {
		if c.Detail.Expression == 0 {
			continue
		}
		text := ""
		for _, term := range p.Expressions[c.Detail.Expression-1].Terms {
			text += filledIn(term, c)
		}
		worked, err := types.Eval(token.NewFileSet(), nil, token.NoPos, text)
		if err != nil { // it has a global or a helper, which stay as text
			continue
		}
		checked++
		if worked.Value.String() != string(c.Result) {
			t.Errorf("line %d: %s is not %s", c.Detail.EndAt, text, c.Result)
		}
	}
	if checked == 0 {
		t.Error("no expression was checked")
	}
}

func filledIn(term trace.Term, c *trace.Call) string {
	if value, found := c.Detail.Final.Variables.Find(term.Variable); found {
		return "(" + value.Text + ")"
	}
	for _, e := range c.Events {
		if e.Call != nil && e.Site == term.Site && term.Site != 0 {
			return "(" + string(e.Call.Result) + ")"
		}
	}
	if term.Text == "" {
		return "missing"
	}
	return term.Text
}
