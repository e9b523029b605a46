package trace

import "math/big"

// A Recorder builds a trace while a recursion runs. The zero value is ready to
// use. It is not safe for concurrent use; give each goroutine its own.
type Recorder struct {
	trace Trace
	open  []*Call
	line  int
}

// Call records that a call begins, and captures its arguments as they are now.
func (r *Recorder) Call(name string, args ...any) {
	r.begin(&Call{Name: name, Args: capture(args)})
}

// Return records that the innermost call returns. A nil result is no result.
// Without an open call it does nothing.
func (r *Recorder) Return(result any) {
	if result == nil {
		r.end("")
		return
	}
	r.end(ValueOf(result))
}

// Print records text that the program printed.
func (r *Recorder) Print(text string) { r.add(Event{Text: text}) }

// Act records an action, and captures its arguments as they are now.
func (r *Recorder) Act(name string, args ...any) {
	r.add(Event{Action: &Action{Name: name, Args: capture(args)}})
}

// Fold records a whole call without its inside: it made so many further calls
// and actions, and returned nothing. A nil count is 0; a negative one makes a
// trace that [Trace.Validate] refuses.
func (r *Recorder) Fold(calls, actions *big.Int, name string, args ...any) {
	fold := &Fold{Calls: new(big.Int).Set(orZero(calls)), Actions: new(big.Int).Set(orZero(actions))}
	r.begin(&Call{Name: name, Args: capture(args), Fold: fold})
	r.end("")
}

// Trace returns what has been recorded. Further recording adds to it.
func (r *Recorder) Trace() *Trace { return &r.trace }

func (r *Recorder) begin(c *Call) {
	r.add(Event{Call: c})
	r.open = append(r.open, c)
}

func (r *Recorder) end(result Value) {
	c := r.innermost()
	if c == nil {
		return
	}
	if result != "null" {
		c.Result = result
	}
	c.Returned = true
	r.open = r.open[:len(r.open)-1]
}

func (r *Recorder) add(e Event) {
	e.Line = r.line
	if c := r.innermost(); c != nil {
		c.Events = append(c.Events, e)
	} else {
		r.trace.Events = append(r.trace.Events, e)
	}
}

func (r *Recorder) innermost() *Call {
	if len(r.open) == 0 {
		return nil
	}
	return r.open[len(r.open)-1]
}

func capture(args []any) []Value {
	if len(args) == 0 {
		return nil
	}
	values := make([]Value, len(args))
	for i, arg := range args {
		values[i] = ValueOf(arg)
	}
	return values
}

func orZero(n *big.Int) *big.Int {
	if n == nil {
		return new(big.Int)
	}
	return n
}
