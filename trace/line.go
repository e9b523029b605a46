package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
)

// A line has the fields of every kind of line.
type line struct {
	Version json.RawMessage `json:"version"`
	About   json.RawMessage `json:"about"`
	Call    *string         `json:"call"`
	Do      *string         `json:"do"`
	Args    json.RawMessage `json:"args"`
	Print   json.RawMessage `json:"print"`
	Return  json.RawMessage `json:"return"`
	Folded  *struct {
		Calls   string `json:"calls"`
		Actions string `json:"actions"`
	} `json:"folded"`
	Typed json.RawMessage `json:"typed"`

	values  []Value // Args, one by one
	program programKeys
	state   stateKeys
}

// programKeys are the keys of a program's trace, and of a typed one. In any other they are unknown, and so ignored.
type programKeys struct {
	Detail
	At     int  `json:"at,omitempty"`
	Closes bool `json:"closes,omitempty"` // this action ends a resumed generator

	Site       int  `json:"site,omitempty"`
	Unfinished bool `json:"unfinished,omitempty"`
}

// decode reads one line. A recursion repeats a few lines many times over, and
// decoding is most of the cost of reading, so lines are kept by their text.
func (r *reader) decode(source []byte) (*line, error) {
	if l, ok := r.decoded[string(source)]; ok {
		return l, nil
	}
	l := new(line)
	if err := l.parse(source); err != nil {
		return nil, err
	}
	if hasTooMany(l.Args) {
		return nil, errors.New("has more arguments than the limit of 100,000; give them as one list")
	}
	l.values = arguments(l.Args)
	if r.ofProgram || r.trace.Typed {
		if json.Unmarshal(source, &l.program) != nil {
			return nil, errors.New("has a key of a program's trace with the wrong type")
		}
	}
	if r.trace.Typed {
		if err := json.Unmarshal(source, &l.state); err != nil {
			return nil, fmt.Errorf("has a wrong typed value (%v)", err)
		}
	}
	const mostKept = 4096 // bounds the memory when no line repeats
	if len(r.decoded) == mostKept {
		clear(r.decoded)
	}
	r.decoded[string(source)] = l
	return l, nil
}

var (
	errNotJSON  = errors.New("is not a JSON object")
	errHalfLine = errors.New("ends too soon")
	notFinite   = regexp.MustCompile(`^(?i:inf|nan)`)
)

func (l *line) parse(source []byte) error {
	if source[0] != '{' {
		return errNotJSON
	}
	err := json.Unmarshal(source, l)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if int(syntax.Offset) >= len(source) && source[len(source)-1] != '}' {
			return errHalfLine
		}
		if notFinite.Match(source[max(syntax.Offset-1, 0):]) {
			return errors.New(`has a number that JSON lacks; print it as a string, such as "Infinity" or "NaN"`)
		}
		return fmt.Errorf("is not valid JSON (%v)", err)
	}
	if len(bytes.TrimSpace(source[1:len(source)-1])) == 0 {
		l.Return = json.RawMessage("null") // JavaScript writes {return: undefined} as {}
	}
	if l.Version != nil {
		return nil // a later version may give the other fields other types
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("has a JSON %s as %q", wrong.Value, wrong.Field)
	}
	return err
}

func count(digits string) *big.Int {
	if len(digits) > 40 {
		return nil
	}
	n, ok := new(big.Int).SetString(digits, 10)
	if !ok || n.Sign() < 0 {
		return nil
	}
	return n
}

// Limits of the arguments: of one call, and of a whole trace.
const mostArguments, mostArgumentsInAll = 100_000, 8_000_000

func hasTooMany(args json.RawMessage) bool {
	if len(args) < 2*mostArguments || args[0] != '[' {
		return false
	}
	list := json.NewDecoder(bytes.NewReader(args))
	list.Token()
	for i := 0; i < mostArguments && list.More(); i++ {
		list.Decode(new(json.RawMessage)) // the line is valid
	}
	return list.More()
}

// arguments reads a list as the arguments, and any other value as the only one.
func arguments(args json.RawMessage) []Value {
	var list []json.RawMessage
	if args != nil && json.Unmarshal(args, &list) != nil {
		list = []json.RawMessage{args}
	}
	var values []Value
	for _, raw := range list {
		values = append(values, compact(raw))
	}
	return values
}

func compact(raw json.RawMessage) Value {
	var text bytes.Buffer
	if !bytes.ContainsAny(raw, " \t\r") || json.Compact(&text, raw) != nil {
		return Value(raw)
	}
	return Value(text.String())
}
