package draw

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

const (
	subsetsSource = "def f(items, i, chosen, out):\n if i == len(items):\n  out.append(chosen[:])\n  return\n" +
		" f(items, i + 1, chosen, out)\n chosen.append(items[i])\n f(items, i + 1, chosen, out)\n chosen.pop()\nf([7, 8], 0, [], [])\n"
	fibSource  = "def fib(n):\n # Two smaller calls.\n return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(5))\n"
	wideSource = "def f(n):\n if n:\n  for i in range(20):\n   f(n - 1)\nf(1)\n"
	keysSource = "class N:\n def __init__(s, key, next): s.key, s.next = key, next\n" +
		"def f(node):\n if node is None: return\n node.key += 10\n f(node.next)\nf(N(1, N(2, N(3, None))))\n"
	// The first call of this one makes no other.
	lateSource = "def f(n):\n return 0 if n == 0 else 1 + f(n - 1)\nf(0)\nf(3)\n"
)

func wantTexts(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

// pageText returns all that a page of a PDF says, with a | after each text.
func pageText(out *Output, page int) string {
	var text strings.Builder
	for _, shape := range out.pages.scene(page).Shapes {
		if shape.Text != "" {
			text.WriteString(shape.Text + "|")
		}
	}
	return text.String()
}

func TestCaptionsSayWhatHappensToTheData(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		sample string
		want   []string
	}{
		"a row": {"typed-sort.jsonl", []string{"sort(a, 0, 1) has returned. Now sort(a, 2, 3) takes the block.",
			"The new call owns cells 4 to 7.", "Now a[0..1] = 2, 5."}},
		"a list": {"data/reverse.py", []string{"link of 'd' now leads to 'c'.", "link of 'a' is now empty."}},
		"a board": {"data/queens_grid.py", []string{"solve(board, 0) has set board[0][0] = 1.",
			"solve(board, 0) takes its change back: board[0][0] = 0. Now board[0][1] = 1."}},
		"keys":      {keysSource, []string{"The node that held 2 now holds 12."}},
		"a table":   {"stairs_memo.py", []string{"found 5 in known"}},
		"choices":   {subsetsSource, []string{"8 is chosen.", "The choice 8 is taken back.", "[7, 8] is added to out."}},
		"a drawing": {"data/branch_turtle.py", []string{"The turtle has drawn 1 stroke."}},
	} {
		t.Run(name, func(t *testing.T) { wantTexts(t, told(t, subjectOf(t, recorded(t, c.sample), Options{})), c.want...) })
	}
}

func TestExplainShowsOneCallOfAnyRecursion(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		sample string
		want   []string
	}{
		"a row": {"typed-sort.jsonl", []string{"The whole problem: 8 cells", "step 2|sort(a, mid + 1, hi)|A smaller call: trust it|",
			"block: 7 calls, not shown", "step 3|merge(a, lo, mid, hi)|This call’s own work|"}},
		"work after the call":  {"data/reverse.py", []string{"4 nodes", "last = reverse(head.next)", "head.next.next = head;"}},
		"work before the call": {"data/queens_grid.py", []string{"step 1|board[row][col] = 1|This call’s own work|board[0][0] = 1|"}},
		"a drawing":            {"data/branch_turtle.py", []string{"step 1|turtle.forward(size)|This call’s own work|"}},
		"a new key":            {keysSource, []string{"step 1|node.key += 10|This call’s own work|"}},
		"no data":              {fibSource, []string{"block: 9 calls, not shown|fib(4) returns 3|", "returns 3 + 2 = 5"}},
		"no source":            {"v1-sort.jsonl", []string{"A smaller call: trust it"}},
		"many steps":           {wideSource, []string{"|step 5|", "|14 more steps|", "|step 20|"}},
		"a trivial first call": {lateSource, []string{"|f(3)|The whole problem|"}},
	} {
		t.Run(name, func(t *testing.T) {
			recording := recorded(t, c.sample)
			wantTexts(t, pageText(must(Explain(recording, PDF, Options{}))(t), 0), c.want...)
			for _, o := range []Options{{}, {Theme: Dark, LargeText: true}, {Theme: Print, Width: 720, Height: 1280}} {
				picture := must(Explain(recording, PDF, o))(t).pages.scene(0)
				if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen}).Fault(picture); err != nil || picture.Description == "" {
					t.Errorf("%+v: %v, described as %q", o, err, picture.Description)
				}
			}
		})
	}
}

func TestACommentIsNoPartOfAStep(t *testing.T) {
	t.Parallel()
	for name, remark := range map[string]string{
		"a comment":   "# a[i] = 2 if a[i - 1] is 1",
		"a docstring": "'''Sets\n a[i] = the other'''",
	} {
		t.Run(name, func(t *testing.T) {
			source := "def f(a, i):\n if i == len(a): return\n " + remark +
				"\n a[i] = 3 - a[i - 1] # it's so\n f(a, i + 1)\nf([1, 0, 0], 1)\n"
			wantTexts(t, pageText(must(Explain(recorded(t, source), PDF, Options{}))(t), 0), "step 1|a[i] = 3 - a[i - 1]|")
		})
	}
}

func TestExplainRefusesARunWithoutAWholeCall(t *testing.T) {
	t.Parallel()
	if _, err := Explain(saved(t, "v1-program-runaway.jsonl"), PNG, Options{}); err == nil || !strings.Contains(err.Error(), "tree") {
		t.Error(err)
	}
}

func TestWorkAddsUpWhatEachCallOwns(t *testing.T) {
	t.Parallel()
	wantTexts(t, treeText(t, saved(t, "typed-sort.jsonl"), Options{Work: "a"}), "|2 × 4 = 8|4 × 2 = 8|8 × 1 = 8|in all: 32|")
	wantTexts(t, treeText(t, recorded(t, "data/reverse.py"), Options{Work: "head"}), "|4|3|2|1|in all: 10|")
}

func TestAFilmKeepsCommentsAndLeavesOutWhatIsIdle(t *testing.T) {
	t.Parallel()
	fib := pageText(must(Slides(recorded(t, fibSource), Options{}))(t), 2)
	wantTexts(t, fib, "# Two smaller calls.")
	if strings.Contains(fib, "Output") || strings.Contains(fib, "Printed") {
		t.Errorf("no call prints, but the film has %s", fib)
	}
	sort := saved(t, "typed-sort.jsonl")
	if text := pageText(must(Slides(sort, Options{}))(t), 2); strings.Contains(text, "a = {") {
		t.Errorf("the row is repeated in %s", text)
	}
	wantTexts(t, pageText(must(Slides(sort, Options{Show: []Panel{CodePanel}}))(t), 2), "a = {")
}

func TestANoteSuggestsNamingDataThatIsNotDrawn(t *testing.T) {
	t.Parallel()
	const unsure = "def f(d, n):\n return len(d) if n < 2 else f(d, n // 2) + f(d, n // 3)\nf({'x': 1, 'y': 2}, 9)\n"
	suggests := func(sample string, o Options) bool {
		return slices.ContainsFunc(must(Slides(recorded(t, sample), o))(t).Warnings, func(p *Problem) bool {
			return slices.Contains(p.Remedies, Remedy{Set, DataOption})
		})
	}
	if !suggests(unsure, Options{}) {
		t.Error("there is no note on a map that is not drawn")
	}
	if suggests(unsure, Options{Data: "none"}) || suggests(fibSource, Options{}) || suggests("typed-sort.jsonl", Options{}) {
		t.Error("there is a note where nothing is in doubt")
	}
}

func TestTheTextsOfTheDataAreGivenFonts(t *testing.T) {
	t.Parallel()
	const source = "def f(a, i):\n return 0 if i == len(a) else 1 + f(a, i + 1)\nf(['some words'] * 20 + ['Ω'] + ['others'] * 20, 0)\n"
	var texts strings.Builder
	subjectOf(t, recorded(t, source), Options{}).Texts(func(text string) { texts.WriteString(text) })
	wantTexts(t, texts.String(), "Ω")
}

func TestThePlayerGivesTheDataTheBoardsPlace(t *testing.T) {
	t.Parallel()
	wantTexts(t, string(written(t, must(Animate(saved(t, "typed-sort.jsonl"), HTML, Options{}))(t))), `<div id="board"`)
}

func TestARecursionWithoutDataShowsItsCallsInTheDatasPlace(t *testing.T) {
	t.Parallel()
	out := must(Slides(recorded(t, fibSource+lateSource), Options{Show: []Panel{"data"}}))(t)
	wantTexts(t, pageText(out, 2), "fib(4)|")
}
