package program

import (
	"strconv"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// turtle takes a move of Python's turtle: its kind, where it begins and ends, and the heading.
func (s *stream) turtle(f fields) {
	const bytesForAStroke = 40
	var stroke trace.Stroke
	for i := range stroke {
		stroke[i], _ = strconv.ParseFloat(finite(f.raw(1+i)).Text, 64)
	}
	count := func() data.Value { return data.Value{Kind: data.Integer, Text: strconv.Itoa(len(s.Strokes))} }
	var changed data.Variables
	switch f.raw(0) {
	case "stroke":
		s.Strokes = append(s.Strokes, stroke)
		s.count(1, bytesForAStroke)
	case "clear":
		changed = data.Variables{{Name: trace.TurtleErased, Value: count()}}
	}
	s.shared = s.merged(s.shared, append(changed,
		data.Variable{Name: trace.TurtleStrokes, Value: count()},
		data.Variable{Name: trace.TurtleX, Value: finite(f.raw(3))},
		data.Variable{Name: trace.TurtleY, Value: finite(f.raw(4))},
		data.Variable{Name: trace.TurtleHeading, Value: finite(f.raw(5))}), true)
}

// finite reads a real number, and takes any that JSON lacks for 0.
func finite(text string) data.Value {
	if v := realNumber(text); v.Kind == data.Real {
		return v
	}
	return realNumber("0")
}
