package draw

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// The keys of other recursions are checked against plain runs, which Python's own profiler watches.

const course = "../testdata/programs/course/"

// courseFunctions has the recursive function of each program.
var courseFunctions = map[string]string{
	"factorial.py": "factorial", "fib.py": "fib", "search.py": "search", "sort.py": "sort", "height.py": "height", "maze.py": "walk",
}

type plainRun struct {
	Calls  []plainCall
	Output string
}

type plainCall struct {
	Label, Result string
	Caller, Line  int
	Cells         []string // as it returns
}

func runPlainly(t *testing.T, source, function string) (run plainRun) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "plain.py")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(must(exec.Command("python3", course+"watch.py", file, function).Output())(t), &run); err != nil {
		t.Fatal(err)
	}
	return run
}

func (run plainRun) first(label string) int {
	return slices.IndexFunc(run.Calls, func(c plainCall) bool { return c.Label == label })
}

func (run plainRun) made(by int) (calls []int) {
	for i, c := range run.Calls {
		if c.Caller == by {
			calls = append(calls, i)
		}
	}
	return calls
}

// tree returns the labels of a call and of those inside it, down to a depth.
func (run plainRun) tree(i, depth int) []string {
	labels := []string{run.Calls[i].Label}
	for _, inner := range run.made(i) {
		if depth > 0 {
			labels = append(labels, run.tree(inner, depth-1)...)
		}
	}
	return labels
}

func (run plainRun) count(i int) (calls, leaves, depth int) {
	for _, inner := range run.made(i) {
		c, l, d := run.count(inner)
		calls += c
		leaves += l
		depth = max(depth, d)
	}
	return calls + 1, max(leaves, 1), depth + 1
}

// A printedQuestion is one as the key has it.
type printedQuestion struct {
	text    string     // all that the student's sheet has too
	answers []string   // what only the key has
	order   []string   // both, as they are drawn
	figures string     // the descriptions of the key's pictures
	outline scene.Rect // the dashed box of the key
	inside  []string   // the labels in it
}

// A printedSheet is one version.
type printedSheet struct {
	rows      []string // of the listing and above it
	questions []*printedQuestion
}

func sheetsOf(exercises, key *Output) (sheets []*printedSheet) {
	for page := range key.pages.count {
		answered := key.pages.scene(page)
		if strings.Contains(answered.Bookmark, "Page 1 of") {
			sheets = append(sheets, &printedSheet{})
		}
		sheets[len(sheets)-1].read(exercises.pages.scene(page), answered)
	}
	return sheets
}

func (sheet *printedSheet) read(blank, key *scene.Scene) {
	lastY := 0.0
	for i, label := range key.Shapes {
		for _, g := range key.Groups {
			switch {
			case g.First != i:
			case g.Name == "foot":
				return
			case strings.HasPrefix(g.Name, "question-"):
				sheet.questions = append(sheet.questions, &printedQuestion{})
			case sheet.questions != nil:
				sheet.questions[len(sheet.questions)-1].figures += g.Description
			}
		}
		switch {
		case label.Kind == scene.Box && label.Dash > 0 && sheet.questions != nil && !slices.Contains(blank.Shapes, label):
			sheet.questions[len(sheet.questions)-1].outline = label.Rect
		case label.Kind != scene.Label:
		case sheet.questions != nil:
			q := sheet.questions[len(sheet.questions)-1]
			q.order = append(q.order, label.Text)
			if q.outline.Holds(label.Rect) {
				q.inside = append(q.inside, label.Text)
			}
			if slices.Contains(blank.Shapes, label) {
				q.text += label.Text + " "
			} else {
				q.answers = append(q.answers, label.Text)
			}
		case label.Rect.MidY() > lastY+2 || label.Rect.MidY() < lastY-2:
			sheet.rows = append(sheet.rows, label.Text)
			lastY = label.Rect.MidY()
		default:
			sheet.rows[len(sheet.rows)-1] += " " + label.Text
		}
	}
}

// withLine returns a source with another statement on a line.
func withLine(source string, number int, statement string) string {
	lines := strings.Split(source, "\n")
	lines[number-1] = regexp.MustCompile(`^ *`).FindString(lines[number-1]) + strings.TrimSpace(statement)
	return strings.Join(lines, "\n")
}

// listed returns a source with its function as a sheet prints it.
func (sheet *printedSheet) listed(source string) string {
	for _, row := range sheet.rows {
		match := regexp.MustCompile(`^(\d+) (\s*(?:if\b|return\b|or\b|left =|right =|sort\().*)`).FindStringSubmatch(row)
		if match != nil {
			number, _ := strconv.Atoi(match[1])
			source = withLine(source, number, match[2])
		}
	}
	return source
}

var anyCall = regexp.MustCompile(`(?:factorial|fib|search|sort|height|walk)\((?:a, )?(?:-?\d+|Node \d+|None)(?:, -?\d+)*\)`)

// check reports what is wrong with a question's key, and returns the kind of question.
func (sheet *printedSheet) check(t *testing.T, q *printedQuestion, source, function string, run plainRun) Question {
	kind, got, want := sheet.compare(t, q, source, function, run)
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("%s\nthe key has %q,\nand a plain run %q", q.text, got, want)
	}
	return kind
}

// compare returns a question's answers: those of the key, and those of a plain run.
func (sheet *printedSheet) compare(t *testing.T, q *printedQuestion, source, function string, run plainRun) (
	kind Question, got, want []string,
) {
	named := anyCall.FindAllString(q.text, -1)
	at := -1
	if named != nil {
		at = run.first(named[0])
	}
	got = q.answers
	switch has := func(part string) bool { return strings.Contains(q.text, part) }; {
	case has("numbered gaps"):
		kind = AskCode
		filled := sheet.listed(source)
		for i, answer := range got[:len(got)-1] {
			filled = regexp.MustCompile(fmt.Sprintf(`____ ?\( ?%d ?\) ?____`, i+1)).ReplaceAllLiteralString(filled, answer)
		}
		got = []string{fmt.Sprint(runPlainly(t, filled, function), strings.Contains(strings.Join(sheet.rows, ""), "____"))}
		want = []string{fmt.Sprint(run, true)}
	case has("One line of the code"):
		kind = AskFix
		shows := func(r plainRun) string {
			if r.Output == "" {
				return r.Calls[0].Label + " returns " + r.Calls[0].Result + "."
			}
			return r.Output
		}
		wrong := sheet.listed(source)
		mended := withLine(wrong, must(strconv.Atoi(got[0]))(t), got[1])
		faulty := shows(runPlainly(t, wrong, function))
		isShown := has("It should give: " + shows(run) + " But it gives: " + faulty + " Wrong")
		got = []string{fmt.Sprint(runPlainly(t, mended, function), isShown, faulty != shows(run))}
		want = []string{fmt.Sprint(run, true, true)}
	case has("What does each") || has(") return?"):
		kind = AskReturns
		for _, label := range slices.Compact(named) {
			want = append(want, run.Calls[run.first(label)].Result)
		}
	case has("ends on line"):
		kind = AskExpression
		got = []string{runPlainly(t, "print("+got[0]+")", function).Output, got[1]}
		want = []string{run.Calls[at].Result, run.Calls[at].Result}
	case has("Outline the part"):
		kind = AskBlock
		want, got = blockOf(q, run, at)
	case has("Write the cells"):
		kind = AskData
		made := run.made(at)
		bounds := numbersIn(named[0])
		want = run.Calls[made[len(made)-1]].Cells[bounds[0] : bounds[1]+1]
	case has("Mark every cell"):
		kind = AskData
		made := run.made(at)
		want = slices.DeleteFunc(slices.Clone(run.Calls[made[len(made)-1]].Cells), func(cell string) bool { return cell != "." })
	case has("tree of"):
		kind = AskTree
		got = slices.DeleteFunc(slices.Clone(q.order), func(text string) bool { return anyCall.FindString(text) != text })
		for depth := 1; depth < 9 && len(want) < len(got); depth++ {
			want = run.tree(at, depth)
		}
	case has("has just begun"):
		kind = AskStack
		for i := at; i >= 0; i = run.Calls[i].Caller {
			want = slices.Insert(want, 0, run.Calls[i].Label)
		}
	case has("goes on?"):
		kind = AskResume
		want, got = sequelOf(q, run, at)
	case has("Count "):
		kind = AskCount
		want = strings.Fields(fmt.Sprint(run.count(at)))
	}
	return kind, got, want
}

func numbersIn(text string) (numbers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		n, _ := strconv.Atoi(digits)
		numbers = append(numbers, n)
	}
	return numbers
}

// blockOf compares what is outlined with the bounds of the call that a line makes, or with the nodes that it visits.
func blockOf(q *printedQuestion, run plainRun, caller int) (want, got []string) {
	line := numbersIn(q.text[strings.Index(q.text, "On line"):])[0]
	for _, i := range run.made(caller) {
		label := run.Calls[i].Label
		if run.Calls[i].Line != line || strings.Contains(label, "None") {
			continue
		}
		if strings.Contains(label, "Node") {
			want = regexp.MustCompile(`\d+`).FindAllString(strings.Join(run.tree(i, len(run.Calls)), ""), -1)
			return slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(q.inside))
		}
		bounds := numbersIn(label)
		want = []string{fmt.Sprintf("The block is cells %d to %d.", bounds[len(bounds)-2], bounds[len(bounds)-1])}
	}
	return want, regexp.MustCompile(`The block is.*?\.`).FindAllString(q.figures, -1)
}

func sequelOf(q *printedQuestion, run plainRun, returned int) (want, got []string) {
	caller := run.Calls[returned].Caller
	if caller < 0 {
		return nil, q.answers
	}
	made := run.made(caller)
	next := "returns " + run.Calls[caller].Result
	if i := slices.Index(made, returned) + 1; i < len(made) {
		next = "calls " + run.Calls[made[i]].Label
	} else if strings.HasPrefix(run.Calls[caller].Label, "sort") {
		next = "runs merge(a, lo, mid, hi)"
	}
	withoutWorking := regexp.MustCompile(`returns .* = `).ReplaceAllString(q.answers[1], "returns ")
	return []string{run.Calls[caller].Label, next}, []string{q.answers[0], withoutWorking}
}

// exercisesOn returns those on a program of the course.
func exercisesOn(t *testing.T, name string) Exercises {
	return Exercises{Recursion: recorded(t, "course/"+name), Rerun: func(source, entry string) (*trace.Trace, error) {
		return program.Record(context.Background(), course+name, program.Options{Source: source, Entry: entry})
	}}
}

func printed(t *testing.T, e Exercises) []*printedSheet {
	t.Helper()
	exercises, key, err := Worksheet(e, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return sheetsOf(exercises, key)
}

func TestKeysAgreeWithPlainRuns(t *testing.T) {
	t.Parallel()
	checked := map[Question]int{}
	for name, function := range courseFunctions {
		e := exercisesOn(t, name)
		source := string(must(os.ReadFile(course + name))(t))
		run := runPlainly(t, source, function)
		for versions, questions := range map[int][]Question{8: nil, 1: {AskCode}, 2: {AskFix}} {
			e.Questions = questions
			e.Versions = versions
			for _, sheet := range printed(t, e) {
				for _, q := range sheet.questions {
					checked[sheet.check(t, q, source, function, run)]++
				}
			}
		}
	}
	t.Log(checked)
	if len(checked) != 10 {
		t.Errorf("only these were asked: %v", checked)
	}
}

func TestNoQuestionOnARecursionPrintsAnothersAnswer(t *testing.T) {
	t.Parallel()
	for name := range courseFunctions {
		e := exercisesOn(t, name)
		e.Versions = 20
		for _, sheet := range printed(t, e) {
			given := anyCall.FindAllString(strings.Join(sheet.rows, " "), -1)
			for _, q := range sheet.questions {
				for _, answer := range anyCall.FindAllString(strings.Join(q.answers, " "), -1) {
					isGiven := slices.Contains(given, answer) || strings.Contains(q.text, answer)
					prints := func(other *printedQuestion) bool { return strings.Contains(other.text, answer) }
					if !isGiven && slices.ContainsFunc(sheet.questions, prints) {
						t.Errorf("%s: another question prints %s, which is asked for in %s", name, answer, q.text)
					}
				}
			}
			if len(sheet.questions) < 3 {
				t.Errorf("%s has only %d questions", name, len(sheet.questions))
			}
		}
	}
}

func TestBesideItsStepSheetAWorksheetHasAnotherRun(t *testing.T) {
	t.Parallel()
	for name, function := range courseFunctions {
		e := exercisesOn(t, name)
		e.BesideSheet = true
		rerun := e.Rerun
		source := ""
		e.Rerun = func(changed, entry string) (*trace.Trace, error) {
			source = changed
			return rerun(changed, entry)
		}
		sheet := printed(t, e)[0]
		if len(sheet.questions) < 3 || source == e.Recursion.Program().Source {
			t.Fatalf("%s has %d questions, on\n%s", name, len(sheet.questions), source)
		}
		run := runPlainly(t, source, function)
		taught := runPlainly(t, e.Recursion.Program().Source, function)
		for _, q := range sheet.questions {
			sheet.check(t, q, source, function, run)
			if slices.ContainsFunc(anyCall.FindAllString(q.text, -1), func(label string) bool { return taught.first(label) < 0 }) {
				continue
			}
			if _, got, onStepSheet := sheet.compare(t, q, source, function, taught); len(got) > 0 && slices.Equal(got, onStepSheet) {
				t.Errorf("%s: the step sheet answers %s", name, q.text)
			}
		}
	}
}

func TestResumeNamesWhatRunsNext(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"def f(c):\n if len(c) < 2:\n  c.append(1)\n  f(c)\n  c.pop()\nf([])\n":                           "runs line 5: c.pop()",
		"def f(a):\n if len(a) > 1:\n  l = a[1:]\n  f(l)\n  a[:] = l + a[:1]\nf([1, 2, 3])\n":             "runs line 5: a[:] = l + a[:1]",
		"def g(n): return n and g(n - 1)\ndef f(n):\n if n:\n  f(n - 1)\n  print(n)\nprint(g(1))\nf(2)\n": "prints “1”",
	} {
		sheet := printed(t, Exercises{Recursion: recorded(t, source), Questions: []Question{AskResume}})[0]
		if got := sheet.questions[0].answers; got[1] != want || strings.Contains(strings.Join(sheet.rows, ""), "g(") {
			t.Errorf("the key has %q, want %q, under %q", got, want, sheet.rows)
		}
	}
}

func TestEachRunMakesAVersion(t *testing.T) {
	t.Parallel()
	e := exercisesOn(t, "fib.py")
	for _, entry := range []string{"fib(6)", "fib(7)"} {
		e.OtherRuns = append(e.OtherRuns, must(e.Rerun("", entry))(t))
	}
	for besideSheet, want := range map[bool][]string{false: {"fib(5)", "fib(6)", "fib(7)"}, true: {"fib(6)", "fib(7)"}} {
		e.BesideSheet = besideSheet
		var got []string
		for _, sheet := range printed(t, e) {
			got = append(got, anyCall.FindString(strings.Join(sheet.rows, " ")))
		}
		if !slices.Equal(got, want) {
			t.Errorf("the versions are about %q, want %q", got, want)
		}
	}
}

func TestNoCallSpellsOutWhatIsPrinted(t *testing.T) {
	t.Parallel()
	found := 0
	for _, sheet := range printed(t, Exercises{Recursion: recorded(t, "../../examples/programs/queens.py"), Versions: 10}) {
		spells := func(q *printedQuestion) bool { return strings.Contains(q.text, "[1, 3, 0, 2]") }
		asked := sheet.questions[0].answers
		if slices.Equal(asked, []string{"[1, 3, 0, 2]"}) {
			found++
		}
		if slices.Equal(asked, []string{"[1, 3, 0, 2]"}) && slices.ContainsFunc(sheet.questions, spells) {
			t.Errorf("the answer is %q, and another question prints it", asked)
		}
	}
	if found == 0 {
		t.Error("no version asks what is printed")
	}
}
