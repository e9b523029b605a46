package theme

import (
	"math"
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
