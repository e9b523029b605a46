package figure

import (
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// picture draws what stands beside a step: the data afterwards, or else a box with its values.
func (f *oneCall) picture(name string, step narrator.CallStep, box scene.Rect) *scene.Scene {
	s := &scene.Shot{}
	if f.board == nil {
		s.Group(name, scene.Prose, "", func() { f.drawValue(&s.Scene, step, box) })
		return &s.Scene
	}
	board := f.newBoard(f.blockName(step))
	board.Place(box)
	now := MomentAfter(f.Data, step)
	board.Draw(s, name, now, now)
	return &s.Scene
}

// blockName returns the words on the outline of a trusted call, or nothing for another step.
func (f *oneCall) blockName(step narrator.CallStep) string {
	if step.Hidden == "" {
		return ""
	}
	return f.Design.Words.Say(words.BlockOf, words.With{"calls": step.Hidden})
}

func (f *oneCall) newBoard(blockName string) databoard.Board {
	design := f.Design
	design.Words = design.Words.Rephrased(words.Block, blockName)
	return databoard.New(f.Data.Recursion, databoard.Options{Design: design, Depth: 1})
}

// MomentAfter returns what a board shows after a step of a call.
func MomentAfter(c *owned.Call, step narrator.CallStep) databoard.Moment {
	m := databoard.Moment{Running: c, State: step.State, Clock: c.Begin}
	if m.State == nil {
		m.State = c.Last()
	}
	if step.Returned > 0 {
		m.Clock = c.Children[step.Returned-1].End
	}
	if step.IsEnd {
		m.Clock = c.End
	}
	if step.Hidden == "" {
		return m
	}
	m.Block = c.Children[step.Returned-1]
	if _, isExpression := c.Recursion.Data.(*owned.Expression); isExpression { // it shows the block only until that has a result
		m.Clock = m.Block.Begin
	}
	return m
}

// drawValue adds a step's call or result in a box. A trusted call is the block.
func (f *oneCall) drawValue(s *scene.Scene, step narrator.CallStep, r scene.Rect) {
	if step.Value == "" {
		return
	}
	design := f.Design
	size := oneCallSize
	style := design.Mono(size.value).Shrink(step.Value, r.W-2*size.valuePad, design.Smallest)
	box := scene.At(r.X, r.MidY()-size.valueBox/2, min(style.Width(step.Value)+2*size.valuePad, r.W), size.valueBox)
	paint := widget.Plain(design)
	switch {
	case step.Hidden != "":
		paint = widget.Current(design).Dashed(widget.Dash)
		box.Y = r.Bottom() - box.H
		s.TextIn(scene.At(r.X, r.Y, r.W, size.noteLine), scene.Left, design.Bold(design.Smallest).In(design.Accent), f.blockName(step))
	case step.IsEnd:
		paint = scene.Solid(design.Accent)
		style = style.In(design.OnFill)
	}
	s.Box(box, treeSize.radius, paint)
	s.TextIn(box.Inset(size.valuePad/2, 0), scene.Centre, style, step.Value)
}
