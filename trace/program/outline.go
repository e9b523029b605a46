package program

import (
	"encoding/json"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// A function is one whose calls the tracer reports.
type function struct {
	trace.Function
	Sure  bool   // it calls itself for certain, and so is drawn even if it does not in this run
	Entry string // a call that leads to it, with the names of the parameters
	// needsResult is set for a function of C or C++ whose result some caller uses.
	needsResult bool
}

type site struct {
	trace.Site
	Helper string // the name of the function, if it is not a recorded one
}

// readOutline takes what Python's tracer has found in the source.
func (j *job) readOutline(text string) {
	var outline struct {
		Sources     []string
		Functions   []function
		Sites       []site
		Expressions []trace.Expression
	}
	if json.Unmarshal([]byte(text), &outline) == nil && len(outline.Sources) == len(j.sources) {
		for i, text := range outline.Sources {
			j.sources[i].text = text
		}
		j.functions = outline.Functions
		j.sites = outline.Sites
		j.Expressions = outline.Expressions
		j.outlined = true
	}
}

// takeOutline takes what a rewrite has found in the source.
func (j *job) takeOutline(o *syntax.Outline) {
	j.sites = nil
	for _, s := range o.Sites {
		s.Text = j.decode(s.Text)
		j.sites = append(j.sites, site{s.Site, s.Helper})
	}
	j.Expressions = o.Expressions
	for _, e := range j.Expressions {
		j.decodeTerms(e.Terms)
	}
}

func (j *job) decodeTerms(terms []trace.Term) {
	for i := range terms {
		terms[i].Text = j.decode(terms[i].Text)
		j.decodeTerms(terms[i].Terms)
	}
}

// choose returns the functions of a Java, C or C++ source that are to be recorded.
func (j *job) choose(src *syntax.Source) (chosen []*syntax.Function, err error) {
	j.outlined = true
	if j.plain {
		return nil, nil
	}
	surely, maybe := src.Recursive()
	wanted := j.options.Functions
	var refusal error // for a recursion that cannot be recorded, in case there is no other
	for _, f := range src.Functions {
		if len(wanted) > 0 {
			surely[f] = slices.Contains(wanted, f.Name)
			maybe[f] = false
		}
		switch {
		case f.Constructor && surely[f]:
			refusal = j.untraceable(f.First, "it is in a constructor")
			j.note(trace.Note{Lack: trace.LeftOut, Line: f.First, Name: f.Name})
		case f.Constructor || !surely[f] && !maybe[f]:
		case len(chosen) > 0 && chosen[len(chosen)-1].First == f.First && chosen[len(chosen)-1].Name == f.Name:
			return nil, j.untraceable(f.First, "two functions of one name begin on one line")
		default:
			chosen = append(chosen, f)
			j.functions = append(j.functions, function{
				Function:    trace.Function{Name: f.Name, First: f.First, Last: f.Last, Parameters: f.ParameterNames()},
				Sure:        surely[f],
				Entry:       src.SampleCall(f),
				needsResult: src.Language != syntax.Java && src.UsesResultOf(f),
			})
		}
	}
	if line, name := src.RecursiveLambda(); line > 0 && len(wanted) == 0 {
		refusal = j.untraceable(line, "it is in a lambda; make that a function")
		j.note(trace.Note{Lack: trace.LeftOut, Line: line, Name: name})
	}
	j.refusal = refusal
	return chosen, j.lacksFunctions()
}
