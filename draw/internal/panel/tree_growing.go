package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// A growingTree shows the calls of any recursion as they begin, and their results as they return.
type growingTree struct {
	Script
	sayings
	wanted      sayings // before any is given up for room
	box, legend scene.Rect
	view        treeView
}

// sayings are what a tree says beside its labels, and the room for that.
type sayings struct {
	keys       Keys
	lift, tall float64 // the height of a result, and of a call
}

// A treeView says which calls are to be seen at a stop, and where. Parents come before their kids.
type treeView interface {
	spots(stop story.Stop) []spot
	links() []scene.Link
}

// A spot is the place of a call, or of a note on some that are left out.
type spot struct {
	call   *story.Call
	more   int
	rect   scene.Rect
	from   *scene.Point // where its edge begins
	brief  bool         // its label lacks the function's name
	dot    bool
	folded bool
	zoom   float64
	room   float64 // for the width of its result
}

// growingSize has the measures of the tree of any recursion.
var growingSize = struct {
	fanOut    float64 // the least between rows
	rim       float64 // for the marks at a call's corners
	gap       float64 // between calls
	wants     float64
	exception float64 // the most width that its name adds
}{
	fanOut:    15,
	rim:       9,
	gap:       9,
	wants:     700,
	exception: 140,
}

// GrowingTree makes the tree panel of any recursion.
func GrowingTree(s Script) (Panel, error) {
	p := &growingTree{Script: s, sayings: sayings{tall: treeSize.oneLine}}
	seen := map[*story.Call]bool{}
	for _, stop := range s.Timeline.Stops {
		for c := stop.Innermost(); !c.IsTop() && !seen[c]; c = c.Parent {
			seen[c] = true
		}
	}
	s.Timeline.Top.Walk(s.Timeline.Depth, func(c *story.Call) {
		if !seen[c] && c.Order.BitLen() > 12 { // a short film of a long run has no time for all of it
			return
		}
		p.keys.Note(s.Design.Words, c)
		if narrator.Under(s.Design.Words, c) != "" {
			p.tall = treeSize.twoLines
		}
		p.keys.repeats = p.keys.repeats || c.Repeat
	})
	if p.keys.Results {
		p.lift = ResultRoom
	}
	p.wanted = p.sayings
	return p, nil
}

func (p *growingTree) Room(area scene.Rect, _ Fit) Room {
	rows := float64(min(p.Timeline.Levels(), 3))*(p.wanted.lift+p.wanted.tall+growingSize.fanOut) + growingSize.rim
	return fixed(need{least: 370, want: growingSize.wants, grow: 1}, need{least: min(rows, area.H*0.65), want: 300, grow: 2})
}

// Place takes the whole tree if it fits, and else follows the running call.
func (p *growingTree) Place(box scene.Rect) bool {
	p.sayings = p.wanted
	whole := tree.Grow(p.Timeline.Story, tree.Cut{Depth: p.Timeline.Depth, Calls: tree.OverviewCalls})
	if whole != nil {
		p.divide(box, whole.Folded())
		if p.placeWhole(whole) {
			return true
		}
		if p.tall > treeSize.oneLine && float64(whole.Rows)*p.pitch() > p.box.H+growingSize.fanOut {
			p.tall = treeSize.oneLine
			p.keys.Changes = false // the caption still tells the changes
			p.divide(box, whole.Folded())
			if p.placeWhole(whole) {
				return true
			}
			p.sayings = p.wanted
		}
	}
	p.divide(box, true)
	return p.follow()
}

// divide keeps room for the legend, unless that would leave too little.
func (p *growingTree) divide(box scene.Rect, folds bool) {
	p.keys.folds = folds
	height := p.keys.Draw(new(scene.Scene), p.Design, scene.At(0, 0, box.W, 0))
	if box.H-height < 3*p.pitch() {
		height = 0
	}
	p.legend = scene.At(box.X, box.Bottom()-height, box.W, height)
	p.box = scene.At(box.X, box.Y, box.W, box.H-height).Inset(growingSize.rim, growingSize.rim+2)
}

// pitch is the least from one row of calls to the next.
func (p *growingTree) pitch() float64 { return p.lift + p.tall + growingSize.fanOut }

func (p *growingTree) label(c *story.Call, brief bool) string {
	if brief && c.Level > 0 && c.Source.Name == c.Parent.Source.Name && c.Args() != "" {
		return c.Args()
	}
	return p.Narrator.Label(c)
}

func (p *growingTree) under(c *story.Call) string {
	if p.tall == treeSize.oneLine {
		return ""
	}
	return narrator.Under(p.Design.Words, c)
}

// widths returns those of a call's box, and of that with its result.
func (p *growingTree) widths(c *story.Call, brief bool) (box, all float64) {
	box = p.Design.Note().Widest(p.label(c, brief), p.under(c)) + treeSize.pad
	if result := narrator.OnEdge(p.Design.Words, c); result != "" {
		all = ResultWidth(p.Design, result)
	}
	if c.Outcome() == story.Raises { // the caption has its whole name
		all = min(all, growingSize.exception)
	}
	return box, max(box, all)
}

func (p *growingTree) spread() scene.Point {
	t := tree.Grow(p.Timeline.Story, tree.Cut{Depth: p.Timeline.Depth, Calls: tree.OverviewCalls})
	if t == nil {
		return webSize.folded
	}
	for _, n := range t.Nodes {
		_, width := p.widths(n.Call, false)
		n.W = max(width, webSize.touch)
	}
	rim := 2*growingSize.rim + treeSize.pad
	width := max(t.Place(func(*tree.Node) float64 { return 0 }, growingSize.gap)+rim, webSize.width)
	p.keys.folds = t.Folded()
	legend := p.keys.Draw(new(scene.Scene), p.Design, scene.At(0, 0, width, 0))
	return scene.Pt(width, float64(max(t.Rows, 3))*max(p.pitch(), webSize.touch)+rim+legend)
}
