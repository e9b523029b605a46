package deck

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// codeSize has the measures of a slide of code.
var codeSize = struct {
	mostLines, extraLine int     // on a slide, and the height that each further one adds to a figure
	tallestRow           float64 // against slideSize.row
}{mostLines: 13, extraLine: 24, tallestRow: 1.3}

// solversCode shows the recursion in the lecture's language and notation.
func (b *builder) solversCode() {
	l, err := listing.New(b.Subject.Hanoi.Run, b.Language, listing.Textbook(b.Design.Words))
	if err != nil {
		b.leftOut = append(b.leftOut, err.Error())
		return
	}
	b.code(words.DeckCode, words.NoteCode, l.Functions())
}

func (b *builder) hanoiProgramsCode() { b.code(words.DeckCode, words.NoteCode, b.Subject.Code()) }
func (b *builder) programsCode()      { b.code(words.DeckProgram, words.NoteProgram, b.Subject.Code()) }

// code shows functions on as many slides as they need. A step's badge has only its number where the lines are long.
func (b *builder) code(title, notes words.Key, functions []*listing.Function) {
	named := b.codePages(functions, b.Design.Words.Step)
	numbered := b.codePages(functions, func(step int) string { return words.Int(step + 1) })
	if b.whole && len(named) > 0 {
		extra := max(len(named[0])-codeSize.mostLines, 0) * codeSize.extraLine
		b.Size.H += extra * b.Size.W / int(slideSize.w)
	}
	for i, lines := range named {
		s := b.add(b.say(title), b.say(notes))
		if s.listingFont(lines).Face != b.Design.Fonts.Mono {
			lines = numbered[i]
		}
		s.listing(lines)
	}
}

// codePages shares each function out evenly over the fewest slides. A figure has all on one.
func (b *builder) codePages(functions []*listing.Function, nameStep func(int) string) (pages [][]widget.CodeLine) {
	for _, f := range functions {
		lines := widget.CodeLines(f, nameStep)
		for i := range lines {
			lines[i].Number = 0
		}
		slides := max((len(lines)+codeSize.mostLines-1)/codeSize.mostLines, 1)
		perSlide := max((len(lines)+slides-1)/slides, 1)
		pages = slices.AppendSeq(pages, slices.Chunk(lines, perSlide))
	}
	if b.whole && len(pages) > 1 {
		return [][]widget.CodeLine{slices.Concat(pages...)}
	}
	return pages
}

func (s *slide) listingArea() scene.Rect { return s.area.Inset(slideSize.gap, slideSize.gap/2) }

// listingFont returns the largest font in which every line fits beside its badge.
func (s *slide) listingFont(lines []widget.CodeLine) scene.Style {
	font := s.design.Mono(slideSize.text)
	for _, line := range lines {
		width := s.listingArea().W
		if line.Step != "" {
			width -= widget.BadgeWidth(s.design, line.Step) + slideSize.gap/2
		}
		own := s.codeFont(width, line.Text)
		if own.Face != font.Face {
			return own
		}
		font.Size = min(font.Size, own.Size)
	}
	return font
}

// listing fills the area with code.
func (s *slide) listing(lines []widget.CodeLine) {
	style := widget.CodeStyle{Design: s.design, Font: s.listingFont(lines), Steps: widget.StepOnBadge}
	row := s.listingArea()
	row.H = min(row.H/float64(len(lines)), codeSize.tallestRow*slideSize.row)
	s.drawCode(style, lines, row)
}

// drawCode adds lines on a ground as wide as the area, from their first row downwards.
func (s *slide) drawCode(style widget.CodeStyle, lines []widget.CodeLine, first scene.Rect) {
	ground := scene.At(s.area.X, first.Y-slideSize.gap/2, s.area.W, first.H*float64(len(lines))+slideSize.gap)
	s.Group("code", scene.Prose, "", func() {
		s.Box(ground, slideSize.radius, s.design.Quiet())
		style.DrawListing(&s.Scene, "code", lines, first)
	})
}

// codeFont returns the font in which some lines of code fit a width. It takes narrower letters before fewer letters.
func (s *slide) codeFont(width float64, lines ...string) scene.Style {
	size := math.Floor(min(width/max(s.design.Mono(1).Widest(lines...), 1), slideSize.text))
	if size < s.design.Smallest {
		return s.design.Sans(s.design.Smallest)
	}
	return s.design.Mono(size)
}
