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
	First, Last int // lines
	Open, Close int // the braces of its body
	Parameters  []Parameter
	Result      string // its type; empty if it has none
	Constructor bool
	Statements  []Statement // an outer one before those in it

	name        int // its token
	least, most int // arguments
}

// A Parameter is one that has a name.
type Parameter struct {
	Name      string
	Reference bool
}

// Names returns those of the parameters.
func (f *Function) Names() []string {
	names := []string{}
	for _, p := range f.Parameters {
		names = append(names, p.Name)
	}
	return names
}

var (
	notFunctions = strings.Fields("if for while switch catch return sizeof synchronized try noexcept throw decltype __attribute__ operator")
	modifiers    = strings.Fields("static inline extern virtual friend explicit constexpr public private protected final synchronized " +
		"default strictfp")
	typeWords = strings.Fields("void int char long short float double unsigned signed bool const")
)

// findFunctions looks at every name with brackets after it that is outside a function's body.
func (s *Source) findFunctions() {
	for i := 0; i < len(s.tokens); i++ {
		if !s.isWord(i) || !s.is(i+1, "(") || s.is(i, notFunctions...) || s.is(i-1, "new", "record", "@", ".", "=", ",") {
			continue
		}
		open := s.bodyAfter(i + 1)
		if open < 0 {
			continue
		}
		f := &Function{Name: s.Text(i), name: i, Open: open, Close: s.tokens[open].partner}
		f.Last = s.tokens[f.Close].line
		s.readHead(f)
		for _, part := range s.split(i + 1) {
			s.readParameter(f, part[0], part[1])
		}
		s.Functions = append(s.Functions, f)
		i = max(f.Close, i)
	}
}

// bodyAfter returns the brace that follows a list of parameters, or -1 if it is not a definition's.
func (s *Source) bodyAfter(list int) int {
	after := s.past(list)
	if s.Language == C && s.isWord(after) && s.isOldStyle(list) {
		if open := s.until(after, len(s.tokens), "{", "="); s.is(open, "{") && s.is(open-1, ";") {
			return open
		}
	}
	open := s.until(after, len(s.tokens), "{", ";", "=", "}", ")")
	if !s.is(open, "{") || open > after && !s.is(after, "const", "noexcept", "override", "final", "throws", "throw", "->", ":") {
		return -1
	}
	return open
}

// isOldStyle reports whether a list holds bare names, whose types follow it.
func (s *Source) isOldStyle(list int) bool {
	parts := s.split(list)
	return len(parts) > 0 && !slices.ContainsFunc(parts, func(p [2]int) bool { return p[1]-p[0] != 1 || s.is(p[0], typeWords...) })
}

// split returns the first token and the end of each item in a list in brackets.
func (s *Source) split(list int) (parts [][2]int) {
	start := list + 1
	end := s.past(list) - 1
	angles := 0
	for i := start; i < end; i = s.past(i) {
		switch {
		case s.is(i, "<") && s.Language != C && s.until(i, end, ">") < end:
			angles++
		case s.is(i, ">") && angles > 0:
			angles--
		case s.is(i, ",") && angles == 0:
			parts = append(parts, [2]int{start, i})
			start = i + 1
		}
	}
	if start < end {
		parts = append(parts, [2]int{start, end})
	}
	return parts
}

func (s *Source) readParameter(f *Function, start, end int) {
	if s.is(start, "void") && end == start+1 {
		return
	}
	value := s.until(start, end, "=")
	f.most++
	if s.until(start, end, ".") < value && s.is(s.until(start, end, ".")+1, ".") {
		f.most = math.MaxInt32
	} else if value == end && s.Language != CPlusPlus { // a prototype may give defaults
		f.least++
	}
	name := -1
	for i := start; i < value; i = s.past(i) {
		if s.is(i, "(") && s.is(i+1, "*", "&") && s.isWord(i+2) {
			name = i + 2
			break
		} else if s.isWord(i) {
			name = i
		}
	}
	if unnamed := name == start && s.Language != C || s.is(name+1, "*", "&", ">") ||
		s.is(name-1, "::"); name >= 0 && !unnamed && !s.is(name, typeWords...) {
		f.Parameters = append(f.Parameters, Parameter{s.Text(name), s.is(name-1, "&")})
	}
}

// readHead finds where a definition begins, and the type of its result.
func (s *Source) readHead(f *Function) {
	start, end := f.name, f.name
	for start > 0 && !s.is(start-1, ";", "{", "}", ":") {
		start--
	}
	for s.is(end-1, "::", "~") && end-2 >= start { // the class, perhaps with arguments
		end -= 2
		if s.is(end, ">") {
			for end > start && !s.is(end+1, "<") {
				end--
			}
		}
	}
	var result []string
	for i := start; i < end; {
		switch {
		case s.is(i, "@") && s.is(i+2, "("):
			i = s.past(i + 2)
		case s.is(i, "@"):
			i += 2
		case s.is(i, "template") || s.is(i, "<") && result == nil:
			i = s.pastAngles(s.until(i, end, "<"), end)
		case s.is(i, modifiers...):
			i++
		case s.is(i, "[") && s.is(i+1, "["):
			i = s.past(i)
		default:
			f.First = cmp.Or(f.First, s.tokens[i].line)
			result = append(result, s.Text(i))
			i = i + 1
		}
	}
	f.First = cmp.Or(f.First, s.tokens[f.name].line)
	f.Result = strings.Join(result, " ")
	if arrow := s.until(s.past(f.name+1), f.Open, "->"); arrow < f.Open {
		f.Result = strings.Join(strings.Fields(s.text[s.tokens[arrow+1].offset:s.tokens[f.Open].offset]), " ")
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
