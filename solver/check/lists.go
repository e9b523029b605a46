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
	discs    []string
	label    string
	line, at int
}

var (
	bracketed = regexp.MustCompile(`[\[({][\d\s,'"]*[\])}]`)
	named     = regexp.MustCompile(`([\pL\pN]+)\s*[:=]([\d ,]*)(?:[|;\t]|$)`)
	trailing  = regexp.MustCompile(`^([^\d]*?|[^\d]*\d+\s*(?:\pL[^\d]*?|[:=|>]+))((?:[\s,|]*\d+)*)[\s,|]*$`)
	digits    = regexp.MustCompile(`\d+`)
)

// pilesOf returns the lists of a line, if it may have any.
func pilesOf(number int, line string) (piles []pile) {
	const longest = 500
	if len(line) > longest {
		return nil
	}
	start := 0
	add := func(from, end int) {
		label := line[start:from]
		if len(piles) == 0 && (len(word.FindAllString(label, -1)) > 3 || hasArrow(label) && len(word.FindAllString(label, -1)) > 1) {
			start = from // a sentence may stand before the position
		}
		piles = append(piles, pile{digits.FindAllString(line[from:end], -1), label, number, start})
		start = end
	}
	if all := bracketed.FindAllStringIndex(line, -1); all != nil {
		for _, at := range all {
			add(at[0], at[1])
		}
	} else if all := named.FindAllStringSubmatchIndex(line, -1); len(all) == 3 {
		for _, at := range all {
			add(at[4], at[5])
		}
	} else if at := trailing.FindStringSubmatchIndex(line); at != nil && len(word.FindAllString(line[:at[3]], -1)) <= 3 &&
		strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		piles = []pile{{digits.FindAllString(line[at[4]:at[5]], -1), line[:at[3]], number, 0}}
	}
	if len(piles) != 1 && len(piles) != 3 {
		return nil
	}
	return piles
}

func findLists(text string) *boards {
	b := &boards{hidden: map[int]int{}}
	var window []pile
	for number, line := range lines(text) {
		piles := pilesOf(number, line)
		if len(piles) != 1 {
			window = nil
		}
		window = append(window, piles...)
		if len(window) < 3 {
			continue
		}
		s, ok := stateOf([3]pile(window))
		if !ok {
			window = window[1 : 3-len(piles)/3*2]
			continue
		}
		b.states = append(b.states, s)
		for _, p := range slices.Backward(window) {
			b.hidden[p.line] = p.at
		}
		window = nil
	}
	return b
}

// stateOf reports whether three lists hold discs 1 to n, or 0 to n − 1, each once. Zeros may fill the empty places.
func stateOf(piles [3]pile) (s state, ok bool) {
	s.first, s.last = piles[0].line, piles[2].line
	padded := len(piles[0].discs) == len(piles[1].discs) && len(piles[1].discs) == len(piles[2].discs) && len(piles[0].discs) > 1
	var all []int
	for i, p := range piles {
		for _, disc := range p.discs {
			if n, _ := strconv.Atoi(disc); n > 0 || !padded {
				s.piles[i] = append(s.piles[i], disc)
				all = append(all, n)
			}
		}
	}
	slices.Sort(all)
	if len(all) < 2 || all[0] > 1 || len(slices.Compact(slices.Clone(all))) != len(all) || all[len(all)-1] != all[0]+len(all)-1 {
		return s, false
	}
	s.labels, ok = labelsOf(piles)
	return s, ok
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
			differing = differing + 1
		}
	}
	distinct := puzzle.ValidateNames(labels[:]) == nil
	return labels, len(words[1]) == 0 || differing == 1 && distinct || differing == 0 && piles[0].line == piles[2].line
}
