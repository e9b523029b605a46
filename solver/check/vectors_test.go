package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/solver/check"
)

// pegsOfDiscs returns each position of the shortest solution, as the peg of each disc from the smallest.
func pegsOfDiscs(n int) (positions [][]int) {
	pegs := make([]int, n)
	positions = append(positions, slices.Clone(pegs))
	var hanoi func(n, from, to, via int)
	hanoi = func(n, from, to, via int) {
		if n > 0 {
			hanoi(n-1, from, via, to)
			pegs[n-1] = to
			positions = append(positions, slices.Clone(pegs))
			hanoi(n-1, via, to, from)
		}
	}
	hanoi(n, 0, 2, 1)
	return positions
}

func pilesOf(pegs []int) (piles [3][]int) {
	for disc, peg := range slices.Backward(pegs) {
		piles[peg] = append(piles[peg], disc+1)
	}
	return piles
}

var positionStyles = []func(pegs []int) string{
	func(pegs []int) string { return fmt.Sprintln(pegs) },
	func(pegs []int) string { return fmt.Sprint(pegs, ", ") },
	func(pegs []int) string {
		largestFirst := slices.Clone(pegs)
		slices.Reverse(largestFirst)
		return fmt.Sprintln("State:", largestFirst)
	},
	func(pegs []int) string {
		piles := pilesOf(pegs)
		return fmt.Sprintln(len(piles[0]), len(piles[1]), len(piles[2]))
	},
	func(pegs []int) string { return fmt.Sprint(pilesOf(pegs), ", ") },
}

func TestPositionsAreReadAsHeightsOrPegsOrOnOneLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(3, 6).Draw(t, "n")
		style := positionStyles[rapid.IntRange(0, len(positionStyles)-1).Draw(t, "style")]
		positions := pegsOfDiscs(n)
		if rapid.Bool().Draw(t, "without the start") {
			positions = positions[1:]
		}
		hasGap := rapid.Bool().Draw(t, "has a gap")
		if hasGap {
			gap := rapid.IntRange(1, len(positions)-1).Draw(t, "gap")
			positions = slices.Delete(positions, gap, gap+1)
		}
		var text strings.Builder
		for _, pegs := range positions {
			text.WriteString(style(pegs))
		}
		report := classic(t, n).Check(strings.NewReader(text.String()))
		if (report.Verdict == check.Shortest) == hasGap {
			t.Fatalf("%s: %s\n%s", report.Verdict, report.Reason, text.String())
		}
	})
}

func TestHeightsNeitherOverruleMovesNorNameTheGoal(t *testing.T) {
	heights := strings.Split("2 1 0,1 1 1,1 0 2,0 1 2,1 1 1,1 2 0,0 3 0", ",") // of the source, the target and the spare
	for moves, want := range map[string]check.Verdict{
		"A C,A B,C B,A C,B A,B C,A C": check.Shortest,
		"A B,A B,C B,A C,B A,B C,A C": check.Illegal,
		",,,,,,":                      check.Unreadable,
	} {
		var text strings.Builder
		for i, move := range strings.Split(moves, ",") {
			fmt.Fprintf(&text, "%s\n%s\n", move, heights[i])
		}
		if report := classic(t, 3).Check(strings.NewReader(text.String())); report.Verdict != want {
			t.Errorf("%s: %s: %s", moves, report.Verdict, report.Reason)
		}
	}
}
