package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// replace changes whole words in every phrase, all at once. A word that began with a capital keeps it.
func (c *Catalogue) replace(list []entry) error {
	if list == nil {
		return nil
	}
	slices.SortStableFunc(list, func(a, b entry) int { return len(b.key) - len(a.key) })
	used := map[string]bool{}
	vocabulary := []string(nil)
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
		} else if !used[e.key] {
			c.Texts(func(text string) {
				vocabulary = append(vocabulary, word.FindAllString(hole.ReplaceAllString(text, " "), -1)...)
			})
			return fmt.Errorf("line %d: no phrase has the word %q; did you mean %q?", e.line, e.key, nearest(e.key, vocabulary))
		}
	}
	return nil
}

var word = regexp.MustCompile(`[\pL\pM]+`)

func replaced(text string, list []entry, used map[string]bool) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		first, size := utf8.DecodeRuneInString(text[at:])
		if first == '{' {
			size = max(strings.IndexByte(text[at:], '}')+1, size)
		}
		next := text[at : at+size]
		for _, e := range list {
			end := at + len(e.key)
			if e.key != "" && end <= len(text) && strings.EqualFold(text[at:end], e.key) && isEdge(text, at) && isEdge(text, end) {
				next = e.text
				size = len(e.key)
				used[e.key] = true
				if initial, n := utf8.DecodeRuneInString(next); unicode.IsUpper(first) && n > 0 {
					next = string(unicode.ToUpper(initial)) + next[n:]
				}
				break
			}
		}
		out.WriteString(next)
		at += size
	}
	return out.String()
}

// isEdge reports whether a word can begin or end at a place. Chinese and Japanese words can anywhere.
func isEdge(text string, at int) bool {
	inWord := func(r rune, _ int) bool {
		return (unicode.IsLetter(r) || unicode.IsMark(r)) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
	}
	return !inWord(utf8.DecodeLastRuneInString(text[:at])) || !inWord(utf8.DecodeRuneInString(text[at:]))
}
