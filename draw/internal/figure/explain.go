package figure

import (
	"fmt"
	"math"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// An explanation is a board for the start and for each step, and the recurrence.
type explanation struct {
	narrator.Decomposition
	design   theme.Design
	timeline *story.Timeline
	title    string
	plan     board.Plan
	brief    bool // for a hall: no calls, and no line on the terms
}

// cellSize has the measures of one board with its heading.
var cellSize = struct {
	heading, detail, head   float64 // the heights of the two lines above a board, and of both with the gap below
	gapX, gapY              float64
	least, shape, tallest   float64 // the least width; the usual width for a height, and the most height for a width
	headingText, detailText float64
	usualW, usualH, around  float64 // in a picture that grows: a cell, and all above and below the cells
}{
	heading: 30, detail: 26, head: 60,
	gapX: 36, gapY: 12,
	least: 230, shape: 2.6, tallest: 0.6,
	headingText: 24, detailText: 20,
	usualW: 420, usualH: 270, around: 180,
}

// recurrenceSize has the measures of the box with the recurrence.
var recurrenceSize = struct {
	text, leastText, row      float64
	pad, radius, above, below float64
}{
	text: 26, leastText: 20, row: 36,
	pad: 16, radius: 10, above: 14, below: 18,
}

// Explain draws the decomposition. With a zero canvas it is a slide, or larger
// if it has more than six boards.
func Explain(design theme.Design, d narrator.Decomposition, t *story.Timeline, title string, canvas panel.Canvas) (*scene.Scene, error) {
	s := t.Story
	if root := s.Root(); s.Depth == 1 { // also the steps that move nothing
		t.Stops = t.Stops[:1]
		for step, part := range root.Parts {
			stop := story.Stop{Kind: story.Block, Call: root, Step: step, Board: part.Board, Done: part.Done}
			if part.Call == nil {
				stop.Kind = story.Move
			}
			t.Stops = append(t.Stops, stop)
		}
	}
	e := &explanation{d, design, t, title, board.PlanFor(d.Run.Puzzle, t.Stops), canvas.Large}
	if d.Symbolic {
		e.plan.Label = e.label
	}
	if canvas == (panel.Canvas{}) {
		columns := math.Ceil(math.Sqrt(float64(len(t.Stops))))
		rows := math.Ceil(float64(len(t.Stops)) / columns)
		w := max(float64(panel.Slide.W), cellSize.usualW*columns)
		h := max(float64(panel.Slide.H), cellSize.around+cellSize.usualH*rows)
		for range 3 { // long names need a wider picture
			if s := e.draw(design.Blank(w, h, 1), true); s != nil {
				return s, nil
			}
			w = min(math.Round(w*1.4), LongestSide)
			h = math.Round(h * 1.1)
		}
		canvas = panel.Canvas{W: int(w), H: int(h)}
	}
	for _, scale := range canvas.AllScales() {
		if s := e.draw(canvas.Blank(design, scale), false); s != nil {
			return s, nil
		}
	}
	return nil, ErrNoRoom
}

// label names discs for a general n.
func (e *explanation) label(d story.Discs) string {
	for _, part := range e.timeline.Root().Parts {
		if part.Call != nil && part.Call.Discs == d && part.Call.Purpose() != story.MoveDisc {
			return e.Size(part.Call)
		}
	}
	return "n"
}

// draw returns nil if the boards do not fit or, when whole is set, if a call would be cut short.
func (e *explanation) draw(blank scene.Scene, whole bool) *scene.Scene {
	s := &scene.Shot{Scene: blank}
	stops := e.timeline.Stops
	area := scene.At(margin, title(&s.Scene, e.design, e.title, margin)+8, s.W-2*margin, 0)
	area.H = e.drawRecurrence(s) - recurrenceSize.above - area.Y

	head := cellSize.head
	least := cellSize.least
	discs := 0.0
	if e.brief {
		head = cellSize.heading
		least = least * 0.8
		discs = 20
	}
	// The grid whose cells are largest for a board of the usual shape.
	var cell scene.Rect
	columns := 0
	score := 0.0
	for c := 1; c <= len(stops); c++ {
		rows := float64((len(stops) + c - 1) / c)
		w := (area.W+cellSize.gapX)/float64(c) - cellSize.gapX
		h := (area.H+cellSize.gapY)/rows - cellSize.gapY
		if fit := min(w/cellSize.shape, h-head); w >= least &&
			h >= head+e.plan.LeastHeight(e.design, w)-discs && fit > score {
			columns = c
			score = fit
			cell = scene.At(0, 0, w, min(h, head+w*cellSize.tallest))
		}
	}
	if columns == 0 {
		return nil
	}
	rows := float64((len(stops) + columns - 1) / columns)
	pitch := (area.H + cellSize.gapY) / rows
	pegs := board.New(e.design, e.plan, scene.At(0, 0, cell.W, cell.H-head))
	var told []string
	for i, stop := range stops {
		cell.X = area.X + float64(i%columns)*(cell.W+cellSize.gapX)
		cell.Y = area.Y + float64(i/columns)*pitch + (pitch-cellSize.gapY-cell.H)/2
		name := fmt.Sprint("board-", i)
		heading := ""
		fits := false
		s.Group(name+"/heading", scene.Heading, "", func() { heading, fits = e.drawHead(s, cell, stop) })
		if whole && !fits {
			return nil
		}
		if i > 0 {
			told = append(told, heading)
		}
		pegs.At(cell.X, cell.Y+head).Draw(s, name, board.State{At: stop.Board, Block: e.block(i)})
	}
	s.Title = e.title
	s.Description = e.InWords(told)
	return &s.Scene
}

// block returns the discs to outline at stop i: the latest block, or the first.
func (e *explanation) block(i int) story.Discs {
	stops := e.timeline.Stops
	for j := min(max(i, 1), len(stops)-1); j > 0; j-- {
		if c := stops[j].Part().Call; c != nil && c.Purpose() != story.MoveDisc {
			return c.Discs
		}
	}
	return story.Discs{}
}

func (e *explanation) drawHead(s *scene.Shot, cell scene.Rect, stop story.Stop) (told string, fits bool) {
	design := e.design
	size := cellSize
	top := scene.At(cell.X, cell.Y, cell.W, size.heading)
	under := scene.At(cell.X, cell.Y+size.heading, cell.W, size.detail)
	heading := design.Words.Say(words.Start)
	detail := e.Opening()
	cost := ""
	style := design.Sans(size.detailText)
	if part := stop.Part(); stop.Kind != story.Start {
		heading = e.Heading(stop.Call, stop.Step)
		detail = e.Route(part, " → ")
		cost = e.Cost(part)
		if part.Call != nil {
			detail = e.Call(part.Call)
			style = design.Mono(size.detailText)
		}
		badge := design.Words.Step(stop.Step)
		if e.brief {
			badge = words.Int(stop.Step + 1)
			heading = e.BriefHeading(part)
		}
		used := panel.Badge(&s.Scene, design, top.X, top.MidY(), design.Accent, badge) + 10
		top.X = top.X + used
		top.W = top.W - used
	}
	// The cost stands beside whichever line has room for it.
	costStyle := design.Bold(size.detailText).In(design.Accent)
	if w := costStyle.Width(cost) + 12; !e.brief && design.Bold(size.detailText).Width(heading)+w <= top.W {
		s.TextIn(top, scene.Right, costStyle, cost)
		top.W -= w
	} else if e.brief {
		cost = ""
	} else if costStyle = costStyle.Sized(design.Smallest); design.Note().Width(detail)+costStyle.Width(cost)+12 <= under.W {
		under.W -= s.TextIn(under, scene.Right, costStyle, cost) + 12
	} else {
		cost = ""
	}
	s.TextIn(top, scene.Left, design.Bold(size.headingText).Shrink(heading, top.W, design.Smallest), heading)
	style = style.Shrink(detail, under.W, design.Smallest)
	if style.Width(detail) > under.W {
		style = design.Note()
	}
	if !e.brief {
		s.TextIn(under, scene.Left, style.In(design.Muted), detail)
	}
	told = design.Words.Say(words.ExplainStep, words.With{"heading": heading, "detail": detail})
	return told, style.Width(detail) <= under.W && (cost != "" || stop.Kind == story.Start)
}

// drawRecurrence fills the foot of the picture, and returns the y of its top.
func (e *explanation) drawRecurrence(s *scene.Shot) float64 {
	design := e.design
	size := recurrenceSize
	width := s.W - 2*margin - 2*size.pad
	chain := e.Recurrence()
	style := design.Sans(size.text)
	var lines []scene.Formula
	for ; style.Size >= size.leastText; style.Size -= 2 {
		lines = breakFormula(chain, style, design.Smallest, width)
		if len(lines) == 1 {
			break
		}
	}
	style.Size = max(style.Size, size.leastText)
	terms := design.Note().Wrap(design.Words.Sentences(narrator.ExtraRule(design.Words, e.Run.Puzzle), e.Terms(), e.Basis()), width)
	if e.brief && len(lines) > 1 {
		return s.H
	} else if e.brief {
		terms = nil
	}
	h := float64(len(lines))*size.row + float64(len(terms))*lineH + size.pad
	box := scene.At(margin, s.H-size.below-h, s.W-2*margin, h)
	s.Group("recurrence", scene.Prose, "", func() {
		s.Box(box, size.radius, design.Quiet())
		y := box.Y + 9
		for _, line := range lines {
			s.Formula(box.MidX(), y+size.row/2, scene.Centre, style, design.Smallest, line)
			y += size.row
		}
		s.Paragraph(scene.At(box.X+size.pad, y-2, width, 0), scene.Centre, lineH, design.Note(), terms)
	})
	return box.Y
}

// breakFormula joins terms into lines, and breaks a term that is too wide alone.
func breakFormula(chain []scene.Formula, style scene.Style, smallest, width float64) (lines []scene.Formula) {
	for _, term := range chain {
		if n := len(lines) - 1; n >= 0 && (lines[n]+" "+term).Width(style, smallest) <= width {
			lines[n] += " " + term
			continue
		}
		for _, line := range style.Wrap(string(term), width) {
			lines = append(lines, scene.Formula(line))
		}
	}
	return lines
}
