package panel

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func (p *timelineTree) Draw(s *scene.Shot, i int) {
	stop := p.Timeline.Stops[i]
	s.Links = p.links
	s.Group("tree", scene.Figure, p.Narrator.Summary(), func() {
		for row, discs := range p.discs {
			s.Text(p.box.X, p.rowY[row], scene.Left, p.Design.Note(), p.Design.Words.Few(words.DiscCount, discs))
		}
		p.drawMoveRow(s, stop)
		p.drawCalls(s, stop)
	})
}

// phases returns what tells the phase of each node at a stop.
func (p *timelineTree) phases(stop story.Stop) func(*tree.Node) widget.Phase {
	clock := stop.Clock
	var folded *story.Call // it is one step of the running call
	if stop.Final {
		clock = math.MaxInt
	} else if stop.Kind == story.Block {
		folded = stop.Part().Call
		clock = folded.Begin
	}
	var running *tree.Node
	for _, n := range p.Nodes {
		isOpen := n.Kind != tree.Move && n.Begin <= clock && clock < n.End
		if isOpen && (folded == nil || n.Call != folded) {
			running = n
		}
	}
	return func(n *tree.Node) widget.Phase { return phaseAt(n, clock, n == running) }
}

// drawCalls adds the edges and the nodes. Those on the path to the running call come last, and so lie on top.
func (p *timelineTree) drawCalls(s *scene.Shot, stop story.Stop) {
	phaseOf := p.phases(stop)
	var path, others []*tree.Node
	for _, n := range p.Nodes {
		switch phase := phaseOf(n); {
		case n.Kind == tree.Move:
		case phase == widget.Waiting || phase == widget.Running:
			path = append(path, n)
		default:
			others = append(others, n)
		}
	}
	p.drawEdges(s, others, p.edgePen(false))
	p.drawEdges(s, path, p.edgePen(true))

	style := p.nodeStyle(p.zoom)
	style.Pills = true
	draw := func(n *tree.Node, node widget.Node, box scene.Rect) {
		node.Phase = phaseOf(n)
		node.Outcome = story.Returns // this panel has no legend to explain other signs
		node.Repeat = false
		s.Group("tree/"+n.Name(), scene.Prose, "", func() { style.Draw(&s.Scene, node, box) })
	}
	var pathBoxes []scene.Rect
	for _, n := range path {
		pathBoxes = append(pathBoxes, p.labelBoxOf(n))
	}
	for _, n := range others {
		box := p.boxOf(n)
		if n.Parent == nil {
			s.Focus = box
			s.Running = n.Name()
		}
		middle := scene.Around(box.MidX(), box.MidY(), 1, 1)
		covered := p.labels.IsDot(n) && slices.ContainsFunc(pathBoxes, middle.Overlaps)
		if !covered {
			draw(n, p.labels.Node(n), box)
		}
	}
	for i, n := range path {
		s.Focus = pathBoxes[i]
		s.Running = n.Name()
		draw(n, p.labels.Labelled(n), pathBoxes[i])
	}
}

func (p *timelineTree) drawEdges(s *scene.Shot, nodes []*tree.Node, pen scene.Paint) {
	for _, n := range nodes {
		if n.Parent != nil {
			s.Line(pen, scene.Pt(n.Parent.X, p.rowY[n.Parent.Row]), scene.Pt(n.X, p.rowY[n.Row]))
		}
	}
}

func (p *timelineTree) boxOf(n *tree.Node) scene.Rect {
	if p.labels.IsDot(n) {
		return scene.Around(n.X, p.rowY[n.Row], n.W, n.W)
	}
	return scene.Around(n.X, p.rowY[n.Row], n.W, p.height(n)*p.zoom)
}

// labelBoxOf returns the box of a call that is open. A dot has then grown into a label, within the panel.
func (p *timelineTree) labelBoxOf(n *tree.Node) scene.Rect {
	if !p.labels.IsDot(n) {
		return p.boxOf(n)
	}
	width := min(p.labels.Size(p.labels.Labelled(n)).X, p.widest)
	box := scene.Around(n.X, p.rowY[n.Row], width*p.zoom, treeSize.oneLine*p.zoom)
	within := widget.Indent(p.box, max(p.column-timelineSize.columnGap, 0)).Inset(1, 0)
	box.W = min(box.W, within.W)
	box.X = min(max(box.X, within.X), within.Right()-box.W)
	return box
}
