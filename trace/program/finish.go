package program

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// finish refuses a run that says nothing of the recursion, and tidies the trace of any other.
func (j *job) finish(s *stream) (*trace.Trace, error) {
	j.Ending.Starved = s.starved && j.Ending.How != ""
	switch {
	case j.Ending.How == "compile":
		return nil, doesNotCompile(string(s.messages))
	case j.Ending.How == "untraceable":
		return nil, untraceable(j.Ending.At, j.Ending.Cause)
	case !j.outlined:
		return nil, &Error{Fault: Untraceable, Reason: "the tracer did not start", Output: string(s.messages)}
	}
	if err := j.lacksFunctions(); err != nil {
		return nil, err
	}
	reads := s.starved || !s.called && j.Ending.How != "" && readsInput.MatchString(j.Source)
	if reads && (!s.called || s.starvedFirst && len(j.options.Input) == 0) {
		return nil, &Error{Fault: NeedsInput, Reason: "the program waits for input"}
	}
	t := &s.trace
	if len(j.options.Functions) == 0 {
		j.keepRecursive(t)
	}
	kept := map[functionKey]bool{}
	for _, f := range j.functions {
		kept[functionKey{f.Name, f.First}] = true
		j.Functions = append(j.Functions, f.Function)
	}
	for _, site := range j.sites {
		j.Sites = append(j.Sites, site.Site)
	}
	for _, note := range s.unrecorded {
		j.note(note)
	}
	t.Events = tidy(t.Events, kept, false)
	for range t.Calls() {
		t.About = j.About()
		return t, nil
	}
	return nil, j.neverCalled()
}

var readsInput = regexp.MustCompile(`\b(scanf|scanf_s|cin|f?gets|getline|getchar)\b`)

func (j *job) lacksFunctions() error {
	for _, name := range j.options.Functions {
		if !slices.ContainsFunc(j.functions, func(f function) bool { return f.Name == name }) {
			return cmp.Or[error](j.refusal, &Error{Fault: NoRecursion, Reason: fmt.Sprintf("it defines no function %q", name)})
		}
	}
	if len(j.functions) == 0 {
		return cmp.Or[error](j.refusal,
			&Error{Fault: NoRecursion, Reason: "no function was found in it that calls itself, directly or through others"})
	}
	return nil
}

var stoppedBecause = map[trace.How]string{
	trace.TimeUp: "its time ran out", trace.TooLong: "it printed too much", trace.Runaway: "it went too deep",
	trace.TooBig: "it took too much memory",
}

func (j *job) neverCalled() error {
	if err := cmp.Or(j.refusal, j.lacksFunctions()); err != nil {
		return err
	}
	name := j.functions[0].Name
	if e := j.Ending; e.How != "" {
		return &Error{Fault: NotCalled, Line: e.At,
			Reason: fmt.Sprintf("the program ended before it called %s: %s", name, cmp.Or(e.Cause, stoppedBecause[e.How]))}
	}
	return &Error{Fault: NotCalled, Reason: fmt.Sprintf("the program never calls %s; add a call of it", name)}
}

// A functionKey tells the functions of a program apart.
type functionKey struct {
	name  string
	first int
}

func keyOf(c *trace.Call) functionKey { return functionKey{c.Name, c.Detail.Function} }

// recursed returns the functions that a run has shown to be on a cycle of calls. It also returns the methods
// that were called by another of their name and arity, since one class may hold the base case of another's recursion.
func recursed(t *trace.Trace) map[functionKey]bool {
	found := map[functionKey]bool{}
	var stack []*trace.Call
	for level, c := range t.Calls() {
		stack = append(stack[:level], c)
		if level > 0 && stack[level-1].Name == c.Name && len(stack[level-1].Args) == len(c.Args) {
			found[keyOf(c)] = true
			found[keyOf(stack[level-1])] = true
		}
		for i := level - 1; i >= 0; i-- {
			if keyOf(stack[i]) == keyOf(c) {
				for _, between := range stack[i:] {
					found[keyOf(between)] = true
				}
				break
			}
		}
	}
	return found
}

// keepRecursive drops the functions that only looked recursive, such as a pop that
// calls a list's pop. If no call recursed, those that surely can stay.
func (j *job) keepRecursive(t *trace.Trace) {
	found := recursed(t)
	j.functions = slices.DeleteFunc(j.functions, func(f function) bool {
		return !found[functionKey{f.Name, f.First}] && (len(found) > 0 || !f.Sure)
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
