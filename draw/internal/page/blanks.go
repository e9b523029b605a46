package page

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// penRow is the height of a line of handwriting: 9 mm.
const penRow = 25.6

// rowFor returns the height of a blank of a width that must hold any call of a run.
func (s *builder) rowFor(run *narrator.Hanoi, width float64) float64 {
	height := penRow
	run.Top.Walk(3, func(c *story.Call) { height = max(height, cellHeight(s.Look, run.Label(c), width-9)) })
	return height
}

// blank draws a box to write in, which holds the answer only in the key.
func (s *sheet) blank(r scene.Rect, answer string) {
	r = r.Inset(1.5, 1.2)
	s.Box(r, 2, scene.Pen(s.look.Line, 0.6).Filled(s.look.Background))
	if s.key {
		s.cell(r.Inset(3, 0.5), scene.Centre, s.look.Bold(body).In(s.look.Accent), answer)
	}
}

// given writes text where a blank would be.
func (s *sheet) given(r scene.Rect, text string) {
	s.cell(r.Inset(4.5, 1.7), scene.Centre, s.look.Sans(body), text)
}

// labelled draws a blank that fills r after a label of a width.
func (s *sheet) labelled(r scene.Rect, width float64, label, answer string) {
	s.cell(scene.At(r.X, r.Y, width-4, r.H), scene.Left, s.look.Sans(body), label)
	s.blank(scene.At(r.X+width, r.Y, r.W-width, r.H), answer)
}
