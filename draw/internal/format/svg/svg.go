// Package svg writes scenes as SVG. It keeps to plain shapes, explicit
// baselines and presentation attributes, which every viewer and editor reads.
package svg

import (
	"bufio"
	"cmp"
	"fmt"
	"html"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// Write writes a scene as a file that stands alone.
func Write(w io.Writer, s *scene.Scene) error {
	out := bufio.NewWriter(w)
	width, height := s.Pixels()
	fmt.Fprintf(out, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %s %s" role="img"
 xml:lang="%[8]s" xml:space="preserve" style="font-kerning:none;white-space:pre">
<title>%[5]s</title>
<desc>%[6]s</desc>
<rect width="%[3]s" height="%[4]s" fill="%[7]s"/>
`, width, height, number(s.W), number(s.H), html.EscapeString(cmp.Or(s.Title, s.Name)),
		html.EscapeString(s.Description), Colour(s.Background), s.Language)
	writePart(out, s.Whole())
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

func writePart(out io.Writer, p scene.Part) {
	p.Each(func(shapes []scene.Shape) {
		for _, shape := range shapes {
			fmt.Fprintln(out, Element(shape))
		}
	}, func(inner scene.Part) {
		fmt.Fprintln(out, opening(inner.Group))
		writePart(out, inner)
		fmt.Fprintln(out, "</g>")
	})
}

// opening begins a group, which an editor then moves as one thing.
func opening(g scene.Group) string {
	if g.Description == "" {
		return `<g data-name="` + g.Name + `">`
	}
	return `<g data-name="` + g.Name + `" aria-label="` + html.EscapeString(g.Description) + `">`
}

// Element writes one shape.
func Element(s scene.Shape) string {
	switch s.Kind {
	case scene.Box:
		return fmt.Sprintf(`<rect x="%s" y="%s" width="%s" height="%s" rx="%s"%s/>`,
			number(s.Rect.X), number(s.Rect.Y), number(s.Rect.W), number(s.Rect.H), number(s.Radius), paint(s.Paint))
	case scene.Label:
		return label(s)
	}
	var points []string
	for _, p := range s.Points[:s.N] {
		points = append(points, number(p.X)+" "+number(p.Y))
	}
	verb := "L"
	end := ""
	switch s.Kind {
	case scene.Curve:
		verb = "C"
	case scene.Polygon:
		end = "Z"
	}
	return fmt.Sprintf(`<path d="M%s%s%s%s"%s/>`, points[0], verb, strings.Join(points[1:], " "), end, paint(s.Paint))
}

func paint(p scene.Paint) string {
	text := ` fill="` + Colour(p.Fill) + `"`
	if p.Stroke.A == 0 {
		return text
	}
	text += ` stroke="` + Colour(p.Stroke) + `" stroke-width="` + number(p.Width) + `" stroke-linejoin="round"`
	if p.Dash > 0 {
		return text + ` stroke-dasharray="` + number(p.Dash) + `"`
	}
	return text + ` stroke-linecap="round"`
}

// label writes live text. What a viewer may set otherwise is drawn as
// outlines, under invisible text that can still be selected and searched.
func label(s scene.Shape) string {
	var drawn, attributes string
	if font := s.Face.Live(s.Text); font == nil {
		drawn = outlines(s)
		attributes = ` fill-opacity="0" textLength="` + number(s.Rect.W) + `"`
	} else {
		attributes = fontAttributes(font)
	}
	attributes += anchors[s.Align]
	return fmt.Sprintf(`%s<text x="%s" y="%s" font-size="%s" fill="%s"%s>%s</text>`, drawn,
		number(s.Rect.X+s.Rect.W*s.Align.Share()), number(s.Points[0].Y), number(s.Size), Colour(s.Fill),
		attributes, html.EscapeString(s.Text))
}

func fontAttributes(font *typeset.Font) string {
	family := ` font-family="` + font.CSS + `"`
	if font.Bold {
		return family + ` font-weight="bold"`
	}
	return family
}

var anchors = map[scene.Align]string{scene.Centre: ` text-anchor="middle"`, scene.Right: ` text-anchor="end"`}

// pathVerbs are those of a line and of the two curves, by their number of points.
var pathVerbs = map[int]byte{1: 'L', 2: 'Q', 3: 'C'}

// outlines draws a label's letters as one path.
func outlines(s scene.Shape) string {
	var path strings.Builder
	for x, g := range s.Glyphs(1) {
		for _, segment := range g.Outline() {
			verb := pathVerbs[segment.N]
			if segment.Begins {
				verb = 'M'
			}
			path.WriteByte(verb)
			for _, p := range segment.Points[:segment.N] {
				path.WriteString(number(x+(g.X+p.X)*s.Size) + " " + number(s.Points[0].Y+(g.Y+p.Y)*s.Size) + " ")
			}
		}
	}
	return `<path d="` + path.String() + `" fill="` + Colour(s.Fill) + `"/>`
}

// Colour writes a colour as SVG, CSS and DOT read it.
func Colour(c scene.Color) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// number writes a length to two places.
func number(v float64) string { return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64) }
