package widget

import (
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A CodeLine is one line of a listing.
type CodeLine struct {
	Text   string
	Spans  []listing.Span
	Number int    // 0 is none
	Step   string // names the step of the recipe that the line takes, if any
	Mark   LineMark
}

// A LineMark says what is happening at a line.
type LineMark int

// The marks of a line.
const (
	Unmarked LineMark = iota
	RunningLine
	FaultyLine  // it is running, and is a mistake
	WaitingLine // the caller waits here
)

// CodeLines returns the lines of a function. The steps are counted from 0, and nameStep names them.
func CodeLines(f *listing.Function, nameStep func(int) string) []CodeLine {
	lines := make([]CodeLine, len(f.Lines))
	for i, text := range f.Lines {
		lines[i] = CodeLine{Text: text, Spans: f.Spans[i]}
		if f.Numbers != nil {
			lines[i].Number = f.Numbers[i]
		}
		if step, ok := f.Labels[i]; ok {
			lines[i].Step = nameStep(step)
		}
	}
	return lines
}

// A StepPlace says how a line shows its step.
type StepPlace int

// The places of a step.
const (
	StepAtRight  StepPlace = iota // as a note at the end of the row
	StepOnBadge                   // on a badge at the end of the row
	StepInColumn                  // in bold, at CodeStyle.StepX
)

// A CodeStyle is how one listing is drawn.
type CodeStyle struct {
	Design             theme.Design
	Font               scene.Style
	Numbers, NumberGap float64 // the width of the column of numbers, and the part of it that stays empty
	Steps              StepPlace
	StepX              float64 // from the start of the code
	BarLeft, BarRight  float64 // how far the bar of a marked line reaches beyond the row
}

// codeSize has the measures of the marks on a line.
var codeSize = struct{ pointer, gap, radius, barInset float64 }{pointer: 11, gap: 4, radius: 4, barInset: 0.5}

// Draw adds a line in a row. Code that is too wide is cut short, and a step without room is left out.
func (st CodeStyle) Draw(s *scene.Scene, line CodeLine, row scene.Rect) {
	note := st.Design.Note().In(st.drawMark(s, line.Mark, row))
	st.drawNumber(s, line, row, note)
	row = Indent(row, st.Numbers)
	st.drawStep(s, line, row, st.drawSpans(s, line, row), note)
}

// DrawListing adds lines downwards from their first row. Their numbers are one group and their code another,
// so that a format can make one text of each.
func (st CodeStyle) DrawListing(s *scene.Scene, name string, lines []CodeLine, first scene.Rect) {
	notes := make([]scene.Style, len(lines))
	used := make([]float64, len(lines))
	each := func(draw func(i int, row scene.Rect)) {
		for i := range lines {
			draw(i, scene.At(first.X, first.Y+float64(i)*first.H, first.W, first.H))
		}
	}
	each(func(i int, row scene.Rect) { notes[i] = st.Design.Note().In(st.drawMark(s, lines[i].Mark, row)) })
	s.Group(name+"/numbers", scene.Listing, "", func() {
		each(func(i int, row scene.Rect) { st.drawNumber(s, lines[i], row, notes[i]) })
	})
	s.Group(name+"/lines", scene.Listing, "", func() {
		each(func(i int, row scene.Rect) { used[i] = st.drawSpans(s, lines[i], Indent(row, st.Numbers)) })
	})
	s.Group(name+"/steps", scene.Prose, "", func() {
		each(func(i int, row scene.Rect) { st.drawStep(s, lines[i], Indent(row, st.Numbers), used[i], notes[i]) })
	})
}

func (st CodeStyle) drawNumber(s *scene.Scene, line CodeLine, row scene.Rect, note scene.Style) {
	if line.Number > 0 {
		s.Text(row.X+st.Numbers-st.NumberGap, row.MidY(), scene.Right, note, words.Int(line.Number))
	}
}

// drawStep adds a line's step to a row of which the code has used so much.
func (st CodeStyle) drawStep(s *scene.Scene, line CodeLine, row scene.Rect, used float64, note scene.Style) {
	design := st.Design
	free := row.W - used
	switch {
	case line.Step == "":
	case st.Steps == StepAtRight && note.Width(line.Step)+codeSize.gap <= free:
		s.TextIn(row, scene.Right, note, line.Step)
	case st.Steps == StepOnBadge && BadgeWidth(design, line.Step) < free:
		Badge(s, design, row.Right()-BadgeWidth(design, line.Step), row.MidY(), design.Accent, line.Step)
	case st.Steps == StepInColumn && st.StepX < row.W:
		s.TextIn(Indent(row, st.StepX), scene.Left, design.Bold(design.Smallest), line.Step)
	}
}

// drawMark adds the bar and the pointer of a marked line. It returns the colour of the line's number and step.
func (st CodeStyle) drawMark(s *scene.Scene, mark LineMark, row scene.Rect) scene.Color {
	design := st.Design
	size := codeSize
	bar := scene.At(row.X-st.BarLeft, row.Y, row.W+st.BarLeft+st.BarRight, row.H).Inset(0, size.barInset)
	tip := scene.Pt(row.X-size.gap, row.MidY())
	switch mark {
	case RunningLine, FaultyLine:
		paint := scene.Pen(design.Accent, design.Hair()).Filled(design.Tint)
		if mark == FaultyLine {
			paint = Faulty(design)
		}
		s.Box(bar, size.radius, paint)
		s.Arrowhead(tip, scene.Pt(1, 0), size.pointer, paint.Stroke)
		return paint.Stroke
	case WaitingLine:
		pen := scene.Pen(design.Muted, design.Hair())
		back := tip.X - size.pointer
		s.Box(bar, size.radius, pen.Dashed(ShortDash))
		s.Polygon(pen, tip, scene.Pt(back, tip.Y-size.pointer/2), scene.Pt(back, tip.Y+size.pointer/2))
	}
	return design.Muted
}

// drawSpans adds the code in its colours, and returns its width.
func (st CodeStyle) drawSpans(s *scene.Scene, line CodeLine, row scene.Rect) (width float64) {
	whole := ""
	for _, span := range line.Spans {
		whole += span.Text
	}
	rest := st.Font.Fit(whole, row.W)
	for _, span := range line.Spans {
		if !strings.HasPrefix(rest, span.Text) { // the cut is in this span, or before it
			span.Text = rest
		}
		width += s.Text(row.X+width, row.MidY(), scene.Left, st.Font.In(CodeColour(st.Design, span.Class)), span.Text)
		rest = rest[len(span.Text):]
	}
	return width
}

// CodeColour returns the colour of a class of code.
func CodeColour(design theme.Design, class listing.Class) scene.Color {
	switch class {
	case listing.Keyword:
		return design.Keyword
	case listing.Literal:
		return design.Literal
	case listing.Comment:
		return design.Muted
	}
	return design.Ink
}
