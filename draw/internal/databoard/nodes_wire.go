package databoard

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// A wire is the way of a link: a cubic curve, which is straight if its middle points lie between its ends.
type wire [4]scene.Point

func straight(from, to scene.Point) wire {
	return wire{from, between(from, to, 1.0/3), between(from, to, 2.0/3), to}
}

func between(a, b scene.Point, t float64) scene.Point {
	return scene.Pt(a.X+(b.X-a.X)*t, a.Y+(b.Y-a.Y)*t)
}

// at is de Casteljau's algorithm.
func (w wire) at(t float64) scene.Point {
	middle := between(w[1], w[2], t)
	return between(between(between(w[0], w[1], t), middle, t), between(middle, between(w[2], w[3], t), t), t)
}

func (n *nodes) arrowhead(s *scene.Scene, w wire, colour scene.Color) {
	length := math.Hypot(w[3].X-w[2].X, w[3].Y-w[2].Y)
	if length > 0 {
		s.Arrowhead(w[3], scene.Pt((w[3].X-w[2].X)/length, (w[3].Y-w[2].Y)/length), nodeSize.head*n.em, colour)
	}
}

func (n *nodes) drawWire(s *scene.Scene, w wire, paint scene.Paint, hasHead bool) {
	s.Curve(paint, w[0], w[1], w[2], w[3])
	if hasHead {
		n.arrowhead(s, w, paint.Stroke)
	}
}

// swingWire adds a link that has just changed. It is a row of dots, each of which glides from its place on the old link.
func (n *nodes) swingWire(s *scene.Shot, w, old wire) {
	dot := nodeSize.dot * n.em
	glide := func(t float64) func(float64) scene.Point {
		return scene.Glide(scene.Pt(old.at(t).X-w.at(t).X, old.at(t).Y-w.at(t).Y))
	}
	count := max(min(math.Hypot(w[3].X-w[0].X, w[3].Y-w[0].Y)/(2*dot), nodeSize.dots), 2)
	for i := 0.0; i < count-1; i++ {
		at := w.at(i / count)
		s.Move(glide(i/count), func() { s.Box(scene.Around(at.X, at.Y, dot, dot), dot, scene.Solid(n.Design.Accent)) })
	}
	s.Move(glide(1), func() { n.arrowhead(&s.Scene, w, n.Design.Accent) })
}

func (n *nodes) linkPaint(isOnPath bool) scene.Paint {
	if isOnPath {
		return scene.Pen(n.Design.Accent, widget.Strong*n.Design.Hair())
	}
	return scene.Pen(n.Design.Muted, n.Design.Hair())
}
