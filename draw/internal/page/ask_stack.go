package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// stack asks for the calls that are open at a move. There are always six boxes, so they do not tell how many.
func (s *builder) stack() (*question, error) {
	const rows, latest, number = 3, 40, 16
	run, q, err := s.another(s.size(3, 4)+1, trace.Focus{})
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{})
	if err != nil {
		return nil, err
	}
	level := 2 + s.rng.IntN(3)
	stop, ok := pick(s, stops[:min(len(stops), latest)], func(stop story.Stop) bool { return stop.Call.Level == level })
	if !ok {
		return nil, nil
	}
	calls := make([]string, 2*rows)
	for i, c := range stop.Call.Stack() {
		calls[i] = run.Label(c)
	}
	m := stop.Part().Move
	pegs := run.Run.Puzzle.Pegs
	q.asked = calls[:level+1]
	q.data = q.data + stop.Done.String()
	q.ask = s.askOn(run, words.AskStack, words.With{"call": calls[0], "move": s.Design.Words.Number(stop.Done),
		"disc": words.Int(m.Disc), "from": pegs[m.From], "to": pegs[m.To]})
	column := (s.width - indent) / 2
	row := s.rowFor(run, column-2*number-9)
	q.blocks = []block{{height: rows*row + 2, draw: func(sh *sheet, r scene.Rect) {
		for i, call := range calls {
			line := scene.At(r.X+indent+float64(i/rows)*column, r.Y+2+float64(i%rows)*row, column-number, row)
			if label := fmt.Sprintf("(%d)", i+1); i > 0 {
				sh.labelled(line, number+4, label, call)
			} else {
				sh.TextIn(line, scene.Left, sh.design.Sans(body), label)
				sh.given(scene.At(line.X+number+4, line.Y, line.W-number-4, row), call)
			}
		}
	}}}
	return q, nil
}
