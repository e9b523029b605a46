package page

import (
	"fmt"
	"math/rand/v2"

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
	Title            func(puzzle.Puzzle) string
	Look             theme.Look
	Paper            scene.Point
}

// Worksheet lays out the exercises, and the key on the same layout.
func Worksheet(e Exam) (exercises, key *Document, err error) {
	if err := checkQuestions(e.Questions, e.Puzzle); err != nil {
		return nil, nil, err
	}
	if len(e.Questions) == 0 {
		e.Questions = usualQuestions(e.Puzzle)
		for len(e.Questions) > 2 {
			if pages, err := e.version(0); err != ErrGivenAway && len(pages) <= 2 {
				break
			}
			e.Questions = e.Questions[:len(e.Questions)-1]
		}
	}
	exercises = &Document{look: e.Look, paper: e.Paper, title: e.Title(e.variations()[0])}
	for v := range e.Versions {
		pages, err := e.version(v)
		if err != nil {
			return nil, nil, err
		}
		mark := ""
		if e.Versions > 1 {
			if mark = e.mark(v); len(pages)%2 == 1 { // the next begins a sheet of paper
				pages = append(pages, page{blocks: []block{paragraph(e.Look.Note(), e.Look.Words.Say(words.BlankSide), area(e.Paper).W)}})
			}
		}
		exercises.add(pages, mark)
	}
	answers := *exercises
	answers.key = true
	return exercises, &answers, nil
}

// mark names a version, counted from 0.
func (e Exam) mark(v int) string {
	return e.Look.Words.Say(words.Version, words.With{"number": words.Int(v + 1)})
}

// variations returns the puzzle with each start and goal that is as hard as its
// own and keeps what the user chose. Without a seed its own comes first.
func (e Exam) variations() []puzzle.Puzzle {
	own, task := e.Puzzle, e.Puzzle.Task()
	list := []puzzle.Puzzle{own}
	for from := range puzzle.Peg(len(own.Pegs)) {
		for to := range puzzle.Peg(len(own.Pegs)) {
			if !task.Gather && from != to && (from != task.From || to != task.To) &&
				own.Allows(from, to) == own.Allows(task.From, task.To) &&
				(!e.KeepFrom || from == task.From) && (!e.KeepTo || to == task.To) {
				p := own
				p.Start, p.Goal = puzzle.Tower(task.N, from), to
				list = append(list, p)
			}
		}
	}
	if e.Seed != 0 {
		rand.New(rand.NewPCG(e.Seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	return list
}

func (e Exam) version(v int) ([]page, error) {
	variations := e.variations()
	s := &builder{Exam: e, rng: rand.New(rand.NewPCG(e.Seed, uint64(v)+1)), main: variations[v%len(variations)], width: area(e.Paper).W}
	questions, err := s.set()
	if err != nil {
		return nil, err
	}
	run, err := s.Solve(s.main, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	look := e.Look
	blocks := []block{heading(look, e.Title(s.main), s.width), s.nameLine(v),
		paragraph(look.Sans(9.5).In(look.Muted), run.Convention(), s.width)}
	if checkQuestions([]string{"recipe"}, s.main) != nil {
		blocks = append(blocks, space(3), recipes(look, run.Recipes(), s.width))
	}
	for i, q := range questions {
		text := paragraph(look.Sans(body), q.ask, s.width-18)
		ask := block{height: text.height + 2, draw: func(s *sheet, r scene.Rect) {
			s.Text(r.X, r.Y+leading/2, scene.Left, look.Bold(body+1), fmt.Sprint(i+1, "."))
			r.X += 18
			text.draw(s, r)
		}}
		blocks = append(append(blocks, joined(space(11), ask, q.blocks[0])), q.blocks[1:]...)
	}
	return flow(e.Paper, blocks), nil
}

func (s *builder) nameLine(v int) block {
	return block{height: 32, draw: func(p *sheet, r scene.Rect) {
		line := scene.At(r.X, r.Y+12, r.W, 12)
		if s.Versions > 1 {
			p.TextIn(line, scene.Right, p.look.Bold(12), s.mark(v))
		}
		if p.key {
			p.TextIn(line, scene.Left, p.look.Bold(12), p.say(words.AnswerKey))
			return
		}
		used := p.TextIn(line, scene.Left, p.look.Sans(body), p.say(words.Name)) + 6
		p.rule(scene.At(r.X+used, line.Y, 290, line.H), scene.Pen(p.look.Ink, 0.6))
	}}
}
