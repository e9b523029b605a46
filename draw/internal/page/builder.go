package page

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A question is one exercise on a run of its own.
type question struct {
	ask    string
	blocks []block
	marks  int
	data   string // what makes it differ from others of its kind
	// The calls that it prints and those that it leaves blank. No call that one
	// question asks for, or is about, is printed by another.
	shown, asked []string
	follows      []string // calls whose moves it asks for
	counts       int      // the discs of a run whose moves it shows how to count
}

func (q *question) givesAway(other *question) bool {
	return slices.ContainsFunc(q.shown, func(call string) bool { return slices.Contains(other.asked, call) })
}

// A builder sets the questions of one version.
type builder struct {
	Exam
	*history
	rng       *rand.Rand
	main      puzzle.Puzzle
	width     float64
	questions []*question
	firsts    []*story.Call // of any recursion: the calls that a question can name
	tries     int           // that have failed, of the question that is being set
	extra     int           // discs to add, when smaller puzzles are used up or keep giving answers away
}

// A history is what a version must not repeat or be given away by.
type history struct {
	sheet  map[string]bool           // the calls on a step sheet that the class has too
	uses   map[string]map[string]int // by kind and data
	last   map[string]string         // the data of each kind in the version before
	ranOut map[string]int            // the first version that repeats a question of the kind
}

func newHistory(sheet map[string]bool) *history {
	return &history{sheet, map[string]map[string]int{}, map[string]string{}, map[string]int{}}
}

func (s *builder) say(key words.Key, holes ...words.With) string {
	return s.Design.Words.Say(key, holes...)
}

// askOn asks, and adds what a student must know of the run.
func (s *builder) askOn(run *narrator.Hanoi, key words.Key, holes words.With) string {
	return s.Design.Words.Sentences(s.say(key, holes), run.Given())
}

// A GivenAway is a kind of question of which every one that is left would give an answer away, or be given away.
type GivenAway string

func (g GivenAway) Error() string {
	return fmt.Sprintf("these questions would give away each other's answers: no %q is left that would not", string(g))
}

// set draws the questions of a version.
func (s *builder) set(version int) error {
	s.questions = make([]*question, len(s.Questions))
	for _, k := range s.syllabus().rows {
		at := slices.Index(s.Questions, k.name)
		if at < 0 {
			continue
		}
		q, err := s.freshest(k)
		if err != nil {
			return err
		}
		if s.uses[k.name] == nil {
			s.uses[k.name] = map[string]int{}
		}
		s.uses[k.name][q.data]++
		if s.uses[k.name][q.data] > 1 && s.ranOut[k.name] == 0 {
			s.ranOut[k.name] = version + 1
		}
		q.marks = cmp.Or(k.marks, q.marks)
		s.last[k.name] = q.data
		s.questions[at] = q
	}
	return nil
}

// freshest draws questions until one is new, or else takes the one that has been used least.
func (s *builder) freshest(k questionRow) (best *question, err error) {
	draws := max(60, 600/(k.mostExtra+1))
	uses := s.uses[k.name]
	syllabus := s.syllabus()
	if s.ranOut[k.name] > 0 {
		draws = 10
	}
	for s.tries = 0; s.tries < draws*(k.mostExtra+1) || best == nil && s.tries < 4*draws*(k.mostExtra+1); s.tries++ {
		s.extra = s.tries / draws % (k.mostExtra + 1)
		q, err := k.set(s)
		switch {
		case err != nil:
			return nil, err
		case q == nil || q.data == s.last[k.name] && syllabus.neighboursDiffer || s.clashes(q):
		case uses[q.data] == 0:
			return q, nil
		case best == nil || uses[q.data] < uses[best.data]:
			best = q
		}
	}
	if best == nil {
		return nil, syllabus.usedUp(k.name)
	}
	return best, nil
}

func (s *builder) clashes(q *question) bool {
	return slices.ContainsFunc(slices.Concat(q.asked, q.follows), func(call string) bool { return s.sheet[call] }) ||
		slices.ContainsFunc(s.questions, func(o *question) bool { return o != nil && (q.givesAway(o) || o.givesAway(q)) })
}
