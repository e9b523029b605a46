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
	out := writer{Writer: bufio.NewWriter(w)}
	fmt.Fprintf(out, `{"version":%d`, version)
	if t.Typed {
		out.WriteString(`,"typed":true`)
	}
	if t.About != "" {
		fmt.Fprintf(out, `,"about":%s`, t.About)
	}
	out.WriteString("}\n")
	out.events(t.Events)
	return out.Flush()
}

type writer struct {
	*bufio.Writer
	states states
}

func (w *writer) events(events []Event) {
	for _, e := range events {
		keys := programKeys{At: e.At, Site: e.Site, Unfinished: e.Unfinished}
		switch {
		case e.Call != nil:
			w.call(e, keys)
		case e.Action != nil:
			w.named("do", e.Action.Name, e.Action.Args)
			w.endLine(keys, w.states.keysOf(e.State))
		default:
			fmt.Fprintf(w, `{"print":%s`, ValueOf(e.Text))
			w.endLine(keys, w.states.keysOf(e.State))
		}
	}
}

// call writes a resumed generator between two actions, which a reader that does not know them can still show.
func (w *writer) call(e Event, keys programKeys) {
	c := e.Call
	d := *cmp.Or(c.Detail, &Detail{})
	kind := "call"
	if d.Resumed {
		kind = "do"
	}
	w.named(kind, c.Name, c.Args)
	if c.Fold != nil {
		fmt.Fprintf(w, `,"folded":{"calls":"%d","actions":"%d"}`, c.Fold.Calls, c.Fold.Actions)
	}
	keys.Detail = Detail{Function: d.Function, Objects: d.Objects, Resumed: d.Resumed}
	w.endLine(keys, w.states.keysOfCall(e.State, d.Start))
	w.events(c.Events)
	switch {
	case !c.Returned:
		return
	case d.Resumed:
		w.named("do", "return", []Value{cmp.Or(c.Result, "null")})
	default:
		fmt.Fprintf(w, `{"return":%s`, cmp.Or(c.Result, "null"))
	}
	keys = programKeys{Detail: Detail{Outcome: d.Outcome}, Closes: d.Resumed}
	w.endLine(keys, w.states.keysOfReturn(d.Outcome, c.Result))
}

// endLine adds the keys that are set.
func (w *writer) endLine(program programKeys, state stateKeys) {
	writeKeys(w, program)
	writeKeys(w, state)
	w.WriteString("}\n")
}

func writeKeys[Keys programKeys | stateKeys](w *writer, keys Keys) {
	if reflect.ValueOf(keys).IsZero() { // as on most lines, and encoding is slow
		return
	}
	text, _ := encode(keys) // these types always have their JSON
	if inside := text[1 : len(text)-1]; inside != "" {
		fmt.Fprintf(w, ",%s", inside)
	}
}

// named begins a line that has a name and arguments.
func (w *writer) named(kind, name string, args []Value) {
	fmt.Fprintf(w, `{"%s":%s,"args":[`, kind, ValueOf(name))
	for i, arg := range args {
		if i > 0 {
			w.WriteByte(',')
		}
		w.WriteString(string(arg))
	}
	w.WriteByte(']')
}
