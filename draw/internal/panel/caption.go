package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/widget"
)

// A caption panel has one text size and one text column for a whole film.
type caption struct {
	design theme.Design
	at     func(stop int) narrator.Caption
	sample []narrator.Caption // to size the box
	indent float64            // of the text, after a badge
	box    scene.Rect
	size   float64
}

// captionSize has the measures of the caption.
var captionSize = struct {
	text, wanted, leading        float64 // sizes of text: the usual one, and the one that room is asked for
	padX, padY, badgeGap, radius float64
	width                        float64
	least, leastAtMost           float64 // the height that it needs
	want, wantAtMost             float64
	alone                        float64 // a height that it gets only by itself on the canvas
	grow                         float64
}{
	text: 24, wanted: 22, leading: 1.22,
	padX: 16, padY: 7, badgeGap: 12, radius: 10,
	width: 300,
	least: 50, leastAtMost: 130,
	want: 54, wantAtMost: 150,
	alone: 200,
	grow:  0.001,
}

// Caption makes the caption panel.
func Caption(s Script) (Panel, error) {
	at := func(i int) narrator.Caption { return s.Narrator.Caption(s.Timeline, i) }
	return newCaption(s.Design, len(s.Timeline.Stops), at), nil
}

func newCaption(design theme.Design, stops int, at func(int) narrator.Caption) *caption {
	p := &caption{design: design, at: at}
	for _, i := range sample(stops) {
		c := at(i)
		p.sample = append(p.sample, c)
		if c.Badge != "" {
			p.indent = max(p.indent, widget.BadgeWidth(design, c.Badge)+captionSize.badgeGap)
		}
	}
	return p
}

// column returns the part of a box that a caption's text may take.
func (p *caption) column(box scene.Rect, c narrator.Caption) scene.Rect {
	r := box.Inset(captionSize.padX, captionSize.padY-1)
	if c.Badge != "" {
		r.X = r.X + p.indent
		r.W = r.W - p.indent
	}
	return r
}

// height returns the height that the longest of some captions needs.
func (p *caption) height(width, size float64, captions ...narrator.Caption) float64 {
	lines := 1
	for _, c := range captions {
		lines = max(lines, len(p.design.Sans(size).Wrap(c.Text, p.column(scene.Rect{W: width}, c).W)))
	}
	return float64(lines)*size*captionSize.leading + 2*captionSize.padY
}

// fitting returns the largest size, from one down, at which some captions fit the box.
func (p *caption) fitting(size float64, captions ...narrator.Caption) float64 {
	for size > p.design.Smallest && p.height(p.box.W, size, captions...) > p.box.H+epsilon {
		size--
	}
	return size
}

func (p *caption) Needs(area scene.Rect, _ Squeeze) Needs {
	size := captionSize
	height := func(width float64) need {
		least := max(p.height(width, p.design.Smallest, p.sample...), size.least)
		want := max(p.height(width, size.wanted, p.sample...), size.want)
		return need{least: min(least, size.leastAtMost, area.H), want: min(want, size.wantAtMost), grow: size.grow}
	}
	return Needs{need{least: size.width, want: size.width, grow: 1}, height}
}

func (p *caption) Place(box scene.Rect) bool {
	p.box = box
	p.size = captionSize.text
	if box.H > captionSize.alone {
		p.size *= 2
	}
	p.size = p.fitting(p.size, p.sample...)
	return true
}

func (p *caption) Draw(s *scene.Shot, i int) {
	c := p.at(i)
	style := p.design.Sans(p.fitting(p.size, c)) // it may be longer than any that the box was measured for
	r := p.column(p.box, c)
	leading := style.Size * captionSize.leading
	lines := style.WrapTo(c.Text, r.W, max(int(r.H/leading), 1))
	badge := p.design.Accent
	if c.Alert {
		badge = p.design.Alert
	}
	s.Group("caption", scene.Prose, c.Text, func() {
		s.Box(p.box, captionSize.radius, p.design.Quiet())
		if c.Badge != "" {
			widget.Badge(&s.Scene, p.design, p.box.X+captionSize.padX, p.box.MidY(), badge, c.Badge)
		}
		s.Paragraph(scene.At(r.X, r.MidY()-leading*float64(len(lines))/2, r.W, 0), scene.Left, leading, style, lines)
	})
}

// words counts what there is to read at a stop.
func (p *caption) words(stop int) int {
	c := p.at(stop)
	return typeset.Words(c.Badge) + typeset.Words(c.Text)
}
