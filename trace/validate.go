package trace

import (
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// Validate says what is wrong with a trace that was recorded or built by hand,
// as an [*Error], or returns nil. What [Read] returns is always valid.
func (t *Trace) Validate() error {
	if t == nil {
		return &Error{Reason: "there is no trace"}
	}
	if t.About != "" && !t.About.isValid() {
		return &Error{Reason: "the trace's About is not JSON on one line; make it with ValueOf"}
	}
	return validate(t.Events, true)
}

// validate checks the events of a call. Only at the trace's end may a call be open.
func validate(events []Event, mayBeOpen bool) error {
	isInvalid := func(v Value) bool { return !v.isValid() }
	for i, e := range events {
		fault := func(name, reason string) error { return &Error{e.Line, fmt.Sprintf("%.40q %s", name, reason)} }
		const notJSON = "has a value that is not JSON on one line; make it with ValueOf"
		switch c := e.Call; {
		case c == nil && e.Action != nil && slices.ContainsFunc(e.Action.Args, isInvalid):
			return fault(e.Action.Name, notJSON)
		case c == nil:
		case slices.ContainsFunc(c.Args, isInvalid) || c.Result != "" && isInvalid(c.Result):
			return fault(c.Name, notJSON)
		case c.Fold != nil && (!isCount(c.Fold.Calls) || !isCount(c.Fold.Actions) || len(c.Events) > 0):
			return fault(c.Name, "is folded, so it needs no events and two counts from 0, of up to 40 digits")
		case !c.Returned && (!mayBeOpen || i < len(events)-1):
			return fault(c.Name, "has not returned, but the trace goes on after it")
		default:
			if err := validate(c.Events, !c.Returned); err != nil {
				return err
			}
		}
	}
	return nil
}

func isCount(n *big.Int) bool { return n != nil && (n.IsUint64() || count(n.String()) != nil) }

func (v Value) isValid() bool {
	return json.Valid([]byte(v)) && !strings.ContainsAny(string(v), "\r\n")
}
