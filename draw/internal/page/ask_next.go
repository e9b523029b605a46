package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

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
	p := run.Run.Puzzle
	m := stop.Part().Move
	q.data += run.Before(stop).Text(len(p.Pegs))
	picture := s.board(p, 200, 0)
	height := max(picture.Size().Y+8, 3*penRow+2)
	q.ask = s.say(words.AskNext, words.With{"call": q.shown[0]})
	label := s.labelWidth(words.DiscHead, words.FromHead, words.ToHead)
	q.blocks = []block{{height: height, draw: func(sh *sheet, r scene.Rect) {
		sh.sketch(picture.At(r.X+indent, r.Y+6), run.Before(stop), false)
		for i, cell := range [][2]string{{s.say(words.DiscHead), fmt.Sprint(m.Disc)}, {s.say(words.FromHead), p.Pegs[m.From]},
			{s.say(words.ToHead), p.Pegs[m.To]}} {
			sh.labelled(scene.At(r.X+250, r.Y+2+float64(i)*penRow, 200, penRow), label, cell[0], cell[1])
		}
	}}}
	return q, nil
}
