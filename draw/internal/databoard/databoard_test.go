package databoard

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/owned/ownedtest"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/scene/scenetest"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func init() { flag.Set("rapid.seed", "1") }

// momentsOf returns one before each call that c makes, those inside that call, and one as c ends.
func momentsOf(c *owned.Call) (moments []Moment) {
	clock := c.Begin
	for _, child := range c.Children {
		for _, e := range c.Events {
			if e.Call == child.Call {
				moments = append(moments, Moment{Running: c, Block: child, State: e.State, Clock: clock})
			}
		}
		moments = append(moments, momentsOf(child)...)
		clock = child.End
	}
	return append(moments, Moment{Running: c, State: c.Last(), Clock: clock})
}

type setting struct {
	theme           theme.Theme
	smallest, width float64
	full, tight     bool // tight gives it the least height that it asks for
}

var settings = []setting{
	{theme.Light, theme.SmallestOnScreen, 620, true, false},
	{theme.Dark, theme.SmallestInHall, 560, true, true},
	{theme.Print, theme.SmallestOnPaper, 220, false, true},
}

// shots draws at most a few dozen moments of a recursion.
func (c setting) shots(r *owned.Recursion) (shots []*scene.Shot) {
	const margin, most = 3, 40
	design := theme.Design{Theme: c.theme, Fonts: typeset.BuiltIn(), Words: words.English, Smallest: c.smallest}
	board := New(r, Options{Design: design, Full: c.full})
	least, height := board.Height(c.width)
	height = min(height, 25*c.smallest)
	if c.tight {
		height = least
	}
	board.Place(scene.At(margin, margin, c.width, height))
	var moments []Moment
	for _, root := range r.Roots {
		moments = append(moments, momentsOf(root)...)
	}
	for i := 0; i < len(moments); i += len(moments)/most + 1 {
		shot := &scene.Shot{Scene: design.Blank(c.width+2*margin, height+2*margin, 1)}
		board.Draw(shot, "data", moments[i], moments[max(i-1, 0)])
		shots = append(shots, shot)
	}
	return shots
}

func checkLegible(t *testing.T, file string) {
	run, _ := owned.Find(ownedtest.Record(t, file), "")
	for _, r := range run.Recursions {
		for _, c := range settings {
			if r.Data == nil {
				continue
			}
			for i, shot := range c.shots(r) {
				if err := (scenetest.Standard{Smallest: c.smallest}).Fault(&shot.Scene); err != nil {
					t.Errorf("%s, text of %v, shot %d: %v", r.Roots[0].Name, c.smallest, i, err)
					break
				}
			}
		}
	}
}

func TestEveryBoardIsLegible(t *testing.T) {
	t.Parallel()
	checkLegible(t, ownedtest.Programs+"kinds/shapes.py")
	checkLegible(t, ownedtest.Programs+"data/branch_turtle.py")
}

func TestLargeDataIsFoldedAndStaysLegible(t *testing.T) {
	t.Parallel()
	const source = `import random
random.seed(1)
def search(a, lo, hi):
    mid = (lo + hi) // 2
    return mid if a[mid] == 777 else search(a, mid + 1, hi) if a[mid] < 777 else search(a, lo, mid - 1)
def walk(g, r, c):
    if r < len(g) and c < len(g) and g[r][c] == 0:
        g[r][c] = 7
        walk(g, r + 1, c + r % 2)
class Node:
    def __init__(self, key, left=None, right=None): self.key, self.left, self.right = key, left, right
def grown(keys):
    top = Node(keys[0])
    for key in keys[1:]:
        t = top
        while getattr(t, "left" if key < t.key else "right"): t = getattr(t, "left" if key < t.key else "right")
        setattr(t, "left" if key < t.key else "right", Node(key))
    return top
def size(t): return 1 + size(t.left) + size(t.right) if t else 0
class Link:
    def __init__(self, item, next): self.item, self.next = item, next
def length(link): return 1 + length(link.next) if link else 0
def triangle(n): return n + triangle(n - 1) if n else 0
search(list(range(1000)), 0, 999)
walk([[0] * 9 for _ in range(9)], 0, 0)
walk([[0] * 40 for _ in range(40)], 0, 0)
size(grown(random.sample(range(100), 100)))
chain = None
for item in range(60): chain = Link(item, chain)
length(chain)
triangle(50)
`
	file := filepath.Join(t.TempDir(), "large.py")
	os.WriteFile(file, []byte(source), 0o666)
	checkLegible(t, file)
}

func TestBoardsShowTheValuesOfTheirMoment(t *testing.T) {
	t.Parallel()
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/shapes.py"), "")
	last := map[string]string{}
	moves := map[string]bool{}
	for _, r := range run.Recursions {
		if r.Data != nil {
			shots := settings[0].shots(r)
			end := shots[len(shots)-1]
			last[r.Roots[0].Name] = end.Groups[0].Description + strings.ReplaceAll(scenetest.Text(&end.Scene), "\n", "|")
			moves[r.Roots[0].Name] = slices.ContainsFunc(shots, func(s *scene.Shot) bool { return len(s.Motions) > 0 })
		}
	}
	for name, want := range map[string]string{
		"merge_sort": "a holds 1, 2, 5, 7. The running call owns cells 0 to 3.", "sort_copies": "items holds 3, 3, 1, 3.",
		"fill": "o|o|#|#|o|o", "fib": "1|2|3|5", "subsets": "Answers: 4", "add": "Linked nodes: 50, 30, 70, 20, 40.",
		"power": "= (-2) * (|-2|)", "reverse": "→ None",
	} {
		if got := last[name]; !strings.Contains(got, want) {
			t.Errorf("%s shows %s, and not %s", name, got, want)
		}
	}
	for _, name := range []string{"merge_sort", "fill", "permute", "mirror", "reverse"} {
		if !moves[name] {
			t.Errorf("nothing of %s moves", name)
		}
	}
}

func TestAFoldedRowFitsAndKeepsWhatIsWanted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 60).Draw(t, "count")
		places := rapid.IntRange(leastPlaces, 25).Draw(t, "places")
		wanted := rapid.SliceOfN(rapid.IntRange(0, count-1), 1, 5).Draw(t, "wanted")
		cells := fold(count, places, wanted)
		if len(cells) > places || !slices.Contains(cells, wanted[0]) {
			t.Fatalf("%v", cells)
		}
		c := newColumns(cells, 0, 10)
		for cell := range count {
			width := c.edge(cell+1) - c.edge(cell)
			if width < 0 || c.has(cell) && width != 10 || c.edge(cell+1) > 10*float64(len(cells)) {
				t.Fatalf("in %v, cell %d is from %v to %v", cells, cell, c.edge(cell), c.edge(cell+1))
			}
		}
	})
}

func TestANodeThatIsTakenOutLaterIsDrawnUntilThen(t *testing.T) {
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/pruned.py"), "")
	shots := settings[0].shots(run.Recursions[0])
	first := scenetest.Text(&shots[0].Scene)
	last := scenetest.Text(&shots[len(shots)-1].Scene)
	if !strings.Contains(first, "90") || strings.Contains(last, "90") {
		t.Errorf("the first picture has\n%s\nand the last\n%s", first, last)
	}
}
