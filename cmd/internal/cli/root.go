package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// lastRoot stands for --root last.
const lastRoot = -1

func parseRoot(text string) (int, error) {
	if strings.TrimSpace(text) == "last" {
		return lastRoot, nil
	}
	number, err := between(1, math.MaxInt32)(text)
	if err != nil {
		return 0, errors.New("give a whole number from 1, or last")
	}
	return number, nil
}

// roots returns the events of each outermost call. A generator that goes on belongs to the call before it.
func roots(t *trace.Trace) (list [][]trace.Event) {
	for _, e := range t.Events {
		switch {
		case e.Call == nil:
		case e.Call.Detail != nil && e.Call.Detail.Resumed && len(list) > 0:
			list[len(list)-1] = append(list[len(list)-1], e)
		default:
			list = append(list, []trace.Event{e})
		}
	}
	return list
}

// chooseRoot returns the part of a trace that --root asks for. Without that flag it says if there is a choice.
func (r *request) chooseRoot(t *trace.Trace) (*trace.Trace, error) {
	all := roots(t)
	number := r.root
	if number == lastRoot {
		number = len(all)
	}
	if r.root == 0 && len(all) > 1 && r.runFile != "" && !r.is(forTrace|forTree) {
		number = r.largestPuzzle(t, all)
	}
	switch {
	case r.root == 0 && number > 0:
		r.warn(fmt.Sprintf("the run solves %d puzzles, and this is number %d; choose another with --root", len(all), number))
	case r.root == 0 && len(all) > 1 && !r.is(forTrace):
		r.warn(r.choiceOfRoots(all))
	case number > len(all):
		return nil, fmt.Errorf("--root %d: the run has %s; use a smaller --root", number, plural(len(all), "outermost call"))
	}
	if number == 0 {
		return t, nil
	}
	part := &trace.Trace{About: t.About, Events: all[number-1], Typed: t.Typed}
	isOpen := !part.Events[len(part.Events)-1].Call.Returned
	part.Torn = t.Torn && isOpen
	p := t.Program()
	if p == nil {
		return part, nil
	}
	if len(all) > 1 {
		p.Root = number
	}
	if !isOpen && !endsRun(part, p, number == len(all)) {
		p.Ending = trace.Ending{}
	}
	part.About = p.About()
	return part, nil
}

// largestPuzzle returns the number of the first outermost call with the most discs, or 0 unless each is Hanoi.
func (r *request) largestPuzzle(t *trace.Trace, all [][]trace.Event) (number int) {
	most := 0
	for i, events := range all {
		found := puzzleOfRoot(t, events, r.call)
		if found == nil {
			return 0
		}
		if discs := found.Run.Puzzle.Discs(); discs > most {
			most = discs
			number = i + 1
		}
	}
	return number
}

// puzzleOfRoot reads one outermost call as Hanoi, or returns nil. Call is the value of --call.
func puzzleOfRoot(t *trace.Trace, events []trace.Event, call string) *recognise.Hanoi {
	found, _ := recognise.Find(&trace.Trace{About: t.About, Events: events, Typed: t.Typed}, call)
	return found
}

// choiceOfRoots names the flags that would draw less.
func (r *request) choiceOfRoots(all [][]trace.Event) string {
	const mostNames = 8
	text := fmt.Sprintf("the run has %d outermost calls; choose one with --root, from 1 to %[1]d or last", len(all))
	var names []string
	for _, events := range all {
		if !slices.Contains(names, events[0].Call.Name) && len(names) < mostNames {
			names = append(names, events[0].Call.Name)
		}
	}
	if len(names) > 1 && r.runFile != "" {
		text += ", or use --function with " + orList(names)
	}
	return text
}

// endsRun reports whether a call that has ended is what ended its program, by an exception that nothing caught.
func endsRun(part *trace.Trace, p *trace.Program, isLast bool) bool {
	detail := part.Events[len(part.Events)-1].Call.Detail
	return isLast && p.Ending.How == trace.Exception && detail != nil && detail.Raised != ""
}
