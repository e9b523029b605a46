package panel

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A dataCode panel is the code of a program whose data has a picture. It takes no more height than its text can fill.
type dataCode struct{ *code }

// CodeOfData makes that panel.
func CodeOfData(s Script) (Panel, error) {
	source := listing.OfProgram(s.Timeline.Story)
	source.Pictured = s.Pictured
	return dataCode{newCode(s, source)}, nil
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
