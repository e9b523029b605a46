package program

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A tracer reports through the pipe that is also the program's standard output, so that events and prints keep one order.
// An event stands between eventStart and eventEnd. It is a letter, and fields that are parted by the byte 31.
// In a field, % and the bytes below 32 are written as %XX.
//
//	J outline                     the source, the functions, the sites and the expressions, as JSON; only Python's sends it
//	O number, shape, type, length, cells…   what an object holds now; a record has a name before each cell
//	V name, value, …              the variables of the innermost open call
//	W function, name, value, …    the globals and the like that a function uses
//	C function, line, site, name, value, …  a call and its parameters; G is a generator that goes on
//	R line, expression, result    a return; Y is a yield, K a cache's answer, and X an exception, with its text
//	H site                        a helper's call is over
//	M                             the value of the last call's site is not that call's result
//	T kind, x, y, x, y, heading   Python's turtle makes a stroke, a move without one, or a clear
//	U line, name                  a function that is not recorded has recursed
//	L line                        what follows is printed there
//	I                             the input has ended
//	E how, line, cause            the run ends; how is a trace.How, or one of the two refusals below
//
// Functions, sites and expressions are numbered from 1. A value is a letter and its text:
//
//	n t f ?          null, true, false, unknown
//	i d c s o        an integer, a real number, a character, a text, a symbol
//	I S              an integer or a text that is cut, as LENGTH:BEGINNING
//	r v              an object, as NUMBER or NUMBER+INDEX; v is the call's own copy of the caller's
//
// The shapes are q (sequence), e (set), m (map), r (record), ? (opaque), and c, whose one cell has all its characters.
var eventStart, eventEnd = []byte{0, 0x1d, 1}, []byte{2}

// The endings by which a tracer refuses a program. No trace has them.
const (
	endsUncompiled  trace.How = "compile" // Python's message is on standard error
	endsUntraceable trace.How = "untraceable"
)

// fields are those of an event. One that is missing reads as empty.
type fields []string

func (f fields) raw(i int) string {
	if i >= len(f) {
		return ""
	}
	return f[i]
}

func (f fields) number(i int) int {
	n, _ := strconv.Atoi(f.raw(i))
	return n
}

func (f fields) from(i int) fields { return f[min(i, len(f)):] }

func unescaped(field string) string {
	text, err := url.PathUnescape(field)
	if err != nil {
		return field
	}
	return text
}

// text reads a field that holds text.
func (s *stream) text(field string) string { return s.decode(unescaped(field)) }

// value reads a field that holds a value.
func (s *stream) value(field string) data.Value {
	if field == "" {
		return data.Value{}
	}
	letter := field[0]
	rest := strings.Clone(field[1:]) // or the trace would keep the whole event alive
	length := 0
	if letter == 'I' || letter == 'S' {
		var count string
		count, rest, _ = strings.Cut(rest, ":")
		length, _ = strconv.Atoi(count)
	}
	switch letter {
	case 'n':
		return data.Value{Kind: data.Null}
	case 't':
		return data.Value{Kind: data.Bool, Text: "true"}
	case 'f':
		return data.Value{Kind: data.Bool, Text: "false"}
	case 'i', 'I':
		if isInteger(rest) {
			return data.Value{Kind: data.Integer, Text: rest, Length: length}
		}
	case 'd':
		return realNumber(rest)
	case 'c':
		return data.Value{Kind: data.Character, Text: s.text(rest)}
	case 's', 'S':
		return data.Value{Kind: data.Text, Text: s.text(rest), Length: length}
	case 'o':
		return data.Value{Kind: data.Symbol, Text: s.text(rest)}
	case 'r', 'v':
		place := fields(strings.Split(rest, "+"))
		if place.number(0) > 0 {
			return data.Value{Kind: data.Reference, Object: place.number(0), Index: max(place.number(1), 0)}
		}
	}
	return data.Value{}
}

func isInteger(text string) bool {
	digits := strings.TrimPrefix(text, "-")
	return text == "0" || digits != "" && digits[0] != '0' && strings.Trim(digits, "0123456789") == ""
}

// realNumber reads one as C prints it in any locale. Infinity and NaN are symbols.
func realNumber(text string) data.Value {
	text = strings.ReplaceAll(text, ",", ".")
	if !json.Valid([]byte(text)) {
		return data.Value{Kind: data.Symbol, Text: text}
	}
	if !strings.ContainsAny(text, ".eE") {
		text += ".0"
	}
	return data.Value{Kind: data.Real, Text: text}
}

// variables reads names and values.
func (s *stream) variables(f fields) (list data.Variables) {
	for i := 0; i+1 < len(f) && len(list) < mostVariables; i += 2 {
		name := s.name(f[i])
		if _, taken := list.Find(name); !taken {
			list = append(list, data.Variable{Name: name, Value: s.value(f[i+1])})
		}
	}
	return list
}

// name returns one copy of a name that many events have.
func (s *stream) name(field string) string {
	name, known := s.names[field]
	if !known {
		field = strings.Clone(field)
		name = s.text(field)
		s.names[field] = name
	}
	return name
}

var shapes = map[string]data.Shape{"q": data.Sequence, "c": data.Sequence, "e": data.Set, "m": data.Map, "r": data.Record}

// object reads the fields of an O event, after its number.
func (s *stream) object(f fields) data.Object {
	o := data.Object{Shape: shapes[f.raw(0)], Type: s.name(f.raw(1)), Length: max(f.number(2), 0)}
	cells := f.from(3)
	cells = cells[:min(len(cells), data.MaxCells)]
	switch {
	case f.raw(0) == "c":
		o.Type = data.Characters
		o.Cells = s.characters(unescaped(cells.raw(0)))
	case o.Shape == data.Record:
		for i := 0; i+1 < len(cells); i += 2 {
			o.Fields = append(o.Fields, s.name(cells[i]))
			o.Cells = append(o.Cells, s.value(cells[i+1]))
		}
	case o.Shape != data.Opaque:
		o.Cells = make([]data.Value, len(cells))
		for i, cell := range cells {
			o.Cells[i] = s.value(cell)
		}
	}
	if o.Shape == data.Map {
		o.Cells = o.Cells[:len(o.Cells)/2*2]
	}
	return o
}

// characters gives each its cell. C counts bytes, so there the further bytes of a character get empty cells.
func (s *stream) characters(raw string) (cells []data.Value) {
	for _, r := range s.decode(raw[:min(len(raw), data.MaxCells/utf8.UTFMax)]) {
		cells = append(cells, data.Value{Kind: data.Character, Text: string(r)})
		for i := 1; s.language.countsBytes && r != utf8.RuneError && i < utf8.RuneLen(r); i++ {
			cells = append(cells, data.Value{Kind: data.Character})
		}
	}
	return cells
}
