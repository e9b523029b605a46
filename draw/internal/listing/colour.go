package listing

import (
	"regexp"
	"slices"
	"strings"
	"sync"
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

// A syntax is as much of a language as colouring needs.
type syntax struct {
	tokens   func() *regexp.Regexp // its groups are a comment, a literal and a word
	keywords string
}

func tokens(comments, long string) func() *regexp.Regexp {
	const literals = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.]*`
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(` + comments + `)|(` + long + literals + `)|([\pL_][\pL\pN_]*)`)
	})
}

var (
	likeC      = tokens(`//.*|/\*(?s:.*?)\*/`, "")
	likePython = tokens(`#.*`, `"""(?s:.*?)"""|'''(?s:.*?)'''|`)
)

const sharedKeywords = "if else for while do switch case default break continue return "

var (
	cSyntax = syntax{likeC, sharedKeywords + "void int char long short float double unsigned signed const static struct enum " +
		"sizeof register goto bool auto class template typename new delete try catch throw true false nullptr this"}
	javaSyntax = syntax{likeC, sharedKeywords + "void int char long short float double byte boolean var final static public " +
		"private protected class new try catch finally throw throws instanceof true false null this"}
	goSyntax     = syntax{likeC, sharedKeywords + "func var range int string"}
	pythonSyntax = syntax{likePython, "def if elif else for while break continue return yield from in is not and or try except " +
		"finally raise with as lambda pass global nonlocal assert del True False None"}
)

// colour splits text into lines of spans.
func (s syntax) colour(text string) [][]Span {
	lines := [][]Span{nil}
	keywords := strings.Fields(s.keywords)
	end := 0
	add := func(class Class, text string) {
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if part != "" {
				lines[len(lines)-1] = append(lines[len(lines)-1], Span{class, part})
			}
		}
	}
	for _, at := range s.tokens().FindAllStringSubmatchIndex(text, -1) {
		class := Keyword
		token := text[at[0]:at[1]]
		switch {
		case at[2] >= 0:
			class = Comment
		case at[4] >= 0:
			class = Literal
		case !slices.Contains(keywords, token):
			continue
		}
		add(Plain, text[end:at[0]])
		add(class, token)
		end = at[1]
	}
	add(Plain, text[end:])
	return lines
}
