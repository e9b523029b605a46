package syntax

import (
	"slices"
	"strings"
)

// A Statement is one in a function's own body, and not in a lambda there.
type Statement struct {
	Start, End int // its first and its last token
	Line       int
	Returns    bool
	Alone      bool // it is the body of an if or a loop, without braces
	Again      bool // it is a loop's body, and Line is that of the condition, which runs after it
	MayPrint   bool
}

// block reads the statements between a brace and its partner, and returns the token after that.
func (s *Source) block(f *Function, open int) int {
	end := s.past(open) - 1
	for i := open + 1; i < end; {
		i = max(s.statement(f, i, end, false), i+1)
	}
	return end + 1
}

// statement reads one, and returns the token after it.
func (s *Source) statement(f *Function, i, end int, alone bool) int {
	switch {
	case i >= end:
		return end
	case s.is(i, "{"):
		return s.block(f, i)
	case s.is(i, "case", "default") || s.isWord(i) && s.is(i+1, ":"):
		return s.statement(f, s.until(i, end, ":", "->")+1, end, alone)
	}
	at := len(f.Statements)
	f.Statements = append(f.Statements, Statement{Start: i, Line: s.tokens[i].line, Returns: s.is(i, "return"), Alone: alone})
	head, next := s.compound(f, i, end)
	f.Statements[at].End, f.Statements[at].MayPrint = min(next, end)-1, s.mayPrint(i, head)
	return next
}

// compound reads the statements inside one. It returns the end of its own head, and the token after it.
func (s *Source) compound(f *Function, i, end int) (head, next int) {
	head = s.past(s.until(i, end, "("))
	switch {
	case s.is(i, "if"):
		next = s.statement(f, head, end, true)
		if s.is(next, "else") {
			next = s.statement(f, next+1, end, true)
		}
	case s.is(i, "for", "while"):
		next = s.loop(f, head, end, func(int) int { return i })
	case s.is(i, "do"):
		head = i
		next = s.until(s.loop(f, i+1, end, func(after int) int { return after }), end, ";") + 1
	case s.is(i, "try"):
		for head, next = i, i; next == i || s.is(next, "catch", "finally"); {
			next = s.block(f, s.until(next, end, "{"))
		}
	case s.is(i, "switch", "synchronized") || s.macros[s.Text(i)] != nil && s.is(i+1, "(") && (s.is(head, "{") || s.isWord(head)):
		next = s.statement(f, head, end, true)
	default:
		head = s.until(i, end, ";")
		next = head + 1
	}
	return head, next
}

// loop reads a body. Condition gives the first token of its condition, from the token after it.
func (s *Source) loop(f *Function, i, end int, condition func(after int) int) int {
	at := len(f.Statements)
	f.Statements = append(f.Statements, Statement{Start: min(i, end), Again: true})
	next := min(s.statement(f, i, end, false), end)
	start := condition(next)
	body := &f.Statements[at]
	body.End = next - 1
	body.Line = s.tokens[start].line
	body.MayPrint = s.mayPrint(start, s.past(start+1))
	return next
}

func (s *Source) mayPrint(start, end int) bool {
	return slices.ContainsFunc(s.tokens[start:min(max(end, start), len(s.tokens))], func(t token) bool { return s.printer[t.text] })
}

// findPrinters finds the functions and macros that may lead to output.
func (s *Source) findPrinters() {
	s.printer = map[string]bool{}
	for _, name := range strings.Fields("printf printf_s vprintf wprintf fprintf puts fputs putchar " +
		"putc fputc fwrite write print println cout wcout <<") {
		s.printer[name] = true
	}
	for known := 0; known < len(s.printer); {
		known = len(s.printer)
		for _, f := range s.Functions {
			if s.mayPrint(f.Open, f.Close) {
				s.printer[f.Name] = true
			}
		}
		for name, words := range s.macros {
			if slices.ContainsFunc(words, func(word string) bool { return s.printer[word] }) {
				s.printer[name] = true
			}
		}
	}
}

// ReturnInMacro returns the line at which a function with a result uses a macro that returns, or 0.
func (s *Source) ReturnInMacro(f *Function) int {
	for _, t := range s.tokens[f.Open:max(f.Close, f.Open)] {
		if f.Result != "" && slices.Contains(s.macros[t.text], "return") {
			return t.line
		}
	}
	return 0
}
