package raster

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A mask is the coverage of one shape or letter, as spans of equal opacity, row
// by row. It is drawn once and then stamped wherever the shape appears.
type mask struct {
	top   int
	rows  []int32 // row i is spans[rows[i]:rows[i+1]]
	spans []span
}

// A span is pixels of one row that have the same opacity.
type span struct {
	x0, x1 int16
	alpha  uint8
}

// newMask reads the opacity of the pixels in r. The first is pix[0]; the next in its row is a step on, and the next below a stride.
func newMask(r image.Rectangle, pix []uint8, stride, step int) *mask {
	m := &mask{top: r.Min.Y, rows: make([]int32, 1, r.Dy()+1)}
	for y := range r.Dy() {
		row := pix[y*stride:]
		width := r.Dx()
		for x := 0; x < width; {
			start := x
			alpha := row[x*step]
			for x < width && row[x*step] == alpha {
				x++
			}
			if alpha != 0 {
				m.spans = append(m.spans, span{int16(r.Min.X + start), int16(r.Min.X + x), alpha})
			}
		}
		m.rows = append(m.rows, int32(len(m.spans)))
	}
	return m
}

// An outline is a shape in quarter pixels from a whole pixel near it, so that
// equal shapes in different places share a mask.
type outline struct {
	kind                scene.ShapeKind
	n                   uint8
	points              [4]image.Point // of a box: its corners
	radius, width, dash int            // width 0 is a fill
}

// pixel rounds a length that is already scaled. The bias keeps a half from
// falling either way through rounding error, as a shape moves.
func pixel(v float64) int { return int(math.Floor(v + 0.5001)) }

// softEdge is how many pixels outside its outline a shape may touch.
const softEdge = 2

// wholePixels rounds quarters down, negative ones too.
func wholePixels(quarters int) int { return quarters >> 2 }

// quarters rounds a length to quarters of a pixel.
func quarters(v float64) int { return pixel(4 * v) }

// outlineOf returns the outline of a shape's fill or stroke, and its origin.
func outlineOf(s *scene.Shape, scale float64, stroke bool) (outline, image.Point) {
	o := outline{kind: s.Kind, n: s.N, radius: quarters(s.Radius * scale)}
	if stroke {
		const thinnest = 3 // quarters
		o.width = max(quarters(s.Width*scale), thinnest)
		o.dash = quarters(s.Dash * scale)
	}
	if s.Kind == scene.Box {
		// The outer edge lies on the pixel grid, which keeps it crisp.
		outer := s.Bounds()
		origin := image.Pt(pixel(outer.X*scale), pixel(outer.Y*scale))
		size := image.Pt(max(pixel(outer.Right()*scale)-origin.X, 1), max(pixel(outer.Bottom()*scale)-origin.Y, 1))
		half := quarters(s.Width*scale) / 2
		o.n = 2
		o.points[0] = image.Pt(half, half)
		o.points[1] = size.Mul(4).Sub(o.points[0])
		return o, origin
	}
	origin := image.Pt(pixel(s.Points[0].X*scale), pixel(s.Points[0].Y*scale))
	for i, p := range s.Points[:s.N] {
		o.points[i] = image.Pt(quarters(p.X*scale), quarters(p.Y*scale)).Sub(origin.Mul(4))
	}
	return o, origin
}

// draw has gg draw the outline.
func (o outline) draw(scratch *[]uint8) *mask {
	halfStroke := o.width / 2 / 4 // in pixels
	var r image.Rectangle
	for _, p := range o.points[:o.n] {
		x := wholePixels(p.X)
		y := wholePixels(p.Y)
		r = r.Union(image.Rect(x, y, x+1, y+1).Inset(-halfStroke - softEdge))
	}
	size := 4 * r.Dx() * r.Dy()
	if size > cap(*scratch) {
		*scratch = make([]uint8, size)
	} else {
		*scratch = (*scratch)[:size]
		clear(*scratch)
	}
	img := &image.RGBA{Pix: *scratch, Stride: 4 * r.Dx(), Rect: image.Rect(0, 0, r.Dx(), r.Dy())}
	dc := gg.NewContextForRGBA(img)
	var x, y [4]float64
	for i, p := range o.points {
		x[i] = float64(p.X)/4 - float64(r.Min.X)
		y[i] = float64(p.Y)/4 - float64(r.Min.Y)
	}
	w := x[1] - x[0]
	h := y[1] - y[0]
	isTooSmallToRound := o.radius < quarters(1) || w < 2 || h < 2
	switch {
	case o.kind == scene.Box && isTooSmallToRound:
		dc.DrawRectangle(x[0], y[0], w, h)
	case o.kind == scene.Box:
		dc.DrawRoundedRectangle(x[0], y[0], w, h, min(float64(o.radius)/4, w/2, h/2))
	case o.kind == scene.Curve:
		dc.MoveTo(x[0], y[0])
		dc.CubicTo(x[1], y[1], x[2], y[2], x[3], y[3])
	default:
		for i := range o.n {
			dc.LineTo(x[i], y[i])
		}
		if o.kind == scene.Polygon {
			dc.ClosePath()
		}
	}
	dc.SetRGB(1, 1, 1)
	if o.width == 0 {
		dc.Fill()
	} else {
		dc.SetLineWidth(float64(o.width) / 4)
		if o.dash > 0 {
			dc.SetLineCapButt()
			dc.SetDash(float64(o.dash) / 4)
		}
		dc.Stroke()
	}
	return newMask(r, img.Pix[3:], img.Stride, 4)
}
