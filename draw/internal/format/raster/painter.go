// Package raster turns scenes into pixels.
//
// gg draws each distinct shape once, into a mask. A painter stamps the masks,
// clipped to the rectangle that it is asked for, so a partial redraw gives the
// same pixels as a full one and costs only its area.
package raster

import (
	"image"
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// An RGB is a colour as 0x00RRGGBB.
type RGB uint32

// RGBOf drops a colour's opacity.
func RGBOf(c scene.Color) RGB { return RGB(c.R)<<16 | RGB(c.G)<<8 | RGB(c.B) }

// Split returns the three channels.
func (c RGB) Split() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// A Painter draws one scene after another, redrawing only what differs. The
// zero value is ready to use. It serves one goroutine.
type Painter struct {
	shown   *scene.Scene
	shapes  map[outline]*mask
	letters map[typeface]letters
	cached  int // runs in shapes
	scratch []uint8
	band    []RGB
	area    image.Rectangle // of band
	inside  []placed
}

type placed struct {
	shape  *scene.Shape
	bounds image.Rectangle
}

const (
	bandPixels = 96 << 10 // a band of the picture that stays in the processor's cache
	cacheRuns  = 400_000  // about 2.4 MB
)

// Paint draws s and hands over every row of pixels that may differ from the
// scene before. All scenes must have one size. A row is valid during the call.
func (p *Painter) Paint(s *scene.Scene, row func(x, y int, pixels []RGB)) {
	if p.shapes == nil || p.cached > cacheRuns {
		p.shapes = map[outline]*mask{}
		p.letters = map[typeface]letters{}
		p.cached = 0
	}
	for _, r := range damage(p.shown, s) {
		p.inside = p.inside[:0]
		for i := range s.Shapes {
			if b := reach(&s.Shapes[i], s.Scale); b.Overlaps(r) {
				p.inside = append(p.inside, placed{&s.Shapes[i], b})
			}
		}
		for y, rows := r.Min.Y, max(bandPixels/r.Dx(), 1); y < r.Max.Y; y += rows {
			p.paintBand(s, image.Rect(r.Min.X, y, r.Max.X, min(y+rows, r.Max.Y)))
			for i := range p.area.Dy() {
				row(r.Min.X, y+i, p.band[i*r.Dx():][:r.Dx()])
			}
		}
	}
	p.shown = s
}

// reach returns the pixels that a shape may touch.
func reach(s *scene.Shape, scale float64) image.Rectangle {
	b := s.Bounds()
	if s.Kind == scene.Label {
		b = b.Inset(-0.3*s.Size, -0.4*s.Size) // accents and tails
	}
	return image.Rect(int(math.Floor(b.X*scale))-2, int(math.Floor(b.Y*scale))-2,
		int(math.Ceil(b.Right()*scale))+2, int(math.Ceil(b.Bottom()*scale))+2)
}

func (p *Painter) paintBand(s *scene.Scene, area image.Rectangle) {
	if size := area.Dx() * area.Dy(); size > cap(p.band) {
		p.band = make([]RGB, size)
	} else {
		p.band = p.band[:size]
	}
	p.area = area
	fill(p.band, RGBOf(s.Background))
	for _, it := range p.inside {
		clip := it.bounds.Intersect(area)
		switch shape := it.shape; {
		case clip.Empty():
		case shape.Kind == scene.Label:
			p.write(shape, s.Scale, clip)
		default:
			p.shape(shape, s.Scale, false, shape.Fill, clip)
			p.shape(shape, s.Scale, true, shape.Stroke, clip)
		}
	}
}

func (p *Painter) shape(s *scene.Shape, scale float64, stroke bool, c scene.Color, clip image.Rectangle) {
	if c.A == 0 {
		return
	}
	o, origin := outlineOf(s, scale, stroke)
	m := p.shapes[o]
	if m == nil {
		m = o.draw(&p.scratch)
		p.shapes[o] = m
		p.cached += len(m.runs)
	}
	p.stamp(m, origin, RGBOf(c), clip)
}

func (p *Painter) write(s *scene.Shape, scale float64, clip image.Rectangle) {
	face := typeface{size: s.Size * scale}
	set := letters(nil)
	y := pixel(s.Points[0].Y * scale)
	reach := int(4 * face.size)
	for x, g := range s.Glyphs(scale) {
		if g.Font != face.font {
			face.font = g.Font
			if p.letters[face] == nil {
				p.letters[face] = letters{}
			}
			set = p.letters[face]
		}
		if at := quarters(x + g.X*face.size); at>>2 < clip.Max.X+reach && at>>2 > clip.Min.X-reach {
			p.stamp(set.mask(g, face.size, at&3), image.Pt(at>>2, y+pixel(g.Y*face.size)), RGBOf(s.Fill), clip)
		}
	}
}

func (p *Painter) stamp(m *mask, at image.Point, c RGB, clip image.Rectangle) {
	top := at.Y + m.top
	width := p.area.Dx()
	for y := max(top, clip.Min.Y); y < min(top+len(m.rows)-1, clip.Max.Y); y++ {
		row := p.band[(y-p.area.Min.Y)*width:][:width]
		for _, r := range m.runs[m.rows[y-top]:m.rows[y-top+1]] {
			x0 := max(at.X+int(r.x0), clip.Min.X)
			x1 := min(at.X+int(r.x1), clip.Max.X)
			if x0 >= x1 {
				continue
			}
			pixels := row[x0-p.area.Min.X : x1-p.area.Min.X]
			if r.alpha == 255 {
				fill(pixels, c)
				continue
			}
			for i, under := range pixels {
				pixels[i] = blend(under, c, RGB(r.alpha)+RGB(r.alpha>>7))
			}
		}
	}
}

// blend mixes so many 256ths of over into under, red and blue in one multiplication.
func blend(under, over, share RGB) RGB {
	const redBlue, green = 0xff00ff, 0x00ff00
	return (under&redBlue*(256-share)+over&redBlue*share+0x800080)>>8&redBlue |
		(under&green*(256-share)+over&green*share+0x8000)>>8&green
}

func fill(pixels []RGB, c RGB) {
	done := min(len(pixels), 16)
	for i := range done {
		pixels[i] = c
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

// TrueColour returns the scene as an image, without a palette.
func TrueColour(s *scene.Scene) *image.RGBA {
	w, h := s.Pixels()
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	new(Painter).PaintRGBA(s, img)
	return img
}

// PaintRGBA brings img, which shows the painter's last scene, up to date with s.
func (p *Painter) PaintRGBA(s *scene.Scene, img *image.RGBA) {
	p.Paint(s, func(x, y int, pixels []RGB) {
		out := img.Pix[img.PixOffset(x, y):]
		for i, c := range pixels {
			out[4*i], out[4*i+1], out[4*i+2] = c.Split()
			out[4*i+3] = 255
		}
	})
}
