package panel

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// A wholeView keeps a place for every call from the start. Where room is short,
// calls lose their function's name, and then those of the lower rows become
// dots, which grow into labels while they are open or have just returned.
type wholeView struct {
	*growingTree
	labels   *widget.Labeller
	nodes    []placedNode
	allLinks []scene.Link
}

// placeWhole reports whether the whole tree fits. Only a small one may be mostly dots.
func (p *growingTree) placeWhole(t *tree.Tree) bool {
	const smallTree = 40 // calls
	labelledRows := t.Rows - 1
	if t.Calls <= smallTree {
		labelledRows = min(labelledRows, 2)
	}
	if p.tryWhole(t, p.labeller(false)) {
		return true
	}
	brief := p.labeller(true)
	brief.Rows = t.Rows
	for ; brief.DotRows <= t.Rows-max(labelledRows, 1); brief.DotRows++ {
		if p.tryWhole(t, brief) {
			return true
		}
	}
	return false
}

func (p *growingTree) tryWhole(t *tree.Tree, labels *widget.Labeller) bool {
	size := growingSize
	width := t.Place(tree.Spacing{
		Width: func(n *tree.Node) float64 { return widthWithResult(labels, labels.Node(n)) },
		Gap:   size.gap,
	})
	height := float64(t.Rows)*p.pitch() - size.rowGap
	if width > p.box.W || height > p.box.H {
		return false
	}
	p.zoom = 1
	if labels.DotRows == 0 {
		p.zoom = zoomFor(scene.Pt(width, height), p.box, size.spareHeight)
	}
	strip := p.resultHeight() * p.zoom
	tall := callHeight(p.twoLines) * p.zoom
	tops := t.Spread(tree.Frame{
		Area: p.box, Placed: width, Zoom: p.zoom, MostStretch: treeSize.mostStretch,
		Heights: slices.Repeat([]float64{strip + tall}, t.Rows), MostGap: treeSize.longestEdge / 2 * p.zoom,
	})
	v := &wholeView{growingTree: p, labels: labels}
	bottoms := map[*tree.Node]float64{}
	for _, n := range t.Nodes {
		at := placedNode{Node: n, drawn: labels.Node(n), resultWidth: n.W}
		at.box = scene.Around(n.X, tops[n.Row]+strip+tall/2, labels.Size(at.drawn).X*p.zoom, tall)
		if at.drawn.Dot {
			at.box = scene.Around(n.X, at.box.MidY(), treeSize.dot, treeSize.dot)
		}
		bottoms[n] = at.box.Bottom()
		if n.Parent != nil {
			at.from = &scene.Point{X: n.Parent.X, Y: bottoms[n.Parent]}
		}
		v.add(at)
	}
	p.view = v
	return true
}

// add lists a node, and its link, which works once the call is to be seen.
func (v *wholeView) add(at placedNode) {
	v.nodes = append(v.nodes, at)
	link, ok := v.linkTo(at.Node, at.box)
	if !ok {
		return
	}
	if at.Parent != nil {
		link.Since = v.firstStopFrom(at.Begin)
	}
	v.allLinks = append(v.allLinks, link)
}

func (v *wholeView) links([]placedNode) []scene.Link { return v.allLinks }

func (v *wholeView) nodesAt(stop story.Stop) []placedNode {
	begun := sort.Search(len(v.nodes), func(i int) bool { return v.nodes[i].Begin > stop.Clock })
	nodes := slices.Clone(v.nodes[:max(begun, 1)])
	grown := map[int]scene.Rect{} // by row
	for i, at := range nodes {
		if at.drawn.Dot && (phaseOf(at.Node, stop) != widget.Over || at.Call == stop.Part().Call) {
			nodes[i] = v.grow(at)
			grown[at.Row] = nodes[i].box
		}
	}
	// A dot that is covered goes with all under it, whose edges would seem to come from the label.
	covered := map[*tree.Node]bool{}
	for _, at := range nodes {
		touches := at.drawn.Dot && at.box.Inset(-widget.Strong, 0).Overlaps(grown[at.Row])
		covered[at.Node] = touches || covered[at.Parent]
	}
	return slices.DeleteFunc(nodes, func(at placedNode) bool { return covered[at.Node] })
}

// grow turns a dot into a label that stays within the panel. A tree with dots has no zoom.
func (v *wholeView) grow(at placedNode) placedNode {
	at.drawn = v.labels.Labelled(at.Node)
	width := min(widthWithResult(v.labels, at.drawn), v.box.W)
	x := min(max(at.box.MidX(), v.box.X+width/2), v.box.Right()-width/2)
	at.box = scene.Around(x, at.box.MidY(), min(v.labels.Size(at.drawn).X, width), callHeight(v.twoLines))
	at.resultWidth = width
	return at
}
