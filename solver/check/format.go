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
	numbers := 0
	between := false // in the run of digits that the pattern is in; a peg follows one of them
	for i, text := range t.Texts {
		if text == "" || strings.TrimSpace(text) != "" || i == 0 || i == len(t.Fields) {
			pattern += spaces.ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s*`)
		} else {
			pattern += `\s+`
		}
		if strings.Trim(text, "0123456789") != "" || i > 0 && !isNumber(i-1) && !n.numbered {
			numbers = 0
			between = false
		}
		switch {
		case i == len(t.Fields):
		case !isNumber(i):
			pattern = pattern + "(" + strings.Join(names, "|") + ")"
			between = numbers > 0
		case between:
			return nil, errors.New("here a numbered peg cannot be told apart from the numbers around it; put something between them")
		default:
			pattern = pattern + `(\d+)`
			numbers = numbers + 1
			if numbers > 1 {
				f.disc = 0 // {step}{disc} cannot be taken apart
			}
		}
	}
	var err error
	f.inside, err = regexp.Compile("(?i)" + pattern)
	if err == nil {
		f.whole, err = regexp.Compile(`(?i)^\s*` + pattern + `\s*$`)
	}
	return f, err
}

// read takes each line that is a move, and the moves inside other lines. Where
// most lines are whole moves, one with more words around it is a heading,
// unless those are a prompt.
func (f *format) read(text string) *reading {
	r := &reading{naming: f.naming, forward: true, patterns: []string{f.template.String()}}
	whole := 0
	sampled := 0
	for _, line := range lines(text) {
		sampled++
		if f.whole.MatchString(line) {
			whole++
		}
		if sampled == 64 {
			break
		}
	}
	for number, line := range lines(text) {
		if at := f.whole.FindStringSubmatchIndex(line); at != nil {
			r.moves = append(r.moves, f.move(number, line, at))
			continue
		}
		first := len(r.moves) == 0
		lastLetter := strings.LastIndexFunc(line, unicode.IsLetter)
		for start := 0; start < len(line); { // one at a time, since a line may hold millions
			at := f.inside.FindStringSubmatchIndex(line[start:])
			if at == nil {
				break
			}
			from := start + at[0]
			end := start + at[1]
			before := line[:start+at[0]]
			around := whole > 1 && (!endsInSign(before) || lastLetter >= end ||
				!first && strings.ContainsFunc(head(before, 200), unicode.IsLetter))
			if boundary(line, from) && boundary(line, end) && !around {
				r.moves = append(r.moves, f.move(number, line[start:], at))
			}
			start = end
		}
	}
	return r
}

func (f *format) move(number int, text string, at []int) move {
	group := func(i int) string { return text[at[2*i]:at[2*i+1]] }
	m := move{line: int32(number), from: int8(f.place(group(f.from))), to: int8(f.place(group(f.to))), disc: noDisc}
	if f.disc > 0 {
		n, _ := strconv.ParseInt(group(f.disc), 10, 32) // too large a number becomes the largest
		m.disc = label(int32(n))
	}
	return m
}
