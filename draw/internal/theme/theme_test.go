package theme

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

func TestThemesHaveContrast(t *testing.T) {
	for _, th := range []Theme{Light, Dark, Print} {
		for _, c := range []scene.Color{th.Line, th.Accent, th.Alert} {
			if Contrast(c, th.Background) < 3 {
				t.Errorf("%v on %v has a contrast of %.1f", c, th.Background, Contrast(c, th.Background))
			}
		}
	}
}

func TestContrastIsThatOfWCAG(t *testing.T) {
	for colour, want := range map[uint32]float64{0x000000: 21, 0xffffff: 1, 0x767676: 4.54} {
		if got := Contrast(rgb(colour), rgb(0xffffff)); math.Abs(got-want) > 0.01 {
			t.Errorf("%06x on white: got %.2f, want %.2f", colour, got, want)
		}
	}
}

func TestTextKeepsItsContrastOnAnyColour(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		background := rgb(rng.Uint32())
		accent := []scene.Color{{}, rgb(rng.Uint32())}[i%2]
		base := []Theme{Suiting(background), Light, Dark}[i%3]
		th, err := base.With(background, accent)
		if faint, ok := errors.AsType[*FaintAccent](err); ok && accent.A != 0 {
			th, err = base.With(background, faint.Nearest)
		}
		if err != nil || !standsOut(th.OnFill, 4.5, th.Accent, th.Alert) || !standsOut(th.Line, 3, th.Background) {
			t.Fatalf("%v on %v: %v", accent, background, err)
		}
		for _, text := range []scene.Color{th.Ink, th.Muted, th.Accent, th.Alert, th.Keyword, th.Literal} {
			if !standsOut(text, 4.5, th.Background, th.Panel, th.Tint, th.Done, th.Flagged) {
				t.Fatalf("%v cannot be read in %+v", text, th)
			}
		}
	}
}

func TestNoDiscLooksLikeTheSmallestOrItsNeighbour(t *testing.T) {
	for _, th := range []Theme{Light, Dark, Print} {
		for d := 2; d <= 64; d++ {
			if th.Disc(d) == th.Disc(1) || th.Disc(d) == th.Disc(d-1) || th.Tinted(th.Disc(d)) == th.Tinted(th.Disc(d-1)) {
				t.Errorf("disc %d is %v", d, th.Disc(d))
			}
		}
	}
}
