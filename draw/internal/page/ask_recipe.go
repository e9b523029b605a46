package page

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// recipe asks for one level of a call, and the boards around its largest disc's move.
func (s *builder) recipe() (*question, error) {
	run, q, err := s.another(s.size(3, 4)+1, trace.Focus{Depth: 1})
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
	const boardW = 146
	label := s.Design.Sans(body).Width(s.Design.Words.Step(0)) + 8
	picture := s.board(run.Run.Puzzle, boardW, 26+10*float64(root.Task.N+1))
	boardH := picture.Size().Y
	row := s.rowFor(run, s.width-2*boardW-42-label)
	q.blocks = []block{{height: max(float64(len(steps))*row+2, boardH+16), draw: func(sh *sheet, r scene.Rect) {
		for i, step := range steps {
			sh.labelled(scene.At(r.X+indent, r.Y+2+float64(i)*row, r.W-2*boardW-42, row), label, s.Design.Words.Step(i), step)
		}
		for i, at := range []puzzle.Position{root.Parts[0].Board, root.Parts[1].Board} {
			x := r.Right() - boardW - float64(1-i)*(boardW+12)
			sh.sketch(picture.At(x, r.Y+4), at, true)
			sh.Text(x+boardW/2, r.Y+boardH+9, scene.Centre, sh.design.Note(), []string{s.say(words.JustBefore), s.say(words.JustAfter)}[i])
		}
	}}}
	return q, nil
}
