package board

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// arcSize has the measures of the arc.
var arcSize = struct {
	rise, pitchRise float64 // the most that it rises: so many ems, and so much of the pitch
	stroke          float64 // in hairs
	head, shaftEnd  float64 // the arrowhead, of an em or of a row, and where in it the line ends
	crossing        float64 // a length across takes this much of the time of one up or down
}{
	rise: 1.5, pitchRise: 0.05,
	stroke: 1.5,
	head:   0.6, shaftEnd: 0.8,
	crossing: 0.8,
}

// bezierPeak is how far a cubic curve goes towards its two control points, if those are level.
const bezierPeak = 0.75

// An arc is the path over the pegs. The middle of the lowest disc that flies
// goes straight up to y, along a curve that rises from there, and straight down.
type arc struct{ from, to, y, rise float64 }

// arc returns the path between two pegs for discs of a height.
func (b *Board) arc(from, to, height float64) arc {
	if b.Still {
		height = b.row
	}
	bottom := b.pegTop - b.row*discSize.clearance
	rise := min(bottom-height-b.box.Y, arcSize.rise*b.design.Smallest+arcSize.pitchRise*b.pitch)
	return arc{from, to, bottom - b.row/2, max(rise, 0)}
}

// control is the y of the curve's two control points.
func (a arc) control() float64 { return a.y - a.rise/bezierPeak }

// drawArc shows in a still picture where the last move came from and went.
func (b *Board) drawArc(s *scene.Shot, a arc, c scene.Color) {
	if a.from == a.to {
		return
	}
	em := b.design.Smallest
	pen := b.dashed(c, arcSize.stroke)
	head := min(em, b.row) * arcSize.head
	tip := b.pegTop - 1
	s.Group(b.name+"/arc", scene.Figure, "", func() {
		s.Curve(pen, scene.Pt(a.from, a.y), scene.Pt(a.from, a.control()), scene.Pt(a.to, a.control()), scene.Pt(a.to, a.y))
		s.Line(pen, scene.Pt(a.from, tip), scene.Pt(a.from, a.y))
		s.Line(pen, scene.Pt(a.to, a.y), scene.Pt(a.to, max(tip-head*arcSize.shaftEnd, a.y)))
		s.Arrowhead(scene.Pt(a.to, tip), scene.Pt(0, 1), head, c)
	})
}

// shares returns the parts of a flight after which it has gone up, and across.
func (a arc) shares(up, down float64) [2]float64 {
	across := arcSize.crossing*math.Abs(a.to-a.from) + a.rise + 1
	return [2]float64{up / (up + across + down), (up + across) / (up + across + down)}
}

// flight is the offset of a piece that lifts to a lane, follows the arc and drops.
// Each part ends before the next begins, so the piece touches no peg or disc.
func (a arc) flight(from, to scene.Rect, lane float64, shares [2]float64) func(float64) scene.Point {
	return func(t float64) scene.Point {
		t = scene.Ease(t)
		part := func(start, end float64) float64 { return min(max((t-start)/max(end-start, epsilon), 0), 1) }
		lift := part(0, shares[0])
		cross := part(shares[0], shares[1])
		drop := part(shares[1], 1)
		const cubic = 3 // the weight of a Bézier curve's control points
		curve := cubic * cross * (1 - cross) * (a.control() - a.y)
		y := from.Y + (lane-from.Y)*lift + curve + (to.Y-lane)*drop
		return scene.Pt((from.X-to.X)*(1-scene.Ease(cross)), y-to.Y)
	}
}

// A trip is the flight of some pieces. The zero value is none.
type trip struct {
	arc
	from, to []scene.Rect // of all pieces
	last     int          // the largest that flies
	lane     float64      // the y of its bottom as it begins to cross
	together bool         // they start from one peg
}

func (b *Board) trip(from, to []scene.Rect, first, last int) trip {
	height := to[last].Bottom() - to[first].Y
	t := trip{arc: b.arc(from[last].MidX(), to[last].MidX(), height), from: from, to: to, last: last}
	t.lane = t.y + b.row/2
	t.together = !slices.ContainsFunc(from[first:last], func(r scene.Rect) bool { return math.Abs(r.MidX()-t.arc.from) > 1 })
	return t
}

// of returns the motion of piece i.
func (t trip) of(i int) func(float64) scene.Point {
	if t.from == nil {
		return nil
	}
	shares := t.shares(t.from[t.last].Bottom()-t.lane, t.to[t.last].Bottom()-t.lane)
	return t.flight(t.from[i], t.to[i], t.lane-(t.to[t.last].Bottom()-t.to[i].Y), shares)
}
