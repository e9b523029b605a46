package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A need is what a panel asks for along one axis: it gets least, then as much
// of want as there is, and then a share of the rest by grow.
type need struct{ least, want, grow float64 }

func (n need) insisting() need { return need{max(n.least, n.want), n.want, n.grow} }

// A cell is a panel, or cells side by side or one above another.
type cell struct {
	panel  Panel
	across bool
	cells  []cell
	Room
}

func cellOf(p Panel, area scene.Rect, fit Fit) cell {
	room := p.Room(area, fit)
	if fit == ample {
		return cell{panel: p, Room: Room{room.w.insisting(), func(width float64) need { return room.h(width).insisting() }}}
	}
	room.w.least = min(room.w.least, area.W)
	return cell{panel: p, Room: room}
}

const gapAcross, gapDown = 32, 12

func group(across bool, cells ...cell) cell {
	cells = slices.DeleteFunc(cells, func(c cell) bool { return c.h == nil })
	switch len(cells) {
	case 0:
		return cell{}
	case 1:
		return cells[0]
	}
	g := cell{across: across, cells: cells}
	g.w = combine(g.widths(), across, gapAcross)
	g.h = func(width float64) need { return combine(g.heights(width), !across, gapDown) }
	return g
}

func across(cells ...cell) cell { return group(true, cells...) }
func down(cells ...cell) cell   { return group(false, cells...) }

func (c cell) widths() (needs []need) {
	for _, sub := range c.cells {
		needs = append(needs, sub.w)
	}
	return needs
}

func (c cell) heights(width float64) (needs []need) {
	widths := slices.Repeat([]float64{width}, len(c.cells))
	if c.across {
		widths = share(c.widths(), width, gapAcross)
	}
	for i, sub := range c.cells {
		needs = append(needs, sub.h(widths[i]))
	}
	return needs
}

// combine adds needs that lie along one axis, or takes the largest of those that lie across it.
func combine(needs []need, along bool, gap float64) need {
	all := needs[0]
	for _, n := range needs[1:] {
		if along {
			all = need{all.least + gap + n.least, all.want + gap + n.want, all.grow + n.grow}
		} else {
			all = need{max(all.least, n.least), max(all.want, n.want), max(all.grow, n.grow)}
		}
	}
	return all
}

// share divides a length. Those that do not grow get what they want first.
func share(needs []need, length, gap float64) []float64 {
	all := combine(needs, true, gap)
	sizes := make([]float64, len(needs))
	left := length - all.least
	for _, fixed := range []bool{true, false} {
		for i, n := range needs {
			if (n.grow < 0.5) == fixed {
				more := min(max(n.want-n.least, 0), max(left, 0))
				sizes[i] = n.least + more
				left = left - more
			}
		}
	}
	for i, n := range needs {
		sizes[i] += left * n.grow / all.grow
	}
	return sizes
}

func (c cell) fits(r scene.Rect) bool { return c.h == nil || c.w.least <= r.W && c.h(r.W).least <= r.H }

// place reports whether every panel can do with its share of r.
func (c cell) place(r scene.Rect) bool {
	switch {
	case c.h == nil:
	case c.cells == nil:
		return c.panel.Place(r)
	case c.across:
		for i, w := range share(c.widths(), r.W, gapAcross) {
			if !c.cells[i].place(scene.At(r.X, r.Y, w, r.H)) {
				return false
			}
			r.X += w + gapAcross
		}
	default:
		for i, h := range share(c.heights(r.W), r.H, gapDown) {
			if !c.cells[i].place(scene.At(r.X, r.Y, r.W, h)) {
				return false
			}
			r.Y += h + gapDown
		}
	}
	return true
}
