// Package typeset turns a line of text into glyphs: it chooses fonts, joins
// letters, places marks and orders right-to-left runs. Measuring and every
// format go through it, so they all agree. Everything here is safe for concurrent use.
package typeset

import (
	"errors"
	"fmt"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
)

// A Font is one typeface in one weight.
type Font struct {
	Family string // as its file names it
	CSS    string // what a viewer may set it in; empty if viewers cannot be expected to have it
	Bold   bool

	tables
	lock   sync.Mutex // of face and shaper
	face   func() *font.Face
	shaper shaping.HarfbuzzShaper

	ascii  [utf8.RuneSelf]nominal
	others sync.Map // rune to nominal
}

// Tables are what text that needs no shaping takes from a font's file.
type tables interface {
	lookUp(r rune) nominal
	outline(id font.GID) []Segment
}

// A nominal is what a font has for a character by itself. Glyph 0 is none.
type nominal struct {
	id      font.GID
	advance float64
}

// parse reads one font of a file or a collection.
func parse(file opentype.Resource, index int, bold bool) (face *font.Face, err error) {
	defer func() {
		if fault := recover(); fault != nil { // the parser trusts some of a file's offsets
			err = fmt.Errorf("it is damaged: %v", fault)
		}
	}()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || index >= len(loaders) {
		return nil, errors.New("it is not a .ttf, .otf or .ttc file")
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	face = font.NewFace(parsed)
	weight := font.WeightNormal
	if bold {
		weight = font.WeightBold
	}
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}}) // some begin at the thinnest
	return face, nil
}

func open(file opentype.Resource, index int, bold bool) (*Font, error) {
	face, err := parse(file, index, bold)
	if err != nil {
		return nil, err
	}
	f := &Font{Family: face.Describe().Family, Bold: bold, face: func() *font.Face { return face }}
	return f.with(parsed{face, &f.lock}), nil
}

func (f *Font) with(t tables) *Font {
	f.tables = t
	for r := range f.ascii {
		f.ascii[r] = t.lookUp(rune(r))
	}
	return f
}

// parsed tables have been read whole.
type parsed struct {
	*font.Face
	lock *sync.Mutex
}

func (f *Font) nominal(r rune) nominal {
	if r < utf8.RuneSelf {
		return f.ascii[r]
	}
	if known, ok := f.others.Load(r); ok {
		return known.(nominal)
	}
	n := f.lookUp(r)
	f.others.Store(r, n)
	return n
}

// lookUp does not count a glyph without an outline, as the digits of a colour font are.
func (p parsed) lookUp(r rune) nominal {
	p.lock.Lock()
	defer p.lock.Unlock()
	id, _ := p.NominalGlyph(r)
	outline, _ := p.GlyphDataOutline(id)
	isBlank := len(outline.Segments) == 0 && !unicode.IsSpace(r)
	if id == 0 || isBlank {
		return nominal{}
	}
	return nominal{id, float64(p.HorizontalAdvance(id)) / float64(p.Upem())}
}

// has reports whether the font can draw all of a text.
func (f *Font) has(text []rune) bool {
	for _, r := range text {
		if !isInvisible(r) && f.nominal(r).id == 0 {
			return false
		}
	}
	return true
}

// isInvisible reports whether a character only steers others.
func isInvisible(r rune) bool {
	const lastLatin = 0x2ff // up to here there is only the soft hyphen, which is drawn
	return r > lastLatin && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// A Segment is a piece of a contour. With one point it is a line, and with two or three a Bézier curve.
type Segment struct {
	Begins bool // it only moves to its point
	N      int
	Points [3]struct{ X, Y float64 }
}

// Outline returns a glyph's contours at size 1, from its own origin, with y downwards.
func (g Glyph) Outline() []Segment { return g.Font.outline(g.ID) }

func (p parsed) outline(id font.GID) []Segment {
	p.lock.Lock()
	outline, _ := p.GlyphDataOutline(id)
	p.lock.Unlock()
	em := float64(p.Upem())
	segments := make([]Segment, len(outline.Segments))
	for i, from := range outline.Segments {
		s := &segments[i]
		s.Begins = from.Op == opentype.SegmentOpMoveTo
		s.N = len(from.ArgsSlice())
		for j, at := range from.ArgsSlice() {
			s.Points[j].X = float64(at.X) / em
			s.Points[j].Y = -float64(at.Y) / em
		}
	}
	return segments
}
