package page

import (
	"io"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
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
	pictures(s StepSheet, width, times float64) (draw func(sh *sheet, x, y float64, stop int), height float64)
	sketch(s StepSheet, stop int) string
}

// stepsSize has the measures of the step sheet.
var stepsSize = struct {
	leastNumber, widestNumber, gap   float64
	indent, leastIndent, indentShare float64 // for each level, and of the column for all levels
	monoShare                        float64 // of the column: a call that is wider takes the narrower font
	row, pictureTop                  float64
	titleGap, closingGap             float64
	bar, barInset                    float64 // the line for each level: its width, and its distance from the rows above and below
	measuredRows                     int     // that decide the height of all
	mostEnlargedPages                int     // a longer sheet keeps its pictures small
}{
	leastNumber: 28, widestNumber: 74, gap: 8,
	indent: 10, leastIndent: 3, indentShare: 0.3,
	monoShare: 0.7,
	row:       25, pictureTop: 5,
	titleGap: 3, closingGap: 6,
	bar: 0.5, barInset: 2,
	measuredRows:      200,
	mostEnlargedPages: 4,
}

// enlargements of the pictures are tried in order, to use the paper that is there anyway.
var enlargements = []float64{1.35, 1.25, 1.15, 1.05}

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
	for i := range min(len(s.Timeline.Stops), size.measuredRows) {
		r := s.row(i)
		if s.Extras.hasPicture(s, i) {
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
	if len(pages) <= stepsSize.mostEnlargedPages {
		for _, times := range enlargements {
			larger := flow(paper, t.blocks(times))
			if len(larger) == len(pages) {
				pages = larger
				break
			}
		}
	}
	d := &Document{design: s.Design, paper: paper, title: s.Title}
	d.add(pages, s.Title, "")
	return d
}

// blocks returns the whole sheet, with its pictures so many times their least height.
func (t *stepTable) blocks(times float64) []block {
	heads := columnHeads(t.Design, t.number, t.call, t.event, t.picture)
	blocks := slices.Concat([]block{heading(t.Design, t.Title, t.width), space(stepsSize.titleGap)}, t.Extras.preface(t.StepSheet, t.width))
	if t.Timeline.Levels() > 1 && t.indent >= stepsSize.leastIndent {
		blocks = append(blocks, paragraph(t.Design.Note(), t.Design.Words.Say(words.Bars), t.width))
	}
	blocks = append(blocks, space(pageSize.gap), heads)
	picture, height := t.Extras.pictures(t.StepSheet, t.picture.w, times)
	for i := range t.Timeline.Stops {
		b := block{height: t.textHeight, head: &heads, draw: func(sh *sheet, r scene.Rect) {
			t.drawRow(sh, r, i, r.W-t.event.x)
			if t.picture.w > 0 {
				sh.group(scene.Cell, func() {})
			}
		}}
		if t.Extras.hasPicture(t.StepSheet, i) {
			b.height = max(height+stepsSize.pictureTop+1, t.moveHeight)
			b.draw = func(sh *sheet, r scene.Rect) {
				t.drawRow(sh, r, i, t.event.w)
				sh.group(scene.Cell, func() { picture(sh, r.X+t.picture.x, r.Y+stepsSize.pictureTop, i) })
			}
		}
		blocks = append(blocks, b.as(scene.Row))
	}
	if remark := t.Narrator.Closing(); remark != "" {
		blocks = append(blocks, joined(space(stepsSize.closingGap), paragraph(t.Design.Bold(body), remark, t.width)))
	}
	return blocks
}

func (t *stepTable) drawRow(sh *sheet, r scene.Rect, i int, eventWidth float64) {
	design := t.Design
	text := t.row(i)
	label := t.call.in(r)
	event := t.event.in(r)
	sh.group(scene.Cell, func() { sh.cell(t.number.in(r), scene.Left, design.Sans(body), text.number) })
	for level := 0; level < text.level && t.indent >= stepsSize.leastIndent; level++ {
		x := label.X + float64(level)*t.indent + 1
		sh.Line(scene.Pen(design.Line, stepsSize.bar), scene.Pt(x, r.Y+stepsSize.barInset), scene.Pt(x, r.Bottom()-stepsSize.barInset))
	}
	label = widget.Indent(label, t.indent*float64(text.level))
	sh.group(scene.Cell, func() { sh.cell(label, scene.Left, t.callStyle, text.call) })
	var aside scene.Rect
	event.W = eventWidth
	if text.Aside != "" {
		upper := cellHeight(design, text.Text, event.W)
		lower := cellHeight(design, text.Aside, event.W)
		event.Y = event.MidY() - (upper+lower)/2
		event.H = upper
		aside = scene.At(event.X, event.Bottom(), event.W, lower)
	}
	sh.group(scene.Cell, func() {
		sh.cell(event, scene.Left, design.Sans(body), text.Text)
		sh.cell(aside, scene.Left, design.Note(), text.Aside)
	})
	sh.rule(r, scene.Pen(design.Line, pageSize.faintRule))
}
