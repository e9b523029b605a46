package figure

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func (f *treeFigure) draw(blank scene.Scene) *scene.Scene {
	s := &scene.Shot{Scene: blank}
	s.Title = f.title
	s.Description = narrator.TreeInWords(f.design.Words, f.subject.Story, f.subject, words.TreeOrder)
	top := f.heading(&s.Scene) + f.around.above
	spare := s.H - f.height(s.W)
	f.rowTops = f.Spread(tree.Frame{
		Area:   scene.At(margin, top, s.W-2*margin-f.around.beside, f.rowsHeight()+spare),
		Placed: f.width, Zoom: 1, MostStretch: treeSize.mostStretch,
		Heights: f.heights, MostGap: f.edge + treeSize.longerEdge,
	})
	movesTop := f.belowRow(f.Rows - 1)

	s.Group("edges", scene.Figure, s.Description, func() {
		for _, n := range f.Nodes {
			f.drawEdge(s, n)
			if n.InMoveRow && f.around.hasMoves {
				f.drawGuide(s, n, movesTop)
			}
		}
	})
	for _, n := range f.Nodes {
		if n.Kind != tree.Move {
			s.Group(n.Name(), scene.Prose, "", func() { f.labels.Draw(&s.Scene, f.node(n), f.boxOf(n)) })
		}
	}
	f.annotation.draw(s, movesTop)
	return &s.Scene
}

// heading adds the title and the legend, and returns the y below them.
func (f *treeFigure) heading(s *scene.Scene) float64 {
	y := drawTitle(s, f.design, f.title, margin)
	if !f.hidden.has(Legend) {
		l := treeLegend{design: f.design, subject: f.subject, tree: f.Tree}
		y = l.draw(s, scene.At(margin, y, s.W-2*margin, 0))
	}
	return y + treeSize.pad
}

// belowRow returns a y that is most of an edge below a row.
func (f *treeFigure) belowRow(row int) float64 {
	return f.rowTops[row] + f.heights[row] + f.edge*treeSize.dropShare
}

func (f *treeFigure) boxOf(n *tree.Node) scene.Rect {
	size := f.labels.Size(f.node(n))
	return scene.At(n.X-size.X/2, f.rowTops[n.Row]+f.resultHeights[n.Row], size.X, size.Y)
}

// edgeStart returns where the edge to a node leaves its parent: under its step, if that has a cell.
func (f *treeFigure) edgeStart(n *tree.Node) scene.Point {
	parent := f.boxOf(n.Parent)
	if steps := f.stepsOf(n.Parent); steps > 0 {
		cell := parent.W / float64(steps)
		return scene.Pt(parent.X+cell*float64(n.Step)+cell/2, parent.Bottom())
	}
	return scene.Pt(parent.MidX(), parent.Bottom())
}

func (f *treeFigure) drawEdge(s *scene.Shot, n *tree.Node) {
	if n.Kind == tree.Move || n.Parent == nil {
		return
	}
	pen := scene.Pen(f.design.Muted, f.design.Hair())
	if f.detail == dotted {
		pen.Width = treeSize.thinLine
	}
	widget.Edge(&s.Scene, pen, f.edgeStart(n), f.node(n), f.boxOf(n), f.resultHeights[n.Row])
}

// drawGuide adds the line down to a place in the row of moves, from a block or from the call that makes the move.
func (f *treeFigure) drawGuide(s *scene.Shot, n *tree.Node, movesTop float64) {
	pen := widget.Plain(f.design).Dashed(widget.ShortDash)
	if f.detail == dotted {
		pen = scene.Pen(f.design.Done, treeSize.thinLine)
	}
	end := scene.Pt(n.X, movesTop)
	if n.Kind == tree.Block {
		s.Line(pen, scene.Pt(n.X, f.boxOf(n).Bottom()), end)
		return
	}
	start := f.edgeStart(n)
	if math.Abs(start.X-n.X) < 1 {
		s.Line(pen, start, end)
	} else {
		s.Line(pen, start, scene.Pt(n.X, f.belowRow(n.Row-1)), end)
	}
}
