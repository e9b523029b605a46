package scene

import (
	"bytes"
	"errors"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
)

// A Font is one TrueType file. Text is set without kerning, so that it has the
// same width in every format. A Font is safe for concurrent use.
type Font struct {
	Name   string // unique among the fonts of a scene
	Family string // for CSS; empty if viewers cannot be expected to have it
	Bold   bool
	TTF    []byte
	SFNT   *sfnt.Font

	ascii  [128]metrics
	others sync.Map // rune to metrics
}

// A Face is a list of fonts. Each character is set in the first that has it.
type Face []*Font

// Fonts are the faces of a picture.
type Fonts struct{ Sans, Bold, Mono Face }

// Liberation has the widths of Arial and Courier New, so live text in SVG fits
// wherever it is opened.
var builtIn = sync.OnceValue(func() Fonts {
	const sans = "'Liberation Sans', Arial, Helvetica, sans-serif"
	const mono = "'Liberation Mono', 'Courier New', monospace"
	fonts := []*Font{
		{Name: "sans", Family: sans, TTF: liberationsansregular.TTF},
		{Name: "bold", Family: sans, Bold: true, TTF: liberationsansbold.TTF},
		{Name: "mono", Family: mono, TTF: liberationmonoregular.TTF},
	}
	for _, f := range fonts {
		if err := f.load(); err != nil {
			panic(err) // the files are compiled in
		}
	}
	return Fonts{Sans: Face{fonts[0]}, Bold: Face{fonts[1], fonts[0]}, Mono: Face{fonts[2], fonts[0]}}
})

// NewFonts returns the built-in fonts. A TrueType file, if given, goes before
// them for prose and after them for code, whose columns must stay straight.
func NewFonts(ttf []byte) (Fonts, error) {
	fonts := builtIn()
	if ttf == nil {
		return fonts, nil
	}
	if bytes.HasPrefix(ttf, []byte("ttcf")) {
		return Fonts{}, errors.New("it is a collection of fonts")
	}
	own := &Font{Name: "own", TTF: ttf}
	if err := own.load(); err != nil {
		return Fonts{}, err
	}
	return Fonts{
		Sans: append(Face{own}, fonts.Sans...),
		Bold: append(Face{own}, fonts.Bold...),
		Mono: Face{fonts.Mono[0], own, fonts.Sans[0]},
	}, nil
}

func (f *Font) load() (err error) {
	if f.SFNT, err = sfnt.Parse(f.TTF); err != nil {
		return err
	}
	for r := range f.ascii {
		f.ascii[r] = f.measure(rune(r))
	}
	return nil
}
