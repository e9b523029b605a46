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
	canvas := scene.At(0, 0, s.W, s.H).Inset(-slack, -slack)
	bounds := make([]scene.Rect, len(s.Shapes))
	for i := range s.Shapes {
		bounds[i] = s.Shapes[i].Bounds()
	}
	for i := range s.Shapes {
		shape := &s.Shapes[i]
		if shape.Kind != scene.Curve && !canvas.Holds(bounds[i]) { // a curve's control points may lie outside
			return fmt.Errorf("%q at %v is clipped", shape.Text, bounds[i])
		}
		if shape.Kind != scene.Label {
			continue
		}
		ground, err := groundOf(s, bounds, i)
		if err != nil {
			return err
		}
		if err := std.textFault(shape, ground); err != nil {
			return err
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

// slack forgives rounding to whole units.
const slack = 0.51

// groundOf returns the colour behind label i, or says what gets in its way. Bounds are those of the scene's shapes.
func groundOf(s *scene.Scene, bounds []scene.Rect, i int) (ground scene.Color, err error) {
	label := &s.Shapes[i]
	text := label.Rect.Inset(slack, slack)
	ground = s.Background
	for j := range bounds {
		if j == i || !bounds[j].Overlaps(text) {
			continue
		}
		other := &s.Shapes[j]
		isSolid := other.Kind == scene.Box && other.Fill.A != 0
		isOutlined := other.Kind == scene.Box && other.Stroke.A != 0
		holdsText := bounds[j].Holds(text)
		switch {
		case other.Kind == scene.Label:
			return ground, fmt.Errorf("%q overlaps %q", label.Text, other.Text)
		case j > i && isSolid:
			return ground, fmt.Errorf("%q is under a box at %v", label.Text, other.Rect)
		case isOutlined && !holdsText:
			return ground, fmt.Errorf("%q at %v crosses the edge of a box at %v", label.Text, text, other.Rect)
		case j < i && (isSolid || other.Kind == scene.Polygon) && holdsText:
			ground = other.Fill
		}
	}
	return ground, nil
}

func (std Standard) textFault(label *scene.Shape, ground scene.Color) error {
	const leastContrast = 4.5
	contrast := theme.Contrast(label.Fill, ground)
	isCut := strings.HasSuffix(label.Text, "…") && strings.TrimSpace(label.Text) != "…"
	switch {
	case label.Size < std.Smallest:
		return fmt.Errorf("%q has the size %v", label.Text, label.Size)
	case contrast < leastContrast:
		return fmt.Errorf("%q has a contrast of %.1f", label.Text, contrast)
	case std.Whole && isCut:
		return fmt.Errorf("%q is cut short", label.Text)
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
