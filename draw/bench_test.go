package draw

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/gif"
	"io"
	"runtime/metrics"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
)

func perFrame(b *testing.B, n int, work func()) {
	for b.Loop() {
		work()
	}
	frames := must(Options{}.timing())(b).Frames(1 << n)
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*frames), "ms/frame")
}

func benchmarkGIF(b *testing.B, n int) {
	perFrame(b, n, func() { must(Animate(run{n: n}.trace(b), GIF, Options{}))(b).Write(context.Background(), io.Discard) })
}

func BenchmarkGIF5Discs(b *testing.B) { benchmarkGIF(b, 5) }
func BenchmarkGIF9Discs(b *testing.B) { benchmarkGIF(b, 9) }

// BenchmarkGIFPlain is the baseline: the same scenes, drawn whole, mapped to a
// stock palette and given to image/gif.
func BenchmarkGIFPlain(b *testing.B) {
	const n = 4
	perFrame(b, n, func() {
		film := laidOut(b, run{n: n}.trace(b), Options{})
		timing := must(Options{}.timing())(b)
		var g gif.GIF
		nearest := map[color.RGBA]uint8{}
		for i := range film.Len {
			for f := range timing.Between() + 1 {
				if i > 0 || f == 0 {
					whole := raster.TrueColour(film.Shot(i).At(timing.Progress(f)))
					frame := image.NewPaletted(whole.Rect, palette.Plan9)
					for p := range frame.Pix {
						c := whole.RGBAAt(p%frame.Stride, p/frame.Stride)
						index, ok := nearest[c]
						if !ok {
							index = uint8(frame.Palette.Index(c))
							nearest[c] = index
						}
						frame.Pix[p] = index
					}
					g.Image = append(g.Image, frame)
					g.Delay = append(g.Delay, 4)
				}
			}
		}
		gif.EncodeAll(io.Discard, &g)
	})
}

func BenchmarkTree5Discs(b *testing.B) {
	for b.Loop() {
		written(b, must(Tree(run{n: 5}.trace(b), PNG, Options{}))(b))
	}
}

func BenchmarkSheet10Discs(b *testing.B) {
	for b.Loop() {
		written(b, must(Sheet(run{n: 10}.trace(b), PDF, Options{}))(b))
	}
}

// BenchmarkMergeSortFilm makes the GIF of sorts whose steps are about ten times as many from one to the next.
func BenchmarkMergeSortFilm(b *testing.B) {
	const source = "def sort(a, lo, hi):\n if lo >= hi: return\n mid = (lo + hi) // 2\n sort(a, lo, mid)\n sort(a, mid + 1, hi)\n" +
		" merge(a, lo, hi)\ndef merge(a, lo, hi):\n a[lo:hi + 1] = sorted(a[lo:hi + 1])\n" +
		"n = %d\nsort([(i * 37 + 5) %% 997 for i in range(n)], 0, n - 1)\n"
	for _, cells := range []int{8, 76, 750} {
		b.Run(fmt.Sprint(cells, "Cells"), func(b *testing.B) {
			recording := recorded(b, fmt.Sprintf(source, cells))
			var mostLive uint64
			live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
			o := Options{Progress: func(int, int) {
				metrics.Read(live)
				mostLive = max(mostLive, live[0].Value.Uint64())
			}}
			for b.Loop() {
				if err := must(Animate(recording, GIF, o))(b).Write(context.Background(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
			steps := laidOut(b, recording, Options{}).Len - 1
			b.ReportMetric(float64(steps), "steps")
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*steps), "ms/step")
			b.ReportMetric(float64(mostLive)/1e6, "MB-live")
		})
	}
}

func BenchmarkWorksheetVersions(b *testing.B) {
	r := run{n: 4}
	for _, versions := range []int{20, 200} {
		b.Run(fmt.Sprint(versions), func(b *testing.B) {
			for b.Loop() {
				exercises, key, err := Worksheet(Exercises{Puzzle: r.puzzle(b), Record: r.record, Versions: versions}, Options{})
				must(exercises, err)(b).Write(context.Background(), io.Discard)
				key.Write(context.Background(), io.Discard)
			}
		})
	}
}
