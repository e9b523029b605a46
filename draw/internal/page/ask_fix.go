package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// fix prints a listing with a classic bug and what it prints, and asks for the line.
func (s *builder) fix() (*question, error) {
	const discs = 3
	right := s.renamed([3]string{"p", "q", "r"}, [3]string{"f", "g", "h"})
	wrong := right
	step := s.rng.IntN(3)
	*[]*listing.Order{&wrong.First, &wrong.Move, &wrong.Second}[step] = listing.Order(s.rng.Perm(3))
	p := s.vary(discs)
	run, err := s.Solve(p, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	t := p.Task()
	pegs := [3]puzzle.Peg{t.From, t.To, t.Via[0]}
	moves := play(wrong, run.Run.Base, t.N, pegs)
	if slices.Equal(moves, play(right, run.Run.Base, t.N, pegs)) {
		return nil, nil
	}
	shown, err := s.function(wrong)
	if err != nil {
		return nil, err
	}
	mended, _ := s.function(right)
	line := shown.StepLines(story.ThreeSteps)[step]
	if shown.Lines[line] == mended.Lines[line] { // only a peg that the notation leaves out differs
		return nil, nil
	}
	holes := roleHoles(right)
	holes["job"] = narrator.Job(s.Design.Words, p)
	return &question{ask: s.say(words.AskFix, holes), data: fmt.Sprint(wrong), blocks: []block{joined(
			printedCode{Function: shown, numbered: true}.block(s.Design), s.printed(p, moves),
			s.answer(words.WrongLine, shortAnswer, words.Int(line+1)),
			s.answer(words.ShouldBe, 0, strings.TrimSpace(mended.Lines[line])))}},
		nil
}

// play returns the moves that a version prints.
func play(v listing.Version, base, n int, pegs [3]puzzle.Peg) []puzzle.Move {
	if n == base {
		return []puzzle.Move{{From: pegs[0], To: pegs[1]}}[:base]
	}
	move := listing.Of(v.Move, pegs)
	return slices.Concat(play(v, base, n-1, listing.Of(v.First, pegs)), []puzzle.Move{{From: move[0], To: move[1]}},
		play(v, base, n-1, listing.Of(v.Second, pegs)))
}
