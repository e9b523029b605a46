package raster

import (
	"image"
	"image/draw"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A typeface is a font at a size in pixels.
type typeface struct {
	font *scene.Font
	size float64
}

// A letter is a glyph that starts so many quarters into a pixel.
type letter struct {
	id      sfnt.GlyphIndex
	quarter uint16
}

// letters holds the masks of one typeface.
type letters map[letter]*mask

func (l letters) mask(g scene.Glyph, size float64, quarter int) *mask {
	which := letter{g.ID, uint16(quarter)}
	m := l[which]
	if m == nil {
		m = rasterize(g.Outline(size), fixed.Point26_6{X: fixed.Int26_6(16 * quarter)})
		l[which] = m
	}
	return m
}

func rasterize(contours sfnt.Segments, shift fixed.Point26_6) *mask {
	bounds := contours.Bounds().Add(shift)
	r := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil())
	if r.Empty() {
		return &mask{rows: []int32{0}}
	}
	shift = shift.Sub(fixed.P(r.Min.X, r.Min.Y))
	pen := vector.NewRasterizer(r.Dx(), r.Dy())
	pen.DrawOp = draw.Src
	for _, segment := range contours {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X+shift.X)/64, float32(p.Y+shift.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	cover := image.NewAlpha(pen.Bounds())
	pen.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return newMask(r, cover.Pix, cover.Stride, 1)
}
