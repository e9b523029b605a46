package syntax

import (
	"iter"
	"math"
	"slices"
	"strings"
)

// A Statement is one in a function's own body, and not in a lambda there.
type Statement struct {
	Start, End int // its first and its last token
	Label      int // the first token of its label, or else Start
	Line       int
	Returns    bool
	Jumps      bool // it is a break, a continue or a goto
	Alone      bool // it is the body of an if or a loop, without braces
	Simple     bool // it holds no other statement
	// LoopBody is set for a second entry of a loop's body. Its Line is that of the condition, which runs after it.
	LoopBody bool
	Declares Visible // of a loop's body: what the loop's head declares
	Before   Visible // of a loop's body: at the condition
	After    Visible

	once, repeated span    // its own expressions: those that run once, and a loop's condition and step
	atCondition    Visible // of a loop
}

// Visible is a set of a function's variables: those that are in scope, and surely have a value.
type Visible uint64

const mostVariables = 64

// Of yields the variables in the set, with their indices.
func (set Visible) Of(f *Function) iter.Seq2[int, Variable] {
	return func(yield func(int, Variable) bool) {
		for i, v := range f.Variables {
			if set&(1<<i) != 0 && !yield(i, v) {
				return
			}
		}
	}
}

// AllParameters returns the set that holds at the start of a function.
func (f *Function) AllParameters() Visible { return 1<<f.Parameters - 1 }

// A walk goes through a function's statements, and knows at each which variables can be read.
type walk struct {
	*Source
	f        *Function
	scope    Visible
	assigned Visible // every variable, where no statement can be reached
	atSwitch Visible // what was assigned where the innermost switch began
}

const unreachable Visible = math.MaxUint64

func (s *Source) readBody(f *Function) {
	w := walk{Source: s, f: f, scope: f.AllParameters(), assigned: f.AllParameters()}
	w.statements(f.Open)
	f.AtEnd = w.visible()
}

func (w *walk) visible() Visible { return w.scope & w.assigned }

// statements reads those between a brace and its partner, and returns the token after that.
func (w *walk) statements(open int) int {
	end := w.past(open) - 1
	for i := open + 1; i < end; {
		i = max(w.statement(i, end, false), i+1)
	}
	return end + 1
}

func (w *walk) block(open int) int {
	outer := w.scope
	defer func() { w.scope = outer }()
	return w.statements(open)
}

// statement reads one, and returns the token after it.
func (w *walk) statement(i, end int, alone bool) int {
	switch {
	case i >= end:
		return end
	case w.is(i, "{"):
		return w.block(i)
	case w.is(i, "case", "default"):
		colon := w.until(i, end, ":", "->")
		w.assigned = w.atSwitch
		return w.statement(colon+1, end, alone || w.is(colon, "->"))
	case w.isWord(i) && w.is(i+1, ":"):
		return w.labelled(i, end, alone)
	case w.Language == Java && w.isLocalClass(i):
		return w.past(w.until(i, end, "{"))
	}
	at := len(w.f.Statements)
	w.f.Statements = append(w.f.Statements, Statement{})
	s := Statement{Start: i, Label: i, Line: w.lineOf(i), Alone: alone, Before: w.visible(), atCondition: w.visible()}
	s.Returns = w.is(i, "return")
	s.Jumps = w.is(i, "break", "continue", "goto")
	next := w.compound(&s, end)
	s.End = min(next, end) - 1
	w.f.Statements[at] = s
	return next
}

func (w *walk) isLocalClass(i int) bool {
	for w.is(i, "final", "abstract", "static", "strictfp") {
		i++
	}
	return w.isJavaClass(i)
}

func (w *walk) labelled(label, end int, alone bool) int {
	at := len(w.f.Statements)
	before := w.assigned
	next := w.statement(label+2, end, alone)
	if at < len(w.f.Statements) && w.f.Statements[at].Start == label+2 {
		w.f.Statements[at].Label = label
	}
	if w.Language == Java { // a break may have left it early
		w.assigned = before
	}
	return next
}

// compound reads a statement's expressions and the statements inside it, and returns the token after it.
func (w *walk) compound(s *Statement, end int) (next int) {
	i := s.Start
	before := w.assigned
	open := w.until(i, min(i+3, end), "(")
	afterHead := min(w.past(open), end)
	isMacroLoop := w.isMacro(i) && w.is(i+1, "(") && (w.is(afterHead, "{") || w.isWord(afterHead))
	switch {
	case w.is(i, "if"):
		s.once = span{i, afterHead}
		return w.branches(afterHead, end)
	case w.is(i, "for"):
		return w.forLoop(s, open, end)
	case w.is(i, "while"):
		s.repeated = span{i, afterHead}
		next = w.loopBody(afterHead, end, s.repeated, 0)
	case w.is(i, "do"):
		body := len(w.f.Statements)
		condition := w.loopBody(i+1, end, span{}, 0)
		next = w.until(condition, end, ";") + 1
		s.repeated = span{condition, next - 1}
		w.f.Statements[body].repeated = s.repeated
		w.f.Statements[body].Line = w.lineOf(condition)
	case w.is(i, "try") && w.Language != C:
		s.once = span{i, w.until(i, end, "{")}
		for next = i; next == i || w.is(next, "catch", "finally") && next < end; {
			w.assigned = before
			next = w.block(w.until(next, end, "{"))
		}
	case w.is(i, "switch", "synchronized") || isMacroLoop:
		s.once = span{i, afterHead}
		outer := w.atSwitch
		w.atSwitch = before
		next = w.statement(afterHead, end, true)
		w.atSwitch = outer
	default:
		return w.simple(s, end)
	}
	w.assigned = before
	return next
}

// branches reads those of an if. A variable has a value afterwards if it gets one in both.
func (w *walk) branches(i, end int) (next int) {
	before := w.assigned
	next = w.statement(i, end, true)
	afterFirst := w.assigned
	w.assigned = before
	if w.is(next, "else") && next < end {
		next = w.statement(next+1, end, true)
	}
	w.assigned &= afterFirst
	return next
}

func (w *walk) forLoop(s *Statement, open, end int) (next int) {
	shut := min(w.past(open)-1, end)
	outer := w.scope
	first := w.until(open+1, shut, ";")
	isForEach := first == shut
	if isForEach {
		first = w.until(open+1, shut, ":")
		s.once = span{first, shut}
	} else {
		s.once = span{open, first}
		s.repeated = span{first, shut}
	}
	declared := w.declare(open+1, first)
	w.assign(open+1, first)
	afterStart := w.assigned
	s.atCondition = w.visible()
	body := len(w.f.Statements)
	if isForEach {
		w.assigned |= declared
	}
	next = w.loopBody(shut+1, end, s.repeated, declared)
	w.f.Statements[body].Line = s.Line
	if isForEach {
		w.f.Statements[body].Before = s.Before
	}
	w.scope = outer
	w.assigned = afterStart
	return next
}

// loopBody reads a body, after an entry of its own that has the loop's condition.
func (w *walk) loopBody(i, end int, condition span, declared Visible) (next int) {
	at := len(w.f.Statements)
	body := Statement{Start: min(i, end), LoopBody: true, Declares: declared, Before: w.visible(), repeated: condition}
	body.Line = w.lineOf(condition.start)
	w.f.Statements = append(w.f.Statements, body)
	next = min(w.statement(i, end, true), end)
	w.f.Statements[at].End = next - 1
	return next
}

func (w *walk) simple(s *Statement, end int) (next int) {
	semicolon := w.until(s.Start, end, ";")
	s.Simple = true
	s.once = span{s.Start, semicolon}
	s.Declares = w.declare(s.Start, semicolon)
	w.assign(s.Start, semicolon)
	s.After = w.visible()
	if s.Returns || s.Jumps || w.is(s.Start, "throw") {
		w.assigned = unreachable
	}
	return semicolon + 1
}

// declare adds the variables that some tokens declare, which hide others of their names.
func (w *walk) declare(start, end int) (declared Visible) {
	for _, v := range w.declaration(start, end) {
		if v.Unreadable || len(w.f.Variables) == mostVariables {
			continue
		}
		w.scope &^= w.named(v.Name)
		bit := Visible(1) << len(w.f.Variables)
		w.f.Variables = append(w.f.Variables, v)
		w.scope |= bit
		w.assigned &^= bit
		if w.hasValueAtOnce(v) {
			w.assigned |= bit
		}
		declared |= bit
	}
	return declared
}

// hasValueAtOnce reports whether a variable can be read as soon as it is declared, as an array or an object can in C and C++.
func (w *walk) hasValueAtOnce(v Variable) bool {
	isScalar := strings.HasPrefix(v.Type.Levels, "*") || v.Type.Levels == "" && (v.Type.Scalar || w.Language == C && v.Type.Struct == "")
	return v.Initialised || v.Static || w.Language != Java && !isScalar
}

// named returns the variable in scope that has a name, as a set.
func (w *walk) named(name string) Visible {
	for i, v := range w.scope.Of(w.f) {
		if v.Name == name {
			return 1 << i
		}
	}
	return 0
}

// assign notes the variables that an expression surely gives a value: x = …, and in C also scanf("%d", &x) or cin >> x.
func (w *walk) assign(start, end int) {
	certain := w.until(start, end, "?", "&&", "||", "->")
	for i := start; i < certain; i = w.past(i) {
		if w.is(i+1, "=") && (i == start || w.is(i-1, ",", "=")) {
			w.assigned |= w.named(w.Text(i))
		}
	}
	for i := start; i < end && w.Language != Java; i++ {
		if w.is(i-1, "&") && w.is(i-2, "(", ",") || w.is(i-1, ">") && w.is(i-2, ">") && w.is(start, "cin", "std") {
			w.assigned |= w.named(w.Text(i))
		}
	}
}

// Mentions reports whether the statement's own expressions have a word that passes a test.
func (st Statement) Mentions(s *Source, test func(word string) bool) bool {
	passes := func(t token) bool { return test(t.text) }
	for _, part := range []span{st.once, st.repeated} {
		if part.start < part.end && slices.ContainsFunc(s.tokens[part.start:min(part.end, len(s.tokens))], passes) {
			return true
		}
	}
	return false
}

// CallsThroughPointer reports whether a statement of a function has (*p)(…), or p(…) with one of its variables.
func (st Statement) CallsThroughPointer(s *Source, f *Function) bool {
	for i := st.once.start; i < st.once.end; i++ {
		isVariable := slices.ContainsFunc(f.Variables, func(v Variable) bool { return s.is(i, v.Name) })
		isDereferenced := s.is(i-2, "(") && s.is(i-1, "*") && s.is(i+1, ")") && s.is(i+2, "(")
		if isDereferenced || isVariable && s.is(i+1, "(") {
			return true
		}
	}
	return false
}

// ReturnInMacro returns the line at which a function with a result uses a macro that returns, or 0.
func (s *Source) ReturnInMacro(f *Function) int {
	for _, t := range s.tokens[f.Open:max(f.Close, f.Open)] {
		if f.Result != "" && slices.Contains(s.macros[t.text].words, "return") {
			return t.line
		}
	}
	return 0
}

// TakesAddress reports whether a function may point at one of its variables.
func (s *Source) TakesAddress(f *Function, name string) bool {
	for i := f.Open; i < f.Close; i++ {
		if s.is(i, "&") && (s.is(i+1, name) || s.is(i+1, "(") && s.is(i+2, name)) {
			return true
		}
	}
	return false
}
