package panel

import (
	"math"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A followView is for a tree that is too big. Each row has the calls that one open call has
// made so far, and those that are over are folded. A call's place depends only on its
// callers, so nothing moves until the stack is too deep and the rows scroll.
type followView struct {
	*growingTree
	families map[*story.Call]family
	rows     int
	rowPitch float64
}

// A family is the calls that one call makes, and the room that each gets.
type family struct {
	calls  []*story.Call
	labels *widget.Labeller
	width  float64 // of each place
	places int     // in a row
}

func (p *growingTree) follow() bool {
	const mostExtraPitch = 1.0 / 3 // of the longest edge
	v := &followView{growingTree: p, families: map[*story.Call]family{}}
	height := p.box.H + growingSize.rowGap
	v.rows = min(int(height/p.pitch()), p.Timeline.Levels()+1)
	if v.rows < 1 {
		return false
	}
	v.rowPitch = min(height/float64(v.rows), p.pitch()+treeSize.longestEdge*mostExtraPitch)
	full := p.labeller(false)
	brief := p.labeller(true)
	for _, stop := range p.Timeline.Stops {
		for c := stop.Call; c != nil && v.families[c].places == 0; c = c.Parent {
			v.families[c] = v.family(c, full, brief)
		}
	}
	p.zoom = 1
	p.view = v
	return true
}

// family takes the first labels with which all of a call's calls fit a row, or else the last.
func (v *followView) family(c *story.Call, labellers ...*widget.Labeller) family {
	gap := growingSize.gap
	f := family{calls: c.Calls(), places: 1}
	if len(f.calls) == 0 {
		return f
	}
	f.places = len(f.calls)
	for _, labels := range labellers {
		f.labels = labels
		f.width = 0
		for _, i := range sample(len(f.calls)) {
			width := widthWithResult(labels, labels.Node(tree.NodeOf(f.calls[i])))
			f.width = min(max(f.width, width+2*gap), v.box.W)
		}
		if f.width*float64(f.places) <= v.box.W {
			return f
		}
	}
	more := v.Design.Note().Width(v.Design.Words.Few(words.More, len(f.calls)))
	f.width = min(max(f.width, more+gap), v.box.W)
	if len(f.calls) > 1 && more+gap <= v.box.W/2 { // a call keeps to half the row, so that the count of the others fits
		f.width = min(f.width, math.Floor(v.box.W/2))
	}
	f.places = min(int(v.box.W/f.width), len(f.calls))
	return f
}

func (v *followView) links(shown []placedNode) (links []scene.Link) {
	for _, at := range shown {
		if at.Call == nil {
			continue
		}
		if link, ok := v.linkTo(at.Node, at.box); ok {
			links = append(links, link)
		}
	}
	return links
}

// levelsAt returns the first and the last level that are shown. The rows scroll by half a panel, so that they do so seldom.
func (v *followView) levelsAt(stop story.Stop) (first, last int) {
	last = stop.Call.Level
	if stop.Kind != story.Enter && v.rows > 1 || last < 0 {
		last++
	}
	stride := max((v.rows-1)/2, 1)
	tooMany := max(last-v.rows+1, 0)
	return (tooMany + stride - 1) / stride * stride, last
}

func (v *followView) nodesAt(stop story.Stop) (nodes []placedNode) {
	first, last := v.levelsAt(stop)
	var parents []*story.Call // the calls whose families are shown
	for c := stop.Call; c != nil && c.Level >= first-1; c = c.Parent {
		if c.Level < last {
			parents = append(parents, c)
		}
	}
	var from *scene.Point
	for _, parent := range slices.Backward(parents) {
		row := parent.Level + 1 - first
		line := scene.At(v.box.X, v.box.Y+float64(row)*v.rowPitch+v.resultHeight(), v.box.W, callHeight(v.twoLines))
		var shown []placedNode
		if row == 0 && first > 0 && v.rows > 2 {
			shown = []placedNode{leftOut(first+1, line, nil)}
		} else {
			shown = v.row(v.families[parent], line, from, stop)
		}
		nodes = append(nodes, shown...)
		if len(shown) > 0 {
			open := shown[len(shown)-1].box
			from = &scene.Point{X: open.MidX(), Y: open.Bottom()}
		}
	}
	return nodes
}

// leftOut returns the node that counts some calls which are not shown.
func leftOut(calls int, box scene.Rect, from *scene.Point) placedNode {
	return placedNode{Node: &tree.Node{Kind: tree.More, Skipped: calls}, box: box, from: from}
}

// row places those of a family that have begun, under their caller. When the places are
// full it begins again, and the first place counts those that have left.
func (v *followView) row(f family, line scene.Rect, from *scene.Point, stop story.Stop) (nodes []placedNode) {
	begun := sort.Search(len(f.calls), func(i int) bool { return f.calls[i].Begin > stop.Clock })
	if stop.Kind == story.Start {
		begun = 1
	}
	middle := line.MidX()
	if from != nil {
		middle = from.X
	}
	width := f.width * float64(f.places)
	x := min(max(middle-width/2, line.X), line.Right()-width) + f.width/2
	gone := 0
	if begun > f.places {
		free := max(f.places-1, 1)
		gone = f.places + (begun-1-f.places)/free*free
		if f.places > 1 {
			nodes = append(nodes, leftOut(gone, scene.Around(x, line.MidY(), f.width, line.H), from))
			x += f.width
		}
	}
	widest := f.width - growingSize.gap
	for i, c := range f.calls[gone:begun] {
		n := tree.NodeOf(c)
		if phaseOf(n, stop) == widget.Over && !c.IsLeaf() {
			n.Kind = tree.Block
		}
		drawn := f.labels.Node(n)
		box := scene.Around(x+float64(i)*f.width, line.MidY(), min(f.labels.Size(drawn).X, widest), line.H)
		nodes = append(nodes, placedNode{Node: n, drawn: drawn, box: box, from: from, resultWidth: widest})
	}
	return nodes
}
