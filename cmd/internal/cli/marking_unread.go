package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// This file gives a good mark from the traced run, to a program whose output cannot be read. It never gives a bad one.

// markFromTrace returns nil if the trace does not show the shortest moves. Printed is the report on the output.
func (j *judgement) markFromTrace(printed *check.Report) *check.Report {
	isTextbook := j.found != nil && j.found.Textbook
	mayPrintWrongMoves := printed.Doubt != nil && (printed.Doubt.Format || printed.Doubt.Boards)
	switch {
	case j.given("format"):
		return nil
	case isTextbook && !j.found.FromLists:
		return j.markFromCalls()
	case mayPrintWrongMoves:
		return nil
	case isTextbook:
		return j.markFromLists(j.found.Run.Puzzle.Pegs, j.found.Moves)
	}
	for _, try := range []func() *check.Report{j.markFromCalls, j.markFromData, j.markFromWords, j.markWithOwnNames} {
		if report := try(); report != nil {
			return report
		}
	}
	return nil
}

// markFromLists marks the moves in a program's data, unless it prints sentences that may say otherwise.
func (j *judgement) markFromLists(pegs []string, moves []puzzle.Move) *check.Report {
	if narrates(j.result.Trace, len(moves)) && !spellsMoves(j.output, moves) {
		return nil
	}
	return j.markUnprinted(pegs, moves, "feedback.from-lists")
}

// markFromWords marks a recursion whose output spells the shortest moves with three words, in sentences that cannot be read.
// Nothing shows which word is the goal, so the teacher must allow any.
func (j *judgement) markFromWords() *check.Report {
	const mostDiscs = 12
	isSizeKnown := j.hasSize() || j.ownDiscs > 0 || j.result.TookInput
	if !j.allowsAnyGoal() || !isSizeKnown || !isTrue(j.result.Recursive) || j.task.discs < usualDiscs || j.task.discs > mostDiscs {
		return nil
	}
	task := puzzle.New(j.task.discs)
	shortest, _ := solver.New(task, solver.Options{}) // the classic puzzle always has a solution
	moves := slices.Collect(shortest.Moves())
	if !spellsMoves(j.output, moves) {
		return nil
	}
	return j.markUnprinted(task.Pegs, moves, "feedback.from-calls")
}

// markWithOwnNames reads the output again, with the three texts among the first call's arguments as the pegs.
// Nothing shows which is the goal, so the teacher must allow any.
func (j *judgement) markWithOwnNames() *check.Report {
	names := textsOfFirstCall(j.result.Trace)
	if !j.allowsAnyGoal() || j.given("pegs") || j.given("from") || len(names) != 3 {
		return nil
	}
	task := j.task
	task.pegs = names
	report := task.markToAnyPeg(j.output, task.discs)
	if report.Verdict != check.Shortest {
		return nil
	}
	return report
}

// allowsAnyGoal reports whether the teacher has left the goal to the program.
func (j *judgement) allowsAnyGoal() bool { return j.hasOwnGoal || j.to == anyGoal }

// markFromCalls marks a program in which each call prints its own source and target, in words that we do not know.
// Only the moves of its first outermost call are replayed. So each later outermost call must be the textbook's recursion.
func (j *judgement) markFromCalls() *check.Report {
	if j.found == nil || j.found.FromLists || j.found.MayMislabel {
		return nil
	}
	isInDoubt := func(events []trace.Event) bool {
		found := puzzleOfRoot(j.result.Trace, events, "")
		return found == nil || !found.Textbook || found.MayMislabel
	}
	if slices.ContainsFunc(roots(j.result.Trace)[1:], isInDoubt) {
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
		if j.allowsAnyGoal() { // the order in which it keeps its piles does not matter
			inData.task.from = pegs[moves[0].From]
			inData.task.to = anyGoal
		}
		return inData.markFromLists(pegs, moves)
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
