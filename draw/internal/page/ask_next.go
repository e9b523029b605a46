package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// nextSize has the measures of the board and of the blanks beside it.
var nextSize = struct{ board, boardTop, boardBottom, gap, blank float64 }{board: 200, boardTop: 6, boardBottom: 2, gap: 30, blank: 200}

// next asks for the move that follows a position in the middle of a run.
func (s *builder) next() (*question, error) {
	const leastDiscs, mostDiscs = 4, 5
	run, q, err := s.another(s.size(leastDiscs, mostDiscs), trace.Focus{})
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{})
	if err != nil {
		return nil, err
	}
	const quarters = 4
	middleHalf := stops[len(stops)/quarters : len(stops)*(quarters-1)/quarters+1]
	// Always a move of the smallest disc: it has two places to go, so there is something to work out.
	stop, ok := pick(s, middleHalf, func(stop story.Stop) bool { return stop.Part().Move.Disc == 1 })
	if !ok {
		return nil, nil
	}
	p := run.Run.Puzzle
	m := stop.Part().Move
	q.data += run.Before(stop).Text(len(p.Pegs))
	q.ask = s.say(words.AskNext, words.With{"call": q.shown[0]})
	size := nextSize
	picture := s.board(p, size.board, 0)
	label := s.labelWidth(words.DiscHead, words.FromHead, words.ToHead)
	blanks := fields(label,
		field{s.say(words.DiscHead), fmt.Sprint(m.Disc), penRow},
		field{s.say(words.FromHead), p.Pegs[m.From], penRow},
		field{s.say(words.ToHead), p.Pegs[m.To], penRow})
	height := max(size.boardTop+picture.Size().Y+size.boardBottom, blanks.height)
	q.blocks = []block{{height: height, draw: func(sh *sheet, r scene.Rect) {
		sh.sketch(picture.At(r.X+indent, r.Y+size.boardTop), run.Before(stop), false)
		blanks.draw(sh, scene.At(r.X+size.board+size.gap, r.Y, indent+size.blank, r.H))
	}}}
	return q, nil
}
