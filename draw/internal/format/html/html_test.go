package html

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
)

func TestAShapeThatRecursIsStoredOnce(t *testing.T) {
	look := storytest.Look()
	film := scene.Film{Len: 3, Shot: func(int) *scene.Shot {
		s := &scene.Shot{Scene: look.Blank(100, 50, 1)}
		s.Text(0, 20, scene.Left, look.Note(), "again</script>")
		return s
	}}
	var page strings.Builder
	err := Write(t.Context(), &page, film, scene.Timing{FPS: 25}, look, func(int) {})
	if text := page.String(); err != nil || strings.Count(text, "again") != 1 || strings.Count(text, "</script>") != 2 {
		t.Errorf("%v:\n%s", err, text)
	}
}
