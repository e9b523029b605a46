package trace

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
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
			writeCall(out, e.Call)
		case e.Action != nil:
			writeNamed(out, "do", e.Action.Name, e.Action.Args)
			out.WriteString("}\n")
		default:
			fmt.Fprintf(out, "{\"print\":%s}\n", ValueOf(e.Text))
		}
	}
}

func writeCall(out *bufio.Writer, c *Call) {
	writeNamed(out, "call", c.Name, c.Args)
	if c.Fold != nil {
		fmt.Fprintf(out, `,"folded":{"calls":"%d","actions":"%d"}`, c.Fold.Calls, c.Fold.Actions)
	}
	out.WriteString("}\n")
	writeEvents(out, c.Events)
	if c.Returned {
		fmt.Fprintf(out, "{\"return\":%s}\n", cmp.Or(c.Result, "null"))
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
