// Package syntax reads as much of Java, C and C++ as tracing needs, from their tokens: the functions, who calls
// whom, the statements, the variables and the classes. It rewrites a source without changing the number of any line.
package syntax

import (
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

// A Source is a file, or several one after the other. Its methods name tokens by their index.
type Source struct {
	Language  Language
	Functions []*Function
	Classes   []*Class   // and structs, but not those inside a function
	Globals   []Variable // of C and C++

	text     string
	tokens   []token
	macros   map[string]macro
	typedefs map[string]Type
	byName   map[string][]*Function
}

// Parse reads a source. What it does not understand it passes over.
func Parse(text string, lang Language) *Source {
	s := &Source{Language: lang, text: text, macros: map[string]macro{}, typedefs: map[string]Type{}, byName: map[string][]*Function{}}
	s.readTokens()
	s.pairBrackets()
	s.findFunctions()
	s.readMembers(nil, 0, len(s.tokens))
	if lang == CPlusPlus {
		s.findLambdas()
	}
	for _, f := range s.Functions {
		s.readParameters(f)
		s.readBody(f)
	}
	return s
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

// Uses is Mentions for the library's functions and classes. It passes over variables and functions of the same names.
func (s *Source) Uses(words ...string) (line int, word string) {
	for i, t := range s.tokens {
		isUsed := s.is(i+1, "(", ">", "{") && !s.is(i-1, ".", "->") || s.isWord(i+1)
		if isUsed && s.is(i, words...) && s.byName[t.text] == nil {
			return t.line, t.text
		}
	}
	return 0, ""
}

// LiteralsIn returns the plain string literals of some lines of C or C++, and of all macros, each once.
// Those that stand side by side are one.
func (s *Source) LiteralsIn(has func(line int) bool) (literals []string) {
	isLiteral := func(i int) bool { return strings.HasPrefix(s.Text(i), `"`) }
	for i := 0; i < len(s.tokens); i++ {
		start := i
		for isLiteral(i) {
			i++
		}
		if i > start && has(s.lineOf(start)) {
			literals = append(literals, s.spelled(start, i))
		}
	}
	for _, m := range s.macros {
		literals = append(literals, m.literals...)
	}
	slices.Sort(literals)
	return slices.Compact(literals)
}
