package draw

import (
	"os"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The golden scenes hold every shape, position and word of some pictures, so that a change of layout shows in a diff.

func TestGoldenScenesOfFilms(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		recording *trace.Trace
		options   Options
	}{
		"hanoi":       {run{n: 3}.trace(t), Options{}},
		"hanoi-code":  {run{n: 3}.trace(t), Options{Calls: true, Show: panels, Code: Java, Theme: Dark}},
		"hanoi-block": {run{n: 8}.trace(t), Options{Focus: trace.Focus{Depth: 1}, LargeText: true}},
		"hanoi-long":  {run{n: 6}.trace(t), Options{Show: []Panel{TreePanel}}},
		"towers":      {saved(t, "v1-program-java-hanoi.jsonl"), Options{}},
		"wrong-hanoi": {saved(t, "v1-program-wrong-hanoi.jsonl"), Options{}},
		"mergesort":   {saved(t, "v1-program-mergesort.jsonl"), Options{}},
		"queens":      {saved(t, "v1-program-queens.jsonl"), Options{}},
		"exception":   {saved(t, "v1-program-exception.jsonl"), Options{}},
	} {
		film := must(Slides(c.recording, c.options))(t)
		last := film.pages.count - 1
		checkScenes(t, "film-"+name, film, last/2, last)
	}
}

func TestGoldenScenesOfTrees(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		recording *trace.Trace
		options   Options
	}{
		"hanoi":          {run{n: 3}.trace(t), Options{}},
		"hanoi-folded":   {run{n: 10}.trace(t), Options{}},
		"hanoi-sideways": {run{n: 3}.trace(t), Options{Sideways: true}},
		"mergesort":      {saved(t, "v1-program-mergesort.jsonl"), Options{Work: "1"}},
		"memo":           {saved(t, "v1-program-memo.jsonl"), Options{Repeats: true, Order: true}},
		"queens":         {saved(t, "v1-program-queens.jsonl"), Options{Sideways: true}},
		"runaway":        {saved(t, "v1-program-runaway.jsonl"), Options{}},
	} {
		checkScenes(t, "tree-"+name, must(Tree(c.recording, PDF, c.options))(t))
	}
	checkScenes(t, "explain-hanoi", must(Explain(run{n: 4}.trace(t), PDF, Options{}))(t))
}

func TestGoldenScenesOfData(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"sort", "reverse"} {
		recording := saved(t, "typed-"+name+".jsonl")
		film := must(Slides(recording, Options{}))(t)
		checkScenes(t, "film-data-"+name, film, film.pages.count/2)
		checkScenes(t, "explain-data-"+name, must(Explain(recording, PDF, Options{}))(t))
		checkScenes(t, "sheet-data-"+name, must(Sheet(recording, PDF, Options{}))(t), 0)
	}
	checkScenes(t, "tree-data-sort", must(Tree(saved(t, "typed-sort.jsonl"), PDF, Options{Work: "a"}))(t))
}

func TestGoldenScenesOfDecks(t *testing.T) {
	t.Parallel()
	checkScenes(t, "deck-hanoi", must(Deck(run{n: 3}.trace(t), PDF, Options{}))(t))
	checkScenes(t, "deck-mergesort", must(Deck(saved(t, "v1-program-mergesort.jsonl"), PDF, Options{}))(t))
}

func TestGoldenScenesOfHandouts(t *testing.T) {
	t.Parallel()
	mergesort := saved(t, "v1-program-mergesort.jsonl")
	checkScenes(t, "sheet-hanoi", must(Sheet(run{n: 3}.trace(t), PDF, Options{}))(t))
	checkScenes(t, "sheet-mergesort", must(Sheet(mergesort, PDF, Options{}))(t))
	for name, exercises := range map[string]Exercises{
		"hanoi":     {Puzzle: puzzle.New(3), Record: run{}.record, Questions: Questions()},
		"mergesort": {Recursion: mergesort},
	} {
		sheet, key, err := Worksheet(exercises, Options{})
		if err != nil {
			t.Fatal(err)
		}
		checkScenes(t, "worksheet-"+name, sheet)
		checkScenes(t, "worksheet-"+name+"-key", key)
	}
}

// checkScenes compares some pages of a PDF, or else all, with their golden file.
func checkScenes(t *testing.T, name string, out *Output, pages ...int) {
	t.Helper()
	if len(pages) == 0 {
		for i := range out.pages.count {
			pages = append(pages, i)
		}
	}
	var got strings.Builder
	for _, i := range pages {
		got.WriteString(scenetest.Listing(out.pages.scene(i)))
	}
	path := "../testdata/scenes/" + name + ".txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want := must(os.ReadFile(path))(t)
	if changes := diff.Diff(path, want, "now", []byte(got.String())); changes != nil {
		t.Errorf("look at the picture; if it is right, run go test ./draw -run Golden -update\n%.2000s", changes)
	}
}
