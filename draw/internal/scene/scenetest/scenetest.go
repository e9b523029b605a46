// Package scenetest holds scenes to the rules of the pictures, for the tests of all that make them.
package scenetest

import (
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A Standard is what every scene must meet.
type Standard struct {
	Smallest float64 // text
	Whole    bool    // no text is cut short
}

// Fault returns the first way in which a scene falls short, or nil.
func (std Standard) Fault(s *scene.Scene) error {
	const slack = 0.51
	canvas := scene.At(0, 0, s.W, s.H).Inset(-slack, -slack)
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		if shape.Kind != scene.Curve && !canvas.Holds(shape.Bounds()) {
			return fmt.Errorf("%q at %v is clipped", shape.Text, shape.Bounds())
		}
		if shape.Kind != scene.Label {
			continue
		}
		text := shape.Rect.Inset(slack, slack)
		ground := s.Background
		for j := range s.Shapes {
			other := &s.Shapes[j]
			switch solid := other.Kind == scene.Box && other.Fill.A != 0; {
			case j == i || !other.Bounds().Overlaps(text):
			case other.Kind == scene.Label:
				return fmt.Errorf("%q overlaps %q", shape.Text, other.Text)
			case j > i && solid:
				return fmt.Errorf("%q is under a box at %v", shape.Text, other.Rect)
			case other.Kind == scene.Box && other.Stroke.A != 0 && !other.Bounds().Holds(text):
				return fmt.Errorf("%q at %v crosses the edge of a box at %v", shape.Text, text, other.Rect)
			case j < i && (solid || other.Kind == scene.Polygon) && other.Bounds().Holds(text):
				ground = other.Fill
			}
		}
		switch {
		case shape.Size < std.Smallest:
			return fmt.Errorf("%q has the size %v", shape.Text, shape.Size)
		case theme.Contrast(shape.Fill, ground) < 4.5:
			return fmt.Errorf("%q has a contrast of %.1f", shape.Text, theme.Contrast(shape.Fill, ground))
		case std.Whole && strings.HasSuffix(shape.Text, "…") && strings.TrimSpace(shape.Text) != "…":
			return fmt.Errorf("%q is cut short", shape.Text)
		}
	}
	names := map[string]bool{}
	for _, g := range s.Groups {
		if names[g.Name] {
			return fmt.Errorf("two groups are called %q", g.Name)
		}
		names[g.Name] = true
	}
	return nil
}

// Text returns a scene's labels, one on a line.
func Text(s *scene.Scene) string {
	var labels []string
	for _, shape := range s.Shapes {
		if shape.Kind == scene.Label {
			labels = append(labels, shape.Text)
		}
	}
	return strings.Join(labels, "\n")
}
