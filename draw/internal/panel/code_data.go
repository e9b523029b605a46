package panel

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// A dataCode panel is the code of a program whose data has a picture. It takes no more height than its text can fill.
type dataCode struct{ *code }

// CodeOfData makes that panel.
func CodeOfData(s Script) (Panel, error) {
	return dataCode{newCode(s, besidePicture{listing.OfProgram(s.Timeline.Story), s.Pictured})}, nil
}

func (p dataCode) Needs(area scene.Rect, squeeze Squeeze) Needs {
	const largest = 1.35 // size of text, in ems
	size := codeSize
	needs := p.code.Needs(area, squeeze)
	height := func(width float64) need {
		usual := needs.height(width)
		text := math.Floor(min((width-size.gutter-size.padX-size.rounding)/p.ems(), largest*p.Design.Smallest))
		filled := (float64(p.lines)+p.valuesRows())*size.leading*text + 2*size.padY + size.rounding
		usual.grow = barelyGrows
		if squeeze != ample { // which would insist on it
			usual.want = max(min(filled, area.H*size.wantedShare), usual.want)
		}
		return usual
	}
	return Needs{needs.width, height}
}

// besidePicture is code whose variables do not repeat a long value that another panel shows.
type besidePicture struct {
	listing.Code
	pictured []string
}

func (c besidePicture) At(stop story.Stop) listing.Moment {
	const longestRepeated = 12 // characters
	m := c.Code.At(stop)
	m.Values = slices.DeleteFunc(m.Values, func(v story.Variable) bool {
		return slices.Contains(c.pictured, v.Name) && utf8.RuneCountInString(v.Value) > longestRepeated
	})
	return m
}
