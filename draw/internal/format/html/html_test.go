package html

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
)

func TestWhatRecursIsStoredOnce(t *testing.T) {
	design := storytest.Design()
	web := scene.Web{Len: 3,
		Commentary: func(int) scene.Commentary { return scene.Commentary{} },
		Panes: []scene.Pane{{Name: "board", Shot: func(int) *scene.Shot {
			s := &scene.Shot{Scene: design.Blank(100, 50, 1)}
			s.Text(0, 20, scene.Left, design.Note(), "drawn</script>")
			return s
		}}, {Name: "output", Heading: "h", Lines: func(int) []scene.Entry { return []scene.Entry{scene.Plain("written</script>", "")} }}}}
	var page strings.Builder
	err := Write(t.Context(), &page, web, Options{Design: design, Timing: scene.Timing{FPS: 25}, Progress: func(int) {}})
	if text := page.String(); err != nil || strings.Count(text, "drawn\\") != 1 || strings.Count(text, "written\\") != 1 ||
		strings.Count(text, "</script>") != 2 {
		t.Errorf("%v:\n%s", err, text)
	}
}

func TestChangesGiveEachViewBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var log changeLog
		var before []int
		for _, parts := range rapid.SliceOf(rapid.SliceOf(rapid.IntRange(0, 3))).Draw(t, "views") {
			var got []int
			for changes := log.add(parts); len(changes) > 0; changes = changes[1:] {
				if n := changes[0]; n < 0 {
					got = append(got, before[changes[1]:changes[1]-n]...)
					changes = changes[1:]
				} else {
					got = append(got, n)
				}
			}
			before = got
			if !slices.Equal(got, parts) {
				t.Fatalf("got %v", got)
			}
		}
	})
}
