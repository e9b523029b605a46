package deck

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// legendDiscs is the size of the smallest tower that shows every sign.
const legendDiscs = 4

// legendSize has the measures of the keys beside the board.
var legendSize = struct {
	gap, textGap     float64 // before a sample, and after it
	sampleW, sampleH float64
	arcRise          float64 // of the arc's control points, above its sample
}{
	gap: 24, textGap: 18,
	sampleW: 48, sampleH: 24,
	arcRise: 8,
}

var legendKeys = []words.Key{words.LegendBlock, words.LegendTinted, words.LegendArc, words.LegendRoles}

// legend explains the signs of a film's board beside one that has them all.
func (b *builder) legend() {
	size := legendSize
	s := b.add(b.say(words.LegendTitle), "")
	keys := widget.Indent(s.area, s.area.W/2+size.gap)
	s.area.W /= 2
	plan, state := b.boardWithEverySign()
	s.boards("board", plan, 1, view{State: state})
	s.area = keys
	for i, key := range legendKeys {
		row := s.take(keys.H / float64(len(legendKeys)))
		s.Group(fmt.Sprint("key-", i), scene.Prose, "", func() {
			s.sample(key, scene.At(row.X, row.MidY()-size.sampleH/2, size.sampleW, size.sampleH))
			text := widget.Indent(row, size.sampleW+size.textGap)
			lines, style, _ := s.fitted(s.design.Sans(s.design.Smallest), b.say(key), text.W)
			s.write(text, scene.Left, style, lines)
		})
	}
}

// boardWithEverySign returns the board after a move of an inner call that has a block.
func (b *builder) boardWithEverySign() (board.Plan, board.State) {
	run := b.solve(b.tower(legendDiscs), trace.Focus{})
	t, _ := run.Timeline(false, nil, nil) // only a range can be wrong
	i := slices.IndexFunc(t.Stops, func(s story.Stop) bool { return s.Kind == story.Move && s.Call.Level > 0 && s.Block().Count() > 0 })
	stop := t.Stops[max(i, 1)]
	state := moved(t.Before(stop), stop.Part().Move)
	state.Block = stop.Block()
	state.Owned = &stop.Call.Discs
	state.Roles = &stop.Call.Task
	plan := board.PlanEachDisc(run.Hanoi.Run.Puzzle)
	plan.Air = true
	plan.Roles = true
	plan.RoleName = run.Hanoi.RoleName
	return plan, state
}

// sample draws the sign that a key explains.
func (s *slide) sample(key words.Key, r scene.Rect) {
	design := s.design
	dashed := scene.Pen(design.Accent, widget.Strong).Dashed(widget.Dash)
	switch key {
	case words.LegendBlock:
		s.Box(r, slideSize.radius, dashed.Filled(design.Tint))
	case words.LegendTinted:
		s.Box(r, slideSize.radius, widget.Plain(design).Filled(design.Tinted(design.Disc(legendDiscs))))
	case words.LegendArc:
		top := r.Y - legendSize.arcRise
		s.Curve(dashed, scene.Pt(r.X, r.Bottom()), scene.Pt(r.X, top), scene.Pt(r.Right(), top), scene.Pt(r.Right(), r.MidY()))
		s.Arrowhead(scene.Pt(r.Right(), r.Bottom()), scene.Pt(0, 1), r.H/2, design.Accent)
	case words.LegendRoles:
		s.Box(r, r.H/2, scene.Solid(design.Accent))
	}
}
