package page

import (
	"cmp"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// penRow is the height of a line of handwriting: 9 mm.
const penRow = 25.6

// indent is the room for a question's number.
const indent = 20

// blankSize has the measures of a box to write in.
var blankSize = struct {
	marginX, marginY float64 // from its place to its outline
	padX, padY       float64 // from its outline to its text
	radius, stroke   float64
	top              float64 // above the first blank of a question
	labelGap         float64 // the least between a label and its blank
}{
	marginX: 1.5, marginY: 1.2,
	padX: 3, padY: 0.5,
	radius: 2, stroke: 0.6,
	top:      2,
	labelGap: 4,
}

// outlineOf returns the outline of a blank that has a place.
func outlineOf(place scene.Rect) scene.Rect { return place.Inset(blankSize.marginX, blankSize.marginY) }

// textOf returns the part of a blank's place that its text may take.
func textOf(place scene.Rect) scene.Rect {
	return outlineOf(place).Inset(blankSize.padX, blankSize.padY)
}

// blankHeight returns the height of a blank of a width that must hold any of some answers.
func blankHeight(design theme.Design, width float64, answers ...string) float64 {
	height := penRow
	for _, answer := range answers {
		height = max(height, cellHeight(design, answer, textOf(scene.Rect{W: width}).W))
	}
	return height
}

// rowFor returns the height of a blank of a width that must hold any call of a run.
func (s *builder) rowFor(run *narrator.Hanoi, width float64) float64 {
	const depth = 3 // deeper calls have no longer labels
	var labels []string
	run.Top.Walk(depth, func(c *story.Call) { labels = append(labels, run.Label(c)) })
	return blankHeight(s.Design, width, labels...)
}

// blank draws a box to write in, which holds the answer only in the key.
func (s *sheet) blank(r scene.Rect, answer string) {
	paint := scene.Pen(s.design.Line, blankSize.stroke).Filled(s.design.Background)
	box := func() { s.Box(outlineOf(r), blankSize.radius, paint) }
	if !s.key {
		s.Group(s.place("blank"), scene.Figure, s.say(words.EmptyBox), box)
	} else {
		box()
		s.cell(textOf(r), scene.Centre, s.design.Bold(body).In(s.design.Accent), answer)
	}
}

// given writes text where a blank would be.
func (s *sheet) given(r scene.Rect, text string) {
	s.cell(textOf(r), scene.Centre, s.design.Sans(body), text)
}

// labelled draws a blank that fills r after a label of a width.
func (s *sheet) labelled(r scene.Rect, width float64, label, answer string) {
	s.cell(scene.At(r.X, r.Y, width-blankSize.labelGap, r.H), scene.Left, s.design.Sans(body), label)
	s.blank(widget.Indent(r, width), answer)
}

func (s *builder) board(p puzzle.Puzzle, w, h float64) *board.Board {
	plan := board.PlanEachDisc(p)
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
	return block{height: blankHeight(s.Design, width, answer), draw: func(p *sheet, r scene.Rect) {
		p.labelled(scene.At(r.X+indent, r.Y, labelWidth+width, r.H), labelWidth, s.say(label), answer)
	}}
}
