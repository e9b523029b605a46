package page

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The questions about calls.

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
			steps, q.asked = append(steps, run.Label(part.Call)), append(q.asked, run.Label(part.Call))
		}
	}
	const boardW = 146
	picture := s.board(run.Run.Puzzle, boardW, 26+10*float64(root.Task.N+1))
	boardH, row := picture.Size().Y, s.rowFor(run, s.width-2*boardW-78)
	q.blocks = []block{{height: max(float64(len(steps))*row+2, boardH+16), draw: func(sh *sheet, r scene.Rect) {
		for i, step := range steps {
			sh.labelled(scene.At(r.X+18, r.Y+2+float64(i)*row, r.W-2*boardW-42, row), 36, s.Look.Words.Step(i), step)
		}
		for i, at := range []puzzle.Position{root.Parts[0].Board, root.Parts[1].Board} {
			x := r.Right() - boardW - float64(1-i)*(boardW+12)
			sh.sketch(picture.At(x, r.Y+4), at, true)
			sh.Text(x+boardW/2, r.Y+boardH+9, scene.Centre, sh.look.Note(), []string{s.say(words.JustBefore), s.say(words.JustAfter)}[i])
		}
	}}}
	return q, nil
}

// tree asks for the calls of three levels, of which the root and one more are given.
func (s *builder) tree() (*question, error) {
	run, q, err := s.another(s.size(3, 4)+2, trace.Focus{Depth: 2})
	if err != nil {
		return nil, err
	}
	var calls []*story.Call
	place, leaves := map[*story.Call]float64{}, 0.0 // in leaves from the first
	run.Top.Walk(2, func(c *story.Call) { calls = append(calls, c) })
	for _, c := range calls {
		if c.Level == 2 || c.Inner.Sign() == 0 {
			place[c] = leaves
			leaves++
		}
	}
	for _, c := range slices.Backward(calls) {
		if _, leaf := place[c]; !leaf {
			place[c] = (place[c.Parts[0].Call] + place[c.Parts[len(c.Parts)-1].Call]) / 2
		}
	}
	hint, _ := pick(s, calls, func(c *story.Call) bool { return c.Level == 2 })
	for _, c := range calls[1:] {
		if c == hint {
			q.shown = append(q.shown, run.Label(c))
		} else {
			q.asked = append(q.asked, run.Label(c))
		}
	}
	q.ask = s.askOn(run, words.AskTree, words.With{"call": q.shown[0]})

	// It grows downwards, as on the slides, unless its blanks would be too narrow.
	row := s.rowFor(run, (s.width+16)/3-16)
	upright, height := leaves <= 4 && s.Look.Sans(body).Width(q.shown[0]) < 100, leaves*(row+2)+4
	if upright {
		height = 3*penRow + 2*12 + 4
	}
	q.blocks = []block{{height: height, draw: func(sh *sheet, r scene.Rect) {
		box := func(c *story.Call) scene.Rect {
			if upright {
				return scene.At(r.X+place[c]*r.W/leaves+(r.W/leaves-r.W/4)/2, r.Y+4+float64(c.Level)*(penRow+12), r.W/4, penRow)
			}
			return scene.At(r.X+float64(c.Level)*(r.W+16)/3, r.Y+4+place[c]*(row+2), (r.W+16)/3-16, row)
		}
		for _, c := range calls {
			b := box(c)
			if pen := scene.Pen(sh.look.Muted, 0.7); c.Level > 0 && upright {
				sh.Line(pen, scene.Pt(box(c.Parent).MidX(), box(c.Parent).Bottom()-1.2), scene.Pt(b.MidX(), b.Y+1.2))
			} else if c.Level > 0 {
				sh.Line(pen, scene.Pt(box(c.Parent).Right()-1.5, box(c.Parent).MidY()), scene.Pt(b.X+1.5, b.MidY()))
			}
			if c.Level == 0 || c == hint {
				sh.Box(b.Inset(1.5, 1.2), 2, scene.Pen(sh.look.Ink, 0.6).Filled(sh.look.Tint))
				sh.given(b, run.Label(c))
			} else {
				sh.blank(b, run.Label(c))
			}
		}
	}}}
	return q, nil
}

// stack asks for the stack at a move that is always three calls below the first.
func (s *builder) stack() (*question, error) {
	run, q, err := s.another(s.size(3, 4)+1, trace.Focus{})
	if err != nil {
		return nil, err
	}
	stops, err := stopsOf(run, trace.Focus{})
	if err != nil {
		return nil, err
	}
	stop, ok := pick(s, stops[:min(len(stops), 100)], func(stop story.Stop) bool { return stop.Call.Level == 3 })
	if !ok {
		return nil, nil
	}
	var calls []string
	for _, c := range stop.Call.Stack() {
		calls = append(calls, run.Label(c))
	}
	q.ask, q.asked = s.askOn(run, words.AskStack, words.With{"call": calls[0], "move": s.Look.Words.Number(stop.Done)}), calls
	row := s.rowFor(run, 274)
	q.blocks = []block{{height: 4*row + 2, draw: func(sh *sheet, r scene.Rect) {
		for i, label := range []string{s.say(words.Outermost), "", "", s.say(words.Innermost)} {
			line := scene.At(r.X+18, r.Y+2+float64(i)*row, 340, row)
			if i > 0 {
				sh.labelled(line, 66, label, calls[i])
				continue
			}
			sh.TextIn(line, scene.Left, sh.look.Sans(body), label)
			sh.given(scene.At(line.X+66, line.Y, line.W-66, row), calls[0])
		}
	}}}
	return q, nil
}

// resume asks who goes on after a call two levels down has returned.
func (s *builder) resume() (*question, error) {
	var f trace.Focus
	if len(s.main.Pegs) == 3 { // no deeper call can equal one of the third level
		f.Depth = 2
	}
	run, q, err := s.another(s.size(3, 4)+1, f)
	if err != nil {
		return nil, err
	}
	// A call is named as the first of its kind: a move's number could give a count away.
	var calls []*story.Call
	seen := map[string]bool{}
	run.Top.Walk(0, func(c *story.Call) {
		if label := run.Label(c); !seen[label] {
			calls, seen[label] = append(calls, c), true
		}
	})
	c, ok := pick(s, calls, func(c *story.Call) bool { return c.Level == 2 && c.Moves.Sign() > 0 })
	if !ok {
		return nil, nil
	}
	caller, step := run.Label(c.Parent), s.say(words.ReturnsToo)
	if c.Step+1 < len(c.Parent.Parts) {
		step = s.Look.Words.Step(c.Step + 1)
	}
	q.ask = s.askOn(run, words.AskResume, words.With{"first": q.shown[0], "call": run.Label(c)})
	q.shown, q.asked = append(q.shown, run.Label(c)), append(q.asked, caller)
	row := s.rowFor(run, s.width-218)
	q.blocks = []block{{height: row + penRow + 2, draw: func(sh *sheet, r scene.Rect) {
		sh.labelled(scene.At(r.X+18, r.Y+2, r.W-18, row), 200, s.say(words.GoesOn), caller)
		sh.labelled(scene.At(r.X+18, r.Y+2+row, r.W-18, penRow), 200, s.say(words.WithStep), step)
	}}}
	return q, nil
}
