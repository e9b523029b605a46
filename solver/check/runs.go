package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file splits a reading into runs of the program, by what stands between its moves and by how many they are.

// A run is the moves of one solution, from the puzzle's start. A file may hold several.
type run struct {
	*reading
	moves []move
	discs int
}

// mostRuns is how many one file may hold.
const mostRuns = 64

// breaks returns the indexes of the moves that follow an unusual line: one whose opening few moves have before them.
func breaks(moves []move, text string) (at []int) {
	const usualCount, usualShare = 3, 0.4
	gaps := map[uint64]int{}
	eachGap(moves, text, func(_ int, openings []uint64) {
		for _, opening := range openings {
			if gaps[opening] > 0 || len(gaps) < mostWordings {
				gaps[opening]++
			}
		}
	})
	eachGap(moves, text, func(i int, openings []uint64) {
		rare := func(opening uint64) bool {
			return gaps[opening] < usualCount || float64(gaps[opening]) < usualShare*float64(len(moves)-1)
		}
		if len(at) <= mostRuns && slices.ContainsFunc(openings, rare) {
			at = append(at, i)
		}
	})
	return at
}

// eachGap visits the different openings of the lines that stand between each move and the one before.
func eachGap(moves []move, text string, visit func(move int, openings []uint64)) {
	const mostOpenings = 12
	var openings []uint64
	next := 0 // the first move that has not been passed
	number := int32(0)
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if next == len(moves) {
			return
		}
		if moves[next].line != number {
			if len(openings) < mostOpenings {
				opening := openingOf(line)
				if !slices.Contains(openings, opening) {
					openings = append(openings, opening)
				}
			}
			continue
		}
		if next > 0 && len(openings) > 0 {
			visit(next, openings)
		}
		openings = openings[:0]
		for next < len(moves) && moves[next].line == number {
			next++
		}
	}
}

// openingOf returns a line's opening: a hash of its first word. Numbers and single letters do not count.
func openingOf(line string) uint64 {
	for _, word := range wordsOf(head(line, lineSampleBytes)) {
		if len(word) >= 2 {
			return hashLetters(0, word)
		}
	}
	return hashLetters(0, "")
}

// sizeOf returns the discs whose shortest solution has so many moves, or 0.
func (c *Checker) sizeOf(moves int) int {
	if moves == c.shortest() {
		return c.discs()
	}
	if !c.options.Puzzles[0].Start.IsTower() {
		return 0
	}
	for discs := 1; discs <= puzzle.MaxDiscs && c.count(discs) <= moves; discs++ {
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
		part := run{r, r.moves[start:end], c.sizeOf(end - start)}
		if part.discs == 0 || len(at) > mostRuns {
			const reason = "it may hold several runs, and the moves from line %d on do not fit any number of discs"
			return nil, &unclear{reason: fmt.Sprintf(reason, part.moves[0].line)}
		}
		runs = append(runs, part)
		start = end
	}
	return runs, nil
}

// A series is the sizes of several runs: the discs of the first, and how many each next one has more.
type series struct{ first, increase int }

// possibleSplits returns each way in which moves may be several runs although nothing parts them: any two, one size
// several times, or sizes that count up or down. A program whose base case is silent prints the moves of one disc fewer.
func (c *Checker) possibleSplits(whole run) (splits [][]run) {
	const mostExtraDiscs = 4
	if !c.options.Puzzles[0].Start.IsTower() || len(whole.moves) == c.shortest() {
		return nil
	}
	n := c.discs()
	all := []series{{n, 0}, {n - 1, 0}, {1, 1}, {2, 1}, {n, 1}, {n, -1}}
	for other := 1; other <= n+mostExtraDiscs; other++ {
		all = append(all, series{other, n - other}, series{n, other - n}, series{other, n - 1 - other})
	}
	for _, sizes := range all {
		runs := c.splitInto(sizes, whole)
		isAssigned := func(r run) bool { return r.discs == n || r.discs == n-1 && len(runs) == 2 }
		if len(runs) > 1 && slices.ContainsFunc(runs, isAssigned) {
			splits = append(splits, runs)
		}
	}
	return splits
}

// splitInto cuts moves into runs of the shortest length for each size, or returns nil if that does not come out even.
func (c *Checker) splitInto(sizes series, whole run) (runs []run) {
	rest := whole.moves
	for discs := sizes.first; len(rest) > 0; discs += sizes.increase {
		if discs < 1 || discs > puzzle.MaxDiscs || c.count(discs) > len(rest) || len(runs) == mostRuns {
			return nil
		}
		length := c.count(discs)
		runs = append(runs, run{whole.reading, rest[:length], discs})
		rest = rest[length:]
	}
	return runs
}
