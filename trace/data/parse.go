package data

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// Parse reads a value from a trace that has no typed ones: JSON, or text that spells it as Python, Java, C or C++ does.
// What it cannot take apart is a [Symbol]. What the text leaves out is marked as not recorded.
func Parse(text string) Item {
	p := parser{tokens: lexeme().FindAllString(text, -1), history: new(History)}
	value := p.value(0)
	if p.failed || len(p.tokens) > 0 {
		return Item{Value: symbol(text)}
	}
	return Item{value, p.history.Now()}
}

var lexeme = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^\s"'\[\]{}(),:=]+|\S`)
})

var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$`)
})

var constants = map[string]Value{
	"null": {Kind: Null}, "None": {Kind: Null}, "NULL": {Kind: Null},
	"true": {Kind: Bool, Text: "true"}, "True": {Kind: Bool, Text: "true"},
	"false": {Kind: Bool, Text: "false"}, "False": {Kind: Bool, Text: "false"},
}

var closers = map[string]string{"[": "]", "{": "}", "(": ")"}

type parser struct {
	tokens  []string
	history *History
	objects int
	failed  bool
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) take() string {
	token := p.peek()
	if token == "" {
		p.failed = true
	} else {
		p.tokens = p.tokens[1:]
	}
	return token
}

func (p *parser) value(depth int) Value {
	const deepest = 100
	token := p.take()
	constant, isConstant := constants[token]
	switch {
	case p.failed || depth > deepest || strings.Contains("]}),:=", token):
		p.failed = true
		return Value{}
	case closers[token] != "":
		return p.object(token, "", depth)
	case len(token) > 1 && (token[0] == '"' || token[0] == '\''):
		return unquoted(token)
	case closers[p.peek()] != "":
		return p.object(p.take(), token, depth)
	case isConstant:
		return constant
	case number().MatchString(token):
		return numeric(token)
	}
	return symbol(token)
}

// object reads up to the closing bracket. With a class before it, it is a record, of which some fields may be left out.
func (p *parser) object(open, class string, depth int) Value {
	o := Object{Shape: Sequence, Type: class}
	if open == "(" && class == "" {
		o.Type = Tuple
	}
	for !p.failed && p.peek() != closers[open] {
		if isEllipsis(p.peek()) {
			p.take()
			o.Length = unknownLength
		} else {
			p.cell(&o, class != "", depth)
		}
		if p.peek() == "," {
			p.take()
		} else if p.peek() != closers[open] {
			p.failed = true
		}
	}
	p.take()
	if class != "" {
		o.Shape = Record
		o.Length = unknownLength
	}
	p.objects++
	p.history.Put(p.objects, o)
	return Value{Kind: Reference, Object: p.objects}
}

// cell reads an item, a field or an entry.
func (p *parser) cell(o *Object, ofRecord bool, depth int) {
	first := p.value(depth + 1)
	isPair := p.peek() == ":" || p.peek() == "="
	if isPair {
		p.take()
	}
	switch {
	case ofRecord && isPair:
		o.Fields = append(o.Fields, first.Text)
		o.Cells = append(o.Cells, p.value(depth+1))
	case ofRecord:
		o.Fields = append(o.Fields, "")
		o.Cells = append(o.Cells, first)
	case isPair:
		o.Shape = Map
		o.Cells = append(o.Cells, first, p.value(depth+1))
	default:
		o.Cells = append(o.Cells, first)
	}
}

func isEllipsis(token string) bool { return token == Ellipsis || token == "…" }

func numeric(text string) Value {
	if strings.ContainsAny(text, ".eE") {
		return Value{Kind: Real, Text: text}
	}
	return Value{Kind: Integer, Text: text}
}

func symbol(text string) Value {
	v := Value{Kind: Symbol, Text: text}
	if strings.Contains(text, Ellipsis) || strings.Contains(text, "…") {
		v.Length = unknownLength
	}
	return v
}

// unquoted undoes the escapes that the languages share, and keeps the letter of any other.
func unquoted(token string) Value {
	const longText = 190 // tracers have cut only longer ones
	var text strings.Builder
	for rest := token[1 : len(token)-1]; rest != ""; {
		r, _, tail, err := strconv.UnquoteChar(rest, token[0])
		if err != nil {
			rest = rest[1:]
			continue
		}
		text.WriteRune(r)
		rest = tail
	}
	v := Value{Kind: Text, Text: text.String()}
	if len(token) >= longText && strings.Contains(token, Ellipsis) {
		v.Length = unknownLength
	}
	return v
}
