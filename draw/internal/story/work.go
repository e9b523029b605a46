package story

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// Work is one argument, added up over the calls of each level.
type Work struct {
	Argument string // its name or its position
	ByLength bool   // of a list or a string; else by value
	ByOwning bool   // Argument is the data, and a term is the cells or nodes that a call owns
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
		at := s.position(c, name)
		if at < 0 || c.Detail().Resumed {
			continue
		}
		term, isLength := measure(c.argument(at))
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
func measure(item data.Item) (n *big.Int, isLength bool) {
	if items, isKnown := item.Len(); isKnown {
		return big.NewInt(int64(items)), true
	}
	if item.Kind == data.Integer && item.Length == 0 {
		n, _ = new(big.Int).SetString(item.Text, 10)
	}
	return n, false
}

// Measure returns the value of a call's argument if that is a small whole number, or else its length.
func (s *Story) Measure(c *Call, name string) (n int, isLength, ok bool) {
	at := s.position(c, name)
	if at < 0 {
		return 0, false, false
	}
	term, isLength := measure(c.argument(at))
	if term == nil || term.BitLen() >= 31 {
		return 0, false, false
	}
	return int(term.Int64()), isLength, true
}
