package figure

import (
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// OneCallOptions say how the steps of one call are drawn.
type OneCallOptions struct {
	Design theme.Design
	Title  string
	Canvas panel.Canvas // with a zero canvas the picture is as wide as a slide, and at least as high
	Data   *owned.Call  // the call, if its data has a picture
}

// A oneCall figure is the decomposition of any recursion: the data as a call begins, and after each of its steps.
type oneCall struct {
	OneCallOptions
	steps  []narrator.CallStep
	board  databoard.Board // only to measure; nil if there is no picture of the data
	badges float64         // the width of their column
}

// oneCallSize has the measures of that figure.
var oneCallSize = struct {
	code, codeLine, note, noteLine float64 // sizes of text, and the heights of their lines
	gapX, gapY, badgeGap           float64
	textShare                      float64 // of the width, where the text stands beside its board
	leastWidth                     float64 // of a board under its text
	flat, tallest                  float64 // the heights of a board that stands beside its text, and of any
	tallestColumn                  float64 // of all boards beside their texts
	enough                         float64 // the share of its wanted height that a board gets before the picture grows
	growth, highest                float64 // of a picture that grows
	value, valueBox, valuePad      float64 // where there is no picture of the data: the size of text, its box's height and padding
	shrinking                      float64 // of large text, from one try to the next
	mostColumns                    int     // of a picture that grows
	mostSteps, leastSteps          int
}{
	code: 24, codeLine: 30, note: 20, noteLine: 25,
	gapX: 28, gapY: 12, badgeGap: 14,
	textShare:  0.47,
	leastWidth: 200,
	flat:       270, tallest: 400,
	tallestColumn: 1150,
	enough:        0.75,
	growth:        60, highest: 2400,
	value: 26, valueBox: 48, valuePad: 16,
	shrinking:   1.05,
	mostColumns: 3,
	mostSteps:   7, leastSteps: 3,
}

// A stepGrid sets the steps out in rows and columns.
type stepGrid struct {
	area      scene.Rect
	columns   int
	cell      scene.Point
	isBeside  bool // each board stands beside its text, and not under it
	codeLines int  // the most that the source of a step may take
	noteLines int  // under the source
	boardSize scene.Point
	share     float64 // of the height that a board wants
}

// OneCall draws the steps of one call, with the smaller calls trusted. It also returns the number of its steps that it shows.
func OneCall(n narrator.OneCall, o OneCallOptions) (*scene.Scene, int, error) {
	size := oneCallSize
	f := &oneCall{OneCallOptions: o}
	if o.Data != nil {
		f.board = f.newBoard("")
	}
	for most := size.mostSteps; most >= size.leastSteps; most-- {
		f.setSteps(n.Steps(most))
		for _, blank := range f.blanks() {
			s := &scene.Shot{Scene: blank}
			top := drawTitle(&s.Scene, o.Design, o.Title, margin)
			grid, fits := f.bestGrid(scene.At(margin, top, s.W-2*margin, s.H-top-margin/2))
			mayGrow := f.grows() && s.H+size.growth <= size.highest
			if fits && (grid.share >= size.enough || !mayGrow) {
				f.draw(s, grid)
				return &s.Scene, len(f.steps) - 1, nil
			}
		}
	}
	return nil, 0, ErrNoRoom
}

func (f *oneCall) grows() bool { return f.Canvas == panel.Canvas{} }

func (f *oneCall) setSteps(steps []narrator.CallStep) {
	f.steps = steps
	f.badges = 0
	for _, step := range steps {
		f.badges = max(f.badges, widget.BadgeWidth(f.Design, step.Badge)+oneCallSize.badgeGap)
	}
}

// blanks returns the empty pictures to try, the best first.
func (f *oneCall) blanks() (blanks []scene.Scene) {
	if f.grows() {
		for height := float64(panel.Slide.H); height <= oneCallSize.highest; height += oneCallSize.growth {
			blanks = append(blanks, f.Design.Blank(float64(panel.Slide.W), height, 1))
		}
		return blanks
	}
	scales := f.Canvas.AllScales()
	if f.Canvas.Large && f.Canvas.Zoom == 0 { // its text is as large as there is room for
		usual := panel.Canvas{W: f.Canvas.W, H: f.Canvas.H}.AllScales()
		for scale := scales[0] / oneCallSize.shrinking; scale > usual[0]; scale /= oneCallSize.shrinking {
			scales = append(scales, scale)
		}
		scales = append(scales, usual[0])
	}
	for _, scale := range scales {
		blanks = append(blanks, f.Canvas.Blank(f.Design, scale))
	}
	return blanks
}

// heights returns the least that a step's picture can do with at a width, and what it wants.
func (f *oneCall) heights(width float64) (least, want float64) {
	if f.board == nil {
		least = oneCallSize.valueBox + oneCallSize.noteLine
		return least, least
	}
	least, want = f.board.Height(width)
	return least, max(min(want, oneCallSize.tallest), least)
}

// bestGrid returns the arrangement that gives the boards most of what they want. Flat ones stand beside their text if they can.
func (f *oneCall) bestGrid(area scene.Rect) (best stepGrid, ok bool) {
	const allNotes = 2
	_, ideal := f.heights(area.W * (1 - oneCallSize.textShare))
	isFlat := ideal <= oneCallSize.flat && ideal*float64(len(f.steps)) <= oneCallSize.tallestColumn
	if isFlat {
		best, ok = f.measured(stepGrid{area: area, columns: 1, isBeside: true, noteLines: allNotes}, ideal)
		if ok || f.grows() {
			return best, ok
		}
	}
	for notes := allNotes; notes >= 0 && !ok; notes-- {
		for columns := 1; columns <= f.mostColumns(); columns++ {
			grid, fits := f.measured(stepGrid{area: area, columns: columns, noteLines: notes}, ideal)
			if fits && grid.share > best.share {
				best = grid
				ok = true
			}
		}
		if f.grows() { // it need not give up any text
			break
		}
	}
	return best, ok
}

func (f *oneCall) mostColumns() int {
	if f.grows() {
		return oneCallSize.mostColumns
	}
	return len(f.steps)
}

// measured completes a grid, and reports whether its boards fit. Ideal is the height that one wants at its best.
func (f *oneCall) measured(g stepGrid, ideal float64) (stepGrid, bool) {
	size := oneCallSize
	columns := float64(g.columns)
	rows := math.Ceil(float64(len(f.steps)) / columns)
	g.cell = scene.Pt((g.area.W+size.gapX)/columns-size.gapX, (g.area.H+size.gapY)/rows-size.gapY)
	g.codeLines = 1
	code := f.Design.Mono(f.Design.Smallest)
	isLong := func(s narrator.CallStep) bool { return code.Width(s.Code) > g.textWidth()-f.badges }
	if g.noteLines > 0 && slices.ContainsFunc(f.steps, isLong) {
		g.codeLines++
	}
	g.boardSize = scene.Pt(g.cell.X, g.cell.Y-g.textHeight())
	if g.isBeside {
		g.boardSize = scene.Pt(g.cell.X-g.textWidth()-size.gapX, g.cell.Y)
	}
	least, want := f.heights(g.boardSize.X)
	fits := g.boardSize.X >= size.leastWidth && g.boardSize.Y >= least && g.cell.Y >= g.textHeight()
	g.boardSize.Y = min(g.boardSize.Y, want)
	g.share = g.boardSize.Y / ideal
	return g, fits
}

func (g stepGrid) textWidth() float64 {
	if g.isBeside {
		return g.cell.X * oneCallSize.textShare
	}
	return g.cell.X
}

func (g stepGrid) textHeight() float64 {
	return float64(g.codeLines)*oneCallSize.codeLine + float64(g.noteLines)*oneCallSize.noteLine
}

// places returns where the text and the board of step i stand.
func (g stepGrid) places(i int) (text, board scene.Rect) {
	size := oneCallSize
	x := g.area.X + float64(i%g.columns)*(g.cell.X+size.gapX)
	y := g.area.Y + float64(i/g.columns)*(g.cell.Y+size.gapY)
	cell := scene.At(x, y, g.cell.X, g.cell.Y)
	if g.isBeside {
		text = scene.At(x, cell.MidY()-g.textHeight()/2, g.textWidth(), g.textHeight())
		return text, scene.At(cell.Right()-g.boardSize.X, cell.MidY()-g.boardSize.Y/2, g.boardSize.X, g.boardSize.Y)
	}
	text = scene.At(x, cell.MidY()-(g.textHeight()+g.boardSize.Y)/2, g.cell.X, g.textHeight())
	return text, scene.At(x, text.Bottom(), g.boardSize.X, g.boardSize.Y)
}

func (f *oneCall) draw(s *scene.Shot, g stepGrid) {
	w := f.Design.Words
	var told []string
	for i, step := range f.steps {
		name := fmt.Sprint("board-", i)
		text, box := g.places(i)
		if i >= g.columns {
			y := g.area.Y + float64(i/g.columns)*(g.cell.Y+oneCallSize.gapY) - oneCallSize.gapY/2
			s.Line(scene.Pen(f.Design.Done, f.Design.Hair()), scene.Pt(text.X, y), scene.Pt(box.Right(), y))
		}
		picture := f.picture(name, step, box)
		notes := f.notes(step, picture)
		s.Group(name+"/heading", scene.Prose, "", func() { f.drawText(&s.Scene, g, text, step, notes) })
		s.Add(picture, scene.Point{})
		detail := w.Join(words.RowAside, step.Kind, step.Outcome)
		told = append(told, w.Say(words.ExplainStep, words.With{"heading": step.Code, "detail": detail}))
	}
	s.Title = f.Title
	s.Description = w.Sentences(told...)
}

// notes returns the lines under a step's source, without what its picture says.
func (f *oneCall) notes(step narrator.CallStep, picture *scene.Scene) []string {
	shows := func(text string) bool {
		return slices.ContainsFunc(picture.Shapes, func(shape scene.Shape) bool { return shape.Text == text })
	}
	notes := []string{step.Kind}
	if step.Hidden != "" && !shows(f.blockName(step)) {
		notes[0] = f.Design.Words.Say(words.Remarked, words.With{"text": step.Kind, "remark": step.Hidden})
	}
	if step.Outcome != "" && step.Outcome != step.Code && !shows(step.Outcome) {
		notes = append(notes, step.Outcome)
	}
	return notes
}

func (f *oneCall) drawText(s *scene.Scene, g stepGrid, r scene.Rect, step narrator.CallStep, notes []string) {
	design := f.Design
	size := oneCallSize
	if step.Badge != "" {
		widget.Badge(s, design, r.X, r.Y+size.codeLine/2, design.Accent, step.Badge)
	}
	code := r
	if step.Badge != "" || g.isBeside {
		code = widget.Indent(r, f.badges)
	}
	if g.isBeside {
		r = code
	}
	style := design.Mono(size.code).Shrink(step.Code, code.W, design.Smallest)
	y := s.Paragraph(code, scene.Left, size.codeLine, style, style.WrapTo(step.Code, code.W, g.codeLines))
	for _, note := range notes[:min(len(notes), g.noteLines)] {
		style := design.Sans(size.note).In(design.Muted).Shrink(note, r.W, design.Smallest)
		s.TextIn(scene.At(r.X, y, r.W, size.noteLine), scene.Left, style, note)
		y += size.noteLine
	}
}
