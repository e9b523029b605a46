package deck

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// Code and data come in any size, so a slide tries several ways of showing them.

// zooms are the sizes of text against the slide's usual one, down to the least that any picture may have.
var zooms = []float64{1, 0.875, 0.75, 0.65625, float64(theme.SmallestOnScreen) / theme.SmallestInHall}

// A layout fills the area of a slide, and reports whether it has had room.
type layout func(*slide) bool

// arrange draws one of some layouts: that which shows the most, with the largest text. It reports false if none has room.
func (s *slide) arrange(layouts ...layout) bool {
	var best *scene.Scene
	for _, zoom := range zooms {
		for _, fill := range layouts {
			trial := &slide{Shot: &scene.Shot{}, design: s.design, area: s.area.Zoomed(1 / zoom)}
			if fill(trial) && (best == nil || shown(&trial.Scene) > shown(best)) {
				best = trial.Zoomed(zoom)
			}
		}
	}
	if best != nil {
		s.Add(best, scene.Point{})
	}
	return best != nil
}

// shown says how much a scene shows: its things and its whole labels, less the lines that have had to be broken.
func shown(s *scene.Scene) int {
	count := len(s.Groups)
	for _, shape := range s.Shapes {
		switch {
		case shape.GoesOn && shape.Face.Width("i") == shape.Face.Width("m"): // prose may take a line more, and code should not
			count--
		case shape.Kind == scene.Label && !shape.GoesOn && !strings.Contains(shape.Text, "…"):
			count++
		}
	}
	return count
}

// sideBySide gives some layouts equal shares of the width.
func sideBySide(all ...layout) layout {
	return func(s *slide) bool {
		width := (s.area.W+slideSize.gap)/float64(len(all)) - slideSize.gap
		return !slices.ContainsFunc(all, func(fill layout) bool { return !fill(s.takeLeft(width)) })
	}
}

// stacked gives some layouts equal shares of the height.
func stacked(all ...layout) layout {
	return func(s *slide) bool {
		height := s.area.H / float64(len(all))
		return !slices.ContainsFunc(all, func(fill layout) bool { return !fill(s.part(s.take(height))) })
	}
}

// headed puts a word above a layout.
func headed(name, heading string, fill layout) layout {
	return func(s *slide) bool {
		style := s.design.Bold(s.design.Smallest).In(s.design.Muted)
		row := s.take(style.Size * slideSize.leading)
		s.Group(name, scene.Prose, "", func() { s.TextIn(row, scene.Centre, style, heading) })
		return fill(s)
	}
}

// prose is the layout of a paragraph.
func prose(text string) layout {
	return func(s *slide) bool {
		style := s.design.Sans(s.design.Smallest)
		lines := style.Wrap(text, s.area.W)
		s.Group("given", scene.Prose, "", func() { s.write(s.area, scene.Left, style, lines) })
		return float64(len(lines))*style.Size*slideSize.leading <= s.area.H
	}
}

// stackOf lists calls, all of them if there is room. The last has a note.
func stackOf(labels []string, note string) layout {
	const leastRows = 4
	return func(s *slide) bool {
		fits := s.area.W >= s.stackWidth(labels, note) && s.area.H >= float64(min(len(labels), leastRows))*slideSize.row
		if fits {
			s.calls(labels, note)
		}
		return fits
	}
}

// numberedCode is a listing with its numbers, its marks and its badges.
type numberedCode []widget.CodeLine

// numberedSize has its measures.
var numberedSize = struct{ row, tallestRow, pointer, leastBeside float64 }{row: 24, tallestRow: 38, pointer: 18, leastBeside: 150}

func (c numberedCode) style(design theme.Design) widget.CodeStyle {
	style := widget.CodeStyle{Design: design, Font: design.Mono(design.Smallest), Steps: widget.StepOnBadge, BarRight: slideSize.gap / 2}
	for _, line := range c {
		if line.Number > 0 {
			style.NumberGap = slideSize.gap
			style.Numbers = max(style.Numbers, design.Note().Width(words.Int(line.Number))+style.NumberGap+slideSize.gap/2)
		}
	}
	return style
}

// size returns the least that the code needs.
func (c numberedCode) size(design theme.Design) (width, height float64) {
	style := c.style(design)
	for _, line := range c {
		own := style.Font.Width(line.Text)
		if line.Step != "" {
			own += slideSize.gap + widget.BadgeWidth(design, line.Step)
		}
		width = max(width, own)
	}
	return numberedSize.pointer + style.Numbers + width + slideSize.gap, float64(len(c))*c.leastRow() + slideSize.gap
}

// leastRow is higher where badges must not touch.
func (c numberedCode) leastRow() float64 {
	for _, line := range c {
		if line.Step != "" {
			return slideSize.row
		}
	}
	return numberedSize.row
}

// alone is the layout of the code by itself.
func (c numberedCode) alone(s *slide) bool {
	width, height := c.size(s.design)
	if width > s.area.W || height > s.area.H {
		return false
	}
	row := widget.Indent(s.area.Inset(0, slideSize.gap/2), numberedSize.pointer)
	row.W -= slideSize.gap - 1
	row.H = min(row.H/float64(len(c)), numberedSize.tallestRow)
	s.drawCode(c.style(s.design), c, row)
	return true
}

// with returns the layouts of the code together with something else, which may be nil. The last has only the code.
func (c numberedCode) with(other layout) []layout {
	if len(c) == 0 {
		return []layout{other}
	}
	if other == nil {
		return []layout{c.alone}
	}
	beside := func(s *slide) bool {
		width, _ := c.size(s.design)
		return width+numberedSize.leastBeside <= s.area.W && c.alone(s.takeLeft(width+1)) && other(s)
	}
	above := func(s *slide) bool {
		_, height := c.size(s.design)
		fits := height < s.area.H && c.alone(s.part(s.take(height+1)))
		s.take(slideSize.gap / 2)
		return fits && other(s)
	}
	return []layout{beside, above, c.alone}
}
