package story

import (
	"math/big"
	"regexp"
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

// AddUp sets Work. It refuses a sum that it cannot be sure of.
func (s *Story) AddUp(name string) (err error) {
	w := &Work{Argument: printable(name, longestName), Total: zero}
	terms := 0
	s.Top.Walk(0, func(c *Call) {
		if c.Level == len(w.Levels) {
			w.Levels = append(w.Levels, Level{Sum: zero})
		}
		at := s.argument(c, name)
		if c.Source.Fold != nil {
			err = &ArgumentError{name, "cannot be added up, since the trace has folded calls"}
		}
		if at < 0 || c.Detail().Resumed || err != nil {
			return
		}
		value := unescaped(c.Source.Args[at])
		term, isNumber := new(big.Int).SetString(value, 10)
		if n, whole := length(value); whole {
			term = big.NewInt(int64(n))
		} else if !isNumber {
			err = &ArgumentError{name, "is neither a whole number nor a whole list or string in " + c.Text()}
			return
		}
		terms++
		if terms > 1 && w.ByLength == isNumber {
			err = &ArgumentError{name, "is a number in some calls, and a list or string in others"}
		}
		level := &w.Levels[c.Level]
		w.ByLength, w.Total, level.Terms, level.Sum = !isNumber, sum(w.Total, term), append(level.Terms, term), sum(level.Sum, term)
	})
	s.Work = w
	if terms == 0 && err == nil {
		return s.noArgument(name)
	}
	return err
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
	if value[0] == '"' || value[0] == '\'' {
		n = utf8.RuneCountInString(escape.ReplaceAllString(value[1:len(value)-1], "x"))
		return n, len(value) < longString || !strings.Contains(value, "...")
	}
	bare := quoted.ReplaceAllString(value, "x")
	if !strings.Contains("[{(", value[:1]) || strings.Contains(bare, "...") || strings.Contains(bare, "…") {
		return 0, false
	}
	depth := 0
	inside := strings.TrimSuffix(strings.TrimSpace(bare[1:len(bare)-1]), ",")
	for _, r := range inside {
		switch {
		case strings.ContainsRune("[{(", r):
			depth++
		case strings.ContainsRune("]})", r):
			depth--
		case r == ',' && depth == 0:
			n++
		}
	}
	return min(n+1, len(inside)), true
}
