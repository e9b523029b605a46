package story

import (
	"math/big"
	"strings"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// Brief writes a value as the variables under the code have it.
func (s *Story) Brief(item data.Item) string { return s.speller.brief(item) }

// ChangesSince lists where an object differs from what it was in an earlier heap, as in a[2..3] = 1, 7.
func (s *Story) ChangesSince(earlier data.Heap, name string, now data.Item) []string {
	return changes(s.speller, printable(name, longestName), data.Item{Value: now.Value, Heap: earlier}, now)
}

// SourceLine returns a line of the program without its indent, or nothing if there is no such line.
func (s *Story) SourceLine(number int) string {
	if s.Program == nil {
		return ""
	}
	for line := range strings.Lines(s.Program.Source) {
		number--
		if number == 0 {
			return OneLine(line)
		}
	}
	return ""
}

// SiteText returns a call as the source has it, or nothing if that is not known.
func (s *Story) SiteText(p Part) string { return OneLine(s.site(p.site).Text) }

// OneLine returns some source as it can be printed, with single spaces.
func OneLine(source string) string { return Printable(strings.Join(strings.Fields(source), " ")) }

// Typical returns an outermost call that shows how the recursion works: the first that returns with
// several calls inside it, or else with one. It returns nil if there is none.
func (s *Story) Typical() (typical *Call) {
	for _, c := range s.Top.Calls() {
		if !c.hasEnded() || c.firstCall() == nil {
			continue
		}
		if c.Inner.Cmp(one) > 0 {
			return c
		}
		if typical == nil {
			typical = c
		}
	}
	return typical
}

// AddUpOwned sets Work to the sums of how much of some data each call owns. Owns reports false for a call that has other data.
func (s *Story) AddUpOwned(name string, owns func(*trace.Call) (int, bool)) {
	work := &Work{Argument: printable(name, longestName), ByOwning: true, Total: zero}
	s.Top.Walk(0, func(c *Call) {
		if c.Level == len(work.Levels) {
			work.Levels = append(work.Levels, Level{Sum: zero})
		}
		if count, has := owns(c.Source); has && !c.Detail().Resumed {
			work.add(c.Level, big.NewInt(int64(count)))
		}
	})
	s.Work = work
}
