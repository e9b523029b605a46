package story

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An ArgumentError says why an argument cannot be shown or added up.
type ArgumentError struct{ Name, Why string }

func (e *ArgumentError) Error() string { return fmt.Sprintf("the argument %.40q %s", e.Name, e.Why) }

// argument returns the index of a call's argument, or -1. A position counts from 1, and leaves out the object of a method.
func (s *Story) argument(c *Call, name string) int {
	at := slices.Index(s.Program.FunctionOf(c.Source).Parameters, name)
	if position, err := strconv.Atoi(name); err == nil && position > 0 {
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

func (s *Story) isMethod(c *Call) bool {
	names := s.Program.FunctionOf(c.Source).Parameters
	return len(names) > 0 && s.Program.Language == "python" && (names[0] == "self" || names[0] == "cls")
}

func (s *Story) noArgument(name string) error {
	if names := s.Program.FunctionOf(s.Root().Source).Parameters; len(names) > 0 {
		return &ArgumentError{name, "is in no call; the first has " + Printable(strings.Join(names, ", "))}
	}
	return &ArgumentError{name, "is in no call; give a position, counted from 1"}
}

// Choose hides all arguments but those with some names or positions.
func (s *Story) Choose(names []string) error {
	s.chosen = true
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
	returned := map[string]int{} // when, on the clock
	saved := 0                   // up to when a memo would have made no call
	s.Top.Walk(0, func(c *Call) {
		key := s.identity(c)
		end, seen := returned[key]
		c.Repeat = seen && !c.Detail().Resumed && end < c.Begin
		if c.Repeat {
			s.Repeats++
		} else if (!seen || c.End < end) && c.Detail().Raised == "" {
			returned[key] = c.End
		}
		if c.Repeat && c.Begin > saved {
			s.Savings = sum(s.Savings, c.Inner)
			saved = c.End
		}
	})
}

// identity is the same for equal calls. An object whose spelling may not tell all of it equals only itself.
func (s *Story) identity(c *Call) string {
	key := c.Source.Name
	objects := c.Detail().Objects
	for i, arg := range c.Source.Args {
		if s.chosen && !c.shows(i) {
			continue
		}
		if s.Program == nil && strings.ContainsAny(string(arg), `{\`) {
			arg = canonical(arg)
		}
		key += "\x00" + string(arg)
		if s.Program == nil {
			continue
		}
		if _, whole := length(string(arg)); whole {
			continue
		}
		if i < len(objects) && objects[i] != 0 {
			key += "#" + strconv.Itoa(objects[i])
		} else if strings.Contains(string(arg), "...") { // a copy that was not recorded whole
			key += c.Name()
		}
	}
	return key
}
