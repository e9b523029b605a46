package panel

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A header is the title on the left and the counter on the right, or under it.
// Beneath them stands the rule of a variant.
type header struct {
	rule                     []string // lines under the title
	ruleStyle                scene.Style
	title                    string
	titleBox, counterBox     scene.Rect
	titleStyle, counterStyle scene.Style
}

// headerSize has the measures of the header.
var headerSize = struct {
	height, secondLine, gapAcross, gapBelow float64
	title, leastTitle, counter              float64 // sizes of text
	counterShare                            float64 // of the width
}{
	height: 38, secondLine: 26, gapAcross: 24, gapBelow: 6,
	title: 28, leastTitle: 22, counter: 24,
	counterShare: 0.4,
}

func newHeader(design theme.Design, title, rule, longestCounter string, box scene.Rect) header {
	size := headerSize
	h := header{title: title, titleBox: scene.At(box.X, box.Y, box.W, size.height)}
	h.counterStyle = design.Sans(size.counter).In(design.Muted).Shrink(longestCounter, box.W*size.counterShare, design.Smallest)
	w := min(h.counterStyle.Width(longestCounter), box.W)
	h.counterBox = scene.At(box.Right()-w, box.Y, w, size.height)
	if design.Bold(size.leastTitle).Width(title) <= box.W-w-size.gapAcross {
		h.titleBox.W -= w + size.gapAcross
	} else {
		h.counterBox.Y = h.titleBox.Bottom()
		h.counterBox.H = size.secondLine
	}
	h.titleStyle = design.Bold(size.title).Shrink(title, h.titleBox.W, design.Smallest)
	h.ruleStyle = design.Note()
	h.rule = h.ruleStyle.WrapTo(rule, box.W, 2)
	return h
}

// below returns what the header leaves of an area.
func (h header) below(area scene.Rect) scene.Rect {
	top := h.counterBox.Bottom() + float64(len(h.rule))*headerSize.secondLine + headerSize.gapBelow
	return scene.At(area.X, top, area.W, area.Bottom()-top)
}

func (h header) draw(s *scene.Shot, counter string) {
	s.Group("title", scene.Heading, "", func() { s.TextIn(h.titleBox, scene.Left, h.titleStyle, h.title) })
	s.Group("counter", scene.Prose, "", func() { s.TextIn(h.counterBox, scene.Right, h.counterStyle, counter) })
	s.Group("rule", scene.Prose, "", func() {
		r := scene.At(h.titleBox.X, h.counterBox.Bottom(), h.counterBox.Right()-h.titleBox.X, 0)
		s.Paragraph(r, scene.Left, headerSize.secondLine, h.ruleStyle, h.rule)
	})
	s.Title = h.title
	s.Bookmark = counter
}
