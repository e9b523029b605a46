package pdf

import (
	"math"
	"slices"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

func TestALetterAndItsMarksAreOneGlyph(t *testing.T) {
	var d document
	glyphs := slices.Collect(typeset.BuiltIn().Sans.Glyphs("q\u0301\u0323"))
	_, first := d.code(glyphs, "q\u0301\u0323")
	if _, again := d.code(glyphs, "q\u0301\u0323"); len(glyphs) != 3 || first != 1 || again != 1 {
		t.Errorf("%d glyphs got the codes %d and %d", len(glyphs), first, again)
	}
	if _, ends := contours(glyphs); len(ends) != 4 {
		t.Errorf("it has %d contours", len(ends))
	}
}

func TestQuadraticsFollowAQuarterCircle(t *testing.T) {
	xs := quadratics(1, 1, 0.5523, 0)
	ys := quadratics(0, 0.5523, 1, 1)
	for i := range 3 { // TrueType puts the curve halfway between two control points
		if r := math.Hypot(xs[i]+xs[i+1], ys[i]+ys[i+1]) / 2; math.Abs(r-1) > 0.002 {
			t.Errorf("the radius is %v", r)
		}
	}
}
