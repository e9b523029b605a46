package syntax

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// expressions takes the expressions of one statement apart into terms.
type expressions struct {
	*Outline
	f         *Function
	statement Statement
	sites     []Site
}

// addReturned adds each branch of a returned value, and returns what the tracer is to report.
func (e expressions) addReturned(value span) int {
	branches := e.branches(value)
	number := 0
	for _, branch := range branches {
		number = e.add(branch, true)
	}
	if len(branches) > 1 {
		return FromLastCall
	}
	return number
}

// branches returns a and b of c ? a : b.
func (s *Source) branches(value span) []span {
	value = s.unbracketed(value)
	question := s.until(value.start, value.end, "?")
	colon := question
	for open := 1; open > 0 && colon < value.end; {
		colon = s.until(colon+1, value.end, "?", ":")
		if s.is(colon, "?") {
			open++
		} else {
			open--
		}
	}
	if colon >= value.end {
		return []span{value}
	}
	return append(s.branches(span{question + 1, colon}), s.branches(span{colon + 1, value.end})...)
}

// addAssignment adds a statement such as int left = height(t.left), without the type.
func (e expressions) addAssignment(operator int) {
	whole := e.statement.once
	if len(e.splitAtCommas(whole.start, whole.end)) > 1 {
		return
	}
	for _, v := range e.statement.Declares.Of(e.f) {
		whole.start = min(v.token, operator)
	}
	e.add(whole, false)
}

// add returns the number of a new expression, or 0 if it has nothing to fill in, or may be filled in wrongly.
func (e expressions) add(part span, returns bool) int {
	for _, site := range e.sites {
		forwards := slices.ContainsFunc(site.callees, func(f *Function) bool { return !e.recorded[f] }) // an overload may change the result
		if forwards || len(e.sites) > 1 && !e.canWrap(site) {
			return 0
		}
	}
	terms := e.terms(part, 0)
	if !slices.ContainsFunc(terms, func(t trace.Term) bool { return t.Text == "" }) {
		return 0
	}
	e.Expressions = append(e.Expressions, trace.Expression{Returns: returns, Terms: terms})
	for _, site := range e.sites {
		if part.start <= site.Start && site.End < part.end {
			e.Sites[site.Number-1].Expression = len(e.Expressions)
		}
	}
	return len(e.Expressions)
}

// terms takes some tokens apart. If they are a site, inside is its number.
func (e expressions) terms(part span, inside int) (terms []trace.Term) {
	addText := func(text string) {
		if last := len(terms) - 1; last >= 0 && terms[last].Text != "" {
			terms[last].Text += text
		} else if text != "" {
			terms = append(terms, trace.Term{Text: text})
		}
	}
	for i := part.start; i < part.end; i++ {
		if i > part.start {
			addText(e.gap(i))
		}
		at := slices.IndexFunc(e.sites, func(site Site) bool { return site.Start == i && site.End < part.end && site.Number != inside })
		switch {
		case at >= 0:
			site := e.sites[at]
			terms = append(terms, trace.Term{Site: site.Number, Terms: e.terms(span{i, site.End + 1}, site.Number)})
			i = site.End
		case e.isSteady(i):
			terms = append(terms, trace.Term{Variable: e.Text(i)})
		default:
			addText(e.Text(i))
		}
	}
	return terms
}

// isSteady reports whether a token is a variable that nothing in the statement can change.
func (e expressions) isSteady(i int) bool {
	if !e.isVariable(i) {
		return false
	}
	whole := e.statement.once
	for j := whole.start; j < whole.end; j++ {
		changesBracket := e.is(j, "++", "--") && (e.is(j-1, ")") || e.is(j+1, "("))
		if changesBracket || e.is(j, e.Text(i)) && e.mayChange(j) {
			return false
		}
	}
	return e.Language == Java || !e.TakesAddress(e.f, e.Text(i))
}

// isVariable reports whether a token names one that only its own call can reach.
func (e expressions) isVariable(i int) bool {
	if e.is(i-1, ".", "->", "::", "sizeof") || e.is(i-2, "sizeof") || e.is(i+1, "(", "::") {
		return false
	}
	hasAliases := e.Language == CPlusPlus && (e.hasLambda() || slices.ContainsFunc(e.f.Variables[e.f.Parameters:], func(v Variable) bool {
		return v.Reference
	}))
	for _, v := range e.statement.Before.Of(e.f) {
		if v.Name == e.Text(i) {
			return !v.Static && !v.Reference && !hasAliases
		}
	}
	return false
}

func (e expressions) hasLambda() bool {
	for i := e.f.Open + 1; i < e.f.Close; i++ {
		if e.beginsLambda(i) {
			return true
		}
	}
	return false
}

// mayChange reports whether the variable at a token is assigned there, or is handed to something that can assign it.
func (e expressions) mayChange(i int) bool {
	isShifted := e.is(i+1, ">") && e.is(i+2, ">", ">=") && e.has(i+2, i+4, ">=")
	isRead := e.Language == CPlusPlus && e.is(i-1, ">") && e.is(i-2, ">")
	if e.is(i+1, assignments...) || e.is(i+1, "++", "--") || e.is(i-1, "++", "--") || isShifted || isRead {
		return true
	}
	if e.Language == Java || !e.is(i-1, "(", ",") || !e.is(i+1, ")", ",") {
		return false
	}
	shut := e.until(i, len(e.tokens), ")")
	if shut == len(e.tokens) {
		return true
	}
	name := e.tokens[shut].partner - 1
	return e.isMacro(name) || e.is(name, "swap", "exchange", "move") || slices.ContainsFunc(e.byName[e.Text(name)], func(f *Function) bool {
		return slices.ContainsFunc(f.Variables[:f.Parameters], func(v Variable) bool { return v.Reference && v.Type.Scalar })
	})
}
