package scene

import (
	"iter"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// This file alone turns text into glyphs. Measuring and every format go through it.

// A Glyph is one sign of a font, in its place.
type Glyph struct {
	Font    *Font // nil if no font has the character
	ID      sfnt.GlyphIndex
	Offset  int     // in bytes, of the text that it stands for
	Advance float64 // at size 1
}

// shape yields the glyphs of text from left to right.
func (face Face) shape(text string) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for offset, r := range text {
			g := Glyph{Offset: offset}
			for _, f := range face {
				if m := f.metrics(r); m.id != 0 {
					g.Font, g.ID, g.Advance = f, m.id, m.advance
					break
				}
			}
			if !yield(g) {
				return
			}
		}
	}
}

// Glyphs yields the glyphs of a label, each with the x at which it begins when the scene is scaled.
func (s *Shape) Glyphs(scale float64) iter.Seq2[float64, Glyph] {
	return func(yield func(float64, Glyph) bool) {
		x, size := s.Points[0].X*scale, s.Size*scale
		for g := range (Face{s.Font}).shape(s.Text) {
			if !yield(x, g) {
				return
			}
			x += g.Advance * size
		}
	}
}

// Outline returns a glyph's contours at a size, in 64ths. A damaged glyph has none.
func (g Glyph) Outline(size float64) sfnt.Segments {
	segments, _ := g.Font.SFNT.LoadGlyph(nil, g.ID, fixed.Int26_6(0.5+size*64), nil)
	return segments
}

// Missing returns the first character of text that the fonts cannot draw.
func (f Fonts) Missing(text string) (rune, bool) {
	for g := range f.Sans.shape(text) { // every face falls back on these
		if g.Font == nil {
			r, _ := utf8.DecodeRuneInString(text[g.Offset:])
			return r, true
		}
	}
	return 0, false
}

// metrics are what a font has for a character. Glyph 0 is none.
type metrics struct {
	id      sfnt.GlyphIndex
	advance float64
}

func (f *Font) metrics(r rune) metrics {
	if r < 128 {
		return f.ascii[r]
	}
	if known, ok := f.others.Load(r); ok {
		return known.(metrics)
	}
	m := f.measure(r)
	f.others.Store(r, m)
	return m
}

func (f *Font) measure(r rune) metrics {
	const em = 2048
	var buf sfnt.Buffer
	id, err := f.SFNT.GlyphIndex(&buf, r)
	if err != nil {
		return metrics{}
	}
	advance, err := f.SFNT.GlyphAdvance(&buf, id, fixed.I(em), font.HintingNone)
	if err != nil {
		return metrics{}
	}
	return metrics{id, float64(advance) / 64 / em}
}
