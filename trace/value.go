package trace

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
)

// A Value is a JSON value in compact form. As text it cannot change later, and
// equal values compare equal.
type Value string

// ValueOf captures v as it is now. Bytes are a list of numbers, and a struct
// shows its unexported fields too. What JSON cannot hold, such as NaN or a
// channel, becomes a string, and a value that holds itself becomes its type's name.
func ValueOf(v any) Value {
	switch v := v.(type) {
	case Value:
		return v
	case nil, string, int, bool:
		text, _ := encode(v)
		return text
	}
	c := capturer{open: map[reference]bool{}}
	text := c.value(reflect.ValueOf(v))
	if c.cyclic {
		return ValueOf(fmt.Sprintf("%T", v))
	}
	if !c.beyondJSON { // then struct tags have their usual meaning
		if tagged, err := encode(v); err == nil {
			return tagged
		}
	}
	return text
}

func encode(v any) (Value, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return Value(bytes.TrimSuffix(text.Bytes(), []byte("\n"))), err
}

// A capturer writes the values that encoding/json would refuse or hide.
type capturer struct {
	open       map[reference]bool // those that are being written
	cyclic     bool
	beyondJSON bool
}

type reference struct {
	address uintptr
	length  int
	of      reflect.Type
}

func (c *capturer) value(v reflect.Value) Value {
	if text, ok := c.ownText(v); ok {
		return text
	}
	switch v.Kind() {
	case reflect.Invalid:
		return "null"
	case reflect.Interface:
		return c.value(v.Elem())
	case reflect.Pointer, reflect.Map, reflect.Slice:
		return c.referred(v)
	case reflect.Array:
		return c.list(v)
	case reflect.Struct:
		return c.fields(v)
	case reflect.String:
		return ValueOf(v.String())
	case reflect.Bool:
		return ValueOf(v.Bool())
	}
	switch {
	case v.CanInt():
		return Value(fmt.Sprint(v.Int()))
	case v.CanUint():
		return Value(fmt.Sprint(v.Uint()))
	case v.CanFloat() && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0):
		return Value(fmt.Sprint(v))
	}
	c.beyondJSON = true
	return ValueOf(fmt.Sprint(v))
}

// ownText lets a value that knows how to write itself do so.
func (c *capturer) ownText(v reflect.Value) (Value, bool) {
	if !v.IsValid() || !v.CanInterface() || v.Kind() == reflect.Interface || v.Kind() == reflect.Pointer && v.IsNil() {
		return "", false
	}
	if v.CanAddr() && v.Kind() == reflect.Struct {
		v = v.Addr()
	}
	switch own := v.Interface().(type) {
	case json.Marshaler, encoding.TextMarshaler:
		text, err := encode(own)
		return text, err == nil
	case error:
		c.beyondJSON = true
		return ValueOf(own.Error()), true
	}
	return "", false
}

func (c *capturer) referred(v reflect.Value) Value {
	at := reference{address: v.Pointer(), of: v.Type()}
	if v.Kind() == reflect.Slice {
		at.length = v.Len()
	}
	c.cyclic = c.cyclic || c.open[at]
	if c.cyclic || v.IsNil() {
		return "null"
	}
	c.open[at] = true
	defer delete(c.open, at)
	switch v.Kind() {
	case reflect.Pointer:
		return c.value(v.Elem())
	case reflect.Slice:
		c.beyondJSON = c.beyondJSON || v.Type().Elem().Kind() == reflect.Uint8
		return c.list(v)
	}
	var entries []string
	for key, element := range v.Seq2() {
		entries = append(entries, string(ValueOf(fmt.Sprint(key))+":"+c.value(element)))
	}
	slices.Sort(entries)
	return Value("{" + strings.Join(entries, ",") + "}")
}

func (c *capturer) list(v reflect.Value) Value {
	elements := make([]string, v.Len())
	for i := range elements {
		elements[i] = string(c.value(v.Index(i)))
	}
	return Value("[" + strings.Join(elements, ",") + "]")
}

func (c *capturer) fields(v reflect.Value) Value {
	var entries []string
	for i := range v.NumField() {
		field := v.Type().Field(i)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || field.Name == "_" {
			continue
		}
		c.beyondJSON = c.beyondJSON || !field.IsExported() && !field.Anonymous
		entries = append(entries, string(ValueOf(cmp.Or(name, field.Name))+":"+c.value(v.Field(i))))
	}
	return Value("{" + strings.Join(entries, ",") + "}")
}
