package panel

import (
	"fmt"
	"math"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func (p *growingTree) Draw(s *scene.Shot, i int) {
	stop := p.Timeline.Stops[i]
	spots := p.view.spots(stop)
	before := map[*story.Call]scene.Rect{}
	for _, was := range p.view.spots(p.Timeline.Stops[max(i-1, 0)]) {
		before[was.call] = was.rect
	}
	s.Links = p.view.links()
	s.Group("tree", scene.Figure, p.Narrator.Summary(), func() {
		for _, at := range spots {
			p.drawEdge(s, at, stop)
		}
		for j, at := range spots {
			if at.call == nil {
				s.Group(fmt.Sprint("tree/more-", j), scene.Prose, "", func() {
					s.TextIn(at.rect, scene.Centre, p.Design.Note(), p.Design.Words.Few(words.More, at.more))
				})
				continue
			}
			if j == 0 || at.call == stop.Call {
				s.Focus = at.rect
			}
			var offset scene.Point
			if was, shown := before[at.call]; shown {
				offset = scene.Pt(was.MidX()-at.rect.MidX(), was.MidY()-at.rect.MidY())
			} else if at.from != nil && at.call == stop.Innermost() && stop.Kind != story.Resume {
				offset = scene.Pt(at.from.X-at.rect.MidX(), at.from.Y-at.rect.Y)
			}
			s.Group("tree/"+at.call.Name(), scene.Prose, "", func() {
				p.glide(s, at.rect, offset, func() { p.drawCall(s, at, stop) })
				p.drawResult(s, at, stop)
			})
		}
	})
	if p.legend.H > 0 {
		s.Group("legend", scene.Prose, "", func() { p.keys.Draw(&s.Scene, p.Design, p.legend) })
	}
}

// glide draws something that comes from an offset, and stays in the panel on its way.
func (p *growingTree) glide(s *scene.Shot, r scene.Rect, by scene.Point, draw func()) {
	if math.Abs(by.X)+math.Abs(by.Y) < 1 {
		draw()
		return
	}
	s.Move(scene.Glide(scene.Pt(min(max(by.X, p.box.X-r.X), p.box.Right()-r.Right()), max(by.Y, p.box.Y-r.Y))), draw)
}

func phaseAt(c *story.Call, stop story.Stop) phase {
	switch {
	case c == stop.Call:
		return running
	case c.Begin > stop.Clock:
		return ahead
	case stop.Clock < c.End:
		return waiting
	}
	return over
}

// result returns what stands on the edge above a call: nothing before its time.
func (p *growingTree) result(at spot, stop story.Stop) string {
	if at.call == nil || at.dot || phaseAt(at.call, stop) != over {
		return ""
	}
	return p.Design.Bold(p.Design.Smallest).Fit(narrator.OnEdge(p.Design.Words, at.call), at.room/at.zoom-fateSize.pad+0.01)
}

func (p *growingTree) drawEdge(s *scene.Shot, at spot, stop story.Stop) {
	if at.from == nil {
		return
	}
	pen := scene.Pen(p.Design.Line, p.Design.Hair())
	foot := scene.Pt(at.rect.MidX(), at.rect.Y)
	if at.call != nil && phaseAt(at.call, stop) != over {
		pen = scene.Pen(p.Design.Accent, 3)
	}
	bend := scene.Pt(foot.X, foot.Y-p.lift*at.zoom)
	switch {
	case p.result(at, stop) != "":
		s.Line(pen, *at.from, bend)
	case p.lift > 0 && !at.dot:
		s.Line(pen, *at.from, bend, foot)
	default:
		s.Line(pen, *at.from, foot)
	}
}

// drawResult lets a result that is new rise out of its call.
func (p *growingTree) drawResult(s *scene.Shot, at spot, stop story.Stop) {
	result := p.result(at, stop)
	if result == "" {
		return
	}
	var offset scene.Point
	if stop.Kind == story.Resume && stop.Part().Call == at.call {
		offset.Y = p.lift * at.zoom
	}
	p.glide(s, resultBox(p.Design, result, at.rect, at.zoom), offset, func() { Result(&s.Scene, p.Design, at.call, result, at.rect, at.zoom) })
}

func (p *growingTree) drawCall(s *scene.Shot, at spot, stop story.Stop) {
	c := at.call
	r := at.rect
	design := p.Design
	when := phaseAt(c, stop)
	fate := story.Returns
	if when == over || stop.Last {
		fate = c.Outcome()
	}
	paint, style := callPaint(design, when, at.dot, c.Repeat)
	if when == over && !c.Repeat {
		paint = FatePaint(design, fate, paint)
	}
	s.Box(r, treeSize.radius, paint)
	if c.Repeat && !at.dot {
		RepeatMark(&s.Scene, design, r)
	}
	FateMark(&s.Scene, design, fate, r)
	if at.folded {
		foldMark(&s.Scene, design, r)
	}
	if at.dot {
		return
	}
	style = style.Sized(design.Smallest * at.zoom)
	r = r.Inset(4, 0)
	if under := p.under(c); under != "" && (when == over || c.Detail().Resumed) {
		r.H = r.H/2 - 2
		s.TextIn(scene.At(r.X, at.rect.MidY()-1, r.W, r.H), scene.Centre, style, under)
		r.Y += 3
	}
	s.TextIn(r, scene.Centre, style, p.label(c, at.brief))
}
