package panel

import (
	"math"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// A phase is where a call is in its life.
type phase int

const (
	ahead phase = iota
	waiting
	running
	over
)

// phases returns the phase of each node at a stop.
func (o *overview) phases(stop story.Stop) func(*tree.Node) phase {
	clock := stop.Clock
	var folded *story.Call // it is one step of the running call
	if stop.Final {
		clock = math.MaxInt
	} else if stop.Kind == story.Block {
		folded = stop.Part().Call
		clock = folded.Begin
	}
	var current *tree.Node
	for _, n := range o.Nodes {
		if n.Kind != tree.Move && n.Begin <= clock && clock < n.End && (folded == nil || n.Call != folded) {
			current = n
		}
	}
	return func(n *tree.Node) phase {
		switch {
		case n == current:
			return running
		case n.Begin > clock:
			return ahead
		case clock < n.End:
			return waiting
		}
		return over
	}
}

// drawCalls adds the nodes, those on the path to the running call last.
func (o *overview) drawCalls(s *scene.Shot, stop story.Stop) {
	phaseOf := o.phases(stop)
	edge := func(n *tree.Node, pen scene.Paint) {
		s.Line(pen, scene.Pt(n.Parent.X, o.y(n.Parent)), scene.Pt(n.X, o.y(n)))
	}
	s.Links = o.links
	var shown, path []*tree.Node
	for _, n := range o.Nodes {
		switch p := phaseOf(n); {
		case n.Kind == tree.Move:
		case p == waiting || p == running:
			path = append(path, n)
		default:
			shown = append(shown, n)
			if n.Parent != nil {
				edge(n, scene.Pen(o.Design.Line, o.Design.Hair()))
			}
		}
	}
	for _, n := range path {
		if n.Parent != nil {
			edge(n, scene.Pen(o.Design.Accent, 3))
		}
	}
	for i, n := range append(shown, path...) {
		// A label on the path hides the dots whose edges end under it.
		r := o.rect(n, i >= len(shown))
		if i >= len(shown) || n.Parent == nil {
			s.Focus = r
		}
		covers := func(p *tree.Node) bool { return o.rect(p, true).Overlaps(scene.Around(r.MidX(), r.MidY(), 1, 1)) }
		if i >= len(shown) || !o.isDot(n) || !slices.ContainsFunc(path, covers) {
			s.Group("tree/"+n.Name(), scene.Prose, "", func() { o.drawNode(s, n, r, phaseOf(n)) })
		}
	}
}

func (o *overview) drawNode(s *scene.Shot, n *tree.Node, r scene.Rect, p phase) {
	design := o.Design
	radius := treeSize.oneLine * o.zoom / 2
	if n.Kind != tree.Open {
		radius = treeSize.radius
	}
	wrong := n.Call != nil && n.Call.Wrong
	paint, style := callPaint(design, p, o.isDot(n), wrong)
	style = style.Sized(design.Smallest * o.zoom)
	if n.Kind != tree.Open && r.H > 2*treeSize.dot {
		paint = paint.Dashed(treeSize.dash)
	}
	s.Box(r, radius, paint)
	if wrong {
		RepeatMark(&s.Scene, design, r)
	}
	if o.isDot(n) && p != waiting && p != running {
		return
	}
	label, under := o.lines(n)
	if o.isDot(n) || o.height(n) == treeSize.oneLine {
		s.TextIn(r.Inset(4, 0), scene.Centre, style, label)
		return
	}
	s.TextIn(scene.At(r.X+4, r.Y+3, r.W-8, r.H/2-2), scene.Centre, style, label)
	s.TextIn(scene.At(r.X+4, r.MidY()-1, r.W-8, r.H/2-2), scene.Centre, style, under)
}

// callPaint returns the paint of a call in a film's tree, and the style of its label.
func callPaint(design theme.Design, p phase, dot, flagged bool) (scene.Paint, scene.Style) {
	paint := scene.Pen(design.Line, design.Hair()).Filled(design.Background)
	style := design.Sans(design.Smallest)
	switch {
	case p == running:
		return scene.Pen(design.Accent, 2).Filled(design.Accent), style.In(design.OnFill)
	case flagged:
		return scene.Pen(design.Alert, 2).Filled(design.Flagged), style
	case p == waiting:
		return scene.Pen(design.Accent, 2).Filled(design.Tint), style
	case p == over && dot:
		return paint.Filled(design.Line), style
	case p == over:
		return paint.Filled(design.Done), style
	}
	return paint, style.In(design.Muted)
}

// linksTo leads from a call's box to the first stop at or after its beginning, if there is one.
func (s Script) linksTo(n *tree.Node, box scene.Rect) []scene.Link {
	stops := s.Timeline.Stops
	i := sort.Search(len(stops), func(i int) bool { return stops[i].Clock >= n.Begin })
	// Without a stop of its own where it begins, a call is shown at its own move.
	own := slices.IndexFunc(stops[i:], func(s story.Stop) bool { return s.Innermost() == n.Call || s.Clock > n.End })
	if own >= 0 && stops[i+own].Clock <= n.End {
		i += own
	}
	if i == len(stops) || i == 0 && stops[i].Clock > n.End {
		return nil
	}
	return []scene.Link{{Area: box.Inset(-2, -2), Label: s.Narrator.Label(n.Call), Shot: i}}
}
