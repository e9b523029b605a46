package syntax

import (
	"slices"
	"strings"
)

// A Variable is a parameter, a local, a field or a global.
type Variable struct {
	Name        string
	Type        Type
	Initialised bool
	Static      bool
	Reference   bool
	ConstString bool // it is a const string, which cannot change through this name
	Unreadable  bool // it is a bit-field, an array without a length, or under an #if
	token       int
}

// A Type is as much of one as C needs to follow a value, with typedefs resolved.
type Type struct {
	Levels string // from the variable inwards: * for a pointer, and [ for an array
	Scalar bool   // at the end is a number or a character
	Struct string // or else this tag, which may have no definition; empty if that is something else again
}

const commonStatementWords = "return else goto case break continue do assert "

// statementWords begin statements that declare nothing. In another language, such a word may be a variable's name.
var statementWords = map[Language][]string{
	C:    strings.Fields(commonStatementWords + "typedef sizeof"),
	Java: strings.Fields(commonStatementWords + "throw new yield import package instanceof"),
	CPlusPlus: strings.Fields(commonStatementWords +
		"typedef sizeof throw new delete using co_return co_yield namespace template friend operator"),
}

var qualifiers = strings.Fields("const volatile restrict __restrict static extern register inline constexpr mutable thread_local " +
	"final public private protected transient typename")

// declaration returns the variables that some tokens declare, or nil if they are no declaration of variables.
func (s *Source) declaration(start, end int) (variables []Variable) {
	base, at := s.specifiers(start, end)
	if at < 0 {
		return nil
	}
	for _, item := range s.splitAtCommas(at, end) {
		v, ok := s.declarator(base, item)
		if !ok {
			continue
		}
		v.ConstString = s.has(start, at, "const") && s.has(start, at, "string")
		v.Static = s.has(start, at, "static")
		v.Unreadable = v.Unreadable || s.tokens[v.token].conditional || s.has(start, at, "extern")
		variables = append(variables, v)
	}
	return variables
}

// specifiers reads the type that a declaration begins with. It returns the token after it, or -1.
func (s *Source) specifiers(i, end int) (base Type, next int) {
	found := false
	for ; i < end; i++ {
		switch {
		case s.is(i, statementWords[s.Language]...):
			return base, -1
		case s.is(i, "@") && s.is(i+2, "("):
			i = s.past(i+2) - 1
		case s.is(i, "@"):
			i++
		case s.is(i, qualifiers...):
			isImplicitInt := s.Language == C && !found && s.isWord(i+1) && s.is(i+2, ",", ";", "=", ")") && !s.is(i+1, typeWords...)
			base.Scalar = base.Scalar || isImplicitInt
			found = found || isImplicitInt
		case s.is(i, typeWords...):
			base.Scalar = !s.is(i, "void")
			found = true
		case found:
			return base, i
		case s.is(i, "struct", "class", "union", "enum"):
			base, i = s.tagged(i)
			found = true
		case s.isWord(i) || s.is(i, "::"):
			base = s.typeNamed(i)
			i = s.pastTypeName(i, end) - 1
			found = true
		default:
			return base, -1
		}
	}
	if !found {
		return base, -1
	}
	return base, end
}

// tagged reads struct T, with its body if it has one, and returns its last token. One without a tag is known by its brace.
func (s *Source) tagged(keyword int) (t Type, last int) {
	last = keyword
	if s.isWord(last + 1) {
		last++
	}
	tag := s.tagAt(keyword)
	if s.is(last+1, "{") {
		last = s.past(last+1) - 1
	}
	if s.is(keyword, "enum") {
		return Type{Scalar: true}, last
	}
	return Type{Struct: tag}, last
}

// typeNamed returns the type that a word stands for.
func (s *Source) typeNamed(i int) Type {
	if t, isTypedef := s.typedefs[s.Text(i)]; isTypedef {
		return t
	}
	words := s.macros[s.Text(i)].words
	switch {
	case len(words) == 2 && words[0] == "struct" && s.Language == C:
		return Type{} // it may be a pointer as well
	case len(words) > 0:
		return Type{Scalar: !slices.Contains(words, "void") && slices.Contains(typeWords, words[0])}
	}
	isInteger := strings.HasSuffix(s.Text(i), "_t") && (strings.Contains(s.Text(i), "int") || strings.Contains(s.Text(i), "size"))
	return Type{Scalar: isInteger}
}

// pastTypeName returns the token after a name such as std::map<int, int>::iterator or java.util.List<T>[].
func (s *Source) pastTypeName(i, end int) int {
	if s.is(i, "::") {
		i++
	}
	for i++; i < end; {
		switch {
		case s.is(i, "<") && s.pastTypeArguments(i, end) > 0:
			i = s.pastTypeArguments(i, end)
		case (s.is(i, "::") || s.is(i, ".") && s.Language == Java) && s.isWord(i+1):
			i += 2
		default:
			return i
		}
	}
	return i
}

// declarator reads one item of a declaration, such as *p = NULL or (*rows)[4].
func (s *Source) declarator(base Type, item span) (v Variable, ok bool) {
	i := item.start
	pointers := ""
	for s.is(i, "*", "&", "&&", ".") || s.is(i, qualifiers...) || s.Language == Java && s.is(i, "[") && s.is(i+1, "]") {
		if s.is(i, "*") {
			pointers += "*"
		}
		v.Reference = v.Reference || s.is(i, "&", "&&")
		if s.is(i, ".") && !s.is(i-1, ".") && !s.is(i+1, ".") { // a member, and not the dots of varargs
			return v, false
		}
		i = s.past(i)
	}
	inBrackets := s.is(i, "(") && s.is(i+1, "*", "&") && s.is(i+3, ")") && s.is(i+4, "[", "(")
	v.token = i
	if inBrackets {
		v.token = i + 2
		v.Reference = s.is(i+1, "&")
		v.Type.Levels = strings.Trim(s.Text(i+1), "&")
	}
	if v.token >= item.end || !s.isWord(v.token) || s.is(v.token, statementWords[s.Language]...) || s.isMacro(v.token) {
		return v, false
	}
	v.Name = s.Text(v.token)
	i = s.past(i)
	if inBrackets && s.is(i, "(") { // a pointer to a function
		v.Initialised = s.is(s.past(i), "=")
		return v, s.past(i) == item.end || v.Initialised
	}
	isOpenEnded := s.is(i, "[") && s.is(i+1, "]")
	for ; s.is(i, "[") && i < item.end; i = s.past(i) {
		v.Type.Levels += "["
	}
	v.Type = Type{Levels: v.Type.Levels + pointers + base.Levels, Scalar: base.Scalar, Struct: base.Struct}
	v.Initialised = i < item.end && !s.is(i, ":")
	v.Unreadable = i < item.end && s.is(i, ":") || isOpenEnded && !v.Initialised && s.Language != Java && !s.is(item.end, ",", ")")
	return v, i >= item.end || s.is(i, "=", ":") || s.isConstructed(i, item.end)
}

// isConstructed reports whether brackets after a name hold the arguments of a C++ constructor, and not a prototype's parameters.
func (s *Source) isConstructed(i, end int) bool {
	if s.Language != CPlusPlus || s.past(i) != end {
		return false
	}
	if !s.is(i, "(") || s.is(i+1, ")") || s.is(i+1, typeWords...) {
		return s.is(i, "{")
	}
	first := s.split(i)[0]
	endsInType := s.is(first.end-1, "*", "&", ">")
	_, isTypedef := s.typedefs[s.Text(first.start)]
	return !endsInType && !isTypedef && (s.is(first.start+1, "*", "&") || s.declaration(first.start, first.end) == nil)
}
