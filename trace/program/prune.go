package program

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// The tracers record every function that may recurse. This file drops those that a run has shown not to.

// A functionKey tells the functions of a program apart.
type functionKey struct {
	name  string
	first int
}

func (f function) key() functionKey { return functionKey{f.Name, f.First} }

func keyOf(c *trace.Call) functionKey { return functionKey{c.Name, c.Detail.Function} }

// recursed returns the functions that a run has shown to be on a cycle of calls. It also returns the methods
// that were called by another of their name and arity, since one class may hold the base case of another's recursion.
// Beside a cycle, those count only if a function of their name is on one: a board's toString may just call a piece's.
func recursed(t *trace.Trace) map[functionKey]bool {
	found := map[functionKey]bool{}
	namesakes := map[functionKey]bool{}
	cyclicNames := map[string]bool{}
	var stack []*trace.Call
	for level, c := range t.Calls() {
		stack = append(stack[:level], c)
		if level > 0 && stack[level-1].Name == c.Name && len(stack[level-1].Args) == len(c.Args) {
			namesakes[keyOf(c)] = true
			namesakes[keyOf(stack[level-1])] = true
		}
		for i := level - 1; i >= 0; i-- {
			if keyOf(stack[i]) == keyOf(c) {
				for _, between := range stack[i:] {
					found[keyOf(between)] = true
					cyclicNames[between.Name] = true
				}
				break
			}
		}
	}
	for key := range namesakes {
		if len(cyclicNames) == 0 || cyclicNames[key.name] {
			found[key] = true
		}
	}
	return found
}

// keepRecursive drops the functions that only looked recursive, such as a pop that calls a list's pop.
// If no call has recursed, it keeps the functions that surely call themselves. Once one of those has been called,
// it drops the uncalled ones of other files than the main one.
func (j *job) keepRecursive(t *trace.Trace) {
	found := recursed(t)
	called := map[functionKey]bool{}
	for _, c := range t.Calls() {
		called[keyOf(c)] = true
	}
	anyIsCalled := slices.ContainsFunc(j.functions, func(f function) bool { return f.Sure && called[f.key()] })
	j.functions = slices.DeleteFunc(j.functions, func(f function) bool {
		key := f.key()
		s, _ := j.sources.at(f.First)
		isIdle := anyIsCalled && !called[key] && s != j.main
		return !found[key] && (len(found) > 0 || !f.Sure || isIdle)
	})
}

// tidy gives the prints and calls of a dropped function to its caller.
// It also drops the closing of a generator that nobody asks for more.
func tidy(events []trace.Event, kept map[functionKey]bool, isInKeptCall bool) (tidied []trace.Event) {
	for _, e := range events {
		c := e.Call
		isKept := c == nil || kept[keyOf(c)] && c.Detail.Raised != "GeneratorExit"
		if c != nil {
			c.Events = tidy(c.Events, kept, isKept || isInKeptCall)
		}
		if isKept {
			tidied = append(tidied, e)
			continue
		}
		for _, inner := range c.Events {
			if isInKeptCall { // the line must be one of that call's
				inner.At = e.At
			}
			if inner.Action == nil {
				tidied = append(tidied, movedUp(inner, e))
			}
		}
	}
	return tidied
}

// movedUp returns an event of a dropped call as one of its caller's.
func movedUp(inner, call trace.Event) trace.Event {
	inner.Site = 0
	inner.State = &trace.State{Variables: call.State.Variables, Shared: inner.State.Shared, Heap: inner.State.Heap}
	return inner
}
