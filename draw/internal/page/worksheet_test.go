package page

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func exam(t *testing.T, p puzzle.Puzzle, questions ...string) Exam {
	solved := map[string]*narrator.Hanoi{}
	return Exam{Puzzle: p, Questions: questions, Versions: 1, Design: storytest.Design(), Paper: A4, Language: listing.Python,
		Solve: func(p puzzle.Puzzle, f trace.Focus) (*narrator.Hanoi, error) {
			key := fmt.Sprint(p, f)
			if solved[key] == nil {
				s, run := storytest.Solve(t, p, f)
				solved[key] = narrator.OfHanoi(words.English, s, run)
			}
			return solved[key], nil
		}}
}

// versions sets so many, and returns the questions of each.
func versions(t *testing.T, e Exam, past *history, count int) (all [][]*question) {
	for v := range count {
		s := &builder{Exam: e, history: past, rng: rand.New(rand.NewPCG(e.Seed, uint64(v)+1)), main: e.Puzzle, width: 500}
		if err := s.set(v); err != nil {
			t.Fatalf("seed %d, version %d: %v", e.Seed, v+1, err)
		}
		all = append(all, s.questions)
	}
	return all
}

func TestNoVersionQuestionOrSheetGivesAnotherAway(t *testing.T) {
	for seed := range uint64(12) {
		e := exam(t, puzzle.New(2+int(seed%4)), Questions()...)
		e.Seed = seed
		e.KeepTo = seed%3 == 0
		sheet, _ := e.sheetCalls()
		past := newHistory(sheet)
		seen := map[string]int{}
		for v, questions := range versions(t, e, past, 6) {
			for i, q := range questions {
				name := e.Questions[i]
				before, again := seen[name+q.data]
				if again && (before == v-1 || past.ranOut[name] == 0) {
					t.Errorf("seed %d: versions %d and %d share %s", seed, before+1, v+1, name)
				}
				seen[name+q.data] = v
				bySheet := slices.ContainsFunc(q.asked, func(call string) bool { return sheet[call] })
				byOther := slices.ContainsFunc(questions, func(other *question) bool { return other != q && other.givesAway(q) })
				if bySheet || byOther || q.marks == 0 {
					t.Errorf("seed %d, version %d: %s is given away, or has no marks", seed, v+1, name)
				}
			}
		}
	}
}

func TestQuestionsRunOutOnlyWhenAllAreUsed(t *testing.T) {
	past := newHistory(nil)
	all := versions(t, exam(t, puzzle.New(3), "code"), past, 40)
	if past.ranOut["code"] != 3*6+1 {
		t.Errorf("they ran out at %v", past.ranOut)
	}
	for v := range all[1:] {
		if all[v][0].data == all[v+1][0].data {
			t.Errorf("versions %d and %d are alike", v+1, v+2)
		}
	}
}
