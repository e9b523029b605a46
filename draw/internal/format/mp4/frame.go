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
	stale         [][2]int // for each two rows, the columns that have changed
	painter       raster.Painter
}

func newFrame(first *scene.Shot) *frame {
	w, h := first.Pixels()
	w, h = w+w%2, h+h%2
	return &frame{width: w, height: h, planes: make([]byte, w*h*3/2), stale: slices.Repeat([][2]int{{0, w}}, h/2),
		pixels: slices.Repeat([]raster.RGB{raster.RGBOf(first.Background)}, w*h)}
}

func (f *frame) show(s *scene.Scene) {
	f.painter.Paint(s, func(x, y int, pixels []raster.RGB) {
		copy(f.pixels[y*f.width+x:], pixels)
		f.stale[y/2] = [2]int{min(f.stale[y/2][0], x), max(f.stale[y/2][1], x+len(pixels))}
	})
	for row, columns := range f.stale {
		for column := columns[0] / 2; 2*column < columns[1]; column++ {
			f.convert(column, row)
		}
		f.stale[row] = [2]int{f.width, 0}
	}
}

// convert writes a square of four pixels, which share their colour. The factors are in 65,536ths.
func (f *frame) convert(column, row int) {
	var red, green, blue int
	corner := 2*row*f.width + 2*column
	for _, at := range [4]int{corner, corner + 1, corner + f.width, corner + f.width + 1} {
		r, g, b := f.pixels[at].Split()
		f.planes[at] = byte(16 + (11966*int(r)+40254*int(g)+4064*int(b)+1<<15)>>16)
		red = red + int(r)
		green = green + int(g)
		blue = blue + int(b)
	}
	at := len(f.pixels) + row*f.width/2 + column
	f.planes[at] = byte(128 + (-6596*red-22189*green+28785*blue+1<<17)>>18)
	f.planes[at+len(f.pixels)/4] = byte(128 + (28785*red-26146*green-2639*blue+1<<17)>>18)
}
