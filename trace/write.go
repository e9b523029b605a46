package trace

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"reflect"
)

// version is the format that Write writes and the newest that Read reads.
const version = 1

// Write writes the trace as JSON Lines, with the format's version on the first.
// It writes nothing of a trace that is not valid.
func (t *Trace) Write(w io.Writer) error {
	if err := t.Validate(); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `{"version":%d`, version)
	if t.About != "" {
		fmt.Fprintf(out, `,"about":%s`, t.About)
	}
	out.WriteString("}\n")
	writeEvents(out, t.Events)
	return out.Flush()
}

func writeEvents(out *bufio.Writer, events []Event) {
	for _, e := range events {
		switch {
		case e.Call != nil:
			writeCall(out, e.Call, e.At)
		case e.Action != nil:
			writeNamed(out, "do", e.Action.Name, e.Action.Args)
			out.WriteString("}\n")
		default:
			fmt.Fprintf(out, `{"print":%s`, ValueOf(e.Text))
			endLine(out, extra{At: e.At})
		}
	}
}

// writeCall writes a resumed generator between two actions, which a reader that does not know them can still show.
func writeCall(out *bufio.Writer, c *Call, at int) {
	d := *cmp.Or(c.Detail, &Detail{})
	key := "call"
	if d.Resumed {
		key = "do"
	}
	writeNamed(out, key, c.Name, c.Args)
	if c.Fold != nil {
		fmt.Fprintf(out, `,"folded":{"calls":"%d","actions":"%d"}`, c.Fold.Calls, c.Fold.Actions)
	}
	endLine(out, extra{Detail: Detail{Function: d.Function, Objects: d.Objects, Resumed: d.Resumed}, At: at})
	writeEvents(out, c.Events)
	switch {
	case !c.Returned:
		return
	case d.Resumed:
		writeNamed(out, "do", "return", []Value{cmp.Or(c.Result, "null")})
	default:
		fmt.Fprintf(out, `{"return":%s`, cmp.Or(c.Result, "null"))
	}
	endLine(out, extra{Detail: Detail{Outcome: d.Outcome}, Closes: d.Resumed})
}

// endLine adds the extra keys that are set.
func endLine(out *bufio.Writer, e extra) {
	if reflect.ValueOf(e).IsZero() {
		out.WriteString("}\n")
	} else if keys, _ := encode(e); keys == "{}" {
		out.WriteString("}\n")
	} else {
		fmt.Fprintf(out, ",%s\n", keys[1:])
	}
}

func writeNamed(out *bufio.Writer, key, name string, args []Value) {
	fmt.Fprintf(out, `{"%s":%s,"args":[`, key, ValueOf(name))
	for i, arg := range args {
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString(string(arg))
	}
	out.WriteByte(']')
}
