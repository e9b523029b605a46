package trace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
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

	values []Value // Args, one by one
	extra  extra
}

// extra holds the keys of a program's trace. In any other they are unknown, and so ignored.
type extra struct {
	Detail
	At     int  `json:"at,omitempty"`
	Closes bool `json:"closes,omitempty"` // this action ends a resumed generator
}

// decoded keeps lines by their text. A recursion repeats a few lines many times
// over, and decoding is most of the cost of reading.
type decoded map[string]*line

func (d decoded) line(source []byte, ofProgram bool) (*line, error) {
	if l, ok := d[string(source)]; ok {
		return l, nil
	}
	l := new(line)
	if err := l.parse(source); err != nil {
		return l, err
	}
	if hasTooMany(l.Args) {
		return l, errors.New("has more arguments than the limit of 100,000; give them as one list")
	}
	l.values = arguments(l.Args)
	if ofProgram && json.Unmarshal(source, &l.extra) != nil {
		return l, errors.New("has a key of a program's trace with the wrong type")
	}
	const most = 4096 // bounds the memory when no line repeats
	if len(d) == most {
		clear(d)
	}
	d[string(source)] = l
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

func (l *line) record(rec *Recorder) error {
	kinds := 0
	for _, is := range []bool{l.Version != nil, l.Call != nil, l.Do != nil, l.Print != nil, l.Return != nil} {
		if is {
			kinds++
		}
	}
	inner := rec.innermost()
	switch {
	case l.Version != nil && (kinds == 1 || string(l.Version) != "1"):
		return l.recordHeader(rec)
	case kinds != 1:
		return errors.New(`a line needs exactly one of "call", "print" and "return"; ` + expected)
	case (l.Return != nil || l.extra.Closes) && inner == nil:
		return errors.New("a return with no call open; print one return for each call")
	case l.Return != nil:
		l.close(rec, compact(l.Return))
	case l.Do != nil && l.extra.Closes:
		l.close(rec, append(l.values, "")[0])
	case inner != nil && inner.Fold != nil:
		return errors.New("a folded call must be followed by its return")
	case l.Call != nil || l.Do != nil && l.extra.Resumed:
		return l.recordCall(rec)
	case l.Do != nil:
		rec.add(Event{Action: &Action{Name: *l.Do, Args: slices.Clone(l.values)}})
	default:
		var text string
		if l.Print[0] != '"' || json.Unmarshal(l.Print, &text) != nil {
			text = string(compact(l.Print))
		}
		rec.add(Event{Text: text, At: l.extra.At})
	}
	return nil
}

func (l *line) close(rec *Recorder, result Value) {
	if d := rec.innermost().Detail; d != nil {
		d.Outcome = l.extra.Outcome
		d.After = slices.Clone(d.After)
	}
	rec.end(result)
}

func (l *line) recordHeader(rec *Recorder) error {
	var v int
	switch {
	case json.Unmarshal(l.Version, &v) != nil || v < 1:
		return fmt.Errorf("the version must be a whole number from 1, not %.20s", compact(l.Version))
	case v > version:
		return fmt.Errorf("the trace has format version %d, and this hanoi reads up to %d; install a newer hanoi", v, version)
	case len(rec.trace.Events) > 0 || rec.trace.About != "":
		return errors.New("a second trace begins here; keep each in a file of its own")
	}
	rec.trace.About = compact(l.About)
	return nil
}

func (l *line) recordCall(rec *Recorder) error {
	if len(rec.open) == MaxLevels {
		return fmt.Errorf("call level 10,001 is over the limit of 10,000; keep only the first %d lines", rec.line-1)
	}
	c := &Call{Name: *cmp.Or(l.Call, l.Do), Args: slices.Clone(l.values)}
	if l.Folded != nil {
		c.Fold = &Fold{Calls: count(l.Folded.Calls), Actions: count(l.Folded.Actions)}
		if c.Fold.Calls == nil || c.Fold.Actions == nil {
			return errors.New(`"folded" needs "calls" and "actions", each a string of 1 to 40 digits`)
		}
	}
	if d := l.extra.Detail; d.Function > 0 || d.Resumed {
		c.Detail = &Detail{Function: d.Function, Objects: slices.Clone(d.Objects), Resumed: d.Resumed}
	}
	rec.add(Event{Call: c, At: l.extra.At})
	rec.open = append(rec.open, c)
	return nil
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
