package check

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/solver/notation"
)

// A format reads moves whose wording we are told.
type format struct {
	*naming
	template       notation.Move
	whole, inside  *regexp.Regexp
	from, to, disc int // groups; disc is 0 if there is none to trust
}

var spaces = regexp.MustCompile(`\s+`)

func newFormat(n *naming, t notation.Move) (*format, error) {
	f := &format{naming: n, template: t, from: slices.Index(t.Fields, notation.From) + 1, to: slices.Index(t.Fields, notation.To) + 1,
		disc: slices.Index(t.Fields, notation.Disc) + 1}
	if f.from == 0 || f.to == 0 {
		return nil, errors.New("the format needs both {from} and {to}; add them, as in '{from} > {to}'")
	}
	names := slices.Clone(n.names)
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	isNumber := func(i int) bool { return t.Fields[i] == notation.Step || t.Fields[i] == notation.Disc }
	var pattern string
	numbers, between := 0, false // in the run of digits that the pattern is in; a peg follows one of them
	for i, text := range t.Texts {
		if text == "" || strings.TrimSpace(text) != "" || i == 0 || i == len(t.Fields) {
			pattern += spaces.ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s*`)
		} else {
			pattern += `\s+`
		}
		if strings.Trim(text, "0123456789") != "" || i > 0 && !isNumber(i-1) && !n.numbered {
			numbers, between = 0, false
		}
		switch {
		case i == len(t.Fields):
		case !isNumber(i):
			pattern, between = pattern+"("+strings.Join(names, "|")+")", numbers > 0
		case between:
			return nil, errors.New("here a numbered peg cannot be told apart from the numbers around it; put something between them")
		default:
			if pattern, numbers = pattern+`(\d+)`, numbers+1; numbers > 1 {
				f.disc = 0 // {step}{disc} cannot be taken apart
			}
		}
	}
	var err error
	if f.inside, err = regexp.Compile("(?i)" + pattern); err == nil {
		f.whole, err = regexp.Compile(`(?i)^\s*` + pattern + `\s*$`)
	}
	return f, err
}

// read takes each line that is a move, and the moves inside other lines. Where
// most lines are whole moves, one with more words around it is a heading,
// unless those are a prompt.
func (f *format) read(text string) *reading {
	r := &reading{patterns: []string{f.template.String()}}
	whole, sampled := 0, 0
	for _, line := range lines(text) {
		if sampled++; f.whole.MatchString(line) {
			whole++
		}
		if sampled == 64 {
			break
		}
	}
	for number, line := range lines(text) {
		matches := [][]int{f.whole.FindStringSubmatchIndex(line)}
		if matches[0] == nil {
			matches = slices.DeleteFunc(f.inside.FindAllStringSubmatchIndex(line, -1), func(at []int) bool {
				before, after := line[:at[0]], line[at[1]:]
				around := !endsInSign(before) || strings.ContainsFunc(after, unicode.IsLetter) ||
					len(r.moves) > 0 && strings.ContainsFunc(before, unicode.IsLetter)
				return !boundary(line, at[0]) || !boundary(line, at[1]) || whole > 1 && around
			})
		}
		if len(matches) == 0 {
			r.passOver(number, line)
		}
		for _, at := range matches {
			group := func(i int) string { return line[at[2*i]:at[2*i+1]] }
			m := move{line: int32(number), from: f.peg(group(f.from)), to: f.peg(group(f.to)), disc: noDisc}
			if f.disc > 0 {
				n, _ := strconv.ParseInt(group(f.disc), 10, 32) // too large a number becomes the largest
				m.disc = label(int32(n))
			}
			r.moves = append(r.moves, m)
		}
	}
	return r
}

func (f *format) peg(name string) int8 {
	if i := slices.Index(f.names, name); i >= 0 {
		return int8(i)
	}
	return int8(slices.IndexFunc(f.names, func(other string) bool { return strings.EqualFold(name, other) }))
}
