package draw

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// A student must be able to reach the key's answers from the sheet alone.

func TestAFoldedLineLosesNothing(t *testing.T) {
	t.Parallel()
	source := "def f(n):\n"
	for length := 60; length < 90; length++ {
		source += fmt.Sprintf("  %s = n*10*n*10\n", strings.Repeat("v", length-10))
	}
	source += "  return n and f(n - 1)\nf(3)\n"
	sheet := printed(t, Exercises{Recursion: recorded(t, source), Questions: []Question{AskCount}})[0]
	if text := strings.Join(sheet.rows, "\n"); strings.Contains(text, "…") {
		t.Errorf("the listing is cut:\n%s", text)
	}
}

// ranInC returns the trace of a C program, and what its plain run prints.
func ranInC(t *testing.T, source string) (*trace.Trace, string) {
	t.Helper()
	if _, err := exec.LookPath("cc"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("cc is not installed")
	}
	plain := filepath.Join(t.TempDir(), "sample")
	if err := os.WriteFile(plain+".c", []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	must(exec.Command("cc", "-o", plain, plain+".c").Output())(t)
	output := must(exec.Command(plain).Output())(t)
	return must(program.Record(context.Background(), plain+".c", program.Options{}))(t), string(output)
}

func TestQuestionsSayWhenCallsGoFromRightToLeft(t *testing.T) {
	t.Parallel()
	const source = `#include <stdio.h>
int add(int a, int b) { return a + b; }
int f(int n) {
  printf("%%d ", n);
  if (n < 2) return n;
  return %s;
}
int main(void) { f(4); }
`
	const note = "On line 6, the compiler has chosen to call f(n - 2) before f(n - 1)."
	for _, sum := range []string{"add(f(n - 1), f(n - 2))", "add(f(n - 1),\n    f(n - 2))", "f(n - 1) + f(n - 2)"} {
		recording, output := ranInC(t, fmt.Sprintf(source, sum))
		isReversed := strings.HasPrefix(output, "4 2")
		sheet := strings.Join(printed(t, Exercises{Recursion: recording})[0].rows, " ")
		slides := deckText(lectureOf(t, recording, PDF, Options{}))
		if strings.Contains(sheet, note) != isReversed || strings.Contains(slides, "the compiler") != isReversed {
			t.Errorf("a plain run prints %s, and we say:\n%s\n%s", output, sheet, slides)
		}
	}
}

func TestQuestionsHaveAllOfTheirDataOrSaySo(t *testing.T) {
	t.Parallel()
	const source = "step = %s\ndef f(n):\n  return 0 if n == 0 else len(step) + f(n - 1)\nf(4)\nf(4)\n"
	for value, want := range map[string]struct {
		onSlide string
		warns   bool
	}{
		"list(range(100, 115))": {onSlide: "113, 114]. f("},
		"[0] * 900":             {onSlide: "0, ...]. f("},
		"list(range(900))":      {warns: true},
	} {
		recording := recorded(t, fmt.Sprintf(source, value))
		slides := deckText(lectureOf(t, recording, PDF, Options{}))
		if !strings.Contains(slides, want.onSlide) || strings.Contains(slides, "Question") == want.warns {
			t.Errorf("with %s, the deck is:\n%s", value, slides)
		}
		exercises, _, err := Worksheet(Exercises{Recursion: recording}, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(exercises.Warnings); strings.Contains(got, "step is too large") != want.warns {
			t.Errorf("with %s, the worksheet warns: %s", value, got)
		}
	}
}

func TestARecordOfWhichNothingIsShownIsNotGiven(t *testing.T) {
	t.Parallel()
	const source = `class Node:
  def __init__(self, key, next): self.key, self.next = key, next
class List:
  def __init__(self): self.head = Node(1, Node(2, Node(3, None)))
  def size(self, node): return 1 + self.size(node.next) if node else 0
l = List()
l.size(l.head)
`
	sheet := printed(t, Exercises{Recursion: recorded(t, source)})[0]
	if text := strings.Join(sheet.rows, " "); strings.Contains(text, "At first") {
		t.Error(text)
	}
}

func TestAQuestionSlideSaysThatChangingDataIsShownAsAtFirst(t *testing.T) {
	t.Parallel()
	for name, changes := range map[string]bool{"sort.py": true, "maze.py": true, "search.py": false} {
		slides := deckText(lectureOf(t, recorded(t, "course/"+name), PDF, Options{}))
		if strings.Contains(slides, "As the run begins") != changes {
			t.Errorf("%s:\n%s", name, slides)
		}
	}
}

func TestTheOutlinedCellsAreThoseThatTheCallGets(t *testing.T) {
	t.Parallel()
	const source = `def sort(a, lo, hi):
  if lo < hi:
    p = lo
    for i in range(lo, hi + 1):
      if a[i] <= a[hi]:
        a[p], a[i] = a[i], a[p]
        p += 1
    sort(a, lo, p - 2)
    sort(a, p, hi)
sort([2, 1, 9, 7, 8, 5], 0, 5)
`
	// The first partition leaves 2 1 5 7 8 9, so only the left block is in the picture of the beginning.
	for _, sheet := range printed(t, Exercises{Recursion: recorded(t, source), Questions: []Question{AskBlock}, Versions: 4}) {
		if q := sheet.questions[0]; slices.Contains(q.inside, "5") || slices.Contains(q.inside, "9") {
			t.Errorf("%s\nthe key outlines %q", q.text, q.inside)
		}
	}
}

func TestWhatIsPrintedAgreesWithAPlainRunInC(t *testing.T) {
	t.Parallel()
	const source = `#include <stdio.h>
void f(int n) {
  if (n > 7) return;
  f(2 * n);
  printf(n %% 2 ? "%%d\n" : "%%d ", n);
  f(2 * n + 1);
}
int main(void) { f(%s); }
`
	recording, _ := ranInC(t, fmt.Sprintf(source, "1"))
	for _, sheet := range printed(t, Exercises{Recursion: recording, Questions: []Question{AskPrints}, Versions: 3}) {
		q := sheet.questions[0]
		_, output := ranInC(t, fmt.Sprintf(source, fmt.Sprint(numbersIn(q.text[strings.Index(q.text, "f("):])[0])))
		want := strings.Split(strings.TrimSpace(output), "\n")
		if !slices.Equal(q.answers, want) || len(strings.Fields(output)) < 2 || !strings.Contains(q.text, "one box for each line") {
			t.Errorf("%s\nthe key has %q, and a plain run %q", q.text, q.answers, want)
		}
	}
}

func TestAKeyThatLeavesACellUnfilledAcceptsItsValue(t *testing.T) {
	t.Parallel()
	for term, hasCell := range map[string]bool{"a[n - 1]": true, "n": false} {
		source := "def f(a, n):\n  if n == 0:\n    return 0\n  return " + term + " + f(a, n - 1)\nf([4, 7, 1, 8], 4)\n"
		q := printed(t, Exercises{Recursion: recorded(t, source), Questions: []Question{AskExpression}})[0].questions[0]
		if slices.Contains(q.answers, "A value in place of a cell or a field is right too.") != hasCell {
			t.Errorf("the key has %q", q.answers)
		}
	}
}
