package panel

import (
	"math"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/notation"
)

// A code panel shows the running function, its running line and its values.
type code struct {
	Script
	listing *listing.Listing
	lines   int
	longest float64 // line, at size 1
	box     scene.Rect
	size    float64
}

// codeSize has the measures of the code panel.
var codeSize = struct {
	leading, valuesRows float64
	gutter, padX, padY  float64
}{
	leading: 1.25, valuesRows: 1.7,
	gutter: 26, padX: 16, padY: 6,
}

// Code returns the maker of the code panel for a solver's run.
func Code(run *notation.Run) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		l, err := listing.New(run, s.Language, s.Look.Words)
		if err != nil {
			return nil, err
		}
		return newCode(s, l), nil
	}
}

func newCode(s Script, l *listing.Listing) *code {
	p, look := &code{Script: s, listing: l}, s.Look
	for _, f := range []*listing.Function{l.Hanoi, l.Gather} {
		if f != nil {
			p.lines = max(p.lines, len(f.Lines))
			for _, line := range f.Lines {
				p.longest = max(p.longest, look.Mono(1).Width(line))
			}
		}
	}
	return p
}

func (p *code) Room(area scene.Rect, _ Fit) Room {
	width := p.longest*p.Look.Smallest + codeSize.gutter + codeSize.padX
	return fixed(need{width, width, 0.4}, need{min(p.height(5), area.H), p.height(p.lines), 0.3})
}

func (p *code) height(lines int) float64 {
	return (float64(lines)+codeSize.valuesRows)*codeSize.leading*p.Look.Smallest + 2*codeSize.padY
}

func (p *code) Place(box scene.Rect) bool {
	p.box = box
	across, down := (box.W-codeSize.gutter-codeSize.padX)/p.longest,
		(box.H-2*codeSize.padY)/(float64(p.lines)+codeSize.valuesRows)/codeSize.leading
	p.size = max(p.Look.Smallest, math.Floor(min(across, down)))
	return true
}

func (p *code) Draw(s *scene.Shot, i int) {
	s.Group("code", scene.Prose, "", func() { p.draw(s, p.Timeline.Stops[i]) })
}

func (p *code) draw(s *scene.Shot, stop story.Stop) {
	look, leading := p.Look, p.size*codeSize.leading
	s.Box(p.box, 10, look.Quiet())
	f, running := p.listing.At(stop)
	rows := min(max(int((p.box.H-2*codeSize.padY)/leading-codeSize.valuesRows+1e-6), 1), len(f.Lines))
	first := min(max(running-rows/2, 0), len(f.Lines)-rows) // it scrolls if it must
	top := p.box.Y + 6 + max(p.box.H-2*codeSize.padY-(float64(min(rows, p.lines))+codeSize.valuesRows)*leading, 0)/2
	r := scene.At(p.box.X+codeSize.gutter, top, p.box.W-codeSize.gutter-10, leading)
	for i := first; i < first+rows; i, r.Y = i+1, r.Y+leading {
		text := f.Lines[i]
		if i == running {
			s.Box(scene.At(p.box.X+5, r.Y, p.box.W-10, leading), 4, scene.Pen(look.Accent, look.Hair()).Filled(look.Tint))
			s.Arrowhead(scene.Pt(r.X-5, r.MidY()), scene.Pt(1, 0), 11, look.Accent)
		} else if i == first && i > 0 || i == first+rows-1 && i < len(f.Lines)-1 {
			text = "  …"
		}
		s.TextIn(r, scene.Left, look.Mono(p.size), text)
	}
	if !stop.Call.IsTop() {
		r.Y += leading * (codeSize.valuesRows - 1.1)
		values := strings.Join(p.listing.Values(stop.Call.Task), ",  ")
		s.TextIn(r, scene.Left, look.Bold(p.size).In(look.Accent).Shrink(values, r.W, look.Smallest), values)
	}
}
