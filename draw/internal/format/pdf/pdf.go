// Package pdf writes scenes as the pages of a vector PDF, with real text and no
// scripting.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// LastRune is the last character that fpdf can write.
const LastRune = 0xffff

// CheckFont says why a font cannot go into a PDF, or returns nil.
func CheckFont(f *scene.Font) error {
	if bytes.HasPrefix(f.TTF, []byte("OTTO")) {
		return errors.New("it has PostScript outlines")
	}
	page := &scene.Scene{W: 100, H: 100, Scale: 1}
	page.Shapes = []scene.Shape{{Kind: scene.Label, Text: " ", Font: f, Size: 9}}
	return Write(context.Background(), io.Discard, 1, func(int) *scene.Scene { return page })
}

// Write writes so many pages. A scene's Scale is in points for each unit.
func Write(ctx context.Context, w io.Writer, pages int, page func(i int) *scene.Scene) (err error) {
	defer func() {
		if fault := recover(); fault != nil { // fpdf indexes into a font's tables without checks
			err = fmt.Errorf("the PDF writer failed: %v", fault)
		}
	}()
	d := &document{Fpdf: fpdf.New("P", "pt", "A4", ""), fonts: map[*scene.Font]bool{}}
	// The same input must give the same bytes.
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	d.SetCatalogSort(true)
	d.SetCreationDate(date)
	d.SetModificationDate(date)
	d.SetCreator("hanoi", false)
	d.SetAutoPageBreak(false, 0)
	d.SetLineJoinStyle("round")
	for i := range pages {
		if err := ctx.Err(); err != nil {
			return err
		}
		s := page(i)
		if i == 0 && s.Title != "" {
			d.SetTitle(s.Title, true)
		}
		d.page(s)
	}
	return d.Output(w)
}

// A document remembers the pen, since fpdf writes each setting out every time.
type document struct {
	*fpdf.Fpdf
	fonts map[*scene.Font]bool
	pen   scene.Paint
	font  *scene.Font
	size  float64
}

func (d *document) page(s *scene.Scene) {
	d.AddPageFormat("P", fpdf.SizeType{Wd: s.W * s.Scale, Ht: s.H * s.Scale})
	d.pen, d.font = scene.Paint{Dash: -1}, nil
	if s.Background.A != 0 && s.Background != (scene.Color{R: 255, G: 255, B: 255, A: 255}) {
		d.shape(&scene.Shape{Rect: scene.At(0, 0, s.W, s.H), Paint: scene.Solid(s.Background)}, s.Scale)
	}
	for i := range s.Shapes {
		d.shape(&s.Shapes[i], s.Scale)
	}
}

func (d *document) shape(s *scene.Shape, k float64) {
	style, p := d.use(s.Paint, k), s.Points
	switch s.Kind {
	case scene.Label:
		d.text(s, k)
	case scene.Box:
		if s.Radius == 0 {
			d.Rect(s.Rect.X*k, s.Rect.Y*k, s.Rect.W*k, s.Rect.H*k, style)
		} else {
			d.rounded(scene.At(s.Rect.X*k, s.Rect.Y*k, s.Rect.W*k, s.Rect.H*k), s.Radius*k, style)
		}
	case scene.Curve:
		d.CurveBezierCubic(p[0].X*k, p[0].Y*k, p[1].X*k, p[1].Y*k, p[2].X*k, p[2].Y*k, p[3].X*k, p[3].Y*k, style)
	default:
		d.MoveTo(p[0].X*k, p[0].Y*k)
		for _, next := range p[1:s.N] {
			d.LineTo(next.X*k, next.Y*k)
		}
		if s.Kind == scene.Polygon {
			d.ClosePath()
		}
		d.DrawPath(style)
	}
}

// rounded draws the path itself: fpdf's RoundedRect saves the graphics state
// for each box, which undoes the pen that the document remembers.
func (d *document) rounded(b scene.Rect, r float64, style string) {
	c := r * (1 - 0.5523) // from the corner to a quarter circle's control points
	x0, y0, x1, y1 := b.X, b.Y, b.Right(), b.Bottom()
	d.MoveTo(x0+r, y0)
	d.LineTo(x1-r, y0)
	d.CurveBezierCubicTo(x1-c, y0, x1, y0+c, x1, y0+r)
	d.LineTo(x1, y1-r)
	d.CurveBezierCubicTo(x1, y1-c, x1-c, y1, x1-r, y1)
	d.LineTo(x0+r, y1)
	d.CurveBezierCubicTo(x0+c, y1, x0, y1-c, x0, y1-r)
	d.LineTo(x0, y0+r)
	d.CurveBezierCubicTo(x0, y0+c, x0+c, y0, x0+r, y0)
	d.ClosePath()
	d.DrawPath(style)
}

// use takes up a paint, and returns fpdf's name for filling, stroking or both.
func (d *document) use(p scene.Paint, k float64) (style string) {
	if c := p.Fill; c.A != 0 {
		if style = "F"; c != d.pen.Fill {
			d.pen.Fill = c
			d.SetFillColor(int(c.R), int(c.G), int(c.B))
			d.SetTextColor(int(c.R), int(c.G), int(c.B))
		}
	}
	if p.Stroke.A == 0 {
		return style
	}
	if c := p.Stroke; c != d.pen.Stroke || p.Width != d.pen.Width {
		d.pen.Stroke, d.pen.Width = c, p.Width
		d.SetDrawColor(int(c.R), int(c.G), int(c.B))
		d.SetLineWidth(p.Width * k)
	}
	if p.Dash != d.pen.Dash {
		if d.pen.Dash = p.Dash; p.Dash == 0 {
			d.SetDashPattern(nil, 0)
			d.SetLineCapStyle("round")
		} else {
			d.SetDashPattern([]float64{p.Dash * k}, 0)
			d.SetLineCapStyle("butt")
		}
	}
	return style + "D"
}

func (d *document) text(s *scene.Shape, k float64) {
	if !d.fonts[s.Font] {
		d.fonts[s.Font] = true
		// fpdf writes into the bytes that it is given.
		d.AddUTF8FontFromBytes(s.Font.Name, "", bytes.Clone(s.Font.TTF))
	}
	if s.Font != d.font || s.Size != d.size {
		d.font, d.size = s.Font, s.Size
		d.SetFont(s.Font.Name, "", s.Size*k)
	}
	if d.Ok() {
		d.Text(s.Points[0].X*k, s.Points[0].Y*k, s.Text)
	}
}
