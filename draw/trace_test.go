package draw

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestCaptionsSayWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		run
		calls bool
		stop  int
		want  string
	}{
		{run{n: 4}, false, 6, "The block waits on A, so disc 2 goes to B."},
		{run{n: 4}, false, 15, "7 + 1 + 7 = 15 moves. Every call has returned."},
		{run{n: 3}, true, 2, "B, the caller's spare, is its target."},
		{run{n: 3}, true, 10, "Back in hanoi(3, A, C, B): step 1 is done."},
		{run{n: 64, Focus: trace.Focus{Depth: 1}}, false, 1, "making way for disc 64: 9,223,372,036,854,775,807 moves"},
		{run{n: 2, rules: puzzle.Adjacent}, false, 3, "Disc 2 may not go straight to C, so it stops on B."},
		{run{n: 2, pegs: "A,B,C,D"}, false, 2, "The smaller discs are parked, so disc 2 is on top."},
		{run{n: 2, pegs: "A,B,C,D"}, true, 11, "3 moves. No way is shorter."},
		{run{n: 2, pegs: "A,B,C,D,E"}, true, 11, "3 moves. No shorter way is known."},
	} {
		if got := laidOut(
			t, c.trace(t), Options{Calls: c.calls}).
			Shot(c.stop).Description; !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestPrintsAndResultsAppearWhenTheyHappen(t *testing.T) {
	t.Parallel()
	film := laidOut(t, saved(t, "v1-sort.jsonl"), Options{Show: []Panel{BoardPanel, TreePanel}})
	for text, first := range map[string]int{"sort([38])": 3, "↑ [38]": 4, "merged [27,43]": 10, "↑ [27,43]": 11} {
		if strings.Contains(scenetest.Text(film.Shot(first-1).At(1)), text) ||
			!strings.Contains(scenetest.Text(film.Shot(first).At(1)), text) {
			t.Errorf("%q does not first show at step %d", text, first)
		}
	}
}
