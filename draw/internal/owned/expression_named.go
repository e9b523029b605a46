package owned

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// This file reads a result that a call names before it returns it, as in result = n * rest; return result.

// returnedTerms returns what a call has returned. Where that is one variable, they are the terms that it was given.
func (r *Recursion) returnedTerms(c, child *Call) []trace.Term {
	terms := r.expression(c.Detail.Expression)
	isOneVariable := len(terms) == 1 && terms[0].Variable != ""
	if !isOneVariable || child.site < 1 || child.site > len(r.program.Sites) {
		return terms
	}
	name := terms[0].Variable
	site := r.program.Sites[child.site-1]
	after := r.statementsAfter(site.Line)
	if len(after) > 0 && isReturnOf(after[0], name) {
		given := assignedBy(r.expression(site.Expression), name)
		if given != nil && !hasVariable(given, name) && keptTheirValues(given, child) {
			return given
		}
	}
	if len(after) > 1 && isReturnOf(after[1], name) {
		given := termsOfAssignment(after[0], name, c)
		if given != nil && !hasVariable(given, name) {
			return given
		}
	}
	return terms
}

var (
	// changesNothing matches a line that only has braces, or only prints.
	changesNothing = regexp.MustCompile(`^[{}]*$|^(printf?\(|System\.out\.print|(std::)?cout<<)`)
	otherBranch    = regexp.MustCompile(`^}?(else|elif)\b`)
	// endsOpen matches an else whose statement is on a later line.
	endsOpen = regexp.MustCompile(`(else|[:{)])$`)
)

// statementsAfter returns the next two statements that run after a line, without spaces around their signs.
// It passes over prints, and over the first statement of each else.
func (r *Recursion) statementsAfter(line int) (statements []string) {
	const wanted = 2
	lines := strings.Split(r.program.Source, "\n")
	isInOtherBranch := false
	for _, text := range lines[min(line, len(lines)):] {
		text = strings.TrimSpace(squeezed(text))
		switch {
		case otherBranch.MatchString(text):
			isInOtherBranch = endsOpen.MatchString(text)
		case changesNothing.MatchString(text):
		case isInOtherBranch:
			isInOtherBranch = false
		default:
			statements = append(statements, text)
		}
		if len(statements) == wanted {
			break
		}
	}
	return statements
}

func isReturnOf(statement, name string) bool {
	statement = strings.TrimSuffix(statement, ";")
	return statement == "return "+name || statement == "return("+name+")"
}

func hasVariable(terms []trace.Term, name string) bool {
	return slices.ContainsFunc(terms, func(t trace.Term) bool { return t.Variable == name })
}

// keptTheirValues reports whether the variables among some terms are at their call's end as they were when it made another.
func keptTheirValues(terms []trace.Term, child *Call) bool {
	return !slices.ContainsFunc(terms, func(t trace.Term) bool {
		variable := Path{Variable: t.Variable}
		return variable.In(child.caller).Value != variable.In(child.Parent.Last()).Value
	})
}

// assignedBy returns the terms after "name =", or nil if an expression does not begin so.
func assignedBy(terms []trace.Term, name string) []trace.Term {
	if len(terms) == 0 {
		return nil
	}
	target, rest, isAssignment := strings.Cut(terms[0].Text, "=")
	if !isAssignment || strings.TrimSpace(target) != name {
		return nil
	}
	return append([]trace.Term{{Text: strings.TrimLeft(rest, " ")}}, terms[1:]...)
}

var (
	// arithmetic matches an assignment, perhaps after a type, of names and whole numbers joined by single signs.
	arithmetic = regexp.MustCompile(`^(?:\w+ )*(\w+)=(\w+(?:[-+*/%]\w+)+);?$`)
	operands   = regexp.MustCompile(`\w+|.`)
)

// termsOfAssignment returns the terms of plain arithmetic that a statement gives to a variable, or else nil.
func termsOfAssignment(statement, name string, c *Call) (terms []trace.Term) {
	m := arithmetic.FindStringSubmatch(statement)
	if m == nil || m[1] != name {
		return nil
	}
	for i, word := range operands.FindAllString(m[2], -1) {
		_, isVariable := c.Last().Variables.Find(word)
		switch {
		case i%2 == 1:
			terms = append(terms, trace.Term{Text: " " + word + " "})
		case isVariable:
			terms = append(terms, trace.Term{Variable: word})
		default:
			terms = append(terms, trace.Term{Text: word})
		}
	}
	return terms
}
