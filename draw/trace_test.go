package draw

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestCaptionsSayWhy(t *testing.T) {
	for _, c := range []struct {
		run
		calls bool
		stop  int
		want  string
	}{
		{run{n: 4}, false, 6, "Disc 1 is out of the way on A (spare), so disc 2 moves from C (source) to B (target)."},
		{run{n: 3}, true, 2, "B was the spare; for this call it is the target."},
		{run{n: 3}, true, 10, "Back in hanoi(3, A, C, B): step 1 is done, so now step 2."},
		{run{n: 64, Focus: trace.Focus{Depth: 1}}, false, 1, "stands for 9,223,372,036,854,775,807 legal moves"},
		{run{n: 2, rules: puzzle.Adjacent}, false, 3, "The rules forbid A to C, so first disc 2 moves from A (source) to B (spare)."},
		{run{n: 2, pegs: "A,B,C,D"}, true, 11, "3 moves, the shortest possible"},
		{run{n: 2, pegs: "A,B,C,D,E"}, true, 11, "3 moves, the best known"},
	} {
		if got := must(Options{Calls: c.calls}.film(c.trace(t), AnimateKind,
			GIF))(t).Shot(c.stop).Description; !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestPrintsAndResultsAppearWhenTheyHappen(t *testing.T) {
	film := must(Options{Show: []Panel{BoardPanel, TreePanel}}.film(saved(t, "v1-sort.jsonl"), AnimateKind, GIF))(t)
	for text, first := range map[string]int{"sort([38])": 3, "= [38]": 4, "merged [27,43]": 10, "= [27,43]": 11} {
		if strings.Contains(scenetest.Text(film.Shot(first-1).At(1)), text) ||
			!strings.Contains(scenetest.Text(film.Shot(first).At(1)), text) {
			t.Errorf("%q does not first show at step %d", text, first)
		}
	}
}

// FuzzDraw draws whatever the reader accepts.
func FuzzDraw(f *testing.F) {
	names, _ := filepath.Glob("../testdata/traces/*.jsonl")
	for _, name := range names {
		text := must(os.ReadFile(name))(f)
		for end := range text { // and every place where a crash could have cut it
			if text[end] == '\n' && end%3 == 0 || end == len(text)-1 {
				f.Add(text[:end], uint8(end))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text []byte, choices uint8) {
		recording, err := trace.Read(bytes.NewReader(text))
		if err != nil {
			return
		}
		o := Options{Calls: choices&1 == 1, Focus: trace.Focus{Depth: int(choices >> 1 & 3)}}
		if choices&8 != 0 {
			o.Show = panels
		}
		for format, lay := range map[Format]func(*trace.Trace, Format, Options) (*Output, error){HTML: Animate, SVG: Tree, DOT: Tree,
			Text: Sheet, PDF: Explain} {
			var file bytes.Buffer
			if out, err := lay(recording, format, o); err == nil {
				if err := out.Write(context.Background(), &file); err != nil || file.Len() == 0 {
					t.Errorf("the %s was checked, and then wrote %d bytes: %v", format, file.Len(), err)
				}
			}
		}
	})
}
