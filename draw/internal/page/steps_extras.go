package page

import (
	"fmt"
	"io"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// extrasSize has the measures of a step sheet's last columns.
var extrasSize = struct {
	eventShare                float64 // of the width, where there is no board
	move, peg, widestBoard    float64
	lowestBoard, tallestBoard float64
}{
	eventShare: 0.42,
	move:       100, peg: 54, widestBoard: 220,
	lowestBoard: 40, tallestBoard: 170,
}

// WordsOnly adds nothing to a step sheet.
type WordsOnly struct{}

func (WordsOnly) preface(StepSheet, float64) []block { return nil }
func (WordsOnly) writePreface(StepSheet, io.Writer)  {}
func (WordsOnly) hasPicture(StepSheet, int) bool     { return false }
func (WordsOnly) sketch(StepSheet, int) string       { return "" }

func (WordsOnly) columns(s StepSheet, width float64) (event, picture column) {
	return column{head: s.Design.Words.Say(words.EventHead), w: width * extrasSize.eventShare}, column{}
}

func (WordsOnly) pictures(StepSheet, float64, float64) (func(*sheet, float64, float64, int), float64) {
	return nil, 0
}

// Boards adds the rules, the recipe and the board after each move.
type Boards struct{ *narrator.Hanoi }

func (b Boards) preface(s StepSheet, width float64) []block {
	rules := paragraph(s.Design.Sans(body).In(s.Design.Muted), b.Rules(), width)
	return []block{rules, space(pageSize.gap), recipes(s.Design, s.Narrator.Recipes(), width)}
}

func (b Boards) writePreface(s StepSheet, w io.Writer) {
	fmt.Fprintln(w, b.Rules())
	for _, recipe := range s.Narrator.Recipes() {
		fmt.Fprintln(w)
		if recipe.When != "" {
			fmt.Fprintln(w, recipe.When)
		}
		for i, action := range recipe.Steps {
			fmt.Fprintln(w, " ", s.Design.Words.Say(words.RecipeLine, words.With{"step": s.Design.Words.Step(i), "action": action}))
		}
	}
	fmt.Fprintln(w)
}

func (b Boards) columns(s StepSheet, _ float64) (event, picture column) {
	w := s.Design.Words
	size := extrasSize
	const twoDigits = 10
	wideMove := w.Discs(story.Discs{Lo: twoDigits, Hi: twoDigits}) + ": W → W"
	event = column{head: w.Say(words.WayHead), w: max(size.move, s.Design.Note().Width(wideMove))}
	if b.Depth > 0 {
		event.w = max(event.w, s.Design.Note().Width(w.Moves(b.Top.Moves))+pageSize.cellPad)
	}
	return event, column{head: w.Say(words.BoardHead), w: min(size.peg*float64(len(b.Run.Puzzle.Pegs)), size.widestBoard)}
}

func (b Boards) hasPicture(s StepSheet, i int) bool { return i == 0 || s.Timeline.Stops[i].Moves() }
func (b Boards) sketch(s StepSheet, i int) string {
	return b.Run.Puzzle.Sketch(s.Timeline.Stops[i].Board)
}

func (b Boards) pictures(s StepSheet, width, times float64) (func(*sheet, float64, float64, int), float64) {
	plan := board.PlanFor(b.Run.Puzzle, s.Timeline.Stops)
	height := min(max(plan.Height(s.Design, width), extrasSize.lowestBoard), extrasSize.tallestBoard) * times
	pegs := board.New(s.Design, plan, scene.At(0, 0, width, height))
	return func(sh *sheet, x, y float64, i int) {
		pegs.At(x, y).Draw(sh.Shot, sh.groupName("board"), board.Still(s.Timeline.Stops[i]))
	}, height
}
