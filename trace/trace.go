// Package trace holds the call tree of any recursion.
//
// A Go program fills a [Recorder]; a program in another language prints JSON
// Lines, which [Read] turns into the same [Trace]. Package draw makes pictures
// of either. The file format is described in docs/trace-format.md.
package trace

import (
	"fmt"
	"iter"
	"math/big"

	"github.com/dustin/go-humanize"
)

// Limits of a trace file.
const (
	MaxBytes  = 64 << 20
	MaxEvents = 1_000_000 // calls, returns, prints and actions together
	MaxLevels = 10_000
)

// A Trace is what one run of a program did, in order.
type Trace struct {
	About  Value   // what the program says of the run; may be empty
	Events []Event // the events outside any call: usually one call
	// Torn is set when the file ended in half a line or in a crash message.
	Torn bool
	// Typed is set if its events and calls have a [State].
	Typed bool
}

// An Event is a call, an action or, when both are nil, printed text.
type Event struct {
	Call   *Call
	Action *Action
	Text   string
	Line   int // in the file that it was read from; 0 if recorded
	At     int // the line of the program's source at which it happened; 0 if that is not known

	Unfinished bool   // no line end follows the Text, so the next print goes on in the same line
	State      *State // of the call that it happened in, and so of a call's caller; nil unless the trace is typed
	Site       int    // which of [Program.Sites] makes the call or the helper's action, from 1; 0 if that is not known
}

// A Call is one call of a function, with all that happened inside it.
type Call struct {
	Name     string
	Args     []Value
	Events   []Event
	Fold     *Fold   // when set, it stands for Events
	Result   Value   // empty if there is none
	Returned bool    // false if the trace ended first
	Detail   *Detail // nil unless the call is a [Program]'s, or the trace is typed
}

// An Action is a change to the world outside the recursion, such as a move.
type Action struct {
	Name string
	Args []Value
}

// A Fold counts what a call did when that was not recorded one by one.
type Fold struct {
	Calls   *big.Int // not counting the folded call itself
	Actions *big.Int
}

// A Focus chooses the part of a recursion that is recorded or shown in detail.
// The zero value chooses all of it.
type Focus struct {
	Depth       int      // levels of calls to open; deeper calls are folded; 0 is all
	First, Last *big.Int // a range of actions, counted from 1; both nil is all
}

// Calls yields every call in the order in which they began, with its level.
// An outermost call has level 0. A nil trace has no call.
func (t *Trace) Calls() iter.Seq2[int, *Call] {
	return func(yield func(int, *Call) bool) {
		if t != nil {
			walk(t.Events, 0, yield)
		}
	}
}

func walk(events []Event, level int, yield func(int, *Call) bool) bool {
	for _, e := range events {
		if e.Call != nil && !(yield(level, e.Call) && walk(e.Call.Events, level+1, yield)) {
			return false
		}
	}
	return true
}

// CutShort reports whether the run ended before its last call returned, or
// the file was torn.
func (t *Trace) CutShort() bool {
	if t == nil || len(t.Events) == 0 {
		return t != nil && t.Torn
	}
	last := t.Events[len(t.Events)-1].Call
	return t.Torn || last != nil && !last.Returned
}

// A LimitError says that a run has more events than a trace may hold.
type LimitError struct{ Events *big.Int }

func (e *LimitError) Error() string {
	return fmt.Sprintf("a trace of %s events is over the limit of %s", humanize.BigComma(orZero(e.Events)), humanize.Comma(MaxEvents))
}
