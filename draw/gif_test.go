package draw

import (
	"bytes"
	"context"
	"image"
	imagedraw "image/draw"
	"image/gif"
	"image/png"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/trace"
)

func rgba(img image.Image) *image.RGBA {
	out := image.NewRGBA(img.Bounds())
	imagedraw.Draw(out, out.Rect, img, image.Point{}, imagedraw.Src)
	return out
}

// psnr is the peak signal-to-noise ratio in decibels; it is infinite for equal pictures.
func psnr(a, b *image.RGBA) float64 {
	if a.Rect != b.Rect {
		return 0
	}
	sum := 0
	for i, v := range a.Pix {
		d := int(v) - int(b.Pix[i])
		sum += d * d
	}
	return 10 * math.Log10(255*255*float64(len(a.Pix)*3/4)/float64(sum))
}

func decodeGIF(t *testing.T, recording *trace.Trace, o Options) *gif.GIF {
	return must(gif.DecodeAll(bytes.NewReader(written(t, must(Animate(recording, GIF, o))(t)))))(t)
}

func TestGIFPausesOnTheFrames(t *testing.T) {
	t.Parallel()
	for _, theme := range themes {
		recording := run{n: 3}.trace(t)
		o := Options{Theme: theme}
		var frames []*image.RGBA
		must(Frames(recording, o))(t).Each(context.Background(), func(_ string, file []byte) error {
			frames = append(frames, rgba(must(png.Decode(bytes.NewReader(file)))(t)))
			return nil
		})
		g := decodeGIF(t, recording, o)
		film := laidOut(t, recording, o)
		screen := image.NewRGBA(frames[0].Rect)
		pauses := 0
		for i, frame := range g.Image {
			imagedraw.Draw(screen, frame.Rect, frame, frame.Rect.Min, imagedraw.Over)
			if g.Delay[i] <= 4 {
				continue
			}
			exact := psnr(screen, raster.TrueColour(film.Shot(pauses).At(1)))
			if !bytes.Equal(screen.Pix, frames[pauses].Pix) || exact < 45 {
				t.Errorf("%s, pause %d: %.1f dB from the frame, %.1f dB from true colour", theme, pauses,
					psnr(screen, frames[pauses]), exact)
			}
			pauses++
			if pauses == 4 {
				t.Logf("%s: %.1f dB from true colour", theme, exact)
			}
		}
		if pauses != 8 || len(frames) != 8 {
			t.Errorf("%s: %d pauses and %d frames, want 8", theme, pauses, len(frames))
		}
	}
}

func TestDefaultGIFIsUnderAMegabyte(t *testing.T) {
	t.Parallel()
	if size := len(written(t, must(Animate(run{n: 4}.trace(t), GIF, Options{}))(t))); size >= 1e6 {
		t.Errorf("it has %d bytes", size)
	}
}

func TestGIFKeepsTime(t *testing.T) {
	t.Parallel()
	const ms = time.Millisecond
	for _, c := range []struct {
		Options
		frames, total, loops int // the total is in hundredths of a second
	}{
		{Options{NoMotion: true, Plain: true}, 8, 200 + 6*120 + 200, 0},
		{Options{NoMotion: true, Delay: 333 * ms, Hold: 655000 * ms, Plays: 1}, 8, 2*65500 + 200, -1},
		{Options{Plays: 3, Delay: 1200 * ms}, 1 + 7*18, 200 + 6*120 + 17*4 + 200, 2},
		{Options{FPS: 50, Delay: 500 * ms, Hold: 1000 * ms, Plays: 2}, 1 + 7*15, 100 + 6*50 + 14*2 + 100, 1},
		{Options{FPS: 30, Delay: 1000 * ms, Plays: 65536}, 1 + 7*18, 200 + 6*100 + 57 + 200, 65535},
		{Options{Delay: 5000 * ms}, 1 + 7*18, 200 + 6*500 + 17*4 + 200, 0},
		{Options{Delay: 20 * ms, Hold: 20 * ms}, 8, 16, 0},
	} {
		c.Width, c.Height = 320, 180
		g := decodeGIF(t, run{n: 3}.trace(t), c.Options)
		total := 0
		for _, delay := range g.Delay {
			total += delay
		}
		if len(g.Image) != c.frames || total != c.total || g.LoopCount != c.loops || slices.Min(g.Delay) < 2 {
			t.Errorf("%+v: %d frames in %d, the shortest %d, looping %d", c, len(g.Image), total, slices.Min(g.Delay), g.LoopCount)
		}
	}
}

func TestPartialRedrawsEqualFullOnes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		recording *trace.Trace
		Options
	}{
		{run{n: 2}.trace(t), Options{Calls: true, Show: panels, Theme: Dark, Title: "Hà Nội"}},
		{run{n: 6}.trace(t), Options{Focus: trace.Focus{Depth: 2}, Width: 701, Height: 997}},
		{shaped(1, 2, 2), Options{Width: 640, Height: 360, Repeats: true}},
	} {
		film := laidOut(t, c.recording, c.Options)
		var painter raster.Painter
		screen := rgba(image.NewRGBA(raster.TrueColour(film.Shot(0).At(1)).Rect))
		for i := range film.Len {
			for _, progress := range []float64{0.13, 0.5, 0.87, 1} {
				s := film.Shot(i).At(progress)
				painter.PaintRGBA(s, screen)
				if !bytes.Equal(screen.Pix, raster.TrueColour(s).Pix) {
					t.Fatalf("%+v: picture %d differs at %v", c.Options, i, progress)
				}
			}
		}
	}
}

func TestRendersAtOnceAndOnAnyCoresGiveTheSameBytes(t *testing.T) {
	recording := run{n: 3}.trace(t)
	small := Options{Width: 640, Height: 360, FPS: 5}
	makers := []func() (*Output, error){
		func() (*Output, error) { return Animate(recording, GIF, small) },
		func() (*Output, error) { return Animate(recording, HTML, Options{Theme: Dark, Title: "Hà Nội"}) },
		func() (*Output, error) { return Tree(recording, PNG, Options{Call: "f({to})"}) },
		func() (*Output, error) { return Slides(recording, Options{Title: "Ελληνικά"}) },
		func() (*Output, error) { return Sheet(recording, PDF, Options{}) },
	}
	var alone [][]byte
	cores := runtime.GOMAXPROCS(1)
	for _, lay := range makers {
		alone = append(alone, written(t, must(lay())(t)))
	}
	runtime.GOMAXPROCS(4)
	defer runtime.GOMAXPROCS(cores)
	var group sync.WaitGroup
	for i, lay := range slices.Repeat(makers, 2) {
		group.Go(func() {
			var file bytes.Buffer
			out, err := lay()
			if err != nil || out.Write(context.Background(), &file) != nil || !bytes.Equal(file.Bytes(), alone[i%len(makers)]) {
				t.Errorf("output %d differs (%v)", i%len(makers), err)
			}
		})
	}
	group.Wait()
}
