package owned

import (
	"strconv"

	"github.com/hanoi/hanoi/trace"
)

// A Drawing is the strokes of Python's turtle. Each call owns those that are made while it is open.
type Drawing struct{ Strokes []trace.Stroke }

// Name returns the module's.
func (*Drawing) Name() string { return "turtle" }

func findDrawing(r *Recursion) Data {
	if r.program == nil {
		return nil
	}
	d := &Drawing{r.program.Strokes}
	if r.all(func(c *Call) bool { return d.Of(c).Len() <= 0 }) {
		return nil
	}
	return d
}

func (d *Drawing) count(s *trace.State, name string) int {
	value, _ := s.Shared.Find(name)
	n, _ := integer(value)
	return min(max(n, 0), len(d.Strokes))
}

// Of returns the strokes that a call makes, with those of the calls inside it.
func (d *Drawing) Of(c *Call) Span {
	last := c
	for !last.Returned && len(last.Children) > 0 {
		last = last.Children[len(last.Children)-1]
	}
	start := d.count(c.Start(), trace.TurtleStrokes)
	return Span{start, max(d.count(last.Last(), trace.TurtleStrokes), start)}
}

// Shown returns the strokes that have been made and not erased in a state.
func (d *Drawing) Shown(s *trace.State) Span {
	end := d.count(s, trace.TurtleStrokes)
	return Span{min(d.count(s, trace.TurtleErased), end), end}
}

// A Pose is where the turtle that has moved last stands, and its heading in degrees from the east towards the north.
type Pose struct{ X, Y, Heading float64 }

// PoseIn returns the pose in a state.
func PoseIn(s *trace.State) Pose {
	number := func(name string) float64 {
		value, _ := s.Shared.Find(name)
		x, _ := strconv.ParseFloat(value.Text, 64)
		return x
	}
	return Pose{number(trace.TurtleX), number(trace.TurtleY), number(trace.TurtleHeading)}
}
