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

// A setting is what surrounds two words of a line: the word before the first, and the text between them.
type setting struct{ before, between string }

// pairsBySetting returns, for each setting near the beginning of a text, the pairs of words that stand in it.
// The commonest setting comes first.
func pairsBySetting(text string) (all [][][2]string) {
	const sample = 6000 // bytes
	const farthest = 5  // words from the first of a pair to the second
	index := map[setting]int{}
	for _, line := range lines(head(text, sample)) {
		at := word.FindAllStringIndex(line, -1)
		wordAt := func(i int) string { return line[at[i][0]:at[i][1]] }
		for i := range at {
			before := ""
			if i > 0 && !isDigit(wordAt(i - 1)[0]) {
				before = wordAt(i - 1)
			}
			for j := i + 1; j <= i+farthest && j < len(at); j++ {
				s := setting{before: before, between: line[at[i][1]:at[j][0]]}
				if _, ok := index[s]; !ok {
					index[s] = len(all)
					all = append(all, nil)
				}
				all[index[s]] = append(all[index[s]], [2]string{wordAt(i), wordAt(j)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b [][2]string) int { return len(b) - len(a) })
	return all
}

// fillers returns the different words that are the first, or the second, of some pairs.
func fillers(pairs [][2]string, side int) (words []string) {
	for _, pair := range pairs {
		if !slices.Contains(words, pair[side]) {
			words = append(words, pair[side])
		}
	}
	return words
}

// findNames returns nil if a text has no three such words. It prefers words to numbers.
func findNames(text string) *naming {
	const longText, manyPairs = 1000, 8
	var numbers *naming
	for _, pairs := range pairsBySetting(text) {
		if len(text) > longText && len(pairs) > manyPairs { // the sample may end inside a word
			pairs = pairs[:len(pairs)-1]
		}
		names := namesIn(pairs)
		if names == nil {
			continue
		}
		n := foundNaming(names)
		if !n.numbered {
			return n
		}
		numbers = cmp.Or(numbers, n)
	}
	return cmp.Or(numbers, loneMove(text))
}

// namesIn returns the three words that take turns on both sides of some pairs, or nil.
func namesIn(pairs [][2]string) []string {
	first := fillers(pairs, 0)
	second := fillers(pairs, 1)
	names := slices.Concat(first, second)
	slices.Sort(names)
	names = slices.Compact(names)
	if len(names) != 3 || len(first) < 2 || len(second) < 2 || puzzle.ValidateNames(names) != nil {
		return nil
	}
	different := map[[2]string]bool{}
	for _, pair := range pairs {
		different[pair] = true
	}
	if len(different) < 3 {
		return nil
	}
	return names
}

// unknownName stands for the peg that a single move does not name.
const unknownName = "?"

var twoLetters = regexp.MustCompile(`^\PL*(?:\pL{2,}\PL+)*(\pL)\PL+(?:\pL{2,}\PL+)+(\pL)\PL*$`)

// loneMove names the pegs of a file that is one sentence on disc 1, with two single letters.
func loneMove(text string) *naming {
	text = strings.TrimSpace(text)
	const longest = 100
	if len(text) > longest || strings.Contains(text, "\n") || !slices.Contains(word.FindAllString(text, -1), "1") {
		return nil
	}
	if m := twoLetters.FindStringSubmatch(text); m != nil && m[1] != m[2] {
		n := newNaming([]string{m[1], m[2], unknownName})
		n.found = true
		n.unordered = true
		return n
	}
	return nil
}

var numberAtEnd = regexp.MustCompile(`^(.*?)(\d{1,9})$`)

// foundNaming returns a naming with its pegs from left to right, if the names count up: P Q R, T1 T2 T3, 9 10 11.
func foundNaming(names []string) *naming {
	slices.SortStableFunc(names, func(a, b string) int {
		_, x := splitName(a)
		_, y := splitName(b)
		return x - y
	})
	n := newNaming(names)
	n.found = true
	stem, first := splitName(names[0])
	for i, name := range names {
		ownStem, number := splitName(name)
		if ownStem != stem || number != first+i {
			n.unordered = true
		}
	}
	return n
}

// splitName parts a name into its stem and the end by which it counts: a number, or the place of a character in its series.
func splitName(name string) (stem string, number int) {
	if m := numberAtEnd.FindStringSubmatch(name); m != nil {
		number, _ = strconv.Atoi(m[2])
		return m[1], number
	}
	last, size := utf8.DecodeLastRuneInString(name)
	for _, series := range []string{"甲乙丙", "一二三"} {
		if i := slices.Index([]rune(series), last); i >= 0 {
			return series, i
		}
	}
	return name[:len(name)-size], int(last)
}

// isWithin reports whether another naming has all these names, in any letter case.
func (n *naming) isWithin(other *naming) bool {
	return !slices.ContainsFunc(n.names, func(name string) bool { return name != unknownName && other.place(name) < 0 })
}

// place returns the peg that has a name, or -1. Letter case matters only where it must.
func (n *naming) place(name string) int {
	if i := slices.Index(n.names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(n.names, func(other string) bool { return strings.EqualFold(name, other) })
}

var glued = regexp.MustCompile(`([A-Z])to ?((?:rod|peg|tower) ?)?([A-Z])\b`)

// unglued parts the pegs from the word between them, where a program prints no spaces: "fromAtoC".
func unglued(text string) string {
	if len(text) > mostForBoards || !glued.MatchString(text) {
		return text
	}
	return strings.ReplaceAll(glued.ReplaceAllString(text, " $1 to $2$3"), "  ", " ")
}
