package draw

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

var (
	themes = []Theme{Light, Dark, Print}
	sizes  = [][2]int{{1280, 720}, {720, 1280}, {800, 800}, {1024, 768}, {320, 180}, {321, 8192}, {8192, 180}, {1920, 1080}}
)

// everyRun yields 1 to 12 and 64 discs with both base cases and long names, and the variants.
func everyRun(yield func(run) bool) {
	runs := slices.Clone(variants)
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 64} {
		for _, pegs := range []string{"", longNames} {
			r := run{n: n, pegs: pegs}
			if n > 5 {
				r.Focus = moves(1<<min(n-1, 62)-2, 1<<min(n-1, 62)+2)
			}
			runs = append(runs, r, run{n: n, pegs: pegs, Focus: trace.Focus{Depth: 1 + n%2}})
		}
	}
	for _, r := range runs {
		for _, r.baseZero = range []bool{false, true} {
			if !yield(r) {
				return
			}
		}
	}
}

// filmFault looks at some of the pauses of a film.
func filmFault(t fatal, recording *trace.Trace, o Options, whole bool) error {
	r := laidOut(t, recording, o)
	if whole && r.warnings != nil {
		return fmt.Errorf("%v", r.warnings)
	}
	for i := r.Len - 1; i >= 0; i -= r.Len/12 | 1 {
		if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen, Whole: whole}).Fault(r.Shot(i).At(1)); err != nil {
			return fmt.Errorf("picture %d: %w", i, err)
		}
	}
	return nil
}

func TestFramesAreLegible(t *testing.T) {
	t.Parallel()
	i := 0
	for r := range everyRun {
		i++
		o := Options{Focus: r.Focus, Theme: themes[i%3], Calls: i%4 < 2}
		if err := filmFault(t, r.trace(t), o, true); err != nil {
			t.Errorf("%+v, calls %v: %v", r, o.Calls, err)
		}
	}
}

func TestEveryPairOfChoicesIsLegible(t *testing.T) {
	t.Parallel()
	const roomySizes = 4 // the first of the sizes have room for every panel whole
	languages := []Language{Pseudo, C, Java, Python, Go}
	runs := []run{{n: 4}, {n: 9, pegs: longNames, baseZero: true, Focus: moves(255, 257)}}
	check := func(r run, size int, o Options) {
		o.Width = sizes[size][0]
		o.Height = sizes[size][1]
		o.Focus = r.Focus
		if err := filmFault(t, r.trace(t), o, size < roomySizes && r.pegs == ""); err != nil {
			t.Errorf("%d discs, %v in %s at %v: %v", r.n, o.Show, o.Code, sizes[size], err)
		}
	}
	// The factors are the run, the size, the language, and whether each panel shows.
	factors := append([]int{len(runs), len(sizes), len(languages)}, slices.Repeat([]int{2}, len(panels))...)
	for _, choice := range pairwise(factors...) {
		o := Options{Code: languages[choice[2]]}
		for i, isShown := range choice[3:] {
			if isShown == 1 {
				o.Show = append(o.Show, panels[i])
			}
		}
		check(runs[choice[0]], choice[1], o)
	}
	// A panel has the most room alone, and the least among all the others.
	for size := range sizes {
		check(runs[0], size, Options{Show: panels})
		check(runs[1], size, Options{Show: panels})
		for i := range panels {
			check(runs[(size+i)%2], size, Options{Show: panels[i : i+1]})
		}
	}
}

func TestAnyFilmIsLegible(t *testing.T) {
	t.Parallel()
	runs := slices.Collect(everyRun)
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(runs).Draw(t, "run")
		o := Options{Focus: r.Focus, Calls: rapid.Bool().Draw(t, "calls"),
			Show:  rapid.SliceOfDistinct(rapid.SampledFrom(panels), rapid.ID).Draw(t, "show"),
			Width: rapid.IntRange(320, 2400).Draw(t, "width"), Height: rapid.IntRange(180, 2400).Draw(t, "height"),
			Title: strings.Repeat("Title ", rapid.IntRange(0, 30).Draw(t, "words"))}
		if err := filmFault(t, r.trace(t), o, false); err != nil {
			t.Fatal(err)
		}
	})
}

func treeScene(t fatal, recording *trace.Trace, o Options) *scene.Scene {
	s, design, canvas, err := o.figure(NewReplayed(recording), TreeKind, PNG)
	if err != nil {
		t.Fatal(err)
	}
	return must(o.tree(s, design, canvas))(t).Scene
}

func TestDiagramsAreLegible(t *testing.T) {
	t.Parallel()
	i := 0
	for r := range everyRun {
		recording := r.trace(t)
		for _, size := range [][2]int{{}, sizes[i%5]} {
			o := Options{Focus: trace.Focus{Depth: r.Depth}, Theme: themes[i%3], Width: size[0], Height: size[1]}
			std := scenetest.Standard{Smallest: theme.SmallestOnScreen, Whole: size[0] == 0}
			if err := std.Fault(treeScene(t, recording, o)); err != nil {
				t.Errorf("tree of %+v at %v: %v", r, size, err)
			}
			o.Focus.Depth = 1
			picture, err := decomposition(recording, o)
			if err == nil {
				err = std.Fault(picture)
			}
			if err != nil {
				t.Errorf("decomposition of %+v at %v: %v", r, size, err)
			}
		}
		i++
	}
}

func TestAnyShapeOfRecursionIsLegible(t *testing.T) {
	t.Parallel()
	for name, recording := range map[string]*trace.Trace{
		"one call": shaped(1), "chain": shaped(1, slices.Repeat([]int{1}, 60)...), "ten children": shaped(1, 10, 2),
		"uneven":        shaped(1, 3, 1, 4, 1, 2),
		"several roots": shaped(4, 2, 2), "wide": shaped(1, 300), "many roots": shaped(200), "bushy": shaped(1, 5, 5, 5, 5, 5),
		"sort": saved(t, "v1-sort.jsonl"),
	} {
		for i, size := range sizes[:5] {
			o := Options{Repeats: true, Theme: themes[i%3], Width: size[0], Height: size[1], Focus: trace.Focus{Depth: i / 3}}
			if err := filmFault(t, recording, o, false); err != nil {
				t.Errorf("%s at %v: %v", name, size, err)
			}
			o.Focus.Depth = 0
			if i == 0 {
				o.Width, o.Height = 0, 0
			}
			if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen}).Fault(treeScene(t, recording, o)); err != nil {
				t.Errorf("tree of %s at %v: %v", name, size, err)
			}
		}
	}
}

func documentFault(d *page.Document, whole bool) error {
	for i := range min(d.Len(), 3) {
		s := d.Page(i)
		printable := scene.At(0, 0, s.W, s.H).Inset(15*72/25.4, 15*72/25.4)
		for _, shape := range s.Shapes {
			if !printable.Holds(shape.Bounds()) {
				return fmt.Errorf("page %d: %q at %v is in the margin", i+1, shape.Text, shape.Bounds())
			}
		}
		if err := (scenetest.Standard{Smallest: theme.SmallestOnPaper, Whole: whole}).Fault(s); err != nil {
			return fmt.Errorf("page %d: %w", i+1, err)
		}
	}
	return nil
}

func TestPagesAreLegible(t *testing.T) {
	t.Parallel()
	i := 0
	for r := range everyRun {
		i++
		o := Options{Focus: r.Focus, Calls: i%3 == 0, Paper: []Paper{A4, Letter}[i/2%2]}
		exam := must(o.exam(nil, Exercises{Puzzle: r.puzzle(t), Record: r.record, Seed: uint64(i)}))(t)
		whole := r.pegs != longNames || r.rules == puzzle.Classic
		_, sheet, err := o.sheet(NewReplayed(r.trace(t)), PDF)
		if err := documentFault(must(sheet, err)(t).Document(exam.Paper), whole); err != nil {
			t.Errorf("sheet of %+v: %v", r, err)
		}
		if r.Depth > 0 {
			exam.Questions = []string{"next", "bug", "count", "resume"}
		}
		sheets, err := page.Worksheet(exam)
		key := sheets.Key
		if err == nil {
			err = documentFault(key, whole)
		}
		if err != nil || key.Len() > 2 {
			t.Errorf("key of %+v on %s: %v", r, o.Paper, err)
		}
	}
}

func TestDiscsPassThroughNothing(t *testing.T) {
	t.Parallel()
	for _, r := range []run{{n: 4}, {n: 7, Focus: trace.Focus{Depth: 2}}, {n: 5, pegs: "A,B,C,D"}, {n: 2, rules: puzzle.Cyclic}} {
		film := laidOut(t, r.trace(t), Options{Focus: r.Focus, Show: []Panel{BoardPanel}})
		isDisc := func(s scene.Shape) bool {
			return s.Kind == scene.Box && slices.ContainsFunc(film.design.Discs,
				func(c scene.Color) bool { return s.Fill == c || s.Fill == film.design.Tinted(c) })
		}
		for i := 1; i < film.Len; i++ {
			shot := film.Shot(i)
			for progress := 0.0; progress < 1; progress += 0.02 {
				shapes := shot.At(progress).Shapes
				for _, m := range shot.Motions {
					for j, other := range shapes {
						disc := shapes[m.First]
						isPeg := other.Kind == scene.Box && other.Fill == film.design.Line
						threaded := isPeg && max(other.Rect.MidX()-disc.Rect.MidX(), disc.Rect.MidX()-other.Rect.MidX()) < 1
						if isDisc(disc) && j != m.First && (isPeg || isDisc(other)) && !threaded &&
							disc.Rect.Inset(1, 1).Overlaps(other.Rect) {
							t.Fatalf("%+v, step %d at %.2f: %v passes through %v", r, i, progress, disc.Rect, other.Rect)
						}
					}
				}
			}
		}
	}
}

func TestFoldedFilmEndsWhereTheFullOneDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := rapid.SampledFrom(append([]run{{n: 1}, {n: 6}}, variants...)).Draw(t, "run")
		r.baseZero = rapid.Bool().Draw(t, "base 0")
		full := r.trace(t)
		all := laidOut(t, full, Options{}).timeline.Stops
		r.Depth = rapid.IntRange(0, 4).Draw(t, "depth")
		if first := rapid.Int64Range(0, int64(len(all)-1)).Draw(t, "first"); first > 0 {
			r.First = big.NewInt(first)
			r.Last = big.NewInt(rapid.Int64Range(first, int64(len(all)-1)).Draw(t, "last"))
		}
		// Folding while recording and folding while drawing give the same pictures.
		o := Options{Focus: r.Focus, Calls: rapid.Bool().Draw(t, "calls")}
		folded := laidOut(t, r.trace(t), o)
		late := laidOut(t, full, o)
		for i, stop := range folded.timeline.Stops {
			if stop.Board != all[stop.Done.Int64()].Board || folded.Len != late.Len ||
				folded.timeline.Number(i).Cmp(late.timeline.Number(i)) != 0 ||
				!slices.Equal(folded.Shot(i).Shapes, late.Shot(i).Shapes) {
				t.Fatalf("picture %d of %d and of %d differs", i, folded.Len, late.Len)
			}
		}
		if last := folded.timeline.Stops[folded.Len-1]; r.First == nil && last.Board != all[len(all)-1].Board {
			t.Fatalf("it ends at %v", last.Board)
		}
	})
}
