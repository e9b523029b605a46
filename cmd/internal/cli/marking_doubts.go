package cli

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/solver/check"
)

// This file withholds a verdict on a program's output where its traced run speaks against it.

// barePegs matches a wording with no word and no arrow between its pegs.
var barePegs = regexp.MustCompile(`\{from\}[^\pL>→⇒]*\{to\}`)

// doubtAboutReading withholds a bad mark for moves that no call's prints confirm, if they may be misread. Otherwise it returns nil.
func (j *judgement) doubtAboutReading(report *check.Report) *check.Report {
	isConfirmed := j.found != nil && !(j.found.FromLists && j.found.Textbook)
	if isConfirmed || j.given("format") || !breaksOrStrays(report) {
		return nil
	}
	const advice = "; give the wording of a move with --format"
	if inData := j.markFromData(); inData != nil && inData.Verdict == check.Shortest {
		return j.unreadable("its lists show the shortest moves, and what it prints does not" + advice)
	}
	if slices.ContainsFunc(report.Patterns, barePegs.MatchString) {
		return j.unreadable("it prints pairs that solve nothing, and may be no moves" + advice)
	}
	return nil
}

// breaksOrStrays reports whether a verdict blames the moves themselves, and not their goal or their disc numbers.
func breaksOrStrays(report *check.Report) bool {
	return report.Verdict == check.Illegal || report.Verdict == check.Unfinished || report.Verdict == check.Longer
}

// contradictsItsCalls reports whether the output seems to break the rules, though the traced calls print the textbook's moves.
func (j *judgement) contradictsItsCalls(report *check.Report) bool {
	isOtherPuzzle := j.start != "" || j.given("rules") || j.given("pegs")
	isTextbook := j.found != nil && j.found.Textbook && !j.found.FromLists && j.ownDiscs == j.task.discs
	return isTextbook && !isOtherPuzzle && breaksOrStrays(report)
}

// doubtAboutRuns withholds a good mark for several runs if one of them is for fewer discs than its call. Otherwise it returns nil.
func (j *judgement) doubtAboutRuns(report *check.Report) *check.Report {
	if report.Runs < 2 {
		return nil
	}
	discs := discsOfShortCall(j.result.Trace)
	if discs == 0 {
		return nil
	}
	return j.unreadable(fmt.Sprintf("it solves several puzzles, and its call for %s makes too few moves", plural(discs, "disc")))
}

// doubtAboutGoal withholds a good mark if the pegs' names say that the tower ends on the wrong one. Otherwise it returns nil.
func (j *judgement) doubtAboutGoal(report *check.Report) *check.Report {
	if j.to != "" || report.EndsOn == "" {
		return nil
	}
	goal := pegNamedAsGoal(report.Puzzle.Pegs)
	missesGoal := goal != "" && goal != report.EndsOn
	if !missesGoal && !spareName.MatchString(report.EndsOn) {
		return nil
	}
	return j.unreadable(fmt.Sprintf("the tower ends on %s, which does not sound like its goal; name the goal with --to", report.EndsOn))
}
