package page

import (
	"cmp"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// penRow is the height of a line of handwriting: 9 mm.
const penRow = 25.6

// indent is the room for a question's number.
const indent = 20

// rowFor returns the height of a blank of a width that must hold any call of a run.
func (s *builder) rowFor(run *narrator.Hanoi, width float64) float64 {
	height := penRow
	run.Top.Walk(3, func(c *story.Call) { height = max(height, cellHeight(s.Design, run.Label(c), width-9)) })
	return height
}

// blank draws a box to write in, which holds the answer only in the key.
func (s *sheet) blank(r scene.Rect, answer string) {
	r = r.Inset(1.5, 1.2)
	box := func() { s.Box(r, 2, scene.Pen(s.design.Line, 0.6).Filled(s.design.Background)) }
	if !s.key {
		s.Group(s.place("blank"), scene.Figure, s.say(words.EmptyBox), box)
	} else {
		box()
		s.cell(r.Inset(3, 0.5), scene.Centre, s.design.Bold(body).In(s.design.Accent), answer)
	}
}

// given writes text where a blank would be.
func (s *sheet) given(r scene.Rect, text string) {
	s.cell(r.Inset(4.5, 1.7), scene.Centre, s.design.Sans(body), text)
}

// labelled draws a blank that fills r after a label of a width.
func (s *sheet) labelled(r scene.Rect, width float64, label, answer string) {
	s.cell(scene.At(r.X, r.Y, width-4, r.H), scene.Left, s.design.Sans(body), label)
	s.blank(scene.At(r.X+width, r.Y, r.W-width, r.H), answer)
}

func (s *builder) board(p puzzle.Puzzle, w, h float64) *board.Board {
	plan := board.Plan{Puzzle: p, Start: p.Start, Names: true, Moved: map[story.Discs]bool{}}
	for d := 1; d <= p.Discs(); d++ {
		plan.Moved[story.Discs{Lo: d, Hi: d}] = true
	}
	return board.New(s.Design, plan, scene.At(0, 0, w, max(h, plan.Height(s.Design, w))))
}

// sketch draws a position, or only in the key if it is an answer.
func (s *sheet) sketch(b *board.Board, at puzzle.Position, answer bool) {
	if answer && !s.key {
		s.Group(s.place("board"), scene.Figure, s.say(words.EmptyPegs), func() { b.DrawEmpty(s.Shot) })
	} else {
		b.Draw(s.Shot, s.place("board"), board.State{At: at})
	}
}

// listed sets texts out in as many columns as the longest allows, up to four.
func (s *builder) listed(texts []string) block {
	const row = 17
	style := s.Design.Sans(body)
	width := s.width - indent
	columns := min(max(int(width/(style.Widest(texts...)+14)), 1), 4)
	cell := scene.At(0, 0, width/float64(columns), row)
	for _, text := range texts {
		cell.H = max(cell.H, cellHeight(s.Design, text, cell.W))
	}
	return block{height: cell.H*float64((len(texts)+columns-1)/columns) + 4, draw: func(p *sheet, r scene.Rect) {
		for i, text := range texts {
			p.cell(scene.At(r.X+indent+float64(i%columns)*cell.W, r.Y+float64(i/columns)*cell.H, cell.W, cell.H), scene.Left, style, text)
		}
	}}
}

// answer is a line with a label and a blank, which is as wide as the page if width is 0.
func (s *builder) answer(label words.Key, width float64, answer string) block {
	labelWidth := s.labelWidth(words.FirstBad, words.Why, words.WrongLine, words.ShouldBe)
	width = cmp.Or(width, s.width-indent-labelWidth)
	return block{height: max(penRow, cellHeight(s.Design, answer, width-9)), draw: func(p *sheet, r scene.Rect) {
		p.labelled(scene.At(r.X+indent, r.Y, labelWidth+width, r.H), labelWidth, s.say(label), answer)
	}}
}

// callBox draws a call of a tree: given, or else a blank.
func (s *sheet) callBox(r scene.Rect, call string, given bool) {
	if !given {
		s.blank(r, call)
		return
	}
	s.Box(r.Inset(1.5, 1.2), 2, scene.Pen(s.design.Ink, 0.6).Filled(s.design.Tint))
	s.given(r, call)
}
