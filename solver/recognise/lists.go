package recognise

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

var (
	digits = regexp.MustCompile(`\d+`)
	taking = regexp.MustCompile(`(?i)pop|remove|poll`)
	quoted = regexp.MustCompile(`'[^']+'|"[^"]+"`)
)

// listMoves reads the moves from pegs that are lists: between two glimpses of
// them, one has lost a disc and another has gained it. Any other change is a doubt.
func (ch *choice) listMoves() *moves {
	m := newMoves(ch.listNames())
	source := strings.Split(ch.program.Source, "\n")
	if len(ch.params) < 3 || !strings.HasPrefix(ch.values[0], "\x00") {
		return m
	}
	heights := func(c *trace.Call, atEnd bool) (h [3]int) {
		for place, i := range ch.params {
			text := c.Args[i].Spelled()
			if atEnd && i < len(c.Detail.After) {
				text = c.Detail.After[i]
			}
			h[ch.pegsOf(c)[place]] = len(digits.FindAllString(text, -1))
		}
		return h
	}
	for _, c := range ch.calls {
		was := heights(c, false)
		since := ch.function.First
		glimpse := func(now [3]int, events, line int) {
			change := []int{now[0] - was[0], now[1] - was[1], now[2] - was[2]}
			from := slices.Index(change, -1)
			to := slices.Index(change, 1)
			at := spot{c, events}
			pegs := ch.pegsOf(c)
			if from < 0 || to < 0 || !slices.Contains(change, 0) {
				m.doubts = m.doubts || now != was
				return
			}
			m.after[at] = [2]int{from, to}
			m.lines[at] = lineThatTakes(source, since, line)
			m.ways[way{m.lines[at], [2]int{slices.Index(pegs[:], from), slices.Index(pegs[:], to)}, false}] = true
		}
		for i, e := range c.Events {
			if e.Call != nil {
				glimpse(heights(e.Call, false), i, e.At)
				was = heights(e.Call, true)
				since = e.At
			}
		}
		if c.Returned {
			glimpse(heights(c, true), len(c.Events), cmp.Or(c.Detail.EndAt, ch.function.Last))
		}
	}
	if m.doubts {
		return newMoves(nil)
	}
	return m
}

// lineThatTakes returns the one line in a range that takes something from a list, or 0.
func lineThatTakes(source []string, first, last int) (found int) {
	for line := max(first, 1); line <= min(last, len(source)); line++ {
		if taking.MatchString(source[line-1]) && found > 0 {
			return 0
		} else if taking.MatchString(source[line-1]) {
			found = line
		}
	}
	return found
}

// listNames returns the names that the pegs carry with them, or nil.
func (ch *choice) listNames() (names []string) {
	for _, i := range ch.params {
		names = append(names, unquoted(quoted.FindString(ch.calls[0].Args[i].Spelled())))
	}
	if puzzle.ValidateNames(names) != nil {
		return nil
	}
	return names
}
