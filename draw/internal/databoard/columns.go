package databoard

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/owned"
)

// foldedAway stands among the columns for a gap: cells that have no places of their own.
const foldedAway = -1

// columns say which cell of a row stands in each place. A row that is too long is folded around the cells in use.
type columns struct {
	cells        []int // or foldedAway
	left, pitch  float64
	shown, place []int // the cells that are not folded, and the place of each
}

// fold returns the cell that stands in each place, for a row of count cells that may have fewer places.
// It keeps the wanted cells, the first of them before the others, and then their neighbours.
func fold(count, places int, wanted []int) (cells []int) {
	kept := map[int]bool{}
	used := 1 // all is one gap
	isFolded := func(i int) bool { return 0 <= i && i < count && !kept[i] }
	for distance := 0; distance < min(count, places) && count > places; distance++ {
		for _, centre := range slices.Concat(wanted, []int{0, count - 1}) {
			for _, i := range []int{centre - distance, centre + distance} {
				cost := 0 // a cell takes the place of a gap of one, and parts a gap that goes on at both sides
				for _, neighbour := range []int{i - 1, i + 1} {
					if isFolded(neighbour) {
						cost++
					}
				}
				if isFolded(i) && used+cost <= places {
					kept[i] = true
					used += cost
				}
			}
		}
	}
	for i := range count {
		switch {
		case count <= places || kept[i] || !isFolded(i-1) && !isFolded(i+1):
			cells = append(cells, i)
		case !isFolded(i - 1):
			cells = append(cells, foldedAway)
		}
	}
	return cells
}

func newColumns(cells []int, left, pitch float64) columns {
	c := columns{cells: cells, left: left, pitch: pitch}
	for place, cell := range cells {
		if cell != foldedAway {
			c.shown = append(c.shown, cell)
			c.place = append(c.place, place)
		}
	}
	return c
}

// edge returns the x at which a cell begins. That of a folded cell lies in its gap.
func (c columns) edge(cell int) float64 {
	next := sort.SearchInts(c.shown, cell)
	switch {
	case len(c.shown) == 0:
		return c.left + float64(cell)*c.pitch
	case next < len(c.shown) && c.shown[next] == cell:
		return c.left + float64(c.place[next])*c.pitch
	case next == 0 && cell < 0:
		return c.left + float64(cell)*c.pitch
	case next == 0:
		return c.left + c.pitch*float64(cell)/float64(c.shown[0])
	}
	after := c.left + float64(c.place[next-1]+1)*c.pitch
	folded := cell - c.shown[next-1] - 1
	if next == len(c.shown) {
		return after + c.pitch*float64(min(folded, 1))
	}
	return after + c.pitch*float64(folded)/float64(c.shown[next]-c.shown[next-1]-1)
}

// has reports whether a cell has a place of its own.
func (c columns) has(cell int) bool {
	_, found := slices.BinarySearch(c.shown, cell)
	return found
}

// middle returns the x of the centre of a cell that has a place, or that would stand just outside the row.
func (c columns) middle(cell int) float64 { return c.edge(cell) + c.pitch/2 }

// middleOfPlace returns the x of the centre of a place, which may hold a gap.
func (c columns) middleOfPlace(place int) float64 { return c.left + (float64(place)+0.5)*c.pitch }

// ends returns the cells at the ends of a span.
func ends(span owned.Span) []int { return []int{span.Start, max(span.End-1, span.Start)} }
