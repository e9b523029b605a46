// Package gif streams a film as an animated GIF: one global palette, a full
// first frame, and then only the rectangle that changed, with the unchanged
// pixels of a large one transparent. image/gif would hold every frame in memory.
package gif

import (
	"bytes"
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
	longestBridge  = 60     // the most unchanged pixels that are sent again, to join changed ones
	smallFrame     = 40_000 // pixels; it packs best whole, and with short codes
	transparent    = 1      // its index
	shotsPerJob    = 4
	hundredth      = 10 * time.Millisecond
	keepPrevious   = 1 << 2 // the flag of disposal method 1
	hasTransparent = 1      // a flag
)

// The bytes that begin the blocks of a file.
const (
	beginControl = "\x21\xf9\x04"
	beginLoop    = "\x21\xff\x0bNETSCAPE2.0\x03\x01"
	beginImage   = ','
	endOfBlock   = 0
	endOfFile    = ';'
)

// longestData is the most bytes in one piece of an image's data.
const longestData = 255

// Options describe the file.
type Options struct {
	Palette  raster.Palette
	Timing   scene.Timing
	Plays    int // 0 is for ever
	Progress func(shots int)
}

// depthOf returns the bits of the highest index. Fewer make shorter codes.
func depthOf(highest int) int { return max(bits.Len(uint(highest)), 2) }

// arranged puts the colours of the first motions first, since most frames are small and have only those.
// The transparent index gets a second copy of a colour, which no pixel is matched to.
func arranged(p raster.Palette, film scene.Film) raster.Palette {
	const shots, moments = 4, 3
	const oneFrame = 0.05 // of a motion, roughly
	census := raster.NewCensus(p)
	for i := 1; i < min(film.Len, shots+1); i++ {
		shot := film.Shot(i)
		for moment := range moments {
			t := (float64(moment) + 0.5) / moments
			census.Count(shot.At(t), shot.At(t+oneFrame))
		}
	}
	p = census.CommonestFirst()
	return slices.Insert(p, transparent, p[0])
}

// Write writes the film.
func Write(ctx context.Context, w io.Writer, film scene.Film, o Options) error {
	width, height := film.Shot(0).Pixels()
	o.Palette = arranged(o.Palette, film)
	if _, err := w.Write(header(width, height, o)); err != nil {
		return err
	}
	newWorker := func() func(int) ([]byte, error) {
		e := &encoder{
			Options:  o,
			film:     film,
			canvas:   raster.NewCanvas(o.Palette),
			width:    width,
			delta:    bytes.Repeat([]byte{transparent}, width*height),
			clearRow: bytes.Repeat([]byte{transparent}, width),
			spare:    [2]*scene.Scene{{}, {}},
		}
		var buffer []byte // it grows once, and each job hands on a copy
		return func(job int) (frames []byte, err error) {
			buffer, err = e.shots(ctx, buffer[:0], job*shotsPerJob, min((job+1)*shotsPerJob, film.Len))
			return bytes.Clone(buffer), err
		}
	}
	jobs := (film.Len + shotsPerJob - 1) / shotsPerJob
	err := ordered.Run(ctx, jobs, ordered.Workers(width*height), newWorker, func(job int, frames []byte) error {
		o.Progress(min((job+1)*shotsPerJob, film.Len))
		_, err := w.Write(frames)
		return err
	})
	if err == nil {
		_, err = w.Write([]byte{endOfFile})
	}
	return err
}

func append16(b []byte, values ...int) []byte {
	for _, v := range values {
		b = binary.LittleEndian.AppendUint16(b, uint16(v))
	}
	return b
}

// header returns all that comes before the first frame.
func header(width, height int, o Options) []byte {
	const hasGlobalTable = 0xf0 // and eight bits for each channel
	const background, aspect = 0, 0
	depth := depthOf(len(o.Palette) - 1)
	b := append16([]byte("GIF89a"), width, height)
	b = append(b, hasGlobalTable|byte(depth-1), background, aspect)
	table := make([]raster.RGB, 1<<depth)
	copy(table, o.Palette)
	for _, c := range table {
		red, green, blue := c.Split()
		b = append(b, red, green, blue)
	}
	if o.Plays != 1 { // the block counts repeats; without it a GIF plays once
		b = append(b, beginLoop...)
		b = append16(b, max(o.Plays-1, 0))
		b = append(b, endOfBlock)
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
	clearRow []uint8         // all transparent
	spare    [2]*scene.Scene // reused in turn for the frames of a motion
	packer   packer
}

// shots appends the frames of the shots from first up to end.
func (e *encoder) shots(ctx context.Context, out []byte, first, end int) ([]byte, error) {
	pause := e.Timing.Between()
	if first == 0 {
		e.canvas.Show(e.film.Shot(0).At(1), nil)
		copy(e.delta, e.canvas.Image.Pix)
		e.changed = e.canvas.Image.Rect
		out = e.frame(out, 0, e.Timing.Length(e.film.Len, 0))
		first++
	} else {
		e.canvas.Show(e.film.Shot(first-1).At(1), nil)
	}
	for i := first; i < end; i++ {
		shot := e.film.Shot(i)
		start := e.Timing.End(e.film.Len, i-1, pause)
		for f := 0; f <= pause && ctx.Err() == nil; f++ {
			e.changed = image.Rectangle{}
			e.spare[0], e.spare[1] = e.spare[1], e.spare[0] // the canvas still needs the last
			e.canvas.Show(shot.AtIn(e.Timing.Progress(f), e.spare[0]), e.note)
			if e.changed.Empty() {
				e.changed = image.Rect(0, 0, 1, 1)
			}
			stop := e.Timing.End(e.film.Len, i, f)
			out = e.frame(out, start, stop)
			start = stop
		}
	}
	return out, ctx.Err()
}

// note copies the changed pixels of a row into delta.
func (e *encoder) note(x, y int, was, is []uint8) {
	if bytes.Equal(was, is) {
		return
	}
	delta := e.delta[y*e.width+x:]
	first := -1
	last := 0
	for i, index := range is {
		if index != was[i] {
			delta[i] = index
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	e.changed = e.changed.Union(image.Rect(x+first, y, x+last+1, y+1))
}

// bridge fills in the unchanged pixels between two changed ones that lie close together: a letter or a disc
// packs better whole than with holes in it. It returns a number that has as many bits as the highest index in the row.
func bridge(delta, picture []uint8) (allBits uint8) {
	for x := leading(delta, transparent); x < len(delta); x++ {
		if delta[x] == transparent {
			gap := leading(delta[x:], transparent)
			x += gap
			if x == len(delta) {
				break
			}
			if gap < longestBridge {
				copy(delta[x-gap:x], picture[x-gap:])
				allBits |= bitsOf(delta[x-gap : x])
			}
		}
		allBits |= delta[x]
	}
	return allBits
}

// bitsOf returns the bits that are set in any of some pixels.
func bitsOf(pixels []uint8) (all uint8) {
	for _, pixel := range pixels {
		all |= pixel
	}
	return all
}

// row returns the part of a picture's row that lies in the changed rectangle.
func (e *encoder) row(pixels []uint8, y int) []uint8 {
	return pixels[y*e.width+e.changed.Min.X:][:e.changed.Dx()]
}

// complete adds to delta the unchanged pixels that are worth sending. It returns the bits that an index then needs.
func (e *encoder) complete() (depth int) {
	isSmall := e.changed.Dx()*e.changed.Dy() < smallFrame
	var allBits uint8
	for y := e.changed.Min.Y; y < e.changed.Max.Y; y++ {
		delta := e.row(e.delta, y)
		picture := e.row(e.canvas.Image.Pix, y)
		if isSmall {
			copy(delta, picture)
			allBits |= bitsOf(picture)
		} else {
			allBits |= bridge(delta, picture)
		}
	}
	return depthOf(int(allBits))
}

// frame appends delta, shown from start to stop, and makes it transparent again. Rounding the two
// times, and not their difference, keeps the error from adding up.
func (e *encoder) frame(out []byte, start, stop time.Duration) []byte {
	flags := byte(keepPrevious)
	if start > 0 {
		flags |= hasTransparent
	}
	delay := max(stop.Round(hundredth)-start.Round(hundredth), ShortestDelay)
	out = append(out, beginControl...)
	out = append(out, flags)
	out = append16(out, int(delay/hundredth))
	out = append(out, transparent, endOfBlock)
	r := e.changed
	depth := e.complete()
	const noLocalTable = 0
	out = append(out, beginImage)
	out = append16(out, r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	out = append(out, noLocalTable, byte(depth))
	e.packer.begin(depth)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		e.packer.row(e.row(e.delta, y), e.row(e.canvas.Image.Pix, y))
		copy(e.row(e.delta, y), e.clearRow)
	}
	for block := range slices.Chunk(e.packer.end(), longestData) {
		out = append(out, byte(len(block)))
		out = append(out, block...)
	}
	return append(out, endOfBlock)
}
