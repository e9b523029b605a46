package scenetest

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
)

// Listing returns a scene as text, for a golden file: a line for each group and each shape, from back to front.
func Listing(s *scene.Scene) string {
	var out strings.Builder
	fmt.Fprintf(&out, "scene %s %q\n", numbers(s.W, s.H), s.Description)
	list(&out, s.Whole(), "")
	return out.String()
}

func list(out *strings.Builder, part scene.Part, indent string) {
	part.Each(func(shapes []scene.Shape) {
		for _, shape := range shapes {
			fmt.Fprintf(out, "%s%s%s\n", indent, geometry(shape), paint(shape.Paint))
		}
	}, func(inner scene.Part) {
		fmt.Fprintf(out, "%sgroup %q %q\n", indent, inner.Name, inner.Description)
		list(out, inner, indent+" ")
	})
}

var pathNames = map[scene.ShapeKind]string{scene.Line: "line", scene.Curve: "curve", scene.Polygon: "polygon"}

func geometry(s scene.Shape) string {
	switch s.Kind {
	case scene.Box:
		return "box " + numbers(s.Rect.X, s.Rect.Y, s.Rect.W, s.Rect.H)
	case scene.Label:
		return fmt.Sprintf("text %q %s size %s", s.Text, numbers(s.Points[0].X, s.Points[0].Y), numbers(s.Size))
	}
	text := pathNames[s.Kind]
	for _, point := range s.Points[:s.N] {
		text += " " + numbers(point.X, point.Y)
	}
	return text
}

func paint(p scene.Paint) string {
	text := ""
	if p.Fill.A != 0 {
		text += " fill " + hex(p.Fill)
	}
	if p.Stroke.A != 0 {
		text += " stroke " + hex(p.Stroke) + " " + numbers(p.Width)
	}
	if p.Dash != 0 {
		text += " dashed"
	}
	return text
}

func hex(c scene.Color) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

// numbers rounds to tenths. Processors differ in the last bits, so the nudge keeps a half such as 0.25 from going either way.
func numbers(values ...float64) string {
	const nudge = 1e-6
	texts := make([]string, len(values))
	for i, value := range values {
		tenths := math.Floor((value+nudge)*10 + 0.5)
		texts[i] = strconv.FormatFloat(tenths/10, 'f', -1, 64)
	}
	return strings.Join(texts, ",")
}
