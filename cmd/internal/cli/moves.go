package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A moveList is the moves of the solver or of a program. They count from 1.
type moveList struct {
	pegs  []string
	total *big.Int
	from  func(first *big.Int) iter.Seq[puzzle.Move]
}

func (s *source) moves() (moveList, error) {
	if s.solver != nil {
		return moveList{pegs: s.puzzle.Pegs, total: s.solver.Count(), from: s.solver.MovesFrom}, nil
	}
	if s.found == nil {
		why := cmp.Or(s.doubt, errors.New("the program is not Hanoi"))
		return moveList{}, fmt.Errorf("no moves can be listed: %w; draw it with tree", why)
	}
	all := s.found.Moves
	from := func(first *big.Int) iter.Seq[puzzle.Move] { return slices.Values(all[first.Int64()-1:]) }
	return moveList{pegs: s.found.Run.Puzzle.Pegs, total: big.NewInt(int64(len(all))), from: from}, nil
}

func planMoves(r request, s *source) ([]output, error) {
	format, err := notation.ParseMove(cmp.Or(r.moveFormat, notation.DefaultMove))
	if err != nil {
		return nil, err
	}
	moves, err := s.moves()
	if err != nil {
		return nil, err
	}
	one := big.NewInt(1)
	first := cmp.Or(r.Focus.First, one)
	last := cmp.Or(r.Focus.Last, moves.total)
	if last.Cmp(moves.total) > 0 {
		return nil, fmt.Errorf("the range %d-%d is not within the moves, 1 to %d", first, last, moves.total)
	}
	count := new(big.Int).Sub(last, first)
	count.Add(count, one)

	write := func(ctx context.Context, w io.Writer) error {
		out := bufio.NewWriter(w)
		number := new(big.Int).Set(first)
		for move := range moves.from(first) {
			out.WriteString(format.Text(moves.pegs, number, move))
			err := out.WriteByte('\n')
			if err != nil || ctx.Err() != nil || number.Cmp(last) >= 0 {
				break
			}
			number.Add(number, one)
		}
		err := out.Flush()
		return cmp.Or(ctx.Err(), err)
	}
	return []output{{path: r.out, holds: bigPlural(count, "move"), write: write}}, nil
}
