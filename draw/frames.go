package draw

import (
	"bytes"
	"context"
	"fmt"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/ordered"
	"github.com/hanoi/hanoi/trace"
)

// A FrameSet is a row of PNG files that have been checked and can be made.
type FrameSet struct {
	Holds    string     // what is in it, in a few words
	Notes    []string   // what its user should know
	Warnings []*Problem // the notes, with their numbers and remedies

	film     *film
	progress func(int)
}

// Frames makes one PNG for each state: the pictures on which the GIF pauses.
func Frames(t *trace.Trace, o Options) (*FrameSet, error) {
	laid, err := o.film(t, FramesKind, PNG)
	if err != nil {
		return nil, err
	}
	notes := new(Output).warn(laid.warnings...).Notes
	return &FrameSet{Holds: few(laid.Len, "frame"), Notes: notes, Warnings: laid.warnings, film: laid, progress: o.progress(laid.Len)}, nil
}

// Each makes the files in order. A name is like frame-0007.png, which follows
// step 7; all have the same length.
func (set *FrameSet) Each(ctx context.Context, file func(name string, png []byte) error) error {
	if set == nil || set.film == nil || file == nil {
		return errNotMade
	}
	r := set.film
	palette, digits := raster.NewPalette(r.look.Blends()), max(len(r.timeline.Number(r.Len-1).String()), 4)
	w, h := r.Shot(0).Pixels()
	return ordered.Run(ctx, r.Len, ordered.Workers(w*h), func() func(int) ([]byte, error) {
		canvas := raster.NewCanvas(palette)
		return func(i int) ([]byte, error) {
			var png bytes.Buffer
			err := canvas.WritePNG(&png, r.Shot(i).At(1))
			return png.Bytes(), err
		}
	}, func(i int, png []byte) error {
		set.progress(i + 1)
		return file(fmt.Sprintf("frame-%0*d.png", digits, r.timeline.Number(i)), png)
	})
}
