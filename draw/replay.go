package draw

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// An Attempt is a list of moves that someone made, right or wrong.
type Attempt struct {
	Puzzle puzzle.Puzzle
	Moves  []puzzle.Move // only their pegs count
	Stop   int           // the move to end on, counted from 1; zero is the last
	Remark string        // what is wrong with that move, if it breaks no rule
}

// Replay plays an attempt as a GIF, or draws its end as a PNG. It ends at the
// first illegal move, marked, or else at a.Stop. Of a long attempt it plays
// the last 50 moves.
func Replay(a Attempt, f Format, o Options) (*Output, error) {
	const mostPlayed = 50
	canvas, err := o.canvas(panel.Slide)
	if err := cmp.Or(oneOf("format of a replay", f, GIF, PNG), err, a.Puzzle.Validate()); err != nil {
		return nil, err
	}
	design, err := o.design(f, Light, func(visit func(string)) { visit(strings.Join(a.Puzzle.Pegs, "") + a.Remark) })
	if err != nil {
		return nil, err
	}
	end, err := a.end()
	if err != nil {
		return nil, err
	}
	replay := panel.Replay{Puzzle: a.Puzzle, Moves: a.Moves[:end], Skip: max(end-mostPlayed, 0), Total: len(a.Moves), Remark: a.Remark}
	shots := replay.Film(design, canvas, o.title(narrator.PuzzleTitle(design.Words, a.Puzzle)))
	if f == GIF {
		return o.animate(&film{Film: shots, design: design, warnings: borrowed(design)}, GIF)
	}
	out := o.png(design, shots.Shot(shots.Len-1).At(1))
	out.Holds = "the board at move " + number(end)
	return out.warn(borrowed(design)...), nil
}

// end returns the number of the move to end on: the first illegal one, or else the one that was asked for.
func (a Attempt) end() (int, error) {
	end := min(cmp.Or(a.Stop, len(a.Moves)), len(a.Moves))
	if end <= 0 {
		return 0, errors.New("there is no move to play")
	}
	board := a.Puzzle.Start
	for i, m := range a.Moves[:end] {
		if min(m.From, m.To) < 0 || int(max(m.From, m.To)) >= len(a.Puzzle.Pegs) {
			return 0, fmt.Errorf("move %d is not between the puzzle's pegs", i+1)
		}
		if a.Puzzle.Judge(board, m.From, m.To) != puzzle.Legal {
			return i + 1, nil
		}
		board = board.After(puzzle.Move{From: m.From, To: m.To})
	}
	return end, nil
}
