package check_test

import (
	"flag"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

func init() { flag.Set("rapid.seed", "1") }

var namings = [][]string{{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}}

func checker(t rapid.TB, o check.Options) *check.Checker {
	c, err := check.New(o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// classic marks n discs under any of the usual names.
func classic(t rapid.TB, n int) *check.Checker {
	var o check.Options
	for _, pegs := range namings {
		o.Puzzles = append(o.Puzzles, puzzle.Puzzle{Pegs: pegs, Start: puzzle.Tower(n, 0), Goal: 2})
	}
	return checker(t, o)
}

// A program prints moves as a student's might. In its text N, D, F, T and V in
// angle brackets are the step, the disc and the three pegs.
type program struct{ before, move, base, between, after string }

func (p program) run(n int, pegs []string) string {
	var lines []string
	var hanoi func(n int, from, to, via string)
	hanoi = func(n int, from, to, via string) {
		if n == 0 {
			return
		}
		hanoi(n-1, from, via, to)
		text := p.move
		if n == 1 && p.base != "" {
			text = p.base
		}
		lines = append(lines, strings.NewReplacer("<N>", strconv.Itoa(len(lines)+1), "<D>", strconv.Itoa(n), "<F>", from, "<T>", to,
			"<V>", via).Replace(text))
		hanoi(n-1, via, to, from)
	}
	hanoi(n, pegs[0], pegs[2], pegs[1])
	whole := strings.NewReplacer("<N>", strconv.Itoa(len(lines)), "<D>", strconv.Itoa(n), "<F>", pegs[0], "<T>", pegs[2], "<V>", pegs[1])
	if p.between == "pairs" { // as Node.js prints a short list
		var rows []string
		for pair := range slices.Chunk(lines, 2) {
			rows = append(rows, strings.Join(pair, ", "))
		}
		lines = rows
		p.between = ",\n"
	} else if p.between == "" {
		p.between = "\n"
	}
	return whole.Replace(p.before) + strings.Join(lines, p.between) + whole.Replace(p.after)
}

func TestHarderWordings(t *testing.T) {
	for want, programs := range map[check.Verdict][]program{
		check.Shortest: {
			{move: "ring <D> lands on <T>"}, {before: "Rings? ", move: "<N>. put ring <D> on <T>"},
			{move: "<N>. <D> <F> <T>"}, {move: "<D> <F> <T>"}, {move: "(<F>,<T>)", between: " "}, {move: "<F>-<T>", between: ";"},
			{move: "<F> <T>", between: " "}, {move: "Turn <N>\nlift <D> off <F> onto <T>"}, {move: "<F> to <T> (ring <D>)"},
			{before: "Shifting <D> rings from <F> to <T> using <V>\n", move: "Shift ring <D> from <F> to <T>",
				after: "\nThat took <N> turns"},
			{before: "Rings? ", move: "<F> <T>"}, {before: "how many rings", move: "Shift ring <D> from <F> to <T>"},
			{before: "请问几层", move: "<F>-><T>"},
			{before: "Rings? ", move: "Shift ring <D> from <F> to <T>", base: "Shift ring <D> frm <F> to <T>"},
			{move: `{"ring": <D>, "src": "<F>", "dst": "<T>"}`, before: "[", between: ", ", after: "]"},
			{before: "turn,ring,src,dst\n", move: "<N>,<D>,<F>,<T>"},
			{before: "| turn | src | dst |\n|---|---|---|\n", move: "| <N> | <F> | <T> |"},
			{move: "Shift ring <D> from <F> to <T> using <V>"}, {move: "Shift 1 ring from <F> to <T>"},
			{move: "2025-01-02 10:11:12 INFO <F> -> <T>"},
			{before: "[\n", move: "[ <F>, <T> ]", between: "pairs", after: "\n]"}, {move: "<F> -> <T>", between: "pairs"},
			{move: "take ring <D> off <F>, put it on <T>", base: "the smallest leaves <F> for <T>"},
		},
		check.Unreadable: {
			{move: "Onto <T> from <F>"}, {move: "<T> <-- <F>"}, {move: "ring <D> from <F> by way of <V> to <T>"},
			{move: "Leave <F>\nReach <T>"}, {move: "lift ring <D> off <F>"}, {move: "solve(<D>, <F>, <T>, <V>)"},
		},
		check.Mislabelled: {{move: "Shift ring 3 from <F> to <T>"}},
	} {
		for _, p := range programs {
			for _, pegs := range namings {
				for n := 3; n <= 5; n++ {
					text := p.run(n, pegs)
					r := classic(t, n).Check(strings.NewReader(text))
					if r.Verdict != want {
						t.Errorf("%+v on %v, %d discs: got %s (%s), want %s", p, pegs, n, r.Verdict, r.Reason, want)
					}
				}
			}
		}
	}
}

func TestHintsComeFromMistakenRecursions(t *testing.T) {
	type recursion func(n int, from, to, via string, again func(int, string, string, string), move func())
	for want, body := range map[string]recursion{
		"first recursive call: it moves": func(n int, f, t, v string, again func(int, string, string, string), move func()) {
			again(n-1, f, t, v)
			move()
			again(n-1, v, t, f)
		},
		"second recursive call": func(n int, f, t, v string, again func(int, string, string, string), move func()) {
			again(n-1, f, v, t)
			move()
			again(n-1, v, f, t)
		},
		"printed before": func(n int, f, t, v string, again func(int, string, string, string), move func()) {
			move()
			again(n-1, f, v, t)
			again(n-1, v, t, f)
		},
		"base case moves nothing": func(n int, f, t, v string, again func(int, string, string, string), move func()) {
			if n > 1 {
				again(n-1, f, v, t)
				move()
				again(n-1, v, t, f)
			}
		},
	} {
		for n := 3; n <= 7; n++ {
			var out strings.Builder
			var hanoi func(int, string, string, string)
			hanoi = func(n int, from, to, via string) {
				if n > 0 {
					body(n, from, to, via, hanoi, func() { fmt.Fprintln(&out, from, "to", to) })
				}
			}
			hanoi(n, "A", "C", "B")
			r := classic(t, n).Check(strings.NewReader(out.String()))
			if !strings.Contains(r.Hint, want) {
				t.Errorf("%d discs: got the hint %q, want %q", n, r.Hint, want)
			}
		}
	}
	fourDiscs := program{move: "<F> to <T>"}.run(4, namings[0])
	r := classic(t, 3).Check(strings.NewReader(fourDiscs))
	if !strings.Contains(r.Hint, "one too large") {
		t.Errorf("4 discs for 3: got the hint %q", r.Hint)
	}
}

func TestTiedSolutionsAreShortestToo(t *testing.T) {
	c := checker(t, check.Options{Puzzles: []puzzle.Puzzle{{Pegs: []string{"A", "B", "C", "D"}, Start: puzzle.Tower(3, 0), Goal: 3}}})
	for _, text := range []string{"A>B\nA>C\nA>D\nC>D\nB>D", "A>C\nA>B\nA>D\nB>D\nC>D"} {
		r := c.Check(strings.NewReader(text))
		if r.Verdict != check.Shortest || r.FirstDetour != nil {
			t.Errorf("%q: got %+v", text, r)
		}
	}
}

func TestFormatReadsBackWhatItWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := puzzle.New(rapid.IntRange(1, 5).Draw(t, "n"))
		p.Pegs = rapid.SampledFrom(append([][]string{{"left", "mid", "Hà Nội"}, {"a", "A", "(+)"}, {"P1", "P2", "P10"}},
			namings...)).Draw(t, "pegs")
		p.Rules = puzzle.Rules(rapid.IntRange(0, 2).Draw(t, "rules"))
		glue := rapid.SampledFrom([]string{"", " ", " <- ", ".*", " to a ", "\t", "1", "(", `\`, "到", "A", " {", "  x  "})
		format := glue.Draw(t, "glue")
		for _, field := range rapid.Permutation([]string{"{from}", "{to}", "{disc}", "{step}"}).Draw(t, "order") {
			if field == "{from}" || field == "{to}" || rapid.Bool().Draw(t, "keep") {
				format += field + glue.Draw(t, "glue")
			}
		}
		template, err := notation.ParseMove(format)
		if err != nil {
			t.Skip()
		}
		c, err := check.New(check.Options{Puzzles: []puzzle.Puzzle{p}, Format: format})
		if err != nil && strings.Contains(err.Error(), "cannot be told apart") {
			t.Skip() // as in {disc}{from}{step} with numbered pegs, which no reader could split
		} else if err != nil {
			t.Fatal(err)
		}
		s, _ := solver.New(p, solver.Options{})
		text := ""
		number := new(big.Int)
		for m := range s.Moves() {
			number.Add(number, big.NewInt(1))
			text += template.Text(p.Pegs, number, m) + "\n"
		}
		r := c.Check(strings.NewReader(text))
		if r.Verdict != check.Shortest {
			t.Fatalf("%q: %s: %s\n%s", format, r.Verdict, r.Reason, text)
		}
	})
}

func FuzzCheck(f *testing.F) {
	names, _ := filepath.Glob("../../testdata/student-output/*.txt")
	for _, name := range names {
		text, _ := os.ReadFile(name)
		f.Add(text)
	}
	f.Add([]byte("\x1b]0;title\aA to \x9bC\u202e\nA to B\x1b[2J\nC to C"))
	checkers := []*check.Checker{classic(f, 3),
		checker(f, check.Options{Puzzles: []puzzle.Puzzle{puzzle.New(3)}, Format: "{disc} {from} to {to}"})}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, c := range checkers {
			r := c.Check(strings.NewReader(string(text)))
			shown := r.Reason + strings.Join(r.Patterns, "") + fmt.Sprint(r.Passed)
			for _, finding := range []*check.Finding{r.FirstIllegal, r.FirstDetour, r.FirstMislabel} {
				if finding != nil {
					shown += finding.Line.Text
				}
			}
			if strings.ContainsFunc(shown, func(r rune) bool { return !unicode.IsGraphic(r) }) || r.Reason == "" ||
				(r.Verdict == check.Unreadable) != (r.Moves == 0) || r.Verdict == check.Shortest && r.Moves != 7 {
				t.Fatalf("got %+v", r)
			}
		}
	})
}

func benchmarkFiles(b *testing.B, n, files int) {
	c := classic(b, n)
	text := program{move: "Shift ring <D> from <F> to <T>"}.run(n, namings[0])
	b.SetBytes(int64(files * len(text)))
	for b.Loop() {
		for range files {
			r := c.Check(strings.NewReader(text))
			if r.Verdict != check.Shortest {
				b.Fatal(r.Reason)
			}
		}
	}
}

func Benchmark200Files(b *testing.B)     { benchmarkFiles(b, 4, 200) }
func BenchmarkMillionMoves(b *testing.B) { benchmarkFiles(b, 20, 1) }
