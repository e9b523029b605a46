package deck

import (
	"math"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The slides that count the moves of a tower.

func (b *builder) count(discs int) *big.Int { return b.solver(b.tower(discs)).Count() }

// general tells the first call for any n.
func (b *builder) general() narrator.Decomposition {
	const enough = 9 // that every block has several discs
	s := b.solve(b.tower(enough), trace.Focus{Depth: 1})
	return narrator.Decomposition{Hanoi: s.Hanoi, Symbolic: true}
}

func (b *builder) recurrence() {
	d := b.general()
	s := b.add(b.say(words.DeckCount), b.say(words.NoteCount))
	s.captioned("", b.Design.Words.Sentences(d.Terms(), d.Basis()), func() { s.equation(d.Recurrence()) })
}

// equation writes the first two terms on one line, and each other one under the second.
func (s *slide) equation(terms []scene.Formula) {
	smallest := s.design.Smallest
	first := terms[0] + " " + terms[1]
	others := terms[2:]
	style := s.design.Sans(slideSize.row)
	for style.Size > smallest && first.Width(style, smallest) > s.area.W {
		style.Size--
	}
	x := s.area.MidX() - first.Width(style, smallest)/2
	y := s.area.MidY() - float64(len(others))*slideSize.row
	s.Group("recurrence", scene.Prose, "", func() {
		s.Formula(x, y, scene.Left, style, smallest, first)
		x += (terms[0] + " ").Width(style, smallest)
		for _, term := range others {
			y += 2 * slideSize.row
			s.Formula(x, y, scene.Left, style.In(s.design.Accent), smallest, term)
		}
	})
}

// growthTitle says by what factor one more disc multiplies the moves of a large tower, if that is a whole one.
func (b *builder) growthTitle() words.Key {
	const large, tolerance, triple = 40, 1e-6, 3
	ratio, _ := new(big.Rat).SetFrac(b.count(large+1), b.count(large)).Float64()
	switch {
	case math.Abs(ratio-2) < tolerance:
		return words.DeckDoubles
	case math.Abs(ratio-triple) < tolerance:
		return words.DeckTriples
	}
	return words.DeckGrows
}

// growth is a bar chart of the moves of small towers.
func (b *builder) growth() {
	const bars = 8
	const barShare, axesShare = 0.7, 0.7 // of a bar's place, and of the slide's width
	w := b.Design.Words
	size := slideSize
	s := b.add(b.say(b.growthTitle()), b.say(words.NoteGrowth, words.With{"moves": w.Moves(b.count(bars + 1))}))
	var counts []string
	for discs := 1; discs <= bars; discs++ {
		counts = append(counts, w.Number(b.count(discs)))
	}
	axes := b.say(words.DeckAxes, words.With{"most": words.Int(bars)})
	description := b.say(words.ExplainStep, words.With{"heading": axes, "detail": w.Join(words.Clauses, counts...)})
	s.Group("chart", scene.Figure, description, func() {
		s.TextIn(scene.At(s.area.X, s.area.Y, s.area.W*axesShare, size.row), scene.Left, b.Design.Note().Sized(size.text), axes)
		baseline := s.area.Bottom() - size.row
		tallest := s.area.H - 2*size.row
		pitch := s.area.W / bars
		for i, count := range counts {
			x := s.area.X + float64(i)*pitch + pitch/2
			height := max(tallest*float64(b.count(i+1).Int64())/float64(b.count(bars).Int64()), 1)
			s.Box(scene.At(x-pitch*barShare/2, baseline-height, pitch*barShare, height), 0, scene.Solid(b.Design.Accent))
			s.Text(x, baseline-height-size.row/2, scene.Centre, b.Design.Bold(size.text), count)
			s.Text(x, baseline+size.row/2, scene.Centre, b.Design.Note(), words.Int(i+1))
		}
	})
}

// sixtyFour says how long the tower of the legend takes, at a move a second.
func (b *builder) sixtyFour() {
	const minute, hour, year = 60, 3600, 31_556_952 // seconds; a year of the Gregorian calendar
	moves := b.count(puzzle.MaxDiscs)
	unit := int64(minute)
	key := words.DeckMinutes
	if moves.Cmp(big.NewInt(2*year)) > 0 {
		unit = year
		key = words.DeckYears
	} else if moves.Cmp(big.NewInt(2*hour)) > 0 {
		unit = hour
		key = words.DeckHours
	}
	time := new(big.Int).Add(moves, big.NewInt(unit/2)) // so that the division rounds
	time.Quo(time, big.NewInt(unit))
	notes := words.NoteLegend
	if b.Subject.Hanoi.IsProvedShortest() {
		notes = words.NoteLegendProved
	}
	s := b.add(b.say(words.DeckLegend), b.say(notes))
	size := slideSize
	const rowsAbove = 2.5
	s.take(rowsAbove * size.row)
	s.line("moves", scene.Centre, b.Design.Bold(size.row).In(b.Design.Accent), b.Design.Words.Moves(moves))
	s.take(size.row)
	s.line("time", scene.Centre, b.Design.Bold(size.row), b.Design.Words.Count(key, time))
}
