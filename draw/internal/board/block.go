package board

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// drawBlock outlines the block and names it. The outline flies with its discs
// if they start together, and else waits where they will meet.
func (b *Board) drawBlock(s *scene.Shot, state State, places []scene.Rect, trip trip) {
	first, last := b.span(state.Block)
	if last < 0 || math.Abs(places[first].MidX()-places[last].MidX()) > 1 {
		return
	}
	design := b.design
	whole := places[first].Union(places[last])
	pad := min(b.pitch*0.035, design.Smallest/2)
	top := min(pad, b.row/4)
	outline := scene.At(whole.X-pad, whole.Y-top, whole.W+2*pad, whole.H+top-design.Hair()/2)
	var motion func(float64) scene.Point
	start := 0.0 // the x from which it comes, as an offset
	if state.Block == state.Moved && trip.together {
		motion = trip.of(last)
		start = trip.arc.from - trip.arc.to
	}
	word := design.Words.Say(words.Block)
	s.Move(motion, func() {
		s.Group(b.name+"/block", scene.Figure, word, func() {
			s.Box(outline, pad, scene.Pen(design.Accent, design.Hair()*1.3).Dashed(design.Smallest/3.5).Filled(design.Tint))
			if style := design.Bold(design.Smallest).In(design.Accent); b.NamesBlock {
				r, onPeg := b.wordPlace(outline, style.Width(word), start, places)
				if onPeg {
					s.Box(r, pad, scene.Solid(design.Tint))
				}
				s.Text(r.MidX(), r.MidY(), scene.Centre, style, word)
			}
		})
	})
}

// wordPlace finds room for the block's word: beside the outline, in its corner, or else on the peg above it.
func (b *Board) wordPlace(outline scene.Rect, width, start float64, places []scene.Rect) (r scene.Rect, onPeg bool) {
	em := b.design.Smallest
	r = scene.At(0, min(outline.Y+em/8, b.floor-em*1.2), width+em/2, em*1.1)
	for _, r.X = range []float64{outline.Right() + 1, outline.X - r.W - 1, outline.Right() - r.W - 1} {
		free := !slices.ContainsFunc(places, r.Overlaps) && (!r.Overlaps(outline) || outline.Holds(r))
		for peg := range puzzle.Peg(len(b.Puzzle.Pegs)) {
			free = free && math.Abs(b.pegX(peg)-r.MidX()) > r.W/2+em/4
		}
		if free && r.X+min(start, 0) >= b.box.X && r.Right()+max(start, 0) <= b.box.Right() {
			return r, false
		}
	}
	r.X, r.Y = outline.MidX()-r.W/2, outline.Y-r.H-1
	return r, true
}
