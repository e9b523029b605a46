package draw

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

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

	// Any other recursion has these, and AskTree, AskStack, AskResume, AskCount, AskCode and AskFix.
	AskPrints     Question = "prints"     // write what a call prints
	AskReturns    Question = "returns"    // write what some calls return
	AskExpression Question = "expression" // write the expression that a call returns, with its values
	AskBlock      Question = "block"      // outline the part of the data that a smaller call gets
	AskData       Question = "data"       // draw the data after the smaller calls have returned
)

// Questions returns all questions on Hanoi.
func Questions() []Question { return convert[Question](page.Questions()) }

// AllQuestions returns those on Hanoi, and then those that only another recursion has.
func AllQuestions() []Question { return convert[Question](page.AllQuestions()) }

// Exercises say what goes on a worksheet.
type Exercises struct {
	Puzzle puzzle.Puzzle
	// Record returns the trace of a puzzle. Each question has a puzzle of its
	// own, so that it gives away no other's answer.
	Record    func(puzzle.Puzzle, trace.Focus) (*trace.Trace, error)
	Questions []Question // nil is a choice that fills two sides
	Seed      uint64     // varies the start, the goal and the blanks; 0 keeps the puzzle as it is
	Versions  int        // zero is one for each run
	// KeepFrom and KeepTo hold the start and the goal in every question and version.
	KeepFrom, KeepTo bool
	// BesideSheet avoids the questions that the puzzle's step sheet would answer.
	BesideSheet bool
	// Program, if set, is the trace of a Hanoi program that follows the recipe. The sheet shows its code and its names.
	Program *trace.Trace
	// Recursion, if set, is the trace of another recursion. All questions are about it, and Puzzle and Record are not used.
	Recursion *trace.Trace
	// OtherRuns are further runs of that program. Each run makes one version, and more versions take them in turn.
	// With BesideSheet, the step sheet is of Recursion, and the versions are of these alone.
	OtherRuns []*trace.Trace
	// Rerun, if set, records that program with another source, and from another entry. AskFix needs it.
	// With BesideSheet and no OtherRuns, it is used to find input that the step sheet does not show.
	Rerun func(source, entry string) (*trace.Trace, error)
}

// Worksheet makes two PDFs on one layout: the exercises and their key.
func Worksheet(e Exercises, o Options) (exercises, key *Output, err error) {
	return new(Replayed).Worksheet(e, o)
}

// Worksheet is [Worksheet]. If e.Program or e.Recursion is the replayed trace, it is not replayed again.
func (r *Replayed) Worksheet(e Exercises, o Options) (exercises, key *Output, err error) {
	exam, err := o.exam(r, e)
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
	for _, q := range AllQuestions() {
		version := sheets.RanOut[string(q)]
		if version == 0 {
			continue
		}
		p := problem("from version %d on, the %q questions run out and repeat", version, q)
		if sheets.NeighboursDiffer {
			p.Reason += ", though never in neighbouring versions"
		}
		p.numbers(exam.Versions, version-1)
		exercises.warn(p.try(Lower, VersionsOption).try(Unset, KeepFromOption, KeepToOption))
	}
	if sheets.Hinted {
		p := problem("the run is too small for these questions, so the answers to some can be read elsewhere")
		exercises.warn(p.try(Lower, QuestionsOption).try(Set, RunsOption))
	}
	if sheets.CutVariable != "" {
		exercises.warn(problem("%s is too large to print, so students may lack data; make it smaller in the program", sheets.CutVariable))
	}
	switch sheets.Leak {
	case page.AllButCode:
		exercises.warn(problem("the step sheet shows every call, so the worksheet asks only about the code").try(Set, RunsOption))
	case page.AllAnswers:
		exercises.warn(problem("the step sheet has the worksheet's answers, so do not hand them out together").try(Set, RunsOption))
	}
	return exercises, key, nil
}

// exam checks what goes on a worksheet.
func (o Options) exam(r *Replayed, e Exercises) (exam page.Exam, err error) {
	const mostVersions = 200
	exam = page.Exam{
		Puzzle:      e.Puzzle,
		Questions:   convert[string](e.Questions),
		Seed:        e.Seed,
		Versions:    cmp.Or(e.Versions, 1),
		KeepFrom:    e.KeepFrom,
		KeepTo:      e.KeepTo,
		BesideSheet: e.BesideSheet,
		WantsCode:   o.Code != "",
	}
	if most := max(exam.Versions, len(e.OtherRuns)+1); exam.Versions < 1 || most > mostVersions {
		return exam, problem("%d versions are outside the limits, 1 to %d", cmp.Or(e.Versions, most), mostVersions).try(Set, VersionsOption)
	}
	var texts userTexts
	if e.Recursion != nil {
		texts, err = o.askAboutRecursion(&exam, e, r)
	} else {
		texts, err = o.askAboutHanoi(&exam, e, r)
	}
	if err != nil {
		return exam, err
	}
	exam.Design, err = o.design(PDF, Print, texts)
	if err != nil {
		return exam, err
	}
	exam.Design.Smallest = theme.SmallestOnPaper
	exam.Design.Name = cmp.Or(exam.Title, o.catalogue().Say(words.RecursionExercises))
	exam.Language, err = o.language()
	if err != nil {
		return exam, err
	}
	exam.Paper, err = o.paper()
	return exam, err
}

// askAboutRecursion makes an exam of runs that are not Hanoi.
func (o Options) askAboutRecursion(exam *page.Exam, e Exercises, r *Replayed) (userTexts, error) {
	var subjects []*subject.Subject
	for _, t := range slices.Concat([]*trace.Trace{e.Recursion}, e.OtherRuns) {
		s, err := o.recursion(r.of(t))
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, s)
		exam.Runs = append(exam.Runs, o.runOf(s, e))
	}
	exam.Taught = exam.Runs[0]
	if e.BesideSheet && len(e.OtherRuns) > 0 {
		exam.Runs = exam.Runs[1:]
	}
	exam.Versions = cmp.Or(e.Versions, len(exam.Runs))
	exam.Title = o.title(o.catalogue().Say(words.RecursionExercises))
	return func(visit func(string)) {
		for _, s := range subjects {
			s.Texts(visit)
			if s.Program != nil {
				visit(strings.Join(listing.Excerpt{Whole: true, NoComments: true}.Of(s.Program).Lines, ""))
			}
		}
	}, nil
}

// recursion returns the subject of a worksheet that is not on Hanoi.
func (o Options) recursion(r *Replayed) (*subject.Subject, error) {
	s, err := r.subject(PDF, Options{Args: o.Args, Call: o.Call, Data: o.Data, Words: o.Words})
	if err == nil && !s.Topic.In(subject.OtherRecursion) {
		return nil, errors.New("a worksheet on Hanoi needs a program that takes the three steps; draw this one with animate or sheet")
	}
	return s, err
}

func (o Options) runOf(s *subject.Subject, e Exercises) page.Run {
	run := page.Run{Recursion: s.Recursion, Data: s.Data}
	if e.Rerun == nil || s.Program == nil || len(s.Program.Files) > 0 {
		return run
	}
	run.Rerun = func(source, entry string) (page.Run, error) {
		t, err := e.Rerun(source, entry)
		if err != nil {
			return page.Run{}, err
		}
		changed, err := o.recursion(NewReplayed(t))
		if err != nil {
			return page.Run{}, err
		}
		return o.runOf(changed, e), nil
	}
	return run
}

// askAboutHanoi makes an exam of a puzzle, with a program's code and names if there is one.
func (o Options) askAboutHanoi(exam *page.Exam, e Exercises, r *Replayed) (userTexts, error) {
	switch {
	case e.Record == nil:
		return nil, errors.New("a worksheet needs a Record function")
	case len(o.Args) > 0:
		return nil, advised(subject.ErrArgs)
	}
	if err := e.Puzzle.Validate(); err != nil {
		return nil, err
	}
	solved := solutions{record: e.Record, options: Options{Call: o.Call, Words: o.Words}, known: map[string]*subject.Subject{}}
	if e.Program != nil {
		program, err := r.of(e.Program).subject(PDF, solved.options)
		if err != nil {
			return nil, err
		}
		if !program.Topic.In(subject.TextbookProgram) {
			return nil, errors.New("a worksheet needs a Hanoi program that takes the three steps")
		}
		exam.Own = program.Code()
		exam.MovesByCall = program.Topic == subject.ThreeCallProgram
		solved.roles = program.Hanoi.Roles
		solved.options.Call = "" // it has settled the program's roles, and is no notation for the solver's calls
	}
	exam.Title = o.title(o.catalogue().Say(words.Exercises))
	exam.Solve = solved.narrator
	main, err := solved.subject(e.Puzzle, trace.Focus{Depth: 1})
	return textsWithCode(main, exam.Own), err
}

// solutions record each puzzle of a worksheet once.
type solutions struct {
	record  func(puzzle.Puzzle, trace.Focus) (*trace.Trace, error)
	options Options
	roles   [3]string // a program's names for them; empty without a program
	known   map[string]*subject.Subject
}

func (all solutions) subject(p puzzle.Puzzle, f trace.Focus) (*subject.Subject, error) {
	key := fmt.Sprint(p.Start, p.Goal, f.Depth, f.First, f.Last)
	if s := all.known[key]; s != nil {
		return s, nil
	}
	t, err := all.record(p, f)
	if err != nil {
		return nil, err
	}
	s, err := NewReplayed(t).subject(PDF, all.options)
	if err != nil {
		return nil, err
	}
	if !s.Topic.In(subject.Textbook) || s.CutShort {
		return nil, errors.New("a worksheet needs whole traces of Hanoi")
	}
	s.Hanoi.NameRoles(all.roles)
	all.known[key] = s
	return s, nil
}

func (all solutions) narrator(p puzzle.Puzzle, f trace.Focus) (*narrator.Hanoi, error) {
	s, err := all.subject(p, f)
	if err != nil {
		return nil, err
	}
	return s.Hanoi, nil
}
