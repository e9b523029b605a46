package data

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
)

// tagged is the JSON object of a value that JSON has no word for.
type tagged struct {
	Ref    int     `json:"ref,omitempty"`
	At     int     `json:"at,omitempty"`
	Char   *string `json:"char,omitempty"`
	Symbol *string `json:"symbol,omitempty"`
	Text   *string `json:"text,omitempty"`
	Digits *string `json:"digits,omitempty"`
	Length int     `json:"length,omitempty"`
}

// MarshalJSON writes the value as docs/trace-format.md describes.
func (v Value) MarshalJSON() ([]byte, error) {
	t := tagged{Length: v.Length}
	switch v.Kind {
	case Null:
		return []byte("null"), nil
	case Bool, Real:
		return []byte(v.Text), nil
	case Integer:
		if v.Length == 0 {
			return []byte(v.Text), nil
		}
		t.Digits = &v.Text
	case Text:
		if v.Length == 0 {
			return marshal(v.Text)
		}
		t.Text = &v.Text
	case Character:
		t.Char = &v.Text
	case Symbol:
		t.Symbol = &v.Text
	case Reference:
		t.Ref = v.Object
		t.At = v.Index
	}
	return marshal(t)
}

// marshal is json.Marshal without the escapes for HTML.
func marshal[T any](v T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSpace(text.Bytes()), err
}

// UnmarshalJSON reads what [Value.MarshalJSON] writes.
func (v *Value) UnmarshalJSON(text []byte) error {
	switch text[0] {
	case '[':
		return errors.New(`a list needs an identity: put it into "data", and write {"ref": NUMBER} here`)
	case '{':
		return v.unmarshalTagged(text)
	case '"':
		*v = Value{Kind: Text}
		return json.Unmarshal(text, &v.Text)
	case 'n', 't', 'f':
		*v = constants[string(text)]
	default:
		*v = numeric(string(text))
	}
	return nil
}

func (v *Value) unmarshalTagged(text []byte) error {
	var t tagged
	if err := json.Unmarshal(text, &t); err != nil {
		return err
	}
	switch {
	case t.Ref < 0 || t.At < 0 || t.Length < 0:
		return errors.New(`"ref", "at" and "length" cannot be negative`)
	case t.Ref > 0:
		*v = Value{Kind: Reference, Object: t.Ref, Index: t.At}
	case t.Char != nil:
		*v = Value{Kind: Character, Text: *t.Char}
	case t.Symbol != nil:
		*v = Value{Kind: Symbol, Text: *t.Symbol, Length: t.Length}
	case t.Text != nil:
		*v = Value{Kind: Text, Text: *t.Text, Length: t.Length}
	case t.Digits != nil && t.Length > 0:
		*v = Value{Kind: Integer, Text: *t.Digits, Length: t.Length}
	default:
		*v = Value{}
	}
	return nil
}

// Variables are written as a JSON object, whose order is kept.
type Variables []Variable

// Find returns the value of a variable.
func (list Variables) Find(name string) (v Value, found bool) {
	for _, variable := range list {
		if variable.Name == name {
			return variable.Value, true
		}
	}
	return Value{}, false
}

// MarshalJSON writes an object with a key for each variable.
func (list Variables) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, variable := range list {
		if i > 0 {
			text = append(text, ',')
		}
		name, _ := marshal(variable.Name) // a string always has its JSON
		value, err := variable.Value.MarshalJSON()
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s:%s", name, value)
	}
	return append(text, '}'), nil
}

// UnmarshalJSON reads what [Variables.MarshalJSON] writes.
func (list *Variables) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, _ := decoder.Token(); open != json.Delim('{') {
		return errors.New("variables and fields are a JSON object")
	}
	*list = Variables{}
	for decoder.More() {
		name, _ := decoder.Token() // the text is valid JSON, so this is a key
		variable := Variable{Name: fmt.Sprint(name)}
		if err := decoder.Decode(&variable.Value); err != nil {
			return err
		}
		*list = append(*list, variable)
	}
	return nil
}

// described is the JSON of any object but a plain list. The key of its cells says its shape.
type described struct {
	Type    string    `json:"type,omitempty"`
	Cells   []Value   `json:"cells,omitzero"`
	Members []Value   `json:"members,omitzero"`
	Entries []Value   `json:"entries,omitzero"`
	Fields  Variables `json:"fields,omitzero"`
	Length  int       `json:"length,omitempty"`
}

// MarshalJSON writes the object as docs/trace-format.md describes.
func (o Object) MarshalJSON() ([]byte, error) {
	cells := append([]Value{}, o.Cells...)
	d := described{Type: o.Type, Length: o.Length}
	switch o.Shape {
	case Sequence:
		if o.Type == "" && o.Length == 0 {
			return marshal(cells)
		}
		d.Cells = cells
	case Set:
		d.Members = cells
	case Map:
		d.Entries = cells
	case Record:
		d.Fields = Variables{}
		for i, name := range o.Fields {
			d.Fields = append(d.Fields, Variable{name, cells[i]})
		}
	}
	return marshal(d)
}

// UnmarshalJSON reads what [Object.MarshalJSON] writes.
func (o *Object) UnmarshalJSON(text []byte) error {
	if text[0] == '[' {
		*o = Object{Shape: Sequence}
		return json.Unmarshal(text, &o.Cells)
	}
	var d described
	if err := json.Unmarshal(text, &d); err != nil {
		return err
	}
	*o = Object{Type: d.Type, Length: max(d.Length, 0)}
	switch {
	case d.Cells != nil:
		o.Shape = Sequence
		o.Cells = d.Cells
	case d.Members != nil:
		o.Shape = Set
		o.Cells = d.Members
	case d.Entries != nil:
		o.Shape = Map
		o.Cells = d.Entries
	case d.Fields != nil:
		o.Shape = Record
		for _, field := range d.Fields {
			o.Fields = append(o.Fields, field.Name)
			o.Cells = append(o.Cells, field.Value)
		}
	}
	return nil
}

func integer(n int) Value { return Value{Kind: Integer, Text: strconv.Itoa(n)} }
