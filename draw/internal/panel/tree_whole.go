package panel

import (
	"math"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// A wholeView keeps a place for every call from the start. Where room is short,
// calls lose their function's name, and then those of the lower rows become
// dots, which grow into labels while they are open or have just returned.
type wholeView struct {
	*growingTree
	all     []spot
	targets []scene.Link
}

// placeWhole reports whether the whole tree fits. Only a small one may be mostly dots.
func (p *growingTree) placeWhole(t *tree.Tree) bool {
	const smallTree = 40 // calls
	least := t.Rows - 1
	if t.Calls <= smallTree {
		least = min(least, 2)
	}
	for labelled := t.Rows + 1; labelled >= max(least, 1); labelled-- {
		if p.tryWhole(t, labelled <= t.Rows, labelled) {
			return true
		}
	}
	return false
}

func (p *growingTree) tryWhole(t *tree.Tree, brief bool, labelled int) bool {
	size := growingSize
	boxes := make([]float64, len(t.Nodes))
	for i, n := range t.Nodes {
		boxes[i] = treeSize.dot
		n.W = treeSize.dot
		if n.Row < labelled {
			boxes[i], n.W = p.widths(n.Call, brief)
		}
	}
	rows := float64(t.Rows) * (p.lift + p.tall)
	gaps := float64(t.Rows - 1)
	width := t.Place(func(*tree.Node) float64 { return 0 }, size.gap)
	height := rows + gaps*size.fanOut
	if width > p.box.W || height > p.box.H {
		return false
	}
	zoom := math.Floor(max(1, min(p.box.W/width/1.15, p.box.H/height/1.3, treeSize.mostZoom))*9) / 9
	if labelled < t.Rows {
		zoom = 1
	}
	for _, n := range t.Nodes {
		n.X = n.X * zoom
		n.W = n.W * zoom
	}
	t.Stretch(width*zoom, p.box.X, p.box.W, 4)
	edge := min((p.box.H-rows*zoom)/max(gaps, 1), treeSize.longestEdge/2*zoom)
	top := p.box.Y + (p.box.H-rows*zoom-gaps*edge)/2 + (p.lift+p.tall/2)*zoom
	boxOf := map[*tree.Node]scene.Rect{}
	v := &wholeView{growingTree: p}
	for i, n := range t.Nodes {
		at := spot{call: n.Call, brief: brief, dot: n.Row >= labelled, folded: n.Kind == tree.Block, zoom: zoom, room: n.W}
		height := p.tall
		if at.dot {
			height = treeSize.dot
		}
		at.rect = scene.Around(n.X, top+float64(n.Row)*((p.lift+p.tall)*zoom+edge), boxes[i]*zoom, height*zoom)
		boxOf[n] = at.rect
		if n.Parent != nil {
			at.from = &scene.Point{X: n.Parent.X, Y: boxOf[n.Parent].Bottom()}
		}
		for _, link := range p.linksTo(n, at.rect) {
			link.Since = sort.Search(len(p.Timeline.Stops),
				func(i int) bool { return p.Timeline.Stops[i].Clock >= n.Begin || n.Parent == nil })
			v.targets = append(v.targets, link)
		}
		v.all = append(v.all, at)
	}
	p.view = v
	return true
}

func (v *wholeView) links() []scene.Link { return v.targets }

func (v *wholeView) spots(stop story.Stop) []spot {
	begun := sort.Search(len(v.all), func(i int) bool { return v.all[i].call.Begin > stop.Clock })
	spots := slices.Clone(v.all[:max(begun, 1)])
	grown := map[int]scene.Rect{} // by level
	for i, at := range spots {
		if at.dot && (phaseAt(at.call, stop) != over || at.call == stop.Part().Call) {
			spots[i], grown[at.call.Level] = v.grown(at)
		}
	}
	// A dot that is covered goes with all under it, whose edges would seem to come from the label.
	covered := map[*story.Call]bool{}
	for _, at := range spots {
		covered[at.call] = covered[at.call.Parent] || at.dot && at.rect.Inset(-2, 0).Overlaps(grown[at.call.Level])
	}
	return slices.DeleteFunc(spots, func(at spot) bool { return covered[at.call] })
}

// grown returns a dot as a label, and the room that takes.
func (v *wholeView) grown(at spot) (spot, scene.Rect) {
	box, all := v.widths(at.call, at.brief)
	at.dot = false
	at.room = min(all*at.zoom, v.box.W)
	x := min(max(at.rect.MidX(), v.box.X+at.room/2), v.box.Right()-at.room/2)
	at.rect = scene.Around(x, at.rect.MidY(), min(box*at.zoom, at.room), v.tall*at.zoom)
	return at, at.rect
}
