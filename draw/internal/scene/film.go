package scene

import (
	"context"
	"io"
	"math"
)

// A Film is a row of pictures and the motion that leads to each. Shot is a pure
// function, and safe to call from many goroutines.
type Film struct {
	Len   int
	Shot  func(i int) *Shot
	Words func(i int) int // in the caption that a shot shows
}

// A Shot is the picture at a stop, with the motions that lead to it. Its Description is the caption.
type Shot struct {
	Scene
	Motions []Motion
	Links   []Link
	Focus   Rect   // of the running call, in a tree
	Running string // the name of that call
}

// A Motion brings Shapes[First:End] to the place where the shot has them.
type Motion struct {
	First, End int
	Offset     func(t float64) Point // from their final place, for t from 0 to 1
}

// A Link is a part of the picture that leads to a shot.
type Link struct {
	Area  Rect
	Name  string // of its call
	Label string
	Shot  int
	Since int // the first shot that has this part
}

// Move sets in motion the shapes that draw adds.
func (s *Shot) Move(offset func(t float64) Point, draw func()) {
	first := len(s.Shapes)
	draw()
	if offset != nil {
		s.Motions = append(s.Motions, Motion{first, len(s.Shapes), offset})
	}
}

// At returns the scene at progress t, from 0 to 1. Offsets are whole pixels, so
// that a shape and its label never drift apart.
func (s *Shot) At(t float64) *Scene { return s.AtIn(t, new(Scene)) }

// AtIn is At, but it may reuse a frame that is no longer needed.
func (s *Shot) AtIn(t float64, frame *Scene) *Scene {
	if t >= 1 {
		return &s.Scene
	}
	shapes := append(frame.Shapes[:0], s.Shapes...)
	*frame = s.Scene
	frame.Shapes = shapes
	for _, m := range s.Motions {
		by := m.Offset(t)
		by.X = math.Round(by.X*s.Scale) / s.Scale
		by.Y = math.Round(by.Y*s.Scale) / s.Scale
		for i := m.First; i < m.End; i++ {
			frame.Shapes[i] = frame.Shapes[i].Moved(by)
		}
	}
	return frame
}

// Ease starts and ends a motion gently. It maps 0…1 to 0…1 and clamps the rest.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}

// Glide is the offset of a straight, eased motion that starts at an offset.
func Glide(from Point) func(float64) Point {
	if from == (Point{}) {
		return nil
	}
	return func(t float64) Point { return Point{from.X * (1 - Ease(t)), from.Y * (1 - Ease(t))} }
}

// A Slide is a scene with what only a presenter needs.
type Slide struct {
	*Scene
	Notes string
	Movie *Movie // nil if it has none
}

// A Movie is a GIF in a part of a slide.
type Movie struct {
	Area        Rect
	Description string
	Write       func(context.Context, io.Writer) error
}
