package page

import (
	"cmp"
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
	// Recursion, if set, is the run that all questions are about, and there is no puzzle.
	Recursion *narrator.Recursion
	Title     string
	Design    theme.Design
	Paper     scene.Point
}

// Worksheets are the exercises, and the key on the same layout.
type Worksheets struct {
	Exercises, Key *Document
	RanOut         map[string]int // for a kind of question, the first version that repeats one
	// NeighboursDiffer is set if two versions in a row never share a question, even then.
	NeighboursDiffer bool
}

// Worksheet lays out all versions.
func Worksheet(e Exam) (w Worksheets, err error) {
	var sheet map[string]bool
	err = e.checkQuestions()
	if err == nil && e.BesideSheet {
		sheet, err = e.syllabus().onStepSheet()
	}
	if err != nil {
		return w, err
	}
	usual := len(e.Questions) == 0
	if usual {
		e.Questions = e.twoSides(sheet)
	}
	past := newHistory(sheet)
	w = Worksheets{Exercises: &Document{design: e.Design, paper: e.Paper, title: e.Title}, RanOut: past.ranOut}
	w.NeighboursDiffer = e.syllabus().neighboursDiffer
	for v := range e.Versions {
		pages, err := e.version(v, past)
		if _, nothing := errors.AsType[NothingToAsk](err); nothing && usual {
			return w, NothingToAsk("")
		} else if err != nil {
			return w, err
		}
		w.Exercises.add(pages, e.mark(v), e.mark(v))
	}
	key := *w.Exercises
	key.key = true
	key.design.Name = e.Design.Words.Say(words.KeyName, words.With{"title": e.Design.Name})
	w.Key = &key
	return w, nil
}

// twoSides returns as many of the usual questions as can be set, and fit.
func (e Exam) twoSides(sheet map[string]bool) []string {
	for e.Questions, e.Versions = e.usualQuestions(), 1; len(e.Questions) > 1; {
		pages, err := e.version(0, newHistory(sheet))
		givenAway, _ := errors.AsType[GivenAway](err)
		nothing, _ := errors.AsType[NothingToAsk](err)
		if name := cmp.Or(string(givenAway), string(nothing)); name != "" {
			e.Questions = slices.DeleteFunc(e.Questions, func(q string) bool { return q == name })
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

func (e Exam) version(v int, past *history) ([]page, error) {
	s := &builder{Exam: e, history: past, rng: rand.New(rand.NewPCG(e.Seed, uint64(v)+1)), width: area(e.Paper).W}
	intro, err := e.syllabus().version(s, v)
	if err != nil {
		return nil, err
	}
	blocks := append([]block{heading(e.Design, e.Title, s.width), s.nameLine(v)}, intro...)
	for i, q := range s.questions {
		blocks = append(append(blocks, joined(space(10), s.wording(i, q), q.blocks[0])), q.blocks[1:]...)
	}
	pages := len(flow(e.Paper, blocks))
	if e.Versions == 1 || pages%2 == 0 {
		return spread(e.Paper, blocks, pages), nil
	}
	// The next version begins a sheet of paper, so this one takes a side more.
	if wider := spread(e.Paper, blocks, pages+1); pages > 1 && len(wider) == pages+1 {
		return wider, nil
	}
	return append(spread(e.Paper, blocks, pages), page{blocks: []block{paragraph(e.Design.Note(), s.say(words.BlankSide), s.width)}}), nil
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
	return []block{paragraph(s.Design.Sans(pageSize.head).In(s.Design.Muted), run.Convention(), s.width), space(4), s.algorithm(run)}, nil
}

// algorithm shows what the questions are about: the code, or its steps in words
// where the code would answer a question or needs helpers.
func (s *builder) algorithm(run *narrator.Hanoi) block {
	style := s.Design.Sans(pageSize.head)
	steps := joined(paragraph(style, s.say(words.StepsAre), s.width), recipes(s.Design, run.Recipes(), s.width))
	l, err := listing.New(run.Run, s.Language, listing.Textbook(s.Design.Words))
	answers := slices.ContainsFunc(hanoiQuestions, func(k questionRow) bool { return k.answeredByCode && slices.Contains(s.Questions, k.name) })
	if variant := len(run.Recipes()) > 1; err != nil || answers || variant && !s.WantsCode {
		return steps
	} else if !variant {
		steps = space(0)
	}
	blocks := []block{steps, paragraph(style, s.say(words.CodeIs), s.width)}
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
	text := paragraph(s.Design.Sans(body), q.ask, s.width-indent-s.Design.Note().Width(marks)-8)
	return block{height: text.height + 2, draw: func(p *sheet, r scene.Rect) {
		p.Group(p.place("question"), scene.Heading, s.say(words.Question, words.With{"number": words.Int(i + 1)}), func() {
			p.Text(r.X, r.Y+leading/2, scene.Left, s.Design.Bold(body+1), fmt.Sprint(i+1, "."))
		})
		text.draw(p, scene.At(r.X+indent, r.Y, r.W-indent, r.H))
		p.Text(r.Right(), r.Y+leading/2, scene.Right, s.Design.Note(), marks)
	}}
}

func (s *builder) nameLine(v int) block {
	const height, text, blank = 32, 12, 250
	total := 0
	for _, q := range s.questions {
		total += q.marks
	}
	return block{height: height, draw: func(p *sheet, r scene.Rect) {
		line := scene.At(r.X, r.Y+text, r.W, text)
		used := p.TextIn(line, scene.Right, p.design.Sans(body), p.design.Words.Few(words.TotalMarks, total))
		p.Text(line.Right()-used-indent, line.MidY(), scene.Right, p.design.Bold(text), s.mark(v))
		if p.key {
			p.TextIn(line, scene.Left, p.design.Bold(text), p.say(words.AnswerKey))
			return
		}
		used = p.TextIn(line, scene.Left, p.design.Sans(body), p.say(words.Name)) + 6
		p.rule(scene.At(r.X+used, line.Y, min(blank, r.W/2-used+indent), line.H), scene.Pen(p.design.Ink, 0.6))
	}}
}
