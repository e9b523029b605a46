package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// fix prints a listing with a classic bug and what it prints, and asks for the line.
func (s *builder) fix() (*question, error) {
	const discs = 3
	right := s.renamed(pegLetters{"p", "q", "r"}, pegLetters{"f", "g", "h"})
	wrong := right
	steps := []*listing.Order{&wrong.First, &wrong.Move, &wrong.Second}
	step := s.rng.IntN(len(steps))
	*steps[step] = s.anyOrder()
	p := s.vary(discs)
	run, err := s.Solve(p, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	printedBy := func(v listing.Version) []puzzle.Move {
		return check.Simulate(p.Task(), run.Run.Base, v.First, v.Move, v.Second)
	}
	moves := printedBy(wrong)
	if slices.Equal(moves, printedBy(right)) {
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
	all := joined(
		printedCode{Function: shown, numbered: true}.block(s.Design),
		s.printed(p, moves),
		s.answer(words.WrongLine, shortAnswer, words.Int(line+1)),
		s.answer(words.ShouldBe, 0, strings.TrimSpace(mended.Lines[line])),
	)
	return &question{ask: s.say(words.AskFix, holes), data: fmt.Sprint(wrong), blocks: []block{all}}, nil
}
