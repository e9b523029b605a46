package panel

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A followView is for a tree that is too big. Each row has the calls that one open call has
// made so far, and those that are over are folded. A call's place depends only on its
// callers, so nothing moves until the stack is too deep and the rows roll on.
type followView struct {
	*growingTree
	families map[*story.Call]family
	rows     int
	step     float64 // from row to row
}

// A family is the calls that one call makes, and the room that each gets.
type family struct {
	calls []*story.Call
	slot  float64
	seats int // in a row
	brief bool
}

func (p *growingTree) follow() bool {
	v := &followView{growingTree: p, families: map[*story.Call]family{}}
	room := p.box.H + growingSize.fanOut
	v.rows = min(int(room/p.pitch()), p.Timeline.Levels()+1)
	if v.rows < 1 {
		return false
	}
	v.step = min(room/float64(v.rows), p.pitch()+treeSize.longestEdge/3)
	for _, stop := range p.Timeline.Stops {
		for c := stop.Call; c != nil && v.families[c].seats == 0; c = c.Parent {
			v.families[c] = v.family(c)
		}
	}
	p.view = v
	return true
}

func (v *followView) family(c *story.Call) family {
	f := family{calls: c.Calls(), seats: 1}
	if len(f.calls) == 0 {
		return f
	}
	for _, f.brief = range []bool{false, true} {
		f.slot = 0
		for _, i := range sample(len(f.calls)) {
			_, width := v.widths(f.calls[i], f.brief)
			f.slot = min(max(f.slot, width+2*growingSize.gap), v.box.W)
		}
		f.seats = len(f.calls)
		if f.slot*float64(f.seats) <= v.box.W {
			return f
		}
	}
	f.slot = min(max(f.slot, v.Design.Note().Width(v.Design.Words.Few(words.More, len(f.calls)))+growingSize.gap), v.box.W)
	f.seats = min(int(v.box.W/f.slot), len(f.calls))
	return f
}

func (v *followView) links() []scene.Link { return nil }

func (v *followView) spots(stop story.Stop) (spots []spot) {
	// The rows roll on by half a panel, so that they do so seldom.
	lowest := stop.Call.Level
	stride := max((v.rows-1)/2, 1)
	if stop.Kind != story.Enter && v.rows > 1 || lowest < 0 {
		lowest++
	}
	first := (max(lowest-v.rows+1, 0) + stride - 1) / stride * stride
	var path []*story.Call // the calls whose families are shown
	for c := stop.Call; c != nil && c.Level >= first-1; c = c.Parent {
		if c.Level < lowest {
			path = append(path, c)
		}
	}
	var from *scene.Point
	x := v.box.MidX()
	for _, parent := range slices.Backward(path) {
		row := parent.Level + 1 - first
		line := scene.At(x, v.box.Y+float64(row)*v.step+v.lift, 0, v.tall)
		var shown []spot
		if row == 0 && first > 0 && v.rows > 2 {
			shown = []spot{{more: first + 1, rect: scene.Around(x, line.MidY(), v.box.W, line.H)}}
		} else {
			shown = v.row(v.families[parent], line, from, stop)
		}
		spots = append(spots, shown...)
		if len(shown) > 0 {
			last := shown[len(shown)-1].rect
			x = last.MidX()
			from = &scene.Point{X: last.MidX(), Y: last.Bottom()}
		}
	}
	return spots
}

// row seats those of a family that have begun, around the X of line. When the seats are
// full it begins again, and the first seat counts those that have left.
func (v *followView) row(f family, line scene.Rect, from *scene.Point, stop story.Stop) (spots []spot) {
	begun := sort.Search(len(f.calls), func(i int) bool { return f.calls[i].Begin > stop.Clock })
	if stop.Kind == story.Start {
		begun = 1
	}
	width := f.slot * float64(f.seats)
	gone := 0
	x := min(max(line.X-width/2, v.box.X), v.box.Right()-width) + f.slot/2
	if begun > f.seats {
		free := max(f.seats-1, 1)
		gone = f.seats + (begun-1-f.seats)/free*free
		if f.seats > 1 {
			spots = append(spots, spot{more: gone, rect: scene.Around(x, line.MidY(), f.slot, line.H), from: from, zoom: 1})
			x += f.slot
		}
	}
	room := f.slot - growingSize.gap
	for i, c := range f.calls[gone:begun] {
		box, _ := v.widths(c, f.brief)
		spots = append(spots, spot{call: c, rect: scene.Around(x+float64(i)*f.slot, line.MidY(), min(box, room), line.H), from: from,
			brief: f.brief, folded: phaseAt(c, stop) == over && c.Inner.Sign() > 0, zoom: 1, room: room})
	}
	return spots
}
