package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A timelineTree shows all calls of Hanoi from the start, each above its move. Where the whole tree does
// not fit, its lower rows become dots, and then it folds.
type timelineTree struct {
	Script
	*tree.Tree
	hanoi *narrator.Hanoi
	box   scene.Rect

	labels widget.Labeller
	widest float64 // of a call
	discs  []int   // of each row's calls; nil unless those of a row are all alike
	column float64 // the width of the column that counts them
	zoom   float64
	rowY   []float64 // the middle of each row
	links  []scene.Link
}

// timelineSize has the measures of Hanoi's tree panel.
var timelineSize = struct {
	width, leastHeight, grow   float64 // what it asks for
	base, perLevel, mostLevels float64 // the height that it wants
	column, columnGap          float64 // the column that counts each row's discs, and the empty part of it
	gap, rowGap                float64 // the least between calls
	spareHeight                float64 // see zoomFor
	narrowShare                float64 // of the panel's width, for a label that is cut short
	mostDotRows, fewCalls      int
}{
	width: 500, leastHeight: 100, grow: 0.9,
	base: 60, perLevel: 30, mostLevels: 6,
	column: 86, columnGap: 10,
	gap: 5, rowGap: 3,
	spareHeight: 1.5,
	narrowShare: 0.125,
	mostDotRows: 3, fewCalls: 7,
}

// A saving is what a timelineTree gives up for room.
type saving struct {
	brief   bool // blocks do not count their moves
	narrow  bool // labels are cut short
	dotRows int
}

// TimelineTree returns the maker of Hanoi's tree panel.
func TimelineTree(h *narrator.Hanoi) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) { return &timelineTree{Script: s, hanoi: h}, nil }
}

func (p *timelineTree) Needs(scene.Rect, Squeeze) Needs {
	size := timelineSize
	height := size.base + size.perLevel*min(float64(p.Timeline.Levels()), size.mostLevels)
	return fixed(
		need{least: treeSize.leastWidth, want: size.width, grow: 1},
		need{least: size.leastHeight, want: height, grow: size.grow})
}

func (p *timelineTree) Place(box scene.Rect) bool {
	p.box = box
	if !p.placeWhole() && !p.placeFolded() {
		return false
	}
	p.links = nil
	for _, n := range p.Nodes {
		if n.Call == nil {
			continue
		}
		if link, ok := p.linkTo(n, p.boxOf(n)); ok {
			p.links = append(p.links, link)
		}
	}
	return true
}

func (p *timelineTree) placeWhole() bool {
	whole := p.wholeTree()
	if whole == nil {
		return false
	}
	if p.try(whole, saving{}) {
		return true
	}
	for rows := 0; rows <= min(timelineSize.mostDotRows, whole.Rows-1); rows++ {
		if p.try(whole, saving{brief: true, dotRows: rows}) {
			return true
		}
	}
	return false
}

// placeFolded lays out the most of the tree that fits, with the first saving that lets any of it fit.
func (p *timelineTree) placeFolded() bool {
	largest := func(s saving) *tree.Tree {
		return tree.Largest(p.Timeline.Story, tree.Cut{Depth: p.Timeline.Depth}, func(t *tree.Tree) bool { return p.try(t, s) })
	}
	brief := saving{brief: true}
	if full := largest(saving{}); full != nil {
		// A tree of very few calls gives up its counts if that shows more calls.
		if t := largest(brief); t != nil && full.Calls < timelineSize.fewCalls && t.Calls > full.Calls {
			return p.try(t, brief)
		}
		return p.try(full, saving{})
	}
	for _, s := range []saving{brief, {brief: true, narrow: true}, {brief: true, dotRows: tree.OverviewCalls}} {
		if t := largest(s); t != nil {
			return p.try(t, s)
		}
	}
	return false
}

// use chooses a tree and its labels.
func (p *timelineTree) use(t *tree.Tree, s saving) {
	p.Tree = t
	p.discs = discsByRow(t)
	p.column = 0
	if p.discs != nil {
		p.column = max(timelineSize.column, p.Design.Note().Width(p.Design.Words.Few(words.DiscCount, p.discs[0]))+treeSize.pad)
	}
	p.labels = widget.Labeller{NodeStyle: p.nodeStyle(1), Name: p.name, Rows: t.Rows, DotRows: s.dotRows}
	if !s.brief {
		p.labels.Summary = func(n *tree.Node) string { return p.hanoi.FoldNote(n.Call) }
	}
}

// name leaves out the number of discs if the column has it.
func (p *timelineTree) name(n *tree.Node) string {
	if p.discs == nil {
		return p.hanoi.ShortLabel(n.Call)
	}
	return p.hanoi.Route(n.Part, "→")
}

// discsByRow returns how many discs the calls of each row move, or nil if they differ within a row.
func discsByRow(t *tree.Tree) []int {
	const unknown = -1
	discs := slices.Repeat([]int{unknown}, t.Rows)
	for _, n := range t.Nodes {
		if n.Call == nil {
			continue
		}
		if discs[n.Row] != unknown && discs[n.Row] != n.Call.Task.N {
			return nil
		}
		discs[n.Row] = n.Call.Task.N
	}
	return discs
}

// try lays the tree out, and reports whether it fits.
func (p *timelineTree) try(t *tree.Tree, s saving) bool {
	size := timelineSize
	p.use(t, s)
	p.widest = p.box.W
	if s.narrow {
		p.widest *= size.narrowShare
	}
	upper := 0.0             // the tallest call above the last row
	last := treeSize.oneLine // and the tallest in it
	for _, n := range t.Nodes {
		switch {
		case n.Kind == tree.Move:
		case n.Row < t.Rows-1:
			upper = max(upper, p.height(n))
		default:
			last = max(last, p.height(n))
		}
	}
	first := p.height(t.Nodes[0])
	pitch := (upper+max(upper, last))/2 + size.rowGap
	width := t.Place(tree.Spacing{Width: p.width, Gap: size.gap})
	needed := scene.Pt(width+2, float64(t.Rows-1)*pitch+(first+last)/2+2) // with 1 on each side for outlines
	area := widget.Indent(p.box, p.column)
	area.H -= moveRowSize.height
	if needed.X > area.W || needed.Y > area.H {
		return false
	}
	p.zoom = zoomFor(needed, area, size.spareHeight)
	// The rows have no height here, so they are the lines through the middles of the calls.
	area = area.Inset(1, 1)
	area.Y += first / 2 * p.zoom
	area.H -= (first + last) / 2 * p.zoom
	p.rowY = t.Spread(tree.Frame{
		Area: area, Placed: width, Zoom: p.zoom, MostStretch: treeSize.mostStretch,
		Heights: make([]float64, t.Rows), MostGap: treeSize.longestEdge * p.zoom,
	})
	return true
}

func (p *timelineTree) width(n *tree.Node) float64 {
	return min(p.labels.Size(p.labels.Node(n)).X, p.widest)
}

// height counts a dot as one line, since it grows into a label while its call runs.
func (p *timelineTree) height(n *tree.Node) float64 {
	return max(p.labels.Size(p.labels.Node(n)).Y, treeSize.oneLine)
}

func (p *timelineTree) foretells() {}

func (p *timelineTree) fullSize() scene.Point {
	t := p.wholeTree()
	if t == nil {
		return scene.Pt(2*webSize.folded.X, webSize.folded.Y)
	}
	p.use(t, saving{})
	p.widest = webSize.widestTree
	touchable := func(n *tree.Node) float64 { return max(p.width(n), webSize.touch) }
	width := p.column + t.Place(tree.Spacing{Width: touchable, Gap: timelineSize.gap}) + treeSize.pad
	height := float64(t.Rows-1)*webSize.touch + treeSize.twoLines + moveRowSize.height + timelineSize.gap
	return scene.Pt(width, height)
}
