package draw

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/trace"
)

func TestSidewaysTreesAreLegible(t *testing.T) {
	t.Parallel()
	i := 0
	for r := range everyRun {
		i++
		o := Options{Sideways: true, Focus: trace.Focus{Depth: r.Depth}, Theme: themes[i%3], Hide: TreeParts()[i%5 : i%5+i%2]}
		if err := (scenetest.Standard{Smallest: theme.SmallestOnScreen}).Fault(treeScene(t, r.trace(t), o)); err != nil {
			t.Errorf("%+v: %v", r, err)
		}
	}
	const column = 8 / 2.54 * 72
	if s := treeScene(t, run{n: 4}.trace(t), Options{Sideways: true}); theme.SmallestOnScreen*column/s.W < theme.SmallestOnPaper {
		t.Errorf("four discs are %v wide", s.W)
	}
}

func TestHiddenPartsAreGone(t *testing.T) {
	t.Parallel()
	for part, text := range map[TreePart]string{
		TreeMoves: "disc 1", TreeBoards: "\nA\nB\nC\n", TreeCounts: "On each level", TreeLegend: "to the spare peg",
		TreeSteps: "C, B)\nstep 1",
	} {
		with := treeScene(t, run{n: 3}.trace(t), Options{})
		without := treeScene(t, run{n: 3}.trace(t), Options{Hide: []TreePart{part}})
		if !strings.Contains(scenetest.Text(with), text) || strings.Contains(scenetest.Text(without), text) {
			t.Errorf("%s does not decide whether %q shows", part, text)
		}
	}
}

func TestATreeUsesItsRoomOrSaysWhatItLost(t *testing.T) {
	t.Parallel()
	if out := must(Tree(run{n: 4}.trace(t), PNG, Options{Width: 1920, Height: 1080}))(t); out.Holds != "a tree of 15 calls" ||
		out.Notes != nil {
		t.Errorf("got %s, %v", out.Holds, out.Notes)
	}
	flat := Options{Width: 1280, Height: 200}
	if text := scenetest.Text(treeScene(t, run{n: 4}.trace(t), flat)); !strings.Contains(text, "A→C") ||
		must(Tree(run{n: 4}.trace(t), PNG, flat))(t).Notes == nil {
		t.Errorf("got %q, or no warning", text)
	}
}
