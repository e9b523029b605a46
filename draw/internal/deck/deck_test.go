package deck

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// lectureOn returns a lecture whose films have a caption alone.
func lectureOn(t *testing.T, recording *trace.Trace) Lecture {
	t.Helper()
	s, err := subject.Of(recording, subject.Options{Words: words.English})
	if err != nil {
		t.Fatal(err)
	}
	l := Lecture{Design: storytest.Design(), Subject: s, Language: listing.Python, Size: panel.Slide}
	l.Play = func(s *subject.Subject, _ *story.Call, canvas panel.Canvas) (Film, error) {
		timeline, _ := s.Timeline(false, nil, nil)
		script := panel.Script{Design: l.Design, Timeline: timeline, Narrator: s.Narrator}
		stage, err := panel.NewStage(script, []panel.Row{{Slot: panel.CaptionSlot, New: panel.Caption}}, s.Arrange, canvas, "")
		if err != nil {
			return Film{}, err
		}
		return Film{Film: stage.Film()}, nil
	}
	return l
}

func solved(t *testing.T, p puzzle.Puzzle) *trace.Trace {
	t.Helper()
	s, err := solver.New(p, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	recording, err := s.Record(trace.Focus{})
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func slidesOf(t *testing.T, l Lecture) []scene.Slide {
	t.Helper()
	slides, leftOut, err := Slides(l)
	if err != nil || len(leftOut) > 0 {
		t.Fatalf("left out %v; %v", leftOut, err)
	}
	return slides
}

// titled returns the first slide with a title, or nil.
func titled(slides []scene.Slide, key words.Key) *scene.Scene {
	for _, slide := range slides {
		if slide.Scene.Title == words.English.Say(key) {
			return slide.Scene
		}
	}
	return nil
}

func TestASlideIsThereOnlyIfItSuitsTheSubject(t *testing.T) {
	adjacent := puzzle.New(3)
	adjacent.Rules = puzzle.Adjacent
	scattered := puzzle.New(4)
	scattered.Start, _ = puzzle.ParsePosition("4,1/3/2", 3)
	watched := []words.Key{words.DeckRules, words.DeckThirdRule, words.DeckDoubles, words.DeckTriples, words.DeckWhatIf}
	for name, c := range map[string]struct {
		recording *trace.Trace
		want      []words.Key
	}{
		"classic":   {solved(t, puzzle.New(3)), []words.Key{words.DeckRules, words.DeckDoubles}},
		"adjacent":  {solved(t, adjacent), []words.Key{words.DeckRules, words.DeckThirdRule, words.DeckTriples}},
		"scattered": {solved(t, scattered), []words.Key{words.DeckRules}},
		"fibonacci": {storytest.Fibonacci(4), []words.Key{words.DeckWhatIf}},
	} {
		slides := slidesOf(t, lectureOn(t, c.recording))
		for _, key := range watched {
			isThere := titled(slides, key) != nil
			if isThere != slices.Contains(c.want, key) {
				t.Errorf("%s: the slide %q is there: %v", name, words.English.Say(key), isThere)
			}
		}
		for i, slide := range slides {
			if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen / slide.Scale * 0.999}).Fault(slide.Scene); err != nil {
				t.Errorf("%s, slide %d: %v", name, i+1, err)
			}
		}
	}
}

func TestTheChartHasTheMovesOfEachTower(t *testing.T) {
	chart, err := Figure(lectureOn(t, solved(t, puzzle.New(3))), "growth", false)
	if err != nil {
		t.Fatal(err)
	}
	const want = "1\n1\n3\n2\n7\n3\n15\n4\n31\n5\n63\n6\n127\n7\n255\n8" // each count, and its discs
	if got := scenetest.Text(chart); !strings.HasSuffix(got, want) {
		t.Errorf("the chart says %q", got)
	}
}

func TestAFigureOfHanoiIsRefusedForAnotherRecursion(t *testing.T) {
	_, err := Figure(lectureOn(t, storytest.Fibonacci(4)), "states", true)
	if err == nil || !strings.Contains(err.Error(), "is of Hanoi") {
		t.Errorf("got %v", err)
	}
}

func TestALongDescentKeepsItsEndsAndCountsTheRest(t *testing.T) {
	const discs = 12
	down := titled(slidesOf(t, lectureOn(t, solved(t, puzzle.New(discs)))), words.DeckDown)
	text := scenetest.Text(down)
	shown := strings.Count(text, "hanoi(") - 1 // the caption has one
	for _, want := range []string{"hanoi(12, ", "hanoi(2, ", "hanoi(1, ", words.English.Few(words.More, discs-shown)} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestTheRunIsAMovieOnlyWhereTheFormatHoldsOne(t *testing.T) {
	for _, movies := range []bool{false, true} {
		l := lectureOn(t, solved(t, puzzle.New(3)))
		l.Movies = movies
		hasMovie := slices.ContainsFunc(slidesOf(t, l), func(s scene.Slide) bool { return s.Movie != nil })
		if hasMovie != movies {
			t.Errorf("with Movies %v, a slide has one: %v", movies, hasMovie)
		}
	}
}

func TestALongFunctionIsSharedOutEvenly(t *testing.T) {
	const lines = 14
	f := &listing.Function{Lines: make([]string, lines), Spans: make([][]listing.Span, lines)}
	pages := new(builder).codePages([]*listing.Function{f}, words.Int)
	if len(pages) != 2 || len(pages[0]) != lines/2 || len(pages[1]) != lines/2 {
		t.Errorf("got %v", pages)
	}
}
