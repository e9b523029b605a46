package deck

import (
	"cmp"
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// slideSize has the measures of a slide, in units of which the smallest text has 18.
var slideSize = struct {
	w, h, marginX, marginY  float64
	title, leastTitle, head float64 // sizes of text, and the height of the title's box
	text, leading           float64
	gap, row, radius        float64
}{
	w: 720, h: 405, marginX: 24, marginY: 10,
	title: 27, leastTitle: 21, head: 54,
	text: 20, leading: 1.2,
	gap: 12, row: 32, radius: 7,
}

// A slide is being drawn. Its area is what is left of it.
type slide struct {
	*scene.Shot
	design theme.Design
	area   scene.Rect
}

// add begins a slide.
func (b *builder) add(title, notes string) *slide {
	size := slideSize
	scale := min(float64(b.Size.W)/size.w, float64(b.Size.H)/size.h)
	s := &slide{Shot: &scene.Shot{Scene: b.Size.Blank(b.Design, scale)}, design: b.Design}
	if b.slides == nil {
		title = cmp.Or(b.Title, title)
	}
	s.Title = title
	s.area = scene.At(0, 0, s.W, s.H).Inset(size.marginX, size.marginY)
	b.slides = append(b.slides, scene.Slide{Scene: &s.Scene, Notes: notes})
	if !b.bare {
		style := b.Design.Bold(size.title).Shrink(title, s.area.W, size.leastTitle)
		s.Group("title", scene.Heading, "", func() { s.write(s.take(size.head), scene.Left, style, style.WrapTo(title, s.area.W, 2)) })
	}
	return s
}

// takeBack removes the slide that has been added last.
func (b *builder) takeBack() { b.slides = b.slides[:len(b.slides)-1] }

// take cuts a strip off the top of the area.
func (s *slide) take(height float64) scene.Rect {
	strip := scene.At(s.area.X, s.area.Y, s.area.W, height)
	s.area.Y = strip.Bottom()
	s.area.H -= height
	return strip
}

// part returns the slide with another area.
func (s *slide) part(area scene.Rect) *slide {
	return &slide{Shot: s.Shot, design: s.design, area: area}
}

// takeLeft cuts a column off the left of the area, and a gap after it.
func (s *slide) takeLeft(width float64) *slide {
	column := scene.At(s.area.X, s.area.Y, width, s.area.H)
	s.area = widget.Indent(s.area, width+slideSize.gap)
	return s.part(column)
}

// write centres the lines of a paragraph in the height of r.
func (s *slide) write(r scene.Rect, align scene.Align, style scene.Style, lines []string) {
	leading := style.Size * slideSize.leading
	r.Y = r.MidY() - leading*float64(len(lines))/2
	s.Paragraph(r, align, leading, style, lines)
}

// fitted returns the lines of a text in a width, and their style and height.
func (s *slide) fitted(style scene.Style, text string, width float64) ([]string, scene.Style, float64) {
	style = style.Shrink(text, width, s.design.Smallest)
	const mostLines = 4
	lines := style.WrapTo(text, width, mostLines)
	return lines, style, float64(len(lines)) * style.Size * slideSize.leading
}

// line writes a text across the top of the area.
func (s *slide) line(name string, align scene.Align, style scene.Style, text string) {
	lines, style, height := s.fitted(style, text, s.area.W)
	s.Group(name, scene.Prose, "", func() { s.write(s.take(height+slideSize.gap), align, style, lines) })
}

// captioned keeps the foot of the area for a sentence, after a badge if there is one, and lets drawAbove fill the rest.
func (s *slide) captioned(badge, text string, drawAbove func()) {
	size := slideSize
	r := s.area
	if badge != "" {
		r = widget.Indent(r, widget.BadgeWidth(s.design, badge)+size.gap)
	}
	lines, style, height := s.fitted(s.design.Sans(size.text), text, r.W)
	r.H = max(height, 2*s.design.Smallest*size.leading) + size.gap/2 // the same on most slides, so the board stays put
	r.Y = s.area.Bottom() - r.H
	s.area.H -= r.H
	s.Description = text
	drawAbove()
	s.Group("caption", scene.Prose, "", func() {
		if badge != "" {
			widget.Badge(&s.Scene, s.design, size.marginX, r.MidY(), s.design.Accent, badge)
		}
		s.write(r, scene.Left, style, lines)
	})
}

// captionedBoard fills the area with one board above a caption.
func (s *slide) captionedBoard(name string, plan board.Plan, state board.State, badge, caption string) {
	s.captioned(badge, caption, func() { s.boards(name, plan, 1, view{State: state}) })
}

// A view is a board with a line above it.
type view struct {
	label string
	board.State
}

// boardsSize has the measures of a slide's boards.
var boardsSize = struct {
	widestPitch, gap float64 // from peg to peg, and between boards
	labelGap         float64
	labelLines       int
}{widestPitch: 190, gap: 30, labelGap: 4, labelLines: 3}

// boards draws views in a grid that fills the area, and returns that grid.
func (s *slide) boards(name string, plan board.Plan, columns int, views ...view) widget.BoardGrid {
	size := boardsSize
	grid := widget.BoardGrid{Area: s.area, Count: len(views), Columns: columns}
	grid.Gap.X = size.gap
	grid.Largest.X = size.widestPitch * float64(len(plan.Puzzle.Pegs))
	style := s.design.Sans(s.design.Smallest)
	var labels [][]string
	for _, v := range views {
		lines := style.WrapTo(v.label, grid.Cell().X, size.labelLines)
		labels = append(labels, lines)
		grid.Heading = max(grid.Heading, float64(len(lines))*style.Size*slideSize.leading+size.labelGap)
	}
	plan.Still = true
	_, box := grid.Places(0)
	if box.H < plan.Foot(s.design, box.W)+2*slideSize.row { // long names leave the discs no room
		plan.Tiny = true
		plan.Air = false
		plan.Roles = false
		plan.NamesBlock = false
	}
	grid.Draw(s.Shot, s.design, plan, func(i int, heading scene.Rect) (string, board.State) {
		own := name
		if len(views) > 1 {
			own = fmt.Sprint(name, "-", i)
		}
		s.Group(own+"/label", scene.Prose, "", func() { s.write(heading, scene.Centre, style, labels[i]) })
		return own, views[i].State
	})
	return grid
}

// stackWidth returns the least width of a stack whose last call has a note.
func (s *slide) stackWidth(labels []string, note string) float64 {
	font := s.design.Mono(s.design.Smallest)
	last := font.Width(labels[len(labels)-1]) + slideSize.gap + s.design.Note().Width(note)
	return max(font.Widest(labels...), last) + 2*(widget.StackPad+2)
}

// calls lists some as a stack, the outermost on top. The last is marked, and has a note.
func (s *slide) calls(labels []string, note string) {
	const tallestRow, gapShare = 1.5, 1.0 / 6 // against the usual row, and against the pitch
	const innermost = 2                       // calls that stay when there are too many
	rows := min(len(labels), int(s.area.H/slideSize.row))
	pitch := min(s.area.H/float64(rows), tallestRow*slideSize.row)
	font := s.codeFont(s.area.W-2*(widget.StackPad+1), labels...)
	if s.stackWidth(labels, note)*font.Size/s.design.Smallest > s.area.W { // the note needs the room
		font.Size = s.design.Smallest
	}
	stack := widget.Stack{
		Design: s.design, Font: font, NoteSize: s.design.Smallest,
		Area: s.area.Inset(0, pitch*gapShare/2), Pitch: pitch, Gap: pitch * gapShare,
		Rows: rows, Outermost: max(rows-innermost-1, 0),
	}
	stack.Draw(&s.Scene, len(labels), func(i int) widget.StackCall {
		call := widget.StackCall{Group: fmt.Sprint("call-", i), Label: labels[i]}
		if i == len(labels)-1 {
			call.Running = true
			call.Note = note
		}
		return call
	})
}
