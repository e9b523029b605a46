package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// An overview shows all calls of Hanoi from the start, each above its move. Where the whole tree does
// not fit, its lower rows become dots, and then it folds.
type overview struct {
	Script
	*tree.Tree
	hanoi *narrator.Hanoi
	sizes []int // the discs of each row's calls; nil unless they are all alike
	box   scene.Rect
	fit   overviewFit
	links []scene.Link

	left  float64 // the column before the tree
	zoom  float64
	top   float64 // y of the first row's centre
	pitch float64
}

// An overviewFit is one way to save room.
type overviewFit struct {
	labelled int     // rows; those below are dots
	brief    bool    // no counts on blocks, and no function names
	widest   float64 // of a label
}

const allRows = 1 << 30

// treeSize has the measures of the tree panels.
var treeSize = struct {
	dot, oneLine, twoLines float64 // the heights of a call
	gap, pad               float64 // between calls, and inside one
	radius, dash           float64
	longestEdge, mostZoom  float64
}{
	dot: 11, oneLine: 27, twoLines: 47,
	gap: 5, pad: 12,
	radius: 6, dash: 5,
	longestEdge: 130, mostZoom: 1.5,
}

func (o *overview) Place(box scene.Rect) bool {
	o.box = box
	if !o.choose() {
		return false
	}
	o.links = nil
	for _, n := range o.Nodes {
		if n.Call != nil {
			o.links = append(o.links, o.linksTo(n, o.rect(n, false))...)
		}
	}
	return true
}

// choose lays out the most of the tree that fits.
func (o *overview) choose() bool {
	s := o.Timeline.Story
	box := o.box
	whole := tree.Grow(s, tree.Cut{Depth: s.Depth, Calls: tree.OverviewCalls})
	full := overviewFit{allRows, false, box.W}
	brief := overviewFit{allRows, true, box.W}
	if whole != nil {
		fits := []overviewFit{full, brief}
		for rows := whole.Rows - 1; rows >= max(whole.Rows-3, 1); rows-- {
			fits = append(fits, overviewFit{rows, true, box.W})
		}
		for _, fit := range fits {
			if o.try(whole, fit) {
				return true
			}
		}
	}
	// Fold. A way to save room is taken only if it shows more.
	var best *tree.Tree
	var bestFit overviewFit
	for _, fit := range []overviewFit{full, brief, {allRows, true, box.W / 8}, {0, true, box.W}} {
		t := tree.Largest(s, tree.Cut{Depth: s.Depth}, func(t *tree.Tree) bool { return o.try(t, fit) })
		if t != nil && (best == nil || fit == brief && best.Calls < 7 && t.Calls > best.Calls) {
			best = t
			bestFit = fit
		}
	}
	return best != nil && o.try(best, bestFit)
}

// try lays the tree out, and reports whether it fits.
func (o *overview) try(t *tree.Tree, fit overviewFit) bool {
	left := o.column(t)
	below := timelineSize.bar
	o.Tree = t
	o.fit = fit
	o.zoom = 1
	o.left = left
	area := scene.At(o.box.X+left, o.box.Y, o.box.W-left, o.box.H-below)
	tallest := 0.0
	lowest := 0.0 // of the rows that have a row below, and of the last
	for _, n := range t.Nodes {
		n.W = o.width(n)
		if n.Kind == tree.Move {
			continue
		} else if n.Row < t.Rows-1 {
			tallest = max(tallest, o.height(n))
		} else {
			lowest = max(lowest, o.height(n))
		}
	}
	lowest = max(lowest, treeSize.oneLine)
	gaps := float64(t.Rows - 1)
	first := o.height(t.Nodes[0])
	least := (tallest+max(tallest, lowest))/2 + 3
	width := t.Place(func(*tree.Node) float64 { return 0 }, treeSize.gap)
	height := gaps*least + (first+lowest)/2 + 2
	if width+2 > area.W || height > area.H {
		return false
	}
	o.zoom = float64(int(max(1, min(area.W/(width+2)/1.15, area.H/height/1.5, treeSize.mostZoom))*9)) / 9
	for _, n := range t.Nodes {
		n.X = n.X * o.zoom
		n.W = n.W * o.zoom
	}
	t.Stretch(width*o.zoom, area.X+1, area.W-2, 4)
	ends := (first+lowest)/2*o.zoom + 2
	o.pitch = min((area.H-ends)/max(gaps, 1), treeSize.longestEdge*o.zoom)
	o.top = area.Y + first/2*o.zoom + 1 + (area.H-ends-gaps*o.pitch)/2
	return true
}

// lines returns a node's label and what stands under it.
func (o *overview) lines(n *tree.Node) (label, under string) {
	if n.Kind == tree.More {
		return o.Design.Words.Few(words.More, n.Skipped), ""
	}
	return o.callLines(n)
}

func (o *overview) isDot(n *tree.Node) bool { return n.Row >= o.fit.labelled }

func (o *overview) width(n *tree.Node) float64 {
	switch {
	case n.Kind == tree.Move:
		return 0
	case o.isDot(n):
		return treeSize.dot
	}
	return o.labelWidth(n)
}

func (o *overview) labelWidth(n *tree.Node) float64 {
	label, under := o.lines(n)
	return min(o.Design.Note().Widest(label, under)+treeSize.pad, o.fit.widest)
}

func (o *overview) height(n *tree.Node) float64 {
	if _, under := o.lines(n); under != "" && !o.isDot(n) {
		return treeSize.twoLines
	}
	return treeSize.oneLine
}

func (o *overview) y(n *tree.Node) float64 { return o.top + float64(n.Row)*o.pitch }

// rect returns a node's box; a dot grows into a label while its call runs.
func (o *overview) rect(n *tree.Node, running bool) scene.Rect {
	switch {
	case !o.isDot(n):
		return scene.Around(n.X, o.y(n), n.W, o.height(n)*o.zoom)
	case !running:
		return scene.Around(n.X, o.y(n), n.W, n.W)
	}
	r := scene.Around(n.X, o.y(n), o.labelWidth(n)*o.zoom, treeSize.oneLine*o.zoom)
	left := o.box.X + 1 + max(o.left-10, 0)
	r.W = min(r.W, o.box.Right()-1-left)
	r.X = min(max(r.X, left), o.box.Right()-1-r.W)
	return r
}
