// Package syntax reads as much of Java, C and C++ as tracing needs, from their
// tokens: the functions, who calls whom, and the statements. It rewrites a
// source without changing the number of any line.
package syntax

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// A Language is one of the three.
type Language int

// The languages.
const (
	C Language = iota
	CPlusPlus
	Java
)

// A Source is a file, and the changes that are to be made to it. Its methods name tokens by their index.
type Source struct {
	Language  Language
	Functions []*Function

	text    string
	tokens  []token
	macros  map[string][]string // the words of each
	printer map[string]bool     // the names that may lead to output
}

type token struct {
	text          string
	offset, line  int
	partner       int // of a bracket; the last token if it has none
	word          bool
	before, after string
	replacement   *string
}

// Parse reads a source. What it does not understand it passes over.
func Parse(text string, lang Language) *Source {
	// Compiled here, since a run parses one file and most commands none.
	lexeme := regexp.MustCompile(`(?m)//.*|/\*(?s:.*?)\*/|^[ \t]*#(?:\\\n|/\*(?s:.*?)\*/|.)*|"""(?s:.*?)"""|R"\((?s:.*?)\)"|` +
		`"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\pL_$][\pL\pN_$]*|\d[\w.']*|::|->|<<|[=!<]=|\S`)
	word := regexp.MustCompile(`[\pL_$][\pL\pN_$]*`)
	definition := regexp.MustCompile(`^\s*#\s*define\s+(\w+)((?s:.*))`)
	s := &Source{Language: lang, text: text, macros: map[string][]string{}}
	line := 1
	end := 0
	for _, at := range lexeme.FindAllStringIndex(text, -1) {
		t := token{text: text[at[0]:at[1]], offset: at[0]}
		line = line + strings.Count(text[end:at[0]], "\n")
		end = at[0]
		if m := definition.FindStringSubmatch(t.text); m != nil {
			s.macros[m[1]] = word.FindAllString(m[2], -1)
		}
		if !strings.HasPrefix(t.text, "//") && !strings.HasPrefix(t.text, "/*") && !strings.HasPrefix(strings.TrimSpace(t.text), "#") {
			t.line, t.word = line, word.FindString(t.text) == t.text
			s.tokens = append(s.tokens, t)
		}
	}
	s.pairBrackets()
	s.findFunctions()
	s.findPrinters()
	for _, f := range s.Functions {
		s.block(f, f.Open)
	}
	return s
}

func (s *Source) pairBrackets() {
	var open []int
	for i := range s.tokens {
		switch s.tokens[i].partner = len(s.tokens) - 1; {
		case s.is(i, "(", "[", "{"):
			open = append(open, i)
		case s.is(i, ")", "]", "}") && len(open) > 0:
			s.tokens[i].partner, s.tokens[open[len(open)-1]].partner, open = open[len(open)-1], i, open[:len(open)-1]
		}
	}
}

// Text returns a token, or nothing outside the file.
func (s *Source) Text(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].text
}

func (s *Source) is(i int, texts ...string) bool { return slices.Contains(texts, s.Text(i)) }
func (s *Source) isWord(i int) bool              { return s.Text(i) != "" && s.tokens[i].word }

// past returns the token after i or, if i opens a bracket, after its partner.
func (s *Source) past(i int) int {
	if s.is(i, "(", "[", "{") {
		return max(s.tokens[i].partner, i) + 1
	}
	return i + 1
}

// until returns the first of some tokens from i on that is inside no further bracket, or else end.
func (s *Source) until(i, end int, texts ...string) int {
	for i < end && !s.is(i, texts...) {
		i = s.past(i)
	}
	return min(i, end)
}

// Mentions returns the first line that has one of some words, and the word; or else 0.
func (s *Source) Mentions(words ...string) (line int, word string) {
	for _, t := range s.tokens {
		if slices.Contains(words, t.text) {
			return t.line, t.text
		}
	}
	return 0, ""
}

// Before, After and Replace put text at a token. Add what is outer first.
func (s *Source) Before(i int, text string)  { s.tokens[i].before += text }
func (s *Source) After(i int, text string)   { s.tokens[i].after = text + s.tokens[i].after }
func (s *Source) Replace(i int, text string) { s.tokens[i].replacement = &text }

// Rewritten returns the source with its changes.
func (s *Source) Rewritten() string {
	var out strings.Builder
	end := 0
	for _, t := range s.tokens {
		out.WriteString(s.text[end:t.offset] + t.before + *cmp.Or(t.replacement, &t.text) + t.after)
		end = t.offset + len(t.text)
	}
	return out.String() + s.text[end:]
}
