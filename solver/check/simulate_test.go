package check

import (
	"fmt"
	"testing"

	"github.com/hanoi/hanoi/solver/puzzle"
)

func TestSimulate(t *testing.T) {
	right := textbook(0)
	for _, test := range []struct {
		name                string
		discs, base         int
		first, move, second order
		want                string // the pegs of each move, from 0
	}{
		{"the textbook", 2, 1, right.first, right.move, right.second, "01 02 12 "},
		{"the first call twice", 2, 1, right.first, right.move, right.first, "01 02 01 "},
		{"a wrong move spares the base case", 2, 1, right.first, swapped, right.second, "01 20 12 "},
		{"unless that has no disc", 2, 0, right.first, swapped, right.second, "10 20 21 "},
		{"no order", 2, 1, order{0, 7, 1}, right.move, right.second, ""},
		{"too many discs", 64, 1, right.first, right.move, right.second, ""},
	} {
		got := ""
		for _, m := range Simulate(puzzle.New(test.discs).Task(), test.base, test.first, test.move, test.second) {
			got += fmt.Sprintf("%d%d ", m.From, m.To)
		}
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
