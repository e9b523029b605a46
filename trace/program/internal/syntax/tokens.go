package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

type token struct {
	text         string
	offset, line int
	partner      int // of a bracket; the last token if it has none
	word         bool
	conditional  bool // it stands under an #if, so it may not be compiled
}

// A macro is what a #define stands for.
type macro struct {
	words    []string
	literals []string
}

// patterns are compiled when first needed, since most commands parse no source.
var patterns = sync.OnceValue(func() (p struct{ lexeme, word, literal, directive *regexp.Regexp }) {
	const (
		comment   = `//.*|/\*(?s:.*?)\*/`
		directive = `^[ \t]*#(?:\\\n|/\*(?s:.*?)\*/|.)*`
		textBlock = `"""(?:\\(?s:.)|[^\\])*?"""`
		rawString = `R"\((?s:.*?)\)"|R"\w+\((?s:.*?)\)\w+"`
		literal   = `"(?:\\(?s:.)|[^"\\\n])*"`
		character = `'(?:\\.|[^'\\\n])*'`
		word      = `[\pL_$][\pL\pN_$]*`
		number    = `\d[\w.']*`
		operator  = `::|->|<<=?|\+\+|--|&&|\|\||[-+*/%&|^=!<>]=|\S`
	)
	p.lexeme = regexp.MustCompile("(?m)" + strings.Join(
		[]string{comment, directive, textBlock, rawString, literal, character, word, number, operator}, "|"))
	p.word = regexp.MustCompile(word)
	p.literal = regexp.MustCompile(literal)
	p.directive = regexp.MustCompile(`^\s*#\s*(\w*)\s*(\w*)((?s:.*))`)
	return p
})

func (s *Source) readTokens() {
	line := 1
	end := 0
	var conditions []bool // for each #if that is open: it is more than the guard of a header
	for _, at := range patterns().lexeme.FindAllStringIndex(s.text, -1) {
		line += strings.Count(s.text[end:at[0]], "\n")
		end = at[0]
		text := s.text[at[0]:at[1]]
		if strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*") {
			continue
		}
		directive := patterns().directive.FindStringSubmatch(text)
		switch {
		case directive == nil:
			isWord := patterns().word.FindString(text) == text
			isConditional := slices.Contains(conditions, true)
			s.tokens = append(s.tokens, token{text: text, offset: at[0], line: line, word: isWord, conditional: isConditional})
		case directive[1] == "define":
			body := directive[3]
			s.macros[directive[2]] = macro{patterns().word.FindAllString(body, -1), patterns().literal.FindAllString(body, -1)}
		case strings.HasPrefix(directive[1], "if"):
			conditions = append(conditions, !isGuard(directive, s.text[at[1]:]))
		case directive[1] == "endif" && len(conditions) > 0:
			conditions = conditions[:len(conditions)-1]
		}
	}
}

// isGuard reports whether a directive is an #ifndef whose name the text after it defines at once.
func isGuard(directive []string, after string) bool {
	next := patterns().directive.FindStringSubmatch(patterns().lexeme.FindString(after))
	return directive[1] == "ifndef" && next != nil && next[1] == "define" && next[2] == directive[2]
}

func (s *Source) pairBrackets() {
	var open []int
	for i := range s.tokens {
		s.tokens[i].partner = len(s.tokens) - 1
		switch {
		case s.is(i, "(", "[", "{"):
			open = append(open, i)
		case s.is(i, ")", "]", "}") && len(open) > 0:
			partner := open[len(open)-1]
			open = open[:len(open)-1]
			s.tokens[i].partner = partner
			s.tokens[partner].partner = i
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

// Len returns the number of tokens.
func (s *Source) Len() int { return len(s.tokens) }

func (s *Source) is(i int, texts ...string) bool { return slices.Contains(texts, s.Text(i)) }
func (s *Source) isWord(i int) bool              { return s.Text(i) != "" && s.tokens[i].word }

func (s *Source) isMacro(i int) bool {
	_, defined := s.macros[s.Text(i)]
	return defined
}

// lineOf returns the line of a token, or of the last one if it is past the end.
func (s *Source) lineOf(i int) int { return s.tokens[min(i, len(s.tokens)-1)].line }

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

// has reports whether one of some tokens stands between two places, at any depth.
func (s *Source) has(start, end int, texts ...string) bool {
	for i := start; i < end; i++ {
		if s.is(i, texts...) {
			return true
		}
	}
	return false
}

// gap returns a space if anything stands between a token and the one before it.
func (s *Source) gap(i int) string {
	if i > 0 && i < len(s.tokens) && s.tokens[i-1].line < s.tokens[i].line && (s.is(i-1, "(", "[") || s.is(i, ")", "]", ".")) {
		return "" // a long line was broken there
	}
	if i > 0 && i < len(s.tokens) && s.tokens[i-1].offset+len(s.tokens[i-1].text) < s.tokens[i].offset {
		return " "
	}
	return ""
}

// spelled returns some tokens as the source has them, on one line and without comments.
func (s *Source) spelled(start, end int) string {
	var text strings.Builder
	for i := start; i < end; i++ {
		if i > start {
			text.WriteString(s.gap(i))
		}
		text.WriteString(s.Text(i))
	}
	return text.String()
}
