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
	cached  int // spans in shapes
	scratch []uint8
	band    []RGB
	area    image.Rectangle // of band
	inside  []placed        // the shapes that touch the rectangle which is being painted
}

type placed struct {
	shape  *scene.Shape
	bounds image.Rectangle
}

const (
	bandPixels = 96 << 10 // a band of the picture that stays in the processor's cache
	mostSpans  = 400_000  // about 2.4 MB
)

// Paint draws s and hands over every row of pixels that may differ from the
// scene before. All scenes must have one size. A row is valid during the call.
func (p *Painter) Paint(s *scene.Scene, row func(x, y int, pixels []RGB)) {
	if p.shapes == nil || p.cached > mostSpans {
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
		rows := max(bandPixels/r.Dx(), 1)
		for y := r.Min.Y; y < r.Max.Y; y += rows {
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
		const beside, above = 0.3, 0.4 // for accents and tails, in ems
		b = b.Inset(-beside*s.Size, -above*s.Size)
	}
	least := image.Pt(int(math.Floor(b.X*scale)), int(math.Floor(b.Y*scale)))
	most := image.Pt(int(math.Ceil(b.Right()*scale)), int(math.Ceil(b.Bottom()*scale)))
	return image.Rectangle{Min: least, Max: most}.Canon().Inset(-softEdge)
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
		shape := it.shape
		switch {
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
		p.cached += len(m.spans)
	}
	p.stamp(m, origin, RGBOf(c), clip)
}

// write paints a label.
func (p *Painter) write(s *scene.Shape, scale float64, clip image.Rectangle) {
	face := typeface{size: s.Size * scale}
	var set letters
	y := pixel(s.Points[0].Y * scale)
	const widestGlyph = 4 // ems
	reach := int(widestGlyph * face.size)
	for x, g := range s.Glyphs(scale) {
		if g.Font != face.font {
			face.font = g.Font
			if p.letters[face] == nil {
				p.letters[face] = letters{}
			}
			set = p.letters[face]
		}
		start := quarters(x + g.X*face.size)
		at := image.Pt(wholePixels(start), y+pixel(g.Y*face.size))
		if clip.Min.X-reach < at.X && at.X < clip.Max.X+reach {
			p.stamp(set.mask(g, face.size, start-4*at.X), at, RGBOf(s.Fill), clip)
		}
	}
}

// stamp paints a mask in a colour onto the band.
func (p *Painter) stamp(m *mask, at image.Point, c RGB, clip image.Rectangle) {
	top := at.Y + m.top
	width := p.area.Dx()
	for y := max(top, clip.Min.Y); y < min(top+len(m.rows)-1, clip.Max.Y); y++ {
		row := p.band[(y-p.area.Min.Y)*width:][:width]
		for _, r := range m.spans[m.rows[y-top]:m.rows[y-top+1]] {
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
			share := RGB(r.alpha) + RGB(r.alpha>>7) // from 255ths to 256ths
			for i, under := range pixels {
				pixels[i] = blend(under, c, share)
			}
		}
	}
}

// blend mixes so many 256ths of over into under, red and blue in one multiplication.
func blend(under, over, share RGB) RGB {
	const redBlue, green = 0xff00ff, 0x00ff00
	const halfRedBlue, halfGreen = 0x800080, 0x008000 // to round each channel
	rest := 256 - share
	mixedRedBlue := (under&redBlue)*rest + (over&redBlue)*share + halfRedBlue
	mixedGreen := (under&green)*rest + (over&green)*share + halfGreen
	return (mixedRedBlue>>8)&redBlue | (mixedGreen>>8)&green
}

// fill sets the first few pixels, and then doubles them by copying, which is quicker.
func fill(pixels []RGB, c RGB) {
	const few = 16
	done := min(len(pixels), few)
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
