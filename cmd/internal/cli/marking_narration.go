package cli

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// This file compares known moves with an output whose sentences cannot be read, so that right lists do not excuse wrong prints.

var (
	letters = regexp.MustCompile(`\pL+`)
	// unfilledHole matches what a program prints if its author has forgotten to make a string a format.
	unfilledHole = regexp.MustCompile(`\{\w*\}.*\pL.*\{\w*\}|%[cds]\b`)
)

// narrates reports whether the calls of a trace print sentences that differ from move to move.
// The labels of a board do not, since each is printed for every move.
func narrates(t *trace.Trace, moves int) bool {
	counts := map[string]int{}
	labelsList := map[string]bool{}
	for _, c := range t.Calls() {
		for _, e := range c.Events {
			if unfilledHole.MatchString(e.Text) {
				return true
			}
			if sentence := sentenceOf(e.Text); sentence != "" {
				counts[sentence]++
				labelsList[sentence] = strings.Contains(e.Text, "[")
			}
		}
	}
	var rare []string
	for sentence, count := range counts {
		if count < moves {
			rare = append(rare, sentence)
		}
	}
	if len(rare) == 2 && labelsList[rare[0]] && labelsList[rare[1]] { // the base case may show its lists in its own way
		return false
	}
	return len(rare) > 1
}

// sentenceOf returns a line's words, without its numbers and what may be drawn discs, such as xxx. It is empty if no real word is left.
func sentenceOf(line string) string {
	var words []string
	hasRealWord := false
	for _, word := range letters.FindAllString(line, -1) {
		isRealWord := len(slices.Compact([]rune(word))) > 1
		isCapital := len(word) == 1 && word == strings.ToUpper(word)
		if isRealWord || isCapital {
			words = append(words, word)
		}
		hasRealWord = hasRealWord || isRealWord
	}
	if !hasRealWord {
		return ""
	}
	return strings.Join(words, " ")
}

// spellsMoves reports whether an output has three words that name the source and then the target of each move, in their order.
// A heading may name the pegs too.
func spellsMoves(output string, moves []puzzle.Move) bool {
	const mostInHeading, mostAfterwards, mostCandidates = 3, 1, 12
	var pegs []puzzle.Peg // as they must be named
	var needed [3]int
	for _, move := range moves {
		pegs = append(pegs, move.From, move.To)
		needed[move.From]++
		needed[move.To]++
	}
	words := letters.FindAllString(output, -1)
	counts := map[string]int{}
	for _, word := range words {
		counts[word]++
	}
	var candidates [3][]string // for each peg's name
	for _, word := range words {
		for peg, least := range needed {
			isOftenEnough := least <= counts[word] && counts[word] <= least+2
			if isOftenEnough && !slices.Contains(candidates[peg], word) && len(candidates[peg]) < mostCandidates {
				candidates[peg] = append(candidates[peg], word)
			}
		}
	}
	for _, names := range allTriples(candidates) {
		named := pegsNamed(words, names)
		for first := 0; first <= mostInHeading && first+len(pegs) <= len(named); first++ {
			end := first + len(pegs)
			if slices.Equal(named[first:end], pegs) && len(named)-end <= mostAfterwards {
				return true
			}
		}
	}
	return false
}

func allTriples(choices [3][]string) (triples [][]string) {
	for _, a := range choices[0] {
		for _, b := range choices[1] {
			for _, c := range choices[2] {
				triples = append(triples, []string{a, b, c})
			}
		}
	}
	return triples
}

// pegsNamed returns the pegs that some words name, in their order.
func pegsNamed(words, names []string) (pegs []puzzle.Peg) {
	for _, word := range words {
		if peg := slices.Index(names, word); peg >= 0 {
			pegs = append(pegs, puzzle.Peg(peg))
		}
	}
	return pegs
}
