package draw

import (
	"cmp"
	"context"
	"io"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/deck"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// Deck makes a whole lecture as PPTX or PDF. It has its own depth, panels and size, so it ignores those options.
func Deck(t *trace.Trace, f Format, o Options) (*Output, error) {
	o.Width, o.Height = 0, 0
	l, err := o.lecture(t, DeckKind, f)
	if err != nil {
		return nil, err
	}
	l.Design.Name = o.name(words.DeckName, l.Subject.Title())
	slides, left, err := deck.Slides(l)
	if err != nil {
		return nil, advised(err)
	}
	out := f.row().slides(o, l.Design, len(slides), func(i int) scene.Slide { return slides[i] })
	for _, why := range left {
		out.warn(problem("a slide is left out: %s", why))
	}
	return out.warn(remarks(l.Subject, l.Design)...), nil
}

// Figures returns the names of the slides that [Figure] makes.
func Figures() []string { return deck.Figures() }

// Figure makes one slide's diagram as PNG, SVG, PDF or PPTX.
func Figure(name string, t *trace.Trace, f Format, o Options) (*Output, error) {
	l, err := o.lecture(t, FigureKind, f)
	if err := cmp.Or(oneOf("figure", name, Figures()...), err); err != nil {
		return nil, err
	}
	l.Design.Name = cmp.Or(o.Title, l.Subject.Title())
	picture, err := deck.Figure(l, name, !o.NoTitle)
	if err != nil {
		return nil, err
	}
	out := f.row().picture(o, l.Design, picture)
	out.Holds = "the figure " + name
	return out.warn(borrowed(l.Design)...), nil
}

func (o Options) lecture(t *trace.Trace, k Kind, f Format) (l deck.Lecture, err error) {
	own := Options{Call: o.Call, Repeats: o.Repeats, Args: o.Args, Words: o.Words, Code: o.Code,
		Theme: o.Theme, Background: o.Background, Accent: o.Accent, Font: o.Font}
	l = deck.Lecture{Title: o.Title, Trace: t, Open: own.subject, Play: own.play, Movies: f == PPTX}
	l.Size, err = o.canvas(panel.Slide)
	err = cmp.Or(k.check(f), err)
	if err != nil {
		return l, err
	}
	l.Subject, err = own.subject(t)
	if err != nil {
		return l, err
	}
	if l.Subject.Found != nil { // the notation has settled the program's roles, and other runs are the solver's
		solvers := own
		solvers.Call = ""
		l.Open = solvers.subject
		l.Play = func(other *trace.Trace, c panel.Canvas) (scene.Film, func(context.Context, io.Writer) error, error) {
			if other == t {
				return own.play(other, c)
			}
			return solvers.play(other, c)
		}
	}
	l.Design, err = o.design(f, Light, func(visit func(string)) { l.Subject.Texts(visit); sourceTexts(l.Subject, visit) })
	if err != nil {
		return l, err
	}
	l.Language, err = o.language()
	return l, err
}

// play lays out a film for a part of a slide. Of a long run it has the beginning.
func (o Options) play(t *trace.Trace, canvas panel.Canvas) (scene.Film, func(context.Context, io.Writer) error, error) {
	const mostStops = 80
	s, err := o.subject(t)
	if err != nil {
		return scene.Film{}, nil, err
	}
	if timeline, _ := s.Timeline(false, nil, nil); len(timeline.Stops) > mostStops &&
		(s.Recursion != nil || s.Top.Moves.Int64() > mostStops) {
		o.Focus = trace.Focus{First: big.NewInt(1), Last: big.NewInt(mostStops / 2)}
	}
	o.NoTitle = true
	o.Show = []Panel{BoardPanel, CaptionPanel, StackPanel}
	if s.Recursion != nil {
		o.Show = []Panel{StackPanel, CaptionPanel, OutputPanel}
	}
	if opaque(o.Background).A == 0 {
		o.Background = nil
	}
	laid, err := o.filmOn(canvas, t, AnimateKind, GIF)
	if err != nil {
		return scene.Film{}, nil, err
	}
	out, err := o.animate(laid, GIF)
	return laid.Film, out.Write, err
}
