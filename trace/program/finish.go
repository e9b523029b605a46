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
	case len(j.Functions) == 0 && len(s.messages) > 0:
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
	t.Events = j.tidy(t.Events, 0)
	for range t.Calls() {
		t.About = j.About()
		return t, nil
	}
	return nil, j.neverCalled()
}

var readsInput = regexp.MustCompile(`\b(scanf|scanf_s|cin|f?gets|getline|getchar)\b`)

func (j *job) lacksFunctions() error {
	for _, name := range j.options.Functions {
		if !slices.ContainsFunc(j.Functions, func(f trace.Function) bool { return f.Name == name }) {
			return &Error{Fault: NoRecursion, Reason: fmt.Sprintf("it defines no function %q", name)}
		}
	}
	if len(j.Functions) == 0 {
		return &Error{Fault: NoRecursion, Reason: "no function in it calls itself, directly or through others"}
	}
	return nil
}

func (j *job) neverCalled() error {
	if err := j.lacksFunctions(); err != nil {
		return err
	}
	name := j.Functions[0].Name
	if e := j.Ending; e.How != "" {
		why := map[trace.How]string{trace.TimeUp: "its time ran out", trace.TooLong: "it printed too much",
			trace.Runaway: "it went too deep"}
		return &Error{Fault: NotCalled, Line: e.At,
			Reason: fmt.Sprintf("the program ended before it called %s: %s", name, cmp.Or(e.Cause, why[e.How]))}
	}
	return &Error{Fault: NotCalled, Reason: fmt.Sprintf("the program never calls %s; add a call of it", name)}
}

// keepRecursive drops the functions that only looked recursive, such as a pop that
// calls a list's pop. If no call recursed, those that surely can stay.
func (j *job) keepRecursive(t *trace.Trace) {
	recursed := map[int]bool{}
	var stack []int
	for level, c := range t.Calls() {
		stack = append(stack[:level], c.Detail.Function)
		for i := level - 1; i >= 0; i-- {
			if stack[i] == c.Detail.Function {
				for _, between := range stack[i:] {
					recursed[between] = true
				}
				break
			}
		}
	}
	j.Functions = slices.DeleteFunc(j.Functions, func(f trace.Function) bool {
		return !recursed[f.First] && (len(recursed) > 0 || j.doubtful[f.First])
	})
}

// tidy gives the events of a dropped function to its caller, at the line of the call if at is not 0.
// It also drops the closing of a generator that nobody asks for more.
func (j *job) tidy(events []trace.Event, at int) (kept []trace.Event) {
	for _, e := range events {
		e.At = cmp.Or(at, e.At)
		switch c := e.Call; {
		case c == nil:
			kept = append(kept, e)
		case j.FunctionOf(c).Name == "" || c.Detail.Raised == "GeneratorExit":
			kept = append(kept, j.tidy(c.Events, e.At)...)
		default:
			c.Events = j.tidy(c.Events, 0)
			kept = append(kept, e)
		}
	}
	return kept
}
