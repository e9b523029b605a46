package draw

import (
	"bytes"
	"math/big"
	"testing"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestASheetInPartsIsTheWholeSheet(t *testing.T) {
	t.Parallel()
	abc := []string{"A", "B", "C"}
	for _, p := range []puzzle.Puzzle{puzzle.New(5), {Pegs: append(abc, "D"), Start: puzzle.Tower(7, 1), Goal: 3},
		{Pegs: abc, Start: puzzle.Tower(3, 0), Goal: 2, Rules: puzzle.Adjacent},
		{Pegs: abc, Start: puzzle.Tower(6, 0).Place(2, 3, 2), Goal: 1}} {
		for _, o := range []Options{{}, {Calls: true}, {Calls: true, Focus: trace.Focus{First: big.NewInt(3), Last: big.NewInt(20)}}} {
			for _, base := range []bool{false, true} {
				s := must(solver.New(p, solver.Options{BaseZero: base}))(t)
				whole := must(SheetOf(s, Text, o))(t)
				for _, atOnce := range []int64{1, 4, 7} {
					if parts := must(o.sheetOf(s, Text, atOnce))(t); parts.Holds != whole.Holds ||
						!bytes.Equal(written(t, parts), written(t, whole)) {
						t.Fatalf("%+v in parts of %d: %s\n%s", p, atOnce, parts.Holds, written(t, parts))
					}
				}
			}
		}
	}
}
