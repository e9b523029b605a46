// Package theme holds the colours and fonts of the pictures.
package theme

import (
	"cmp"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The smallest text: in units of a scene 720 high, and in points on paper.
const (
	SmallestOnScreen = 18
	SmallestInHall   = 32
	SmallestOnPaper  = 9
)

// A Theme is a set of colours. Text has a contrast of 4.5:1 on every colour
// that it is put on, and Line has 3:1 on Background.
type Theme struct {
	Background, Panel scene.Color // the page, and a quiet area on it
	Ink, Muted        scene.Color // text
	OnFill            scene.Color // text on Accent or Alert
	Line              scene.Color // pegs, edges and outlines
	Accent, Tint      scene.Color // what is happening now, and a pale ground for it
	Done              scene.Color // the ground of what is over
	Alert, Flagged    scene.Color // a fault or a repeat, and a pale ground for it
	Keyword, Literal  scene.Color // in code
	DiscInk           scene.Color
	Discs             []scene.Color
}

func rgb(v uint32) scene.Color {
	return scene.Color{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 255}
}

var bright = []scene.Color{rgb(0xf2c71d), rgb(0x5ab4e8), rgb(0xf28a5e), rgb(0x3dbd95), rgb(0xdd97c4), rgb(0xb3cf5a), rgb(0xa9a3f0),
	rgb(0xc9a679)}

// The themes.
var (
	Light = Theme{
		Background: rgb(0xffffff),
		Panel:      rgb(0xf1f3f6),
		Ink:        rgb(0x1b2230),
		Muted:      rgb(0x525c6d),
		Line:       rgb(0x838d9c),
		OnFill:     rgb(0xffffff),
		Accent:     rgb(0x0b5cad),
		Tint:       rgb(0xe0edfb),
		Done:       rgb(0xdde1e8),
		Alert:      rgb(0xa8231b),
		Flagged:    rgb(0xfde4de),
		Keyword:    rgb(0x7a269e),
		Literal:    rgb(0x17652f),
		DiscInk:    rgb(0x1b2230),
		Discs:      bright,
	}
	Dark = Theme{
		Background: rgb(0x14181f),
		Panel:      rgb(0x222833),
		Ink:        rgb(0xeef1f6),
		Muted:      rgb(0xb0b9c7),
		Line:       rgb(0x768193),
		OnFill:     rgb(0x14181f),
		Accent:     rgb(0x7dbcff),
		Tint:       rgb(0x1b3452),
		Done:       rgb(0x353d4b),
		Alert:      rgb(0xff9c8f),
		Flagged:    rgb(0x4d221f),
		Keyword:    rgb(0xdcaeff),
		Literal:    rgb(0x8fdca4),
		DiscInk:    rgb(0x14181f),
		Discs:      bright,
	}
	Print = Theme{
		Background: rgb(0xffffff),
		Panel:      rgb(0xffffff),
		Ink:        rgb(0x000000),
		Muted:      rgb(0x4a4a4a),
		Line:       rgb(0x7a7a7a),
		OnFill:     rgb(0xffffff),
		Accent:     rgb(0x000000),
		Tint:       rgb(0xf0f0f0),
		Done:       rgb(0xdcdcdc),
		Alert:      rgb(0x000000),
		Flagged:    rgb(0xdcdcdc),
		Keyword:    rgb(0x000000),
		Literal:    rgb(0x4a4a4a),
		DiscInk:    rgb(0x000000),
		Discs:      []scene.Color{rgb(0xf4f4f4), rgb(0xc4c4c4), rgb(0xdedede)},
	}
)

// Disc returns the colour of a disc. No other has that of disc 1.
func (t Theme) Disc(d int) scene.Color {
	if d <= 1 {
		return t.Discs[0]
	}
	return t.Discs[1+(d-2)%(len(t.Discs)-1)]
}

// Tinted returns a disc's colour while another call has it.
func (t Theme) Tinted(c scene.Color) scene.Color {
	const shareOfBackground = 0.6
	return mix(c, t.Background, shareOfBackground)
}

// Blends returns the pairs of colours that meet at an edge, the commonest
// first. A palette made of ramps between them needs no dithering.
func (t Theme) Blends() [][2]scene.Color {
	pairs := [][2]scene.Color{
		{t.Background, t.Ink}, {t.Background, t.Accent}, {t.Background, t.Muted}, {t.Tint, t.Accent}, {t.Tint, t.Ink},
		{t.Panel, t.Ink}, {t.Done, t.Ink}, {t.Background, t.Line}, {t.Panel, t.Muted},
		{t.Panel, t.Keyword}, {t.Panel, t.Literal}, {t.Panel, t.Accent}, {t.Accent, t.OnFill},
		{t.Flagged, t.Alert}, {t.Flagged, t.Ink}, {t.Background, t.Alert},
	}
	for _, c := range t.Discs {
		pairs = append(pairs, [2]scene.Color{c, t.DiscInk}, [2]scene.Color{t.Tinted(c), t.InkOn(t.Tinted(c))})
	}
	return pairs
}

// A Design is all that decides how a picture looks and speaks, apart from its layout.
type Design struct {
	Theme
	Fonts       typeset.Fonts
	Words       *words.Catalogue
	Name        string  // of the file, for a title bar
	Smallest    float64 // size of text
	Transparent bool    // Background is assumed, and not painted
}

// Sans returns the style of prose.
func (d Design) Sans(size float64) scene.Style { return d.style(d.Fonts.Sans, size) }

// Bold returns the style of headings.
func (d Design) Bold(size float64) scene.Style { return d.style(d.Fonts.Bold, size) }

// Mono returns the style of code.
func (d Design) Mono(size float64) scene.Style { return d.style(d.Fonts.Mono, size) }

// Note returns the style of the smallest, quietest text.
func (d Design) Note() scene.Style { return d.Sans(d.Smallest).In(d.Muted) }

func (d Design) style(face *typeset.Face, size float64) scene.Style {
	return scene.Style{Face: face, Size: size, Color: d.Ink}
}

// Hair returns the width of a thin line.
func (d Design) Hair() float64 {
	const hairsInSmallestText = 13
	return d.Smallest / hairsInSmallestText
}

// Quiet paints a quiet area. Where the theme saves ink, it is only outlined.
func (d Design) Quiet() scene.Paint {
	if d.Panel == d.Background {
		return scene.Pen(d.Line, d.Hair())
	}
	return scene.Solid(d.Panel)
}

// Blank returns an empty scene.
func (d Design) Blank(w, h, scale float64) scene.Scene {
	s := scene.Scene{W: w, H: h, Scale: scale, Name: d.Name, Language: d.Words.Language.String()}
	if !d.Transparent {
		s.Background = d.Background
	}
	return s
}

// InOneGrey gives all values the darkest colour of a theme in greys. A shade cannot both tell them apart and show which a call owns.
func (d Design) InOneGrey() Design {
	if slices.Equal(d.Discs, Print.Discs) {
		darkest := slices.MinFunc(d.Discs, func(a, b scene.Color) int { return cmp.Compare(a.R, b.R) })
		d.Discs = slices.Repeat([]scene.Color{darkest}, len(d.Discs))
	}
	return d
}
