package draw

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/format/gif"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/page"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// This file checks options and turns them into what the internal packages take.

func (o Options) catalogue() *words.Catalogue { return o.Words.catalogue() }

// timeline returns the stops of a kind, if they are within its limit.
func (o Options) timeline(s *subject.Subject, k Kind, f Format) (*story.Timeline, error) {
	timeline, err := s.Timeline(o.Calls && !o.Plain, o.Focus.First, o.Focus.Last)
	if err != nil {
		return nil, err
	}
	return timeline, o.limitStops(k, f, timeline)
}

func (o Options) language() (listing.Language, error) {
	name := cmp.Or(o.Code, Pseudo)
	all := map[Language]listing.Language{
		Pseudo: listing.Pseudo(o.catalogue()), C: listing.C, Java: listing.Java, Python: listing.Python, Go: listing.Go,
	}
	return all[name], oneOf("language", name, Pseudo, C, Java, Python, Go)
}

func (o Options) title(usual string) string {
	if o.NoTitle {
		return ""
	}
	return cmp.Or(o.Title, usual)
}

// design returns the colours, and fonts that can draw all of the user's text.
func (o Options) design(f Format, usual Theme, texts userTexts) (theme.Design, error) {
	design, err := o.colours(f, usual)
	switch {
	case err != nil:
		return design, err
	case !utf8.ValidString(o.Title) || strings.ContainsFunc(o.Title, unicode.IsControl):
		return design, problem("the title %q has a character that cannot be printed; keep it to one line of text", o.Title)
	case utf8.RuneCountInString(o.Title) > longestTitle:
		return design, problem("the title is over the limit of %d characters; shorten it", longestTitle)
	case slices.Contains(f.Ignores(), FontOption):
		return design, nil
	}
	design.Fonts, err = typeset.For(o.Font, design.Words.Language.String(), func(visit func(string)) {
		design.Words.Texts(visit)
		visit(o.Title)
		texts(visit)
	})
	if _, missing := errors.AsType[typeset.Missing](err); missing {
		return design, problem("%v", err).try(Set, FontOption)
	}
	if err != nil {
		return design, problem("the font cannot be used (%v)", err).try(Set, FontOption)
	}
	return design, nil
}

// borrowed names the system's fonts that a design has, since another machine may have others.
func borrowed(design theme.Design) []*Problem {
	if design.Fonts.Borrowed == nil {
		return nil
	}
	return []*Problem{problem("some characters are set in this system's font %s", strings.Join(design.Fonts.Borrowed, " and "))}
}

// The limits of the options.
const (
	leastWidth, leastHeight = 320, 180 // pixels
	longestTitle            = 200      // characters
	mostFPS                 = 50
)

// What the options of time are if they are zero.
const (
	usualHold = 2 * time.Second
	usualFPS  = 25
)

// canvas returns the size that was asked for, or else the usual one.
func (o Options) canvas(usual panel.Canvas) (panel.Canvas, error) {
	c := panel.Canvas{W: o.Width, H: o.Height, Large: o.LargeText}
	hasSize := c.W != 0 || c.H != 0
	switch {
	case !hasSize && c.Large:
		return panel.Canvas{W: panel.Slide.W, H: panel.Slide.H, Large: true}, nil
	case !hasSize:
		return usual, nil
	case c.W < leastWidth || c.H < leastHeight || max(c.W, c.H) > figure.LongestSide:
		const outside = "the size %dx%d is outside the limits, %dx%d to %dx%[5]d"
		return c, problem(outside, c.W, c.H, leastWidth, leastHeight, figure.LongestSide).try(Set, SizeOption)
	}
	return c, nil
}

// checkedCanvas is canvas, for a kind that can be made in the format.
func (o Options) checkedCanvas(k Kind, f Format, usual panel.Canvas) (panel.Canvas, error) {
	if err := k.check(f); err != nil {
		return panel.Canvas{}, err
	}
	return o.canvas(usual)
}

func (o Options) paper() (scene.Point, error) {
	name := cmp.Or(o.Paper, A4)
	sizes := map[Paper]scene.Point{A4: page.A4, Letter: page.Letter}
	return sizes[name], oneOf("size of paper", name, A4, Letter)
}

func (o Options) timing() (scene.Timing, error) {
	t := scene.Timing{
		Delay: cmp.Or(o.Delay, scene.UsualDelay),
		Hold:  cmp.Or(o.Hold, usualHold),
		FPS:   cmp.Or(o.FPS, usualFPS),
		Still: o.NoMotion,
	}
	if err := cmp.Or(checkTime(t.Delay, DelayOption), checkTime(t.Hold, HoldOption)); err != nil {
		return t, err
	}
	switch {
	case t.FPS < 1 || t.FPS > mostFPS:
		return t, problem("%d frames a second are outside the limits, 1 to %d", t.FPS, mostFPS).try(Set, FPSOption)
	case o.Plays < 0 || o.Plays > gif.MostPlays:
		return t, problem("%d plays are outside the limits, 1 to %d, or 0 for ever", o.Plays, gif.MostPlays).try(Set, PlaysOption)
	}
	return t, nil
}

// checkTime refuses a time that a frame of a GIF cannot last.
func checkTime(d time.Duration, option Option) error {
	if d < gif.ShortestDelay || d > gif.LongestDelay {
		return problem("the time %v is outside the limits, 20ms to 655s", d).try(Set, option)
	}
	return nil
}

func (o Options) progress(total int) func(done int) {
	return func(done int) {
		if o.Progress != nil {
			o.Progress(done, total)
		}
	}
}
