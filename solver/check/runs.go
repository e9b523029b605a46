package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file splits a reading into runs of the program, by what stands between its moves and by how many they are.

// A run is moves that begin at the start.
type run struct {
	*reading
	moves []move
	discs int
}

// mostRuns is in one file.
const mostRuns = 64

// breaks returns the moves before which something unusual stands: a kind of line, or a blank one, that few moves have before them.
func breaks(moves []move, text string) (at []int) {
	const usualShare = 0.4
	gaps := map[uint64]int{}
	eachGap(moves, text, func(_ int, kinds []uint64) {
		for _, kind := range kinds {
			if gaps[kind] > 0 || len(gaps) < mostWordings {
				gaps[kind]++
			}
		}
	})
	eachGap(moves, text, func(i int, kinds []uint64) {
		rare := func(kind uint64) bool {
			return gaps[kind] < 3 || float64(gaps[kind]) < usualShare*float64(len(moves)-1)
		}
		if len(at) <= mostRuns && slices.ContainsFunc(kinds, rare) {
			at = append(at, i)
		}
	})
	return at
}

// eachGap visits the kinds of line that stand between each move and the one before.
func eachGap(moves []move, text string, visit func(move int, kinds []uint64)) {
	var kinds []uint64
	i := 0
	number := int32(0)
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if i < len(moves) && moves[i].line != number && len(kinds) < mostColumns {
			if kind := kindOf(line); !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
		for ; i < len(moves) && moves[i].line == number; i, kinds = i+1, kinds[:0] {
			if i > 0 && len(kinds) > 0 {
				visit(i, kinds)
			}
		}
	}
}

// kindOf tells lines apart by their first word. Numbers and single letters do not count.
func kindOf(line string) uint64 {
	words := slices.DeleteFunc(wordsOf(head(line, 200)), func(word string) bool { return len(word) < 2 })
	return wordGist(0, strings.Join(words[:min(len(words), 1)], ""))
}

// sizeOf returns the discs whose shortest solution has so many moves, or 0.
func (c *Checker) sizeOf(moves int) int {
	if moves == c.shortest() {
		return c.discs()
	}
	for discs := 1; c.options.Puzzles[0].Start.IsTower() && discs <= puzzle.MaxDiscs && c.count(discs) <= moves; discs++ {
		if c.count(discs) == moves {
			return discs
		}
	}
	return 0
}

// split returns a reading's runs. A reading that is alone in its file, and has no breaks, is for the assignment's discs.
func (c *Checker) split(r *reading, text string, alone bool) (runs []run, doubt *unclear) {
	at := breaks(r.moves, text)
	if alone && at == nil || len(r.moves) == c.shortest() {
		return []run{{r, r.moves, c.discs()}}, nil
	}
	start := 0
	for _, end := range append(at, len(r.moves)) {
		runs = append(runs, run{r, r.moves[start:end], c.sizeOf(end - start)})
		start = end
		if odd := runs[len(runs)-1]; odd.discs == 0 || len(at) > mostRuns {
			reason := fmt.Sprintf("it may hold several runs, and the moves from line %d on are as many as no puzzle needs",
				odd.moves[0].line)
			return nil, &unclear{reason: reason}
		}
	}
	return runs, nil
}

// unbroken returns each way in which moves may be several runs although nothing parts them: any two, one size several times,
// or sizes that count up or down. A program whose base case is silent prints the moves of one disc fewer.
func (c *Checker) unbroken(whole run) (ways [][]run) {
	if !c.options.Puzzles[0].Start.IsTower() || len(whole.moves) == c.shortest() {
		return nil
	}
	n := c.discs()
	patterns := [][2]int{{n, 0}, {n - 1, 0}, {1, 1}, {2, 1}, {n, 1}, {n, -1}} // the first size, and the step
	for other := 1; other <= n+4; other++ {
		patterns = append(patterns, [2]int{other, n - other}, [2]int{n, other - n}, [2]int{other, n - 1 - other})
	}
	for _, sizes := range patterns {
		var runs []run
		rest := whole.moves
		for discs := sizes[0]; discs > 0 && discs <= puzzle.MaxDiscs && c.count(discs) <= len(rest) &&
			len(runs) < mostRuns; discs += sizes[1] {
			runs = append(runs, run{whole.reading, rest[:c.count(discs)], discs})
			rest = rest[c.count(discs):]
		}
		if len(rest) == 0 && len(runs) > 1 && slices.ContainsFunc(runs,
			func(r run) bool { return r.discs == n || r.discs == n-1 && len(runs) == 2 }) {
			ways = append(ways, runs)
		}
	}
	return ways
}
