package deck

import (
	"cmp"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The slides that every recursion has: its run and its tree.

// inset returns the canvas that fills a slide under its title, and its place there.
func inset() (panel.Canvas, scene.Rect) {
	area := scene.At(0, slideSize.head, slideSize.w, slideSize.h-slideSize.head)
	return panel.Canvas{W: panel.Slide.W, H: int(area.H) * panel.Slide.W / int(area.W), Large: true, Inset: true}, area
}

// hanoiRun is a movie where the format has them. Elsewhere it is the boards of at most three discs.
func (b *builder) hanoiRun() {
	const mostMoves, mostDiscs = 31, 3
	if !b.Movies && b.Depth == 0 {
		p := b.puzzle()
		if p.Discs() > mostDiscs {
			p = b.tower(mostDiscs)
		}
		b.moves(b.runTitle(p), b.say(words.NoteRun), p)
		return
	}
	run := b.within(mostMoves)
	title := b.say(words.DeckRun)
	if run.Top.Moves.Cmp(big.NewInt(mostMoves)) <= 0 {
		title = b.runTitle(run.Hanoi.Run.Puzzle)
	}
	b.film(title, b.folded(run))
}

// folded returns a run, opened to the lecture's depth.
func (b *builder) folded(run *subject.Subject) *subject.Subject {
	switch {
	case b.Depth == 0:
		return run
	case run == b.Subject:
		return b.Folded
	}
	return b.solve(run.Hanoi.Run.Puzzle, trace.Focus{Depth: b.Depth})
}

// runTitle says how many discs and moves a puzzle has.
func (b *builder) runTitle(p puzzle.Puzzle) string {
	w := b.Design.Words
	return b.say(words.DeckRunMoves, words.With{"discs": w.Few(words.DiscCount, p.Discs()), "moves": w.Moves(b.solver(p).Count())})
}

func (b *builder) anyRun() { b.film(b.say(words.DeckRun), b.folded(b.Subject)) }

// film is a movie where the format has them, and else some of its pictures.
func (b *builder) film(title string, run *subject.Subject) {
	const mostPictures = 8
	notes := b.say(words.NoteRun)
	canvas, area := inset()
	film, write, err := b.Play(run, canvas)
	if err != nil {
		b.err = cmp.Or(b.err, err)
		return
	}
	if b.Movies {
		b.add(title, notes)
		description := b.Design.Words.Sentences(title, run.Summary())
		b.slides[len(b.slides)-1].Movie = &scene.Movie{Area: area, Description: description, Write: write}
		return
	}
	last := film.Len - 1
	pictures := min(last, mostPictures)
	for i := 1; i <= pictures; i++ {
		b.add(title, notes).Add(&film.Shot(i*last/pictures).Scene, scene.Pt(area.X, area.Y))
	}
}

// hanoiTree shows the calls of a short run. Its title says so if each of them makes one move.
func (b *builder) hanoiTree() {
	const mostMoves = 8
	run := b.within(mostMoves)
	title := words.DeckOneMove
	run.Top.Walk(0, func(c *story.Call) {
		if c.Form != story.ThreeSteps && c.Form != story.OneMove {
			title = words.DeckTree
		}
	})
	b.tree(title, run, figure.Boards|figure.Legend|figure.Steps)
}

func (b *builder) anyTree() { b.tree(words.DeckTree, b.Subject, figure.Boards|figure.Legend) }

func (b *builder) tree(title words.Key, run *subject.Subject, hidden figure.Parts) {
	canvas, area := inset()
	how := figure.TreeOptions{Design: b.Design, Canvas: canvas, MostCalls: tree.OverviewCalls, Hidden: hidden}
	picture, err := figure.Tree(run.Tree(), how)
	if err != nil {
		b.leftOut = append(b.leftOut, "the tree does not fit a slide")
		return
	}
	b.add(b.say(title), b.say(words.NoteTree)).Add(picture.Scene, scene.Pt(area.X, area.Y))
}
