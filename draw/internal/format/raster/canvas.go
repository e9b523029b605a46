package raster

import (
	"image"
	"image/png"
	"io"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A Canvas shows one scene after another in the colours of a palette. It serves
// one goroutine.
type Canvas struct {
	Image *image.Paletted

	painter Painter
	matcher matcher
	row     []uint8
	buffer  *png.EncoderBuffer
}

// NewCanvas returns a canvas that shows nothing yet.
func NewCanvas(p Palette) *Canvas { return &Canvas{matcher: matcher{palette: p}} }

// Show brings the image up to date with s. If changed is not nil, it sees each
// redrawn row before the image does: what was there, and what will be.
func (c *Canvas) Show(s *scene.Scene, changed func(x, y int, was, is []uint8)) {
	if c.Image == nil {
		w, h := s.Pixels()
		c.Image = image.NewPaletted(image.Rect(0, 0, w, h), c.matcher.palette.colours())
		c.row = make([]uint8, w)
	}
	c.painter.Paint(s, func(x, y int, pixels []RGB) {
		is := c.row[:len(pixels)]
		last := ^RGB(0) // no colour
		index := uint8(0)
		for i, colour := range pixels {
			if colour != last {
				last = colour
				index = c.matcher.index(colour)
			}
			is[i] = index
		}
		was := c.Image.Pix[c.Image.PixOffset(x, y):][:len(is)]
		if changed != nil {
			changed(x, y, was, is)
		}
		copy(was, is)
	})
}

// WritePNG shows s and writes it as a PNG.
func (c *Canvas) WritePNG(w io.Writer, s *scene.Scene) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: (*keptBuffer)(c)}
	if s.Background.A == 0 {
		return encoder.Encode(w, cutOut(*s))
	}
	c.Show(s, nil)
	return encoder.Encode(w, c.Image)
}

// cutOut draws a scene without a background. What shows through is the
// difference between the scene on white and on black.
func cutOut(s scene.Scene) *image.RGBA {
	light := s
	s.Background = scene.Color{A: 255}
	light.Background = scene.Color{R: 255, G: 255, B: 255, A: 255}
	onBlack := TrueColour(&s)
	onWhite := TrueColour(&light)
	for i := 0; i < len(onBlack.Pix); i += 4 {
		const red, green, blue, alpha = 0, 1, 2, 3
		p := onBlack.Pix[i:][:4]
		showsThrough := onWhite.Pix[i+green] - p[green]
		p[alpha] = max(255-showsThrough, p[red], p[blue]) // no channel may exceed it
	}
	return onBlack
}

// keptBuffer lends the PNG encoder the same buffer each time.
type keptBuffer Canvas

func (k *keptBuffer) Get() *png.EncoderBuffer  { return k.buffer }
func (k *keptBuffer) Put(b *png.EncoderBuffer) { k.buffer = b }
