package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// renamed returns the textbook's version with one of some sets of letters for its pegs, in any order.
func (s *builder) renamed(sets ...[3]string) listing.Version {
	v := listing.Textbook(s.Design.Words)
	v.Names = listing.Of(listing.Order(s.rng.Perm(3)), sets[s.rng.IntN(len(sets))])
	return v
}

func (s *builder) function(v listing.Version) (*listing.Function, error) {
	run, err := s.Solve(s.main, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	l, err := listing.New(run.Run, s.Language, v)
	if err != nil {
		return nil, err
	}
	return l.Hanoi, nil
}

func roleHoles(v listing.Version) words.With {
	return words.With{"from": v.Names[0], "to": v.Names[1], "via": v.Names[2]}
}

// code asks for the arguments of the two calls.
func (s *builder) code() (*question, error) {
	v := s.renamed([3]string{"x", "y", "z"}, [3]string{"u", "v", "w"}, [3]string{"i", "j", "k"})
	f, err := s.function(v)
	if err != nil {
		return nil, err
	}
	steps := f.StepLines(story.ThreeSteps)
	return &question{ask: s.say(words.AskCode, roleHoles(v)), data: fmt.Sprint(v.Names),
		blocks: []block{printedCode{Function: f, blanks: []int{steps[0], steps[2]}}.block(s.Design)}}, nil
}
