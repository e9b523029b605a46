package program

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program/internal/syntax"
)

// choose returns the functions of a Java, C or C++ source that are to be recorded.
func (j *job) choose(src *syntax.Source) (chosen []*syntax.Function, err error) {
	if j.untraced {
		return nil, nil
	}
	for _, f := range src.Functions {
		surely, maybe := src.Recurses(f)
		if wanted := j.options.Functions; len(wanted) > 0 {
			surely = slices.Contains(wanted, f.Name)
			maybe = false
		}
		switch _, taken := j.doubtful[f.First]; {
		case !surely && !maybe:
		case f.Constructor && surely:
			err = untraceable(f.First, "it is in a constructor")
		case f.Constructor:
		case taken:
			return nil, untraceable(f.First, "two functions begin on one line")
		default:
			chosen = append(chosen, f)
			j.doubtful[f.First] = !surely
			j.Functions = append(j.Functions, trace.Function{Name: f.Name, First: f.First, Last: f.Last, Parameters: f.Names()})
		}
	}
	if line := src.RecursiveLambda(); line > 0 {
		err = untraceable(line, "it is in a lambda; make that a function")
	}
	if len(chosen) > 0 || err == nil {
		err = j.lacksFunctions()
	}
	return chosen, err
}
