package raster

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A Census counts in how many changes each colour of a palette takes part.
type Census struct {
	painter Painter
	matcher matcher
	counts  map[RGB]int
}

// NewCensus returns one that has counted nothing.
func NewCensus(p Palette) *Census {
	return &Census{matcher: matcher{palette: p}, counts: map[RGB]int{}}
}

// Count draws only where two scenes differ.
func (c *Census) Count(before, after *scene.Scene) {
	var seen [256]bool
	c.painter.shown = before
	c.painter.Paint(after, func(_, _ int, pixels []RGB) {
		for _, colour := range slices.Compact(pixels) {
			seen[c.matcher.index(colour)] = true
		}
	})
	for i, colour := range c.matcher.palette {
		if seen[i] {
			c.counts[colour]++
		}
	}
}

// CommonestFirst returns the palette in a new order.
func (c *Census) CommonestFirst() Palette {
	return slices.SortedStableFunc(slices.Values(c.matcher.palette), func(a, b RGB) int { return c.counts[b] - c.counts[a] })
}
