// Package askable decides which calls of a story a student can be asked about.
// The deck, the worksheet and the player's quiz all choose from these.
package askable

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace/data"
)

// MostAnswers is the longest list of calls or lines that a student is asked to write.
const MostAnswers = 6

// A Filter chooses the calls that a question can name.
type Filter struct {
	Label    func(*story.Call) string // writes a call as the student sees it
	Root     *story.Call              // the one outermost call that the questions are about; nil is all
	LastCall int64                    // a student follows no more calls than these
}

// IsWhole reports whether we have cut nothing off a line.
func IsWhole(line string) bool { return !strings.Contains(line, "…") }

// record matches the beginning of an object that is written with its class, as in Routes{...}.
var record = regexp.MustCompile(`^[\pL\pN_]+[({]`)

// IsWholeValue reports whether we have cut nothing off a value. An object is never written with all of its fields.
func IsWholeValue(text string) bool {
	return IsWhole(text) && (record.MatchString(text) || !strings.Contains(text, data.Ellipsis))
}

// IsInnerCall reports whether another call makes c. A generator that resumes is not called again.
func IsInnerCall(c *story.Call) bool { return c.Level > 0 && !c.Detail().Resumed }

// Returns reports whether a call ends by returning.
func Returns(c *story.Call) bool {
	return c.Outcome() == story.Returns || c.Outcome() == story.DeadEnd
}

// HasResult reports whether a student can write what a call returns.
func HasResult(c *story.Call) bool {
	return Returns(c) && c.Result() != "" && c.IsResultKnowable()
}

// Output returns the first lines that a call prints, without the blank ones.
// It returns none if a student could not write them.
func Output(s *story.Story, c *story.Call) []string {
	const linesRead = 4 * MostAnswers // enough that blank lines leave some answers
	if !Returns(c) {
		return nil
	}
	var lines []string
	for _, line := range s.PrintedBy(c, linesRead) {
		if !IsWhole(line) {
			return nil
		}
		if strings.TrimSpace(line) != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Distinct returns the first call with each label, in order. A question names only these, so that it is clear which call is meant.
func (f Filter) Distinct(s *story.Story) []*story.Call {
	var calls []*story.Call
	last := big.NewInt(f.LastCall)
	if f.Root != nil {
		s = s.Within(f.Root)
		last.Add(last, story.Sum(f.Root.Order, -1))
	}
	seen := map[string]bool{}
	s.Top.Walk(0, func(c *story.Call) {
		if c.Order.Cmp(last) > 0 {
			return
		}
		label := f.Label(c)
		if !seen[label] {
			seen[label] = true
			calls = append(calls, c)
		}
	})
	return calls
}

// Calls returns the distinct calls that a student can write.
func (f Filter) Calls(s *story.Story) []*story.Call {
	return slices.DeleteFunc(f.Distinct(s), func(c *story.Call) bool { return !f.CanWrite(c) })
}

// CanWrite reports whether a student can write a call. One of Hanoi has only its discs and pegs to tell.
func (f Filter) CanWrite(c *story.Call) bool {
	if c.Detail().Resumed || c.Source.Fold != nil {
		return false
	}
	return c.Task.N > 0 || c.IsKnowable()
}

// WithStack returns those of the calls whose stack a student can write.
// A call that the first one makes is too easy, and is returned only if there is no deeper one.
func (f Filter) WithStack(calls []*story.Call) []*story.Call {
	var shallow, deep []*story.Call
	for _, c := range calls {
		if c.Level == 0 || c.Level >= MostAnswers {
			continue
		}
		if slices.ContainsFunc(c.Stack(), func(open *story.Call) bool { return !f.CanWrite(open) }) {
			continue
		}
		if c.Level == 1 {
			shallow = append(shallow, c)
		} else {
			deep = append(deep, c)
		}
	}
	if len(deep) == 0 {
		return shallow
	}
	return deep
}

// HasCaller reports whether a student can write who goes on after a call has returned.
func (f Filter) HasCaller(c *story.Call) bool {
	return IsInnerCall(c) && Returns(c) && f.CanWrite(c.Parent)
}

// HasSequel reports whether a student can also write what the caller does next.
func (f Filter) HasSequel(c *story.Call) bool {
	if !f.HasCaller(c) || !Returns(c.Parent) {
		return false
	}
	rest := c.Parent.Parts[c.Step+1:]
	switch {
	case len(rest) == 0:
		return c.Parent.IsResultKnowable() && IsWhole(c.Parent.Changed())
	case rest[0].Call != nil:
		return f.CanWrite(rest[0].Call)
	}
	return IsWhole(rest[0].Text)
}
