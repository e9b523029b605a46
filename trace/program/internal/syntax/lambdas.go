package syntax

import "slices"

// findLambdas adds as functions the C++ lambdas that recurse: those that call their own name, or a parameter that they are given as.
func (s *Source) findLambdas() {
	for _, outer := range slices.Clone(s.Functions) {
		for i := outer.Open; i < outer.Close; i++ {
			f := s.lambdaAt(i)
			if f == nil {
				continue
			}
			f.outer = outer
			s.Functions = append(s.Functions, f)
			s.byName[f.Name] = append(s.byName[f.Name], f)
			if f.self != "" && f.self != f.Name {
				s.byName[f.self] = append(s.byName[f.self], f)
			}
			i = f.Close
		}
	}
}

// lambdaAt returns the recursive lambda that is assigned to the name at a token, or nil.
func (s *Source) lambdaAt(name int) *Function {
	if !s.isWord(name) || !s.is(name+1, "=") || !s.is(name+2, "[") || !s.is(s.past(name+2), "(") {
		return nil
	}
	list := s.past(name + 2)
	open := s.until(s.past(list), len(s.tokens), "{", ";")
	if !s.is(open, "{") || !s.is(name+3, "&", "]") {
		return nil
	}
	f := &Function{Name: s.Text(name), name: name, list: list, start: name, Open: open, Close: s.tokens[open].partner}
	f.First = s.lineOf(name)
	f.Last = s.lineOf(f.Close)
	first := s.Text(s.until(list+1, s.past(list)-1, ",") - 1)
	recurses := false
	for i := open; i < f.Close; i++ {
		if s.is(i, first) && s.is(i+1, "(") && s.is(i+2, first) {
			f.self = first
		}
		recurses = recurses || s.is(i, f.Name) && s.is(i+1, "(") && !s.is(i-1, ".", "->", "::")
		if s.is(i, "return") && !s.is(i+1, ";") {
			f.Result = "auto"
		}
	}
	if arrow := s.until(s.past(list), open, "->"); arrow < open {
		f.Result = s.spelled(arrow+1, open)
	} else if s.is(name-1, ">") && s.is(name-2, ")") && s.is(s.tokens[name-2].partner-1, "void") {
		f.Result = ""
	}
	if f.Result == "void" {
		f.Result = ""
	}
	if !recurses && f.self == "" {
		return nil
	}
	return f
}

// Captured returns the variables of the function around a lambda that the lambda uses.
func (s *Source) Captured(f *Function) (captured []Variable) {
	if f.outer == nil {
		return nil
	}
	var visible Visible
	for _, st := range f.outer.Statements {
		if st.Start <= f.name && f.name <= st.End && !st.LoopBody {
			visible = st.Before
		}
	}
	words := s.words(f)
	for _, own := range f.Variables {
		delete(words, own.Name)
	}
	capturesAll := s.is(f.name+3, "&") && s.is(f.name+4, "]", ",")
	for _, v := range visible.Of(f.outer) {
		if words[v.Name] && !s.Defines(v.Name) && (capturesAll || s.has(f.name+2, f.list, v.Name)) {
			captured = append(captured, v)
		}
	}
	return captured
}
