package draw

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A Question is a kind of exercise.
type Question string

// The questions.
const (
	AskMoves  Question = "moves"  // complete the step table
	AskRecipe Question = "recipe" // expand one call by one level
	AskTree   Question = "tree"   // fill in blank calls
	AskStack  Question = "stack"  // write the stack at a move
	AskResume Question = "resume" // say who goes on after a return
	AskNext   Question = "next"   // give the next move from a position
	AskBug    Question = "bug"    // find the first illegal move
	AskCount  Question = "count"  // count moves and calls, and write the recurrence
	AskCode   Question = "code"   // fill in the arguments of the two calls
	AskFix    Question = "fix"    // find the wrong line of a listing

	// Any other recursion has these two, AskTree, AskStack and AskResume.
	AskPrints  Question = "prints"  // write what a call prints
	AskReturns Question = "returns" // write what some calls return
)

// Questions returns all questions on Hanoi.
func Questions() []Question { return convert[Question](page.Questions()) }

// Exercises say what goes on a worksheet.
type Exercises struct {
	Puzzle puzzle.Puzzle
	// Record returns the trace of a puzzle. Each question has a puzzle of its
	// own, so that it gives away no other's answer.
	Record    func(puzzle.Puzzle, trace.Focus) (*trace.Trace, error)
	Questions []Question // nil is a choice that fills two sides
	Seed      uint64     // varies the start, the goal and the blanks; 0 keeps the puzzle as it is
	Versions  int        // zero is 1
	// KeepFrom and KeepTo hold the start and the goal in every question and version.
	KeepFrom, KeepTo bool
	// BesideSheet avoids the questions that the puzzle's step sheet would answer.
	BesideSheet bool
	// Program, if set, is the trace of a Hanoi program that follows the recipe. The sheet shows its code and its names.
	Program *trace.Trace
	// Recursion, if set, is the trace of another recursion. All questions are about it, and Puzzle and Record are not used.
	Recursion *trace.Trace
}

// Worksheet makes two PDFs on one layout: the exercises and their key.
func Worksheet(e Exercises, o Options) (exercises, key *Output, err error) {
	exam, err := o.exam(e)
	if err != nil {
		return nil, nil, err
	}
	sheets, err := page.Worksheet(exam)
	if err != nil {
		return nil, nil, advised(err)
	}
	blank := sheets.Exercises
	answers := sheets.Key
	if p := overLimit(big.NewInt(int64(blank.Len())), MaxPages, "pages"); p != nil {
		return nil, nil, p.try(Lower, VersionsOption)
	}
	exercises = o.pdf(blank.Len(), blank.Page)
	key = o.pdf(answers.Len(), answers.Page)
	exercises.Holds = "exercises on " + exercises.Holds
	key.Holds = "answers on " + key.Holds
	exercises.warn(borrowed(exam.Design)...)
	for _, q := range append(Questions(), AskPrints, AskReturns) {
		if v := sheets.RanOut[string(q)]; v > 0 {
			ranOut := "from version %d on, the %q questions run out and repeat"
			if e.Recursion == nil {
				ranOut += ", though never in neighbouring versions"
			}
			exercises.warn(problem(ranOut, v, q).numbers(exam.Versions, v-1).try(Lower, VersionsOption).try(Unset,
				KeepFromOption, KeepToOption))
		}
	}
	return exercises, key, nil
}

func (o Options) exam(e Exercises) (page.Exam, error) {
	const mostVersions = 200
	exam := page.Exam{Puzzle: e.Puzzle, Seed: e.Seed, Versions: cmp.Or(e.Versions, 1), KeepFrom: e.KeepFrom, KeepTo: e.KeepTo,
		BesideSheet: e.BesideSheet, WantsCode: o.Code != "", Title: o.title(o.catalogue().Say(words.Exercises))}
	switch {
	case e.Record == nil && e.Recursion == nil:
		return exam, errors.New("a worksheet needs a Record function")
	case exam.Versions < 1 || exam.Versions > mostVersions:
		return exam, problem("%d versions are outside the limits, 1 to %d", e.Versions, mostVersions).try(Set, VersionsOption)
	}
	exam.Questions = convert[string](e.Questions)
	examine := o.hanoiExam
	if e.Recursion != nil {
		examine = o.recursionExam
	}
	texts, err := examine(e, &exam)
	if err != nil {
		return exam, err
	}
	exam.Design, err = o.design(PDF, Print, texts)
	if err != nil {
		return exam, err
	}
	exam.Design.Smallest, exam.Design.Name = theme.SmallestOnPaper, cmp.Or(exam.Title, o.catalogue().Say(words.RecursionExercises))
	exam.Language, err = o.language()
	if err != nil {
		return exam, err
	}
	exam.Paper, err = o.paper()
	return exam, err
}

// userTexts visits the text that an exam has from the user.
type userTexts func(visit func(string))

func (o Options) recursionExam(e Exercises, exam *page.Exam) (userTexts, error) {
	s, err := Options{Args: o.Args, Call: o.Call, Words: o.Words}.subject(e.Recursion)
	if err != nil {
		return nil, err
	}
	if s.Recursion == nil {
		return nil, errors.New("a worksheet on Hanoi needs a program that takes the three steps; draw this one with animate or sheet")
	}
	exam.Recursion = s.Recursion
	exam.Title = o.title(o.catalogue().Say(words.RecursionExercises))
	if s.Program != nil {
		exam.Own = listing.OfProgram(s.Story).Whole()
	}
	return func(visit func(string)) {
		s.Texts(visit)
		codeTexts(exam.Own, visit)
	}, nil
}

func (o Options) hanoiExam(e Exercises, exam *page.Exam) (userTexts, error) {
	if len(o.Args) > 0 {
		return nil, advised(subject.ErrArgs)
	}
	if err := e.Puzzle.Validate(); err != nil {
		return nil, err
	}
	own, err := o.examine(e.Program, exam)
	if err != nil {
		return nil, err
	}
	if own != nil {
		o.Call = ""
	}
	solved := map[string]*narrator.Hanoi{}
	exam.Solve = func(p puzzle.Puzzle, f trace.Focus) (*narrator.Hanoi, error) {
		key := fmt.Sprint(p.Start, p.Goal, f.Depth, f.First, f.Last)
		if s := solved[key]; s != nil {
			return s, nil
		}
		t, err := e.Record(p, f)
		if err != nil {
			return nil, err
		}
		s, err := Options{Call: o.Call, Words: o.Words}.subject(t)
		if err != nil {
			return nil, err
		}
		if s.Hanoi == nil || s.CutShort {
			return nil, errors.New("a worksheet needs whole traces of Hanoi")
		}
		if own != nil {
			s.Hanoi.Roles = own.Found.Roles
		}
		solved[key] = s.Hanoi
		return s.Hanoi, nil
	}
	s, err := exam.Solve(e.Puzzle, trace.Focus{Depth: 1})
	return func(visit func(string)) {
		s.Texts(visit)
		if own != nil {
			sourceTexts(own, visit)
		}
	}, err
}

// examine puts a program's code on an exam. It returns nil without a program.
func (o Options) examine(program *trace.Trace, exam *page.Exam) (*subject.Subject, error) {
	if program == nil {
		return nil, nil
	}
	s, err := Options{Call: o.Call, Words: o.Words}.subject(program)
	if err != nil {
		return nil, err
	}
	if s.Found == nil || !s.Found.Textbook {
		return nil, errors.New("a worksheet needs a Hanoi program that takes the three steps")
	}
	exam.Own = listing.OfProgram(s.Story).Functions()
	exam.MovesByCall = s.Found.MovesByCall
	return s, nil
}
