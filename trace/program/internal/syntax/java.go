package syntax

import (
	"slices"
	"strings"
)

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
	for i := s.until(0, len(s.tokens), "public"); i < len(s.tokens) && !s.isCompact(); i++ {
		if s.isJavaClass(i) {
			return s.Text(i + 1)
		}
	}
	return ""
}

// MainClass returns the class that has main, as the virtual machine names it. The public one goes first.
func (s *Source) MainClass() (found string) {
	if s.isCompact() {
		return ""
	}
	public := s.PublicClass()
	for _, f := range s.byName["main"] {
		name := ""
		if c := s.classAt(f.name); c != nil {
			name = c.binaryName()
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

// isCompact reports whether a file has a main outside any class, and so is itself the body of one.
func (s *Source) isCompact() bool {
	return slices.ContainsFunc(s.byName["main"], func(f *Function) bool { return s.classAt(f.name) == nil })
}

// Imports returns the names in a Java file's import lines.
func (s *Source) Imports() (names []string) {
	for i := range s.tokens {
		if s.is(i, "import") {
			name := strings.TrimPrefix(s.spelled(i+1, s.until(i, len(s.tokens), ";")), "static ")
			names = append(names, strings.ReplaceAll(name, " ", ""))
		}
	}
	return names
}

// ClassNames returns those of all classes that a Java file defines, at any depth.
func (s *Source) ClassNames() (names []string) {
	for i := range s.tokens {
		if s.isJavaClass(i) {
			names = append(names, s.Text(i+1))
		}
	}
	return names
}

// OutermostClasses returns the names of those that no other holds.
func (s *Source) OutermostClasses() (names []string) {
	for _, c := range s.Classes {
		if c.outer == nil {
			names = append(names, c.Name)
		}
	}
	return names
}

// DottedNames returns the parts of each name, such as a.b.C, that may begin with a class or a package. Each is given once.
func (s *Source) DottedNames() (names [][]string) {
	seen := map[string]bool{}
	for i, t := range s.tokens {
		if !t.word || s.is(i-1, ".") {
			continue
		}
		parts := []string{t.text}
		for at := i + 2; s.is(at-1, ".") && s.isWord(at); at += 2 {
			parts = append(parts, s.Text(at))
		}
		whole := strings.Join(parts, ".")
		if !seen[whole] {
			seen[whole] = true
			names = append(names, parts)
		}
	}
	return names
}

// WithMethod returns a Java file with a new method, on a line that it already has, and the class that has got it. That is the class
// of the function that the code calls, so that it reaches private members; in a compact file it is the file's own, which has no name here.
func (s *Source) WithMethod(name, code string) (text, class string) {
	body := Parse(code, Java)
	var owner *Class
	if len(s.Classes) > 0 {
		owner = s.Classes[max(slices.IndexFunc(s.Classes, func(c *Class) bool { return c.Name == s.PublicClass() }), 0)]
	}
	modifier := "static "
	for i := range body.tokens {
		callees := s.byName[body.Text(i)]
		if len(callees) == 0 || !body.is(i+1, "(") || body.is(i-1, ".", "new") {
			continue
		}
		owner = s.classAt(callees[0].name)
		if !slices.ContainsFunc(callees, func(f *Function) bool { return f.static }) {
			modifier = ""
		}
	}
	method := " " + modifier + "void " + name + "() throws Throwable { " + strings.TrimSuffix(body.OneLine(), ";") + "; } "
	r := s.Rewrite()
	if owner == nil || s.isCompact() {
		r.After(len(s.tokens)-1, strings.TrimPrefix(method, " static"))
		return r.String(), ""
	}
	r.Before(owner.Close, ";"+method) // the semicolon ends an enum's constants
	return r.String(), owner.binaryName()
}
