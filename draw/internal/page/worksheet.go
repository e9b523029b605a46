package page

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// An Exam says what goes on a worksheet.
type Exam struct {
	Puzzle           puzzle.Puzzle
	Solve            func(puzzle.Puzzle, trace.Focus) (*narrator.Hanoi, error)
	Questions        []string // none is as many of the usual ones as fit two sides
	Seed             uint64
	Versions         int
	KeepFrom, KeepTo bool
	BesideSheet      bool // the class has the puzzle's step sheet too
	Language         listing.Language
	WantsCode        bool                // the listing is printed even for a variant
	Own              []*listing.Function // a program's code, in place of the listing
	MovesByCall      bool                // its calls are not the solver's
	// Runs, if set, are what the questions are about, and there is no puzzle. The versions take them in turn.
	Runs   []Run
	Taught Run // that the step sheet shows
	Title  string
	Design theme.Design
	Paper  scene.Point

	areUsual  bool                              // the user has named no questions
	exercises map[*narrator.Recursion]*exercise // of the runs
}

// Worksheets are the exercises, and the key on the same layout.
type Worksheets struct {
	Exercises, Key *Document
	RanOut         map[string]int // by the name of a question, the first version that repeats one
	// NeighboursDiffer is set if two versions in a row never share a question, even then.
	NeighboursDiffer bool
	Hinted           bool   // the runs are too small for questions that give nothing away
	CutVariable      string // one whose first value is too long for the sheet
	Leak             Leak
}

// questionGap is the space above each question.
const questionGap = 10

// Worksheet lays out all versions.
func Worksheet(e Exam) (w Worksheets, err error) {
	if err := e.checkQuestions(); err != nil {
		return w, err
	}
	var stepSheet map[string]bool
	if e.BesideSheet {
		stepSheet, err = e.syllabus().onStepSheet()
		if err != nil {
			return w, err
		}
	}
	e.areUsual = len(e.Questions) == 0
	e.exercises = map[*narrator.Recursion]*exercise{}
	if e.BesideSheet && e.Runs != nil {
		e, w.Leak = e.awayFromStepSheet(stepSheet)
	}
	if w.Leak == AllAnswers {
		stepSheet = nil
	}
	if len(e.Questions) == 0 {
		e.Questions = e.twoSides(stepSheet)
	}
	past := newHistory(stepSheet)
	w.Exercises = &Document{design: e.Design, paper: e.Paper, title: e.Title}
	w.RanOut = past.ranOut
	w.NeighboursDiffer = e.syllabus().neighboursDiffer
	for v := range e.Versions {
		pages, err := e.version(v, past)
		if err != nil {
			return w, err
		}
		w.Exercises.add(pages, e.mark(v), e.mark(v))
	}
	w.Hinted = past.hinted
	w.CutVariable = past.cutVariable
	key := *w.Exercises
	key.key = true
	key.design.Name = e.Design.Words.Say(words.KeyName, words.With{"title": e.Design.Name})
	w.Key = &key
	return w, nil
}

// twoSides returns as many of the usual questions as can be set, and fit.
func (e Exam) twoSides(stepSheet map[string]bool) []string {
	e.Questions = e.usualQuestions()
	e.Versions = 1
	if e.Runs != nil {
		e.Questions = e.settable(stepSheet)
	}
	for len(e.Questions) > 1 {
		pages, err := e.version(0, newHistory(stepSheet))
		if name, isGivenAway := errors.AsType[GivenAway](err); isGivenAway {
			e.Questions = slices.DeleteFunc(e.Questions, func(q string) bool { return q == string(name) })
		} else if len(pages) > 2 && len(e.Questions) > e.syllabus().fewestQuestions {
			e.Questions = e.Questions[:len(e.Questions)-1]
		} else {
			break
		}
	}
	return e.Questions
}

// mark names one of several versions, counted from 0.
func (e Exam) mark(v int) string {
	if e.Versions == 1 {
		return ""
	}
	return e.Design.Words.Say(words.Version, words.With{"number": words.Int(v + 1)})
}

func (e Exam) builder(version int, past *history) *builder {
	return &builder{Exam: e, history: past, rng: rand.New(rand.NewPCG(e.Seed, uint64(version)+1)), width: area(e.Paper).W}
}

func (e Exam) version(v int, past *history) ([]page, error) {
	s := e.builder(v, past)
	intro, err := e.syllabus().version(s, v)
	if err != nil {
		return nil, err
	}
	blocks := append([]block{heading(e.Design, e.Title, s.width), s.nameLine(v)}, intro...)
	for i, q := range s.questions {
		blocks = append(blocks, joined(space(questionGap), s.wording(i, q), q.blocks[0]))
		blocks = append(blocks, q.blocks[1:]...)
	}
	pages := len(flow(e.Paper, blocks))
	if e.Versions == 1 || pages%2 == 0 {
		return spread(e.Paper, blocks, pages), nil
	}
	// The next version begins a sheet of paper, so this one takes a side more.
	looser := spread(e.Paper, blocks, pages+1)
	if pages > 1 && len(looser) == pages+1 {
		return looser, nil
	}
	blankSide := page{blocks: []block{paragraph(e.Design.Note(), s.say(words.BlankSide), s.width)}}
	return append(spread(e.Paper, blocks, pages), blankSide), nil
}

// hanoiVersion sets the questions of a version, and returns what stands above them.
func (s *builder) hanoiVersion(v int) ([]block, error) {
	variations := s.variations()
	s.main = variations[v%len(variations)]
	if err := s.set(v); err != nil {
		return nil, err
	}
	run, err := s.Solve(s.main, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	convention := paragraph(s.Design.Sans(pageSize.head).In(s.Design.Muted), run.Convention(), s.width)
	return []block{convention, space(pageSize.gap), s.algorithm(run)}, nil
}

// algorithm shows what the questions are about: the code, or its steps in words
// where the code would answer a question or needs helpers.
func (s *builder) algorithm(run *narrator.Hanoi) block {
	style := s.Design.Sans(pageSize.head)
	steps := joined(paragraph(style, s.say(words.StepsAre), s.width), recipes(s.Design, run.Recipes(), s.width))
	l, err := listing.New(run.Run, s.Language, listing.Textbook(s.Design.Words))
	codeAnswers := slices.ContainsFunc(hanoiQuestions, func(row questionRow) bool {
		return row.answeredByCode && slices.Contains(s.Questions, row.name)
	})
	isVariant := len(run.Recipes()) > 1
	if err != nil || codeAnswers || isVariant && !s.WantsCode {
		return steps
	}
	var blocks []block
	if isVariant {
		blocks = append(blocks, steps)
	}
	blocks = append(blocks, paragraph(style, s.say(words.CodeIs), s.width))
	functions := s.Own
	if functions == nil {
		functions = l.Functions()
	}
	for _, f := range functions {
		blocks = append(blocks, printedCode{Function: f, labelled: true}.block(s.Design))
	}
	return joined(blocks...)
}

// wording is a question's number, its text and its marks.
func (s *builder) wording(i int, q *question) block {
	marks := s.Design.Words.Few(words.Marks, q.marks)
	text := paragraph(s.Design.Sans(body), q.ask, s.width-indent-s.Design.Note().Width(marks)-pageSize.labelGap)
	return block{height: text.height + 2, draw: func(sh *sheet, r scene.Rect) {
		sh.Group(sh.groupName("question"), scene.Heading, s.say(words.Question, words.With{"number": words.Int(i + 1)}), func() {
			sh.Text(r.X, r.Y+leading/2, scene.Left, s.Design.Bold(body+1), fmt.Sprint(i+1, "."))
		})
		text.draw(sh, scene.At(r.X+indent, r.Y, r.W-indent, r.H))
		sh.Text(r.Right(), r.Y+leading/2, scene.Right, s.Design.Note(), marks)
	}}
}

func (s *builder) nameLine(v int) block {
	const height, text, blank, nameGap = 32, 12, 250, 6
	total := 0
	for _, q := range s.questions {
		total += q.marks
	}
	return block{height: height, draw: func(sh *sheet, r scene.Rect) {
		line := scene.At(r.X, r.Y+text, r.W, text)
		used := sh.TextIn(line, scene.Right, sh.design.Sans(body), sh.design.Words.Few(words.TotalMarks, total))
		sh.Text(line.Right()-used-indent, line.MidY(), scene.Right, sh.design.Bold(text), s.mark(v))
		if sh.key {
			sh.TextIn(line, scene.Left, sh.design.Bold(text), sh.say(words.AnswerKey))
			return
		}
		used = sh.TextIn(line, scene.Left, sh.design.Sans(body), sh.say(words.Name)) + nameGap
		sh.rule(scene.At(r.X+used, line.Y, min(blank, r.W/2-used+indent), line.H), scene.Pen(sh.design.Ink, pageSize.rule))
	}}
}
