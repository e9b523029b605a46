package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A need is what a panel asks for along one axis: it gets least, then as much
// of want as there is, and then a share of the rest by grow.
type need struct{ least, want, grow float64 }

const (
	gapAcross, gapDown = 32, 12 // between panels

	barelyGrows = 0.01 // such a panel takes spare room only if no other does
	freelyGrows = 0.5  // panels that grow less than this get what they want first

	epsilon = 1e-6 // absorbs errors of rounding
)

// insisting returns a need that takes no less than it wants.
func (n need) insisting() need {
	n.least = max(n.least, n.want)
	return n
}

// A region is a panel, or regions side by side or one above another. The zero value is empty.
type region struct {
	panel  Panel
	across bool
	parts  []region
	Needs
}

func (g region) isEmpty() bool { return g.height == nil }

func regionOf(p Panel, area scene.Rect, squeeze Squeeze) region {
	needs := p.Needs(area, squeeze)
	if squeeze == ample {
		height := func(width float64) need { return needs.height(width).insisting() }
		return region{panel: p, Needs: Needs{needs.width.insisting(), height}}
	}
	needs.width.least = min(needs.width.least, area.W)
	return region{panel: p, Needs: needs}
}

func across(parts ...region) region { return join(true, parts) }
func down(parts ...region) region   { return join(false, parts) }

func join(across bool, parts []region) region {
	parts = slices.DeleteFunc(parts, region.isEmpty)
	switch len(parts) {
	case 0:
		return region{}
	case 1:
		return parts[0]
	}
	g := region{across: across, parts: parts}
	if across {
		g.width = total(g.widths(), gapAcross)
		g.height = func(width float64) need { return largest(g.heights(width)) }
	} else {
		g.width = largest(g.widths())
		g.height = func(width float64) need { return total(g.heights(width), gapDown) }
	}
	return g
}

func (g region) widths() (needs []need) {
	for _, part := range g.parts {
		needs = append(needs, part.width)
	}
	return needs
}

func (g region) heights(width float64) (needs []need) {
	widths := slices.Repeat([]float64{width}, len(g.parts))
	if g.across {
		widths = share(g.widths(), width, gapAcross)
	}
	for i, part := range g.parts {
		needs = append(needs, part.height(widths[i]))
	}
	return needs
}

// total adds needs that follow each other.
func total(needs []need, gap float64) need {
	all := needs[0]
	for _, n := range needs[1:] {
		all = need{least: all.least + gap + n.least, want: all.want + gap + n.want, grow: all.grow + n.grow}
	}
	return all
}

// largest returns the need that satisfies each of some.
func largest(needs []need) need {
	all := needs[0]
	for _, n := range needs[1:] {
		all = need{least: max(all.least, n.least), want: max(all.want, n.want), grow: max(all.grow, n.grow)}
	}
	return all
}

// share divides a length. Those that grow little get what they want first.
func share(needs []need, length, gap float64) []float64 {
	all := total(needs, gap)
	sizes := make([]float64, len(needs))
	left := length - all.least
	serve := func(i int) {
		more := min(max(needs[i].want-needs[i].least, 0), max(left, 0))
		sizes[i] = needs[i].least + more
		left -= more
	}
	for i, n := range needs {
		if n.grow < freelyGrows {
			serve(i)
		}
	}
	for i, n := range needs {
		if n.grow >= freelyGrows {
			serve(i)
		}
	}
	for i, n := range needs {
		sizes[i] += left * n.grow / all.grow
	}
	return sizes
}

func (g region) fits(r scene.Rect) bool {
	return g.isEmpty() || g.width.least <= r.W && g.height(r.W).least <= r.H
}

// place reports whether every panel can do with its share of r.
func (g region) place(r scene.Rect) bool {
	switch {
	case g.isEmpty():
	case g.panel != nil:
		return g.panel.Place(r)
	case g.across:
		for i, width := range share(g.widths(), r.W, gapAcross) {
			if !g.parts[i].place(scene.At(r.X, r.Y, width, r.H)) {
				return false
			}
			r.X += width + gapAcross
		}
	default:
		for i, height := range share(g.heights(r.W), r.H, gapDown) {
			if !g.parts[i].place(scene.At(r.X, r.Y, r.W, height)) {
				return false
			}
			r.Y += height + gapDown
		}
	}
	return true
}
