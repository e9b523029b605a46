package program_test

import (
	"math"
	"os/exec"
	"slices"
	"testing"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

func TestATurtleDrawsWithoutADisplay(t *testing.T) {
	t.Parallel()
	tr := recordSample(t, samples+"data/turtle_spiral.py")
	want := []trace.Stroke{{0, 0, 100, 0}, {100, 0, 100, 80}, {100, 80, 40, 80}, {40, 80, 40, 40}, {40, 40, 60, 40}}
	isNear := func(a, b trace.Stroke) bool {
		return slices.EqualFunc(a[:], b[:], func(x, y float64) bool { return math.Abs(x-y) < 1e-6 })
	}
	if got := tr.Program().Strokes; !slices.EqualFunc(got, want, isNear) {
		t.Errorf("the strokes are %v", got)
	}
	checkSaving(t, tr)
}

// TestOurTurtleWalksAsPythonsOwn compares it with the class in Python's module that keeps a position and a heading.
func TestOurTurtleWalksAsPythonsOwn(t *testing.T) {
	t.Parallel()
	const walk = `
import random
random.seed(1)
def walk(t, n):
    if n:
        step = random.choice(["forward", "back", "left", "right", "setheading", "setx", "sety", "circle", "goto"])
        getattr(t, step)(*random.sample(range(-200, 200), 2 if step in ("goto", "circle") else 1))
        print(step, *[round(x, 4) + 0.0 for x in (*t.pos(), t.heading(), t.towards(3, 4), t.distance(3, 4))])
        walk(t, n - 1)
`
	const withoutDisplay = "import sys, unittest.mock\n" +
		"sys.modules['tkinter'] = unittest.mock.MagicMock(Frame=object, Tk=object, Canvas=object)\nimport turtle\n"
	tr, err := record(t, "walk.py", "import turtle\n"+walk+"walk(turtle.Turtle(), 60)", program.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want, err := exec.Command("python3", "-c", withoutDisplay+walk+"walk(turtle.TNavigator(), 60)").Output()
	lacks(t, err)
	if got := outputOf(tr); got != string(want) {
		t.Errorf("ours prints\n%s\nand Python's\n%s", got, want)
	}
}
