package syntax

import "slices"

// Package returns the name in a Java file's package line, if it has one.
func (s *Source) Package() (name string) {
	for i := 1; s.is(0, "package") && !s.is(i, ";", ""); i++ {
		name += s.Text(i)
	}
	return name
}

func (s *Source) isJavaClass(i int) bool {
	return s.is(i, "class", "interface", "enum", "record") && s.isWord(i+1) && !s.is(i-1, ".") && !s.is(i+2, "=", ";")
}

// PublicClass returns the class after which a Java file must be named, if it has one.
func (s *Source) PublicClass() string {
	for i := s.until(0, len(s.tokens), "public"); i < len(s.tokens); i++ {
		if s.isJavaClass(i) {
			return s.Text(i + 1)
		}
	}
	return ""
}

// MainClass returns the class that has main, as the virtual machine names it. The public one goes first.
func (s *Source) MainClass() (found string) {
	public := s.PublicClass()
	for _, f := range s.byName["main"] {
		name := ""
		for _, c := range slices.Backward(s.Classes) {
			if c.Open < f.name && f.name < c.Close {
				name = c.binaryName()
				break
			}
		}
		if name != "" && (found == "" || name == public) {
			found = name
		}
	}
	return found
}

func (c *Class) binaryName() string {
	if c.outer == nil {
		return c.Name
	}
	return c.outer.binaryName() + "$" + c.Name
}
