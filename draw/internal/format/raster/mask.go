package raster

import (
	"image"
	"math"

	"github.com/fogleman/gg"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A mask is the coverage of one shape or letter, as runs of equal opacity, row
// by row. It is drawn once and then stamped wherever the shape appears.
type mask struct {
	top  int
	rows []int32 // row i is spans[rows[i]:rows[i+1]]
	runs []run
}

type run struct {
	x0, x1 int16
	alpha  uint8
}

// newMask reads the opacity of the pixels in r; the first is pix[0].
func newMask(r image.Rectangle, pix []uint8, stride, step int) *mask {
	m := &mask{top: r.Min.Y, rows: make([]int32, 1, r.Dy()+1)}
	for y := range r.Dy() {
		row := pix[y*stride:]
		for x, w := 0, r.Dx(); x < w; {
			start := x
			alpha := row[x*step]
			for x++; x < w && row[x*step] == alpha; x++ {
			}
			if alpha != 0 {
				m.runs = append(m.runs, run{int16(r.Min.X + start), int16(r.Min.X + x), alpha})
			}
		}
		m.rows = append(m.rows, int32(len(m.runs)))
	}
	return m
}

// An outline is a shape in quarter pixels from a whole pixel near it, so that
// equal shapes in different places share a mask.
type outline struct {
	kind                scene.Kind
	n                   uint8
	points              [4]image.Point // of a box: its corners
	radius, width, dash int            // width 0 is a fill
}

// pixel rounds a length that is already scaled. The bias keeps a half from
// falling either way through rounding error, as a shape moves.
func pixel(v float64) int { return int(math.Floor(v + 0.5001)) }

func quarters(v float64) int { return pixel(4 * v) }

// outlineOf returns the outline of a shape's fill or stroke, and its origin.
func outlineOf(s *scene.Shape, scale float64, stroke bool) (outline, image.Point) {
	o := outline{kind: s.Kind, n: s.N, radius: quarters(s.Radius * scale)}
	if stroke {
		o.width = max(quarters(s.Width*scale), 3)
		o.dash = quarters(s.Dash * scale)
	}
	if s.Kind == scene.Box {
		// The outer edge lies on the pixel grid, which keeps it crisp.
		outer := s.Bounds()
		origin := image.Pt(pixel(outer.X*scale), pixel(outer.Y*scale))
		size := image.Pt(max(pixel(outer.Right()*scale)-origin.X, 1), max(pixel(outer.Bottom()*scale)-origin.Y, 1))
		half := quarters(s.Width*scale) / 2
		o.n, o.points[0], o.points[1] = 2, image.Pt(half, half), size.Mul(4).Sub(image.Pt(half, half))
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
	var r image.Rectangle
	for _, p := range o.points[:o.n] {
		r = r.Union(image.Rect(p.X>>2, p.Y>>2, p.X>>2+1, p.Y>>2+1).Inset(-o.width/8 - 2))
	}
	if size := 4 * r.Dx() * r.Dy(); size > cap(*scratch) {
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
	switch w, h := x[1]-x[0], y[1]-y[0]; {
	case o.kind == scene.Box && (o.radius < 4 || w < 2 || h < 2):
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
