package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace/dialect"
)

// A Class is a kind of text that has a colour of its own.
type Class int

// The classes.
const (
	Plain Class = iota
	Keyword
	Literal
	Comment
)

// A Span is a part of a line.
type Span struct {
	Class
	Text string
}

// shortLiteral matches a string on one line, a character or a number.
const shortLiteral = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*`

// The groups of the expression that tokens returns.
const (
	commentGroup = 1
	literalGroup = 2
)

// tokens returns an expression that matches a comment, a literal or a word.
func tokens(d dialect.Dialect) *regexp.Regexp {
	literal := shortLiteral
	if d.LongString != "" {
		literal = d.LongString + "|" + shortLiteral
	}
	return regexp.MustCompile(`(` + d.Comment + `)|(` + literal + `)|[\pL_][\pL\pN_]*`)
}

// colour splits code into lines of spans.
func colour(d dialect.Dialect, code string) [][]Span {
	lines := [][]Span{nil}
	add := func(class Class, text string) {
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if part != "" {
				last := len(lines) - 1
				lines[last] = append(lines[last], Span{class, part})
			}
		}
	}
	done := 0
	for _, match := range tokens(d).FindAllStringSubmatchIndex(code, -1) {
		start := match[0]
		end := match[1]
		var class Class
		switch {
		case match[2*commentGroup] >= 0:
			class = Comment
		case match[2*literalGroup] >= 0:
			class = Literal
		case slices.Contains(d.Keywords, code[start:end]):
			class = Keyword
		default:
			continue
		}
		add(Plain, code[done:start])
		add(class, code[start:end])
		done = end
	}
	add(Plain, code[done:])
	return lines
}
