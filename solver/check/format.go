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
	whole, inside  *regexp.Regexp // match a line that is one move, and a move anywhere in a line
	from, to, disc int            // groups of those patterns; disc is 0 if there is none to trust
}

var spaces = regexp.MustCompile(`\s+`)

func newFormat(n *naming, t notation.Move) (*format, error) {
	groupOf := func(field notation.Field) int { return slices.Index(t.Fields, field) + 1 }
	f := &format{naming: n, template: t, from: groupOf(notation.From), to: groupOf(notation.To), disc: groupOf(notation.Disc)}
	if f.from == 0 || f.to == 0 {
		return nil, errors.New("the format needs both {from} and {to}; add them, as in '{from} > {to}'")
	}
	if err := f.checkDigits(); err != nil {
		return nil, err
	}
	pattern := f.pattern()
	var err error
	f.inside, err = regexp.Compile("(?i)" + pattern)
	if err != nil {
		return nil, err
	}
	f.whole, err = regexp.Compile(`(?i)^\s*` + pattern + `\s*$`)
	return f, err
}

func isNumberField(field notation.Field) bool {
	return field == notation.Step || field == notation.Disc
}

// checkDigits looks at placeholders that print as one string of digits. It refuses a peg between two numbers there,
// and gives up the disc if two numbers touch, as in {step}{disc}.
func (f *format) checkDigits() error {
	fields := f.template.Fields
	numbers := 0        // in the current string of digits
	pegFollows := false // one of those numbers
	for i, field := range fields {
		afterOtherText := strings.Trim(f.template.Texts[i], "0123456789") != ""
		afterPegName := i > 0 && !isNumberField(fields[i-1]) && !f.numbered
		if afterOtherText || afterPegName {
			numbers = 0
			pegFollows = false
		}
		if !isNumberField(field) {
			pegFollows = numbers > 0
			continue
		}
		if pegFollows {
			return errors.New("here a numbered peg cannot be told apart from the numbers around it; put something between them")
		}
		numbers++
		if numbers > 1 {
			f.disc = 0
		}
	}
	return nil
}

// pattern returns the template as a regular expression, with a group for each placeholder.
func (f *format) pattern() (pattern string) {
	names := slices.Clone(f.names)
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	fields := f.template.Fields
	for i, text := range f.template.Texts {
		isLast := i == len(fields)
		onlySpaces := text != "" && strings.TrimSpace(text) == ""
		if onlySpaces && i > 0 && !isLast {
			pattern += `\s+` // nothing else parts two placeholders
		} else {
			pattern += spaces.ReplaceAllLiteralString(regexp.QuoteMeta(text), `\s*`)
		}
		if isLast {
			break
		}
		if isNumberField(fields[i]) {
			pattern += `(\d+)`
		} else {
			pattern += "(" + strings.Join(names, "|") + ")"
		}
	}
	return pattern
}

// read takes each line that is a move, and the moves inside other lines. Where
// most lines are whole moves, one with more words around it is a heading,
// unless those are a prompt.
func (f *format) read(text string) *reading {
	r := &reading{naming: f.naming, forward: true, patterns: []string{f.template.String()}}
	usuallyWhole := f.hasWholeLines(text)
	for number, line := range lines(text) {
		if at := f.whole.FindStringSubmatchIndex(line); at != nil {
			r.moves = append(r.moves, f.move(number, line, at))
		} else {
			r.moves = f.appendMovesInside(r.moves, number, line, usuallyWhole)
		}
	}
	return r
}

// hasWholeLines reports whether several of the first lines are one move each.
func (f *format) hasWholeLines(text string) bool {
	const sampleLines = 64
	whole := 0
	sampled := 0
	for _, line := range lines(text) {
		if f.whole.MatchString(line) {
			whole++
		}
		sampled++
		if sampled == sampleLines {
			break
		}
	}
	return whole > 1
}

// appendMovesInside finds the moves of a line one at a time, since it may hold millions.
func (f *format) appendMovesInside(moves []move, number int, line string, usuallyWhole bool) []move {
	mayHavePrompt := len(moves) == 0
	lastLetter := strings.LastIndexFunc(line, unicode.IsLetter)
	for done := 0; done < len(line); {
		rest := line[done:]
		at := f.inside.FindStringSubmatchIndex(rest)
		if at == nil {
			break
		}
		start := done + at[0]
		end := done + at[1]
		done = end
		if !isBoundary(line, start) || !isBoundary(line, end) {
			continue
		}
		if usuallyWhole && (lastLetter >= end || isHeadingStart(line[:start], mayHavePrompt)) {
			continue
		}
		moves = append(moves, f.move(number, rest, at))
	}
	return moves
}

// isHeadingStart reports whether the text before a move makes it part of a heading. A prompt ends in a sign.
func isHeadingStart(before string, mayBePrompt bool) bool {
	if !endsInSign(before) {
		return true
	}
	return !mayBePrompt && strings.ContainsFunc(head(before, lineSampleBytes), unicode.IsLetter)
}

func (f *format) move(number int, text string, at []int) move {
	group := func(i int) string { return text[at[2*i]:at[2*i+1]] }
	m := move{line: int32(number), from: int8(f.place(group(f.from))), to: int8(f.place(group(f.to))), disc: noDisc}
	if f.disc > 0 {
		n, _ := strconv.ParseInt(group(f.disc), 10, 32) // too large a number becomes the largest
		m.disc = discLabel(int32(n))
	}
	return m
}
