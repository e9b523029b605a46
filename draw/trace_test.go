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
		{run{n: 4}, false, 6, "The block waits on A, so disc 2 goes to B."},
		{run{n: 4}, false, 15, "7 + 1 + 7 = 15 moves. Every call has returned."},
		{run{n: 3}, true, 2, "B, the caller's spare, is its target."},
		{run{n: 3}, true, 10, "Back in hanoi(3, A, C, B): step 1 is done."},
		{run{n: 64, Focus: trace.Focus{Depth: 1}}, false, 1, "making way for disc 64: 9,223,372,036,854,775,807 moves"},
		{run{n: 2, rules: puzzle.Adjacent}, false, 3, "Disc 2 may not go straight to C, so it stops on B."},
		{run{n: 2, pegs: "A,B,C,D"}, false, 2, "The smaller discs are parked, so disc 2 is on top."},
		{run{n: 2, pegs: "A,B,C,D"}, true, 11, "3 moves. No way is shorter."},
		{run{n: 2, pegs: "A,B,C,D,E"}, true, 11, "3 moves. No shorter way is known."},
	} {
		if got := must(Options{Calls: c.calls}.film(NewReplayed(c.trace(t)), AnimateKind,
			GIF))(t).Shot(c.stop).Description; !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestPrintsAndResultsAppearWhenTheyHappen(t *testing.T) {
	film := must(Options{Show: []Panel{BoardPanel, TreePanel}}.film(NewReplayed(saved(t, "v1-sort.jsonl")), AnimateKind, GIF))(t)
	for text, first := range map[string]int{"sort([38])": 3, "↑ [38]": 4, "merged [27,43]": 10, "↑ [27,43]": 11} {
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
