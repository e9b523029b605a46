package owned_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/owned/ownedtest"
)

// summary says what kind of data a recursion has, and what its last outermost call and that call's own first calls own.
func summary(r *owned.Recursion) string {
	root := r.Roots[len(r.Roots)-1]
	calls := append([]*owned.Call{root}, root.Children[:min(len(root.Children), 2)]...)
	each := func(part func(*owned.Call) string) (text string) {
		for _, c := range calls {
			text += " " + part(c)
		}
		return text
	}
	switch found := r.Data.(type) {
	case *owned.Row:
		text := "row"
		for _, s := range found.Strips {
			text += fmt.Sprint(" ", s.Path.Name(), s.Labels)
			if s.Spans != nil {
				text += each(func(c *owned.Call) string { return fmt.Sprintf("%d:%d", s.Spans[c].Start, s.Spans[c].End) })
			}
		}
		return text
	case *owned.Grid:
		kind := map[bool]string{true: "table", false: "grid"}[found.Table]
		return fmt.Sprintf("%s %s %dx%d", kind, found.Name(), found.Rows, found.Columns) + each(func(c *owned.Call) string {
			if found.Areas != nil {
				return fmt.Sprint("rows", found.Areas[c].Rows)
			}
			return fmt.Sprint(found.Places[c])
		})
	case *owned.Nodes:
		if found.Wanders {
			return "nodes " + found.Name() + " without a block"
		}
		return "nodes " + found.Name() + each(func(c *owned.Call) string {
			heap := found.ValueOf(c).Heap
			return fmt.Sprint(found.Key(heap, found.At(c)).Text, "/", len(found.Reach(heap, found.At(c))))
		})
	case *owned.Growing:
		var left []bool
		if found.Choices != nil {
			left = found.Choices.Left(calls[1])
		}
		return fmt.Sprint("growing ", found.Name(), left, found.Answers(root, root.Last(), root.End))
	case *owned.Expression:
		return fmt.Sprintf("expression %q", found.Around[root])
	case *owned.Drawing:
		return "drawing" + each(func(c *owned.Call) string { return fmt.Sprint(found.Of(c)) })
	}
	return "none"
}

func TestEachRuleFindsItsDataAndNoOther(t *testing.T) {
	want := map[string]string{
		"merge_sort":        "row a[lo hi mid] 0:4 0:2 2:4",
		"search":            "row items[start stop middle] 0:20 11:20",
		"total":             "row a[n] 0:3 0:2",
		"largest":           "row a[i] 0:3 0:2",
		"coins_left":        "row coins[i] 0:3 1:3 1:3",
		"mirrored":          "row word[] 0:7 1:6",
		"count_equal":       "row cells[] 0:3 1:3",
		"sort_copies":       "row items[] 0:4 0:2 2:4",
		"filtered":          "row items[]",
		"common":            "row x[m] 0:3 0:2 y[n] 0:2 0:1",
		"visit":             "row seen[town other]",
		"fill":              "grid room 2x3 {0 0} {0 1} {1 0}",
		"queens":            "grid board 4x4 rows{0 4} rows{1 4} rows{1 4}",
		"fib":               "table memo 1x6 {0 5} {0 4} {0 3}",
		"subsets":           "growing chosen[false true] [[] ['b'] ['a'] ['a', 'b']]",
		"permute":           "growing prefix[false true true] [abc acb bac bca cab cba]",
		"add":               "nodes t 50/4 30/2",
		"mirror":            "nodes t 50/5 70/1 30/3",
		"reverse":           "nodes head a/3 b/2",
		"around":            "nodes link 1/3 2/3",
		"folders":           "nodes f home/4 a/1 b/2",
		"power":             `expression ["(-2) * " ""]`,
		"kept":              `expression ["" " - 2"]`,
		"named":             `expression ["3 * " ""]`,
		"named_at_once":     `expression ["3 + " ""]`,
		"narrow":            "row a[left right] 0:4 1:4",
		"walk":              "nodes node 5/3 2/1 7/1",
		"flow":              "grid full 3x3 {0 0} {0 1}",
		"cheapest":          "none",
		"by_count":          "none",
		"by_bounds":         "row inorder[low high root] 0:6 0:3 4:6",
		"halves":            "nodes head without a block",
		"oversized":         "row a[lo hi] 0:4 0:2 2:4",
		"from_one":          "none",
		"turn":              "row s[index]",
		"branches":          "none",
		"flatten":           "row items[] 0:4 0:2 2:4",
		"nested_sum":        "row items[] 0:4 1:2 2:4",
		"place_unused":      "row columns[row] 0:3 1:3 1:3",
		"assign":            "growing colours[] []",
		"arrange":           "row answer[i] 0:3 1:3 1:3",
		"diagonals":         "row columns[row] 0:2 1:2 1:2",
		"bubble":            "row a[n i] 0:3 0:2",
		"insert_each":       "row a[i]",
		"grow":              "nodes  1/3 2/1 3/1",
		"longest_tail":      "nodes link 1/2 1/2 2/1",
		"entries":           "nodes tree m/3 c/1 x/1",
		"named_in_a_branch": `expression ["2 * " ""]`,
		"named_and_changed": "none",
		"indented":          "none",
		"rising":            "row seen[town]",
	}
	run, err := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/shapes.py"), "")
	if err != nil || len(run.Recursions) != len(want) {
		t.Fatal(err, len(run.Recursions))
	}
	for _, r := range run.Recursions {
		if name := r.Roots[0].Name; summary(r) != want[name] {
			t.Errorf("%s: got %s, want %s", name, summary(r), want[name])
		}
	}
}

func TestTheSamplesGetTheirPictures(t *testing.T) {
	for file, want := range map[string]string{
		"Sorts.java":       "row a[lo hi mid] 0:8 0:4 4:8",
		"quick.cpp":        "row v[lo hi cut] 0:8 0:3 4:8",
		"array_sum.c":      "row a[a] 0:3 1:3",
		"maze.c":           "grid maze 6x7 {1 1} {1 2} {2 1}",
		"fill_grid.c":      "grid room 2x3 {0 0} {0 1} {1 0}",
		"queens_global.py": "row board[row] 0:4 1:4 1:4",
		"Routes.java":      "table known 3x4 {2 3} {1 3} {2 2}",
		"list_length.c":    "nodes c 6/3 11/2",
		"Tree.java":        "nodes t 50/6 30/3",
		"branch_turtle.py": "drawing {0 6} {1 3} {3 5}",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			if filepath.Ext(file) != ".py" && os.Getenv("CI") != "true" {
				t.Skip("it is slow; set CI=true to run it")
			}
			run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"data/"+file), "")
			if got := summary(run.Recursions[0]); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestAPointerToALinkLeadsToItsNode(t *testing.T) {
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/memory.c"), "")
	if got := summary(run.Recursions[1]); got != "nodes t 5/3 3/1" {
		t.Errorf("got %s", got)
	}
}

func TestAFreedNodeIsGone(t *testing.T) {
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/freed.c"), "")
	for _, r := range run.Recursions {
		root := r.Roots[0]
		nodes := r.Data.(*owned.Nodes)
		first := root.Children[0]
		if left := nodes.Reach(first.Last().Heap, nodes.At(first)); len(left) > 0 {
			t.Errorf("%s leaves the nodes %v", root.Name, left)
		}
	}
}

func TestAShapeIsFollowedOrRefusedWithTheNamesThatItCouldTake(t *testing.T) {
	recording := ownedtest.Record(t, ownedtest.Programs+"data/search.py")
	for shape, want := range map[string]string{
		"items[start:stop]":   "row items[start stop middle] 0:20 11:20",
		"items[start..stop]":  "row items[start stop middle]", // these bounds pass the end, so they give no block
		"items":               "row items[start stop middle] 0:20 11:20",
		"items[wanted]":       "row items[wanted middle]",
		"item[start:stop]":    "its data: items",
		"items[lo:stop]":      "its indices: wanted, start, stop",
		"items[start][stop]":  "does not suit",
		"items[start + 1]":    "is no shape",
		"items[start..stop":   "is no shape",
		"items [start: stop]": "0:20",
	} {
		run, err := owned.Find(recording, shape)
		got := fmt.Sprint(err)
		if err == nil {
			got = summary(run.Recursions[0])
		}
		if !strings.Contains(got, want) || strings.HasPrefix(want, "row") && got != want {
			t.Errorf("%s: got %s, want %s", shape, got, want)
		}
	}
}

func TestNamesMayHaveAnyLetters(t *testing.T) {
	const sum = "def f(ряд, índice):\n return 0 if índice == len(ряд) else ряд[índice] + f(ряд, índice + 1)\nf([4, 5, 6], 0)"
	const walk = "def f(поле, ряд, место):\n if ряд < 2: поле[ряд][место] = 7; f(поле, ряд + 1, место)\nf([[1, 2], [3, 4]], 0, 1)"
	const counted = "año = 0\ndef f(n):\n global año\n año += 1\n return 0 if n == 0 else año * 2 + f(n - 1)\nf(2)"
	for name, c := range map[string]struct{ source, shape, want string }{
		"row":             {sum, "", "row ряд[índice] 0:3 1:3"},
		"grid":            {walk, "", "grid поле 2x2 {0 1} {1 1}"},
		"shape":           {walk, "поле[ряд][место]", "grid поле 2x2 {0 1} {1 1}"},
		"changing global": {counted, "", "none"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), "names.py")
			if err := os.WriteFile(file, []byte(c.source), 0o600); err != nil {
				t.Fatal(err)
			}
			run, err := owned.Find(ownedtest.Record(t, file), c.shape)
			if err != nil {
				t.Fatal(err)
			}
			if got := summary(run.Recursions[0]); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestALeftChildIsLeftInWhateverOrderItIsDeclared(t *testing.T) {
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/shapes.py"), "")
	i := slices.IndexFunc(run.Recursions, func(r *owned.Recursion) bool { return r.Roots[0].Name == "walk" })
	root := run.Recursions[i].Roots[0]
	nodes := run.Recursions[i].Data.(*owned.Nodes)
	links := nodes.Links(root.Start().Heap, nodes.At(root))
	if len(links) != 2 || links[0].Field != "left_child" {
		t.Errorf("the links are %v", links)
	}
}

func TestADefaultOfMinusOneStandsForTheBoundThatReplacesIt(t *testing.T) {
	const source = "def f(a, x, low=0, high=-1):\n if high == -1:\n  high = len(a) - 1\n mid = (low + high) // 2\n" +
		" if a[mid] == x: return mid\n return f(a, x, mid + 1, high) if a[mid] < x else f(a, x, low, mid - 1)\nf([2, 4, 7, 9, 12], 12)"
	file := filepath.Join(t.TempDir(), "search.py")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	run, _ := owned.Find(ownedtest.Record(t, file), "")
	if got, want := summary(run.Recursions[0]), "row a[low high mid] 0:5 3:5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASearchThatHitsAtOnceShowsItsRow(t *testing.T) {
	run, _ := owned.Find(ownedtest.Record(t, ownedtest.Programs+"kinds/hit_at_once.py"), "")
	if got := summary(run.Recursions[0]); got != "row a[mid]" {
		t.Error(got)
	}
}

func TestAnArrayKeepsItsCellsFromOneOutermostCallToTheNext(t *testing.T) {
	r := recursionOf(t, "kinds/leader.c", "leader")
	for _, root := range r.Roots {
		if cells := r.Data.(*owned.Row).Strips[0].Len(root); cells != 7 {
			t.Errorf("%s has %d cells", root.Text(), cells)
		}
	}
}

func TestVisitedCellsAreMarkedThoughTheirGridIsOversized(t *testing.T) {
	r := recursionOf(t, "kinds/islands.c", "visit")
	grid := r.Data.(*owned.Grid)
	var got []string
	for _, row := range grid.Marks.Values(r.Roots[0].Last()) {
		got = append(got, row[0].Text+row[1].Text+row[2].Text)
	}
	if want := []string{"110", "011"}; grid.Name() != "land" || !slices.Equal(got, want) {
		t.Errorf("%s has the marks %q, want %q", grid.Name(), got, want)
	}
}

func recursionOf(t *testing.T, file, function string) *owned.Recursion {
	t.Helper()
	run, err := owned.Find(ownedtest.Record(t, ownedtest.Programs+file), "")
	if err != nil {
		t.Fatal(err)
	}
	return run.Recursions[slices.IndexFunc(run.Recursions, func(r *owned.Recursion) bool { return r.Roots[0].Name == function })]
}

func TestANewTableHasItsOwnSizeAndItsOwnHits(t *testing.T) {
	r := recursionOf(t, "kinds/leftovers.py", "ways")
	table := r.Data.(*owned.Grid)
	var got []string
	for _, root := range r.Roots {
		_, columns := table.Size(root)
		got = append(got, fmt.Sprint(columns, " from ", table.FirstRoot(root).Argument(0).Text))
	}
	if want := []string{"6 from 4", "6 from 4", "4 from 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAChoiceThatIsNotTakenBackLingers(t *testing.T) {
	answer := recursionOf(t, "kinds/leftovers.py", "forgets").Data.(*owned.Growing)
	if !answer.Lingers || answer.Longest != 3 {
		t.Errorf("got %+v", answer)
	}
	if recursionOf(t, "kinds/shapes.py", "subsets").Data.(*owned.Growing).Lingers {
		t.Error("subsets takes its choices back")
	}
}
