package recognise

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A splitter finds the tokens of a print: the pegs' names, and numbers.
type splitter struct {
	pattern    *regexp.Regexp
	wholeWords bool
}

// asWords finds the names in any letter case, where they stand alone.
func asWords(names []string) splitter {
	return splitter{pattern: regexp.MustCompile(`\d+|(?i:` + anyOf(names) + `)`), wholeWords: true}
}

// anywhere finds the names as they are spelled, even inside a word or a number.
func anywhere(names []string) splitter {
	return splitter{pattern: regexp.MustCompile(anyOf(names) + `|\d`)}
}

// anyOf returns a pattern that matches the longest of some names.
func anyOf(names []string) string {
	longestFirst := slices.Clone(names)
	slices.SortFunc(longestFirst, func(a, b string) int { return len(b) - len(a) })
	for i, name := range longestFirst {
		longestFirst[i] = regexp.QuoteMeta(name)
	}
	return strings.Join(longestFirst, "|")
}

// tokens returns the tokens of a text, and what comes before each.
func (s splitter) tokens(text string) (gaps, tokens []string) {
	gapStart := 0
	for _, match := range s.pattern.FindAllStringIndex(text, -1) {
		start, end := match[0], match[1]
		if !s.wholeWords || standsAlone(text, start, end) {
			gaps = append(gaps, strings.TrimSpace(text[gapStart:start]))
			tokens = append(tokens, text[start:end])
			gapStart = end
		}
	}
	return gaps, tokens
}

func isCased(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }

// standsAlone reports whether text[start:end] is not just a part of a word. A capital begins a word, as in towerA.
// Two capitals by themselves are two words, as in AC.
func standsAlone(text string, start, end int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	first, _ := utf8.DecodeRuneInString(text[start:])
	last, _ := utf8.DecodeLastRuneInString(text[:end])
	after, afterSize := utf8.DecodeRuneInString(text[end:])

	isOneCapital := end-start == 1 && unicode.IsUpper(first)
	if isOneCapital && unicode.IsUpper(before) != unicode.IsUpper(after) {
		twoBefore, _ := utf8.DecodeLastRuneInString(text[:max(start-1, 0)])
		twoAfter, _ := utf8.DecodeRuneInString(text[end+afterSize:])
		isFirstOfPair := unicode.IsUpper(after) && !isCased(twoAfter) && !isCased(before)
		isSecondOfPair := !isCased(after) && !isCased(twoBefore)
		return isFirstOfPair || isSecondOfPair
	}
	beginsWord := !isCased(before) || !isCased(first) || unicode.IsLower(before) && unicode.IsUpper(first)
	endsWord := !isCased(last) || !isCased(after)
	return beginsWord && endsWord
}
