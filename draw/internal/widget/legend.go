package widget

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A Legend explains the signs that a tree uses.
type Legend struct {
	Results, Changes, Order, Repeats, Folds bool

	outcomes [story.EndsLater + 1]bool
}

// legendSize has the measures of a legend.
var legendSize = struct {
	row, gap                 float64 // the height of a row, and the space between its entries
	sample, sampleH, radius  float64 // the small box that shows a sign
	sampleX, sampleY, indent float64 // where that box and the text begin in an entry
}{
	row: 27, gap: 22,
	sample: 26, sampleH: 14.5, radius: 3,
	sampleX: 8, sampleY: 7, indent: 42,
}

var outcomeKeys = []struct {
	outcome story.Outcome
	key     words.Key
}{
	{story.Raises, words.KeyRaises},
	{story.Yields, words.KeyYields},
	{story.NeverReturns, words.KeyNever},
	{story.DeadEnd, words.KeyDeadEnd},
}

// Include adds the signs of a call.
func (l *Legend) Include(w *words.Catalogue, c *story.Call) {
	l.Results = l.Results || narrator.OnEdge(w, c) != ""
	l.Changes = l.Changes || c.Changed() != ""
	l.outcomes[c.Outcome()] = true
}

// Height returns the height of the legend at a width.
func (l Legend) Height(design theme.Design, width float64) float64 {
	return l.Draw(new(scene.Scene), design, scene.Rect{W: width})
}

// Draw adds the legend from the top of r and within its width, and returns the y below it.
func (l Legend) Draw(s *scene.Scene, design theme.Design, r scene.Rect) float64 {
	size := legendSize
	x := r.X
	bottom := r.Y
	add := func(used bool, key words.Key, drawSample func(scene.Rect)) {
		if !used {
			return
		}
		text := design.Words.Say(key)
		indent := 0.0
		if drawSample != nil {
			indent = size.indent
		}
		if bottom == r.Y || x+indent+design.Note().Width(text) > r.Right() {
			x = r.X
			bottom += size.row
		}
		entry := scene.At(x, bottom-size.row, r.Right()-x, size.row)
		if drawSample != nil {
			drawSample(scene.At(x+size.sampleX, entry.Y+size.sampleY, size.sample, size.sampleH))
		}
		width := s.TextIn(Indent(entry, indent), scene.Left, design.Note(), text)
		x += indent + width + size.gap
	}
	add(l.Results, words.KeyResult, nil)
	add(l.Changes, words.KeyChanged, nil)
	add(l.Order, words.KeyOrder, nil)
	for _, e := range outcomeKeys {
		add(l.outcomes[e.outcome], e.key, func(box scene.Rect) {
			s.Box(box, size.radius, outcomePaint(design, e.outcome, scene.Pen(design.Ink, design.Hair())))
			outcomeMark(s, design, e.outcome, box)
		})
	}
	add(l.Repeats, words.KeyRepeat, func(box scene.Rect) { RepeatSample(s, design, box, size.radius) })
	add(l.Folds, words.KeyFolded, func(box scene.Rect) { foldMark(s, design, scene.At(box.X, box.Y, box.W, 0)) })
	return bottom
}

// RepeatSample adds an empty box that looks like a repeated call.
func RepeatSample(s *scene.Scene, design theme.Design, box scene.Rect, radius float64) {
	s.Box(box, radius, Faulty(design))
	cornerFlag(s, design, box)
}
