// Package owned finds the data that a recursion works on, and the part of it that each call owns.
//
// Each rule must hold for every call and its caller. Where none does, it finds nothing: no picture is better than a wrong one.
package owned

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// Data is what one recursion works on: a [*Row], a [*Grid], [*Nodes], a [*Growing] answer, an [*Expression] or a [*Drawing].
type Data interface {
	// Name is what the program calls it. It is empty if it is no variable.
	Name() string
}

// A rule returns nil if it does not hold.
type rule func(*Recursion) Data

// rules are tried in this order.
var rules = []rule{findDrawing, findTable, findNodes, findGrid, findChoices, findSearch,
	findNested, findSlices, findRange, findIndex, findGrowing, findPlace, findBuilt, findExpression, findWhole}

// A Run is the calls of a typed trace, by the recursion that they belong to.
type Run struct {
	Recursions []*Recursion // in the order of their first calls
	calls      map[*trace.Detail]*Call
}

// A Recursion is all outermost calls of one function, with the calls inside them.
type Recursion struct {
	Data  Data // nil if none was found
	Roots []*Call
	Calls []*Call // in the order in which they begin

	program           *trace.Program // nil if the trace has no source
	source            source
	commonParameters  []Path   // those that every call has
	integerParameters []Path   // those that are whole numbers in every call
	varying           []string // the names of those in which a call differs from its caller
	preferred         *Path    // the path that the user has named, while the rules are tried on it
}

// A Call is one of the trace's, with its place in the tree.
type Call struct {
	*trace.Call
	Recursion *Recursion
	Parent    *Call // nil for an outermost call
	Root      *Call
	Children  []*Call
	Level     int
	// Begin and End are on a clock that ticks when a call begins or ends. One that never ends has the largest End.
	Begin, End int

	site   int
	caller *trace.State // as it made the call
}

// Find reads a trace. Shape is as the user gives it, or empty to find the data from the run.
// It returns nil for a trace that is not typed. What is wrong with the shape is a [*ShapeError].
func Find(t *trace.Trace, shape string) (*Run, error) {
	if shape == "none" {
		return nil, nil
	}
	if !t.Typed {
		return nil, untyped(shape)
	}
	run := newRun(t)
	if shape != "" {
		return run, run.follow(shape)
	}
	for _, r := range run.Recursions {
		r.Data = r.firstThatHolds(rules)
	}
	return run, nil
}

func (r *Recursion) firstThatHolds(rules []rule) Data {
	if len(r.Calls) == len(r.Roots) { // no call shows what a smaller one gets
		return findUndivided(r)
	}
	for _, holds := range rules {
		if found := holds(r); found != nil {
			return found
		}
	}
	return nil
}

// HasData reports whether any recursion of a run has a picture.
func (run *Run) HasData() bool {
	return run != nil && slices.ContainsFunc(run.Recursions, func(r *Recursion) bool { return r.Data != nil })
}

// CallOf returns a call of the trace, or a copy of one, with its place.
func (run *Run) CallOf(c *trace.Call) *Call {
	if c == nil {
		return nil
	}
	return run.calls[c.Detail]
}

func newRun(t *trace.Trace) *Run {
	b := builder{Run: &Run{calls: map[*trace.Detail]*Call{}}, program: t.Program()}
	b.add(nil, t.Events)
	for _, r := range b.Recursions {
		r.source = sourceOf(r)
		r.findParameters()
	}
	return b.Run
}

type builder struct {
	*Run
	program *trace.Program
	clock   int
}

func (b *builder) add(parent *Call, events []trace.Event) {
	for _, e := range events {
		if e.Call == nil || e.Call.Detail == nil || e.Call.Detail.Start == nil {
			continue
		}
		b.clock++
		c := &Call{Call: e.Call, Parent: parent, Begin: b.clock, site: e.Site, caller: e.State}
		if parent == nil {
			c.Root = c
			c.Recursion = b.recursionOf(e.Call)
			c.Recursion.Roots = append(c.Recursion.Roots, c)
		} else {
			c.Root = parent.Root
			c.Recursion = parent.Recursion
			c.Level = parent.Level + 1
			parent.Children = append(parent.Children, c)
		}
		c.Recursion.Calls = append(c.Recursion.Calls, c)
		b.calls[c.Detail] = c
		b.add(c, e.Call.Events)
		b.clock++
		c.End = b.clock
		if !c.Returned {
			c.End = math.MaxInt
		}
	}
}

func (b *builder) recursionOf(root *trace.Call) *Recursion {
	for _, r := range b.Recursions {
		if first := r.Roots[0]; first.Name == root.Name && first.Detail.Function == root.Detail.Function {
			return r
		}
	}
	r := &Recursion{program: b.program}
	b.Recursions = append(b.Recursions, r)
	return r
}

// Language returns the program's, or nothing if the trace has no source.
func (r *Recursion) Language() string {
	if r.program == nil {
		return ""
	}
	return r.program.Language
}

// Branches reports whether any call makes more than one.
func (r *Recursion) Branches() bool {
	return slices.ContainsFunc(r.Calls, func(c *Call) bool { return len(c.Children) > 1 })
}

// Levels returns the most calls that are open at once.
func (r *Recursion) Levels() (levels int) {
	for _, c := range r.Calls {
		levels = max(levels, c.Level+1)
	}
	return levels
}

// all reports whether something holds for every call.
func (r *Recursion) all(holds func(*Call) bool) bool { return all(r.Calls, holds) }

func all(calls []*Call, holds func(*Call) bool) bool {
	return !slices.ContainsFunc(calls, func(c *Call) bool { return !holds(c) })
}

// allInner reports whether something holds for every call that has a caller.
func (r *Recursion) allInner(holds func(*Call) bool) bool {
	return r.all(func(c *Call) bool { return c.Parent == nil || holds(c) })
}

// anyInner reports whether something holds for a call that has a caller.
func (r *Recursion) anyInner(holds func(*Call) bool) bool {
	return !r.allInner(func(c *Call) bool { return !holds(c) })
}

// Stack returns the calls from the outermost to c.
func (c *Call) Stack() []*Call {
	calls := make([]*Call, c.Level+1)
	for ; c != nil; c = c.Parent {
		calls[c.Level] = c
	}
	return calls
}

// Start returns the state in which the call began.
func (c *Call) Start() *trace.State { return c.Detail.Start }

// CallersState returns the state of the call's caller as it made the call. It is nil for an outermost call.
func (c *Call) CallersState() *trace.State {
	if c.Parent == nil {
		return nil
	}
	return c.caller
}

// Last returns the state in which the call ended, or else the last that is known of it.
func (c *Call) Last() *trace.State {
	if c.Detail.Final != nil {
		return c.Detail.Final
	}
	for _, e := range slices.Backward(c.Events) {
		if e.State != nil {
			return e.State
		}
	}
	return c.Start()
}

// States returns all that are known of the call itself, in order.
func (c *Call) States() []*trace.State {
	states := []*trace.State{c.Start()}
	for _, e := range c.Events {
		if e.State != nil {
			states = append(states, e.State)
		}
	}
	return append(states, c.Last())
}
