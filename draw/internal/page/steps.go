package page

import (
	"io"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A StepSheet is a timeline as a table, with a row for each stop.
type StepSheet struct {
	Design   theme.Design
	Timeline *story.Timeline
	Narrator narrator.Sheet
	Extras   Extras
	Title    string
}

// Extras are what a subject adds to the words of a step sheet.
type Extras interface {
	// preface stands between the title and the table.
	preface(s StepSheet, width float64) []block
	writePreface(s StepSheet, w io.Writer)
	// columns returns those of the event and of the picture; only their widths are set.
	columns(s StepSheet, width float64) (event, picture column)
	hasPicture(s StepSheet, stop int) bool
	// pictures returns what draws them, at some times their least height, and that height.
	pictures(s StepSheet, width, times float64) (draw func(p *sheet, x, y float64, stop int), height float64)
	sketch(s StepSheet, stop int) string
}

// stepsSize has the measures of the step sheet.
var stepsSize = struct {
	leastNumber, widestNumber, gap   float64
	indent, leastIndent, indentShare float64 // for each level, and of the column for all levels
	monoShare                        float64 // of the column: a call that is wider takes the narrower font
	row, pictureTop                  float64
}{
	leastNumber: 28, widestNumber: 74, gap: 8,
	indent: 10, leastIndent: 3, indentShare: 0.3,
	monoShare: 0.7,
	row:       25, pictureTop: 5,
}

// A row is the text of one stop.
type row struct {
	narrator.Row
	number, call string
	level        int
}

func (s StepSheet) row(i int) row {
	stop := s.Timeline.Stops[i]
	r := row{Row: s.Narrator.Row(stop), number: s.Design.Words.Number(s.Timeline.Number(i))}
	if stop.Kind == story.Start {
		r.number = s.Design.Words.Say(words.Start)
	}
	if c := stop.Innermost(); !c.IsTop() {
		r.call = s.Narrator.Label(c)
		r.level = c.Level
	}
	return r
}

// A stepTable is the measured columns of a sheet.
type stepTable struct {
	StepSheet
	width                        float64
	number, call, event, picture column
	indent                       float64
	callStyle                    scene.Style
	textHeight, moveHeight       float64 // of rows without a picture, and the least of those with one
}

func (s StepSheet) table(width float64) *stepTable {
	design := s.Design
	size := stepsSize
	t := &stepTable{StepSheet: s, width: width}
	last := design.Sans(body).Width(s.row(len(s.Timeline.Stops) - 1).number)
	t.number = column{head: design.Words.Say(words.NumberHead), w: min(max(last, size.leastNumber), size.widestNumber)}
	if !s.Timeline.Calls && s.Timeline.Depth == 0 { // each row is one move
		t.number.head = design.Words.Say(words.MoveHead)
	}
	t.number.w = max(t.number.w, headWidth(design, t.number.head), design.Note().Width(design.Words.Say(words.Start)))
	t.event, t.picture = s.Extras.columns(s, width)
	t.picture.x = width - t.picture.w
	t.event.x = t.picture.x - size.gap - t.event.w
	t.call = column{head: design.Words.Say(words.MakerHead), x: t.number.w + size.gap + 2}
	t.call.w = t.event.x - t.call.x - size.gap
	if s.Timeline.Calls {
		t.call.head = design.Words.Say(words.RunningHead)
	}
	deepest := float64(max(s.Timeline.Levels()-1, 0))
	first := s.Narrator.Label(s.Timeline.Root())
	t.indent = min(size.indent, t.call.w*size.indentShare/max(deepest, 1))
	t.callStyle = design.Mono(body)
	if t.callStyle.Sized(design.Smallest).Width(first) > t.call.w*size.monoShare {
		t.callStyle = design.Sans(body)
	}
	t.textHeight = max(size.row, cellHeight(design, first, t.call.w-t.indent*deepest))
	t.moveHeight = t.textHeight
	for i := range min(len(s.Timeline.Stops), 200) {
		if r := s.row(i); s.Extras.hasPicture(s, i) {
			t.moveHeight = max(t.moveHeight, cellHeight(design, r.Text, t.event.w)+cellHeight(design, r.Aside, t.event.w))
		} else {
			t.textHeight = max(t.textHeight, cellHeight(design, r.Text, width-t.event.x))
		}
	}
	return t
}

// Document lays the sheet out on paper.
func (s StepSheet) Document(paper scene.Point) *Document {
	t := s.table(area(paper).W)
	pages := flow(paper, t.blocks(1))
	for _, times := range []float64{1.35, 1.25, 1.15, 1.05} { // use the paper that is there anyway
		if len(pages) > 4 {
			break
		} else if larger := flow(paper, t.blocks(times)); len(larger) == len(pages) {
			pages = larger
			break
		}
	}
	d := &Document{design: s.Design, paper: paper, title: s.Title}
	d.add(pages, s.Title, "")
	return d
}

// blocks returns the whole sheet, with its pictures so many times their least height.
func (t *stepTable) blocks(times float64) []block {
	heads := columnHeads(t.Design, t.number, t.call, t.event, t.picture)
	blocks := slices.Concat([]block{heading(t.Design, t.Title, t.width), space(3)}, t.Extras.preface(t.StepSheet, t.width))
	if t.Timeline.Levels() > 1 && t.indent >= stepsSize.leastIndent {
		blocks = append(blocks, paragraph(t.Design.Note(), t.Design.Words.Say(words.Bars), t.width))
	}
	blocks = append(blocks, space(4), heads)
	picture, height := t.Extras.pictures(t.StepSheet, t.picture.w, times)
	for i := range t.Timeline.Stops {
		b := block{height: t.textHeight, head: &heads, draw: func(p *sheet, r scene.Rect) {
			t.drawRow(p, r, i, r.W-t.event.x)
			if t.picture.w > 0 {
				p.group(scene.Cell, func() {})
			}
		}}
		if t.Extras.hasPicture(t.StepSheet, i) {
			b.height, b.draw = max(height+stepsSize.pictureTop+1, t.moveHeight), func(p *sheet, r scene.Rect) {
				t.drawRow(p, r, i, t.event.w)
				p.group(scene.Cell, func() { picture(p, r.X+t.picture.x, r.Y+stepsSize.pictureTop, i) })
			}
		}
		blocks = append(blocks, b.as(scene.Row))
	}
	if remark := t.Narrator.Closing(); remark != "" {
		blocks = append(blocks, joined(space(6), paragraph(t.Design.Bold(body), remark, t.width)))
	}
	return blocks
}

func (t *stepTable) drawRow(p *sheet, r scene.Rect, i int, eventWidth float64) {
	design := t.Design
	text := t.row(i)
	label := t.call.in(r)
	event := t.event.in(r)
	p.group(scene.Cell, func() { p.cell(t.number.in(r), scene.Left, design.Sans(body), text.number) })
	for level := 0; level < text.level && t.indent >= stepsSize.leastIndent; level++ {
		x := label.X + float64(level)*t.indent + 1
		p.Line(scene.Pen(design.Line, 0.5), scene.Pt(x, r.Y+2), scene.Pt(x, r.Bottom()-2))
	}
	label.X = label.X + t.indent*float64(text.level)
	label.W = label.W - t.indent*float64(text.level)
	p.group(scene.Cell, func() { p.cell(label, scene.Left, t.callStyle, text.call) })
	var aside scene.Rect
	event.W = eventWidth
	if text.Aside != "" {
		upper := cellHeight(design, text.Text, event.W)
		lower := cellHeight(design, text.Aside, event.W)
		event.Y = event.MidY() - (upper+lower)/2
		event.H = upper
		aside = scene.At(event.X, event.Bottom(), event.W, lower)
	}
	p.group(scene.Cell, func() {
		p.cell(event, scene.Left, design.Sans(body), text.Text)
		p.cell(aside, scene.Left, design.Note(), text.Aside)
	})
	p.rule(r, scene.Pen(design.Line, 0.4))
}
