package cli

import (
	"errors"
	"fmt"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The libraries say what is wrong. This file adds which flag to change.

// An advice is what to do, in two parts, so that several can share a verb.
type advice struct{ verb, object string }

// advise puts a remedy into words. It returns false if this command line cannot follow it.
func (r *request) advise(remedy draw.Remedy) (advice, bool) {
	f := flagFor(remedy.Option)
	if f == nil || !r.command.takes(f) {
		return advice{}, false
	}
	if own, ok := f.advice[remedy.Change]; ok {
		return own, true
	}
	flag := "--" + f.name
	switch {
	case remedy.Change == draw.Unset:
		return advice{"leave out", flag}, r.given(f.name)
	case remedy.Change == draw.Lower:
		return advice{"use", "a smaller " + flag}, true
	case remedy.Change == draw.Raise:
		return advice{"use", "a larger " + flag}, true
	case r.given(f.name):
		return advice{"change", flag}, true
	}
	return advice{"use", flag}, true
}

// remedies returns the advice on a problem, to follow its reason.
func (r *request) remedies(list []draw.Remedy) string {
	var parts []string
	lastVerb := ""
	for _, remedy := range list {
		a, ok := r.advise(remedy)
		if !ok {
			continue
		}
		if a.verb == lastVerb {
			parts = append(parts, a.object)
		} else {
			parts = append(parts, a.verb+" "+a.object)
		}
		lastVerb = a.verb
	}
	if parts == nil {
		return ""
	}
	return "; " + orList(parts)
}

// withAdvice adds the fix to an error of the libraries.
func (r *request) withAdvice(err error) error {
	fix := r.fixFor(err)
	if fix == "" {
		return err
	}
	return fmt.Errorf("%w%s", err, fix)
}

func (r *request) fixFor(err error) string {
	if problem, ok := errors.AsType[*draw.Problem](err); ok {
		fix := r.remedies(problem.Remedies)
		if fix == "" && problem.Remedies != nil && problem.Limit != nil {
			return "; draw a smaller run"
		}
		return fix
	}
	if _, ok := errors.AsType[*trace.LimitError](err); ok {
		return r.remedies([]draw.Remedy{{Change: draw.Set, Option: draw.DepthOption}, {Change: draw.Set, Option: draw.RangeOption}})
	}
	switch {
	case errors.Is(err, puzzle.ErrSolved):
		return "; choose another with --from or --to"
	case errors.Is(err, notation.ErrScattered):
		return "; leave out --start, or use three pegs and the classic rules"
	}
	return ""
}

// addFlagAdvice adds to a report the flags that would settle its doubt.
// It names none that could turn a right answer into a wrong one.
func (r *request) addFlagAdvice(report *check.Report) {
	doubt := report.Doubt
	switch {
	case report.Verdict == check.WrongPeg && doubt != nil && doubt.Goal:
		report.Reason += " (its first call names that peg, so --to own would accept it)"
	case report.Verdict == check.WrongPeg:
		report.Reason += " (--to any would accept that)"
	case doubt == nil || doubt.Boards:
	case report.Verdict != check.Unreadable:
		report.Hint += " (if that is meant, say so with --format)"
	case doubt.Goal:
		report.Reason += "; name it with --to NAME, or use --to any"
	case doubt.Start:
		report.Reason += "; if that is meant, say so with --from and --to"
	case !doubt.Format && r.pegs != nil:
		report.Reason += "; correct --pegs, or leave it out"
	case !doubt.Format:
		report.Reason += "; name them from left to right with --pegs"
	case doubt.Example == "":
		report.Reason += "; correct --format or --pegs"
	default:
		report.Reason += "; if the moves are as in '" + doubt.Example + "', give that with --format"
	}
}
