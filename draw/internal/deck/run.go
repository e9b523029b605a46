package deck

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// The slides that every recursion has: its code, its run and its tree.

func (b *builder) functions() (functions []*listing.Function, title words.Key) {
	switch s := b.Subject; {
	case s.Program != nil && s.Hanoi != nil:
		return listing.OfProgram(s.Story).Functions(), words.DeckCode
	case s.Program != nil:
		return listing.OfProgram(s.Story).Functions(), words.DeckProgram
	case s.Hanoi == nil:
		return nil, ""
	}
	l, err := listing.New(b.Subject.Hanoi.Run, b.Language, listing.Textbook(b.Design.Words))
	if err != nil {
		b.left = append(b.left, err.Error())
		return nil, ""
	}
	return l.Functions(), words.DeckCode
}

// A codeLine is one of a function's, with the step that it takes.
type codeLine struct {
	text  string
	spans []listing.Span
	step  int // from 1; 0 is none
}

func (b *builder) code() {
	const mostLines, leading = 13, 24
	functions, title := b.functions()
	var pages [][]codeLine
	for _, f := range functions {
		var lines []codeLine
		for i, text := range f.Lines {
			lines = append(lines, codeLine{text, f.Spans[i], 0})
			if step, has := f.Labels[i]; has {
				lines[i].step = step + 1
			}
		}
		parts := (len(lines) + mostLines - 1) / mostLines
		pages = slices.AppendSeq(pages, slices.Chunk(lines, max((len(lines)+parts-1)/max(parts, 1), 1)))
	}
	if b.whole && len(pages) > 1 {
		pages = [][]codeLine{slices.Concat(pages...)}
		b.Size.H += max(len(pages[0])-mostLines, 0) * leading * b.Size.W / int(slideSize.w)
	}
	for _, lines := range pages {
		b.add(b.say(title), b.say(words.NoteCode)).listing(lines)
	}
}

// listing fills the area with code. A step's badge has only its number where the lines are long.
func (s *slide) listing(lines []codeLine) {
	size := slideSize
	design := s.design
	r := s.area.Inset(slideSize.gap, slideSize.gap/2)
	var style scene.Style
	var badge func(step int) string
	for _, badge = range []func(int) string{func(step int) string { return design.Words.Step(step - 1) }, words.Int} {
		widest := design.Smallest * size.text
		for _, line := range lines {
			room := r.W
			if line.step > 0 {
				room -= panel.BadgeWidth(design, badge(line.step)) + size.gap/2
			}
			if own := s.code(room, line.text); own.Face != design.Fonts.Mono {
				style = own
				widest = 0
			} else if own.Size < widest {
				style = own
				widest = own.Size
			}
		}
		if style.Face == design.Fonts.Mono {
			break
		}
	}
	design.Fonts.Mono = style.Face
	r.H = min(r.H/float64(len(lines)), 1.3*size.row)
	s.Group("code", scene.Prose, "", func() {
		s.Box(scene.At(s.area.X, s.area.Y, s.area.W, r.H*float64(len(lines))+size.gap), size.radius, design.Quiet())
		for _, line := range lines {
			used := panel.CodeLine(&s.Scene, design, r, style.Size, line.spans)
			if width := panel.BadgeWidth(design, badge(line.step)); line.step > 0 && used+width < r.W {
				panel.Badge(&s.Scene, design, r.Right()-width, r.MidY(), design.Accent, badge(line.step))
			}
			r.Y += r.H
		}
	})
}

// inset returns the canvas that fills a slide under its title, and its place there.
func inset() (panel.Canvas, scene.Rect) {
	area := scene.At(0, slideSize.head, slideSize.w, slideSize.h-slideSize.head)
	return panel.Canvas{W: panel.Slide.W, H: int(area.H) * panel.Slide.W / int(area.W), Large: true, Inset: true}, area
}

// run is a movie where the format has them. Elsewhere it is the boards of three discs, or some of the film's pictures.
func (b *builder) run() {
	const longestRun, mostPictures = 31, 8
	run, t := b.within(longestRun)
	title := b.say(words.DeckRun)
	notes := b.say(words.NoteRun)
	titleOf := func(p puzzle.Puzzle) string {
		w := b.Design.Words
		return b.say(words.DeckRunMoves, words.With{"discs": w.Few(words.DiscCount, p.Discs()), "moves": w.Moves(b.solver(p).Count())})
	}
	if run.Hanoi != nil && !b.Movies {
		p := b.puzzle()
		if p.Discs() > 3 {
			p = b.tower(3)
		}
		b.moves(titleOf(p), notes, p)
		return
	} else if run.Hanoi != nil && run.Top.Moves.Cmp(big.NewInt(longestRun)) <= 0 {
		title = titleOf(run.Hanoi.Run.Puzzle)
	}
	canvas, area := inset()
	film, write, err := b.Play(t, canvas)
	b.err = cmp.Or(b.err, err)
	if err != nil {
		return
	} else if b.Movies {
		b.add(title, notes)
		b.slides[len(b.slides)-1].Movie = &scene.Movie{Area: area, Description: b.Design.Words.Sentences(title, run.Summary()), Write: write}
		return
	}
	for i, n := 1, min(film.Len-1, mostPictures); i <= n; i++ {
		b.add(title, notes).Add(&film.Shot(i*(film.Len-1)/n).Scene, scene.Pt(area.X, area.Y))
	}
}

func (b *builder) tree() {
	run, _ := b.within(8)
	canvas, area := inset()
	how := figure.TreeOptions{Design: b.Design, Canvas: canvas, MostCalls: tree.OverviewCalls, Hidden: figure.Boards | figure.Legend}
	title := words.DeckTree
	if run.Hanoi != nil {
		how.Hidden |= figure.Steps
		oneEach := true
		run.Top.Walk(0, func(c *story.Call) { oneEach = oneEach && (c.Form == story.ThreeSteps || c.Form == story.OneMove) })
		if oneEach {
			title = words.DeckOneMove
		}
	}
	picture, err := figure.Tree(run.Tree(), how)
	if err != nil {
		b.left = append(b.left, "the tree does not fit a slide")
		return
	}
	b.add(b.say(title), b.say(words.NoteTree)).Add(picture.Scene, scene.Pt(area.X, area.Y))
}
