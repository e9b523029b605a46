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
	const mostColours = 255
	const leastGap, gapStride = 16, 2 // between two colours; it grows until they are few enough
	const shareStride = 4             // in 256ths of a ramp
	for gap := leastGap; ; gap += gapStride {
		p := slices.Clone(exact)
		for _, pair := range pairs {
			for share := RGB(shareStride); share < 256; share += shareStride {
				c := blend(RGBOf(pair[0]), RGBOf(pair[1]), share)
				if distance(c, p[p.nearest(c)]) >= gap*gap {
					p = append(p, c)
				}
			}
		}
		if len(p) <= mostColours {
			return p
		}
	}
}

// distance returns the square of that between two colours.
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
		d := distance(c, other)
		if d < least || d == least && other < p[best] { // so that the order does not matter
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
	known   [1 << slotBits]uint32 // a hash table; a slot has a colour, and in its lowest byte the index plus one
}

const slotBits = 15

func (m *matcher) index(c RGB) uint8 {
	const scatter = 2654435761 // Knuth's multiplier
	slot := &m.known[uint32(c)*scatter>>(32-slotBits)]
	if *slot>>8 != uint32(c) || uint8(*slot) == 0 {
		*slot = uint32(c)<<8 | uint32(m.palette.nearest(c)+1)
	}
	return uint8(*slot) - 1
}
