package deck

import (
	"cmp"
	"math/big"
	"slices"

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

// underTitle is the part of a slide that a film or a tree fills.
var underTitle = scene.At(0, slideSize.head, slideSize.w, slideSize.h-slideSize.head)

// canvasOf returns the canvas for a part of a slide.
func canvasOf(area scene.Rect, zoom float64) panel.Canvas {
	pixels := area.Zoomed(float64(panel.Slide.W) / slideSize.w)
	return panel.Canvas{W: int(pixels.W), H: int(pixels.H), Large: true, Zoom: zoom}
}

// paste adds a picture that has been drawn on the canvas of an area.
func (s *slide) paste(picture *scene.Scene, area scene.Rect) {
	s.Add(picture.Zoomed(area.W/picture.W), scene.Pt(area.X, area.Y))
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
	b.film(title, b.folded(run), nil)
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

func (b *builder) anyRun() { b.film(b.say(words.DeckRun), b.folded(b.Subject), nil) }

// film is a movie where the format has them, and else some of its pictures. Only, if set, is the one outermost call to show.
func (b *builder) film(title string, run *subject.Subject, only *story.Call) {
	const shortRun, mostPictures = 14, 8
	notes := b.say(words.NoteRun)
	film, err := b.largestFilm(run, only)
	if err != nil {
		b.err = cmp.Or(b.err, err)
		return
	}
	if b.Movies {
		b.add(title, notes)
		description := b.Design.Words.Sentences(title, run.Summary())
		b.slides[len(b.slides)-1].Movie = &scene.Movie{Area: underTitle, Description: description, Write: film.WriteGIF}
		return
	}
	last := film.Len - 1
	pictures := last
	if last > shortRun {
		pictures = mostPictures
	}
	for i := 1; i <= pictures; i++ {
		b.add(title, notes).paste(&film.Shot(i*last/pictures).Scene, underTitle)
	}
}

// largestFilm returns the film that has all of its panels and shows the most, with the largest text.
func (b *builder) largestFilm(run *subject.Subject, only *story.Call) (best Film, err error) {
	const largest = 0.75 // with larger text, the board would be cramped
	most := 0
	for _, zoom := range zooms[slices.Index(zooms, largest):] {
		var film Film
		film, err = b.Play(run, only, canvasOf(underTitle, zoom))
		switch {
		case err != nil || len(film.Dropped) > 0 && zoom != zooms[len(zooms)-1]:
		case run.Program == nil && run.Topic != subject.OtherTrace: // a board of Hanoi shows as much at any size
			return film, nil
		case shownIn(film) > most:
			best = film
			most = shownIn(film)
		}
	}
	if most > 0 {
		return best, nil
	}
	return best, err
}

// shownIn says how much some pictures of a film show.
func shownIn(film Film) (count int) {
	const samples = 6
	for i := range samples {
		count += shown(&film.Shot((i + 1) * (film.Len - 1) / samples).Scene)
	}
	return count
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
	how := figure.TreeOptions{Design: b.Design, Canvas: canvasOf(underTitle, 1), MostCalls: tree.OverviewCalls, Hidden: hidden}
	picture, err := figure.Tree(run.Tree(), how)
	if err != nil {
		b.leftOut = append(b.leftOut, "the tree does not fit a slide")
		return
	}
	if picture.Folded() { // a folded call stands for many moves
		title = words.DeckTree
	}
	b.add(b.say(title), b.say(words.NoteTree)).paste(picture.Scene, underTitle)
}
