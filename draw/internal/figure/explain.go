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
	"github.com/hanoi/hanoi/draw/internal/widget"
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
	heading, detail, head    float64 // the heights of the two lines above a board, and of both with the gap below
	top, gapX, gapY, textGap float64 // below the title, between cells, and between two texts on a line
	badgeGap                 float64
	least, shape, tallest    float64 // the least width; the usual width for a height, and the most height for a width
	briefShare, briefSaving  float64 // in a hall: the share of the least width that does, and how much lower a board may be
	headingText, detailText  float64
	usualW, usualH, around   float64 // in a picture that grows: a cell, and all above and below the cells
	wider, taller            float64 // how such a picture grows when its text does not fit
	growths                  int     // and how often
}{
	heading: 30, detail: 26, head: 60,
	top: 8, gapX: 36, gapY: 12, textGap: 12,
	badgeGap: 10,
	least:    230, shape: 2.6, tallest: 0.6,
	briefShare: 0.8, briefSaving: 20,
	headingText: 24, detailText: 20,
	usualW: 420, usualH: 270, around: 180,
	wider: 1.4, taller: 1.1,
	growths: 3,
}

// Explain draws the decomposition. With a zero canvas it is a slide, or larger
// if it has more than six boards.
func Explain(design theme.Design, d narrator.Decomposition, t *story.Timeline, title string, canvas panel.Canvas) (*scene.Scene, error) {
	if t.Depth == 1 {
		stopAtEveryStep(t)
	}
	e := &explanation{Decomposition: d, design: design, timeline: t, title: title, brief: canvas.Large}
	e.plan = board.PlanFor(d.Run.Puzzle, t.Stops)
	if d.Symbolic {
		e.plan.Label = e.label
	}
	if canvas == (panel.Canvas{}) {
		size := cellSize
		columns := math.Ceil(math.Sqrt(float64(len(t.Stops))))
		rows := math.Ceil(float64(len(t.Stops)) / columns)
		w := max(float64(panel.Slide.W), size.usualW*columns)
		h := max(float64(panel.Slide.H), size.around+size.usualH*rows)
		for range size.growths { // long names need a wider picture
			if s, whole := e.draw(design.Blank(w, h, 1)); whole {
				return s, nil
			}
			w = min(math.Round(w*size.wider), LongestSide)
			h = math.Round(h * size.taller)
		}
		canvas = panel.Canvas{W: int(w), H: int(h)}
	}
	for _, scale := range canvas.AllScales() {
		if s, _ := e.draw(canvas.Blank(design, scale)); s != nil {
			return s, nil
		}
	}
	return nil, ErrNoRoom
}

// stopAtEveryStep gives each step of the first call a stop, even one that moves nothing.
func stopAtEveryStep(t *story.Timeline) {
	root := t.Root()
	t.Stops = t.Stops[:1]
	for step, part := range root.Parts {
		stop := story.Stop{Kind: story.Block, Call: root, Step: step, Board: part.Board, Done: part.Done}
		if part.Call == nil {
			stop.Kind = story.Move
		}
		t.Stops = append(t.Stops, stop)
	}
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

// draw returns the picture, or nil if the boards do not fit. It also reports whether all its text is whole.
func (e *explanation) draw(blank scene.Scene) (picture *scene.Scene, whole bool) {
	s := &scene.Shot{Scene: blank}
	top := drawTitle(&s.Scene, e.design, e.title, margin) + cellSize.top
	bottom := e.drawRecurrence(s) - recurrenceSize.above
	grid, ok := e.bestGrid(scene.At(margin, top, s.W-2*margin, bottom-top))
	if !ok {
		return nil, false
	}
	whole = true
	var told []string
	grid.Draw(s, e.design, e.plan, func(i int, r scene.Rect) (string, board.State) {
		stop := e.timeline.Stops[i]
		name := fmt.Sprint("board-", i)
		h := e.headingAt(stop)
		s.Group(name+"/heading", scene.Heading, "", func() {
			fits := e.drawHeading(s, r, h)
			whole = whole && fits
		})
		if i > 0 {
			told = append(told, e.design.Words.Say(words.ExplainStep, words.With{"heading": h.title, "detail": h.detail}))
		}
		return name, board.State{At: stop.Board, Block: e.block(i)}
	})
	s.Title = e.title
	s.Description = e.InWords(told)
	return &s.Scene, whole
}

// bestGrid returns the grid whose cells are largest for a board of the usual shape, if any is large enough.
func (e *explanation) bestGrid(area scene.Rect) (best widget.BoardGrid, ok bool) {
	size := cellSize
	grid := widget.BoardGrid{Area: area, Count: len(e.timeline.Stops), Gap: scene.Pt(size.gapX, size.gapY), Heading: size.head}
	leastWidth := size.least
	saving := 0.0
	if e.brief {
		grid.Heading = size.heading
		leastWidth *= size.briefShare
		saving = size.briefSaving
	}
	bestHeight := 0.0
	for grid.Columns = 1; grid.Columns <= grid.Count; grid.Columns++ {
		cell := grid.Cell()
		grid.Largest.Y = cell.X * size.tallest
		enough := cell.X >= leastWidth && cell.Y >= grid.Heading+e.plan.LeastHeight(e.design, cell.X)-saving
		height := min(cell.X/size.shape, cell.Y-grid.Heading)
		if enough && height > bestHeight {
			best = grid
			bestHeight = height
		}
	}
	return best, bestHeight > 0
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

// A boardHeading is the two lines above a board.
type boardHeading struct {
	badge, title, detail, cost string
	detailStyle                scene.Style
}

func (e *explanation) headingAt(stop story.Stop) boardHeading {
	h := boardHeading{detailStyle: e.design.Sans(cellSize.detailText)}
	if stop.Kind == story.Start {
		h.title = e.design.Words.Say(words.Start)
		h.detail = e.Opening()
		return h
	}
	part := stop.Part()
	h.badge = e.design.Words.Step(stop.Step)
	h.title = e.Heading(stop.Call, stop.Step)
	h.detail = e.Route(part, " → ")
	h.cost = e.Cost(part)
	if part.Call != nil {
		h.detail = e.Call(part.Call)
		h.detailStyle = e.design.Mono(cellSize.detailText)
	}
	if e.brief {
		h.badge = words.Int(stop.Step + 1)
		h.title = e.BriefHeading(part)
	}
	return h
}

// drawHeading reports whether there was room for the detail and the cost.
func (e *explanation) drawHeading(s *scene.Shot, r scene.Rect, h boardHeading) bool {
	design := e.design
	size := cellSize
	first := scene.At(r.X, r.Y, r.W, size.heading)
	second := scene.At(r.X, first.Bottom(), r.W, size.detail)
	if h.badge != "" {
		width := widget.Badge(&s.Scene, design, first.X, first.MidY(), design.Accent, h.badge)
		first = widget.Indent(first, width+size.badgeGap)
	}
	// The cost stands beside whichever line has room for it.
	large := design.Bold(size.detailText).In(design.Accent)
	small := large.Sized(design.Smallest)
	hasCost := h.cost != ""
	switch {
	case e.brief:
		hasCost = false
	case large.Width(h.title)+large.Width(h.cost)+size.textGap <= first.W:
		first.W -= s.TextIn(first, scene.Right, large, h.cost) + size.textGap
	case design.Note().Width(h.detail)+small.Width(h.cost)+size.textGap <= second.W:
		second.W -= s.TextIn(second, scene.Right, small, h.cost) + size.textGap
	default:
		hasCost = false
	}
	s.TextIn(first, scene.Left, design.Bold(size.headingText).Shrink(h.title, first.W, design.Smallest), h.title)
	style := h.detailStyle.Shrink(h.detail, second.W, design.Smallest)
	if style.Width(h.detail) > second.W {
		style = design.Note()
	}
	if !e.brief {
		s.TextIn(second, scene.Left, style.In(design.Muted), h.detail)
	}
	isStart := h.badge == ""
	return style.Width(h.detail) <= second.W && (hasCost || isStart)
}
