package draw

import (
	"bytes"
	"context"
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/ordered"
	"github.com/hanoi/hanoi/trace"
)

// A FrameSet is a row of files that have been checked and can be made.
type FrameSet struct {
	Holds    string     // what is in it, in a few words
	Notes    []string   // what its user should know
	Warnings []*Problem // the notes, with their numbers and remedies

	film     *film
	format   Format
	progress func(int)
}

// Frames makes one PNG for each state: the pictures on which the GIF pauses.
func Frames(t *trace.Trace, o Options) (*FrameSet, error) { return FramesAs(t, PNG, o) }

// FramesAs is Frames as PNG, SVG or PDF.
func FramesAs(t *trace.Trace, f Format, o Options) (*FrameSet, error) {
	return NewReplayed(t).FramesAs(f, o)
}

// FramesAs is [FramesAs] for the replayed trace.
func (r *Replayed) FramesAs(f Format, o Options) (*FrameSet, error) {
	laid, err := o.film(r, FramesKind, f)
	if err != nil {
		return nil, err
	}
	notes := new(Output).warn(laid.warnings...).Notes
	return &FrameSet{Holds: few(laid.Len, "frame"), Notes: notes, Warnings: laid.warnings, film: laid, format: f,
		progress: o.progress(laid.Len)}, nil
}

// Each makes the files in order. A name is like frame-0007.png, which follows
// step 7; all have the same length.
func (set *FrameSet) Each(ctx context.Context, file func(name string, content []byte) error) error {
	if set == nil || set.film == nil || file == nil {
		return errNotMade
	}
	const leastDigits = 4
	laid := set.film
	digits := max(len(laid.timeline.Number(laid.Len-1).String()), leastDigits)
	palette := raster.NewPalette(laid.design.Blends())
	newWorker := func() func(int) ([]byte, error) {
		canvas := raster.NewCanvas(palette)
		return func(i int) ([]byte, error) { return set.frame(ctx, canvas, i) }
	}
	deliver := func(i int, content []byte) error {
		set.progress(i + 1)
		name := fmt.Sprintf("frame-%0*d.%s", digits, laid.timeline.Number(i), set.format)
		return file(name, content)
	}
	w, h := laid.Shot(0).Pixels()
	return ordered.Run(ctx, laid.Len, ordered.Workers(w*h), newWorker, deliver)
}

// frame returns the content of one file. A PNG is drawn on the canvas, which redraws only what has changed.
func (set *FrameSet) frame(ctx context.Context, canvas *raster.Canvas, i int) ([]byte, error) {
	picture := set.film.Shot(i).At(1)
	var content bytes.Buffer
	var err error
	if set.format == PNG {
		err = canvas.WritePNG(&content, picture)
	} else {
		err = set.format.row().picture(Options{}, set.film.design, picture).Write(ctx, &content)
	}
	return content.Bytes(), err
}
