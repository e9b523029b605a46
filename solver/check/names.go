package check

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// This file finds the names of the pegs: the three words that take turns in two places of one sentence.

// word matches one of a script with spaces, or one character of a script without.
var word = regexp.MustCompile(`[` + unspaced + `]|\pN+|(?:[^\PL` + unspaced + `][\pM\pN]*)+`)

const unspaced = `\p{Han}\p{Hiragana}\p{Katakana}`

// A place is two holes, by the word before the first and the text between them.
type place struct{ before, between string }

// places returns what fills each place, in the beginning of a text. The commonest comes first.
func places(text string) (all [][][2]string) {
	const sample, farthest = 6000, 6
	index := map[place]int{}
	for _, line := range lines(head(text, sample)) {
		at := word.FindAllStringIndex(line, -1)
		for i := range at {
			for j := i + 1; j < min(i+farthest, len(at)); j++ {
				p := place{between: line[at[i][1]:at[j][0]]}
				if i > 0 && !isDigit(line[at[i-1][0]]) {
					p.before = line[at[i-1][0]:at[i-1][1]]
				}
				if _, known := index[p]; !known {
					index[p] = len(all)
					all = append(all, nil)
				}
				all[index[p]] = append(all[index[p]], [2]string{line[at[i][0]:at[i][1]], line[at[j][0]:at[j][1]]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b [][2]string) int { return len(b) - len(a) })
	return all
}

// fillers returns the different words in one of the two holes, in the order in which they first appear.
func fillers(pairs [][2]string, hole int) (words []string) {
	for _, pair := range pairs {
		if !slices.Contains(words, pair[hole]) {
			words = append(words, pair[hole])
		}
	}
	return words
}

// findNames returns nil if a text has no three such words.
func findNames(text string) *naming {
	var numbers *naming
	for _, pairs := range places(text) {
		if len(text) > 1000 && len(pairs) > 8 { // the sample may end inside a word
			pairs = pairs[:len(pairs)-1]
		}
		first := fillers(pairs, 0)
		second := fillers(pairs, 1)
		names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(first, second))))
		kinds := len(slices.Compact(slices.SortedFunc(slices.Values(pairs),
			func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })))
		if len(names) != 3 || kinds < 3 || len(first) < 2 || len(second) < 2 || puzzle.ValidateNames(names) != nil {
			continue
		}
		if n := discovered(names); !n.numbered {
			return n
		} else if numbers == nil {
			numbers = n
		}
	}
	return cmp.Or(numbers, loneMove(text))
}

var twoLetters = regexp.MustCompile(`^\PL*(?:\pL{2,}\PL+)*(\pL)\PL+(?:\pL{2,}\PL+)+(\pL)\PL*$`)

// loneMove names the pegs of a file that is one sentence on disc 1, with two single letters.
func loneMove(text string) *naming {
	text = strings.TrimSpace(text)
	if len(text) > 100 || strings.Contains(text, "\n") ||
		!slices.Contains(word.FindAllString(text, -1), "1") {
		return nil
	}
	if m := twoLetters.FindStringSubmatch(text); m != nil && m[1] != m[2] {
		n := newNaming([]string{m[1], m[2], "?"})
		n.found = true
		n.unordered = true
		return n
	}
	return nil
}

var numberAtEnd = regexp.MustCompile(`^(.*?)(\d{1,9})$`)

// discovered returns a naming with its pegs from left to right, if the names count up: P Q R, T1 T2 T3, 9 10 11.
func discovered(names []string) *naming {
	rank := func(name string) (stem string, n int) {
		if m := numberAtEnd.FindStringSubmatch(name); m != nil {
			n, _ = strconv.Atoi(m[2])
			return m[1], n
		}
		last, size := utf8.DecodeLastRuneInString(name)
		for _, series := range []string{"甲乙丙", "一二三"} {
			if i := strings.IndexRune(series, last); i >= 0 {
				return series, i / size
			}
		}
		return name[:len(name)-size], int(last)
	}
	slices.SortStableFunc(names, func(a, b string) int {
		_, x := rank(a)
		_, y := rank(b)
		return x - y
	})
	n := newNaming(names)
	n.found = true
	stem, first := rank(names[0])
	for i, name := range names {
		if own, place := rank(name); own != stem || place != first+i {
			n.unordered = true
		}
	}
	return n
}

// isWithin reports whether another naming has all these names, in any letter case.
func (n *naming) isWithin(other *naming) bool {
	return !slices.ContainsFunc(n.names, func(name string) bool { return name != "?" && other.place(name) < 0 })
}

// place returns the peg that has a name, or -1. Letter case matters only where it must.
func (n *naming) place(name string) int {
	if i := slices.Index(n.names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(n.names, func(other string) bool { return strings.EqualFold(name, other) })
}

var glued = regexp.MustCompile(`([A-Z])to ?(rod |peg |tower )?([A-Z])\b`)

// unglued parts the pegs from the word between them, where a program prints no spaces: "fromAtoC".
func unglued(text string) string {
	if len(text) > mostForBoards || !glued.MatchString(text) {
		return text
	}
	return strings.ReplaceAll(glued.ReplaceAllString(text, " $1 to $2$3"), "  ", " ")
}
