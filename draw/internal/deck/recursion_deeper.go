package deck

import (
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// deeper shows the steps of the block's own call.
func (e *example) deeper() {
	inner := e.mainBlock()
	if inner.IsLeaf() || inner.Source.Fold != nil || !askable.Returns(inner) {
		return
	}
	title := e.say(words.DeckDeeper, e.calling(inner))
	notes := e.say(words.NoteDeeper, e.inside(inner))
	if inner.Source.Name != e.root.Source.Name {
		notes = e.say(words.NoteOwn, e.calling(inner))
	}
	told := narrator.OfOneCall(e.Subject.Recursion, e.Subject.Data, inner)
	if e.board == nil {
		if picture := e.stepsInRows(told); picture != nil {
			e.add(title, notes).paste(picture, underTitle)
		}
		return
	}
	const mostOnSlide = 3
	together := sideBySide
	if e.isRow() {
		together = stacked
	}
	var steps []layout
	var signs []words.Key
	for i, step := range told.Steps(mostSteps)[1:] {
		now := figure.MomentAfter(e.Subject.Data.CallOf(inner.Source), step)
		name := fmt.Sprint("step-", i)
		signs = append(signs, e.signsOf(now)...)
		steps = append(steps, stepWith(name, step, e.isRow(), e.picture(name, now)))
	}
	if slices.ContainsFunc(inner.Calls(), (*story.Call).IsTwin) {
		signs = append(signs, words.Twins)
	}
	slides := (len(steps) + mostOnSlide - 1) / mostOnSlide
	for page := range slices.Chunk(steps, (len(steps)+slides-1)/slides) {
		if !e.withSigns(e.add(title, notes), signs, together(page...)) {
			e.takeBack()
		}
	}
}

// stepsInRows draws the steps of a call that has no board, with the largest text that leaves nothing out. It may return nil.
func (e *example) stepsInRows(told narrator.OneCall) (best *scene.Scene) {
	how := figure.OneCallOptions{Design: e.Design}
	for _, zoom := range zooms {
		how.Canvas = canvasOf(underTitle, zoom)
		picture, _, err := figure.OneCall(told, how)
		if err == nil && (best == nil || shown(picture) > shown(best)) {
			best = picture
		}
	}
	return best
}

// stepWith puts a step's badge and its sentence above a picture, or beside one that is flat.
func stepWith(name string, step narrator.CallStep, isFlat bool, picture layout) layout {
	const mostLines, textShare = 3, 0.36
	return func(s *slide) bool {
		style := s.design.Sans(s.design.Smallest)
		leading := style.Size * slideSize.leading
		text := s
		if isFlat {
			text = s.takeLeft(s.area.W * textShare)
			text.take(max(text.area.H-slideSize.row-mostLines*leading, 0) / 2)
		}
		s.Group(name+"/heading", scene.Prose, "", func() {
			if row := text.take(slideSize.row); step.Badge != "" {
				widget.Badge(&s.Scene, s.design, row.X, row.MidY(), s.design.Accent, step.Badge)
			}
			lines := style.WrapTo(s.design.Words.Sentences(step.Choice, step.Told), text.area.W, mostLines)
			s.Paragraph(text.take(mostLines*leading), scene.Left, leading, style, lines)
		})
		return text.area.H >= 0 && picture(s)
	}
}
