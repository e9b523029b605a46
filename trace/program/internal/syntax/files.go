package syntax

import (
	"slices"
	"strings"
)

// Defines reports whether the source has a function of a name.
func (s *Source) Defines(name string) bool { return s.byName[name] != nil }

// Provides reports whether other files can take a name from this one: a Java class, or else a function or a global.
func (s *Source) Provides(name string) bool {
	if s.Language == Java {
		return slices.Contains(s.OutermostClasses(), name)
	}
	return s.Defines(name) || slices.ContainsFunc(s.Globals, func(v Variable) bool { return v.Name == name && !v.Static })
}

// Undefined returns the names of the functions that C or C++ declares outside any function and uses, but does not define.
func (s *Source) Undefined() (names []string) {
	used := map[string]bool{}
	inFunction := make([]bool, len(s.tokens))
	for _, f := range s.Functions {
		for i := f.Open; i < f.Close; i++ {
			inFunction[i] = true
			used[s.Text(i)] = true
		}
	}
	for i, t := range s.tokens {
		followsType := s.isWord(i-1) && !s.is(i-1, statementWords[s.Language]...) || !inFunction[i] && s.is(i-1, "*", "&", ">")
		isPrototype := t.word && followsType && s.is(i+1, "(") && s.is(s.past(i+1), ";", "const", "noexcept", "override")
		if isPrototype && (!inFunction[i] || s.Language == C) && used[t.text] && !s.Defines(t.text) {
			names = append(names, t.text)
		}
	}
	return names
}

// Redefines reports whether two sources cannot be linked, since both define a function other than main.
func (s *Source) Redefines(other *Source) bool {
	for _, f := range s.Functions {
		for _, g := range other.byName[f.Name] {
			isSame := s.Language == C || s.OwnerOf(f) == other.OwnerOf(g) && s.signature(f) == other.signature(g)
			isLinked := !f.static && !g.static && s.classAt(f.name) == nil
			if isSame && isLinked && f.Name != "main" {
				return true
			}
		}
	}
	return false
}

func (s *Source) signature(f *Function) string {
	return strings.ReplaceAll(s.spelled(f.list, f.Open), " ", "")
}

// classAt returns the innermost class around a token, or nil.
func (s *Source) classAt(i int) *Class {
	for _, c := range slices.Backward(s.Classes) {
		if c.Open < i && i < c.Close {
			return c
		}
	}
	return nil
}

// OwnerOf returns the name of a function's class, or nothing.
func (s *Source) OwnerOf(f *Function) string {
	if c := s.classAt(f.name); c != nil {
		return c.Name
	}
	return f.owner
}

// SampleCall returns a call of a function from outside, with the names of its parameters as its arguments.
// An array of int cannot be written as an argument, so it is declared first.
func (s *Source) SampleCall(f *Function) string {
	if f.outer != nil {
		return s.SampleCall(f.outer)
	}
	f = s.publicWayTo(f)
	var arrays string
	for _, p := range f.Variables[:f.Parameters] {
		if s.isIntArray(p) {
			arrays += "int " + p.Name + "[] = {1, 2, 3}; "
		}
	}
	return arrays + s.qualifiedCall(f)
}

// publicWayTo returns the public method through which a private Java method is reached, or else the method itself.
// For one in a nested class, that is the first public method of the outer class.
func (s *Source) publicWayTo(f *Function) *Function {
	isNested := func(f *Function) bool { return s.classAt(f.name) != nil && s.classAt(f.name).outer != nil }
	if s.Language != Java || !isNested(f) && !s.hasModifier(f, "private") {
		return f
	}
	for _, other := range s.Functions {
		isWayIn := s.hasModifier(other, "public") && !isNested(other) && !other.Constructor && other.Name != "main"
		if isWayIn && (isNested(f) || strings.Contains(s.Body(other), f.Name+"(")) {
			return other
		}
	}
	return f
}

func (s *Source) hasModifier(f *Function, modifier string) bool {
	return slices.Contains(strings.Fields(s.spelled(f.start, f.name)), modifier)
}

// isIntArray reports whether a parameter is declared as int a[], int[] a or int *a.
func (s *Source) isIntArray(p Variable) bool {
	at := p.token
	hasBracketsAfter := s.is(at-1, "int") && s.is(at+1, "[") && !s.is(at+3, "[")
	hasBracketsBefore := s.is(at-3, "int") && s.is(at-2, "[")
	isPointer := s.is(at-2, "int") && s.is(at-1, "*")
	return hasBracketsAfter || hasBracketsBefore || isPointer
}

func (s *Source) qualifiedCall(f *Function) string {
	call := f.Name + "(" + strings.Join(f.ParameterNames(), ", ") + ")"
	owner := s.OwnerOf(f)
	switch {
	case s.Language != CPlusPlus || owner == "":
		return call
	case f.Method:
		return owner + "()." + call
	}
	return owner + "::" + call
}

// LineOfClass returns the line at which its body begins.
func (s *Source) LineOfClass(c *Class) int { return s.lineOf(c.Open) }

// LineOfVariable returns the line at which one is declared.
func (s *Source) LineOfVariable(v Variable) int { return s.lineOf(v.token) }

// OneLine returns the whole source without its comments and line ends.
func (s *Source) OneLine() string { return s.spelled(0, len(s.tokens)) }

// Body returns a function's body with its braces, on one line.
func (s *Source) Body(f *Function) string { return s.spelled(f.Open, f.Close+1) }
