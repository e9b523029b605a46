package theme

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// The least contrast of text, and of shapes.
const (
	forText   = 4.5
	forShapes = 3
)

var (
	black = rgb(0x000000)
	white = rgb(0xffffff)
)

// mix returns a with a share of b.
func mix(a, b scene.Color, share float64) scene.Color {
	channel := func(x, y uint8) uint8 { return uint8(math.Round(float64(x)*(1-share) + float64(y)*share)) }
	return scene.Color{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}

// blackOrWhite returns whichever of the two stands out more on a colour.
func blackOrWhite(on scene.Color) scene.Color {
	if Contrast(black, on) >= Contrast(white, on) {
		return black
	}
	return white
}

// InkOn returns a colour for text on any ground.
func (t Theme) InkOn(ground scene.Color) scene.Color {
	for _, ink := range []scene.Color{t.Ink, t.OnFill} {
		if Contrast(ink, ground) >= forText {
			return ink
		}
	}
	return blackOrWhite(ground)
}

func standsOut(c scene.Color, least float64, grounds ...scene.Color) bool {
	return !slices.ContainsFunc(grounds, func(g scene.Color) bool { return Contrast(c, g) < least })
}

// strengthened returns the nearest shade of c that stands out on all grounds.
func strengthened(c scene.Color, least float64, grounds ...scene.Color) scene.Color {
	const stride = 0.02
	for share := 0.0; share < 1; share += stride {
		shade := mix(c, blackOrWhite(grounds[0]), share)
		if standsOut(shade, least, grounds...) {
			return shade
		}
	}
	return blackOrWhite(grounds[0])
}

// Suiting returns the theme whose text is of the right kind, dark or light, for a background.
func Suiting(background scene.Color) Theme {
	if blackOrWhite(background) == black {
		return Light
	}
	return Dark
}

// A FaintAccent is one in which text could not be read.
type FaintAccent struct {
	Contrast float64     // on the background
	Nearest  scene.Color // a shade of it that would do
}

func (f *FaintAccent) Error() string {
	return fmt.Sprintf("the accent has a contrast of %.1f on the background, under 4.5; #%02x%02x%02x is the nearest shade that has it",
		math.Floor(f.Contrast*10)/10, f.Nearest.R, f.Nearest.G, f.Nearest.B)
}

// With returns the theme on another background, with another accent, or both.
// An absent colour stays the theme's. All others follow, so that text keeps its contrast.
func (t Theme) With(background, accent scene.Color) (Theme, error) {
	if background.A == 0 && accent.A == 0 {
		return t, nil
	}
	t.Background = cmp.Or(background, t.Background)
	t.Accent = cmp.Or(accent, strengthened(t.Accent, forText+1, t.Background))
	if !standsOut(t.Accent, forText, t.Background) {
		return t, &FaintAccent{Contrast(t.Accent, t.Background), strengthened(t.Accent, forText, t.Background)}
	}
	// A ground is the background with a share of another colour. If text would be faint on that, it takes a share of the ink's opposite.
	const faintShare, paleShare = 0.06, 0.14
	ink := blackOrWhite(t.Background)
	ground := func(towards scene.Color, share float64) scene.Color {
		for _, c := range []scene.Color{mix(t.Background, towards, share), mix(t.Background, towards, share/2)} {
			if standsOut(t.Accent, forText, c) && standsOut(ink, forText, c) {
				return c
			}
		}
		return mix(t.Background, blackOrWhite(ink), 2*share)
	}
	t.Panel = ground(ink, faintShare)
	t.Done = ground(ink, paleShare)
	t.Tint = ground(t.Accent, paleShare)
	t.Flagged = ground(t.Alert, paleShare)
	for _, text := range []*scene.Color{&t.Ink, &t.Muted, &t.Alert, &t.Keyword, &t.Literal} {
		*text = strengthened(*text, forText, t.Background, t.Panel, t.Done, t.Tint, t.Flagged)
	}
	t.Line = strengthened(t.Line, forShapes, t.Background)
	t.OnFill = t.Background
	return t, nil
}
