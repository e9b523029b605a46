package raster

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A typeface is a font at a size in pixels.
type typeface struct {
	font *typeset.Font
	size float64
}

// A letter is a glyph that starts so many quarters into a pixel.
type letter struct{ id, quarter uint32 }

// letters holds the masks of one typeface.
type letters map[letter]*mask

func (l letters) mask(g typeset.Glyph, size float64, quarter int) *mask {
	which := letter{uint32(g.ID), uint32(quarter)}
	m := l[which]
	if m == nil {
		m = rasterize(g.Outline(), size, float64(quarter)/4)
		l[which] = m
	}
	return m
}

// rasterize draws a glyph at a size, shifted right by a part of a pixel.
func rasterize(contours []typeset.Segment, size, shift float64) *mask {
	var r image.Rectangle
	for _, segment := range contours {
		for _, p := range segment.Points[:segment.N] {
			x := int(math.Floor(p.X*size + shift))
			y := int(math.Floor(p.Y * size))
			r = r.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if r.Empty() {
		return &mask{rows: []int32{0}}
	}
	pen := vector.NewRasterizer(r.Dx(), r.Dy())
	pen.DrawOp = draw.Src
	for _, segment := range contours {
		var x, y [3]float32
		for i, p := range segment.Points {
			x[i] = float32(p.X*size + shift - float64(r.Min.X))
			y[i] = float32(p.Y*size - float64(r.Min.Y))
		}
		switch {
		case segment.Begins:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case segment.N == 1:
			pen.LineTo(x[0], y[0])
		case segment.N == 2:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		default:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.ClosePath()
	cover := image.NewAlpha(pen.Bounds())
	pen.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	return newMask(r, cover.Pix, cover.Stride, 1)
}
