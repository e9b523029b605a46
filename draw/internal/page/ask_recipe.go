package page

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// recipe asks for one level of a call, and the boards around its largest disc's move.
func (s *builder) recipe() (*question, error) {
	run, q, err := s.another(s.smallSize()+1, trace.Focus{Depth: 1})
	if err != nil {
		return nil, err
	}
	root := run.Root()
	ask := words.AskRecipe
	if root.Form == story.FiveSteps {
		ask = words.AskRecipeTwice
	}
	q.ask = s.say(ask, words.With{"call": q.shown[0], "disc": words.Int(root.Task.N)})
	var steps []string
	for _, part := range root.Parts {
		if part.Call == nil {
			steps = append(steps, run.Action(part))
		} else {
			steps = append(steps, run.Label(part.Call))
			q.asked = append(q.asked, run.Label(part.Call))
		}
	}
	q.blocks = []block{s.recipeBlock(run, steps)}
	return q, nil
}

// recipeSize has the measures of the two boards beside the steps.
var recipeSize = struct {
	board, base, perDisc float64 // a board's width, and its height without discs and for each
	gap, stepsGap        float64 // between the boards, and before them
	top, caption, below  float64 // above a board; from its height to the middle of its caption, and to the block's end
}{
	board: 146, base: 36, perDisc: 10,
	gap: 12, stepsGap: 10,
	top: 4, caption: 9, below: 16,
}

// recipeBlock has a blank for each step, and empty boards for just before and just after the largest disc moves.
func (s *builder) recipeBlock(run *narrator.Hanoi, steps []string) block {
	size := recipeSize
	root := run.Root()
	picture := s.board(run.Run.Puzzle, size.board, size.base+size.perDisc*float64(root.Task.N))
	boardHeight := picture.Size().Y
	stepsWidth := s.width - 2*size.board - size.gap - size.stepsGap
	label := s.Design.Sans(body).Width(s.Design.Words.Step(0)) + pageSize.labelGap
	row := s.rowFor(run, stepsWidth-indent-label)
	var all []field
	for i, step := range steps {
		all = append(all, field{s.Design.Words.Step(i), step, row})
	}
	blanks := fields(label, all...)
	return block{height: max(blanks.height, boardHeight+size.below), draw: func(sh *sheet, r scene.Rect) {
		blanks.draw(sh, scene.At(r.X, r.Y, stepsWidth, r.H))
		x := r.X + stepsWidth + size.stepsGap
		for i, caption := range []words.Key{words.JustBefore, words.JustAfter} {
			sh.sketch(picture.At(x, r.Y+size.top), root.Parts[i].Board, true)
			sh.Text(x+size.board/2, r.Y+boardHeight+size.caption, scene.Centre, sh.design.Note(), s.say(caption))
			x += size.board + size.gap
		}
	}}
}
