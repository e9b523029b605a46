package syntax

import (
	"slices"
	"strings"
)

// Recurses reports whether a function is on a cycle of calls: surely, or only
// if a method of some other object, or a function that is passed on, is the one here.
func (s *Source) Recurses(f *Function) (surely, maybe bool) {
	return s.reaches(f, true), s.reaches(f, false)
}

func (s *Source) reaches(start *Function, surely bool) bool {
	reached := map[*Function]bool{}
	queue := []*Function{start}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, callee := range s.Functions {
			for i := queue[0].Open; i < queue[0].Close && !reached[callee]; i++ {
				if s.calls(i, callee, surely) {
					reached[callee] = true
					queue = append(queue, callee)
				}
			}
		}
	}
	return reached[start]
}

// calls reports whether token i calls a function.
func (s *Source) calls(i int, f *Function, surely bool) bool {
	if s.tokens[i].text != f.Name {
		return !surely && slices.Contains(s.macros[s.tokens[i].text], f.Name)
	}
	if !surely {
		return true
	}
	if !s.is(i+1, "(") || s.is(i-1, ".", "->") && !s.is(i-2, "this") || s.is(i-1, "::") && s.is(i-2, "std") {
		return false
	}
	count := len(s.split(i + 1))
	return s.Language == C || f.least <= count && count <= f.most
}

// OutsideArguments returns the names that the one call from outside some functions
// gives to f's arguments, as x or &x. Other arguments have none.
func (s *Source) OutsideArguments(f *Function, inside []*Function) (names []string) {
	for _, caller := range s.Functions {
		for i := caller.Open; i < caller.Close && !slices.Contains(inside, caller); i++ {
			if !s.calls(i, f, true) || s.isWord(i-1) && !s.is(i-1, "return", "else") {
				continue
			}
			if names != nil {
				return nil
			}
			for _, p := range s.split(i + 1) {
				name := ""
				if s.isWord(p[1]-1) && (p[1]-p[0] == 1 || p[1]-p[0] == 2 && s.is(p[0], "&")) {
					name = strings.TrimSuffix(s.Text(p[0]), s.Text(p[1]-1)) + s.Text(p[1]-1)
				}
				names = append(names, name)
			}
		}
	}
	return names
}

// RecursiveLambda returns the line of a lambda that uses its own name, or 0.
func (s *Source) RecursiveLambda() int {
	for i, t := range s.tokens {
		if !t.word || !s.is(i+1, "=") {
			continue
		}
		end := s.until(i, len(s.tokens), ";")
		isLambda := s.Language == CPlusPlus && s.is(i+2, "[") || s.Language == Java && s.until(i, end, "->") < end
		for j := i + 2; isLambda && j < end; j++ {
			if s.is(j, t.text) && s.is(j+1, "(", ".") || s.isWord(j) && s.is(j+1, "(") && s.is(j+2, s.Text(j)) {
				return t.line
			}
		}
	}
	return 0
}
