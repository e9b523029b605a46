package page

import (
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// pegLetters name the three pegs in a listing.
type pegLetters = [board.UsualPegs]string

// anyOrder returns an order of the three pegs.
func (s *builder) anyOrder() listing.Order { return listing.Order(s.rng.Perm(board.UsualPegs)) }

// renamed returns the textbook's version with one of some sets of letters for its pegs, in any order.
func (s *builder) renamed(sets ...pegLetters) listing.Version {
	v := listing.Textbook(s.Design.Words)
	order := s.anyOrder()
	letters := sets[s.rng.IntN(len(sets))]
	v.Names = listing.Of(order, letters)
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
	v := s.renamed(pegLetters{"x", "y", "z"}, pegLetters{"u", "v", "w"}, pegLetters{"i", "j", "k"})
	f, err := s.function(v)
	if err != nil {
		return nil, err
	}
	steps := f.StepLines(story.ThreeSteps)
	code := printedCode{Function: f, blanks: []int{steps[0], steps[2]}}
	return &question{ask: s.say(words.AskCode, roleHoles(v)), data: fmt.Sprint(v.Names), blocks: []block{code.block(s.Design)}}, nil
}
