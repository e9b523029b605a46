package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// This file gives a good mark from the traced run, to a program whose output cannot be read. It never gives a bad one.

// markFromTrace returns nil if the trace does not show the shortest moves. Printed is the report on the output.
func (j *judgement) markFromTrace(printed *check.Report) *check.Report {
	isTextbook := j.found != nil && j.found.Textbook
	mayPrintBackwards := printed.Doubt != nil && printed.Doubt.Format
	switch {
	case j.given("format"):
		return nil
	case isTextbook && !j.found.FromLists:
		return j.markFromCalls()
	case mayPrintBackwards:
		return nil
	case isTextbook:
		return j.markUnprinted(j.found.Run.Puzzle.Pegs, j.found.Moves, "feedback.from-lists")
	}
	return j.markFromData()
}

// markFromCalls marks a program in which each call prints its own source and target, in words that we do not know.
func (j *judgement) markFromCalls() *check.Report {
	isInDoubt := func(events []trace.Event) bool {
		found := puzzleOfRoot(j.result.Trace, events, "")
		return found == nil || !found.Textbook || found.MayMislabel
	}
	if slices.ContainsFunc(roots(j.result.Trace), isInDoubt) {
		return nil
	}
	return j.markUnprinted(j.found.Run.Puzzle.Pegs, j.found.Moves, "feedback.from-calls")
}

// markFromData marks the first outermost call that moves a tower of the right size in the program's data.
func (j *judgement) markFromData() *check.Report {
	const mostCalls = 8
	if j.result.Trace == nil {
		return nil
	}
	calls := roots(j.result.Trace)
	for _, events := range calls[:min(len(calls), mostCalls)] {
		discs, moves := recognise.MovesInData(events[0].Call)
		mayBeOwnSize := !j.hasSize() && discs >= usualDiscs
		if moves == nil || discs != j.task.discs && !mayBeOwnSize {
			continue
		}
		inData := *j
		inData.found = nil
		inData.task.discs = discs
		pegs := []string{"A", "B", "C"}
		if j.hasOwnGoal || j.to == anyGoal { // the order in which it keeps its piles does not matter
			inData.task.from = pegs[moves[0].From]
		}
		return inData.markUnprinted(pegs, moves, "feedback.from-lists")
	}
	return nil
}

// markUnprinted marks moves as if they had been printed. The phrase says in the report where they come from.
func (j *judgement) markUnprinted(pegs []string, moves []puzzle.Move, phrase string) *check.Report {
	var text strings.Builder
	for _, move := range moves {
		fmt.Fprintf(&text, "%s → %s\n", pegs[move.From], pegs[move.To])
	}
	asIfPrinted := *j
	asIfPrinted.output = text.String()
	report := asIfPrinted.markTowardsGoal()
	if report.Verdict == check.WrongPeg {
		return j.unreadable("it prints no moves that can be read, and its tower may not end on the last peg; use --to own")
	}
	if report.Verdict != check.Shortest {
		return nil
	}
	report.Reason = j.Words.Say(phrase, 0, map[string]string{"reason": report.Reason})
	report.Patterns = nil
	return report
}
