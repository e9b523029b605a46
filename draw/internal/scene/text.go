package scene

import (
	"strings"
	"unicode/utf8"
)

// Align says which part of a text stands at its x. Its value is twice the share
// of the width that lies left of x.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// letters has the measures of a line of text at size 1, from the middle of its capitals.
var letters = struct{ above, height, baseline, exponent, rise float64 }{
	above: 0.42, height: 0.9, baseline: 0.35, exponent: 0.75, rise: 0.36,
}

// A Style is a face at a size in a colour.
type Style struct {
	Face  Face
	Size  float64
	Color Color
}

// In returns the style in another colour.
func (st Style) In(c Color) Style { st.Color = c; return st }

// Sized returns the style at another size.
func (st Style) Sized(size float64) Style { st.Size = size; return st }

// Width returns the width of text.
func (st Style) Width(text string) float64 {
	width := 0.0
	for g := range st.Face.shape(text) {
		width += g.Advance
	}
	return width * st.Size
}

// Widest returns the width of the widest text.
func (st Style) Widest(texts ...string) (width float64) {
	for _, text := range texts {
		width = max(width, st.Width(text))
	}
	return width
}

// Fit returns text, cut short with an ellipsis if it is wider than width.
func (st Style) Fit(text string, width float64) string {
	if st.Width(text) <= width+1e-6 {
		return text
	}
	head := strings.TrimRight(st.prefix(text, width-st.Width("…")), " ")
	if head == "" {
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

func (st Style) prefix(text string, width float64) string {
	for g := range st.Face.shape(text) {
		if width -= g.Advance * st.Size; width < -1e-6 {
			return text[:g.Offset]
		}
	}
	return text
}

// Wrap breaks text into lines no wider than width, at spaces where it can.
func (st Style) Wrap(text string, width float64) []string {
	var lines []string
	for text != "" {
		line := st.prefix(text, width)
		if len(line) < len(text) && text[len(line)] != ' ' {
			if space := strings.LastIndexByte(line, ' '); space > 0 {
				line = line[:space]
			} else if sign := strings.LastIndexAny(line, ",-_"); sign > 0 {
				line = line[:sign+1]
			}
		}
		if line == "" {
			_, size := utf8.DecodeRuneInString(text)
			line = text[:size]
		}
		lines = append(lines, line)
		text = strings.TrimLeft(text[len(line):], " ")
	}
	return lines
}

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
	x -= width * float64(align) / 2
	for text != "" {
		run, font := st.run(text)
		w := st.Width(run)
		if font != nil && strings.TrimSpace(run) != "" {
			label := Shape{Kind: Label, N: 1, Text: run, Font: font, Size: st.Size, Paint: Solid(st.Color),
				Rect: Rect{x, y - letters.above*st.Size, w, letters.height * st.Size}}
			label.Points[0] = Point{x, y + letters.baseline*st.Size}
			if w == width {
				label.Align = align
			}
			s.Shapes = append(s.Shapes, label)
		}
		x, text = x+w, text[len(run):]
	}
	return width
}

// run returns the start of text that one font sets.
func (st Style) run(text string) (string, *Font) {
	var first *Font
	for g := range st.Face.shape(text) {
		if g.Offset == 0 {
			first = g.Font
		} else if g.Font != first {
			return text[:g.Offset], first
		}
	}
	return text, first
}

// TextIn adds one line in a rectangle, cut short if it is too wide.
func (s *Scene) TextIn(r Rect, align Align, st Style, text string) float64 {
	return s.Text(r.X+r.W*float64(align)/2, r.MidY(), align, st, st.Fit(text, r.W))
}

// Lines adds lines of text downwards from top, and returns the y below them.
func (s *Scene) Lines(x, top, leading float64, st Style, lines []string) float64 {
	for _, line := range lines {
		s.Text(x, top+leading/2, Left, st, line)
		top += leading
	}
	return top
}

// A Formula is text whose exponents are marked as in 2^{n}. It never holds a
// user's text.
type Formula string

// Plain writes the formula for a format without raised text.
func (f Formula) Plain() string { return strings.NewReplacer("{", "", "}", "").Replace(string(f)) }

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
	x -= f.Width(st, smallest) * float64(align) / 2
	f.each(st, smallest, func(text string, st Style, rise float64) { x += s.Text(x, y-rise, Left, st, text) })
}
