// Package gif streams a film as an animated GIF: one global palette, a full
// first frame, and then only the rectangle that changed, with the unchanged
// pixels in it transparent. image/gif would hold every frame in memory.
package gif

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"image"
	"io"
	"math/bits"
	"slices"
	"time"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/ordered"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// What the format can hold. Browsers play a shorter delay as a tenth of a second.
const (
	ShortestDelay = 20 * time.Millisecond
	LongestDelay  = 655 * time.Second
	MostPlays     = 65536
)

const (
	longestBridge = 60 // pixels
	shotsPerJob   = 4
	hundredth     = 10 * time.Millisecond
	keepPrevious  = 1 << 2 // disposal method 1
)

// Options describe the file.
type Options struct {
	Palette  raster.Palette
	Timing   scene.Timing
	Plays    int // 0 is for ever
	Progress func(shots int)
}

// transparent is the index after the palette's last.
func (o Options) transparent() uint8 { return uint8(len(o.Palette)) }

// depth is the bits of an index. Fewer make shorter codes.
func (o Options) depth() int { return max(bits.Len8(o.transparent()), 2) }

// Write writes the film.
func Write(ctx context.Context, w io.Writer, film scene.Film, o Options) error {
	width, height := film.Shot(0).Pixels()
	if _, err := w.Write(header(width, height, o)); err != nil {
		return err
	}
	newWorker := func() func(int) ([]byte, error) {
		e := &encoder{Options: o, film: film, canvas: raster.NewCanvas(o.Palette), width: width,
			delta: bytes.Repeat([]byte{o.transparent()}, width*height), clearRow: bytes.Repeat([]byte{o.transparent()}, width)}
		return func(job int) ([]byte, error) {
			return e.shots(ctx, job*shotsPerJob, min((job+1)*shotsPerJob, film.Len))
		}
	}
	jobs := (film.Len + shotsPerJob - 1) / shotsPerJob
	err := ordered.Run(ctx, jobs, ordered.Workers(width*height), newWorker, func(job int, frames []byte) error {
		o.Progress(min((job+1)*shotsPerJob, film.Len))
		_, err := w.Write(frames)
		return err
	})
	if err == nil {
		_, err = w.Write([]byte{';'})
	}
	return err
}

func append16(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint16(b, uint16(v))
	}
	return b
}

func header(width, height int, o Options) []byte {
	const globalTable = 0xf0
	b := append(append16([]byte("GIF89a"), width, height), globalTable|byte(o.depth()-1), 0, 0)
	for _, c := range o.Palette {
		red, green, blue := c.Split()
		b = append(b, red, green, blue)
	}
	b = append(b, make([]byte, 3*(1<<o.depth()-len(o.Palette)))...)
	if o.Plays != 1 { // the block counts repeats; without it a GIF plays once
		b = append(append16(append(b, "\x21\xff\x0bNETSCAPE2.0\x03\x01"...), max(o.Plays-1, 0)), 0)
	}
	return b
}

// An encoder makes the frames of some shots. Their bytes depend only on the
// pixels, not on what the encoder drew before.
type encoder struct {
	Options
	film     scene.Film
	canvas   *raster.Canvas
	width    int
	delta    []uint8         // the next frame; transparent where nothing changed
	changed  image.Rectangle // of delta
	clearRow []uint8
	lzw      lzw.Writer
	packed   bytes.Buffer
}

func (e *encoder) shots(ctx context.Context, first, end int) (out []byte, err error) {
	pause := e.Timing.Between()
	if first == 0 {
		e.canvas.Show(e.film.Shot(0).At(1), nil)
		out = e.frame(out, e.canvas.Image.Pix, e.canvas.Image.Rect, 0, e.Timing.Length(e.film.Len, 0))
		first++
	} else {
		e.canvas.Show(e.film.Shot(first-1).At(1), nil)
	}
	for i := first; i < end; i++ {
		shot, start := e.film.Shot(i), e.Timing.End(e.film.Len, i-1, pause)
		for f := 0; f <= pause && ctx.Err() == nil; f++ {
			e.changed = image.Rectangle{}
			e.canvas.Show(shot.At(e.Timing.Progress(f)), e.note)
			if e.changed.Empty() {
				e.changed = image.Rect(0, 0, 1, 1)
			}
			e.bridge()
			stop := e.Timing.End(e.film.Len, i, f)
			out, start = e.frame(out, e.delta, e.changed, start, stop), stop
			e.forget()
		}
	}
	return out, ctx.Err()
}

func (e *encoder) note(x, y int, was, is []uint8) {
	if bytes.Equal(was, is) {
		return
	}
	delta, first, last := e.delta[y*e.width+x:], -1, 0
	for i, index := range is {
		if index != was[i] {
			delta[i], last = index, i
			if first < 0 {
				first = i
			}
		}
	}
	e.changed = e.changed.Union(image.Rect(x+first, y, x+last+1, y+1))
}

// bridge repeats the unchanged pixels between two changed ones that lie close
// together: a letter or a disc packs better whole than with holes in it.
func (e *encoder) bridge() {
	transparent := e.transparent()
	eightClear := uint64(transparent) * 0x0101010101010101 // most of a row, so it is skipped in words
	for y := e.changed.Min.Y; y < e.changed.Max.Y; y++ {
		at := y*e.width + e.changed.Min.X
		row, picture, last := e.delta[at:][:e.changed.Dx()], e.canvas.Image.Pix[at:], -longestBridge-1
		for x := 0; x < len(row); x++ {
			if row[x] != transparent {
				if gap := x - last; gap > 1 && gap <= longestBridge {
					copy(row[last:x], picture[last:x])
				}
				last = x
				continue
			}
			for x+8 < len(row) && binary.LittleEndian.Uint64(row[x+1:]) == eightClear {
				x += 8
			}
		}
	}
}

func (e *encoder) forget() {
	for y := e.changed.Min.Y; y < e.changed.Max.Y; y++ {
		copy(e.delta[y*e.width+e.changed.Min.X:][:e.changed.Dx()], e.clearRow)
	}
}

// frame appends the part r of pix, shown from start to stop. Rounding the two
// times, and not their difference, keeps the error from adding up.
func (e *encoder) frame(out, pix []uint8, r image.Rectangle, start, stop time.Duration) []byte {
	flags := byte(keepPrevious)
	if start > 0 {
		flags |= 1 // has a transparent colour
	}
	delay := max(stop.Round(hundredth)-start.Round(hundredth), ShortestDelay)
	out = append(append16(append(out, 0x21, 0xf9, 4, flags), int(delay/hundredth)), e.transparent(), 0)
	out = append(append16(append(out, ','), r.Min.X, r.Min.Y, r.Dx(), r.Dy()), 0, byte(e.depth()))

	e.packed.Reset()
	e.lzw.Reset(&e.packed, lzw.LSB, e.depth())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		e.lzw.Write(pix[y*e.width+r.Min.X:][:r.Dx()])
	}
	e.lzw.Close()
	for block := range slices.Chunk(e.packed.Bytes(), 255) {
		out = append(append(out, byte(len(block))), block...)
	}
	return append(out, 0)
}
