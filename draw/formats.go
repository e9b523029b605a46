package draw

import (
	"cmp"
	"context"
	"io"
	"math/big"
	"slices"
	"time"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/format/gif"
	"github.com/hanoi/hanoi/draw/internal/format/html"
	"github.com/hanoi/hanoi/draw/internal/format/mp4"
	"github.com/hanoi/hanoi/draw/internal/format/pdf"
	"github.com/hanoi/hanoi/draw/internal/format/pptx"
	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/format/svg"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A Format is a kind of file, named by its extension.
type Format string

// The formats.
const (
	GIF  Format = "gif"
	MP4  Format = "mp4" // needs ffmpeg on the PATH
	HTML Format = "html"
	PNG  Format = "png"
	SVG  Format = "svg"
	PDF  Format = "pdf"
	PPTX Format = "pptx"
	DOT  Format = "dot"
	Text Format = "txt"
)

// A format is a row of the table of formats. It has a function for each thing that it can hold, and nil for the others.
type format struct {
	name    Format
	film    func(Options, *film, scene.Timing) (*Output, error)
	picture func(Options, theme.Design, *scene.Scene) *Output
	slides  func(Options, theme.Design, int, func(int) scene.Slide) *Output
	outline func(figure.Outline, io.Writer) error
	reflows bool // it arranges the panels by itself
	ignores []Option
}

var timeOptions = []Option{DelayOption, HoldOption, FPSOption, NoMotionOption, PlaysOption}

var layoutOptions = []Option{SizeOption, FontOption, LargeTextOption, SidewaysOption, HideOption}

var formats = []format{
	{name: GIF, film: Options.gif},
	{name: MP4, film: Options.mp4, ignores: []Option{PlaysOption}},
	{name: HTML, film: Options.html, reflows: true, ignores: []Option{FPSOption, PlaysOption}},
	{name: PNG, picture: Options.png, ignores: timeOptions},
	{name: SVG, picture: Options.svg, ignores: timeOptions},
	{name: PDF, picture: alone(Options.pdfSlides), slides: Options.pdfSlides, ignores: timeOptions},
	{name: PPTX, picture: alone(Options.pptx), slides: Options.pptx, ignores: timeOptions},
	{name: DOT, outline: figure.Outline.WriteDOT, ignores: layoutOptions},
	{name: Text, outline: figure.Outline.WriteText,
		ignores: append([]Option{ThemeOption, PaperOption, BackgroundOption, AccentOption}, layoutOptions...)},
}

func (f Format) row() format {
	if i := slices.IndexFunc(formats, func(row format) bool { return row.name == f }); i >= 0 {
		return formats[i]
	}
	return format{}
}

// Ignores returns the options that have no effect on a file of this format.
func (f Format) Ignores() []Option { return slices.Clone(f.row().ignores) }

func (o Options) gif(f *film, timing scene.Timing) (*Output, error) {
	const mostForSlides = 1000
	frames := timing.Frames(f.Len)
	out := &Output{Holds: f.holds(frames, timing), write: func(ctx context.Context, w io.Writer) error {
		palette := raster.NewPalette(f.design.Blends())
		return gif.Write(ctx, w, f.Film, gif.Options{Palette: palette, Timing: timing, Plays: o.Plays, Progress: o.progress(f.Len)})
	}}
	if frames > mostForSlides {
		p := problem("%s frames may be too many for Google Slides, which is reported to stop at 1,000", number(frames))
		if !o.NoMotion && f.Len <= mostForSlides {
			p.try(Set, NoMotionOption)
		}
		out.warn(p.numbers(frames, mostForSlides).try(Set, DepthOption, RangeOption))
	}
	return out, nil
}

func (o Options) mp4(f *film, timing scene.Timing) (*Output, error) {
	if min(timing.Delay, timing.Hold)*time.Duration(timing.FPS) < time.Second {
		return nil, problem("at %d frames a second a video would skip steps this short", timing.FPS).try(Raise, FPSOption,
			DelayOption, HoldOption)
	}
	frames := mp4.Frames(f.Len, timing)
	if p := overLimit(big.NewInt(int64(frames)), MaxFrames, "animation frames"); p != nil {
		return nil, o.fold(p.try(Lower, FPSOption)).try(Set, RangeOption)
	}
	encoder, err := mp4.Find()
	out := &Output{Holds: f.holds(frames, timing), write: func(ctx context.Context, w io.Writer) error {
		return encoder.Write(ctx, w, f.Film, timing, o.progress(f.Len))
	}}
	w, h := f.Shot(0).Pixels()
	if !mp4.PlaysEverywhere(w, h, timing.FPS) {
		p := problem("%dx%d at %d frames a second is past level 5.1 of H.264, which Windows does not decode", w, h, timing.FPS)
		out.warn(p.try(Lower, SizeOption, FPSOption))
	}
	return out, err
}

func (o Options) html(f *film, timing scene.Timing) (*Output, error) {
	return &Output{Holds: "a player of " + few(f.Len-1, "step"), write: func(ctx context.Context, w io.Writer) error {
		return html.Write(ctx, w, f.web, html.Options{Design: f.design, Night: f.night, Timing: timing, Widest: o.Width, Large: o.LargeText,
			Progress: o.progress(f.Len)})
	}}, nil
}

func (o Options) png(design theme.Design, s *scene.Scene) *Output {
	const leastPixels = 10
	out := &Output{write: func(_ context.Context, w io.Writer) error {
		return raster.NewCanvas(raster.NewPalette(design.Blends())).WritePNG(w, s)
	}}
	if text := design.Smallest * s.Scale; text < leastPixels {
		out.warn(problem("at this size the smallest text is %.0f pixels high", text).numbers(int(text), leastPixels).try(Raise, SizeOption))
	}
	return out
}

func (o Options) svg(_ theme.Design, s *scene.Scene) *Output {
	return &Output{write: func(_ context.Context, w io.Writer) error { return svg.Write(w, s) }}
}

// alone makes a picture the only slide of a file.
func alone(slides func(Options, theme.Design, int, func(int) scene.Slide) *Output) func(Options, theme.Design, *scene.Scene) *Output {
	return func(o Options, design theme.Design, s *scene.Scene) *Output {
		return slides(o, design, 1, func(int) scene.Slide { return scene.Slide{Scene: s, Notes: s.Description} })
	}
}

func (o Options) pdfSlides(_ theme.Design, count int, slide func(int) scene.Slide) *Output {
	return o.pdf(count, func(i int) *scene.Scene { return inPoints(*slide(i).Scene) })
}

func (o Options) pptx(design theme.Design, count int, slide func(int) scene.Slide) *Output {
	progress := o.progress(count)
	return &Output{Holds: few(count, "slide"), write: func(ctx context.Context, w io.Writer) error {
		return pptx.Write(ctx, w, design, count, func(i int) scene.Slide {
			progress(i + 1)
			return slide(i)
		})
	}}
}

// pointsPerPixel makes 96 pixels an inch.
const pointsPerPixel = 72.0 / 96

// inPoints returns a picture whose scale is in points.
func inPoints(s scene.Scene) *scene.Scene {
	s.Scale *= pointsPerPixel
	return &s
}

func (o Options) pdf(count int, page func(int) *scene.Scene) *Output {
	progress := o.progress(count)
	return &Output{Holds: few(count, "page"), pages: pages{count, page}, write: func(ctx context.Context, w io.Writer) error {
		return pdf.Write(ctx, w, count, func(i int) *scene.Scene {
			progress(i + 1)
			return page(i)
		})
	}}
}

// unmarked keeps the characters that steer direction out of plain text, where a terminal may show them.
func unmarked(write writer) writer {
	return func(ctx context.Context, w io.Writer) error {
		plain := transform.NewWriter(w, runes.Remove(runes.In(unicode.Bidi_Control)))
		err := write(ctx, plain)
		return cmp.Or(err, plain.Close())
	}
}
