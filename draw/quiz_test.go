package draw

import (
	"encoding/json"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
)

// A quiz is what the player's page holds for its questions. Texts are indices into Texts.
type quiz struct {
	Texts     []string
	Questions []quizQuestion
	Panes     []struct {
		Name  string
		Asked struct {
			Views []struct {
				Parts  []int
				Values int
			}
		}
	}
}

type quizQuestion struct {
	From, To, Ask, Right, Hint, Solution int
	Why                                  []int
	Choices                              []struct {
		Text int
		Area []float64
	}
}

func quizOf(t *testing.T, recording *trace.Trace, o Options) (q quiz) {
	t.Helper()
	page := written(t, must(Animate(recording, HTML, o))(t))
	if err := json.Unmarshal(regexp.MustCompile(`application/json">(.*)</script>`).FindSubmatch(page)[1], &q); err != nil {
		t.Fatal(err)
	}
	return q
}

// asked returns the index of the first question that says something.
func (q quiz) asked(t *testing.T, text string) int {
	t.Helper()
	i := slices.IndexFunc(q.Questions, func(question quizQuestion) bool { return strings.Contains(q.Texts[question.Ask], text) })
	if i < 0 {
		t.Fatalf("no question says %q", text)
	}
	return i
}

var htmlTag = regexp.MustCompile(`<[^>]*>`)

// pane returns the text of a pane during a question, with a > before the marked line.
func (q quiz) pane(name string, question int) (text string) {
	for _, pane := range q.Panes {
		if pane.Name != name {
			continue
		}
		var lines []int
		for _, view := range pane.Asked.Views[:question+1] {
			lines = withChanges(lines, view.Parts)
		}
		for _, line := range append(lines, pane.Asked.Views[question].Values) {
			if strings.Contains(q.Texts[line], "aria-current") {
				text += ">"
			}
			text += html.UnescapeString(htmlTag.ReplaceAllString(q.Texts[line], "")) + "\n"
		}
	}
	return text
}

// withChanges returns the parts of a view. A pair −n, i stands for n of the view before, from its i-th on.
func withChanges(before, changes []int) (parts []int) {
	for i := 0; i < len(changes); i++ {
		if changes[i] >= 0 {
			parts = append(parts, changes[i])
			continue
		}
		parts = append(parts, before[changes[i+1]:][:-changes[i]]...)
		i++
	}
	return parts
}

func TestTheHelpWithAMoveIsWholeAndAgreesWithTheStack(t *testing.T) {
	t.Parallel()
	step := `to (?:move discs? [\d–]+ from \S.* to|gather discs? [\d–]+ on) \S[^.]*`
	solution := regexp.MustCompile(`^(.*) is running, and its next step is (` + step + `)\.(?: To begin with, it has (` + step + `)\.)?$`)
	for _, r := range append([]run{{n: 1}, {n: 4}, {n: 3, baseZero: true}, {start: "4,1/3/2", baseZero: true},
		{n: 4, Focus: moves(5, 9)}, {n: 4, Focus: trace.Focus{Depth: 2}}}, variants...) {
		for _, calls := range []bool{false, true} {
			q := quizOf(t, r.trace(t), Options{Calls: calls})
			for i, question := range q.Questions {
				told := solution.FindStringSubmatch(q.Texts[question.Solution])
				if told == nil || told[2] == told[3] {
					t.Fatalf("%+v: %q", r, q.Texts[question.Solution])
				}
				wantTexts(t, q.pane("stack", i), ">"+told[1])
				hint, namesTheCall := strings.CutPrefix(q.Texts[question.Hint], told[1])
				if !namesTheCall || regexp.MustCompile(`\b[A-F]\b|tower`).MatchString(hint) {
					t.Errorf("%+v: the hint %q must name %s, and no peg after that", r, q.Texts[question.Hint], told[1])
				}
			}
		}
	}
}

func TestWithoutTheRecursionTheHelpSpeaksOnlyOfDiscs(t *testing.T) {
	t.Parallel()
	q := quizOf(t, run{n: 3}.trace(t), Options{Plain: true})
	if len(q.Questions) != 7 {
		t.Fatalf("%d questions", len(q.Questions))
	}
	fourth := q.Questions[3]
	wantTexts(t, q.Texts[fourth.Hint], "It is the turn of disc 3.")
	wantTexts(t, q.Texts[fourth.Solution], "3", "from A to C")
	if help := q.Texts[fourth.Hint] + q.Texts[fourth.Solution]; strings.Contains(help, "hanoi(") {
		t.Error(help)
	}
}

const queensSource = `SIZE = 5
def safe(queens, column):
    return all(abs(column - other) not in (0, len(queens) - row) for row, other in enumerate(queens))
def place(queens):
    if len(queens) == SIZE:
        return 1
    count = 0
    for column in range(SIZE):
        if safe(queens, column):
            count += place([*queens, column])
    return count
place([])
`

func TestGuessingByFormDoesNoBetterThanChance(t *testing.T) {
	t.Parallel()
	for name, sample := range map[string]string{
		"a sort": "data/Sorts.java", "a maze": "data/maze.c", "a table": "data/Routes.java", "queens": queensSource,
		"fib": strings.Replace(fibSource, "fib(5)", "fib(8)", 1),
	} {
		t.Run(name, func(t *testing.T) {
			q := quizOf(t, recorded(t, sample), Options{})
			forms := map[string]bool{}
			wins := map[string]float64{}
			for _, question := range q.Questions {
				forms[q.formOf(question)] = true
				for guess, picks := range q.guesses(question) {
					if slices.Contains(picks, question.Right) {
						wins[guess] += 1 / float64(len(picks))
					}
				}
			}
			if len(forms) != 1 || len(q.Questions) < 20 {
				t.Fatalf("%d questions have the forms %v", len(q.Questions), forms)
			}
			count := float64(len(q.Questions))
			chance := 1 / float64(len(q.Questions[0].Choices))
			luck := 2 * math.Sqrt(count*chance*(1-chance)) // two standard deviations
			t.Logf("%v questions, chance %.1f: %v", count, count*chance, wins)
			for guess, right := range wins {
				if right > count*chance+luck {
					t.Errorf("%s is right %.1f times of %v", guess, right, count)
				}
			}
		})
	}
}

// formOf tells the first word of each choice, and whether it lies on the picture.
func (q quiz) formOf(question quizQuestion) (form string) {
	for _, choice := range question.Choices {
		form += fmt.Sprintln(strings.Fields(q.Texts[choice.Text])[0], choice.Area != nil)
	}
	return form
}

// guesses returns the choices from which each way of guessing draws one.
func (q quiz) guesses(question quizQuestion) map[string][]int {
	picks := map[string][]int{}
	var lengths []int
	for i, choice := range question.Choices {
		text := q.Texts[choice.Text]
		kind := "any that " + strings.Fields(text)[0]
		picks[kind] = append(picks[kind], i)
		picks[fmt.Sprint("choice ", i+1)] = []int{i}
		lengths = append(lengths, len(text))
	}
	for i, length := range lengths {
		if length == slices.Max(lengths) {
			picks["the longest"] = append(picks["the longest"], i)
		}
		if length == slices.Min(lengths) {
			picks["the shortest"] = append(picks["the shortest"], i)
		}
	}
	return picks
}

func TestEachWrongChoiceIsAMistakeWithItsOwnReason(t *testing.T) {
	t.Parallel()
	q := quizOf(t, recorded(t, fibSource), Options{})
	reasons := func(ask string) (all string) {
		question := q.Questions[q.asked(t, ask)]
		for i, choice := range question.Choices {
			all += q.Texts[choice.Text] + ": " + q.Texts[question.Why[i]] + "\n"
		}
		return all
	}
	wantTexts(t, reasons("What does fib(5)"), "calls fib(4): \n", "calls fib(3): It is too early", "returns 5: It cannot return yet")
	wantTexts(t, reasons("fib(4) gave 3. What does fib(5)"), "calls fib(3): \n", "calls fib(4): That call has already been made")
	wantTexts(t, reasons("What does fib(1)"), "returns 1: \n", "That is not its result")
}

func TestTheReasonAgainstATapIsAboutThePartThatWasTapped(t *testing.T) {
	t.Parallel()
	const swaps = "def f(a, k):\n if k == 3: return\n for i in range(k, 4):\n  a[i], a[k] = a[k], a[i]\n  f(a, k + 1)\n" +
		"  a[i], a[k] = a[k], a[i]\nf([1, 2, 3, 4], 0)\n"
	q := quizOf(t, recorded(t, swaps), Options{})
	index := regexp.MustCompile(`, \d\)`) // calls with the same index get the same cells
	checked := 0
	for _, question := range q.Questions {
		_, ask, _ := strings.Cut(q.Texts[question.Ask], "What does")
		for i, choice := range question.Choices {
			if choice.Area != nil && index.FindString(q.Texts[choice.Text]) == index.FindString(ask) {
				wantTexts(t, q.Texts[question.Why[i]], "the running call’s own problem")
				checked++
			}
		}
	}
	if checked == 0 {
		t.Error("the running call's own cells are never offered")
	}
}

func TestThePageHasWhatAnAnswerNeedsAndNotTheAnswer(t *testing.T) {
	t.Parallel()
	q := quizOf(t, recorded(t, queensSource), Options{})
	wantTexts(t, q.pane("code", 0), "def safe(queens, column):", "enumerate(queens))", "SIZE = 5")

	// The next call is place([0, 3]), which the caller's variables would tell if they were those of the film.
	afterReturn := q.asked(t, "place([0, 2]) gave 1. What does place([0])")
	wantTexts(t, q.pane("code", afterReturn), ">10      count += place(", "count = 0", "column = 2")
	wantTexts(t, q.pane("stack", afterReturn), ">place([0]) \n")
}

func TestNoLegendCallsAChoiceTheNextCall(t *testing.T) {
	t.Parallel()
	const fill = "def f(g, r, c):\n if r > 1 or c > 1 or g[r][c]: return\n g[r][c] = 1\n f(g, r + 1, c)\n f(g, r, c + 1)\n" +
		"f([[0, 0], [0, 0]], 0, 0)\n"
	for sample, name := range map[string]string{"stairs_memo.py": "known", fill: "The line joins the open calls."} {
		board := quizOf(t, recorded(t, sample), Options{}).pane("board", 0)
		if strings.Contains(board, "dashed") || !strings.Contains(board, name) {
			t.Errorf("the picture of %s says:\n%s", sample, board)
		}
	}
}

func TestWhatCannotBeWorkedOutIsNotAsked(t *testing.T) {
	t.Parallel()
	longHelper := "def g(n):\n" + strings.Repeat(" n += 0\n", 70) + " return n - 1\n"
	for name, c := range map[string]struct{ sample, unasked string }{
		"lots":          {"import random\ndef f(n):\n if n > 0:\n  f(n - random.randint(1, 2))\nf(8)\n", "What does"},
		"a long helper": {longHelper + "def f(n):\n if n > 0:\n  f(g(n))\nf(5)\n", "What does"},
		"a long value":  {"to = {str(n): n // 2 for n in range(40)}\ndef f(n):\n if n > 0:\n  f(to[str(n)])\nf(39)\n", "What does"},
		"a long row":    {"steps = [1] * 30 + [2, 1, 3]\ndef f(n):\n if n > 0:\n  f(n - steps.pop())\nf(7)\n", "What does"},
		"hidden cells":  {"data/search.py", "What does search(items, 37, 0, None)"},
	} {
		t.Run(name, func(t *testing.T) {
			q := quizOf(t, recorded(t, c.sample), Options{})
			for _, question := range q.Questions {
				if strings.Contains(q.Texts[question.Ask], c.unasked) {
					t.Error(q.Texts[question.Ask])
				}
			}
		})
	}
}
