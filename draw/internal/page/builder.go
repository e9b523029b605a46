package page

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A question is one exercise on a run of its own.
type question struct {
	ask    string
	blocks []block
	// The calls that it prints and those that it leaves blank. No call that one
	// question asks for, or is about, is printed by another.
	shown, asked []string
}

func (q *question) givesAway(other *question) bool {
	return slices.ContainsFunc(q.shown, func(call string) bool { return slices.Contains(other.asked, call) })
}

// A builder sets the questions of one version.
type builder struct {
	Exam
	rng   *rand.Rand
	main  puzzle.Puzzle
	width float64
	extra int // discs to add, when smaller puzzles keep giving answers away
}

func (s *builder) say(key words.Key, holes ...words.With) string {
	return s.Look.Words.Say(key, holes...)
}

// askOn asks, and adds what a student must know of the run.
func (s *builder) askOn(run *narrator.Hanoi, key words.Key, holes words.With) string {
	return s.Look.Words.Sentences(s.say(key, holes), run.Given())
}

// ErrGivenAway says that there are too few different puzzles for the questions.
var ErrGivenAway = errors.New("these questions would give away each other's answers")

// set draws questions until none gives away another's answer.
func (s *builder) set() ([]*question, error) {
	const draws = 20
	questions := make([]*question, len(s.Questions))
	for _, k := range kinds {
		at := slices.Index(s.Questions, k.name)
		for try := 0; at >= 0 && questions[at] == nil; try++ {
			if s.extra = try / draws; s.extra > k.mostExtra {
				return nil, ErrGivenAway
			}
			q, err := k.set(s)
			if err != nil {
				return nil, err
			}
			if q != nil && !slices.ContainsFunc(questions,
				func(o *question) bool { return o != nil && (q.givesAway(o) || o.givesAway(q)) }) {
				questions[at] = q
			}
		}
	}
	return questions, nil
}

// another solves a puzzle like the main one, with so many discs, and begins a
// question on it.
func (s *builder) another(discs int, f trace.Focus) (*narrator.Hanoi, *question, error) {
	variations := s.variations()
	p := variations[s.rng.IntN(len(variations))]
	discs += s.extra
	if task := p.Task(); !task.Gather {
		p.Start = puzzle.Tower(discs, task.From)
	} else {
		for p.Start = puzzle.Tower(discs, p.Goal); p.Start.IsTower() || p.Start.PegOf(discs) == p.Goal; {
			for d := 1; d <= discs; d++ {
				p.Start = p.Start.Place(d, d, puzzle.Peg(s.rng.IntN(len(p.Pegs))))
			}
		}
	}
	run, err := s.Solve(p, f)
	if err != nil {
		return nil, nil, err
	}
	return run, about(run), nil
}

func about(run *narrator.Hanoi) *question {
	root := run.Label(run.Root())
	return &question{shown: []string{root}, asked: []string{root}}
}
