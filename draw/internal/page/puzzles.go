package page

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The puzzles that questions are asked on.

// vary returns a puzzle like the main one, with about so many discs.
func (s *builder) vary(discs int) puzzle.Puzzle {
	variations := s.variations()
	p := variations[s.rng.IntN(len(variations))]
	discs += s.extra
	if p.Start.IsTower() {
		p.Start = puzzle.Tower(discs, p.Start.PegOf(1))
		return p
	}
	// Scatter the discs until they are no tower, and the largest has yet to move.
	p.Start = puzzle.Tower(discs, p.Goal)
	for p.Start.IsTower() || p.Start.PegOf(discs) == p.Goal {
		for d := 1; d <= discs; d++ {
			p.Start = p.Start.Place(d, d, puzzle.Peg(s.rng.IntN(len(p.Pegs))))
		}
	}
	return p
}

// another solves such a puzzle, and begins a question on it.
func (s *builder) another(discs int, f trace.Focus) (*narrator.Hanoi, *question, error) {
	run, err := s.Solve(s.vary(discs), f)
	if err != nil {
		return nil, nil, err
	}
	return run, about(run), nil
}

func about(run *narrator.Hanoi) *question {
	root := run.Label(run.Root())
	p := run.Run.Puzzle
	return &question{shown: []string{root}, asked: []string{root}, data: fmt.Sprint(p.Start, p.Goal)}
}

// sheetCalls returns the calls whose inside a step sheet of the puzzle would give away.
// Under other rules than the classic, every small call occurs in every run, so only the large ones count.
func (e Exam) sheetCalls() (map[string]bool, error) {
	const deepest = 7 // by then every call that can occur does
	calls := map[string]bool{}
	least := 2
	if p := e.Puzzle; p.Rules != puzzle.Classic || len(p.Pegs) > board.UsualPegs || !p.Start.IsTower() {
		least = max(p.Discs()-1, least)
	}
	run, err := e.Solve(e.Puzzle, trace.Focus{Depth: deepest})
	if err != nil {
		return nil, err
	}
	run.Top.Walk(0, func(c *story.Call) { calls[run.Label(c)] = c.Task.N >= least || c.Level == 0 })
	return calls, nil
}

// variations returns the puzzle with each start and goal that is as hard as its
// own and keeps what the user chose. Without a seed its own comes first.
func (e Exam) variations() []puzzle.Puzzle {
	own := e.Puzzle
	task := e.Puzzle.Task()
	list := []puzzle.Puzzle{own}
	for from := range puzzle.Peg(len(own.Pegs)) {
		for to := range puzzle.Peg(len(own.Pegs)) {
			isOther := from != to && (from != task.From || to != task.To)
			isAsHard := own.Allows(from, to) == own.Allows(task.From, task.To)
			keepsChoice := (!e.KeepFrom || from == task.From) && (!e.KeepTo || to == task.To)
			if !task.Gather && isOther && isAsHard && keepsChoice {
				p := own
				p.Start = puzzle.Tower(task.N, from)
				p.Goal = to
				list = append(list, p)
			}
		}
	}
	if e.Seed != 0 {
		rand.New(rand.NewPCG(e.Seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	return list
}

// size returns the discs of a side question: near the main puzzle's, but few
// enough to follow by hand.
func (s *builder) size(least, most int) int { return min(max(s.main.Discs(), least), most) }

// smallSize is the size on which most side questions build.
func (s *builder) smallSize() int {
	const least, most = 3, 4
	return s.size(least, most)
}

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

// pick returns one of the items that suit.
func pick[T any](s *builder, items []T, suits func(T) bool) (item T, ok bool) {
	items = slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !suits(item) })
	if len(items) == 0 {
		return item, false
	}
	return items[s.rng.IntN(len(items))], true
}
