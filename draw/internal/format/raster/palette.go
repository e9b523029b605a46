package raster

import (
	"image/color"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A Palette has at most 255 colours, which leaves GIF one for transparency.
type Palette []RGB

// NewPalette returns the given colours exactly, and ramps between each pair for
// the edges where they meet. It spreads the free entries evenly over the ramps
// and skips a colour that an earlier ramp has nearly supplied.
func NewPalette(pairs [][2]scene.Color) Palette {
	var exact Palette
	for _, pair := range pairs {
		for _, c := range pair {
			if !slices.Contains(exact, RGBOf(c)) {
				exact = append(exact, RGBOf(c))
			}
		}
	}
	for gap := 16; ; gap += 2 {
		p := slices.Clone(exact)
		for _, pair := range pairs {
			for share := RGB(4); share < 256; share += 4 {
				c := blend(RGBOf(pair[0]), RGBOf(pair[1]), share)
				if distance(c, p[p.nearest(c)]) >= gap*gap {
					p = append(p, c)
				}
			}
		}
		if len(p) <= 255 {
			return p
		}
	}
}

func distance(a, b RGB) int {
	r := int(a>>16) - int(b>>16)
	g := int(a>>8&255) - int(b>>8&255)
	bl := int(a&255) - int(b&255)
	return r*r + g*g + bl*bl
}

func (p Palette) nearest(c RGB) uint8 {
	best := 0
	least := distance(c, p[0])
	for i, other := range p {
		if d := distance(c, other); d < least || d == least && other < p[best] { // so that the order does not matter
			best = i
			least = d
		}
	}
	return uint8(best)
}

func (p Palette) colours() color.Palette {
	colours := make(color.Palette, len(p))
	for i, c := range p {
		r, g, b := c.Split()
		colours[i] = color.RGBA{r, g, b, 255}
	}
	return colours
}

// A matcher finds the nearest colour of a palette, and remembers it.
type matcher struct {
	palette Palette
	known   [1 << 15]uint32 // a colour, and below it its index plus one
}

func (m *matcher) index(c RGB) uint8 {
	slot := &m.known[uint32(c)*2654435761>>17]
	if *slot>>8 != uint32(c) || uint8(*slot) == 0 {
		*slot = uint32(c)<<8 | uint32(m.palette.nearest(c)+1)
	}
	return uint8(*slot) - 1
}
