package page

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// movesSize has the measures of the table of moves.
var movesSize = struct {
	number, disc, gap        float64
	leastPeg, widestPeg      float64 // a column for a peg's name
	pile, widestBoard, board float64
}{
	number: 30, disc: 32, gap: 6,
	leastPeg: 34, widestPeg: 62,
	pile: 64, widestBoard: 240, board: 57,
}

// moves asks for the table of moves: all of a short solution, or a stretch of a long one.
func (s *builder) moves() (*question, error) {
	const longest, stretch = 26, 15
	p := s.main
	if s.tries > 0 {
		p = s.vary(min(s.main.Discs(), puzzle.MaxDiscs-s.extra))
	}
	run, err := s.Solve(p, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	var f trace.Focus
	ask := words.AskTable
	how := words.AskListPegs
	if run.Top.Moves.Cmp(big.NewInt(longest)) > 0 {
		f.First = big.NewInt(2 + s.rng.Int64N(longest-stretch))
		ask = words.AskTablePart
		f.Last = story.Sum(f.First, stretch-1)
	}
	run, err = s.Solve(p, f)
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, f)
	if err != nil {
		return nil, err
	}
	q := about(run)
	table := s.movesTable(run, len(stops) <= 8 && p.Discs() <= 3)
	if table.picture != nil {
		how = words.AskDrawPegs
	}
	q.asked, q.data, q.counts = append(q.asked, opening(run)), fmt.Sprint(q.data, f.First), p.Discs()
	q.ask = s.Design.Words.Sentences(s.say(ask, words.With{"call": q.shown[0]}), s.say(how), run.Given())
	later := 3 + s.rng.IntN(max(len(stops)-4, 1))
	for i, stop := range stops {
		worked := i == 0 || i == 1 && len(stops) > 2 || i == later && len(stops) > 6
		if stop.Kind != story.Start && worked {
			q.shown = append(q.shown, run.Label(stop.Call))
		} else if stop.Kind != story.Start {
			q.asked = append(q.asked, run.Label(stop.Call))
			q.marks++
		}
		for _, c := range stop.Call.Stack() {
			q.follows = append(q.follows, run.Label(c))
		}
		q.blocks = append(q.blocks, block{height: table.height, head: &table.heads,
			draw: func(p *sheet, r scene.Rect) { table.drawRow(p, r, stop, worked) }}.as(scene.Row))
	}
	q.marks, q.blocks[0] = (q.marks+1)/2, joined(table.heads, q.blocks[0])
	return q, nil
}

// A movesTable has the columns number, call, disc, from, to, a gap, and then the board or each peg's pile.
type movesTable struct {
	run          *narrator.Hanoi
	columns      []column
	heads        block
	picture      *board.Board // nil if the piles are listed
	line, height float64      // of a blank, and of a row
}

func (s *builder) movesTable(run *narrator.Hanoi, drawn bool) *movesTable {
	t := &movesTable{run: run}
	size := movesSize
	pegs := run.Run.Puzzle.Pegs
	size.number = max(size.number, headWidth(s.Design, s.say(words.MoveHead)), s.Design.Note().Width(s.say(words.Start)))
	size.disc = max(size.disc, headWidth(s.Design, s.say(words.DiscHead))+2)
	size.leastPeg = max(size.leastPeg, headWidth(s.Design, s.say(words.FromHead))+2, headWidth(s.Design, s.say(words.ToHead))+2)
	right := min(size.pile*float64(len(pegs)), size.widestBoard)
	peg := min(max(size.leastPeg, s.Design.Bold(s.Design.Smallest).Widest(pegs...)+10), size.widestPeg)
	t.columns = []column{{head: s.say(words.MoveHead), w: size.number},
		{head: s.say(words.MakerHead), w: s.width - right - 2*peg - size.number - size.disc - size.gap},
		{head: s.say(words.DiscHead), w: size.disc}, {head: s.say(words.FromHead), w: peg},
		{head: s.say(words.ToHead), w: peg}, {w: size.gap}}
	t.line = s.rowFor(run, t.columns[1].w)
	for _, name := range pegs {
		t.line = max(t.line, cellHeight(s.Design, name, peg-9))
		if !drawn {
			t.columns = append(t.columns, column{head: s.say(words.OnPeg, words.With{"peg": name}), w: right / float64(len(pegs))})
		}
	}
	t.height = t.line
	if drawn {
		t.picture = s.board(run.Run.Puzzle, right, size.board)
		t.columns, t.height = append(t.columns, column{head: s.say(words.BoardHead), w: right}), max(t.line, t.picture.Size().Y+5)
	}
	for i, before := range t.columns[:len(t.columns)-1] {
		t.columns[i+1].x, t.columns[i+1].align = t.columns[i].x+before.w, scene.Centre
	}
	t.heads = columnHeads(s.Design, t.columns...)
	return t
}

func (t *movesTable) drawRow(p *sheet, r scene.Rect, stop story.Stop, worked bool) {
	const firstPile = 6
	cells := make([]string, 4)
	number := p.say(words.Start)
	pegs := t.run.Run.Puzzle.Pegs
	put := p.blank
	if m := stop.Part().Move; stop.Kind != story.Start {
		cells = []string{t.run.Label(stop.Call), words.Int(m.Disc), pegs[m.From], pegs[m.To]}
		number = p.design.Words.Number(stop.Done)
	}
	if worked {
		put = p.given
	}
	p.group(scene.Cell, func() { p.cell(t.columns[0].in(r), scene.Left, p.design.Sans(body), number) })
	for c, text := range cells {
		p.group(scene.Cell, func() { put(t.columns[c+1].in(scene.At(r.X, r.MidY()-t.line/2, r.W, t.line)), text) })
	}
	if t.picture != nil {
		p.group(scene.Cell, func() { p.sketch(t.picture.At(r.X+t.columns[firstPile].x, r.Y+4), stop.Board, !worked) })
		return
	}
	for peg := range pegs {
		p.group(scene.Cell, func() { put(t.columns[firstPile+peg].in(r), narrator.Pile(stop.Board, puzzle.Peg(peg))) })
	}
}
