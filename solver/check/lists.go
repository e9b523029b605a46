package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file finds positions that are printed as three lists of numbers: on one line or on three, in brackets or after a name.

// A pile is one list.
type pile struct {
	discs []string
	label string // the text before it
	line  int
	at    int // where in the line it begins, with its label
}

var (
	bracketed = regexp.MustCompile(`[\[({][\d\s,'"]*[\])}]`)
	named     = regexp.MustCompile(`([\pL\pN]+)\s*[:=]([\d ,]*)(?:[|;\t]|$)`)
	trailing  = regexp.MustCompile(`^([^\d]*?|[^\d]*\d+\s*(?:\pL[^\d]*?|[:=|>]+))((?:[\s,|]*\d+)*)[\s,|]*$`)
	digits    = regexp.MustCompile(`\d+`)
)

// pilesOf returns the lists of a line, if it has one, or three for each position.
func pilesOf(number int, line string) (piles []pile) {
	const longest = 500
	if len(line) > longest && !strings.Contains(line, "[]") { // a search may print its whole path on one line
		return nil
	}
	spans := listSpans(line)
	if spans == nil {
		return trailingPile(number, line)
	}
	if len(spans) != 1 && len(spans)%3 != 0 {
		return nil
	}
	labelStart := 0
	for i, span := range spans {
		p := pile{discs: digits.FindAllString(line[span[0]:span[1]], -1), label: line[labelStart:span[0]], line: number, at: labelStart}
		if i == 0 && isSentence(p.label) { // a move may stand before the position, and must not be hidden with it
			p.at = span[0]
		}
		piles = append(piles, p)
		labelStart = span[1]
	}
	return piles
}

// listSpans returns where the lists of a line begin and end, if they are in brackets, or are three after names.
func listSpans(line string) (spans [][]int) {
	if inBrackets := bracketed.FindAllStringIndex(line, -1); inBrackets != nil {
		return inBrackets
	}
	matches := named.FindAllStringSubmatchIndex(line, -1)
	if len(matches) != 3 {
		return nil
	}
	for _, at := range matches {
		spans = append(spans, at[4:6]) // the second group
	}
	return spans
}

// trailingPile reads a line that is a short label and then numbers, as "Tower 1: 3 2".
func trailingPile(number int, line string) []pile {
	match := trailing.FindStringSubmatch(line)
	hasText := strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	isEmptyPeg := len(strings.TrimSpace(line)) == 1 // just the sign that stands before each list
	if match == nil || !hasText && !isEmptyPeg {
		return nil
	}
	label := match[1]
	if countWords(label) > mostLabelWords {
		label = promptBefore.ReplaceAllString(label, "$1")
	}
	if countWords(label) > mostLabelWords {
		return nil
	}
	return []pile{{discs: digits.FindAllString(match[2], -1), label: label, line: number, at: len(match[1]) - len(label)}}
}

// promptBefore matches a label behind a prompt whose answer has not been echoed: "Enter a value for n: Peg A:".
var promptBefore = regexp.MustCompile(`^.*[:?] (\pL.*:\s*)$`)

const mostLabelWords = 3

func countWords(text string) int { return len(word.FindAllString(text, -1)) }

func isSentence(text string) bool {
	return countWords(text) > mostLabelWords || hasArrow(text) && countWords(text) > 1
}

func findLists(text string) *boards {
	var found []listedState
	var window []pile // the last few lists, which may make a position
	for number, line := range lines(text) {
		piles := pilesOf(number, line)
		if len(piles) != 1 {
			window = nil
			found = append(found, statesOnLine(piles)...)
			continue
		}
		window = append(window, piles...)
		if len(window) < 3 {
			continue
		}
		s, ok := stateOf([3]pile(window))
		if !ok {
			window = window[1:]
			continue
		}
		found = append(found, listedState{s, window})
		window = nil
	}
	return boardsOf(found)
}

// statesOnLine returns the positions that a line's lists make, three at a time. It returns none unless all are positions.
func statesOnLine(piles []pile) (found []listedState) {
	for three := range slices.Chunk(piles, 3) {
		s, ok := stateOf([3]pile(three))
		if !ok {
			return nil
		}
		found = append(found, listedState{s, three})
	}
	return found
}

// A listedState is a position with the lists that it was read from.
type listedState struct {
	state
	lists []pile
}

// boardsOf keeps the positions on one line only if one of them is a tower, and likewise those on three.
// Three moves between numbered pegs can look like a position, but never like a tower.
func boardsOf(found []listedState) *boards {
	hasTower := map[bool]bool{} // by whether they are on one line
	for _, s := range found {
		if s.tower() >= 0 {
			hasTower[s.first == s.last] = true
		}
	}
	b := &boards{hidden: map[int]int{}}
	for _, s := range found {
		if !hasTower[s.first == s.last] {
			continue
		}
		b.states = append(b.states, s.state)
		for _, p := range s.lists {
			if _, isHidden := b.hidden[p.line]; !isHidden {
				b.hidden[p.line] = p.at
			}
		}
	}
	return b
}

// stateOf reports whether three lists hold discs 1 to n, or 0 to n − 1, each once. Zeros may fill the empty places.
func stateOf(piles [3]pile) (s state, ok bool) {
	s.first = piles[0].line
	s.last = piles[2].line
	padded := len(piles[0].discs) == len(piles[1].discs) && len(piles[1].discs) == len(piles[2].discs) && len(piles[0].discs) > 1
	var all []int
	for i, p := range piles {
		for _, disc := range p.discs {
			n, _ := strconv.Atoi(disc)
			if n > 0 || !padded {
				s.piles[i] = append(s.piles[i], disc)
				all = append(all, n)
			}
		}
	}
	if !areDiscNumbers(all) {
		return s, false
	}
	s.labels, ok = labelsOf(piles)
	return s, ok
}

// areDiscNumbers reports whether at least two numbers, once sorted, count up from 0 or 1.
func areDiscNumbers(numbers []int) bool {
	slices.Sort(numbers)
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return len(numbers) >= 2 && numbers[0] <= 1
}

// labelsOf returns the one word in which the texts before three lists differ, or none if they have no words of their own.
// Lines that differ in more than that are not of one position.
func labelsOf(piles [3]pile) (labels [3]string, ok bool) {
	var words [3][]string
	for i, p := range piles {
		words[i] = word.FindAllString(p.label, -1)
	}
	sign := func(i int) string { // between the name and the list
		label := strings.TrimSpace(piles[i].label)
		return label[len(strings.TrimRightFunc(label, unicode.IsPunct)):]
	}
	if len(words[1]) != len(words[2]) || len(words[0]) < len(words[1]) || len(words[1]) > 0 && sign(0) != sign(1) {
		return labels, false
	}
	words[0] = words[0][len(words[0])-len(words[1]):] // a heading or a prompt may stand before the first
	differing := 0
	for i := range words[1] {
		if words[0][i] != words[1][i] || words[1][i] != words[2][i] {
			labels = [3]string{words[0][i], words[1][i], words[2][i]}
			differing++
		}
	}
	switch {
	case len(words[1]) == 0:
		return labels, true
	case differing == 0:
		return labels, piles[0].line == piles[2].line
	}
	// A heading such as "Start:" looks like an empty list, above those of A and B.
	isHeading := len(labels[0]) > 2 && len(labels[1]) == 1 && len(labels[2]) == 1
	return labels, differing == 1 && !isHeading && puzzle.ValidateNames(labels[:]) == nil
}
