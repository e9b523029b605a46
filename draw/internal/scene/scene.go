// Package scene is the drawing vocabulary: a plain list of shapes and text.
// Layout code makes scenes and formats write them; neither knows the other.
package scene

import (
	"image/color"
	"math"

	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// A Scene is one picture. Lengths are in its own units, with y downwards.
type Scene struct {
	W, H        float64
	Scale       float64 // pixels or points for each unit
	Background  Color
	Title       string  // its heading; may be empty
	Name        string  // of the file that it is part of, for a title bar
	Language    string  // a BCP 47 tag
	Bookmark    string  // of a page; empty is its title
	Description string  // the picture in words
	Shapes      []Shape // back to front
	Groups      []Group // in reading order; one that holds others comes before them
}

// A Color is opaque or, as the zero value, absent.
type Color = color.RGBA

// A Point is a place or an offset.
type Point struct{ X, Y float64 }

// A ShapeKind is a kind of shape.
type ShapeKind uint8

// The kinds of shape.
const (
	Box     ShapeKind = iota // Rect, with corners rounded by Radius
	Line                     // straight through Points[:N]
	Curve                    // a cubic Bézier with four Points
	Polygon                  // closed through Points[:N]
	Label                    // Text, in the colour Fill, starting at Points[0] on its baseline
)

// A Shape is one thing in a scene. Shapes compare with ==, which is how the
// formats find what changed between two frames.
type Shape struct {
	Kind   ShapeKind
	N      uint8 // how many of the Points are used
	Align  Align // the end of a label that stays put if a viewer's font differs
	Rect   Rect  // of a label: the room that its letters take
	Radius float64
	Points [4]Point
	Paint
	Text string
	Face *typeset.Face
	Size float64
	// Of a paragraph's lines: the width that it was wrapped to, and whether this one follows another.
	Column float64
	GoesOn bool
}

// Paint says how a shape is filled and outlined.
type Paint struct {
	Fill, Stroke Color
	Width        float64 // of the stroke
	Dash         float64 // the length of dashes and gaps; 0 is solid
}

// Solid fills with a colour.
func Solid(c Color) Paint { return Paint{Fill: c} }

// Pen strokes with a colour.
func Pen(c Color, width float64) Paint { return Paint{Stroke: c, Width: width} }

// Filled returns the paint with a fill.
func (p Paint) Filled(c Color) Paint {
	p.Fill = c
	return p
}

// Dashed returns the paint with dashes.
func (p Paint) Dashed(length float64) Paint {
	p.Dash = length
	return p
}

// Pixels returns the size of the scene as an image.
func (s *Scene) Pixels() (w, h int) {
	return int(math.Round(s.W * s.Scale)), int(math.Round(s.H * s.Scale))
}

// Box adds a rectangle with rounded corners.
func (s *Scene) Box(r Rect, radius float64, p Paint) {
	if r.W > 0 && r.H > 0 {
		s.Shapes = append(s.Shapes, Shape{Kind: Box, Rect: r, Radius: min(radius, r.W/2, r.H/2), Paint: p})
	}
}

// Line adds straight lines through two to four points.
func (s *Scene) Line(p Paint, points ...Point) { s.path(Line, p, points) }

// Polygon adds a triangle or a quadrilateral.
func (s *Scene) Polygon(p Paint, points ...Point) { s.path(Polygon, p, points) }

// Curve adds a cubic Bézier curve from a to d.
func (s *Scene) Curve(p Paint, a, b, c, d Point) { s.path(Curve, p, []Point{a, b, c, d}) }

// Arrowhead adds a triangle with its tip at a point, heading along the unit vector dir.
func (s *Scene) Arrowhead(tip, dir Point, size float64, c Color) {
	x := tip.X - dir.X*size
	y := tip.Y - dir.Y*size
	half := size / 2
	s.Polygon(Solid(c), tip, Point{x - dir.Y*half, y + dir.X*half}, Point{x + dir.Y*half, y - dir.X*half})
}

// path adds a shape through some points, unless they are all the same.
func (s *Scene) path(kind ShapeKind, p Paint, points []Point) {
	shape := Shape{Kind: kind, N: uint8(len(points)), Paint: p}
	copy(shape.Points[:], points)
	for _, at := range points {
		if at != points[0] {
			s.Shapes = append(s.Shapes, shape)
			return
		}
	}
}

// Moved returns the shape shifted by an offset.
func (s Shape) Moved(by Point) Shape {
	if s.Kind == Box || s.Kind == Label {
		s.Rect.X += by.X
		s.Rect.Y += by.Y
	}
	for i := range s.N {
		s.Points[i].X += by.X
		s.Points[i].Y += by.Y
	}
	return s
}

// Bounds returns a rectangle that holds the shape and its outline.
func (s *Shape) Bounds() Rect {
	if s.Kind == Box || s.Kind == Label {
		return s.Rect.Inset(-s.Width/2, -s.Width/2)
	}
	r := Rect{X: s.Points[0].X, Y: s.Points[0].Y}
	for _, p := range s.Points[1:s.N] {
		r = r.Union(Rect{X: p.X, Y: p.Y})
	}
	return r.Inset(-s.Width/2, -s.Width/2)
}
