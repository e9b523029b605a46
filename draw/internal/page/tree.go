package page

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// treeSize has the measures of a tree that a student completes.
var treeSize = struct {
	gapX, gapY   float64 // between levels: of a tree on its side, and of one that is upright
	siblingGap   float64 // in a tree on its side
	top          float64
	edge, stroke float64 // widths of lines
}{
	gapX: 16, gapY: 12,
	siblingGap: 2,
	top:        4,
	edge:       0.7, stroke: 0.6,
}

// A blankTree is a call tree in which most calls are blanks.
type blankTree struct {
	*tree.Tree
	leaves float64 // a node's X is counted in these
	label  func(*story.Call) string
	given  map[*story.Call]bool // the calls that are printed
}

func newBlankTree(calls []*story.Call, label func(*story.Call) string, given map[*story.Call]bool) blankTree {
	t := tree.OfCalls(calls)
	oneLeaf := func(*tree.Node) float64 { return 1 }
	leaves := t.Place(tree.Spacing{Width: oneLeaf, MoveWidth: oneLeaf})
	return blankTree{Tree: t, leaves: leaves, label: label, given: given}
}

// uprightHeight returns the height of a tree of so many rows that grows downwards.
func uprightHeight(rows int) float64 {
	return treeSize.top + float64(rows)*penRow + float64(rows-1)*treeSize.gapY
}

// drawUpright draws the tree downwards, with boxes of a width.
func (t blankTree) drawUpright(sh *sheet, r scene.Rect, width float64) {
	box := func(n *tree.Node) scene.Rect {
		top := r.Y + treeSize.top + float64(n.Row)*(penRow+treeSize.gapY)
		return scene.At(r.X+n.X*r.W/t.leaves-width/2, top, width, penRow)
	}
	t.draw(sh, box, func(parent, child scene.Rect) (from, to scene.Point) {
		return scene.Pt(parent.MidX(), parent.Bottom()), scene.Pt(child.MidX(), child.Y)
	})
}

// drawSideways draws the tree to the right, with boxes of a size.
func (t blankTree) drawSideways(sh *sheet, r scene.Rect, size scene.Point) {
	pitch := size.Y + treeSize.siblingGap
	box := func(n *tree.Node) scene.Rect {
		return scene.At(r.X+float64(n.Row)*(size.X+treeSize.gapX), r.Y+treeSize.top+n.X*pitch-pitch/2, size.X, size.Y)
	}
	t.draw(sh, box, func(parent, child scene.Rect) (from, to scene.Point) {
		return scene.Pt(parent.Right(), parent.MidY()), scene.Pt(child.X, child.MidY())
	})
}

func (t blankTree) draw(sh *sheet, box func(*tree.Node) scene.Rect, edge func(parent, child scene.Rect) (from, to scene.Point)) {
	design := sh.design
	style := widget.NodeStyle{
		Design: design, Font: design.Sans(body), Align: scene.Centre, Wraps: true,
		Outline: scene.Pen(design.Ink, treeSize.stroke).Filled(design.Tint), Radius: blankSize.radius, Margin: blankSize.padX,
	}
	for _, n := range t.Nodes {
		if n.Parent != nil {
			from, to := edge(outlineOf(box(n.Parent)), outlineOf(box(n)))
			sh.Line(scene.Pen(design.Muted, treeSize.edge), from, to)
		}
		if t.given[n.Call] {
			style.Draw(&sh.Scene, widget.Node{Lines: []string{t.label(n.Call)}}, outlineOf(box(n)))
		} else {
			sh.blank(box(n), t.label(n.Call))
		}
	}
}
