package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// stack asks for the calls that are open at a move. There are always six boxes, so they do not tell how many.
func (s *builder) stack() (*question, error) {
	const latest = 40                // move that it is about
	const lowestLevel, levels = 2, 3 // that the move may be on
	run, q, err := s.another(s.smallSize()+1, trace.Focus{})
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{})
	if err != nil {
		return nil, err
	}
	level := lowestLevel + s.rng.IntN(levels)
	stop, ok := pick(s, stops[:min(len(stops), latest)], func(stop story.Stop) bool { return stop.Call.Level == level })
	if !ok {
		return nil, nil
	}
	calls := make([]string, mostBlanks)
	for i, c := range stop.Call.Stack() {
		calls[i] = run.Label(c)
	}
	m := stop.Part().Move
	pegs := run.Run.Puzzle.Pegs
	q.asked = calls[:level+1]
	q.data += stop.Done.String()
	q.ask = s.askOn(run, words.AskStack, words.With{
		"call": calls[0], "move": s.Design.Words.Number(stop.Done),
		"disc": words.Int(m.Disc), "from": s.Design.Words.Peg(pegs[m.From]), "to": s.Design.Words.Peg(pegs[m.To]),
	})
	q.blocks = []block{s.stackBlock(run, calls)}
	return q, nil
}

// stackBlock numbers the calls in two columns. The first is given.
func (s *builder) stackBlock(run *narrator.Hanoi, calls []string) block {
	const number, gap, slack = 20, 16, 5 // widths: of a number, between the columns, and to spare in a blank
	rows := len(calls) / 2
	column := (s.width - indent) / 2
	row := s.rowFor(run, column-gap-number-slack)
	return block{height: blankSize.top + float64(rows)*row, draw: func(sh *sheet, r scene.Rect) {
		for i, call := range calls {
			line := scene.At(r.X+indent+float64(i/rows)*column, r.Y+blankSize.top+float64(i%rows)*row, column-gap, row)
			label := fmt.Sprintf("(%d)", i+1)
			if i == 0 {
				sh.TextIn(line, scene.Left, sh.design.Sans(body), label)
				sh.given(widget.Indent(line, number), call)
			} else {
				sh.labelled(line, number, label, call)
			}
		}
	}}
}
