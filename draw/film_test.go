package draw

import (
	"bytes"
	"cmp"
	"fmt"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func group(s *scene.Shot, name string) []scene.Shape {
	if i := slices.IndexFunc(s.Groups, func(g scene.Group) bool { return g.Name == name }); i >= 0 {
		return s.Shapes[s.Groups[i].First:s.Groups[i].End]
	}
	return nil
}

func filmOf(t *testing.T, r run, o Options) *film {
	o.Focus = r.Focus
	return laidOut(t, r.trace(t), o)
}

func TestTheBlockShowsWheneverALargerDiscMoves(t *testing.T) {
	t.Parallel()
	for _, r := range []run{{n: 4}, {n: 3, baseZero: true}, {n: 8, Focus: trace.Focus{Depth: 1}}, {n: 64, Focus: trace.Focus{Depth: 2}}} {
		film := filmOf(t, r, Options{})
		for i, stop := range film.timeline.Stops {
			block := group(film.Shot(i), "board/block")
			if want := stop.Part().Move.Disc != 1; want != (block != nil) || want && block[len(block)-1].Text != "block" {
				t.Errorf("%+v: picture %d has the block %v", r, i, block)
			}
		}
	}
}

func TestTheLastPictureIsAnEnding(t *testing.T) {
	t.Parallel()
	film := filmOf(t, run{n: 4}, Options{})
	last := film.Shot(film.Len - 1)
	for d := 1; d <= 4; d++ {
		if group(last, fmt.Sprint("board/disc-", d))[0].Fill != film.design.Disc(d) {
			t.Errorf("disc %d is tinted", d)
		}
	}
	for _, g := range last.Groups {
		if strings.HasPrefix(g.Name, "stack/") || strings.HasPrefix(g.Name, "tree/") && last.Shapes[g.First].Fill != film.design.Done {
			t.Errorf("%s is not over", g.Name)
		}
	}
	if film.Len != 16 {
		t.Errorf("it has %d pictures", film.Len)
	}
}

func TestEveryCaptionCanBeRead(t *testing.T) {
	t.Parallel()
	for i, r := range append([]run{{n: 4}, {n: 3, baseZero: true}, {n: 8, Focus: trace.Focus{Depth: 2}}}, variants[2:4]...) {
		o := Options{Calls: i == 1, NoMotion: true, Width: 640, Height: 360, Focus: r.Focus}
		film := filmOf(t, r, o)
		for shot, hundredths := range decodeGIF(t, r.trace(t), o).Delay {
			words := len(strings.Fields(film.Shot(shot).Description))
			if hundredths < max(120, 25*words) || i < 3 && words > 13 {
				t.Errorf("%q lasts %d hundredths", film.Shot(shot).Description, hundredths)
			}
		}
	}
}

func TestTheDiscFollowsItsArc(t *testing.T) {
	t.Parallel()
	film := filmOf(t, run{n: 3}, Options{})
	for i := 1; i < film.Len-1; i++ {
		shot := film.Shot(i)
		p := group(shot, "board/arc")[0].Points
		crossing := 0
		for progress := 0.0; progress < 1; progress += 0.05 {
			disc := shot.At(progress).Shapes[shot.Motions[0].First].Rect
			if math.Abs(disc.MidX()-p[0].X) < 1 || math.Abs(disc.MidX()-p[3].X) < 1 {
				continue
			}
			nearest := math.Inf(1)
			for u := 0.0; u <= 1; u += 0.001 {
				a := (1 - u) * (1 - u) * (1 - u)
				b := 3 * u * (1 - u) * (1 - u)
				c := 3 * u * u * (1 - u)
				d := u * u * u
				x := a*p[0].X + b*p[1].X + c*p[2].X + d*p[3].X
				y := a*p[0].Y + b*p[1].Y + c*p[2].Y + d*p[3].Y
				nearest = min(nearest, math.Hypot(x-disc.MidX(), y-disc.MidY()))
			}
			crossing++
			if nearest > 1.5 {
				t.Fatalf("move %d at %.2f is %.1f from its arc", i, progress, nearest)
			}
		}
		if crossing == 0 {
			t.Errorf("move %d never crosses", i)
		}
	}
}

func TestAFoldedCallIsAStepOfTheRunningOne(t *testing.T) {
	t.Parallel()
	film := filmOf(t, run{n: 5, Focus: trace.Focus{Depth: 2}}, Options{})
	for i := 1; i < film.Len-1; i++ {
		shot := film.Shot(i)
		name := film.timeline.Stops[i].Call.Name()
		if group(shot, "tree/"+name)[0].Fill != film.design.Accent || group(shot, "stack/"+name)[0].Fill != film.design.Tint {
			t.Errorf("picture %d does not mark the call that has the board", i)
		}
	}
}

func TestNoCallReadsAsAForbiddenMove(t *testing.T) {
	t.Parallel()
	r := run{n: 3, rules: puzzle.Adjacent}
	for _, s := range []*scene.Scene{filmOf(t, r, Options{}).Shot(1).At(1),
		treeScene(t, r.trace(t), Options{Focus: trace.Focus{Depth: 1}})} {
		if text := scenetest.Text(s); strings.Contains(text, "A→C") || !strings.Contains(text, "only to a neighbouring peg") {
			t.Errorf("it says %q", text)
		}
	}
}

func TestLargeTextIsLarge(t *testing.T) {
	t.Parallel()
	for i, r := range append([]run{{n: 1}, {n: 4}, {n: 10, Focus: trace.Focus{Depth: 2}}, {n: 3, pegs: longNames}}, variants...) {
		o := Options{LargeText: true, Focus: r.Focus, Show: [][]Panel{nil, panels}[i%2], Code: Python}
		film := filmOf(t, r, o)
		o.Focus.Depth = 0
		scenes := []*scene.Scene{film.Shot(0).At(1), film.Shot(film.Len / 2).At(1), treeScene(t, r.trace(t), o)}
		o.Focus.Depth = 1
		o.NoTitle = true
		if picture, err := decomposition(r.trace(t), o); err == nil {
			scenes = append(scenes, picture)
		} else if r.pegs != longNames {
			t.Errorf("%+v: %v", r, err)
		}
		for j, s := range scenes {
			if _, h := s.Pixels(); h != 720 {
				t.Errorf("it is %d high", h)
			}
			if err := (scenetest.Standard{Smallest: 31.999 / s.Scale}).Fault(s); err != nil {
				t.Errorf("%+v, scene %d: %v", r, j, err)
			}
		}
	}
}

func TestOwnColoursAreLegible(t *testing.T) {
	t.Parallel()
	for _, o := range []Options{
		{Background: color.RGBA{0x7a, 0, 0x19, 255}, Accent: color.RGBA{255, 0xcc, 0x33, 255}}, {Background: color.Gray{0x77}},
		{Background: color.RGBA{255, 0xf4, 0xd0, 255}, Theme: Dark}, {Accent: color.RGBA{0x76, 0x76, 0x76, 255}},
	} {
		o.Show = panels
		o.Calls = true
		if err := cmp.Or(filmFault(t, run{n: 4}.trace(t), o, true),
			scenetest.Standard{}.Fault(treeScene(t, run{n: 8}.trace(t), o))); err != nil {
			t.Errorf("%v on %v: %v", o.Accent, o.Background, err)
		}
	}
	out := must(Tree(run{n: 2}.trace(t), PNG, Options{Background: color.Transparent}))(t)
	img := rgba(must(png.Decode(bytes.NewReader(written(t, out))))(t))
	alphas := map[uint8]bool{}
	for i := 3; i < len(img.Pix); i += 4 {
		alphas[img.Pix[i]] = true
	}
	if img.Pix[3] != 0 || !alphas[255] || len(alphas) < 10 {
		t.Errorf("the corner has the opacity %d, of %d in all", img.Pix[3], len(alphas))
	}
}
