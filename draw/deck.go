package draw

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/deck"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// Deck makes a whole lecture as PPTX or PDF. It has its own panels and size, so it ignores those options.
// A depth applies to the film of the run alone.
func Deck(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).Deck(f, o)
}

// Deck is [Deck] for the replayed trace.
func (r *Replayed) Deck(f Format, o Options) (*Output, error) {
	o.Width = 0
	o.Height = 0
	l, err := o.lecture(r, DeckKind, f)
	if err != nil {
		return nil, err
	}
	l.Design.Name = o.name(words.DeckName, l.Subject.Title())
	if o.Focus.Depth != 0 {
		l.Depth = o.Focus.Depth
		l.Folded, err = r.folded(f, o)
		if err != nil {
			return nil, err
		}
	}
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
	return NewReplayed(t).Figure(name, f, o)
}

// Figure is [Figure] for the replayed trace.
func (r *Replayed) Figure(name string, f Format, o Options) (*Output, error) {
	if err := oneOf("figure", name, Figures()...); err != nil {
		return nil, err
	}
	l, err := o.lecture(r, FigureKind, f)
	if err != nil {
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

// forLecture keeps the options that a deck and its figures heed on every slide.
func (o Options) forLecture() Options {
	return Options{Call: o.Call, Repeats: o.Repeats, Args: o.Args, Data: o.Data, Words: o.Words, Code: o.Code,
		Theme: o.Theme, Background: o.Background, Accent: o.Accent, Font: o.Font}
}

// folded returns a deck's subject, opened to the depth of the options.
func (r *Replayed) folded(f Format, o Options) (*subject.Subject, error) {
	r, err := r.forKind(DeckKind, f, o)
	if err != nil {
		return nil, err
	}
	heeded := o.forLecture()
	heeded.Focus.Depth = o.Focus.Depth
	return r.subject(f, heeded)
}

// lecture checks the options of a deck or of one of its figures.
func (o Options) lecture(r *Replayed, k Kind, f Format) (l deck.Lecture, err error) {
	heeded := o.forLecture()
	l = deck.Lecture{Title: o.Title, Play: heeded.play, Movies: f == PPTX}
	r, err = r.forKind(k, f, o)
	if err != nil {
		return l, err
	}
	l.Size, err = o.checkedCanvas(k, f, panel.Slide)
	if err != nil {
		return l, err
	}
	l.Subject, err = r.subject(f, heeded)
	if err != nil {
		return l, err
	}
	code := l.Subject.Code()
	if p := l.Subject.Program; p != nil {
		code = slices.Concat(code, l.Subject.Helpers(p.Functions))
	}
	l.Design, err = o.design(f, Light, textsWithCode(l.Subject, code))
	if err != nil {
		return l, err
	}
	l.Language, err = o.language()
	return l, err
}

// play lays out a film for a part of a slide: of one outermost call, or of all if that is nil. Of a long run it has only the beginning.
func (o Options) play(s *subject.Subject, only *story.Call, canvas panel.Canvas) (deck.Film, error) {
	o.Focus = slideFocus(s, only, o.Focus)
	o.NoTitle = true
	if s.SlidePanels != nil {
		o.Show = convert[Panel](s.SlidePanels)
	}
	if opaque(o.Background).A == 0 { // a GIF keeps the theme's background
		o.Background = nil
	}
	laid, err := o.filmOn(canvas, s, AnimateKind, GIF)
	if err != nil {
		return deck.Film{}, err
	}
	out, err := o.animate(laid, GIF)
	if err != nil {
		return deck.Film{}, err
	}
	return deck.Film{Film: laid.Film, Dropped: laid.dropped, WriteGIF: out.Write}, nil
}

// slideFocus narrows a focus to one outermost call, unless that is nil, and then to the beginning of a long run.
func slideFocus(s *subject.Subject, only *story.Call, focus trace.Focus) trace.Focus {
	const longestRun, beginning = 80, 40    // in moves or, in another recursion, in steps
	whole, _ := s.Timeline(false, nil, nil) // only a range can be wrong
	first := big.NewInt(1)
	length := whole.Length()
	if only != nil && len(s.Top.Calls()) > 1 {
		begins := slices.IndexFunc(whole.Stops, func(stop story.Stop) bool { return stop.Clock >= only.Begin })
		ends := slices.IndexFunc(whole.Stops, func(stop story.Stop) bool { return stop.Clock >= only.End })
		first = whole.Number(max(begins, 1))
		focus = trace.Focus{First: first, Last: whole.Number(ends)}
		length = big.NewInt(int64(ends - begins))
	}
	if length.Cmp(big.NewInt(longestRun)) > 0 {
		return trace.Focus{First: first, Last: story.Sum(first, beginning-1)}
	}
	return focus
}
