package cli

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// This file reads what the traced run adds to a mark: the number of discs, and the line of a mistake.

// discsOfShortCall returns the discs of the first outermost call that makes fewer moves than they need, or 0.
// Among several runs, the output of such a call can look like a right one for fewer discs.
func discsOfShortCall(t *trace.Trace) (discs int) {
	if t == nil {
		return 0
	}
	for _, events := range roots(t) {
		found := puzzleOfRoot(t, events, "")
		if found != nil && !found.Textbook && bits.Len(uint(len(found.Moves))) < found.Run.Puzzle.Discs() {
			return found.Run.Puzzle.Discs()
		}
	}
	return 0
}

// finishesSeveralCalls reports whether outermost calls with different first arguments have returned, as in a loop over sizes.
func finishesSeveralCalls(t *trace.Trace) bool {
	sizes := map[trace.Value]bool{}
	for level, c := range t.Calls() {
		if level == 0 && c.Returned && len(c.Args) > 0 {
			sizes[c.Args[0]] = true
		}
	}
	return len(sizes) > 1
}

// firstCallOf returns a trace that ends before its second outermost call.
func firstCallOf(t *trace.Trace) *trace.Trace {
	if t == nil {
		return nil
	}
	first := *t
	calls := 0
	for i, e := range t.Events {
		if e.Call != nil {
			calls++
		}
		if calls == 2 {
			first.Events = t.Events[:i]
			break
		}
	}
	return &first
}

// openingCall returns the first call of a trace, or one with no arguments if there is none.
func openingCall(t *trace.Trace) *trace.Call {
	for _, c := range t.Calls() {
		return c
	}
	return &trace.Call{}
}

// discsOfFirstCall returns the discs of the Hanoi that was found, or else the first call's only whole number.
func discsOfFirstCall(t *trace.Trace, found *recognise.Hanoi) (discs int, known bool) {
	if found != nil {
		return found.Run.Puzzle.Discs(), true
	}
	var numbers []int
	for _, arg := range openingCall(t).Args {
		if n, err := strconv.Atoi(string(arg)); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != 1 || numbers[0] < 1 || numbers[0] > puzzle.MaxDiscs {
		return 0, false
	}
	return numbers[0], true
}

// textsOfFirstCall returns those of its arguments that are texts.
func textsOfFirstCall(t *trace.Trace) (texts []string) {
	first := openingCall(t)
	for i := range first.Args {
		if arg := first.Argument(i); arg.Kind == data.Text || arg.Kind == data.Character {
			texts = append(texts, arg.Text)
		}
	}
	return texts
}

// faultyLine returns the line of the first call with wrong arguments, or else the one that prints the first wrong move.
// It returns 0 if there is neither.
func faultyLine(found *recognise.Hanoi, report *check.Report) (line int) {
	events := found.Trace.Events
	if report.Verdict == check.Unreadable {
		return 0
	}
	if report.Verdict == check.WrongPeg && found.Textbook { // only the call that starts it all can be at fault
		first := slices.IndexFunc(events, func(e trace.Event) bool { return e.Call != nil })
		return events[first].At
	}
	wrongMove := cmp.Or(report.FirstDetour, report.FirstIllegal, report.FirstMislabel)
	moves := 0
	var visit func(events []trace.Event)
	visit = func(events []trace.Event) {
		for _, e := range events {
			switch {
			case e.Call != nil && e.Call.Detail == found.FirstWrong:
				line = e.At
			case e.Call != nil:
				visit(e.Call.Events)
			case e.Action != nil:
				moves++
				if wrongMove != nil && moves == wrongMove.Move && found.FirstWrong == nil {
					line = e.At
				}
			}
		}
	}
	visit(events)
	return line
}
