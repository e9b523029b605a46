package raster

import (
	"image"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// lookAhead is how many added or removed shapes in a row damage sees past.
// Missing a match costs time, never correctness.
const lookAhead = 24

// damage returns rectangles outside which the two scenes have the same pixels.
// It pairs equal shapes in order, and covers all that are left over.
func damage(before, after *scene.Scene) []image.Rectangle {
	w, h := after.Pixels()
	whole := image.Rect(0, 0, w, h)
	if before == nil || before.Background != after.Background {
		return []image.Rectangle{whole}
	}
	var rects []image.Rectangle
	cover := func(shapes []scene.Shape) {
		for i := range shapes {
			rects = join(rects, reach(&shapes[i], after.Scale).Intersect(whole))
		}
	}
	a, b := before.Shapes, after.Shapes
	for len(a) > 0 && len(b) > 0 {
		i, j, found := nextPair(a, b)
		cover(a[:i])
		cover(b[:j])
		a, b = a[i:], b[j:]
		if found {
			a, b = a[1:], b[1:]
		}
	}
	cover(a)
	cover(b)
	return rects
}

// nextPair returns the nearest equal shapes, or else 1, 1.
func nextPair(a, b []scene.Shape) (i, j int, found bool) {
	for distance := range lookAhead {
		for i := max(0, distance-len(b)+1); i <= min(distance, len(a)-1); i++ {
			j := distance - i
			if a[i].Rect.X == b[j].Rect.X && a[i] == b[j] { // the first test is only a quick way out
				return i, j, true
			}
		}
	}
	return 1, 1, false
}

// join adds r, merged with any rectangle that costs no more to paint with it.
func join(rects []image.Rectangle, r image.Rectangle) []image.Rectangle {
	if r.Empty() {
		return rects
	}
	const overhead = 512 // what one more rectangle costs, in pixels
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i, other := range rects {
		both := r.Union(other)
		if area(both) <= area(r)+area(other)+overhead {
			return join(slices.Delete(rects, i, i+1), both)
		}
	}
	return append(rects, r)
}
