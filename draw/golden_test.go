package draw

import (
	"bytes"
	"context"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

var update = flag.Bool("update", false, "rewrite the golden pictures; look at them before you commit")

func TestGoldenPictures(t *testing.T) {
	t.Parallel()
	frame := func(recording *trace.Trace, step int64, o Options) (last []byte) {
		o.Focus.First = moves(step, step).First
		o.Focus.Last = moves(step, step).Last
		must(Frames(recording, o))(t).Each(context.Background(), func(_ string, file []byte) error { last = file; return nil })
		return last
	}
	still := func(out *Output, err error) []byte { return written(t, must(out, err)(t)) }
	for name, got := range map[string][]byte{
		"frame":            frame(run{n: 4}.trace(t), 6, Options{}),
		"frame-block":      frame(run{n: 8}.trace(t), 1, Options{Focus: trace.Focus{Depth: 1}, Theme: Print}),
		"frame-code":       frame(run{n: 3, baseZero: true}.trace(t), 3, Options{Calls: true, Show: panels, Code: Python, Theme: Dark}),
		"frame-portrait":   frame(run{n: 3, rules: puzzle.Cyclic, pegs: longNames}.trace(t), 5, Options{Width: 720, Height: 1280}),
		"frame-sort":       frame(saved(t, "v1-sort.jsonl"), 20, Options{}),
		"tree":             still(Tree(run{n: 3}.trace(t), PNG, Options{})),
		"tree-folded":      still(Tree(run{n: 10}.trace(t), PNG, Options{Theme: Dark})),
		"explain":          still(Explain(run{n: 4}.trace(t), PNG, Options{})),
		"explain-symbolic": still(Explain(run{n: 9}.trace(t), PNG, Options{Symbolic: true, Theme: Print})),
		"mistake":          still(Replay(Attempt{Puzzle: puzzle.New(3), Moves: []puzzle.Move{{To: 2}, {To: 2}}}, PNG, Options{})),
	} {
		path := "../testdata/golden/" + name + ".png"
		if *update {
			os.WriteFile(path, got, 0o666)
		}
		decode := func(file []byte) *image.RGBA { return rgba(must(png.Decode(bytes.NewReader(file)))(t)) }
		// Processors round a little differently, which moves the edges of some letters.
		if likeness := psnr(decode(got), decode(must(os.ReadFile(path))(t))); likeness < 42 {
			t.Errorf("%s is %.1f dB from its golden picture; run go test ./draw -run Golden -update, and look", name, likeness)
		}
	}
}
