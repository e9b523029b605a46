package pdf

import (
	"math"
	"strconv"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A content is the operators of one page, in the scene's own units. It remembers the pen.
type content struct {
	data []byte
	pen  scene.Paint
}

// begin starts a page, with y downwards and round joins.
func (c *content) begin(s *scene.Scene) {
	c.data = c.data[:0]
	c.pen = scene.Paint{Dash: -1} // no paint has that dash, so the first stroke sets its own
	scale := strconv.FormatFloat(s.Scale, 'f', 5, 64)
	c.put(scale + " 0 0 -" + scale + " ")
	c.put("cm 1 j\n", 0, s.H*s.Scale)
}

// put writes numbers, to two places, and their operator.
func (c *content) put(operator string, numbers ...float64) {
	for _, v := range numbers {
		hundredths := int64(math.Round(v * 100))
		if hundredths < 0 {
			c.data = append(c.data, '-')
			hundredths = -hundredths
		}
		c.data = strconv.AppendInt(c.data, hundredths/100, 10)
		if hundredths%100 != 0 {
			c.data = append(c.data, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
		}
		c.data = append(c.data, ' ')
	}
	c.data = append(c.data, operator...)
}

func (c *content) colour(operator string, colour scene.Color) {
	for _, channel := range []uint8{colour.R, colour.G, colour.B} {
		c.data = strconv.AppendFloat(c.data, float64(channel)/255, 'f', 3, 64)
		c.data = append(c.data, ' ')
	}
	c.put(operator)
}

// use takes up a paint, and returns the operator that fills, strokes or does both.
func (c *content) use(p scene.Paint) string {
	if p.Fill.A != 0 && p.Fill != c.pen.Fill {
		c.pen.Fill = p.Fill
		c.colour("rg ", p.Fill)
	}
	if p.Stroke.A == 0 && p.Fill.A == 0 {
		return "n\n"
	}
	if p.Stroke.A == 0 {
		return "f\n"
	}
	if p.Stroke != c.pen.Stroke || p.Width != c.pen.Width {
		c.pen.Stroke = p.Stroke
		c.pen.Width = p.Width
		c.colour("RG ", p.Stroke)
		c.put("w ", p.Width)
	}
	if p.Dash != c.pen.Dash && p.Dash == 0 {
		c.put("[]0 d 1 J ")
	} else if p.Dash != c.pen.Dash {
		c.put("[")
		c.put("]0 d 0 J ", p.Dash)
	}
	c.pen.Dash = p.Dash
	if p.Fill.A == 0 {
		return "S\n"
	}
	return "B\n"
}

func (c *content) shape(s *scene.Shape) {
	paint := c.use(s.Paint)
	p := s.Points
	switch {
	case s.Kind == scene.Box && s.Radius == 0:
		c.put("re ", s.Rect.X, s.Rect.Y, s.Rect.W, s.Rect.H)
	case s.Kind == scene.Box:
		c.rounded(s.Rect, s.Radius)
	case s.Kind == scene.Curve:
		c.put("m ", p[0].X, p[0].Y)
		c.put("c ", p[1].X, p[1].Y, p[2].X, p[2].Y, p[3].X, p[3].Y)
	default:
		c.put("m ", p[0].X, p[0].Y)
		for _, next := range p[1:s.N] {
			c.put("l ", next.X, next.Y)
		}
		if s.Kind == scene.Polygon {
			c.put("h ")
		}
	}
	c.put(paint)
}

func (c *content) rounded(b scene.Rect, r float64) {
	const kappa = 0.5523 // a quarter circle's control points lie this share of its radius from its ends
	k := r * (1 - kappa) // from the corner to those points
	x0 := b.X
	y0 := b.Y
	x1 := b.Right()
	y1 := b.Bottom()
	c.put("m ", x0+r, y0)
	c.put("l ", x1-r, y0)
	c.put("c ", x1-k, y0, x1, y0+k, x1, y0+r)
	c.put("l ", x1, y1-r)
	c.put("c ", x1, y1-k, x1-k, y1, x1-r, y1)
	c.put("l ", x0+r, y1)
	c.put("c ", x0+k, y1, x0, y1-k, x0, y1-r)
	c.put("l ", x0, y0+r)
	c.put("c h ", x0, y0+k, x0+k, y0, x0+r, y0)
}
