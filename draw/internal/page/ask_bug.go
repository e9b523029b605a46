package page

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// bug prints the first moves of a run with one of them made illegal.
func (s *builder) bug() (*question, error) {
	const discs, listed, earliestBad = 5, 8, 4
	run, q, err := s.another(discs, trace.Focus{})
	if err != nil || run.Top.Moves.Int64() < listed {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{First: big.NewInt(1), Last: big.NewInt(listed)})
	if err != nil {
		return nil, err
	}
	p := run.Run.Puzzle
	bad := earliestBad + s.rng.IntN(listed-earliestBad)
	var moves, all []puzzle.Move
	for _, stop := range stops[1 : listed+1] {
		moves = append(moves, stop.Part().Move)
	}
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
	q.shown = []string{opening(run)}
	q.asked = nil
	q.data = fmt.Sprint(moves) // it names no call
	q.ask = s.say(words.AskBug, words.With{"job": narrator.Job(s.Design.Words, p)})
	if !p.Start.IsTower() {
		q.ask = s.Design.Words.Sentences(q.ask, run.Given())
	}
	why := narrator.Played(s.Design.Words, p, before, wrong.From, wrong.To)
	q.blocks = []block{joined(s.printed(p, moves), s.answer(words.FirstBad, shortAnswer, words.Int(bad)), s.answer(words.Why, 0, why))}
	return q, nil
}

// shortAnswer is the width of a blank for a number.
const shortAnswer = 54

// printed lists moves with their numbers.
func (s *builder) printed(p puzzle.Puzzle, moves []puzzle.Move) block {
	var texts []string
	for i, m := range moves {
		texts = append(texts, fmt.Sprintf("(%d) %s → %s", i+1, typeset.Isolated(p.Pegs[m.From]), typeset.Isolated(p.Pegs[m.To])))
	}
	return s.listed(texts)
}
