package page

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A question is one exercise on a run of its own.
type question struct {
	ask    string // the wording
	blocks []block
	marks  int
	data   string // what makes it differ from others of its name
	// The calls that it prints and those that it leaves blank. No call that one
	// question asks for, or is about, is printed by another.
	shown, asked []string
	follows      []string // calls whose moves it asks for
	counts       int      // the discs of a run whose moves it shows how to count

	// Only a question on another recursion than Hanoi has these.
	name       string
	askSeveral string                        // the wording, if it has several parts
	facts      []string                      // of the run, that it asks for; those that it prints are among shown
	dull       int                           // 0 for the best kind of call to ask about
	source     string                        // the listing's, if the question changes it
	layOut     func(parts []*question) block // of its answers
}

func (q *question) givesAway(other *question) bool {
	return slices.ContainsFunc(q.shown, func(call string) bool { return slices.Contains(other.asked, call) })
}

// A builder sets the questions of one version.
type builder struct {
	Exam
	*history
	rng             *rand.Rand
	main            puzzle.Puzzle
	width           float64
	questions       []*question
	exercise        *exercise // of any recursion: what the version is about
	isChoosingKinds bool      // it is finding out which of the usual questions suit a run
	tries           int       // that have failed, of the question that is being set
	extra           int       // discs to add, when smaller puzzles are used up or keep giving answers away
}

// A history is what a version must not repeat or be given away by.
type history struct {
	stepSheet   map[string]bool           // the calls on a step sheet that the class has too
	uses        map[string]map[string]int // by a question's name and data
	last        map[string]string         // the data of each question in the version before
	ranOut      map[string]int            // the first version that repeats the question
	passes      map[questionSize]int      // how often no new question of a size could be found
	hinted      bool                      // the run is too small for questions that give nothing away
	cutVariable string                    // one whose first value is too long for the sheet
}

// A questionSize is a question with so many extra discs.
type questionSize struct {
	name  string
	extra int
}

func newHistory(stepSheet map[string]bool) *history {
	return &history{
		stepSheet: stepSheet, uses: map[string]map[string]int{}, last: map[string]string{}, ranOut: map[string]int{},
		passes: map[questionSize]int{},
	}
}

func (s *builder) say(key words.Key, holes ...words.With) string {
	return s.Design.Words.Say(key, holes...)
}

// askOn asks, and adds what a student must know of the run.
func (s *builder) askOn(run *narrator.Hanoi, key words.Key, holes words.With) string {
	return s.Design.Words.Sentences(s.say(key, holes), run.Given())
}

// A GivenAway names a question of which every variation that is left would give an answer away, or be given away.
type GivenAway string

func (g GivenAway) Error() string {
	return fmt.Sprintf("these questions would give away each other's answers: no %q is left that would not", string(g))
}

// set chooses the questions of a version.
func (s *builder) set(version int) error {
	s.questions = make([]*question, len(s.Questions))
	for _, row := range hanoiQuestions {
		at := slices.Index(s.Questions, row.name)
		if at < 0 {
			continue
		}
		q, err := s.freshest(row, version)
		if err != nil {
			return err
		}
		if s.uses[row.name] == nil {
			s.uses[row.name] = map[string]int{}
		}
		s.uses[row.name][q.data]++
		if s.uses[row.name][q.data] > 1 && s.ranOut[row.name] == 0 {
			s.ranOut[row.name] = version + 1
		}
		q.marks = cmp.Or(row.marks, q.marks)
		s.last[row.name] = q.data
		s.questions[at] = q
	}
	return nil
}

// freshest tries questions at random until one is new, or else takes one that has been used little.
// It goes from small puzzles to larger ones, and no longer tries the sizes that earlier versions have used up.
func (s *builder) freshest(row questionRow, version int) (best *question, err error) {
	const (
		usualTries, leastPerSize = 600, 60
		triesOnceUsedUp          = 10
		passesUntilUsedUp        = 2
		patience                 = 4 // times as many tries, while none has given a question at all
	)
	uses := s.uses[row.name]
	sizes := row.mostExtra + 1
	perSize := max(leastPerSize, usualTries/sizes)
	enough := perSize * sizes
	fairShare := 0 // of uses
	if s.ranOut[row.name] > 0 {
		enough = triesOnceUsedUp
		fairShare = version / len(uses)
	}
	for s.tries = 0; s.tries < patience*perSize*sizes && (best == nil || s.tries < enough); s.tries++ {
		s.extra = s.tries / perSize % sizes
		size := questionSize{row.name, s.extra}
		switch {
		case s.ranOut[row.name] > 0:
			s.extra = s.rng.IntN(sizes)
		case s.passes[size] >= passesUntilUsedUp && s.extra < row.mostExtra && s.tries < enough:
			continue
		case s.tries%perSize == perSize-1 && best != nil:
			s.passes[size]++
		}
		q, err := row.set(s)
		switch {
		case err != nil:
			return nil, err
		case q == nil || s.clashes(q) || q.data == s.last[row.name]:
		case uses[q.data] <= fairShare:
			return q, nil
		case best == nil || uses[q.data] < uses[best.data]:
			best = q
		}
	}
	if best == nil {
		return nil, GivenAway(row.name)
	}
	return best, nil
}

// clashes reports whether the step sheet or another question gives q away, or q gives another away.
func (s *builder) clashes(q *question) bool {
	for _, call := range slices.Concat(q.asked, q.follows) {
		if s.stepSheet[call] {
			return true
		}
	}
	return slices.ContainsFunc(s.questions, func(o *question) bool { return o != nil && (q.givesAway(o) || o.givesAway(q)) })
}
