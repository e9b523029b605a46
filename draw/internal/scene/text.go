package scene

import (
	"iter"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// Align says which part of a text stands at its x.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Share returns how much of a text's width lies left of its x.
func (a Align) Share() float64 { return float64(a) / 2 }

// letters has the measures of a line of text at size 1, from the middle of its capitals.
var letters = struct{ above, height, baseline, exponent, rise float64 }{
	above: 0.42, height: 0.9, baseline: 0.35, exponent: 0.75, rise: 0.36,
}

// A Style is a face at a size in a colour.
type Style struct {
	Face  *typeset.Face
	Size  float64
	Color Color
}

// In returns the style in another colour.
func (st Style) In(c Color) Style {
	st.Color = c
	return st
}

// Sized returns the style at another size.
func (st Style) Sized(size float64) Style {
	st.Size = size
	return st
}

// Width returns the width of text.
func (st Style) Width(text string) float64 { return st.Face.Width(text) * st.Size }

// Widest returns the width of the widest text.
func (st Style) Widest(texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, st.Width(text))
	}
	return width
}

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (st Style) Fit(text string, width float64) string {
	const slack = 1e-6 // forgives rounding when a text is fitted to its own width
	if st.Width(text) <= width+slack {
		return text
	}
	head := strings.TrimRight(st.Face.Prefix(text, (width-st.Width("…"))/st.Size), " ")
	if typeset.Unmarked(head) == "" {
		return ""
	}
	return head + "…"
}

// Shrink returns the largest style, down to the smallest size, in which text fits width.
func (st Style) Shrink(text string, width, smallest float64) Style {
	for st.Size > smallest && st.Width(text) > width {
		st.Size = max(st.Size-1, smallest)
	}
	return st
}

// Wrap breaks text into lines no wider than width, between words where it can.
func (st Style) Wrap(text string, width float64) []string { return st.Face.Wrap(text, width/st.Size) }

// WrapTo is Wrap with at most so many lines; the last may end in an ellipsis.
func (st Style) WrapTo(text string, width float64, most int) []string {
	lines := st.Wrap(text, width)
	if len(lines) > most {
		lines = append(lines[:most-1], st.Fit(strings.Join(lines[most-1:], " "), width))
	}
	return lines
}

// Text adds one line whose capitals are centred on y, and returns its width.
func (s *Scene) Text(x, y float64, align Align, st Style, text string) float64 {
	width := st.Width(text)
	x -= width * align.Share()
	if strings.TrimSpace(text) != "" {
		s.Shapes = append(s.Shapes, Shape{
			Kind:   Label,
			Text:   text,
			Face:   st.Face,
			Size:   st.Size,
			Paint:  Solid(st.Color),
			Align:  align,
			Rect:   Rect{x, y - letters.above*st.Size, width, letters.height * st.Size},
			N:      1,
			Points: [4]Point{{x, y + letters.baseline*st.Size}},
		})
	}
	return width
}

// Glyphs yields those of a label, each with the x of the pen when the scene is scaled.
func (s *Shape) Glyphs(scale float64) iter.Seq2[float64, typeset.Glyph] {
	return func(yield func(float64, typeset.Glyph) bool) {
		x := s.Points[0].X * scale
		for g := range s.Face.Glyphs(s.Text) {
			if !yield(x, g) {
				return
			}
			x += g.Advance * s.Size * scale
		}
	}
}

// TextIn adds one line in a rectangle, cut short if it is too wide.
func (s *Scene) TextIn(r Rect, align Align, st Style, text string) float64 {
	return s.Text(r.X+r.W*align.Share(), r.MidY(), align, st, st.Fit(text, r.W))
}

// Paragraph adds the wrapped lines of one text downwards from the top of r, and returns the y below them.
// Left is the side on which the text begins.
func (s *Scene) Paragraph(r Rect, align Align, leading float64, st Style, lines []string) float64 {
	if len(lines) > 0 && align == Left && typeset.IsRightToLeft(lines[0]) {
		align = Right
	}
	first := len(s.Shapes)
	for _, line := range lines {
		s.Text(r.X+r.W*align.Share(), r.Y+leading/2, align, st, line)
		r.Y += leading
	}
	for i := first; i < len(s.Shapes); i++ {
		s.Shapes[i].Column = r.W
		s.Shapes[i].GoesOn = i > first
	}
	return r.Y
}

// A Formula is text whose exponents are marked as in 2^{n}. It never holds a
// user's text.
type Formula string

// Plain writes the formula for a format without raised text.
func (f Formula) Plain() string { return strings.NewReplacer("{", "", "}", "").Replace(string(f)) }

// each visits the pieces of a formula, each with its style and how far it is raised.
func (f Formula) each(st Style, smallest float64, do func(text string, st Style, rise float64)) {
	for rest := string(f); rest != ""; {
		var base, exponent string
		base, rest, _ = strings.Cut(rest, "^{")
		exponent, rest, _ = strings.Cut(rest, "}")
		do(base, st, 0)
		do(exponent, st.Sized(max(st.Size*letters.exponent, smallest)), letters.rise*st.Size)
	}
}

// Width returns the formula's width, with no exponent under the smallest size.
func (f Formula) Width(st Style, smallest float64) (width float64) {
	f.each(st, smallest, func(text string, st Style, _ float64) { width += st.Width(text) })
	return width
}

// Formula adds a formula, with no exponent under the smallest size.
func (s *Scene) Formula(x, y float64, align Align, st Style, smallest float64, f Formula) {
	x -= f.Width(st, smallest) * align.Share()
	f.each(st, smallest, func(text string, st Style, rise float64) { x += s.Text(x, y-rise, Left, st, text) })
}
