package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// An ArgumentError says why an argument cannot be shown or added up.
type ArgumentError struct{ Name, Why string }

func (e *ArgumentError) Error() string { return fmt.Sprintf("the argument %.40q %s", e.Name, e.Why) }

// argument returns the index of a call's argument, or -1. A position counts from 1, and leaves out the object of a method.
func (s *Story) argument(c *Call, name string) int {
	at := slices.Index(s.Program.FunctionOf(c.Source).Parameters, name)
	position, err := strconv.Atoi(name)
	if err == nil && position > 0 {
		at = position - 1
		if s.isMethod(c) {
			at = position
		}
	}
	if at >= len(c.Source.Args) {
		return -1
	}
	return at
}

// isMethod reports whether a call's first argument is the object of a method.
func (s *Story) isMethod(c *Call) bool {
	names := s.Program.FunctionOf(c.Source).Parameters
	return len(names) > 0 && slices.Contains(s.dialect.Receivers, names[0])
}

// noArgument returns the error for a name that no call has.
func (s *Story) noArgument(name string) error {
	if names := s.Program.FunctionOf(s.Root().Source).Parameters; len(names) > 0 {
		return &ArgumentError{name, "is in no call; the first has " + Printable(strings.Join(names, ", "))}
	}
	return &ArgumentError{name, "is in no call; give a position, counted from 1"}
}

// Choose hides all arguments but those with some names or positions.
func (s *Story) Choose(names []string) error {
	s.argsChosen = true
	found := map[string]bool{}
	s.Top.Walk(0, func(c *Call) {
		c.hidden = slices.Repeat([]bool{true}, len(c.Source.Args))
		for _, name := range names {
			if at := s.argument(c, name); at >= 0 {
				c.hidden[at] = false
				found[name] = true
			}
		}
	})
	for _, name := range names {
		if !found[name] {
			return s.noArgument(name)
		}
	}
	return nil
}

// MarkRepeats marks each call whose name and arguments are those of a call that has already returned.
func (s *Story) MarkRepeats() {
	s.Marked = true
	s.Savings = zero
	firstReturn := map[string]int{} // the time on the clock, for each identity
	savedUntil := 0                 // the end of the latest repeat whose inner calls are among the savings
	s.Top.Walk(0, func(c *Call) {
		identity := s.identity(c)
		returnedAt, isKnown := firstReturn[identity]
		c.Repeat = isKnown && returnedAt < c.Begin && !c.Detail().Resumed
		if !c.Repeat {
			isFirst := !isKnown || c.End < returnedAt
			if isFirst && c.Detail().Raised == "" {
				firstReturn[identity] = c.End
			}
			return
		}
		s.Repeats++
		if c.Begin > savedUntil {
			s.Savings = sum(s.Savings, c.Inner)
			savedUntil = c.End
		}
	})
}

// identity returns a text that is the same for equal calls.
func (s *Story) identity(c *Call) string {
	identity := c.Source.Name
	for i, arg := range c.Source.Args {
		switch {
		case s.argsChosen && !c.shows(i):
			continue
		case s.Program == nil:
			identity += "\x00" + jsonIdentity(arg)
		default:
			identity += "\x00" + c.spelledIdentity(i)
		}
	}
	return identity
}

// jsonIdentity is the same for equal values, whatever the order of their keys and however they are escaped.
func jsonIdentity(v trace.Value) string {
	if strings.ContainsAny(string(v), `{\`) {
		return string(canonical(v))
	}
	return string(v)
}

// spelledIdentity is that of a program's argument. If the spelling may not tell all of an object, it equals only itself.
func (c *Call) spelledIdentity(arg int) string {
	spelling := string(c.Source.Args[arg])
	objects := c.Detail().Objects
	_, isWhole := length(spelling)
	switch {
	case isWhole:
		return spelling
	case arg < len(objects) && objects[arg] != 0:
		return spelling + "#" + strconv.Itoa(objects[arg])
	case strings.Contains(spelling, "..."): // a copy that was not recorded whole
		return spelling + c.Name()
	}
	return spelling
}
