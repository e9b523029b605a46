package panel

import (
	"math/big"
	"slices"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// timelineSize has the measures of Hanoi's tree panel.
var timelineSize = struct {
	sizes                     float64 // the column that counts each row's discs
	bar, mark                 float64 // the heights of the row of moves, and of a mark in it
	widestMark, narrowestMark float64
	base, level               float64 // the height that it wants, and more for each level
}{
	sizes: 86,
	bar:   16, mark: 7,
	widestMark: 80, narrowestMark: 12,
	base: 60, level: 30,
}

// TimelineTree returns the maker of Hanoi's tree panel.
func TimelineTree(h *narrator.Hanoi) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) { return &overview{Script: s, hanoi: h}, nil }
}

func (o *overview) Room(scene.Rect, Fit) Room {
	height := timelineSize.base + timelineSize.level*float64(min(o.Timeline.Levels(), 6))
	return fixed(need{least: 370, want: 500, grow: 1}, need{least: 100, want: height, grow: 0.9})
}

// column returns the width of the one that counts each row's discs.
func (o *overview) column(t *tree.Tree) float64 {
	o.sizes = rowSizes(t)
	if o.sizes == nil {
		return 0
	}
	return max(timelineSize.sizes, o.Design.Note().Width(o.Design.Words.Few(words.DiscCount, o.sizes[0]))+treeSize.pad)
}

func rowSizes(t *tree.Tree) []int {
	sizes := slices.Repeat([]int{-1}, t.Rows)
	for _, n := range t.Nodes {
		if n.Call != nil {
			if sizes[n.Row] >= 0 && sizes[n.Row] != n.Call.Task.N {
				return nil
			}
			sizes[n.Row] = n.Call.Task.N
		}
	}
	return sizes
}

func (o *overview) callLines(n *tree.Node) (label, under string) {
	label = o.hanoi.Route(n.Part, "→")
	if o.sizes == nil {
		label = o.hanoi.ShortLabel(n.Call)
	}
	if n.Kind == tree.Block && !o.fit.brief {
		under = o.hanoi.FoldNote(n.Call)
	}
	return label, under
}

func (o *overview) Draw(s *scene.Shot, i int) {
	stop := o.Timeline.Stops[i]
	s.Group("tree", scene.Figure, o.Narrator.Summary(), func() {
		for row, discs := range o.sizes {
			s.Text(o.box.X, o.top+float64(row)*o.pitch, scene.Left, o.Design.Note(), o.Design.Words.Few(words.DiscCount, discs))
		}
		o.drawProgress(s, stop)
		o.drawCalls(s, stop)
	})
}

// drawProgress draws the timeline: a mark for each move or block, under its call.
func (o *overview) drawProgress(s *scene.Shot, stop story.Stop) {
	floor := o.Floor
	y := o.box.Bottom() - timelineSize.mark
	if len(floor) == 0 {
		return
	}
	half := timelineSize.widestMark / 2
	for i := 1; i < len(floor); i++ {
		half = min(half, (floor[i].X-floor[i-1].X)/2)
	}
	reach := func(n *tree.Node) (left, right float64) {
		return max(n.X-half, o.box.X), min(n.X+half, o.box.Right())
	}
	mark := func(left, right, share float64) {
		s.Box(scene.At(left, y, right-left, timelineSize.mark), 3, scene.Solid(o.Design.Done))
		s.Box(scene.At(left, y, (right-left)*share, timelineSize.mark), 3, scene.Solid(o.Design.Accent))
	}
	made := sort.Search(len(floor), func(i int) bool { return floor[i].Done.Cmp(stop.Done) > 0 })
	if 2*half < timelineSize.narrowestMark { // too many to tell apart: one bar
		left, _ := reach(floor[0])
		_, right := reach(floor[len(floor)-1])
		at := left
		if made > 0 {
			_, at = reach(floor[made-1])
		}
		mark(left, right, (at-left)/(right-left))
		return
	}
	for i, n := range floor {
		share := 0.0
		if i < made {
			share = 1
		} else if i == made {
			left, _ := new(big.Rat).SetFrac(new(big.Int).Sub(n.Done, stop.Done), n.Moves()).Float64()
			share = max(1-left, 0)
		}
		left, right := reach(n)
		mark(left+2, right-2, share)
	}
}

func (o *overview) foretells() {}

func (o *overview) spread() scene.Point {
	t := tree.Grow(o.Timeline.Story, tree.Cut{Depth: o.Timeline.Depth, Calls: tree.OverviewCalls})
	if t == nil {
		return scene.Pt(2*webSize.folded.X, webSize.folded.Y)
	}
	left := o.column(t)
	pitch := webSize.touch
	o.fit = overviewFit{allRows, false, webSize.widestTree}
	for _, n := range t.Nodes {
		n.W = o.width(n)
		if n.Kind != tree.Move {
			n.W = max(n.W, webSize.touch)
		}
	}
	return scene.Pt(left+t.Place(func(*tree.Node) float64 { return 0 }, treeSize.gap)+treeSize.pad,
		float64(t.Rows-1)*pitch+treeSize.twoLines+timelineSize.bar+treeSize.gap)
}
