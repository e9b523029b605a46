package panel

import (
	"math"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// This file has what the two tree panels share.

// treeSize has the measures of both.
var treeSize = struct {
	dot, oneLine, twoLines float64 // the heights of a call
	pad, margin, radius    float64 // of a call's box; see widget.NodeStyle
	closer                 float64 // two lines stand this much closer than half their box
	leastWidth             float64 // of the panel
	longestEdge            float64
	mostZoom, mostStretch  float64
	spareWidth             float64 // a tree is enlarged only as far as this many times its width fits
	zoomSteps              float64 // for each 1 of zoom, so that text has whole sizes
	linkMargin             float64 // around a call, in which a click still counts
}{
	dot: 11, oneLine: 27, twoLines: 47,
	pad: 12, margin: 4, radius: 6,
	closer:      4,
	leastWidth:  370,
	longestEdge: 130,
	mostZoom:    1.5, mostStretch: 4,
	spareWidth: 1.15,
	zoomSteps:  9,
	linkMargin: 2,
}

// nodeStyle returns the style of the calls in a film.
func (s Script) nodeStyle(zoom float64) widget.NodeStyle {
	size := treeSize
	return widget.NodeStyle{
		Design: s.Design, Font: s.Design.Sans(s.Design.Smallest * zoom), Align: scene.Centre, Zoom: zoom,
		Height: size.oneLine * zoom, PerLine: size.twoLines - size.oneLine, Leading: size.twoLines*zoom/2 - size.closer,
		Pad: size.pad, Margin: size.margin, DotSize: size.dot, Radius: size.radius,
	}
}

// wholeTree returns all calls of the film, or nil if they are too many to draw.
func (s Script) wholeTree() *tree.Tree {
	return tree.Grow(s.Timeline.Story, tree.Cut{Depth: s.Timeline.Depth, Calls: tree.OverviewCalls})
}

// zoomFor returns how much to enlarge a tree of a size, so that spareHeight times its height still fits the area.
func zoomFor(size scene.Point, area scene.Rect, spareHeight float64) float64 {
	zoom := min(area.W/size.X/treeSize.spareWidth, area.H/size.Y/spareHeight, treeSize.mostZoom)
	return math.Floor(max(zoom, 1)*treeSize.zoomSteps) / treeSize.zoomSteps
}

// phaseAt returns the phase of a node at a time on the story's clock.
func phaseAt(n *tree.Node, clock int, running bool) widget.Phase {
	switch {
	case running:
		return widget.Running
	case n.Begin > clock:
		return widget.Ahead
	case clock < n.End:
		return widget.Waiting
	}
	return widget.Over
}

// edgePen returns the pen of an edge. Those on the path to the running call stand out.
func (s Script) edgePen(onPath bool) scene.Paint {
	if onPath {
		return scene.Pen(s.Design.Accent, widget.Heavy)
	}
	return widget.Plain(s.Design)
}

// firstStopFrom returns the index of the first stop at or after a time.
func (s Script) firstStopFrom(clock int) int {
	stops := s.Timeline.Stops
	return sort.Search(len(stops), func(i int) bool { return stops[i].Clock >= clock })
}

// linkTo leads from a call's box to the stop that shows it first, if there is one.
func (s Script) linkTo(n *tree.Node, box scene.Rect) (scene.Link, bool) {
	stops := s.Timeline.Stops
	i := s.firstStopFrom(n.Begin)
	// Without a stop of its own where it begins, a call is shown at its own move.
	own := slices.IndexFunc(stops[i:], func(s story.Stop) bool { return s.Innermost() == n.Call || s.Clock > n.End })
	if own >= 0 && stops[i+own].Clock <= n.End {
		i += own
	}
	if i == len(stops) || i == 0 && stops[i].Clock > n.End {
		return scene.Link{}, false
	}
	area := box.Inset(-treeSize.linkMargin, -treeSize.linkMargin)
	return scene.Link{Area: area, Name: n.Name(), Label: s.Narrator.Label(n.Call), Shot: i}, true
}
