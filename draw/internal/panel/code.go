package panel

import (
	"math"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
)

// A code panel shows the running function with its values. It marks the running
// line, and the line at which the caller waits.
type code struct {
	Script
	listing.Code
	lines                    int
	longest, numbers, labels float64 // at size 1: the widest line, and the columns before and after the lines
	box                      scene.Rect
	size                     float64
}

// codeSize has the measures of the code panel.
var codeSize = struct {
	leading, valuesRows, labelGap       float64 // in ems
	gutter, padX, padY, radius, pointer float64
	widest                              float64 // that it insists on
	leastRows                           float64
}{
	leading: 1.3, valuesRows: 1.5, labelGap: 0.7,
	gutter: 24, padX: 10, padY: 6, radius: 10, pointer: 11,
	widest:    820,
	leastRows: 3,
}

// Code returns the maker of the code panel for a solver's run.
func Code(run *notation.Run) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		l, err := listing.New(run, s.Language, listing.Textbook(s.Design.Words))
		if err != nil {
			return nil, err
		}
		return newCode(s, l), nil
	}
}

// ProgramCode makes the code panel of a program.
func ProgramCode(s Script) (Panel, error) {
	return newCode(s, listing.OfProgram(s.Timeline.Story)), nil
}

func newCode(s Script, c listing.Code) *code {
	p := &code{Script: s, Code: c}
	design := s.Design
	for _, f := range c.Functions() {
		p.lines = max(p.lines, len(f.Lines))
		p.longest = max(p.longest, design.Mono(1).Widest(f.Lines...))
		for _, step := range f.Labels {
			p.labels = max(p.labels, design.Sans(1).Width(design.Words.Step(step))+codeSize.labelGap)
		}
		for _, number := range f.Numbers {
			p.numbers = max(p.numbers, design.Sans(1).Width(words.Int(number))+codeSize.labelGap)
		}
	}
	return p
}

// ems returns the width of a line with its number and its label.
func (p *code) ems() float64 { return p.numbers + p.longest + p.labels }

func (p *code) Room(area scene.Rect, fit Fit) Room {
	size := codeSize
	em := p.Design.Smallest
	height := func(lines float64) float64 { return (lines+size.valuesRows)*size.leading*em + 2*size.padY }
	width := math.Ceil(p.ems()*em + size.gutter + size.padX + 0.01)
	whole := height(float64(p.lines))
	least := min(whole, area.H*0.4)
	if fit == cramped {
		least = min(height(size.leastRows), area.H)
	}
	return fixed(need{min(width, size.widest), width, 0.4}, need{least, min(whole, area.H*0.6), 0.3})
}

func (p *code) Place(box scene.Rect) bool {
	size := codeSize
	across := (box.W - size.gutter - size.padX - 0.01) / p.ems()
	down := (box.H - 2*size.padY) / (float64(p.lines) + size.valuesRows) / size.leading
	p.box = box
	p.size = max(p.Design.Smallest, math.Floor(min(across, down)))
	return true
}

func (p *code) Draw(s *scene.Shot, i int) {
	s.Group("code", scene.Prose, "", func() { p.draw(s, p.At(p.Timeline.Stops[i])) })
}

func (p *code) draw(s *scene.Shot, m listing.Moment) {
	design := p.Design
	size := codeSize
	leading := p.size * size.leading
	room := p.box.H - 2*size.padY
	s.Box(p.box, size.radius, design.Quiet())
	most := min(max(int(room/leading-size.valuesRows+1e-6), 1), max(p.lines, 1))
	rows := min(most, len(m.Lines))
	first := min(max(m.Running-rows/2, 0), len(m.Lines)-rows) // it scrolls if it must
	top := p.box.Y + size.padY + max(room-(float64(most)+size.valuesRows)*leading, 0)/2
	r := scene.At(p.box.X+size.gutter, top, p.box.W-size.gutter-size.padX, leading)
	for i := first; i < first+rows; i, r.Y = i+1, r.Y+leading {
		if cut := i == first && i > 0 || i == first+rows-1 && i < len(m.Lines)-1; cut && rows > 4 && i != m.Running && i != m.Waiting {
			s.TextIn(r, scene.Left, design.Mono(p.size), "  …")
		} else {
			p.drawLine(s, r, m, i)
		}
	}
	r.Y = top + (float64(most)+size.valuesRows-1.1)*leading
	values := strings.Join(m.Values, ",  ")
	s.TextIn(r, scene.Left, design.Bold(p.size).In(design.Accent).Shrink(values, r.W, design.Smallest), values)
}

func (p *code) drawLine(s *scene.Shot, r scene.Rect, m listing.Moment, i int) {
	design := p.Design
	size := codeSize
	note := p.Design.Note()
	bar := scene.At(p.box.X+4, r.Y, p.box.W-8, r.H).Inset(0, 0.5)
	tip := scene.Pt(r.X-4, r.MidY())
	switch i {
	case m.Running:
		paint := scene.Pen(design.Accent, design.Hair()).Filled(design.Tint)
		if m.Fault {
			paint = scene.Pen(design.Alert, 2).Filled(design.Flagged)
		}
		note = note.In(paint.Stroke)
		s.Box(bar, 4, paint)
		s.Arrowhead(tip, scene.Pt(1, 0), size.pointer, paint.Stroke)
	case m.Waiting:
		pen := scene.Pen(design.Muted, design.Hair())
		back := tip.X - size.pointer
		s.Box(bar, 4, pen.Dashed(4))
		s.Polygon(pen, tip, scene.Pt(back, tip.Y-size.pointer/2), scene.Pt(back, tip.Y+size.pointer/2))
	}
	if m.Numbers != nil {
		if m.Numbers[i] > 0 {
			s.Text(r.X+(p.numbers-size.labelGap)*p.size, r.MidY(), scene.Right, note, words.Int(m.Numbers[i]))
		}
		r.X = r.X + p.numbers*p.size
		r.W = r.W - p.numbers*p.size
	}
	used := CodeLine(&s.Scene, design, r, p.size, m.Spans[i])
	if step, has := m.Labels[i]; has && used+note.Width(design.Words.Step(step))+4 <= r.W {
		s.TextIn(r, scene.Right, note, design.Words.Step(step))
	}
}

// CodeLine adds a line of code in its colours, cut short if it is too wide. It returns its width.
func CodeLine(s *scene.Scene, design theme.Design, r scene.Rect, size float64, spans []listing.Span) (used float64) {
	whole := ""
	for _, span := range spans {
		whole += span.Text
	}
	rest := design.Mono(size).Fit(whole, r.W)
	for _, span := range spans {
		if !strings.HasPrefix(rest, span.Text) {
			span.Text = rest
		}
		used += s.Text(r.X+used, r.MidY(), scene.Left, design.Mono(size).In(colourOf(design, span.Class)), span.Text)
		rest = rest[len(span.Text):]
	}
	return used
}

func (p *code) heading() words.Key { return words.CodeHeading }

func (p *code) entries(stop int) (lines []scene.Entry) {
	m := p.At(p.Timeline.Stops[stop])
	for i, spans := range m.Spans {
		var line scene.Entry
		for _, span := range spans {
			line.Spans = append(line.Spans, scene.Span{Text: span.Text, Color: colourOf(p.Design, span.Class)})
		}
		if m.Numbers != nil && m.Numbers[i] > 0 {
			line.Number = words.Int(m.Numbers[i])
		}
		if step, has := m.Labels[i]; has {
			line.Note = p.Design.Words.Step(step)
		}
		switch {
		case i == m.Running && m.Fault:
			line.Mark = scene.Faulty
		case i == m.Running:
			line.Mark = scene.Running
		case i == m.Waiting:
			line.Mark = scene.Waiting
		}
		lines = append(lines, line)
	}
	return append(lines, scene.Plain(strings.Join(m.Values, ",  "), scene.Values))
}

func colourOf(design theme.Design, class listing.Class) scene.Color {
	return [...]scene.Color{listing.Plain: design.Ink, listing.Keyword: design.Keyword, listing.Literal: design.Literal,
		listing.Comment: design.Muted}[class]
}
