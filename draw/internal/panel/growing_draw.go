package panel

import (
	"fmt"
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func (p *growingTree) Draw(s *scene.Shot, i int) {
	stop := p.Timeline.Stops[i]
	style := p.nodeStyle(p.zoom)
	nodes := p.view.nodesAt(stop)
	before := map[*story.Call]scene.Rect{}
	for _, was := range p.view.nodesAt(p.Timeline.Stops[max(i-1, 0)]) {
		before[was.Call] = was.box
	}
	s.Links = p.view.links(nodes)
	s.Group("tree", scene.Figure, p.Narrator.Summary(), func() {
		for j := range nodes {
			at := &nodes[j]
			if at.Call != nil {
				at.drawn = knownAt(*at, stop, &style)
			}
			if at.from != nil {
				pen := p.edgePen(at.Call != nil && at.drawn.Phase != widget.Over)
				widget.Edge(&s.Scene, pen, *at.from, at.drawn, at.box, p.resultHeight()*p.zoom)
			}
		}
		for j, at := range nodes {
			if at.Call == nil {
				s.Group(fmt.Sprint("tree/more-", j), scene.Prose, "", func() {
					s.TextIn(at.box, scene.Centre, p.Design.Note(), p.Design.Words.Few(words.More, at.Skipped))
				})
				continue
			}
			if j == 0 || at.Call == stop.Call {
				s.Focus = at.box
				s.Running = at.Name()
			}
			s.Group("tree/"+at.Name(), scene.Prose, "", func() { p.drawCall(s, &style, at, stop, arrival(at, stop, before)) })
		}
	})
	if p.legendBox.H > 0 {
		s.Group("legend", scene.Prose, "", func() { p.legend.Draw(&s.Scene, p.Design, p.legendBox) })
	}
}

func phaseOf(n *tree.Node, stop story.Stop) widget.Phase {
	return phaseAt(n, stop.Clock, n.Call == stop.Call)
}

// knownAt returns what is drawn of a call at a stop. Its result, its changes and its outcome wait until it is over.
func knownAt(at placedNode, stop story.Stop, style *widget.NodeStyle) widget.Node {
	node := at.drawn
	node.Phase = phaseOf(at.Node, stop)
	node.Kind = tree.Open // a triangle shows that it is folded, in place of dashes
	node.HidesCalls = at.Kind == tree.Block
	if node.Phase == widget.Over {
		node.Result = style.FitResult(node.Result, at.resultWidth)
		return node
	}
	node.Result = ""
	if !at.Call.Detail().Resumed {
		node.Notes = nil
	}
	if !stop.Last {
		node.Outcome = story.Returns
	}
	return node
}

// arrival returns the offset from which a call glides in: its place at the stop before, or its caller if it is new.
func arrival(at placedNode, stop story.Stop, before map[*story.Call]scene.Rect) scene.Point {
	if was, ok := before[at.Call]; ok {
		return scene.Pt(was.MidX()-at.box.MidX(), was.MidY()-at.box.MidY())
	}
	if at.from != nil && at.Call == stop.Innermost() && stop.Kind != story.Resume {
		return scene.Pt(at.from.X-at.box.MidX(), at.from.Y-at.box.Y)
	}
	return scene.Point{}
}

// drawCall moves the box and the result apart, since a new result rises out of its call.
func (p *growingTree) drawCall(s *scene.Shot, style *widget.NodeStyle, at placedNode, stop story.Stop, from scene.Point) {
	withoutResult := at.drawn
	withoutResult.Result = ""
	p.glide(s, at.box, from, func() { style.Draw(&s.Scene, withoutResult, at.box) })
	if at.drawn.Result == "" {
		return
	}
	var rise scene.Point
	if stop.Kind == story.Resume && stop.Part().Call == at.Call {
		rise.Y = p.resultHeight() * p.zoom
	}
	p.glide(s, style.ResultBox(at.drawn, at.box), rise, func() { style.DrawResult(&s.Scene, at.drawn, at.box) })
}

// glide draws something that comes from an offset, and stays in the panel on its way.
func (p *growingTree) glide(s *scene.Shot, r scene.Rect, from scene.Point, draw func()) {
	if math.Abs(from.X)+math.Abs(from.Y) < 1 {
		draw()
		return
	}
	from.X = min(max(from.X, p.box.X-r.X), p.box.Right()-r.Right())
	from.Y = max(from.Y, p.box.Y-r.Y)
	s.Move(scene.Glide(from), draw)
}
