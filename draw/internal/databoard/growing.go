package databoard

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// A growing board draws the partial answer, what is left to choose, and the answers so far.
type growing struct {
	base
	*owned.Growing
	colours palette
	longest int // cells, of the answer or of the choices
	widest  float64

	pitch, cellH                  float64
	places                        int
	left, top, choiceTop, listTop float64
}

// growingSize has its measures, in ems.
var growingSize = struct {
	answerRows float64
	gap        float64 // between its parts, and between answers
}{
	answerRows: 3,
	gap:        0.4,
}

func newGrowing(b base, found *owned.Growing) *growing {
	g := &growing{base: b, Growing: found, colours: palette{}, longest: found.Longest}
	for _, c := range b.sampled() {
		cells := g.At(c)
		if g.Choices != nil {
			cells = slices.Concat(g.Choices.All(c.Root), cells)
			g.longest = max(g.longest, len(g.Choices.All(c.Root)))
		}
		for _, cell := range cells {
			g.colours.learn(b.text(cell))
		}
	}
	g.widest = b.Design.Bold(1).Widest(slices.Collect(maps.Keys(g.colours))...)
	return g
}

// rows returns how many rows of cells it has.
func (g *growing) rows() float64 {
	if g.Choices == nil {
		return 1
	}
	return 2
}

// aroundCells returns the height of a row's heading, of the block's word, and of the room between.
func (g *growing) aroundCells() float64 { return (2*common.line + 2*common.blockPad) * g.em }

func (g *growing) answersHeight(rows float64) float64 {
	if !g.Full || !g.HasAnswers() {
		return 0
	}
	return (common.line + rows*(common.pill+growingSize.gap)) * g.em
}

func (g *growing) Height(float64) (least, want float64) {
	least = g.rows() * (g.aroundCells() + rowSize.leastCell*g.em)
	want = g.rows()*(g.aroundCells()+rowSize.cell*g.em) + g.answersHeight(growingSize.answerRows)
	return least, want
}

func (g *growing) Place(box scene.Rect) {
	g.box = box
	room := box.W - 2*rowSize.margin*g.em
	leastPitch := max(rowSize.leastPitch, g.widest+common.cellPad+2*rowSize.gap) * g.em
	g.pitch = max(min(room/float64(g.longest), rowSize.pitch*g.em), min(leastPitch, room/leastPlaces))
	g.places = max(min(howManyFit(g.pitch, room), g.longest), 1)
	g.left = box.X + rowSize.margin*g.em
	forCells := (box.H-g.answersHeight(2))/g.rows() - g.aroundCells()
	g.cellH = max(min(forCells, g.pitch-rowSize.gap*g.em, rowSize.cell*g.em), rowSize.leastCell*g.em)
	_, want := g.Height(box.W)
	above := (common.line + common.blockPad) * g.em
	g.top = box.Y + max(box.H-want, 0)/2 + above
	g.choiceTop = g.top + g.cellH + g.aroundCells()
	g.listTop = g.top - above + g.rows()*(g.cellH+g.aroundCells())
}

func (g *growing) Draw(s *scene.Shot, name string, now, before Moment) {
	s.Group(name, scene.Figure, g.Describe(now), func() {
		g.drawAnswer(s, name, now, before)
		if g.Choices != nil {
			g.drawChoices(&s.Scene, now)
		}
		if g.answersHeight(1) > 0 && g.listTop+g.answersHeight(1) <= g.box.Bottom() {
			g.drawAnswers(&s.Scene, g.Answers(now.Running, now.State, now.Clock))
		}
	})
}

func (g *growing) Describe(now Moment) string {
	var texts []string
	cells := g.At(now.Running)
	if g.Lingers {
		cells = g.In(now.State)
	}
	for _, cell := range cells {
		texts = append(texts, g.text(cell))
	}
	return g.Design.Words.Say(words.AltRow, words.With{"name": g.Name(), "values": "[" + listed(texts) + "]"})
}

func (g *growing) heading(s *scene.Scene, top float64, text string) {
	line := common.line * g.em
	s.TextIn(scene.At(g.left, top-common.blockPad*g.em-line, g.box.Right()-g.left, line), scene.Left, g.Design.Note(), text)
}

func (g *growing) cellBox(places columns, cell int, top float64) scene.Rect {
	return scene.At(places.edge(cell), top, g.pitch, g.cellH).Inset(rowSize.gap*g.em/2, 0)
}

func (g *growing) drawValue(s *scene.Scene, box scene.Rect, item data.Item, dim bool) {
	text := g.text(item)
	g.cell(s, box, common.radius*g.em, g.colour(g.colours, text), dim, g.cellStyle(box.W, box.H, g.widest), text)
}

// outline adds the block around some cells of a row, with its word under it.
func (g *growing) outline(s *scene.Scene, places columns, span owned.Span, top float64, named bool) {
	pad := common.blockPad * g.em
	box := scene.At(places.edge(span.Start), top, places.edge(span.End)-places.edge(span.Start), g.cellH).Inset(0, -pad)
	s.Box(box, pad, g.blockPaint().Filled(g.Design.Tint))
	if named && box.W > 0 {
		g.blockWord(s, box.MidX(), box.Bottom()+common.line*g.em/2)
	}
}

// shown returns the partial answer with what is being handed to the next call, and how many of its cells the running call has got.
func (g *growing) shown(m Moment) (cells []data.Item, given int) {
	cells = g.At(m.Running)
	if g.Lingers {
		return g.In(m.State), len(cells)
	}
	if m.Block != nil && m.Block != m.Running.Root {
		return g.At(m.Block), len(cells)
	}
	return cells, len(cells)
}

// drawAnswer adds the partial answer. What earlier calls have chosen is tinted, and a new choice drops in from the cells below.
func (g *growing) drawAnswer(s *scene.Shot, name string, now, before Moment) {
	cells, given := g.shown(now)
	places := newColumns(fold(g.Longest, g.places, []int{len(cells)}), g.left, g.pitch)
	g.heading(&s.Scene, g.top, g.Design.Words.Say(words.DataChosen, words.With{"name": g.Name()}))
	if now.Block != nil && g.Choices == nil {
		g.outline(&s.Scene, places, owned.Span{Start: len(cells), End: g.Longest}, g.top, true)
	}
	var was []data.Item
	if now.follows(before) {
		was, _ = g.shown(before)
	}
	for place, cell := range places.cells {
		if cell == foldedAway {
			g.gapSign(&s.Scene, places.middleOfPlace(place), g.top+g.cellH/2)
			continue
		}
		box := g.cellBox(places, cell, g.top)
		s.Box(box, common.radius*g.em, widget.Plain(g.Design).Filled(g.Design.Background))
		if cell >= len(cells) {
			continue
		}
		var from scene.Point
		if cell >= given && (cell >= len(was) || was[cell].Value != cells[cell].Value) {
			from = g.origin(now, cells[cell], box)
		}
		s.Move(scene.Glide(from), func() {
			s.Group(fmt.Sprint(name, "/cell-", cell), scene.Figure, g.text(cells[cell]), func() {
				g.drawValue(&s.Scene, box, cells[cell], cell < given && len(cells) > given)
			})
		})
	}
}

// origin returns the offset from a box to the choice that it is filled with.
func (g *growing) origin(now Moment, chosen data.Item, box scene.Rect) scene.Point {
	if g.Choices != nil {
		left := g.Choices.Left(now.Running)
		for cell, choice := range g.Choices.All(now.Running.Root) {
			if left[cell] && g.text(choice) == g.text(chosen) {
				return scene.Pt(g.cellBox(g.choicePlaces(now), cell, 0).X-box.X, g.choiceTop-g.top)
			}
		}
	}
	return scene.Pt(0, common.line*g.em)
}

func (g *growing) choicePlaces(now Moment) columns {
	left := g.Choices.Left(now.Running)
	return newColumns(fold(len(left), g.places, []int{slices.Index(left, true)}), g.left, g.pitch)
}

func (g *growing) drawChoices(s *scene.Scene, now Moment) {
	all := g.Choices.All(now.Running.Root)
	places := g.choicePlaces(now)
	g.heading(s, g.choiceTop, g.Design.Words.Say(words.DataLeft, words.With{"name": g.Choices.Path.Name()}))
	runs := runsOf(g.Choices.Left(now.Block))
	for i, run := range runs {
		g.outline(s, places, run, g.choiceTop, i == len(runs)-1)
	}
	for place, cell := range places.cells {
		if cell == foldedAway {
			g.gapSign(s, places.middleOfPlace(place), g.choiceTop+g.cellH/2)
		} else {
			g.drawValue(s, g.cellBox(places, cell, g.choiceTop), all[cell], !g.Choices.Left(now.Running)[cell])
		}
	}
}

// runsOf returns the spans in which all cells are set.
func runsOf(set []bool) (runs []owned.Span) {
	for i, isSet := range set {
		switch {
		case isSet && i > 0 && set[i-1]:
			runs[len(runs)-1].End++
		case isSet:
			runs = append(runs, owned.Span{Start: i, End: i + 1})
		}
	}
	return runs
}

// drawAnswers adds the last answers, as many as fit.
func (g *growing) drawAnswers(s *scene.Scene, answers []string) {
	line := common.line * g.em
	g.heading(s, g.listTop+line+common.blockPad*g.em, g.Design.Words.Say(words.DataAnswers, words.With{"count": words.Int(len(answers))}))
	const mostShown = 60
	texts := slices.Clone(answers[max(len(answers)-mostShown, 0):])
	for ; len(texts) > 0; texts = texts[1:] {
		shown := texts
		if len(texts) < len(answers) {
			shown = slices.Concat([]string{"…"}, texts)
		}
		if boxes := g.flow(shown, g.listTop+line); boxes[len(boxes)-1].Bottom() <= g.box.Bottom() {
			for i, box := range boxes {
				g.pill(s, box, false, shown[i])
			}
			return
		}
	}
}

// flow sets labels in lines.
func (g *growing) flow(texts []string, y float64) (boxes []scene.Rect) {
	x := g.left
	for _, text := range texts {
		box := g.pillBox(0, 0, text)
		box.W = min(box.W, g.box.Right()-g.left-widget.Strong)
		if x+box.W+widget.Strong > g.box.Right() {
			x = g.left
			y += (common.pill + growingSize.gap) * g.em
		}
		boxes = append(boxes, scene.At(x, y+growingSize.gap*g.em/2, box.W, box.H))
		x += box.W + growingSize.gap*g.em
	}
	return boxes
}
