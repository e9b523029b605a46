package program

import (
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace"
)

// finish refuses a run that says nothing of the recursion, and tidies the trace of any other.
func (j *job) finish(s *stream) (*trace.Trace, error) {
	j.Ending.Starved = s.starved && j.Ending.How != ""
	switch {
	case j.Ending.How == endsUncompiled:
		return nil, j.doesNotCompile(string(s.messages))
	case j.Ending.How == endsUntraceable:
		return nil, j.untraceable(j.Ending.At, j.Ending.Cause)
	case !j.outlined:
		return nil, &Error{Fault: Untraceable, Reason: "the tracer did not start", Output: string(s.messages)}
	}
	if err := j.lacksFunctions(); err != nil {
		return nil, j.unlessMissing(s, err)
	}
	reads := s.starved || !s.called && j.Ending.How != "" && readsInput.MatchString(j.main.text)
	if reads && (!s.called || s.starvedFirst && len(j.options.Input) == 0) {
		return nil, s.needsInput()
	}
	t := &s.trace
	if len(j.options.Functions) == 0 {
		j.keepRecursive(t)
	}
	kept := map[functionKey]bool{}
	for _, f := range j.functions {
		kept[f.key()] = true
		j.Functions = append(j.Functions, f.Function)
	}
	for _, site := range j.sites {
		j.Sites = append(j.Sites, site.Site)
	}
	for _, note := range s.unrecorded {
		j.note(note)
	}
	t.Events = tidy(t.Events, kept, false)
	if hasCalls(t) {
		j.noteUndecodableSource()
		j.showRecursion(t.Events)
		t.About = j.About()
		return t, nil
	}
	if s.starved { // its only calls were of functions that looked recursive
		return nil, s.needsInput()
	}
	return nil, j.neverCalled(s)
}

func hasCalls(t *trace.Trace) bool {
	for range t.Calls() {
		return true
	}
	return false
}

func (s *stream) needsInput() error {
	return &Error{Fault: NeedsInput, Reason: "the program waits for input", Output: s.lastPrinted()}
}

var readsInput = regexp.MustCompile(`\b(scanf|scanf_s|cin|f?gets|getline|getchar)\b`)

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
