package syntax

import (
	"slices"
	"strconv"
)

// A Class is the definition of a class or a struct.
type Class struct {
	Name        string // its tag, or else the first name that a typedef gives it
	Tag         string // as in [Type.Struct]
	HasTag      bool
	Open, Close int
	Fields      []Variable // static ones too
	Bases       []string   // of C++
	Virtual     bool
	// Inner is set for a Java class that can have no static initialiser.
	Inner bool
	// Example is a variable or, if ByTypedef, a type that leads to a struct without a tag.
	Example   Variable
	ByTypedef bool

	outer       *Class
	staticNames []string // of its static methods
}

// tagAt returns the tag after a struct's keyword, or else one that is made from its place.
func (s *Source) tagAt(keyword int) string {
	if s.isWord(keyword + 1) {
		return s.Text(keyword + 1)
	}
	return strconv.Itoa(keyword)
}

// readMembers reads the declarations of a class, or with nil those of the file.
func (s *Source) readMembers(in *Class, start, end int) {
	functions := map[int]*Function{}
	for _, f := range s.Functions {
		if start <= f.start && f.start < end {
			functions[f.start] = f
		}
	}
	for i := start; i < end; {
		if f := functions[i]; f != nil {
			s.place(f, in)
			i = max(f.Close, i) + 1
			continue
		}
		if s.is(i, "public", "private", "protected") && s.is(i+1, ":") {
			i += 2
			continue
		}
		if s.is(i, "extern") && s.is(i+1, `"C"`) && s.is(i+2, "{") { // what it holds is declared in the file
			i += 3
			continue
		}
		if s.is(i, "}") {
			i++
			continue
		}
		i = max(s.readMember(in, i, end), i+1)
	}
}

// place finds what only the declarations before a function say of it.
func (s *Source) place(f *Function, in *Class) {
	base, at := s.specifiers(f.start, f.name)
	for ; at >= 0 && at < f.name; at++ {
		if s.is(at, "*") {
			base.Levels = "*" + base.Levels
		}
	}
	f.ResultType = base
	if s.Language != CPlusPlus {
		return
	}
	owner := slices.IndexFunc(s.Classes, func(c *Class) bool { return c.Name == f.owner })
	f.Method = !f.static && (in != nil || owner >= 0 && f.owner != "" && !slices.Contains(s.Classes[owner].staticNames, f.Name))
}

// readMember reads one declaration, and returns the token after it.
func (s *Source) readMember(in *Class, start, end int) (next int) {
	stop := s.until(start, end, ";", "{", "=")
	keyword := s.classKeyword(start, stop)
	if !s.is(stop, "{") {
		keyword = -1
	}
	next = s.until(stop, end, ";")
	var defined *Class
	switch {
	case keyword >= 0:
		defined = s.readClass(in, keyword, stop)
		if s.Language == Java {
			return s.past(stop)
		}
	case s.is(stop, "{") && (s.Language == Java || !s.is(s.past(stop), ";", ",") || s.has(start, stop, "namespace", "operator")):
		return s.past(stop) // a block that declares nothing that we read
	}
	isTypedef := s.is(start, "typedef")
	if isTypedef {
		start++
	}
	variables := s.declaration(start, next)
	if defined != nil && len(variables) > 0 {
		defined.Example = variables[0]
		defined.ByTypedef = isTypedef
	}
	switch {
	case isTypedef:
		s.addTypedefs(variables, defined)
	case s.is(start, "using") && s.is(start+2, "="):
		s.typedefs[s.Text(start+1)], _ = s.specifiers(start+3, next)
	case in == nil:
		s.Globals = append(s.Globals, slices.DeleteFunc(variables, func(v Variable) bool { return v.Unreadable || s.isPrototype(v) })...)
	case variables == nil && s.has(start, next, "static"):
		in.staticNames = append(in.staticNames, s.Text(s.until(start, next, "(")-1))
	default:
		in.Fields = append(in.Fields, slices.DeleteFunc(variables, s.isPrototype)...)
	}
	return next + 1
}

// isPrototype reports whether what looks like a constructed variable outside a function may be a function.
func (s *Source) isPrototype(v Variable) bool {
	return s.is(v.token+1, "(") && (s.byName[v.Name] != nil || s.isWord(v.token+2) && s.is(v.token+3, "*", "&", "::"))
}

func (s *Source) addTypedefs(names []Variable, defined *Class) {
	for _, v := range slices.Backward(names) {
		s.typedefs[v.Name] = v.Type
		if defined != nil && v.Type.Levels == "" {
			defined.Name = v.Name
		}
	}
}

// classKeyword returns the token that makes a declaration a class's, or -1. A template's parameters do not.
func (s *Source) classKeyword(start, end int) int {
	for i := start; i < end; i++ {
		switch {
		case s.is(i, "template"):
			i = s.pastAngles(i+1, end) - 1
		case s.Language == Java && s.isJavaClass(i):
			return i
		case s.Language != Java && s.is(i, "enum", "union", "("):
			return -1
		case s.Language != Java && s.is(i, "struct", "class"):
			if s.is(i+1, "{") || s.is(i+2, "{", ":", "final") {
				return i
			}
			return -1
		}
	}
	return -1
}

func (s *Source) readClass(outer *Class, keyword, open int) *Class {
	c := &Class{Name: "struct", Tag: s.tagAt(keyword), Open: open, Close: s.past(open) - 1, outer: outer}
	if s.isWord(keyword + 1) {
		c.Name = c.Tag
		c.HasTag = true
	}
	c.Virtual = s.has(c.Open, c.Close, "virtual")
	head := keyword
	for s.isWord(head - 1) {
		head--
	}
	c.Inner = !s.is(keyword, "class") || outer != nil && !s.has(head, keyword, "static")
	if s.Language == CPlusPlus {
		for _, base := range s.splitAtCommas(s.until(keyword, open, ":")+1, open) {
			for s.is(base.start, "public", "private", "protected", "virtual") {
				base.start++
			}
			c.Bases = append(c.Bases, s.spelled(base.start, base.end))
		}
	}
	if !s.tokens[keyword].conditional {
		s.Classes = append(s.Classes, c)
	}
	s.readMembers(c, open+1, c.Close)
	return c
}
