package story

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// longestWorking is the most characters of an expression that is shown with its values.
const longestWorking = 40

// Pending writes what the caller of a call waits to do with its result, as in 2 * ?. It may be empty.
func (s *Story) Pending(inner *Call) string {
	part := inner.Parent.Parts[inner.Step]
	return s.filledIn(s.site(part.site).Expression, inner.Parent.Parts[:inner.Step+1], inner, part.State)
}

// looseOperator matches what binds no tighter than an equals sign that follows it.
var looseOperator = regexp.MustCompile(`==|!=|&&|\|\|| (<|>|<=|>=|and|or|in|is) |^not |^[^(\[{]*,`)

// Working writes how a call comes by its result, as in 2 * 2 = 4. It is empty if that is trivial, or not sure.
func (s *Story) Working(c *Call) string {
	d := c.Detail()
	if !c.hasEnded() || d.Raised != "" || d.Yielded || c.Result() == "" {
		return ""
	}
	text := s.filledIn(d.Expression, c.Parts, nil, d.Final)
	if text == "" || text == c.Result() {
		return ""
	}
	if strings.HasSuffix(text, " = "+c.Result()) { // it has stored what it returns, as in return memo[n] = f(n - 1)
		return text
	}
	if looseOperator.MatchString(text) {
		text = "(" + text + ")"
	}
	return text + " = " + c.Result()
}

// A filler writes an expression with the values that are sure.
type filler struct {
	*speller
	state       *trace.State  // in which the variables are read
	now         data.Heap     // at the moment that is shown
	calls       map[int]*Call // by their sites
	awaited     *Call
	filled      int  // the values that have been put in
	lacksResult bool // a call has been made whose result cannot be put in
}

// filledIn writes an expression after some parts of its call. It is empty if there is nothing to show.
func (s *Story) filledIn(expression int, parts []Part, awaited *Call, state *trace.State) string {
	if s.Program == nil || state == nil || expression < 1 || expression > len(s.Program.Expressions) {
		return ""
	}
	e := s.Program.Expressions[expression-1]
	if !e.Returns && awaited != nil { // it has one site, which a loop may have used before
		parts = parts[len(parts)-1:]
	}
	f := filler{speller: s.speller, state: state, now: state.Heap, calls: map[int]*Call{}, awaited: awaited}
	for _, part := range parts {
		if part.Call == nil || s.site(part.site).Expression != expression {
			continue
		}
		if f.calls[part.site] != nil || part.State == nil {
			return ""
		}
		f.calls[part.site] = part.Call
		f.state = part.State
	}
	if len(e.Terms) == 1 && (e.Terms[0].Site == 0 || f.calls[e.Terms[0].Site] != nil) {
		return ""
	}
	text := strings.ReplaceAll(f.write(e.Terms), "\n", " ")
	if f.filled == 0 || f.lacksResult || utf8.RuneCountInString(text) > longestWorking {
		return ""
	}
	return Printable(text)
}

func (f *filler) write(terms []trace.Term) string {
	var text strings.Builder
	for i, term := range terms {
		following := ""
		if i+1 < len(terms) {
			following = terms[i+1].Text
		}
		switch {
		case term.Site != 0:
			text.WriteString(f.call(term))
		case term.Variable != "":
			text.WriteString(f.variable(term.Variable, following))
		default:
			text.WriteString(term.Text)
		}
	}
	return text.String()
}

// call writes the result of the call at a site, or its source if it has not been made.
func (f *filler) call(term trace.Term) string {
	c := f.calls[term.Site]
	if c == nil {
		return f.write(term.Terms)
	}
	if c == f.awaited {
		f.filled++
		return "?"
	}
	result, has := c.Source.TypedResult()
	text, isExact := f.spell(result)
	later, _ := f.spell(data.Item{Value: result.Value, Heap: f.now})
	if !has || !isExact || text != later || c.Detail().Raised != "" || c.Detail().Yielded {
		f.lacksResult = true
	}
	return f.operand(result, text)
}

// variable writes the value of a scalar variable, or else its name.
func (f *filler) variable(name, following string) string {
	v, found := f.state.Variables.Find(name)
	hasMember := strings.HasPrefix(following, ".") || strings.HasPrefix(following, "->") || strings.HasPrefix(following, "(")
	isIndexed := strings.HasPrefix(following, "[") && v.Kind != data.Text
	if !found || !isScalar(v) || hasMember || isIndexed {
		return name
	}
	item := f.state.Item(v)
	text, isExact := f.spell(item)
	if !isExact {
		return name
	}
	return f.operand(item, text)
}

// operand counts a value as filled in, and brackets it if an operator beside it could take it apart.
func (f *filler) operand(item data.Item, text string) string {
	f.filled++
	isCompound := item.Kind == data.Symbol && strings.ContainsAny(text, "+-/ ")
	if strings.HasPrefix(text, "-") || isCompound {
		return "(" + text + ")"
	}
	return text
}
