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
	size := slideSize
	defer s.caption("", b.Design.Words.Sentences(d.Terms(), d.Basis()))()
	chain := d.Recurrence()
	style := b.Design.Sans(size.row)
	for style.Size > b.Design.Smallest && (chain[0]+" "+chain[1]).Width(style, b.Design.Smallest) > s.area.W {
		style.Size--
	}
	left := s.area.MidX() - (chain[0]+" "+chain[1]).Width(style, b.Design.Smallest)/2
	s.Group("recurrence", scene.Prose, "", func() {
		y := s.area.MidY() - float64(len(chain)-2)*size.row
		s.Formula(left, y, scene.Left, style, b.Design.Smallest, chain[0]+" "+chain[1])
		for _, term := range chain[2:] {
			y += 2 * size.row
			s.Formula(left+(chain[0]+" ").Width(style, b.Design.Smallest), y, scene.Left, style.In(b.Design.Accent), b.Design.Smallest, term)
		}
	})
}

func (b *builder) growth() {
	const bars, far, barShare = 8, 40, 0.7
	w := b.Design.Words
	title := words.DeckGrows
	switch ratio, _ := new(big.Rat).SetFrac(b.count(far+1), b.count(far)).Float64(); {
	case math.Abs(ratio-2) < 1e-6:
		title = words.DeckDoubles
	case math.Abs(ratio-3) < 1e-6:
		title = words.DeckTriples
	}
	s := b.add(b.say(title), b.say(words.NoteGrowth, words.With{"moves": w.Moves(b.count(bars + 1))}))
	size := slideSize
	var counts []string
	for discs := 1; discs <= bars; discs++ {
		counts = append(counts, w.Number(b.count(discs)))
	}
	axes := b.say(words.DeckAxes, words.With{"most": words.Int(bars)})
	s.Group("chart", scene.Figure, b.say(words.ExplainStep,
		words.With{"heading": axes, "detail": w.Join(words.Clauses, counts...)}), func() {
		s.TextIn(scene.At(s.area.X, s.area.Y, s.area.W*0.7, size.row), scene.Left, b.Design.Sans(size.text).In(b.Design.Muted), axes)
		floor := s.area.Bottom() - size.row
		pitch := s.area.W / bars
		for i, count := range counts {
			x := s.area.X + (float64(i)+0.5)*pitch
			height := max((s.area.H-2*size.row)*float64(b.count(i+1).Int64())/float64(b.count(bars).Int64()), 1)
			s.Box(scene.At(x-pitch*barShare/2, floor-height, pitch*barShare, height), 0, scene.Solid(b.Design.Accent))
			s.Text(x, floor-height-size.row/2, scene.Centre, b.Design.Bold(size.text), count)
			s.Text(x, floor+size.row/2, scene.Centre, b.Design.Note(), words.Int(i+1))
		}
	})
}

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
	time := new(big.Int).Add(moves, big.NewInt(unit/2))
	s := b.add(b.say(words.DeckLegend), b.say(words.NoteLegend))
	size := slideSize
	s.take(2.5 * size.row)
	s.line("moves", scene.Centre, b.Design.Bold(size.row).In(b.Design.Accent), b.Design.Words.Moves(moves))
	s.take(size.row)
	s.line("time", scene.Centre, b.Design.Bold(size.row), b.Design.Words.Count(key, time.Quo(time, big.NewInt(unit))))
}
