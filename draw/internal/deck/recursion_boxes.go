package deck

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The pictures of a recursion whose data has none: its calls, in boxes.

// boxSize has their measures.
var boxSize = struct{ text, height, pad, drop, arrow float64 }{text: 26, height: 50, pad: 14, drop: 130, arrow: 70}

// boxes are drawn on a slide in one font.
type boxes struct {
	*slide
	font scene.Style
}

// boxesFor returns the boxes with the largest font in which a text fits a width.
func (s *slide) boxesFor(text string, width float64) boxes {
	return boxes{s, s.design.Mono(boxSize.text).Shrink(text, width-2*boxSize.pad, s.design.Smallest)}
}

func (b boxes) width(text string) float64 { return b.font.Width(text) + 2*boxSize.pad }

// box adds a text in a box around a point.
func (b boxes) box(x, y float64, paint scene.Paint, text string) {
	font := b.font
	if paint.Fill == b.design.Accent {
		font = font.In(b.design.OnFill)
	}
	b.Box(scene.Around(x, y, b.width(text), boxSize.height), slideSize.radius, paint)
	b.Text(x, y, scene.Centre, font, text)
}

// job is the layout of the outermost call, with an arrow to its result.
func (e *example) job(s *slide) bool {
	call := e.root.Text()
	result := e.root.Result()
	b := s.boxesFor(call+result, s.area.W-boxSize.arrow-2*boxSize.pad-slideSize.gap)
	width := b.width(call)
	if result != "" {
		width += boxSize.arrow + b.width(result)
	}
	left := s.area.MidX() - width/2
	y := s.area.MidY()
	s.Group("job", scene.Figure, e.told.Ends(e.root), func() {
		b.box(left+b.width(call)/2, y, widget.Plain(s.design), call)
		if result == "" {
			return
		}
		from := scene.Pt(left+b.width(call)+slideSize.gap, y)
		tip := scene.Pt(from.X+boxSize.arrow-2*slideSize.gap, y)
		s.Line(scene.Pen(s.design.Accent, widget.Heavy), from, scene.Pt(tip.X-slideSize.gap/2, y))
		s.Arrowhead(tip, scene.Pt(1, 0), slideSize.gap, s.design.Accent)
		b.box(left+width-b.width(result)/2, y, scene.Solid(s.design.Accent), result)
	})
	return width < s.area.W && boxSize.height < s.area.H
}

// family returns the layouts of a call above the calls that it makes, of which so many have returned.
// Where those are too many for a row, it has the ones around the last that has returned.
func family(c *story.Call, returned int, hasEnded bool) (layouts []layout) {
	const mostInRow = 4
	all := c.Calls()
	for count := min(len(all), mostInRow); count >= min(len(all), 1); count-- {
		skipped := max(min(returned-(count+1)/2, len(all)-count), 0)
		layouts = append(layouts, func(s *slide) bool { return s.family(c, all[skipped:skipped+count], returned-skipped, hasEnded) })
	}
	return layouts
}

func (s *slide) family(c *story.Call, calls []*story.Call, returned int, hasEnded bool) bool {
	columns := float64(max(len(calls), 1))
	longest := ""
	for _, inner := range append([]*story.Call{c}, calls...) {
		for _, text := range []string{inner.Text(), "↑ " + inner.Result()} {
			if len(text) > len(longest) {
				longest = text
			}
		}
	}
	b := s.boxesFor(longest, s.area.W/columns-2*slideSize.gap-1)
	pitch := b.width(longest) + 2*slideSize.gap
	top := scene.Pt(s.area.MidX(), s.area.MidY()-(boxSize.drop-boxSize.height)/2)
	s.Group("calls", scene.Prose, "", func() {
		b.box(top.X, top.Y, widget.Plain(s.design), c.Text())
		if hasEnded {
			b.handsBack(top.X, top.Y-boxSize.height, c)
		}
	})
	for i, inner := range calls {
		x := top.X + (float64(i)-(columns-1)/2)*pitch
		s.Group(fmt.Sprint("calls/", i), scene.Prose, "", func() { b.child(top, x, inner, i < returned) })
	}
	return columns*pitch < s.area.W && boxSize.drop+2*boxSize.height < s.area.H
}

// child adds a trusted call under its caller.
func (b boxes) child(caller scene.Point, x float64, c *story.Call, hasReturned bool) {
	size := boxSize
	y := caller.Y + size.drop
	end := y - size.height/2
	if hasReturned && c.Result() != "" {
		b.handsBack(x, y-size.height/2-b.font.Size*2/3, c)
		end -= b.font.Size * 4 / 3
	}
	b.Line(widget.Plain(b.design), scene.Pt(caller.X, caller.Y+size.height/2), scene.Pt(x, end))
	b.box(x, y, widget.Current(b.design).Dashed(widget.Dash), c.Text())
}

func (b boxes) handsBack(x, y float64, c *story.Call) {
	if c.Result() != "" {
		style := b.design.Bold(b.font.Size).In(b.design.Accent)
		b.Text(x, y, scene.Centre, style, b.design.Words.Say(words.Upwards, words.With{"result": c.Result()}))
	}
}
