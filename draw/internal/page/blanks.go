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
func (sh *sheet) blank(r scene.Rect, answer string) {
	paint := scene.Pen(sh.design.Line, blankSize.stroke).Filled(sh.design.Background)
	box := func() { sh.Box(outlineOf(r), blankSize.radius, paint) }
	if !sh.key {
		sh.Group(sh.groupName("blank"), scene.Figure, sh.say(words.EmptyBox), box)
	} else {
		box()
		sh.cell(textOf(r), scene.Centre, sh.design.Bold(body).In(sh.design.Accent), answer)
	}
}

// outputBlank is a blank for a printed line. The key keeps its spaces and its columns, if it fits the box that way.
func (sh *sheet) outputBlank(r scene.Rect, line string) {
	text := textOf(r)
	style := sh.design.Mono(body).In(sh.design.Accent).Shrink(line, text.W, sh.design.Smallest)
	if !sh.key || line == "" || style.Width(line) > text.W {
		sh.blank(r, line)
		return
	}
	sh.blank(r, "")
	sh.TextIn(text, scene.Left, style, line)
}

// given writes text where a blank would be.
func (sh *sheet) given(r scene.Rect, text string) {
	sh.cell(textOf(r), scene.Centre, sh.design.Sans(body), text)
}

// entry draws a cell of a table: its text if that is given, and else a blank.
func (sh *sheet) entry(r scene.Rect, text string, given bool) {
	if given {
		sh.given(r, text)
	} else {
		sh.blank(r, text)
	}
}

// labelled draws a blank that fills r after a label of a width.
func (sh *sheet) labelled(r scene.Rect, width float64, label, answer string) {
	sh.cell(scene.At(r.X, r.Y, width-blankSize.labelGap, r.H), scene.Left, sh.design.Sans(body), label)
	sh.blank(widget.Indent(r, width), answer)
}

func (s *builder) board(p puzzle.Puzzle, w, h float64) *board.Board {
	plan := board.PlanEachDisc(p)
	return board.New(s.Design, plan, scene.At(0, 0, w, max(h, plan.Height(s.Design, w))))
}

// sketch draws a position, or only in the key if it is an answer.
func (sh *sheet) sketch(b *board.Board, at puzzle.Position, answer bool) {
	if answer && !sh.key {
		sh.Group(sh.groupName("board"), scene.Figure, sh.say(words.EmptyPegs), func() { b.DrawEmpty(sh.Shot) })
	} else {
		b.Draw(sh.Shot, sh.groupName("board"), board.State{At: at})
	}
}

// listed sets texts out in as many columns as the longest allows, up to four.
func (s *builder) listed(texts []string) block {
	const leastRow, columnGap, mostColumns = 17, 14, 4
	style := s.Design.Sans(body)
	width := s.width - indent
	columns := min(max(int(width/(style.Widest(texts...)+columnGap)), 1), mostColumns)
	rows := (len(texts) + columns - 1) / columns
	cell := scene.Pt(width/float64(columns), leastRow)
	for _, text := range texts {
		cell.Y = max(cell.Y, cellHeight(s.Design, text, cell.X))
	}
	return block{height: cell.Y*float64(rows) + pageSize.gap, draw: func(sh *sheet, r scene.Rect) {
		for i, text := range texts {
			x := r.X + indent + float64(i%columns)*cell.X
			y := r.Y + float64(i/columns)*cell.Y
			sh.cell(scene.At(x, y, cell.X, cell.Y), scene.Left, style, text)
		}
	}}
}

// answer is a line with a label and a blank, which is as wide as the page if width is 0.
func (s *builder) answer(label words.Key, width float64, answer string) block {
	labelWidth := s.labelWidth(words.FirstBad, words.Why, words.WrongLine, words.ShouldBe)
	width = cmp.Or(width, s.width-indent-labelWidth)
	return block{height: blankHeight(s.Design, width, answer), draw: func(sh *sheet, r scene.Rect) {
		sh.labelled(scene.At(r.X+indent, r.Y, labelWidth+width, r.H), labelWidth, s.say(label), answer)
	}}
}

// A field is a blank with its label.
type field struct {
	label, answer string
	height        float64
}

// fields sets blanks out one under another, each as wide as the page.
func fields(labelWidth float64, all ...field) block {
	blocks := []block{space(blankSize.top)}
	for _, f := range all {
		draw := func(sh *sheet, r scene.Rect) { sh.labelled(widget.Indent(r, indent), labelWidth, f.label, f.answer) }
		blocks = append(blocks, block{height: f.height, draw: draw})
	}
	return joined(blocks...)
}
