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
	headPad, pegPad          float64 // beside a head, and beside a peg's name
	boardTop                 float64
}{
	number: 30, disc: 32, gap: 6,
	leastPeg: 34, widestPeg: 62,
	pile: 64, widestBoard: 240, board: 57,
	headPad: 2, pegPad: 10,
	boardTop: 4,
}

// moves asks for the table of moves: all of a short solution, or a stretch of a long one.
func (s *builder) moves() (*question, error) {
	const mostDrawnRows, mostDrawnDiscs = 8, 3 // of a table with boards
	p := s.main
	if s.tries > 0 {
		p = s.vary(min(s.main.Discs(), puzzle.MaxDiscs-s.extra))
	}
	focus, err := s.stretchOf(p)
	if err != nil {
		return nil, err
	}
	run, err := s.Solve(p, focus)
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, focus)
	if err != nil {
		return nil, err
	}
	table := s.movesTable(run, len(stops) <= mostDrawnRows && p.Discs() <= mostDrawnDiscs)
	ask := words.AskTable
	if focus.First != nil {
		ask = words.AskTablePart
	}
	how := words.AskListPegs
	if table.picture != nil {
		how = words.AskDrawPegs
	}
	q := about(run)
	q.asked = append(q.asked, opening(run))
	q.data = fmt.Sprint(q.data, focus.First)
	q.counts = p.Discs()
	q.ask = s.Design.Words.Sentences(s.say(ask, words.With{"call": q.shown[0]}), s.say(how), run.Given())
	worked := s.workedRows(len(stops))
	blankRows := 0
	for i, stop := range stops {
		switch {
		case stop.Kind == story.Start:
		case worked[i]:
			q.shown = append(q.shown, run.Label(stop.Call))
		default:
			q.asked = append(q.asked, run.Label(stop.Call))
			blankRows++
		}
		for _, c := range stop.Call.Stack() {
			q.follows = append(q.follows, run.Label(c))
		}
		draw := func(sh *sheet, r scene.Rect) { table.drawRow(sh, r, stop, worked[i]) }
		q.blocks = append(q.blocks, block{height: table.height, head: &table.heads, draw: draw}.as(scene.Row))
	}
	q.marks = (blankRows + 1) / 2
	q.blocks[0] = joined(table.heads, q.blocks[0])
	return q, nil
}

// stretchOf chooses the moves that are asked for. The focus is empty if the solution is short enough to ask for all.
func (s *builder) stretchOf(p puzzle.Puzzle) (trace.Focus, error) {
	const longest, stretch = 26, 15
	run, err := s.Solve(p, trace.Focus{Depth: 1})
	if err != nil || run.Top.Moves.Cmp(big.NewInt(longest)) <= 0 {
		return trace.Focus{}, err
	}
	first := big.NewInt(2 + s.rng.Int64N(longest-stretch))
	return trace.Focus{First: first, Last: story.Sum(first, stretch-1)}, nil
}

// workedRows chooses the rows that are filled in as examples: the start, the first move and, in a long table, a later one.
func (s *builder) workedRows(rows int) map[int]bool {
	const earliestLater, longTable = 3, 7
	later := earliestLater + s.rng.IntN(max(rows-earliestLater-1, 1))
	return map[int]bool{0: true, 1: rows > 2, later: rows >= longTable}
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
	design := s.Design
	size := movesSize
	pegs := run.Run.Puzzle.Pegs
	underHead := func(head words.Key) float64 { return headWidth(design, s.say(head)) + size.headPad }
	number := max(size.number, headWidth(design, s.say(words.MoveHead)), design.Note().Width(s.say(words.Start)))
	disc := max(size.disc, underHead(words.DiscHead))
	names := design.Bold(design.Smallest).Widest(pegs...) + size.pegPad
	peg := min(max(size.leastPeg, underHead(words.FromHead), underHead(words.ToHead), names), size.widestPeg)
	position := min(size.pile*float64(len(pegs)), size.widestBoard)
	call := s.width - position - 2*peg - number - disc - size.gap

	t := &movesTable{run: run, line: max(s.rowFor(run, call), blankHeight(design, peg, pegs...))}
	t.height = t.line
	t.columns = []column{
		{head: s.say(words.MoveHead), w: number},
		{head: s.say(words.MakerHead), w: call},
		{head: s.say(words.DiscHead), w: disc},
		{head: s.say(words.FromHead), w: peg},
		{head: s.say(words.ToHead), w: peg},
		{w: size.gap},
	}
	if drawn {
		t.picture = s.board(run.Run.Puzzle, position, size.board)
		t.columns = append(t.columns, column{head: s.say(words.BoardHead), w: position})
		t.height = max(t.line, size.boardTop+t.picture.Size().Y+1)
	} else {
		for _, name := range pegs {
			t.columns = append(t.columns, column{head: s.say(words.OnPeg, words.With{"peg": name}), w: position / float64(len(pegs))})
		}
	}
	for i := 1; i < len(t.columns); i++ {
		t.columns[i].x = t.columns[i-1].x + t.columns[i-1].w
		t.columns[i].align = scene.Centre
	}
	t.heads = columnHeads(design, t.columns...)
	return t
}

func (t *movesTable) drawRow(sh *sheet, r scene.Rect, stop story.Stop, worked bool) {
	const firstPile = 6 // its column
	pegs := t.run.Run.Puzzle.Pegs
	number := sh.say(words.Start)
	cells := []string{"", "", "", ""}
	if stop.Kind != story.Start {
		m := stop.Part().Move
		number = sh.design.Words.Number(stop.Done)
		cells = []string{t.run.Label(stop.Call), words.Int(m.Disc), pegs[m.From], pegs[m.To]}
	}
	sh.group(scene.Cell, func() { sh.cell(t.columns[0].in(r), scene.Left, sh.design.Sans(body), number) })
	line := scene.At(r.X, r.MidY()-t.line/2, r.W, t.line)
	for i, text := range cells {
		sh.group(scene.Cell, func() { sh.entry(t.columns[i+1].in(line), text, worked) })
	}
	if t.picture != nil {
		picture := t.picture.At(r.X+t.columns[firstPile].x, r.Y+movesSize.boardTop)
		sh.group(scene.Cell, func() { sh.sketch(picture, stop.Board, !worked) })
		return
	}
	for peg := range pegs {
		pile := narrator.Pile(stop.Board, puzzle.Peg(peg))
		sh.group(scene.Cell, func() { sh.entry(t.columns[firstPile+peg].in(r), pile, worked) })
	}
}
