package typeset

import (
	"bytes"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// BuiltIn returns the fonts that are compiled in. Liberation has the widths of
// Arial and Courier New, so live text fits wherever it is opened.
var BuiltIn = sync.OnceValue(func() Fonts {
	const likeArial = "'Liberation Sans', Arial, Helvetica, sans-serif"
	sans := builtIn(liberationsansregular.TTF, &Font{Family: "Liberation Sans", CSS: likeArial})
	bold := builtIn(liberationsansbold.TTF, &Font{Family: "Liberation Sans", CSS: likeArial, Bold: true})
	mono := builtIn(liberationmonoregular.TTF, &Font{Family: "Liberation Mono", CSS: "'Liberation Mono', 'Courier New', monospace"})
	return Fonts{
		Sans: &Face{fonts: []*Font{sans}},
		Bold: &Face{fonts: []*Font{bold, sans}},
		Mono: &Face{fonts: []*Font{mono, sans}},
	}
})

// builtIn puts off reading a file whole until something must be shaped, since that takes several milliseconds.
func builtIn(file []byte, f *Font) *Font {
	f.face = sync.OnceValue(func() *font.Face {
		face, _ := parse(bytes.NewReader(file), 0, f.Bold) // the files are sound
		return face
	})
	tables, _ := sfnt.Parse(file)
	return f.with(unparsed{tables})
}

// unparsed tables are read as they are needed.
type unparsed struct{ *sfnt.Font }

func (u unparsed) em() fixed.Int26_6 { return fixed.Int26_6(u.UnitsPerEm()) }

func (u unparsed) lookUp(r rune) nominal {
	id, _ := u.GlyphIndex(nil, r)
	advance, _ := u.GlyphAdvance(nil, id, u.em(), 0)
	if id == 0 {
		return nominal{}
	}
	return nominal{font.GID(id), float64(advance) / float64(u.em())}
}

func (u unparsed) outline(id font.GID) []Segment {
	contours, _ := u.LoadGlyph(nil, sfnt.GlyphIndex(id), u.em(), nil)
	segments := make([]Segment, len(contours))
	for i, from := range contours {
		s := &segments[i]
		s.Begins = from.Op == sfnt.SegmentOpMoveTo
		s.N = max(int(from.Op), 1) // a line is 1, a quadratic curve 2 and a cubic one 3
		for j, at := range from.Args[:s.N] {
			s.Points[j].X = float64(at.X) / float64(u.em())
			s.Points[j].Y = float64(at.Y) / float64(u.em())
		}
	}
	return segments
}
