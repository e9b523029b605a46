package deck

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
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
	s.Title, s.area = title, scene.At(0, 0, s.W, s.H).Inset(size.marginX, size.marginY)
	b.slides = append(b.slides, scene.Slide{Scene: &s.Scene, Notes: notes})
	if !b.bare {
		style := b.Design.Bold(size.title).Shrink(title, s.area.W, size.leastTitle)
		s.Group("title", scene.Heading, "", func() { s.write(s.take(size.head), scene.Left, style, style.WrapTo(title, s.area.W, 2)) })
	}
	return s
}

// take cuts a strip off the top of the area.
func (s *slide) take(height float64) scene.Rect {
	strip := scene.At(s.area.X, s.area.Y, s.area.W, height)
	s.area.Y = strip.Bottom()
	s.area.H = s.area.H - height
	return strip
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
	lines := style.WrapTo(text, width, 4)
	return lines, style, float64(len(lines)) * style.Size * slideSize.leading
}

// line writes a text across the top of the area.
func (s *slide) line(name string, align scene.Align, style scene.Style, text string) {
	lines, style, height := s.fitted(style, text, s.area.W)
	s.Group(name, scene.Prose, "", func() { s.write(s.take(height+slideSize.gap), align, style, lines) })
}

// caption keeps the foot of the area for a sentence, after a badge if there is one. What it returns draws them.
func (s *slide) caption(badge, text string) (draw func()) {
	size := slideSize
	r := s.area
	if badge != "" {
		indent := panel.BadgeWidth(s.design, badge) + size.gap
		r.X = r.X + indent
		r.W = r.W - indent
	}
	lines, style, height := s.fitted(s.design.Sans(size.text), text, r.W)
	r.H = max(height, 2*s.design.Smallest*size.leading) + size.gap/2 // the same on most slides, so the board stays put
	r.Y = s.area.Bottom() - r.H
	s.area.H = s.area.H - r.H
	s.Description = text
	return func() {
		s.Group("caption", scene.Prose, "", func() {
			if badge != "" {
				panel.Badge(&s.Scene, s.design, size.marginX, r.MidY(), s.design.Accent, badge)
			}
			s.write(r, scene.Left, style, lines)
		})
	}
}

// A view is a board with a line above it.
type view struct {
	label string
	board.State
}

// boards draws views in a grid that fills the area.
func (s *slide) boards(name string, plan board.Plan, columns int, views ...view) (boxes []scene.Rect) {
	const widestPitch, gapX = 190, 30
	size := slideSize
	rows := float64((len(views) + columns - 1) / columns)
	cell := scene.At(0, 0, (s.area.W+gapX)/float64(columns)-gapX, s.area.H/rows)
	head := 0.0
	style := s.design.Sans(s.design.Smallest)
	for _, v := range views {
		head = max(head, float64(len(style.WrapTo(v.label, cell.W, 3)))*style.Size*size.leading+4)
	}
	box := scene.At(0, 0, min(cell.W, widestPitch*float64(len(plan.Puzzle.Pegs))), cell.H-head)
	plan.Still = true
	if box.H < plan.Foot(s.design, box.W)+2*size.row { // long names leave the discs no room
		plan.Tiny = true
		plan.Air = false
		plan.Roles = false
		plan.NamesBlock = false
	}
	pegs := board.New(s.design, plan, box)
	for i, v := range views {
		at := scene.At(s.area.X+float64(i%columns)*(cell.W+gapX), s.area.Y+float64(i/columns)*cell.H, cell.W, head)
		own := name
		if len(views) > 1 {
			own = fmt.Sprint(name, "-", i)
		}
		s.Group(own+"/label", scene.Prose, "", func() { s.write(at, scene.Centre, style, style.WrapTo(v.label, cell.W, 3)) })
		box.X, box.Y = at.MidX()-box.W/2, at.Bottom()
		pegs.At(box.X, box.Y).Draw(s.Shot, own, v.State)
		boxes = append(boxes, box)
	}
	return boxes
}

// planOf returns the plan of a board on which some groups of discs move or are outlined.
func planOf(p puzzle.Puzzle, groups ...story.Discs) board.Plan {
	plan := board.Plan{Puzzle: p, Start: p.Start, Names: true, Moved: map[story.Discs]bool{}}
	for _, d := range groups {
		if d.Count() > 0 {
			plan.Moved[d] = true
		}
	}
	return plan
}

// eachDisc returns the plan of a board on which every disc moves by itself.
func eachDisc(p puzzle.Puzzle) board.Plan {
	plan := planOf(p)
	for disc := 1; disc <= p.Discs(); disc++ {
		plan.Moved[story.Discs{Lo: disc, Hi: disc}] = true
	}
	return plan
}

// calls lists some as a stack, the outermost on top. The last is marked, and has a note.
func (s *slide) calls(labels []string, note string) {
	size := slideSize
	if most := int(s.area.H / size.row); len(labels) > most {
		labels = slices.Concat(labels[:most-3], []string{s.design.Words.Few(words.More, len(labels)-most+1)}, labels[len(labels)-2:])
	}
	pitch := min(s.area.H/float64(len(labels)), 1.5*size.row)
	for i, label := range labels {
		r := s.take(pitch).Inset(1, pitch/12)
		paint := scene.Pen(s.design.Line, s.design.Hair())
		s.Group(fmt.Sprint("call-", i), scene.Prose, "", func() {
			if i == len(labels)-1 {
				paint = scene.Pen(s.design.Accent, 2).Filled(s.design.Tint)
			}
			s.Box(r, size.radius, paint)
			r = r.Inset(size.gap, 0)
			style := s.code(r.W, labels...)
			if used := s.TextIn(r, scene.Left, style, label); i == len(labels)-1 && used+size.gap+s.design.Note().Width(note) < r.W {
				s.TextIn(r, scene.Right, s.design.Note().In(s.design.Accent), note)
			}
		})
	}
}

// code returns the style in which some lines of code fit a width: narrower letters before fewer letters.
func (s *slide) code(width float64, lines ...string) scene.Style {
	size := math.Floor(min(width/max(s.design.Mono(1).Widest(lines...), 1), slideSize.text))
	if size < s.design.Smallest {
		return s.design.Sans(s.design.Smallest)
	}
	return s.design.Mono(size)
}
