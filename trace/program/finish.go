package program

import (
	"regexp"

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
	if err := j.lacksReturn(t); err != nil {
		return nil, err
	}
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
