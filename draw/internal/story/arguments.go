package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/trace/data"
)

// An ArgumentError says why an argument cannot be shown or added up.
type ArgumentError struct{ Name, Why string }

func (e *ArgumentError) Error() string { return fmt.Sprintf("the argument %.40q %s", e.Name, e.Why) }

// position returns the index of a call's argument, or -1. A position counts from 1, and leaves out the object of a method.
func (s *Story) position(c *Call, name string) int {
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
			if at := s.position(c, name); at >= 0 {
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

// argument returns one of a call's arguments as it began. A story's own copy of a call has them spelled already.
func (c *Call) argument(i int) data.Item {
	if start := c.Detail().Start; start != nil && i < len(start.Variables) {
		return c.Source.Argument(i)
	}
	return data.Parse(string(c.Source.Args[i]))
}
