package words

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// reworded has the phrases of the last release that read otherwise today. A file that replaces one of their words must keep opening.
//
//go:embed reworded.txt
var reworded string

// replace changes whole words in every phrase, all at once. A word that began with a capital keeps it.
func (c *Catalogue) replace(list []entry) error {
	if list == nil {
		return nil
	}
	slices.SortStableFunc(list, func(a, b entry) int { return len(b.key) - len(a.key) }) // the longest match wins
	used := map[string]bool{}
	replaced(reworded, list, used)
	for _, key := range declared {
		changed := Phrase{}
		for form, text := range c.Phrases[key] {
			changed[form] = replaced(text, list, used)
		}
		c.Phrases[key] = changed
	}
	for _, e := range list {
		if strings.ContainsAny(e.text, "{}") {
			return fmt.Errorf("line %d: a word that replaces another has no holes; change the phrase itself", e.line)
		}
		if !used[e.key] {
			return fmt.Errorf("line %d: no phrase has the word %q; did you mean %q?", e.line, e.key, nearest(e.key, c.vocabulary()))
		}
	}
	return nil
}

// vocabulary returns the words of all phrases.
func (c *Catalogue) vocabulary() (all []string) {
	c.Texts(func(text string) {
		withoutHoles := hole.ReplaceAllString(text, " ")
		all = append(all, word.FindAllString(withoutHoles, -1)...)
	})
	return all
}

var word = regexp.MustCompile(`[\pL\pM]+`)

// replaced returns a text with the words of the list replaced, outside its holes. It notes in used which of them it found.
func replaced(text string, list []entry, used map[string]bool) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		first, size := utf8.DecodeRuneInString(text[at:])
		match := slices.IndexFunc(list, func(e entry) bool { return hasWordAt(text, at, e.key) })
		if match >= 0 {
			e := list[match]
			used[e.key] = true
			out.WriteString(capitalisedLike(first, e.text))
			at += len(e.key)
			continue
		}
		if first == '{' { // pass over the whole hole
			size = max(strings.IndexByte(text[at:], '}')+1, size)
		}
		out.WriteString(text[at : at+size])
		at += size
	}
	return out.String()
}

// hasWordAt reports whether a whole word stands at a place, in capitals or not.
func hasWordAt(text string, at int, word string) bool {
	end := at + len(word)
	if word == "" || end > len(text) {
		return false
	}
	return strings.EqualFold(text[at:end], word) && isEdge(text, at) && isEdge(text, end)
}

// capitalisedLike begins a word with a capital if the model is one.
func capitalisedLike(model rune, word string) string {
	if word == "" || !unicode.IsUpper(model) {
		return word
	}
	initial, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(initial)) + word[size:]
}

// isEdge reports whether a word can begin or end at a place.
func isEdge(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return !joinsNeighbours(before) || !joinsNeighbours(after)
}

// joinsNeighbours reports whether a character makes one word with the letters beside it. Chinese and Japanese ones need not.
func joinsNeighbours(r rune) bool {
	isLetter := unicode.IsLetter(r) || unicode.IsMark(r)
	return isLetter && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
