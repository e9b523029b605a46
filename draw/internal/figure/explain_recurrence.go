package figure

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// recurrenceSize has the measures of the box with the recurrence.
var recurrenceSize = struct {
	text, leastText, row      float64
	pad, radius, above, below float64
	top                       float64 // from the box to its first line
}{
	text: 26, leastText: 20, row: 36,
	pad: 16, radius: 10, above: 14, below: 18,
	top: 9,
}

// drawRecurrence fills the foot of the picture, and returns the y of its top.
func (e *explanation) drawRecurrence(s *scene.Shot) float64 {
	design := e.design
	size := recurrenceSize
	width := s.W - 2*margin - 2*size.pad
	chain := e.Recurrence()
	style := design.Sans(size.text)
	var lines []scene.Formula
	for ; style.Size >= size.leastText; style.Size -= 2 {
		lines = breakFormula(chain, style, design.Smallest, width)
		if len(lines) == 1 {
			break
		}
	}
	style.Size = max(style.Size, size.leastText)
	if e.brief && len(lines) > 1 { // the boards need the room more
		return s.H
	}
	var terms []string
	if !e.brief {
		rule := narrator.ExtraRule(design.Words, e.Run.Puzzle)
		terms = design.Note().Wrap(design.Words.Sentences(rule, e.Terms(), e.Basis()), width)
	}
	h := float64(len(lines))*size.row + float64(len(terms))*lineHeight + size.pad
	box := scene.At(margin, s.H-size.below-h, s.W-2*margin, h)
	s.Group("recurrence", scene.Prose, "", func() {
		s.Box(box, size.radius, design.Quiet())
		y := box.Y + size.top
		for _, line := range lines {
			s.Formula(box.MidX(), y+size.row/2, scene.Centre, style, design.Smallest, line)
			y += size.row
		}
		s.Paragraph(scene.At(box.X+size.pad, y-2, width, 0), scene.Centre, lineHeight, design.Note(), terms)
	})
	return box.Y
}

// breakFormula joins terms into lines, and breaks a term that is too wide alone.
func breakFormula(chain []scene.Formula, style scene.Style, smallest, width float64) (lines []scene.Formula) {
	for _, term := range chain {
		last := len(lines) - 1
		if last >= 0 && (lines[last]+" "+term).Width(style, smallest) <= width {
			lines[last] += " " + term
			continue
		}
		for _, line := range style.Wrap(string(term), width) {
			lines = append(lines, scene.Formula(line))
		}
	}
	return lines
}
