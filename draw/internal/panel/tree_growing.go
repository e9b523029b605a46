package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A growingTree shows the calls of any recursion as they begin, and their results as they return.
type growingTree struct{ overview }

// fanOut is the room between rows that edges need to fan out.
const fanOut = 12

// GrowingTree makes the tree panel of any recursion.
func GrowingTree(s Script) (Panel, error) {
	p := &growingTree{}
	p.overview = overview{Script: s, style: p}
	return p, nil
}

func (o *growingTree) Room(scene.Rect, Fit) Room {
	return fixed(need{least: 370, want: 600, grow: 1}, need{least: 130, want: 300, grow: 2})
}

func (o *growingTree) prefers(brief, full *tree.Tree) bool               { return brief.Calls > full.Calls }
func (o *growingTree) margins(*tree.Tree) (left, below, between float64) { return 0, 0, fanOut }

func (o *growingTree) lines(n *tree.Node) (label, under string) {
	c := n.Call
	if label = o.Narrator.Label(c); o.fit.brief && n.Row > 0 && c.Source.Name == c.Parent.Source.Name && c.Args() != "" {
		label = c.Args()
	}
	switch {
	case c.Source.Returned && narrator.Returned(o.Look.Words, c) != "":
		return label, narrator.Returned(o.Look.Words, c)
	case n.Kind == tree.Block:
		return label, o.Narrator.Hidden(c)
	case !c.Source.Returned:
		return label, o.Look.Words.Say(words.Pending)
	}
	return label, ""
}

func (o *growingTree) Draw(s *scene.Shot, i int) {
	stop := o.Timeline.Stops[i]
	phaseOf, current := o.phases(stop)
	begun := slices.DeleteFunc(slices.Clone(o.Nodes), func(n *tree.Node) bool { return phaseOf(n) == ahead && n != o.Nodes[0] })
	edge := func(n *tree.Node, pen scene.Paint) {
		s.Line(pen, scene.Pt(n.Parent.X, o.rect(n.Parent, false).Bottom()), scene.Pt(n.X, o.rect(n, false).Y))
	}
	node := func(n *tree.Node, r scene.Rect, p phase) {
		var from scene.Point
		if n.Call == stop.Innermost() && n.Parent != nil && (stop.Kind == story.Enter || stop.Kind == story.Block) {
			from = scene.Pt(n.Parent.X-n.X, -o.pitch)
		}
		s.Move(scene.Glide(o.within(r, from)), func() { o.drawNode(s, n, r, p, treeSize.radius, o.under(n, p, stop)) })
	}
	s.Group("tree", scene.Figure, o.Narrator.Summary(), func() {
		if o.draw(s, phaseOf, begun, edge, node); stop.Kind == story.Resume && current != nil {
			o.drawResult(s, current, stop.Part().Call)
		}
	})
}

// under returns what stands under a label at a stop: no result before its time.
func (o *growingTree) under(n *tree.Node, p phase, stop story.Stop) string {
	_, under := o.overview.lines(n)
	switch {
	case under == "" || n.End <= stop.Clock || n.Kind == tree.Block && under == o.Narrator.Hidden(n.Call):
		return under
	case p == running && stop.Kind == story.Resume:
		return "" // the result that has just come up goes there
	}
	return o.Look.Words.Say(words.Pending)
}

// within shortens an offset so that r stays in the panel.
func (o *growingTree) within(r scene.Rect, by scene.Point) scene.Point {
	if by == (scene.Point{}) {
		return by
	}
	return scene.Pt(min(max(by.X, o.box.X-r.X), o.box.Right()-r.Right()), max(by.Y, o.box.Y-r.Y))
}

// drawResult carries a result up from the call that returned it into its caller.
func (o *growingTree) drawResult(s *scene.Shot, caller *tree.Node, returned *story.Call) {
	i := slices.IndexFunc(caller.Kids, func(n *tree.Node) bool { return n.Call == returned })
	if i < 0 || returned.Result() == "" || returned.Detail().Resumed || o.height(caller) < treeSize.twoLines {
		return
	}
	kid, r, style := caller.Kids[i], o.rect(caller, true), o.Look.Sans(o.Look.Smallest*o.zoom)
	chip := scene.Around(r.MidX(), r.Y+r.H*0.735, min(style.Width(returned.Result())+14, r.W-4), r.H*0.44)
	s.Move(scene.Glide(o.within(chip, scene.Pt(kid.X-caller.X, o.pitch))), func() {
		s.Box(chip, chip.H/2, scene.Pen(o.Look.Accent, o.Look.Hair()).Filled(o.Look.Tint))
		s.TextIn(chip.Inset(2, 0), scene.Centre, style, returned.Result())
	})
}
