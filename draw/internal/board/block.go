package board

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// blockSize has the measures of a block's outline and of its word.
var blockSize = struct {
	pad, top                               float64 // around the discs: of the pitch, and at most of a row
	stroke                                 float64 // in hairs
	wordHeight, wordDrop, wordLift, pegGap float64 // in ems: the word's box, below the outline's top, above the base, and from a peg
}{
	pad: 0.035, top: 0.25,
	stroke:     1.3,
	wordHeight: 1.1, wordDrop: 0.125, wordLift: 1.2, pegGap: 0.25,
}

// dashed returns a pen whose width is so many hairs, with dashes that suit the size of the text.
func (b *Board) dashed(c scene.Color, hairs float64) scene.Paint {
	const dashesPerEm = 3.5
	return scene.Pen(c, b.design.Hair()*hairs).Dashed(b.design.Smallest / dashesPerEm)
}

// drawBlock outlines the block and names it. The outline flies with its discs
// if they start together, and else waits where they will meet.
func (b *Board) drawBlock(s *scene.Shot, state State, places []scene.Rect, trip trip) {
	first, last := b.span(state.Block)
	if last < 0 || math.Abs(places[first].MidX()-places[last].MidX()) > 1 {
		return
	}
	design := b.design
	whole := places[first].Union(places[last])
	pad := min(b.pitch*blockSize.pad, design.Smallest/2)
	top := min(pad, b.row*blockSize.top)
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
			s.Box(outline, pad, b.dashed(design.Accent, blockSize.stroke).Filled(design.Tint))
			if b.NamesBlock {
				style := design.Bold(design.Smallest).In(design.Accent)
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
	top := min(outline.Y+em*blockSize.wordDrop, b.baseTop-em*blockSize.wordLift)
	r = scene.At(0, top, width+em/2, em*blockSize.wordHeight)
	for _, x := range []float64{outline.Right() + 1, outline.X - r.W - 1, outline.Right() - r.W - 1} {
		r.X = x
		free := !slices.ContainsFunc(places, r.Overlaps) && (!r.Overlaps(outline) || outline.Holds(r))
		for peg := range puzzle.Peg(len(b.Puzzle.Pegs)) {
			free = free && math.Abs(b.pegX(peg)-r.MidX()) > r.W/2+em*blockSize.pegGap
		}
		if free && r.X+min(start, 0) >= b.box.X && r.Right()+max(start, 0) <= b.box.Right() {
			return r, false
		}
	}
	r.X = outline.MidX() - r.W/2
	r.Y = outline.Y - r.H - 1
	return r, true
}
