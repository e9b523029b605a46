package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The keys are checked against the recursion written again, here.

type textbookCall struct {
	n             int
	from, to, via string
}

func (c textbookCall) String() string {
	return fmt.Sprintf("hanoi(%d, %s, %s, %s)", c.n, c.from, c.to, c.via)
}
func (c textbookCall) first() textbookCall  { return textbookCall{c.n - 1, c.from, c.via, c.to} }
func (c textbookCall) second() textbookCall { return textbookCall{c.n - 1, c.via, c.to, c.from} }

// stacks returns the stack at each move, the outermost call first.
func (c textbookCall) stacks(outer ...textbookCall) [][]textbookCall {
	if c.n == 0 {
		return nil
	}
	stack := append(slices.Clone(outer), c)
	return slices.Concat(c.first().stacks(stack...), [][]textbookCall{stack}, c.second().stacks(stack...))
}

// piles are the discs on each peg, bottom to top.
type piles map[string][]int

func tower(n int, peg string) piles {
	p := piles{}
	for disc := n; disc > 0; disc-- {
		p[peg] = append(p[peg], disc)
	}
	return p
}

func (p piles) move(from, to string) (legal bool) {
	a := p[from]
	b := p[to]
	if len(a) == 0 || len(b) > 0 && b[len(b)-1] < a[len(a)-1] {
		return false
	}
	p[from] = a[:len(a)-1]
	p[to] = append(b, a[len(a)-1])
	return true
}

func (p piles) String() (text string) {
	for _, peg := range []string{"A", "B", "C"} {
		text += " " + strings.Trim(fmt.Sprint(p[peg]), "[]")
		if len(p[peg]) == 0 {
			text += "–"
		}
	}
	return text
}

var callPattern = regexp.MustCompile(`hanoi\((\d+), (\w), (\w), (\w)\)`)

func callsIn(text string) (calls []textbookCall) {
	for _, m := range callPattern.FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(m[1])
		calls = append(calls, textbookCall{n, m[2], m[3], m[4]})
	}
	return calls
}

// words returns the text of a PDF in the order in which it was drawn.
func (f folder) words(name string) string {
	return strings.Join(strings.Fields(f.run("pdftotext", "-raw", name, "-")), " ")
}

func numberAfter(text, words string) int {
	n, _ := strconv.Atoi(regexp.MustCompile(words + ` (\d+)`).FindStringSubmatch(text)[1])
	return n
}

// answers returns what the key of a question must say.
func (f folder) answers(question, key string) (want []string) {
	calls := callsIn(key)
	switch question {
	case "moves":
		at := tower(calls[0].n, calls[0].from)
		for i, stack := range calls[0].stacks() {
			c := stack[len(stack)-1]
			at.move(c.from, c.to)
			want = append(want, fmt.Sprintf("%d %v %d %s %s%v", i+1, c, c.n, c.from, c.to, at))
		}
	case "recipe":
		c := calls[0]
		want = []string{fmt.Sprintf("step 1 %v step 2 disc %d: %s → %s step 3 %v", c.first(), c.n, c.from, c.to, c.second())}
	case "tree":
		a := calls[0].first()
		b := calls[0].second()
		want = []string{fmt.Sprint(calls[0], a, a.first(), a.second(), b, b.first(), b.second())}
	case "stack":
		stack := calls[0].stacks()[numberAfter(key, "up to move")-1]
		text := ""
		for i, c := range stack {
			text += fmt.Sprintf("(%d) %v ", i+1, c)
		}
		want = []string{fmt.Sprintf("%s(%d) (", text, len(stack)+1)}
		if len(stack) == 5 {
			want[0] = text + "(6)"
		}
	case "code":
		m := regexp.MustCompile(`from (\w) to (\w), with (\w) as`).FindStringSubmatch(key)
		want = []string{fmt.Sprintf("n - 1, %s, %s, %s", m[1], m[3], m[2]), fmt.Sprintf("n - 1, %s, %s, %s", m[3], m[2], m[1])}
	case "fix":
		want = f.mended(key)
	case "resume":
		for _, stack := range calls[0].stacks() {
			if n := len(stack) - 1; stack[n] == calls[1] {
				next := "it returns too"
				if stack[n-1].first() == calls[1] {
					next = "step 2"
				}
				return []string{fmt.Sprintf("goes on? %v With which step, or does it return too? %s", stack[n-1], next)}
			}
		}
	case "bug":
		at := tower(numberAfter(key, "tries to move"), regexp.MustCompile(`move \d+ discs from (\w)`).FindStringSubmatch(key)[1])
		for _, m := range regexp.MustCompile(`\((\d)\) (\w) → (\w)`).FindAllStringSubmatch(key, -1) {
			legal := at.move(m[2], m[3])
			if !legal {
				return []string{"First illegal move " + m[1] + " Why?"}
			}
		}
	case "next":
		shown := f.drawnPiles("worksheet.pdf")
		at := tower(calls[0].n, calls[0].from)
		for _, stack := range calls[0].stacks() {
			c := stack[len(stack)-1]
			if at.String() == shown.String() {
				return []string{fmt.Sprintf("Disc %d From %s To %s", c.n, c.from, c.to)}
			}
			at.move(c.from, c.to)
		}
	case "count":
		want = []string{"n 1 2 3 4 5 6 Moves 1 3 7 15 31 63", "T(1) = 1", "T(n) = T(n − 1) + 1 + T(n − 1) = 2"}
	}
	return want
}

// mended runs a faulty listing, checks that it prints what the page says, and returns its right line.
func (f folder) mended(key string) []string {
	head := regexp.MustCompile(`1 hanoi\(n, (\w), (\w), (\w)\)`).FindStringSubmatch(key)[1:]
	m := regexp.MustCompile(`5 hanoi\(n - 1, (\w), (\w), (\w)\) 6 move disc n from (\w) to (\w) 7 hanoi\(n - 1, (\w), (\w), (\w)\)`).
		FindStringSubmatch(key)[1:]
	var printed []string
	var run func(c textbookCall)
	run = func(c textbookCall) {
		peg := map[string]string{head[0]: c.from, head[1]: c.to, head[2]: c.via}
		if c.n == 1 {
			printed = append(printed, fmt.Sprintf("(%d) %s → %s", len(printed)+1, c.from, c.to))
			return
		}
		run(textbookCall{c.n - 1, peg[m[0]], peg[m[1]], peg[m[2]]})
		printed = append(printed, fmt.Sprintf("(%d) %s → %s", len(printed)+1, peg[m[3]], peg[m[4]]))
		run(textbookCall{c.n - 1, peg[m[5]], peg[m[6]], peg[m[7]]})
	}
	job := regexp.MustCompile(`3 discs from (\w) to (\w),`).FindStringSubmatch(key)
	run(textbookCall{3, job[1], job[2], strings.NewReplacer(job[1], "", job[2], "").Replace("ABC")})
	f.contains("the output", key, strings.Join(printed, " "))
	var wrong []string
	for i, format := range []string{"hanoi(n - 1, %[1]s, %[3]s, %[2]s)", "move disc n from %[1]s to %[2]s",
		"hanoi(n - 1, %[3]s, %[2]s, %[1]s)"} {
		if line := fmt.Sprintf(format, head[0], head[1], head[2]); !strings.Contains(key, fmt.Sprint(5+i, " ", line)) {
			wrong = append(wrong, fmt.Sprint("Wrong line ", 5+i, " It should be ", line))
		}
	}
	return wrong
}

// drawnPiles reads the one board on a page: each number stands over its peg's name.
func (f folder) drawnPiles(name string) piles {
	over := map[string][]int{}
	names := map[string]string{}
	for _, m := range regexp.MustCompile(`xMin="([\d.]+)".*xMax="([\d.]+)".*>(\w)</word>`).FindAllStringSubmatch(f.run("pdftotext",
		"-bbox", name, "-"), -1) {
		left, _ := strconv.ParseFloat(m[1], 64)
		right, _ := strconv.ParseFloat(m[2], 64)
		x := fmt.Sprintf("%.1f", (left+right)/2)
		if disc, err := strconv.Atoi(m[3]); err == nil {
			over[x] = append(over[x], disc)
		} else {
			names[x] = m[3]
		}
	}
	p := piles{}
	for x, peg := range names {
		p[peg] = append(p[peg], over[x]...)
		slices.SortFunc(p[peg], func(a, b int) int { return b - a })
	}
	return p
}

func TestKeysAgreeWithAReplay(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext")
	for _, question := range []string{"moves", "recipe", "tree", "stack", "resume", "next", "bug", "count", "code", "fix"} {
		for _, seed := range moreInCI(0, 1, 2, 3) {
			f.hanoi(fmt.Sprint("worksheet --questions ", question, " --seed ", seed))
			key := f.words("worksheet-key.pdf")
			blank := f.words("worksheet.pdf")
			hidden := 0
			want := f.answers(question, key)
			f.contains(question, key, want...)
			for _, answer := range want {
				if !strings.Contains(blank, answer) {
					hidden++
				}
			}
			const worked = 2 // rows of the table of moves that are filled in
			if hidden == 0 || hidden < len(want)-worked || question != "moves" && hidden < len(want) {
				t.Errorf("%s, seed %d: the student's file hides %d of %d answers:\n%s", question, seed, hidden, len(want), blank)
			}
		}
	}
}

func TestNoQuestionPrintsAnothersAnswer(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext")
	questions := func(name string) []string {
		return regexp.MustCompile(`[\n\f]\d\. `).Split(f.run("pdftotext", "-raw", name, "-"), -1)[1:]
	}
	for _, seed := range moreInCI(1, 0, 2, 3, 4, 5, 6, 7) {
		f.hanoi(fmt.Sprint("worksheet --questions moves,recipe,tree,stack,resume,next,bug,count -n ", 3+seed%3, " --seed ", seed))
		blank := questions("worksheet.pdf")
		key := questions("worksheet-key.pdf")
		if len(blank) != 8 || len(key) != 8 {
			t.Fatalf("found %d and %d questions", len(blank), len(key))
		}
		for i := range key {
			for _, answer := range callsIn(key[i]) {
				for j := range blank {
					if i != j && !slices.Contains(callsIn(blank[i]), answer) && slices.Contains(callsIn(blank[j]), answer) {
						t.Errorf("seed %d: question %d prints %v, which question %d asks for", seed, j+1, answer, i+1)
					}
				}
			}
		}
	}
}

func TestVersionsDifferAndBeginOnFreshSheets(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext", "qpdf")
	for _, questions := range moreInCI("stack,bug", "moves,tree,recipe,count") {
		f.hanoi("worksheet --versions 6 --to B --questions " + questions)
		for _, name := range []string{"worksheet.pdf", "worksheet-key.pdf"} {
			sides := strings.Split(f.pdfText(name), "\f")
			texts := map[string]bool{}
			if len(sides) != 12+1 {
				t.Fatalf("%s has %d pages", name, len(sides)-1)
			}
			for v := range 6 {
				mark := fmt.Sprint("Version ", v+1)
				f.contains(name, sides[2*v], mark, "Page 1 of 2")
				f.contains(name, sides[2*v+1], mark)
				texts[strings.ReplaceAll(sides[2*v]+sides[2*v+1], mark, "")] = true
			}
			if len(texts) != 6 {
				t.Errorf("%s has only %d different versions", name, len(texts))
			}
		}
	}
}

func TestAWorksheetShowsItsAlgorithmAndItsMarks(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext")
	f.hanoi("worksheet --code java")
	f.contains("the sheet", f.words("worksheet.pdf"), "void hanoi(int n", "step 3", "[5 marks]")
	total := 0
	for _, m := range regexp.MustCompile(`\[(\d+) marks?\]`).FindAllStringSubmatch(f.words("worksheet-key.pdf"), -1) {
		marks, _ := strconv.Atoi(m[1])
		total += marks
	}
	f.contains("the key", f.words("worksheet-key.pdf"), fmt.Sprint("Total: ", total, " marks"))
	f.hanoi("worksheet --versions 2 --questions moves,recipe,tree,stack,resume,next,bug,count,code")
	if text := f.words("worksheet.pdf"); strings.Contains(text, "n - 1") || strings.Contains(text, "left blank") {
		t.Errorf("it prints the calls that it asks for, or a blank side:\n%s", text)
	}
	f.hanoi("worksheet --questions bug --pegs", "исходный стержень,вспомогательный стержень,целевой стержень")
	if text := f.words("worksheet.pdf"); strings.Contains(text, "…") {
		t.Errorf("something is cut off:\n%s", text)
	}
}

func TestEachEntryMakesAVersion(t *testing.T) {
	t.Parallel()
	f := newFolder(t, "pdftotext", "python3")
	f.write("f.py", "BASE = 2\ndef f(n):\n    return BASE * f(n - 1) if n else 1\nprint(f(2))  # 4\n")
	f.hanoi("worksheet --run f.py --entry f(4) --entry f(5) --questions returns")
	sides := strings.Split(f.pdfText("worksheet-key.pdf"), "\f")
	f.contains("the first", sides[0], "Version 1", "the call f(4)", "BASE = 2")
	f.contains("the second", sides[2], "Version 2", "the call f(5)")
}
