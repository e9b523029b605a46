package syntax

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Redirect puts another function in place of one of the C library: where it is called, where it is passed on, and in macros.
// It leaves alone a function of the program's own that has the name.
func (r *Rewrite) Redirect(name, other string) {
	if r.Defines(name) {
		return
	}
	isAlsoVariable := r.hasVariable(name)
	if !isAlsoVariable {
		r.inMacros[name] = other
	}
	r.inMacros["std::"+name] = other
	for i := range r.tokens {
		if !r.is(i, name) {
			continue
		}
		isInStd := r.is(i-1, "::") && r.is(i-2, "std")
		if isInStd {
			r.Replace(i-2, "")
		}
		if isInStd || r.isPlainCall(i) || !isAlsoVariable && r.isPassedOn(i) {
			r.Replace(i, other)
		}
	}
}

// isPlainCall reports whether a token is called, and is no member of a class or a namespace.
func (s *Source) isPlainCall(i int) bool {
	followsName := func(at int) bool { return s.isWord(at-1) && !s.is(at-1, statementWords[s.Language]...) }
	isDeclaration := followsName(i) || s.is(i-1, "*") && s.isWord(i-2)
	isMember := s.is(i-1, ".", "->") || s.is(i-1, "::") && (followsName(i-1) || s.is(i-2, ">"))
	return s.is(i+1, "(") && !isMember && !isDeclaration
}

// isPassedOn reports whether a token is a whole argument or initial value, as free is in destroy(tree, free).
func (s *Source) isPassedOn(i int) bool {
	return s.is(i-1, "(", "{", ",", "=", "&") && s.is(i+1, ")", "}", ",", ";")
}

func (s *Source) hasVariable(name string) bool {
	variables := slices.Clone(s.Globals)
	for _, f := range s.Functions {
		variables = append(variables, f.Variables...)
	}
	for _, c := range s.Classes {
		if s.Language == CPlusPlus { // a method names a field by itself
			variables = append(variables, c.Fields...)
		}
	}
	return slices.ContainsFunc(variables, func(v Variable) bool { return v.Name == name })
}

// nameInMacro matches a name. So that those keep theirs, it takes a literal whole, and a member or the macro itself with what precedes it.
var nameInMacro = regexp.MustCompile(`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:\.|->|\w+::|define\s)\s*\w+|\w+`)

// withMacrosChanged takes what stands between two tokens, and redirects the functions that its macros name.
func (r *Rewrite) withMacrosChanged(between string) string {
	if len(r.inMacros) == 0 || !strings.Contains(between, "define") {
		return between
	}
	return patterns().lexeme.ReplaceAllStringFunc(between, func(lexeme string) string {
		directive := patterns().directive.FindStringSubmatch(lexeme)
		if directive == nil || directive[1] != "define" {
			return lexeme
		}
		return nameInMacro.ReplaceAllStringFunc(lexeme, func(name string) string { return cmp.Or(r.inMacros[name], name) })
	})
}
