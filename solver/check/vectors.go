package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file reads positions that are one row of numbers each: the three heights, as in "2 0 1", or the peg of each disc, as in (3, 1, 1).
// Such rows can mean many things. They count only if they lead from one tower to another, a move at a time.
// The first tower need not be printed.

// A vector is one such row.
type vector struct {
	numbers []int
	line    int
}

// vectorText matches three numbers or more: in brackets, or at the end of a line.
var vectorText = regexp.MustCompile(`[\[({]\s*\d+(?:[\s,]+\d+){2,}\s*[\])}]|\d+(?:[\s,]+\d+){2,}\s*$`)

func findVectors(text string) (found []vector) {
	for number, line := range lines(text) {
		for _, match := range vectorText.FindAllString(line, -1) {
			v := vector{line: number}
			for _, spelled := range digits.FindAllString(match, -1) {
				n, _ := strconv.Atoi(spelled)
				v.numbers = append(v.numbers, n)
			}
			if found == nil || !slices.Equal(found[len(found)-1].numbers, v.numbers) {
				found = append(found, v)
			}
		}
	}
	return found
}

// readVectors returns nil unless such rows lead from one tower to another.
// Pairs is nil, or the moves that were read as two bare pegs, as in "A C". If those stand on lines of their own, they count instead.
func (c *Checker) readVectors(text string, pairs *reading) *reading {
	const leastPositions = 7 // as for three discs
	if len(text) > mostForBoards {
		return nil
	}
	vectors := findVectors(text)
	hasOtherLength := func(v vector) bool { return len(v.numbers) != len(vectors[0].numbers) }
	if len(vectors) < leastPositions || slices.ContainsFunc(vectors, hasOtherLength) {
		return nil
	}
	if pairs != nil && countOutside(pairs.moves, vectors) >= leastMoves {
		return nil
	}
	moves := movesBetweenHeights(vectors)
	if moves == nil {
		moves = movesBetweenPegsOfDiscs(vectors)
	}
	if moves == nil {
		return nil
	}
	pattern := "(" + strings.Repeat("…, ", len(vectors[0].numbers)-1) + "…)"
	return &reading{naming: c.namings[0], moves: moves, style: byBoards, patterns: []string{pattern}, inAnyOrder: true}
}

// countOutside counts the moves on lines that have no vector.
func countOutside(moves []move, vectors []vector) (count int) {
	hasVector := map[int]bool{}
	for _, v := range vectors {
		hasVector[v.line] = true
	}
	for _, m := range moves {
		if !hasVector[int(m.line)] {
			count++
		}
	}
	return count
}

// movesBetweenHeights returns nil unless each row is the heights of the three pegs.
func movesBetweenHeights(vectors []vector) (moves []move) {
	isTower := func(v vector) bool { return slices.Max(v.numbers) == v.numbers[0]+v.numbers[1]+v.numbers[2] }
	first := vectors[0]
	if len(first.numbers) != 3 || !isTower(vectors[len(vectors)-1]) {
		return nil
	}
	if !isTower(first) {
		start := vector{numbers: make([]int, 3)}
		highest := slices.Max(first.numbers)
		start.numbers[slices.Index(first.numbers, highest)] = highest + 1
		vectors = slices.Insert(slices.Clone(vectors), 0, start)
	}
	for i, after := range vectors[1:] {
		var change []int
		for peg, height := range vectors[i].numbers {
			change = append(change, after.numbers[peg]-height)
		}
		from := slices.Index(change, -1)
		to := slices.Index(change, 1)
		if from < 0 || to < 0 || !slices.Contains(change, 0) {
			return nil
		}
		moves = append(moves, move{line: int32(after.line), disc: noDisc, from: int8(from), to: int8(to)})
	}
	return moves
}

// movesBetweenPegsOfDiscs returns nil unless each row has the peg of each disc. The disc that moves first is taken for the smallest.
func movesBetweenPegsOfDiscs(vectors []vector) (moves []move) {
	isTower := func(v vector) bool { return slices.Min(v.numbers) == slices.Max(v.numbers) }
	var pegs []int
	for _, v := range vectors {
		pegs = append(pegs, v.numbers...)
	}
	firstPeg := slices.Min(pegs)
	if slices.Max(pegs) != firstPeg+2 || !isTower(vectors[len(vectors)-1]) {
		return nil
	}
	discs := len(vectors[0].numbers)
	if !isTower(vectors[0]) {
		unmoved := vectors[0].numbers[1]
		start := vector{numbers: slices.Repeat([]int{unmoved}, discs)}
		vectors = slices.Insert(slices.Clone(vectors), 0, start)
	}
	isSmallestFirst := vectors[0].numbers[0] != vectors[1].numbers[0]
	for i, after := range vectors[1:] {
		before := vectors[i]
		changed := changedPlaces(before.numbers, after.numbers)
		if len(changed) != 1 {
			return nil
		}
		place := changed[0]
		disc := discs - place
		if isSmallestFirst {
			disc = place + 1
		}
		from := int8(before.numbers[place] - firstPeg)
		to := int8(after.numbers[place] - firstPeg)
		moves = append(moves, move{line: int32(after.line), disc: discLabel(int32(disc)), from: from, to: to})
	}
	return moves
}

func changedPlaces(before, after []int) (places []int) {
	for place := range before {
		if before[place] != after[place] {
			places = append(places, place)
		}
	}
	return places
}
