package typeset

import (
	"iter"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// A Face is a list of fonts. Each character is set in the first that has it.
type Face struct {
	fonts    []*Font
	language language.Language
	shaped   sync.Map     // text to []Glyph
	count    atomic.Int32 // the lines shaped so far
}

// A Glyph is one sign of a font, in its place on a line of size 1.
type Glyph struct {
	Font       *Font
	ID         font.GID
	X, Y       float64 // its offset from the pen; y is downwards
	Advance    float64 // of the pen
	Start, End int     // the bytes of the text that its cluster stands for
	Backwards  bool    // it is part of text that runs from right to left
}

// Font returns the face's first font.
func (face *Face) Font() *Font { return face.fonts[0] }

// IsSimple reports whether a text needs no shaping: each character is one glyph, after the
// one before. Such text is set without kerning, so it has the same width in every viewer.
func IsSimple(text string) bool {
	for _, r := range text {
		switch {
		case r < 0x300, 0x370 <= r && r < 0x483, 0x48a <= r && r < 0x530, 0x1e00 <= r && r < 0x2000: // Latin, Greek, Cyrillic
		case 0x2010 <= r && r < 0x2028, 0x202f <= r && r < 0x205f, 0x2070 <= r && r < 0x20d0, 0x2100 <= r && r < 0x2c00: // signs
		default:
			return false
		}
	}
	return true
}

// Glyphs yields the glyphs of a line, from left to right.
func (face *Face) Glyphs(text string) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		if !IsSimple(text) {
			slices.Values(face.remembered(text))(yield)
			return
		}
		for at, r := range text {
			f, n := face.first(r)
			if f == nil {
				continue
			}
			if !yield(Glyph{Font: f, ID: n.id, Advance: n.advance, Start: at, End: at + utf8.RuneLen(r)}) {
				return
			}
		}
	}
}

// first returns the first font that has a character, and its glyph there. The font is nil if none has it.
func (face *Face) first(r rune) (*Font, nominal) {
	for _, f := range face.fonts {
		if n := f.nominal(r); n.id != 0 {
			return f, n
		}
	}
	return nil, nominal{}
}

// Width returns the width of a line at size 1.
func (face *Face) Width(text string) (width float64) {
	if IsSimple(text) {
		for _, r := range text {
			_, n := face.first(r)
			width += n.advance
		}
		return width
	}
	for _, g := range face.remembered(text) {
		width += g.Advance
	}
	return width
}

// Live returns the font in which any viewer sets a line as we do, or nil if there is none.
func (face *Face) Live(text string) *Font {
	for g := range face.Glyphs(text) {
		if g.Font.CSS == "" {
			return nil
		}
	}
	if !IsSimple(text) || face.Font().CSS == "" {
		return nil
	}
	return face.Font()
}

// remembered shapes a line, and keeps the latest ones for the next time.
func (face *Face) remembered(text string) []Glyph {
	const mostLines = 4096
	if glyphs, ok := face.shaped.Load(text); ok {
		return glyphs.([]Glyph)
	}
	lines := face.count.Add(1)
	if lines%mostLines == 0 {
		face.shaped.Clear()
	}
	glyphs := face.shape(text)
	face.shaped.Store(text, glyphs)
	return glyphs
}
