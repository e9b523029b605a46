package syntax

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/trace"
)

// An Outline numbers the sites and the expressions of the recorded functions, for the trace.
type Outline struct {
	Sites       []Site
	Expressions []trace.Expression

	*Source
	recorded map[*Function]bool
}

// A Site is a call in a statement.
type Site struct {
	trace.Site
	Number     int    // from 1
	Helper     string // the function's name, if it is not a recorded one
	Start, End int    // its first and its last token, with the object that it is called on
	Visible    Visible

	repeated bool // it is in a loop's condition or step
	callees  []*Function
}

// FromLastCall stands in place of an expression's number, where a return has several branches.
// The expression is then the branch that has made the last call.
const FromLastCall = -1

// A Plan says what a statement calls and returns.
type Plan struct {
	Sites      []Site // an outer one before those in it
	Helper     int    // the number of the helper's site, or 0
	Expression int    // the number of what it returns, FromLastCall, or 0
}

// OnlySite returns the number of the statement's site if it has just one, which runs once; and else 0.
func (p Plan) OnlySite() int {
	if len(p.Sites) != 1 || p.Sites[0].repeated {
		return 0
	}
	return p.Sites[0].Number
}

// Wrapped returns the sites that must each say when they run, since their statement cannot say it for them.
func (o *Outline) Wrapped(p Plan) []Site {
	if p.OnlySite() != 0 || slices.ContainsFunc(p.Sites, func(site Site) bool { return !o.canWrap(site) }) {
		return nil
	}
	return p.Sites
}

// Outline returns an empty outline for the functions that are to be recorded.
func (s *Source) Outline(recorded []*Function) *Outline {
	o := &Outline{Source: s, recorded: map[*Function]bool{}}
	for _, f := range recorded {
		o.recorded[f] = true
	}
	return o
}

// Plan adds the sites and the expressions of a statement.
func (o *Outline) Plan(f *Function, st Statement) (p Plan) {
	if st.LoopBody || o.hidesCalls(st.once) || o.hidesCalls(st.repeated) {
		return p
	}
	p.Sites = append(o.findSites(st.once, false), o.findSites(st.repeated, true)...)
	for i, site := range p.Sites {
		p.Sites[i].Visible = st.Before
		if site.repeated {
			p.Sites[i].Visible = st.atCondition
		}
	}
	if !st.Simple {
		return p
	}
	value := st.once
	assignment := o.until(value.start, value.end, assignments...)
	if st.Returns {
		value.start++
	} else if assignment < value.end {
		value.start = assignment + 1
	}
	value = o.unbracketed(value)
	p.Helper = o.addHelper(value)
	e := expressions{Outline: o, f: f, statement: st, sites: p.Sites}
	if st.Returns && f.Result != "" {
		p.Expression = e.addReturned(value)
	} else if assignment < st.once.end && len(p.Sites) == 1 {
		e.addAssignment(assignment)
	}
	return p
}

var assignments = strings.Fields("= += -= *= /= %= &= |= ^= <<=")

// hidesCalls reports whether a lambda or a macro among some tokens may make calls that have no site.
func (o *Outline) hidesCalls(part span) bool {
	for i := part.start; i < part.end; i++ {
		callsByMacro := slices.ContainsFunc(o.macros[o.Text(i)].words, func(word string) bool { return o.byName[word] != nil })
		if callsByMacro || o.beginsLambda(i) {
			return true
		}
	}
	return false
}

func (s *Source) beginsLambda(i int) bool {
	switch s.Language {
	case Java:
		return s.is(i, "->", "::") || s.is(i, "{") && s.is(i-1, ")")
	case CPlusPlus:
		isIndex := s.isWord(i-1) && !s.is(i-1, "return") || s.is(i-1, ")", "]", ">", "*")
		return s.is(i, "[") && !isIndex && s.is(s.past(i), "(", "{")
	}
	return s.is(i, "{") && s.is(i-1, "(")
}

func (o *Outline) findSites(part span, repeated bool) (sites []Site) {
	for i := part.start; i < part.end; i++ {
		callees := o.callees(i)
		isDeclared := o.isWord(i-1) && !o.is(i-1, "return", "else", "do", "throw", "assert") && i > part.start
		if !isDeclared && slices.ContainsFunc(callees, func(f *Function) bool { return o.recorded[f] }) {
			sites = append(sites, o.addSite(i, callees, repeated))
		}
	}
	slices.SortStableFunc(sites, func(a, b Site) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return b.End - a.End
	})
	return sites
}

func (o *Outline) addSite(name int, callees []*Function, repeated bool) Site {
	site := Site{Number: len(o.Sites) + 1, Start: o.receiver(name), End: o.past(name+1) - 1, repeated: repeated, callees: callees}
	site.Line = o.lineOf(name)
	site.Text = o.spelled(site.Start, site.End+1)
	o.Sites = append(o.Sites, site)
	return site
}

// receiver returns the first token of a call such as a.b[i].c().f(x), from the one that names its function.
func (s *Source) receiver(name int) int {
	i := name
	for s.is(i-1, ".", "->", "::") {
		i--
		for s.is(i-1, ")", "]") && s.tokens[i-1].partner < i-1 && !s.is(s.tokens[i-1].partner-1, "if", "while", "for") {
			i = s.tokens[i-1].partner
		}
		if s.isWord(i-1) && !s.is(i-1, statementWords[s.Language]...) || strings.HasPrefix(s.Text(i-1), `"`) {
			i--
		}
	}
	if s.is(i-1, "new") {
		i--
	}
	return i
}

// canWrap reports whether a site can be put inside another expression with no change of its meaning.
func (o *Outline) canWrap(site Site) bool {
	isStep := site.repeated && o.is(site.Start-1, ";", ",") && o.is(site.End+1, ")", ",") // Java allows no mere value there
	isWhole := !o.is(site.Start, ".", "->") && !o.is(site.Start-1, ".")
	return isWhole && !isStep && !slices.ContainsFunc(site.callees, func(f *Function) bool {
		return f.Result == "" || strings.Contains(f.Result, "&") || strings.Contains(f.Result, "decltype")
	})
}

// addHelper returns the number of a new site if a value is the call of a helper, and else 0.
func (o *Outline) addHelper(value span) int {
	if value.end <= value.start || !o.is(value.end-1, ")") {
		return 0
	}
	name := o.tokens[value.end-1].partner - 1
	callees := o.callees(name)
	isHelper := len(callees) > 0 && !slices.ContainsFunc(callees, func(f *Function) bool { return o.recorded[f] || f.Constructor })
	if !isHelper || o.receiver(name) != value.start {
		return 0
	}
	site := o.addSite(name, callees, false)
	o.Sites[site.Number-1].Helper = o.Text(name)
	return site.Number
}

func (s *Source) unbracketed(part span) span {
	for s.is(part.start, "(") && s.past(part.start) == part.end {
		part = span{part.start + 1, part.end - 1}
	}
	return part
}
