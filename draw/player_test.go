package draw

import (
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
)

func TestTheRightAnswersSolveThePuzzleAndEveryOtherHasAReason(t *testing.T) {
	t.Parallel()
	for _, p := range []puzzle.Puzzle{puzzle.New(1), puzzle.New(5),
		{Pegs: []string{"A", "B", "C", "D"}, Start: puzzle.Tower(5, 1), Goal: 3},
		{Pegs: []string{"A", "B", "C"}, Start: puzzle.Tower(3, 0), Goal: 2, Rules: puzzle.Cyclic}} {
		for _, calls := range []bool{false, true} {
			s, _ := solver.New(p, solver.Options{})
			recorded, _ := AnimateKind.Record(s, HTML, Options{})
			at := p.Start
			shown := 0
			for _, q := range quizOf(t, recorded, Options{Calls: calls}).Questions {
				m := puzzle.Move{From: puzzle.Peg(q.Right / len(p.Pegs)), To: puzzle.Peg(q.Right % len(p.Pegs))}
				for answer, why := range q.Why {
					if (why == 0) != (answer == q.Right) || q.From != shown || p.Judge(at, m.From, m.To) != puzzle.Legal {
						t.Fatalf("%+v: %+v", p, q)
					}
				}
				at = at.After(m)
				shown = q.To
			}
			if at != puzzle.Tower(p.Discs(), p.Goal) {
				t.Errorf("%+v: the answers end at %v", p, at)
			}
		}
	}
}
