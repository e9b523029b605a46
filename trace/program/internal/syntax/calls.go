package syntax

import (
	"maps"
	"slices"
	"strings"
)

// A graph says which functions each may call.
type graph map[*Function][]*Function

// words returns the tokens of a function's body, with the words of the macros that it uses.
func (s *Source) words(f *Function) map[string]bool {
	words := map[string]bool{}
	var add func(word string)
	add = func(word string) {
		if !words[word] {
			words[word] = true
			for _, inner := range s.macros[word].words {
				add(inner)
			}
		}
	}
	for _, t := range s.tokens[f.Open:max(f.Close, f.Open)] {
		add(t.text)
	}
	return words
}

// mentions returns a graph that has an edge wherever a function names another, which may be another object's method, or be passed on.
func (s *Source) mentions() graph {
	g := graph{}
	for _, f := range s.Functions {
		for word := range s.words(f) {
			g[f] = append(g[f], s.byName[word]...)
		}
	}
	return g
}

// sureCalls returns a graph that has an edge only where a call can be of no other function.
func (s *Source) sureCalls() graph {
	g := graph{}
	for _, f := range s.Functions {
		for i := f.Open; i < f.Close; i++ {
			isOthers := s.is(i-1, ".", "->") && !s.is(i-2, "this") || s.is(i-1, "::") && s.is(i-2, "std")
			if !isOthers {
				g[f] = append(g[f], s.callees(i)...)
			}
		}
	}
	return g
}

// callees returns the functions that token i may call, by their name and the count of their arguments.
func (s *Source) callees(i int) (callees []*Function) {
	if s.byName[s.Text(i)] == nil || !s.is(i+1, "(") {
		return nil
	}
	count := len(s.split(i + 1))
	for _, f := range s.byName[s.Text(i)] {
		if f.name != i && (s.Language == C || f.least <= count && count <= f.most) {
			callees = append(callees, f)
		}
	}
	return callees
}

// UsesResultOf reports whether some call of a function does more with its result than hand it on as that function's own.
func (s *Source) UsesResultOf(f *Function) bool {
	if f.Result == "" || f.Result == "auto" {
		return false
	}
	for _, caller := range s.Functions {
		for i := caller.Open; i < caller.Close; i++ {
			if slices.Contains(s.callees(i), f) && !s.dropsResult(i, caller == f) {
				return true
			}
		}
	}
	return false
}

// dropsResult reports whether the name at token i is only declared there, or its call is a whole statement.
// Inside the function itself, a call that is just returned counts as one too.
func (s *Source) dropsResult(i int, isInItself bool) bool {
	before := s.receiver(i) - 1
	isReturned := s.is(before, "return")
	isDeclared := s.isWord(before) && !isReturned
	beginsStatement := s.is(before, ";", "{", "}", ")", ":", "else", "do") || isInItself && isReturned
	endsStatement := s.is(s.past(i+1), ";")
	return isDeclared || beginsStatement && endsStatement
}

// components returns the graph's strongly connected components, each after those that it leads to. This is Tarjan's algorithm.
func (g graph) components(functions []*Function) (components [][]*Function) {
	const done = -1
	position := map[*Function]int{} // on the stack, from 1
	var stack []*Function
	var visit func(f *Function) (lowest int)
	visit = func(f *Function) int {
		stack = append(stack, f)
		own := len(stack)
		position[f] = own
		lowest := own
		for _, callee := range g[f] {
			if position[callee] == 0 {
				lowest = min(lowest, visit(callee))
			} else if position[callee] != done {
				lowest = min(lowest, position[callee])
			}
		}
		if lowest == own {
			components = append(components, slices.Clone(stack[own-1:]))
			for _, member := range stack[own-1:] {
				position[member] = done
			}
			stack = stack[:own-1]
		}
		return lowest
	}
	for _, f := range functions {
		if position[f] == 0 {
			visit(f)
		}
	}
	return components
}

func (g graph) onCycles(functions []*Function) map[*Function]bool {
	found := map[*Function]bool{}
	for _, component := range g.components(functions) {
		for _, f := range component {
			found[f] = len(component) > 1 || slices.Contains(g[f], f)
		}
	}
	return found
}

// Recursive returns the functions that are on a cycle of calls: surely, and perhaps.
func (s *Source) Recursive() (surely, maybe map[*Function]bool) {
	surely = s.sureCalls().onCycles(s.Functions)
	maybe = s.mentions().onCycles(s.Functions)
	for _, f := range s.Functions { // a method that does not recurse may be the base case of one that does, in another class
		if f.Method && slices.ContainsFunc(s.byName[f.Name], func(other *Function) bool { return maybe[other] && other.most == f.most }) {
			maybe[f] = true
		}
	}
	return surely, maybe
}

// Reaching returns some words, with the names of all functions and macros that may lead to one of them.
func (s *Source) Reaching(words ...string) map[string]bool {
	users := map[string][]string{}
	for _, f := range s.Functions {
		for word := range s.words(f) {
			users[word] = append(users[word], f.Name)
		}
	}
	for name, m := range s.macros {
		for _, word := range m.words {
			users[word] = append(users[word], name)
		}
	}
	reaching := map[string]bool{}
	for queue := slices.Clone(words); len(queue) > 0; queue = queue[1:] {
		if !reaching[queue[0]] {
			reaching[queue[0]] = true
			queue = append(queue, users[queue[0]]...)
		}
	}
	return reaching
}

// Shared returns, for each function, the globals and the static variables that it or anything that it calls may use.
func (s *Source) Shared() map[*Function][]string {
	isShared := map[string]bool{}
	for _, v := range s.Globals {
		isShared[v.Name] = true
	}
	for _, c := range s.Classes {
		for _, v := range c.Fields {
			isShared[v.Name] = isShared[v.Name] || v.Static
		}
	}
	g := s.mentions()
	shared := map[*Function][]string{}
	for _, component := range g.components(s.Functions) {
		names := map[string]bool{}
		for _, f := range component {
			s.addShared(names, f, isShared)
			for _, callee := range g[f] {
				for _, name := range shared[callee] {
					names[name] = true
				}
			}
		}
		sorted := slices.Sorted(maps.Keys(names))
		for _, f := range component {
			shared[f] = sorted
		}
	}
	return shared
}

func (s *Source) addShared(names map[string]bool, f *Function, isShared map[string]bool) {
	words := s.words(f)
	for _, v := range f.Variables {
		delete(words, v.Name)
		if v.Static {
			names[v.Name] = true
		}
	}
	for word := range words {
		if isShared[word] {
			names[word] = true
		}
	}
}

// RecursiveLambda returns the line and the name of a lambda that uses its own name and is none of the functions, or 0.
func (s *Source) RecursiveLambda() (line int, name string) {
	for i, t := range s.tokens {
		if !t.word || !s.is(i+1, "=") || slices.ContainsFunc(s.byName[t.text], func(f *Function) bool { return f.name == i }) {
			continue
		}
		end := s.until(i, len(s.tokens), ";", ",", ")", "}")
		isLambda := s.Language == CPlusPlus && s.is(i+2, "[") || s.Language == Java && s.is(s.past(i+2), "->")
		for j := i + 2; isLambda && j < end; j++ {
			callsItsName := s.is(j, t.text) && s.is(j+1, "(", ".")
			passesItselfOn := s.isWord(j) && s.is(j+1, "(") && s.is(j+2, s.Text(j))
			if callsItsName || passesItselfOn {
				return t.line, t.text
			}
		}
	}
	return 0, ""
}

// Printers are the words by which the three languages print.
var Printers = strings.Fields("printf printf_s vprintf wprintf fprintf vfprintf puts fputs putchar putwchar putchar_unlocked " +
	"putc fputc fwrite write put print println cout wcout << system")
