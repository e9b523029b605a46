package panel

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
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
	variableRows             int     // the most that the variables take
	box                      scene.Rect
	size                     float64
	used                     map[int]listing.Used // by the function; only the player asks for them
}

// codeSize has the measures of the code panel.
var codeSize = struct {
	leading, valuesRows, labelGap float64 // in ems
	valuesDrop                    float64 // rows, from the last line to the values
	gutter, padX, padY, radius    float64
	barInset                      float64 // from the panel's side to the bar of a marked line
	widest                        float64 // that it insists on
	leastShare, wantedShare       float64 // of the area's height
	leastRows, growX, growY       float64
	rounding                      float64 // a width to spare, so that the longest line is never cut
	rowsForDots                   int     // with so many rows, one can say that lines are scrolled away
}{
	leading: 1.3, valuesRows: 1.5, labelGap: 0.7,
	valuesDrop: 0.4,
	gutter:     24, padX: 10, padY: 6, radius: 10,
	barInset:   4,
	widest:     820,
	leastShare: 0.4, wantedShare: 0.6,
	leastRows: 3, growX: 0.4, growY: 0.3,
	rounding:    0.01,
	rowsForDots: 5,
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
	p := &code{Script: s, Code: c, used: map[int]listing.Used{}}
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
	p.variableRows = p.mostVariableRows(p.ems())
	return p
}

// valuesRows returns the height of the variables with the gap above them, in rows.
func (p *code) valuesRows() float64 { return codeSize.valuesRows + float64(p.variableRows-1) }

// ems returns the width of a line with its number and its label.
func (p *code) ems() float64 { return p.numbers + p.longest + p.labels }

func (p *code) Needs(area scene.Rect, squeeze Squeeze) Needs {
	size := codeSize
	em := p.Design.Smallest
	height := func(lines float64) float64 { return (lines+p.valuesRows())*size.leading*em + 2*size.padY }
	width := math.Ceil(p.ems()*em + size.gutter + size.padX + size.rounding)
	whole := height(float64(p.lines))
	least := min(whole, area.H*size.leastShare)
	if squeeze == cramped {
		least = min(height(size.leastRows), area.H)
	}
	return fixed(
		need{least: min(width, size.widest), want: width, grow: size.growX},
		need{least: least, want: min(whole, area.H*size.wantedShare), grow: size.growY})
}

func (p *code) Place(box scene.Rect) bool {
	size := codeSize
	across := (box.W - size.gutter - size.padX - size.rounding) / p.ems()
	down := (box.H - 2*size.padY) / (float64(p.lines) + p.valuesRows()) / size.leading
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
	style := widget.CodeStyle{
		Design: design, Font: design.Mono(p.size), Numbers: p.numbers * p.size, NumberGap: size.labelGap * p.size,
		BarLeft: size.gutter - size.barInset, BarRight: size.padX - size.barInset,
	}
	if m.Numbers == nil {
		style.Numbers = 0
	}
	leading := p.size * size.leading
	height := p.box.H - 2*size.padY
	mostRows := min(max(int(height/leading-p.valuesRows()+epsilon), 1), max(p.lines, 1))
	top := p.box.Y + size.padY + max(height-(float64(mostRows)+p.valuesRows())*leading, 0)/2
	row := scene.At(p.box.X+size.gutter, top, p.box.W-size.gutter-size.padX, leading)
	s.Box(p.box, size.radius, design.Quiet())

	lines := p.markedLines(m)
	rows := min(mostRows, len(lines))
	first := min(max(m.Running-rows/2, 0), len(lines)-rows) // it scrolls if it must
	last := first + rows - 1
	for i := first; i <= last; i++ {
		hidesMore := i == first && i > 0 || i == last && i < len(lines)-1
		if hidesMore && rows >= size.rowsForDots && lines[i].Mark == widget.Unmarked {
			s.TextIn(row, scene.Left, style.Font, "  …")
		} else {
			style.Draw(&s.Scene, lines[i], row)
		}
		row.Y += leading
	}
	row.Y = top + (float64(mostRows)+size.valuesDrop)*leading
	p.drawVariables(s, m.Values, row)
}

// markedLines returns the lines of the running function.
func (p *code) markedLines(m listing.Moment) []widget.CodeLine {
	lines := widget.CodeLines(m.Function, p.Design.Words.Step)
	for i := range lines {
		switch {
		case i == m.Running && m.Fault:
			lines[i].Mark = widget.FaultyLine
		case i == m.Running:
			lines[i].Mark = widget.RunningLine
		case i == m.Waiting:
			lines[i].Mark = widget.WaitingLine
		}
	}
	return lines
}

func (p *code) heading() words.Key { return words.CodeHeading }

func (p *code) entries(stop int) []scene.Entry { return p.entriesOf(p.At(p.Timeline.Stops[stop])) }

// entriesOf returns whole lines, which the page folds to its own width, and the variables.
func (p *code) entriesOf(m listing.Moment) []scene.Entry {
	return append(p.lineEntries(m.Unfolded()), scene.Plain(p.variablesInWords(m.Values), scene.Values))
}

func (p *code) lineEntries(m listing.Moment) (entries []scene.Entry) {
	for _, line := range p.markedLines(m) {
		entry := scene.Entry{Note: line.Step}
		for _, span := range line.Spans {
			entry.Spans = append(entry.Spans, scene.Span{Text: span.Text, Color: widget.CodeColour(p.Design, span.Class)})
		}
		if line.Number > 0 {
			entry.Number = words.Int(line.Number)
		}
		switch line.Mark {
		case widget.FaultyLine:
			entry.Mark = scene.Faulty
		case widget.RunningLine:
			entry.Mark = scene.Running
		case widget.WaitingLine:
			entry.Mark = scene.Waiting
		}
		entries = append(entries, entry)
	}
	return entries
}
