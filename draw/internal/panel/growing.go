package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// A growingTree shows the calls of any recursion as they begin, and their results as they return.
type growingTree struct {
	Script
	signs      widget.Legend // all that its calls use
	hasChanges bool          // some call has a second line

	twoLines       bool // there is room for those lines
	legend         widget.Legend
	box, legendBox scene.Rect
	zoom           float64
	view           treeView
}

// A treeView says which calls are to be seen at a stop, and where. Parents come before their children.
type treeView interface {
	nodesAt(stop story.Stop) []placedNode
	links(shown []placedNode) []scene.Link
}

// A placedNode is a call, or a count of some that are left out, at its place.
type placedNode struct {
	*tree.Node
	drawn       widget.Node
	box         scene.Rect
	from        *scene.Point // where its edge begins; nil if it has none
	resultWidth float64      // the most that its result may take
}

// growingSize has the measures of the tree of any recursion.
var growingSize = struct {
	width, height, heightShare float64 // what it wants, and the most of the area's height that it insists on
	gap, rowGap                float64 // the least between calls
	rimX, rimY                 float64 // around the tree, for the marks at a call's corners
	exception                  float64 // the most width that its name takes
	spareHeight                float64 // see zoomFor
	leastRows                  int
	earlyBits                  int // a call whose number has more bits is late in a long run
}{
	width: 700, height: 300, heightShare: 0.65,
	gap: 9, rowGap: 15,
	rimX: 9, rimY: 11,
	exception:   140,
	spareHeight: 1.3,
	leastRows:   3,
	earlyBits:   12,
}

// GrowingTree makes the tree panel of any recursion.
func GrowingTree(s Script) (Panel, error) {
	p := &growingTree{Script: s}
	shown := map[*story.Call]bool{}
	for _, stop := range s.Timeline.Stops {
		for c := stop.Innermost(); !c.IsTop() && !shown[c]; c = c.Parent {
			shown[c] = true
		}
	}
	s.Timeline.Top.Walk(s.Timeline.Depth, func(c *story.Call) {
		if !shown[c] && c.Order.BitLen() > growingSize.earlyBits { // a short film of a long run has no time for all calls
			return
		}
		p.signs.Include(s.Design.Words, c)
		p.signs.Repeats = p.signs.Repeats || c.Repeat
		p.hasChanges = p.hasChanges || narrator.Under(s.Design.Words, c) != ""
	})
	p.twoLines = p.hasChanges
	return p, nil
}

func (p *growingTree) Needs(area scene.Rect, _ Squeeze) Needs {
	size := growingSize
	rows := float64(min(p.Timeline.Levels(), size.leastRows))
	least := rows*(p.resultHeight()+callHeight(p.hasChanges)+size.rowGap) + size.rimX
	return fixed(
		need{least: treeSize.leastWidth, want: size.width, grow: 1},
		need{least: min(least, area.H*size.heightShare), want: size.height, grow: 2})
}

// Place takes the whole tree if it fits, and else follows the running call.
func (p *growingTree) Place(box scene.Rect) bool {
	if whole := p.wholeTree(); whole != nil {
		p.divide(box, p.hasChanges, whole.Folded())
		if p.placeWhole(whole) {
			return true
		}
		tooTall := float64(whole.Rows)*p.pitch() > p.box.H+growingSize.rowGap
		if p.hasChanges && tooTall {
			p.divide(box, false, whole.Folded()) // the caption still tells the changes
			if p.placeWhole(whole) {
				return true
			}
		}
	}
	p.divide(box, p.hasChanges, true)
	return p.follow()
}

// divide shares a box between the tree and its legend. The legend goes if it would leave too little.
func (p *growingTree) divide(box scene.Rect, twoLines, folds bool) {
	p.twoLines = twoLines
	p.legend = p.signs
	p.legend.Changes = p.signs.Changes && twoLines
	p.legend.Folds = folds
	height := p.legend.Height(p.Design, box.W)
	if box.H-height < float64(growingSize.leastRows)*p.pitch() {
		height = 0
	}
	p.legendBox = scene.At(box.X, box.Bottom()-height, box.W, height)
	box.H -= height
	p.box = box.Inset(growingSize.rimX, growingSize.rimY)
}

func callHeight(twoLines bool) float64 {
	if twoLines {
		return treeSize.twoLines
	}
	return treeSize.oneLine
}

// resultHeight is that of the strip for results above each row.
func (p *growingTree) resultHeight() float64 {
	if p.signs.Results {
		return widget.ResultHeight
	}
	return 0
}

// pitch is the least from one row of calls to the next.
func (p *growingTree) pitch() float64 {
	return p.resultHeight() + callHeight(p.twoLines) + growingSize.rowGap
}

// labeller returns the labels. Brief ones leave out the name of a function that calls itself.
func (p *growingTree) labeller(brief bool) *widget.Labeller {
	name := func(n *tree.Node) string {
		c := n.Call
		if brief && c.Level > 0 && c.Source.Name == c.Parent.Source.Name && c.Args() != "" {
			return c.Args()
		}
		return narrator.InBox(p.Narrator, c)
	}
	return &widget.Labeller{NodeStyle: p.nodeStyle(1), Name: name, Changes: p.twoLines, Results: true}
}

// widthWithResult returns the width of a call's box or of its result, whichever is wider.
func widthWithResult(labels *widget.Labeller, node widget.Node) float64 {
	result := labels.ResultWidth(node)
	if node.Outcome == story.Raises { // the caption has the exception's whole name
		result = min(result, growingSize.exception)
	}
	return max(labels.Size(node).X, result)
}

func (p *growingTree) fullSize() scene.Point {
	size := growingSize
	t := p.wholeTree()
	if t == nil {
		return webSize.folded
	}
	labels := p.labeller(false)
	touchable := func(n *tree.Node) float64 { return max(widthWithResult(labels, labels.Node(n)), webSize.touch) }
	rim := 2*size.rimX + treeSize.pad
	width := max(t.Place(tree.Spacing{Width: touchable, Gap: size.gap})+rim, webSize.width)
	legend := p.signs
	legend.Folds = t.Folded()
	rows := float64(max(t.Rows, size.leastRows)) * max(p.pitch(), webSize.touch)
	return scene.Pt(width, rows+rim+legend.Height(p.Design, width))
}
