package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/deck"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/theme"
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

func TestTheDeckOfAnotherRecursion(t *testing.T) {
	t.Parallel()
	slides := lectureOf(t, storytest.Fibonacci(5), PPTX, Options{})
	if text := deckText(slides); len(slides) != 6 || slides[0].Movie == nil || !strings.Contains(text, "fib(2) = 1") {
		t.Errorf("%d slides:\n%s", len(slides), text)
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
