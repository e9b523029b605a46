package widget

import (
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func testStyle() NodeStyle {
	design := storytest.Design()
	return NodeStyle{
		Design: design, Font: design.Sans(design.Smallest), Align: scene.Centre, Zoom: 1, Outline: Plain(design),
		Height: 32, PerLine: 22, Leading: 22, Pad: 16, DotSize: 5, NamesSteps: true,
	}
}

func TestANodeHasRoomForAllThatItSays(t *testing.T) {
	style := testStyle()
	for _, node := range []Node{
		{Lines: []string{"fib(3)"}, Result: "2"},
		{Lines: []string{"sort(a,", "0, 7)"}, Notes: []string{"→ [1, 2, 3, 4, 5, 6, 7, 8]"}, Phase: Running},
		{Lines: []string{"f()"}, Steps: 3},
		{Lines: []string{"f()"}, Step: "2"},
	} {
		s := style.Design.Blank(400, 300, 1)
		size := style.Size(node)
		style.Draw(&s, node, scene.Around(200, 150, size.X, size.Y))
		if err := (scenetest.Standard{Smallest: style.Design.Smallest, Whole: true}).Fault(&s); err != nil {
			t.Errorf("%v: %v", node.Lines, err)
		}
		for _, text := range slices.Concat(node.Lines, node.Notes, []string{node.Result, node.Step}) {
			if !strings.Contains(scenetest.Text(&s), text) {
				t.Errorf("%q is not drawn", text)
			}
		}
	}
}

func TestALabellerGivesUpWhatItIsToldTo(t *testing.T) {
	s, _ := story.OfRecursion(storytest.Fibonacci(2))
	grown := tree.Grow(s, tree.Cut{Calls: tree.OverviewCalls})
	root := grown.Nodes[0]
	leaf := grown.Nodes[1]
	const label = "hanoi(3, left, right, middle)"
	labels := Labeller{NodeStyle: testStyle(), Name: func(*tree.Node) string { return label }, Rows: grown.Rows}

	labels.BreaksLeaves = true
	if lines := labels.Node(leaf).Lines; len(lines) < 2 || strings.Join(lines, " ") != label {
		t.Errorf("a leaf has the lines %q", lines)
	}
	labels.Widest = 80
	if lines := labels.Node(root).Lines; len(lines) != 1 || !strings.HasSuffix(lines[0], "…") || labels.Font.Width(lines[0]) > 80 {
		t.Errorf("the root has the lines %q", lines)
	}
	labels.DotRows = 1
	if labels.Node(root).Dot || !labels.Node(leaf).Dot {
		t.Error("the lowest row, and only that, should be dots")
	}
}

func TestAStackThatIsTooDeepCountsItsMiddle(t *testing.T) {
	design := storytest.Design()
	var s scene.Scene
	stack := Stack{Design: design, Font: design.Note(), Area: scene.Rect{W: 300}, Pitch: 30, Rows: 4, Outermost: 1}
	stack.Draw(&s, 9, func(i int) StackCall { return StackCall{Label: words.Int(i)} })
	want := "0\n" + design.Words.Few(words.More, 6) + "\n7\n8"
	if got := scenetest.Text(&s); got != want {
		t.Errorf("got %q", got)
	}
}

func TestABoardStandsInTheMiddleOfItsCell(t *testing.T) {
	grid := BoardGrid{Area: scene.At(0, 0, 210, 210), Count: 3, Columns: 2, Gap: scene.Pt(10, 10), Heading: 20, Largest: scene.Pt(50, 60)}
	heading, pegs := grid.Places(2)
	if heading != scene.At(0, 120, 100, 20) || pegs != scene.At(25, 140, 50, 60) {
		t.Errorf("the heading is at %v, and the board at %v", heading, pegs)
	}
}
