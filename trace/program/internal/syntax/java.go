package syntax

import "strings"

// Package returns the name in a Java file's package line, if it has one.
func (s *Source) Package() (name string) {
	for i := 1; s.is(0, "package") && !s.is(i, ";", ""); i++ {
		name += s.Text(i)
	}
	return name
}

func (s *Source) isClass(i int) bool {
	return s.is(i, "class", "interface", "enum", "record") && s.isWord(i+1) && !s.is(i-1, ".")
}

// PublicClass returns the class after which a Java file must be named, if it has one.
func (s *Source) PublicClass() string {
	for i := s.until(0, len(s.tokens), "public"); i < len(s.tokens); i++ {
		if s.isClass(i) {
			return s.Text(i + 1)
		}
	}
	return ""
}

// MainClass returns the class that has main, as the virtual machine names it. The public one goes first.
func (s *Source) MainClass() (found string) {
	for _, f := range s.Functions {
		var nested []string
		for i := 0; f.Name == "main" && i < f.name; i++ {
			if s.isClass(i) && s.past(s.until(i, len(s.tokens), "{")) > f.name {
				nested = append(nested, s.Text(i+1))
			}
		}
		if name := strings.Join(nested, "$"); name != "" && (found == "" || name == s.PublicClass()) {
			found = name
		}
	}
	return found
}
