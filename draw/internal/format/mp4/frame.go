package mp4

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A frame is a picture as the video has it: BT.709 in yuv420p, with even sides. Only what changes is converted.
type frame struct {
	width, height int
	planes        []byte
	pixels        []raster.RGB
	stale         []columns // for each two rows, those that have changed
	painter       raster.Painter
}

type columns struct{ first, end int }

func newFrame(first *scene.Shot) *frame {
	w, h := first.Pixels()
	w += w % 2
	h += h % 2
	return &frame{
		width:  w,
		height: h,
		planes: make([]byte, w*h*3/2), // a brightness for each pixel, and two colour differences for each four
		pixels: slices.Repeat([]raster.RGB{raster.RGBOf(first.Background)}, w*h),
		stale:  slices.Repeat([]columns{{0, w}}, h/2),
	}
}

func (f *frame) show(s *scene.Scene) {
	f.painter.Paint(s, func(x, y int, pixels []raster.RGB) {
		copy(f.pixels[y*f.width+x:], pixels)
		stale := &f.stale[y/2]
		stale.first = min(stale.first, x)
		stale.end = max(stale.end, x+len(pixels))
	})
	for row, stale := range f.stale {
		for column := stale.first / 2; 2*column < stale.end; column++ {
			f.convert(column, row)
		}
		f.stale[row] = columns{first: f.width, end: 0} // none
	}
}

// convert writes a square of four pixels, which share their colour. The factors are those of BT.709, in 65,536ths.
func (f *frame) convert(column, row int) {
	const black, grey = 16, 128
	var red, green, blue int
	corner := 2*row*f.width + 2*column
	for _, at := range [4]int{corner, corner + 1, corner + f.width, corner + f.width + 1} {
		r, g, b := f.pixels[at].Split()
		f.planes[at] = byte(black + (11966*int(r)+40254*int(g)+4064*int(b)+1<<15)>>16)
		red += int(r)
		green += int(g)
		blue += int(b)
	}
	at := len(f.pixels) + row*f.width/2 + column
	f.planes[at] = byte(grey + (-6596*red-22189*green+28785*blue+1<<17)>>18)
	f.planes[at+len(f.pixels)/4] = byte(grey + (28785*red-26146*green-2639*blue+1<<17)>>18)
}
