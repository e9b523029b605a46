package syntax

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Function is a definition.
type Function struct {
	Name        string
	First, Last int    // lines
	Open, Close int    // the braces of its body
	Result      string // its type, as the source has it; empty if it has none
	ResultType  Type
	Constructor bool
	Constexpr   bool // the compiler may run it
	Method      bool // it has a this
	Variables   []Variable
	Parameters  int         // how many of the first Variables are parameters
	Statements  []Statement // an outer one before those in it
	AtEnd       Visible     // at its closing brace

	name        int       // its token
	list        int       // the bracket before its parameters
	outer       *Function // that a lambda stands in
	self        string    // the parameter by which a lambda calls itself
	start       int       // the first token of its definition
	owner       string    // the class that its definition names, as in Tree::height
	static      bool
	least, most int // arguments that it takes
}

// ParameterNames returns those of the parameters that have one.
func (f *Function) ParameterNames() []string {
	names := []string{}
	for _, p := range f.Variables[:f.Parameters] {
		names = append(names, p.Name)
	}
	return names
}

const commonNotFunctions = "if for while switch return "

var (
	// notFunctions are the words that can stand before brackets and a brace. In C, a backtracking function is often called try.
	notFunctions = map[Language][]string{
		C:    strings.Fields(commonNotFunctions + "sizeof __attribute__ alignas"),
		Java: strings.Fields(commonNotFunctions + "try catch throw synchronized when"),
		CPlusPlus: strings.Fields(commonNotFunctions + "sizeof __attribute__ alignas try catch throw " +
			"noexcept decltype operator requires constexpr"),
	}
	modifiers = strings.Fields("static inline extern virtual friend explicit constexpr consteval public private protected final " +
		"synchronized default strictfp")
	typeWords = strings.Fields("void int char long short float double unsigned signed bool _Bool const")
)

// findFunctions looks at every name with brackets after it. Only in Java can a definition stand inside another.
func (s *Source) findFunctions() {
	for i := 0; i < len(s.tokens); i++ {
		if !s.isWord(i) || !s.is(i+1, "(") || s.is(i, notFunctions[s.Language]...) || s.is(i-1, "new", "record", "@", ".", "=", ",") {
			continue
		}
		open := s.bodyAfter(i + 1)
		if open < 0 {
			continue
		}
		f := &Function{Name: s.Text(i), name: i, list: i + 1, Open: open, Close: s.tokens[open].partner}
		f.Last = s.tokens[f.Close].line
		s.readHead(f)
		s.Functions = append(s.Functions, f)
		s.byName[f.Name] = append(s.byName[f.Name], f)
		if s.Language != Java {
			i = max(f.Close, i)
		}
	}
}

// bodyAfter returns the brace that follows a list of parameters, or -1 if it is not a definition's.
func (s *Source) bodyAfter(list int) int {
	after := s.past(list)
	if s.Language == C && s.isWord(after) && s.isOldStyle(list) {
		open := s.until(after, len(s.tokens), "{", "=")
		if s.is(open, "{") && s.is(open-1, ";") {
			return open
		}
	}
	hasSuffix := s.is(after, "throws") ||
		s.Language == CPlusPlus && s.is(after, "const", "noexcept", "override", "final", "throw", "->", ":", "requires")
	open := after
	if hasSuffix {
		open = s.until(after, len(s.tokens), "{", ";", "=", "}", ")")
	}
	for s.is(after, ":") && s.is(open, "{") && s.isWord(open-1) { // a member's initialiser in braces
		open = s.until(s.past(open), len(s.tokens), "{", ";", "=", "}", ")")
	}
	if !s.is(open, "{") {
		return -1
	}
	return open
}

// isOldStyle reports whether a list holds bare names, whose types follow it.
func (s *Source) isOldStyle(list int) bool {
	items := s.split(list)
	return len(items) > 0 && !slices.ContainsFunc(items, func(item span) bool {
		return item.end-item.start != 1 || s.is(item.start, typeWords...)
	})
}

// A span is the tokens from start up to end, without end.
type span struct{ start, end int }

// split returns the items of a list in brackets.
func (s *Source) split(list int) []span { return s.splitAtCommas(list+1, s.past(list)-1) }

func (s *Source) splitAtCommas(start, end int) (items []span) {
	for i := start; i < end; {
		switch {
		case s.is(i, ","):
			items = append(items, span{start, i})
			i++
			start = i
		case s.is(i, "<") && s.pastTypeArguments(i, end) > 0:
			i = s.pastTypeArguments(i, end)
		default:
			i = s.past(i)
		}
	}
	if start < end {
		items = append(items, span{start, end})
	}
	return items
}

// pastTypeArguments returns the token after a list such as <int, List<T>>, or 0 if what begins at i is a comparison.
func (s *Source) pastTypeArguments(i, end int) int {
	depth := 0
	for ; s.Language != C && i < end; i = s.past(i) {
		isNumber := s.Text(i) != "" && '0' <= s.Text(i)[0] && s.Text(i)[0] <= '9'
		switch {
		case s.is(i, "<"):
			depth++
		case s.is(i, ">") && depth == 1:
			return i + 1
		case s.is(i, ">"):
			depth--
		case !s.isWord(i) && !isNumber && !s.is(i, ",", "::", ".", "*", "&", "?", "[", "("):
			return 0
		}
	}
	return 0
}

func (s *Source) readParameters(f *Function) {
	list := f.list
	isOldStyle := s.Language == C && s.isOldStyle(list)
	for _, item := range s.split(list) {
		if f.self != "" && s.is(item.end-1, f.self) { // it is no value to show
			s.countParameter(f, item)
			continue
		}
		if s.is(item.start, "void") && item.end == item.start+1 {
			continue
		}
		s.countParameter(f, item)
		var declared []Variable
		if isOldStyle {
			declared = []Variable{s.oldStyleParameter(f, item.start)}
		} else {
			declared = s.declaration(item.start, item.end)
		}
		if len(declared) == 1 && len(f.Variables) < mostVariables {
			f.Variables = append(f.Variables, s.asParameter(declared[0]))
		}
	}
	f.Parameters = len(f.Variables)
}

func (s *Source) countParameter(f *Function, item span) {
	value := s.until(item.start, item.end, "=")
	dot := s.until(item.start, value, ".")
	for dot < value && !s.is(dot+1, ".") {
		dot = s.until(dot+1, value, ".")
	}
	f.most = min(f.most+1, math.MaxInt32)
	if dot < value {
		f.most = math.MaxInt32
	} else if value == item.end && s.Language != CPlusPlus { // a prototype may give defaults
		f.least++
	}
}

// oldStyleParameter looks for a parameter's type between the list and the body. Without one it is an int.
func (s *Source) oldStyleParameter(f *Function, name int) Variable {
	for i := s.past(f.name + 1); i < f.Open; i = s.until(i, f.Open, ";") + 1 {
		for _, v := range s.declaration(i, s.until(i, f.Open, ";")) {
			if v.Name == s.Text(name) {
				return v
			}
		}
	}
	return Variable{Name: s.Text(name), Type: Type{Scalar: true}}
}

// asParameter turns an array into the pointer that C passes for it.
func (s *Source) asParameter(v Variable) Variable {
	if rest, isArray := strings.CutPrefix(v.Type.Levels, "["); isArray && !v.Reference {
		v.Type.Levels = "*" + rest
	}
	v.Initialised = true
	return v
}

// readHead finds where a definition begins, and the type of its result.
func (s *Source) readHead(f *Function) {
	f.start = f.name
	for f.start > 0 && !s.is(f.start-1, ";", "{", "}", ":") {
		f.start--
	}
	end := s.readOwner(f)
	var result []string
	for i := f.start; i < end; {
		switch {
		case s.is(i, "@") && s.is(i+2, "("):
			i = s.past(i + 2)
		case s.is(i, "@"):
			i += 2
		case s.is(i, "template") || s.is(i, "<") && result == nil:
			i = s.pastAngles(s.until(i, end, "<"), end)
		case s.is(i, "requires") && s.Language == CPlusPlus:
			i = s.pastConstraint(i+1, end)
		case s.is(i, modifiers...):
			i++
		case s.is(i, "[") && s.is(i+1, "["):
			i = s.past(i)
		default:
			f.First = cmp.Or(f.First, s.tokens[i].line)
			result = append(result, s.Text(i))
			i++
		}
	}
	f.First = cmp.Or(f.First, s.tokens[f.name].line)
	f.Result = strings.Join(result, " ")
	f.static = s.has(f.start, end, "static", "friend")
	f.Constexpr = s.has(f.start, end, "constexpr", "consteval")
	f.Method = s.Language == Java && !f.static
	if arrow := s.until(s.past(f.name+1), f.Open, "->"); arrow < f.Open {
		f.Result = s.spelled(arrow+1, s.until(arrow, f.Open, "requires", "override", "final"))
	}
	switch {
	case f.Result == "void":
		f.Result = ""
	case f.Result == "" && s.Language == C:
		f.Result = "int"
	case f.Result == "" || s.is(f.name-1, "~"):
		f.Constructor = true
	}
}

// readOwner passes back over the class before a function's name, and returns the token at which that begins.
func (s *Source) readOwner(f *Function) int {
	at := f.name
	for s.is(at-1, "::", "~") && at-2 >= f.start {
		at -= 2
		if s.is(at, ">") {
			for at > f.start && !s.is(at+1, "<") {
				at--
			}
		}
		f.owner = cmp.Or(f.owner, s.Text(at))
	}
	return at
}

// pastConstraint returns the token after one such as integral<T> && (N > 0).
func (s *Source) pastConstraint(i, end int) int {
	for {
		if s.is(i, "(") {
			i = s.past(i)
		} else {
			i = s.pastTypeName(i, end)
		}
		if !s.is(i, "&&", "||") {
			return i
		}
		i++
	}
}

func (s *Source) pastAngles(i, end int) int {
	for depth := 0; i < end; {
		if s.is(i, "<") {
			depth++
		} else if s.is(i, ">") {
			depth--
		}
		i++
		if depth == 0 {
			break
		}
	}
	return i
}
