package draw

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/deck"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func lectureOf(t *testing.T, recording *trace.Trace, f Format, o Options) []scene.Slide {
	slides, left, err := deck.Slides(must(o.lecture(NewReplayed(recording), DeckKind, f))(t))
	if err != nil || left != nil {
		t.Fatal(err, left)
	}
	return slides
}

func deckText(slides []scene.Slide) (text string) {
	for _, s := range slides {
		text += strings.ReplaceAll(scenetest.Text(s.Scene), "\n", " ") + "\n"
	}
	return text
}

func TestEveryDeckIsLegibleInAHall(t *testing.T) {
	t.Parallel()
	runs := append([]run{{n: 1}, {n: 2, baseZero: true}, {n: 4}, {n: 6, pegs: longNames}, {n: 10}, {n: 64},
		{start: "3/2/4,1"}}, variants...)
	for i, r := range runs {
		langs := []string{"en", Langs()[1+i%(len(Langs())-2)]}
		if r.n == 4 {
			langs = Langs()[:len(Langs())-1] // Chinese needs a font of the system
		}
		for _, lang := range langs {
			r.Depth = 1
			o := Options{Words: must(WordsIn(lang))(t), Theme: themes[i%3], Code: []Language{Pseudo, Java, Python}[i%3]}
			for page, s := range lectureOf(t, r.trace(t), PDF, o) {
				std := scenetest.Standard{Smallest: theme.SmallestInHall / s.Scale * 0.999, Whole: r.pegs != longNames}
				if strings.Contains(s.Notes, o.catalogue().Say(words.NoteQuestion)) { // it has the code too
					std.Smallest = theme.SmallestOnScreen / s.Scale * 0.999
				}
				if err := std.Fault(s.Scene); err != nil || s.Title == "" || s.Notes == "" {
					t.Errorf("%+v in %s, slide %d: %v", r, lang, page+1, err)
				}
			}
		}
	}
}

func TestADeckSaysOnlyWhatIsTrueOfItsPuzzle(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		run
		has, lacks []string
	}{
		{run{n: 4}, []string{"Two discs take 3 moves", "doubles", "18,446,744,073,709,551,615 moves", "584,554,049,254 years", "255"},
			[]string{"One more rule"}},
		{run{n: 3, rules: puzzle.Adjacent}, []string{"One more rule", "Two discs take 8 moves", "triples", "6,560"},
			[]string{"makes one move"}},
		{run{n: 5, pegs: "A,B,C,D"}, []string{"How the work grows", "18,433 moves", "about 5 hours"}, []string{"doubles", "next move"}},
		{run{n: 3, baseZero: true}, []string{"hanoi(0, A, B, C) base case", "T(0) = 0"}, []string{"makes one move"}},
		{run{n: 1}, []string{"1 disc, 1 move"}, []string{"block", "Two discs"}},
		{run{start: "4,1/3/2"}, []string{"Gather all discs on C"}, []string{"64 discs", "Move the tower"}},
	} {
		text := deckText(lectureOf(t, c.trace(t), PDF, Options{}))
		for _, part := range append(c.has, c.lacks...) {
			if strings.Contains(text, part) != slices.Contains(c.has, part) {
				t.Errorf("%+v is wrong about %q:\n%s", c.run, part, text)
			}
		}
	}
}

func TestTheDeckOfATraceWithoutSource(t *testing.T) {
	t.Parallel()
	slides := lectureOf(t, storytest.Fibonacci(5), PPTX, Options{})
	hasMovie := slices.ContainsFunc(slides, func(s scene.Slide) bool { return s.Movie != nil })
	text := deckText(slides)
	for _, want := range []string{"fib(1) makes no call", "fib(4) returns 3", "C(n) = C(n − 1) + C(n − 2) + 1", "which calls are on"} {
		if !hasMovie || !strings.Contains(text, want) {
			t.Errorf("it lacks its film, or %q:\n%s", want, text)
		}
	}
}

// courseDecks has what the deck of each program must say and must not say, worked out by hand.
var courseDecks = map[string]struct{ has, lacks []string }{
	"factorial.py": {[]string{"factorial(0) makes no call. It returns 1.", "5 * 24 = 120", "C(n) = C(n − 1) + 1 C(0) = 1"}, nil},
	"fib.py":       {[]string{"fib(5) returns 3 + 2 = 5", "level 4 6 calls", "C(0) = C(1) = 1", "15 calls in all"}, nil},
	"search.py":    {[]string{"The test on line 5", "ends on line 3", "C(n) = C(n/2) + 1", "Halves are rounded", "other case"}, nil},
	"sort.py": {[]string{"a[0..3] = 1, 2, 5, 7", "8 calls, 8 cells", "C(n/2) + C(n/2) + 1", "merge(a, lo, mid, hi):"},
		[]string{"rounded."}},
	"height.py": {[]string{"returns 1 + max(3, 2) = 4", "C(k) + C(n − 1 − k) + 1", "an empty link"}, nil},
	"maze.py":   {[]string{"(4, 5) makes no call. It returns True", "One branch", "A cross is"}, []string{"recurrence"}},
}

func TestAnyRecursionHasTheWholeLecture(t *testing.T) {
	t.Parallel()
	order := []string{"The problem", "A base case", "What if", "Trust", "The steps are the code", "One level deeper",
		"The run", " tree", "The work on each level", "Question", "The answer"}
	for name, c := range courseDecks {
		slides := lectureOf(t, recorded(t, "course/"+name), PDF, Options{})
		text := deckText(slides)
		for _, part := range slices.Concat(c.has, c.lacks) {
			if strings.Contains(text, part) != slices.Contains(c.has, part) {
				t.Errorf("%s is wrong about %q:\n%s", name, part, text)
			}
		}
		ahead := order
		for i, s := range slides {
			if len(ahead) > 0 && strings.Contains(s.Title, ahead[0]) {
				ahead = ahead[1:]
			}
			if err := slideFault(s); err != nil {
				t.Errorf("%s, slide %d: %v", name, i+1, err)
			}
		}
		if len(ahead) > 0 {
			t.Errorf("%s has no slide %q in its place", name, ahead[0])
		}
	}
}

// slideFault says what is wrong with a slide on a program.
func slideFault(s scene.Slide) error {
	text := scenetest.Text(s.Scene)
	needsCode := strings.Contains(text, " line ") && !strings.Contains(text, "The line joins") || strings.HasPrefix(s.Title, "Question")
	if needsCode && !regexp.MustCompile(`\n\d+\n(?s:.*)def\b`).MatchString(text) {
		return fmt.Errorf("it has no numbered code: %s", text)
	}
	if s.Notes == "" || strings.Contains(s.Notes, "{") || strings.Contains(s.Notes, "order of the arguments") {
		return fmt.Errorf("its notes are %q", s.Notes)
	}
	return scenetest.Standard{Smallest: theme.SmallestOnScreen / s.Scale * 0.999}.Fault(s.Scene)
}

func TestEveryProgramHasALegibleDeck(t *testing.T) {
	t.Parallel()
	names := must(filepath.Glob("../testdata/programs/data/*.py"))(t)
	for i, path := range names {
		lang := Langs()[i%(len(Langs())-1)] // Chinese needs a font of the system
		o := Options{Words: must(WordsIn(lang))(t), Theme: themes[i%3]}
		for page, s := range lectureOf(t, recorded(t, "data/"+filepath.Base(path)), PDF, o) {
			if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen / s.Scale * 0.999}).Fault(s.Scene); err != nil {
				t.Errorf("%s in %s, slide %d: %v", path, lang, page+1, err)
			}
		}
	}
}

func TestNumberedPegsAreNotTakenForDiscs(t *testing.T) {
	t.Parallel()
	film := laidOut(t, run{n: 4, pegs: "1,2,3"}.trace(t), Options{})
	if got, want := film.Shot(8).Description, "The block waits on peg 2, so disc 4 goes to peg 3."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheOtherViewsFollowTheMoves(t *testing.T) {
	t.Parallel()
	for _, r := range []run{{n: 1}, {n: 5}, {n: 3, rules: puzzle.Adjacent}, {n: 4, pegs: longNames, Focus: trace.Focus{Depth: 2}}} {
		for _, show := range [][]Panel{{CounterPanel}, {StatesPanel}, {BoardPanel, CaptionPanel, CounterPanel, StatesPanel}} {
			if err := filmFault(t, r.trace(t), Options{Focus: r.Focus, Show: show}, true); err != nil {
				t.Errorf("%+v, %v: %v", r, show, err)
			}
		}
	}
	film := laidOut(t, run{n: 3, rules: puzzle.Adjacent}.trace(t), Options{Show: []Panel{CounterPanel, StatesPanel}})
	var edges []float64
	for _, s := range film.Shot(26).Shapes {
		if s.Kind == scene.Line && s.Stroke == film.design.Accent {
			edges = append(edges, math.Hypot(s.Points[0].X-s.Points[1].X, s.Points[0].Y-s.Points[1].Y))
		}
	}
	if len(edges) != 26 || slices.Max(edges) > slices.Min(edges)*1.001 { // each move joins two neighbouring dots
		t.Errorf("the way is %v", edges)
	}
	if text := scenetest.Text(&film.Shot(15).Scene); !strings.Contains(text, "\n1\n3\n2\n2\n0\n1") { // 120, over discs 3, 2 and 1
		t.Errorf("move 15 shows %q", text)
	}
	for panel, r := range map[Panel]run{CounterPanel: {n: 3, rules: puzzle.Cyclic}, StatesPanel: {n: 6}} {
		if _, err := Animate(r.trace(t), GIF, Options{Show: []Panel{panel}}); err == nil {
			t.Errorf("%s is drawn for %+v", panel, r)
		}
	}
}

func TestADecksRunOpensToADepth(t *testing.T) {
	t.Parallel()
	for want, recording := range map[string]*trace.Trace{
		"Move 7 of 15": run{n: 4}.trace(t),
		"Step 4 of 4":  saved(t, "v1-program-mergesort.jsonl"),
	} {
		out := must(Deck(recording, PDF, Options{Focus: trace.Focus{Depth: 1}}))(t)
		var text string
		for i := range out.pages.count {
			text += scenetest.Text(out.pages.scene(i))
		}
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %s", want, text)
		}
	}
}

func TestADeckOnAProgramUsesItsNamesForTheRoles(t *testing.T) {
	t.Parallel()
	const source = "def h(n, src, dst, tmp):\n if n:\n  h(n - 1, src, tmp, dst)\n  print(src, '->', dst)\n  h(n - 1, tmp, dst, src)\n"
	text := deckText(lectureOf(t, recorded(t, source+"h(3, 'A', 'C', 'B')\n"), PDF, Options{}))
	if !strings.Contains(text, "Block to tmp") || regexp.MustCompile(`source|target|spare`).MatchString(text) {
		t.Error(text)
	}
}

func TestARecurrenceIsGivenOnlyIfEveryCallFollowsIt(t *testing.T) {
	t.Parallel()
	for source, want := range map[string]string{
		"def f(n): return n and f(n // 2)\nf(20)":                                                          "C(n) = C(n/2) + 1 C(0) = 1",
		"def f(n): return n > 0 and f(n - 2)\nf(6)":                                                        "C(n) = C(n − 2) + 1 C(0) = 1",
		"def f(n): return n and f(n - 1)\nf(1)":                                                            "", // one call suits any rule
		"def f(n): return n > 1 and f(3 * n + 1 if n % 2 else n // 2)\nf(6)":                               "",
		"def f(a, b): return f(b, a % b) if b else a\nf(1071, 462)":                                        "",
		"def f(n, m={}):\n if n > 1 and n not in m: m[n] = f(n - 1) + f(n - 2)\n return m.get(n, n)\nf(6)": "",
	} {
		text := deckText(lectureOf(t, recorded(t, source), PPTX, Options{}))
		if !strings.Contains(text, want) || strings.Contains(text, "C(n)") != (want != "") {
			t.Errorf("want %q for %s:\n%s", want, source, text)
		}
	}
}

func TestOnlyAnOpenTreeSaysThatEachCallMakesOneMove(t *testing.T) {
	t.Parallel()
	for _, r := range []run{{n: 3}, {n: 3, pegs: longNames}, {n: 3, pegs: "left,middle,right"}} {
		for _, s := range lectureOf(t, r.trace(t), PDF, Options{}) {
			if text := scenetest.Text(s.Scene); s.Title == "Each call makes one move" && strings.Contains(text, "discs 1–2") {
				t.Errorf("%+v: %s", r, text)
			}
			if strings.Contains(s.Notes, "none is known") {
				t.Errorf("%+v: three pegs have a proof", r)
			}
		}
	}
}

func TestATestThatLeadsToTheCallsIsNotMarkedAsTheBaseCase(t *testing.T) {
	t.Parallel()
	for body, leadsToCalls := range map[string]bool{
		" if n > 0:\n  f(n - 1)\n":                            true,
		" if n > 0:\n  return f(n - 1)\n else:\n  return 1\n": true,
		" if n == 0:\n  print(n)\n else:\n  f(n - 1)\n":       false,
		" if n == 0:\n  return\n f(n - 1)\n":                  false,
	} {
		text := deckText(lectureOf(t, recorded(t, "def f(n):\n"+body+"f(3)\n"), PDF, Options{}))
		if strings.Contains(text, "if false: base case") != leadsToCalls {
			t.Errorf("%s\n%s", body, text)
		}
	}
}

func TestAConstructorIsNoHelper(t *testing.T) {
	t.Parallel()
	const source = "class A:\n def __init__(self):\n  self.k = 2\n def f(self, n):\n  return n and self.f(n - 1) + self.k\nA().f(3)\n"
	if text := deckText(lectureOf(t, recorded(t, source), PDF, Options{})); strings.Contains(text, "The helpers") {
		t.Error(text)
	}
}

func TestATrustedCallSaysWhatItHasPrinted(t *testing.T) {
	t.Parallel()
	for statement, want := range map[string]string{
		"print(n)":          "f(2) returns. It has printed “1”, “2”.",
		"print(n, end=' ')": "f(2) returns. It has printed “1 2”.",
		"print('ab' * 20)":  "f(2) returns. \n",
	} {
		source := "def f(n):\n if n:\n  f(n - 1)\n  " + statement + "\nf(3)\n"
		text := deckText(lectureOf(t, recorded(t, source), PDF, Options{}))
		if !strings.Contains(strings.ReplaceAll(text, ".\n", ". \n"), want) {
			t.Errorf("no slide says %q:\n%s", want, text)
		}
	}
}

func TestAMergeInsideItsFunctionIsAStepOfTheCode(t *testing.T) {
	t.Parallel()
	const source = `def sort(a, lo, hi):
  if hi - lo < 2:
    return
  mid = (lo + hi) // 2
  sort(a, lo, mid)
  sort(a, mid, hi)
  left, right = a[lo:mid], a[mid:hi]
  for i in range(lo, hi):
    if left and (not right or left[0] <= right[0]):
      a[i] = left.pop(0)
    else:
      a[i] = right.pop(0)
sort([5, 2, 9, 1, 7, 3], 0, 6)
`
	text := deckText(lectureOf(t, recorded(t, source), PDF, Options{}))
	if !strings.Contains(text, "Own work: for i in range(lo, hi):") || !strings.Contains(text, "base case step 1 step 2 step 3") {
		t.Error(text)
	}
}
