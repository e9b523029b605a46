package anatomy

import (
	"regexp"
	"slices"
	"strings"
)

// A Mistake is the source with one small change, such as students make.
type Mistake struct {
	Line   int
	Source string
	Right  string // the line as it was
}

// A slip replaces what a pattern matches. A pattern's first and last groups are what stands around that.
type slip struct {
	pattern *regexp.Regexp
	instead string
}

func slipOf(pattern, instead string) slip {
	return slip{regexp.MustCompile(pattern), instead}
}

var (
	inArguments = []slip{
		slipOf(`()\s*[-+]\s*1()\b`, ""), slipOf(`([-+]\s*)1()\b`, "2"), slipOf(`([-+]\s*)2()\b`, "1"), slipOf(`(\w\s*)\+(\s*1\b)`, "-"),
		slipOf(`(\.|>)left()\b`, "right"), slipOf(`(\.|>)right()\b`, "left"),
		slipOf(`(\[)1(:)`, "2"), slipOf(`(\[\w+)(:\])`, " + 1"), slipOf(`(\[:\w+)(\])`, " - 1"),
		slipOf(`(\b(?:mid|middle|m))(\s*(?:,|$))`, " - 1"), slipOf(`(\b(?:mid|middle|m)\s*\+\s*)1(\b)`, "2"),
	}
	inConditions = []slip{
		slipOf(`()<=()`, "<"), slipOf(`()>=()`, ">"), slipOf(`([^<])<([^<=])`, "<="), slipOf(`([^->])>([^>=])`, ">="),
		slipOf(`([=<>]\s*)0()\b`, "1"), slipOf(`([=<>]\s*)1()\b`, "2"), slipOf(`()==()`, "!="), slipOf(`()!=()`, "=="),
		slipOf(`([=<>]\s*[\w.()]+)($)`, " - 1"),
	}
	inResults = []slip{
		slipOf(`^()0()$`, "1"), slipOf(`^()1()$`, "0"), slipOf(`^()-1()$`, "0"), slipOf(`^()n()$`, "1"),
		slipOf(`^()true()$`, "false"), slipOf(`^()false()$`, "true"), slipOf(`^()True()$`, "False"), slipOf(`^()False()$`, "True"),
	}
	inCombining = []slip{
		slipOf(`( )\*( )`, "+"), slipOf(`( )\+( )`, "*"), slipOf(`(\b)max(\()`, "min"), slipOf(`(\b)min(\()`, "max"),
		slipOf(`( )\|\|( )`, "&&"), slipOf(`( )&&( )`, "||"), slipOf(`( )or( )`, "and"), slipOf(`( )and( )`, "or"),
	}
)

// Mistakes returns every change of one line that it knows: in a call's arguments, in a base case, and in how results are combined.
// Nothing says that one compiles, ends or shows.
func (r *Recursion) Mistakes() (all []Mistake) {
	add := func(p Piece, slips []slip) {
		for _, text := range slipped(p.Text, slips) {
			m := Mistake{Line: p.Line, Source: r.Replaced(map[Piece]string{p: text}), Right: r.statement(p.Line)}
			if !slices.Contains(all, m) {
				all = append(all, m)
			}
		}
	}
	for _, site := range r.Sites() {
		add(site.Arguments, inArguments)
	}
	for _, base := range r.BaseCases() {
		add(base.Condition, inConditions)
		add(base.Result, inResults)
	}
	var combining []int
	for _, c := range r.calls {
		if end := c.Detail().EndAt; !c.IsLeaf() && !slices.Contains(combining, end) {
			combining = append(combining, end)
			add(r.resultAt(end), inCombining)
		}
	}
	return all
}

// statement returns a line without its indent and its comment.
func (r *Recursion) statement(number int) string {
	return strings.TrimSpace(r.line(number)[:len(r.code(number))])
}

// slipped returns a text once for each place in it that a slip suits.
func slipped(text string, slips []slip) (texts []string) {
	for _, s := range slips {
		for _, match := range s.pattern.FindAllStringSubmatchIndex(withoutQuoted(text), -1) {
			texts = append(texts, text[:match[3]]+s.instead+text[match[4]:])
		}
	}
	return texts
}
