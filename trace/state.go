package trace

import (
	"github.com/hanoi/hanoi/trace/data"
)

// A State is what a call of a typed trace can see at one moment.
type State struct {
	// Variables are its parameters in the order of its arguments, then "this" if it has one, then its locals.
	Variables data.Variables
	// Shared are the globals, static fields and closure variables that the recursion reads or writes.
	Shared data.Variables
	Heap   data.Heap
}

// Item returns a value with the state's heap.
func (s *State) Item(v data.Value) data.Item { return data.Item{Value: v, Heap: s.Heap} }

// A HelperAction is the name of the action that a call takes by calling a function
// that is not recorded. Its one argument is that function's name, and its state is the one afterwards.
const HelperAction = "helper"

// Argument returns argument i as it was when the call began. A trace that is not typed gives what its text says.
func (c *Call) Argument(i int) data.Item {
	if d := c.Detail; d != nil && d.Start != nil && i < len(d.Start.Variables) {
		return d.Start.Item(d.Start.Variables[i].Value)
	}
	return c.parse(c.Args[i])
}

// ArgumentAtEnd returns argument i as the call left it: the same value, whose objects may have changed.
func (c *Call) ArgumentAtEnd(i int) data.Item {
	item := c.Argument(i)
	switch d := c.Detail; {
	case d == nil:
	case d.Start != nil && d.Final != nil && i < len(d.Start.Variables):
		item.Heap = d.Final.Heap
	case i < len(d.After):
		item = data.Parse(d.After[i])
	}
	return item
}

// TypedResult returns what the call returned or yielded, if it has a result.
func (c *Call) TypedResult() (item data.Item, has bool) {
	if d := c.Detail; d != nil && d.Final != nil && d.Value != nil {
		return d.Final.Item(*d.Value), true
	}
	if c.Result == "" {
		return item, false
	}
	return c.parse(c.Result), true
}

// parse reads an argument or the result, which is spelled in a program's trace and JSON in any other.
func (c *Call) parse(v Value) data.Item {
	if c.Detail != nil && c.Detail.Function > 0 {
		return data.Parse(v.Spelled())
	}
	return data.Parse(string(v))
}
