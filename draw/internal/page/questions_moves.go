package page

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The questions about moves and positions.

// size returns the discs of a side question: near the main puzzle's, but few
// enough to follow by hand.
func (s *builder) size(least, most int) int { return min(max(s.main.Discs(), least), most) }

func stopsOf(run *narrator.Hanoi, f trace.Focus) ([]story.Stop, error) {
	t, err := run.Timeline(false, f.First, f.Last)
	if err != nil {
		return nil, err
	}
	return t.Stops, nil
}

// opening stands for the first moves of a run, among the calls that a question
// shows or asks for.
func opening(run *narrator.Hanoi) string {
	c := run.Root()
	for c.Task.N > 2 && len(c.Parts) > 0 && c.Parts[0].Call != nil {
		c = c.Parts[0].Call
	}
	return fmt.Sprint("opening ", c.Task, run.Run.Puzzle.Start.PegOf(1))
}

func (s *builder) board(p puzzle.Puzzle, w, h float64) *board.Board {
	plan := board.Plan{Puzzle: p, Start: p.Start, Names: true, Moved: map[story.Discs]bool{}}
	for d := 1; d <= p.Discs(); d++ {
		plan.Moved[story.Discs{Lo: d, Hi: d}] = true
	}
	return board.New(s.Look, plan, scene.At(0, 0, w, max(h, plan.Height(s.Look, w))))
}

// sketch draws a position, or only in the key if it is an answer.
func (s *sheet) sketch(b *board.Board, at puzzle.Position, answer bool) {
	if answer && !s.key {
		b.DrawEmpty(s.Shot)
	} else {
		b.Draw(s.Shot, s.place("board"), board.State{At: at})
	}
}

// moves asks for the step table: all of a short solution, or a stretch of a long one.
func (s *builder) moves() (*question, error) {
	const longest, stretch = 26, 15
	run, err := s.Solve(s.main, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	var f trace.Focus
	if total := run.Top.Moves; total.Cmp(big.NewInt(longest)) > 0 {
		f.First = big.NewInt(2 + s.rng.Int64N(longest-stretch))
		f.Last = story.Sum(f.First, stretch-1)
	}
	if run, err = s.Solve(s.main, f); err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, f)
	if err != nil {
		return nil, err
	}
	q, pegs := about(run), s.main.Pegs
	q.asked = append(q.asked, opening(run))
	drawn := len(stops) <= 8 && s.main.Discs() <= 3
	ask, how := words.AskTable, words.AskListPegs
	if f.First != nil {
		ask = words.AskTablePart
	}
	if drawn {
		how = words.AskDrawPegs
	}
	q.ask = s.Look.Words.Sentences(s.say(ask, words.With{"call": q.shown[0]}), s.say(how), run.Given())

	right, peg := min(64*float64(len(pegs)), 240), 34.0
	for _, name := range pegs {
		peg = min(max(peg, s.Look.Bold(9).Width(name)+10), 62)
	}
	columns := []column{{head: s.say(words.StepHead), w: 30}, {head: s.say(words.MakerHead), w: s.width - right - 2*peg - 68},
		{head: s.say(words.DiscHead), w: 32}, {head: s.say(words.FromHead), w: peg}, {head: s.say(words.ToHead), w: peg}, {w: 6}}
	picture, line := s.board(s.main, right, 57), s.rowFor(run, columns[1].w)
	for _, name := range pegs {
		line = max(line, cellHeight(s.Look, name, peg-9))
	}
	height := line
	if drawn {
		columns, height = append(columns, column{head: s.say(words.BoardHead), w: right}), max(line, picture.Size().Y+5)
	}
	for i := 0; !drawn && i < len(pegs); i++ {
		columns = append(columns, column{head: s.say(words.OnPeg, words.With{"peg": pegs[i]}), w: right / float64(len(pegs))})
	}
	for i := range columns[1:] {
		columns[i+1].x, columns[i+1].align = columns[i].x+columns[i].w, scene.Centre
	}
	heads := columnHeads(s.Look, columns...)

	worked := []int{0} // the rows that are filled in
	if len(stops) > 2 {
		worked = append(worked, 1)
	}
	if len(stops) > 6 {
		worked = append(worked, 3+s.rng.IntN(len(stops)-4))
	}
	for i, stop := range stops {
		cells, number, isGiven := make([]string, 4), s.say(words.Start), slices.Contains(worked, i)
		if stop.Kind != story.Start {
			m := stop.Part().Move
			cells, number = []string{run.Label(stop.Call), fmt.Sprint(m.Disc), pegs[m.From], pegs[m.To]}, s.Look.Words.Number(stop.Done)
			if isGiven {
				q.shown = append(q.shown, cells[0])
			} else {
				q.asked = append(q.asked, cells[0])
			}
		}
		q.blocks = append(q.blocks, block{height: height, head: &heads, draw: func(p *sheet, r scene.Rect) {
			put, line := p.blank, scene.At(r.X, r.MidY()-line/2, r.W, line)
			if isGiven {
				put = p.given
			}
			p.cell(columns[0].in(r), scene.Left, p.look.Sans(body), number)
			for c, text := range cells {
				put(columns[c+1].in(line), text)
			}
			if drawn {
				p.sketch(picture.At(r.X+columns[6].x, r.Y+4), stop.Board, !isGiven)
				return
			}
			for peg := range pegs {
				put(columns[6+peg].in(r), narrator.Pile(stop.Board, puzzle.Peg(peg)))
			}
		}})
	}
	q.blocks[0] = joined(heads, q.blocks[0])
	return q, nil
}

// next asks for the move that follows a position in the middle of a run.
func (s *builder) next() (*question, error) {
	run, q, err := s.another(s.size(4, 5), trace.Focus{})
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{})
	if err != nil {
		return nil, err
	}
	// Always a move of the smallest disc: it has two places to go, so there is something to work out.
	stop, ok := pick(s, stops[len(stops)/4:len(stops)*3/4+1], func(stop story.Stop) bool { return stop.Part().Move.Disc == 1 })
	if !ok {
		return nil, nil
	}
	p, m := run.Run.Puzzle, stop.Part().Move
	picture := s.board(p, 200, 0)
	height := max(picture.Size().Y+8, 3*penRow+2)
	q.ask = s.say(words.AskNext, words.With{"call": q.shown[0]})
	q.blocks = []block{{height: height, draw: func(sh *sheet, r scene.Rect) {
		sh.sketch(picture.At(r.X+18, r.Y+6), run.Before(stop), false)
		for i, cell := range [][2]string{{s.say(words.DiscHead), fmt.Sprint(m.Disc)}, {s.say(words.FromHead), p.Pegs[m.From]},
			{s.say(words.ToHead), p.Pegs[m.To]}} {
			sh.labelled(scene.At(r.X+250, r.Y+2+float64(i)*penRow, 170, penRow), 36, cell[0], cell[1])
		}
	}}}
	return q, nil
}

// pick returns one of the items that suit.
func pick[T any](s *builder, items []T, suits func(T) bool) (item T, ok bool) {
	items = slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !suits(item) })
	if len(items) == 0 {
		return item, false
	}
	return items[s.rng.IntN(len(items))], true
}

// bug prints the first moves of a run with one of them made illegal.
func (s *builder) bug() (*question, error) {
	const listed = 8
	run, q, err := s.another(5, trace.Focus{})
	if err != nil || run.Top.Moves.Int64() < listed {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{First: big.NewInt(1), Last: big.NewInt(listed)})
	if err != nil {
		return nil, err
	}
	p, bad := run.Run.Puzzle, 4+s.rng.IntN(listed-4)
	var moves, all []puzzle.Move
	for _, stop := range stops[1 : listed+1] {
		moves = append(moves, stop.Part().Move)
	}
	q.shown, q.asked = []string{opening(run)}, nil // it names no call
	for from := range puzzle.Peg(len(p.Pegs)) {
		for to := range puzzle.Peg(len(p.Pegs)) {
			all = append(all, puzzle.Move{From: from, To: to})
		}
	}
	before := stops[bad-1].Board
	wrong, ok := pick(s, all, func(m puzzle.Move) bool { return p.Judge(before, m.From, m.To) == puzzle.OnSmaller })
	if !ok {
		return nil, nil
	}
	moves[bad-1] = wrong
	if q.ask = s.say(words.AskBug, words.With{"job": narrator.Job(s.Look.Words, p)}); !p.Start.IsTower() {
		q.ask = s.Look.Words.Sentences(q.ask, run.Given())
	}
	q.blocks = []block{{height: 2*22 + 2*penRow + 4, draw: func(sh *sheet, r scene.Rect) {
		r.X, r.W = r.X+18, r.W-18
		for i, m := range moves {
			sh.cell(scene.At(r.X+float64(i%4)*r.W/4, r.Y+float64(i/4)*22, r.W/4-6, 22), scene.Left, sh.look.Sans(body),
				fmt.Sprintf("(%d) %s → %s", i+1, p.Pegs[m.From], p.Pegs[m.To]))
		}
		sh.labelled(scene.At(r.X, r.Y+48, 150, penRow), 96, s.say(words.FirstBad), fmt.Sprint(bad))
		sh.labelled(scene.At(r.X, r.Y+48+penRow, r.W, penRow), 96, s.say(words.Why),
			narrator.Played(s.Look.Words, p, before, wrong.From, wrong.To))
	}}}
	return q, nil
}

// count asks for the moves and calls of small puzzles, and for the recurrence.
func (s *builder) count() (*question, error) {
	const most = 6
	var runs []*narrator.Hanoi
	p := s.main
	for n := 1; n <= most; n++ {
		p.Start = puzzle.Tower(n, s.main.Task().From)
		run, err := s.Solve(p, trace.Focus{Depth: 1})
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	var chain string
	general, task := narrator.Decomposition{Hanoi: runs[most-1], Symbolic: true}, p.Task()
	for _, term := range general.Recurrence() {
		chain += " " + string(term)
	}
	ask := s.say(words.AskCount, words.With{"from": p.Pegs[task.From], "to": p.Pegs[task.To]})
	q := &question{ask: s.Look.Words.Sentences(ask, general.Terms())}
	q.blocks = []block{{height: 16 + 3*penRow + 8, draw: func(sh *sheet, r scene.Rect) {
		const label = 66
		r.X, r.W = r.X+18, r.W-18
		row := func(i int) scene.Rect { return scene.At(r.X, r.Y+16+float64(i)*penRow, r.W, penRow) }
		sh.TextIn(scene.At(r.X, r.Y, label, 16), scene.Left, sh.look.Bold(pageSize.head), s.say(words.DiscsRow))
		sh.TextIn(row(0), scene.Left, sh.look.Sans(body), s.say(words.MovesRow))
		sh.TextIn(row(1), scene.Left, sh.look.Sans(body), s.say(words.CallsRow))
		for i, run := range runs {
			c := column{x: label + float64(i)*(r.W-label)/most, w: (r.W - label) / most}
			sh.TextIn(c.in(scene.At(r.X, r.Y, r.W, 16)), scene.Centre, sh.look.Bold(pageSize.head), fmt.Sprint(i+1))
			put := sh.blank
			if i+1 == s.main.Discs() && slices.Contains(s.Questions, "moves") { // the table's rows would tell
				put = sh.given
			}
			put(c.in(row(0)), s.Look.Words.Number(run.Top.Moves))
			put(c.in(row(1)), s.Look.Words.Number(run.Top.Inner))
		}
		last := row(2)
		last.H += 8
		if sh.labelled(last, label, s.say(words.Recurs), ""); sh.key {
			sh.Formula(last.X+label+8, last.MidY(), scene.Left, sh.look.Bold(12).In(sh.look.Accent), sh.look.Smallest,
				scene.Formula(chain[1:]))
		}
	}}}
	return q, nil
}
