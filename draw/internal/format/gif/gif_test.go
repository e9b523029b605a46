package gif

import (
	"bytes"
	"image"
	stdgif "image/gif"
	"testing"
	"time"

	"github.com/hanoi/hanoi/draw/internal/format/raster"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

func TestOnlyWhatChangedIsStored(t *testing.T) {
	film := scene.Film{Len: 2, Shot: func(i int) *scene.Shot {
		s := &scene.Shot{Scene: storytest.Design().Blank(100, 50, 1)}
		s.Box(scene.At(10, 10, float64(10+5*i), 10), 0, scene.Solid(theme.Light.Ink))
		return s
	}}
	var file bytes.Buffer
	timing := scene.Timing{Delay: time.Second, Hold: time.Second, FPS: 25, Still: true}
	Write(t.Context(), &file, film, Options{Palette: raster.NewPalette(theme.Light.Blends()), Timing: timing, Progress: func(int) {}})
	if g, err := stdgif.DecodeAll(&file); err != nil || len(g.Image) != 2 || g.Image[1].Rect != image.Rect(20, 10, 25, 20) {
		t.Errorf("got %+v, %v", g, err)
	}
}
