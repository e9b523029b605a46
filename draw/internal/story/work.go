package story

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Work is one argument, added up over the calls of each level.
type Work struct {
	Argument string // its name or its position
	ByLength bool   // of a list or a string; else by value
	Levels   []Level
	Total    *big.Int
}

// A Level has the terms of one level's sum.
type Level struct {
	Terms []*big.Int
	Sum   *big.Int
}

// AddUp sets Work to the sums of an argument. It refuses a sum that it cannot be sure of.
func (s *Story) AddUp(name string) error {
	var calls []*Call
	s.Top.Walk(0, func(c *Call) { calls = append(calls, c) })
	if slices.ContainsFunc(calls, func(c *Call) bool { return c.Source.Fold != nil }) {
		return &ArgumentError{name, "cannot be added up, since the trace has folded calls"}
	}
	work := &Work{Argument: printable(name, longestName), Total: zero}
	hasTerm := false
	for _, c := range calls {
		if c.Level == len(work.Levels) {
			work.Levels = append(work.Levels, Level{Sum: zero})
		}
		at := s.argument(c, name)
		if at < 0 || c.Detail().Resumed {
			continue
		}
		term, isLength := measure(unescaped(c.Source.Args[at]))
		if term == nil {
			return &ArgumentError{name, "is neither a whole number nor a whole list or string in " + c.Text()}
		}
		if hasTerm && isLength != work.ByLength {
			return &ArgumentError{name, "is a number in some calls, and a list or string in others"}
		}
		hasTerm = true
		work.ByLength = isLength
		work.add(c.Level, term)
	}
	if !hasTerm {
		return s.noArgument(name)
	}
	s.Work = work
	return nil
}

func (w *Work) add(level int, term *big.Int) {
	l := &w.Levels[level]
	l.Terms = append(l.Terms, term)
	l.Sum = sum(l.Sum, term)
	w.Total = sum(w.Total, term)
}

// measure returns the length of a list or a string, or the value of a whole number. Of anything else it returns nil.
func measure(value string) (n *big.Int, isLength bool) {
	if items, isWhole := length(value); isWhole {
		return big.NewInt(int64(items)), true
	}
	n, _ = new(big.Int).SetString(value, 10)
	return n, false
}

var (
	quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`)
	escape = regexp.MustCompile(`\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[0-7]{1,3}|.)`)
)

// length counts the items of a list, set or map, or the characters of a string,
// in JSON or as a tracer spells it. It is not whole if the tracer has cut it, or if it is neither.
func length(value string) (n int, whole bool) {
	const longString = 190 // a tracer cuts only longer ones
	if len(value) < 2 || closing(value) == "" {
		return 0, false
	}
	if isQuoted(value) {
		letters := escape.ReplaceAllString(unwrapped(value), "x")
		mayBeCut := len(value) >= longString && strings.Contains(value, "...")
		return utf8.RuneCountInString(letters), !mayBeCut
	}
	bare := quoted.ReplaceAllString(value, "x") // the commas in a string part nothing
	isCut := strings.Contains(bare, "...") || strings.Contains(bare, "…")
	if !strings.Contains(opening, value[:1]) || isCut {
		return 0, false
	}
	return countItems(unwrapped(bare)), true
}

// opening are the brackets that begin a list, a set or a map.
const opening = "[{("

// unwrapped returns a value without its brackets or quotes.
func unwrapped(value string) string { return value[1 : len(value)-1] }

// countItems counts what the commas part, outside inner brackets.
func countItems(list string) int {
	list = strings.TrimSuffix(strings.TrimSpace(list), ",")
	if list == "" {
		return 0
	}
	items := 1
	depth := 0
	for _, r := range list {
		switch {
		case strings.ContainsRune(opening, r):
			depth++
		case strings.ContainsRune("]})", r):
			depth--
		case r == ',' && depth == 0:
			items++
		}
	}
	return items
}
