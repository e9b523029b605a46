package cli

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/trace"
)

// This file judges a run that has not ended normally.

func (j *judgement) wasStopped() bool {
	return j.result.Ending.How == trace.TooLong || j.result.Ending.How == trace.TimeUp
}

func (j *judgement) repeats() bool { return j.cycle != "" }

// prompt matches a question, or the end of a request for input.
var prompt = regexp.MustCompile(`(?m)[?？]|[:：>] *$`)

// asksForEver reports whether a program that reads input ends by repeating a question, and no moves.
func (j *judgement) asksForEver() bool {
	return j.result.TookInput && prompt.MatchString(j.cycle) && j.task.markOutput(j.cycle).Moves == 0
}

func (j *judgement) printsMuchWithoutRepeating() bool {
	return !j.repeats() && strings.Count(j.output, "\n") > mostLinesOfCycle
}

// failsAnywhere matches the exceptions that no missing file or setting would cause. Most of Java's can have such a cause.
var failsAnywhere = regexp.MustCompile(`^(Name|UnboundLocal|Type|Attribute|Index|ZeroDivision|Recursion|StackOverflow)Error`)

// judgeEnding returns the report on a program that did not end normally. Moves is the report on what it printed.
func (j *judgement) judgeEnding(moves *check.Report) *check.Report {
	const mostDiscsInTime = 12
	end := j.result.Ending
	hasNotBegun := moves.Moves == 0 && (j.result.Trace == nil || len(roots(j.result.Trace)) == 0)
	switch {
	case j.result.Excuse != "":
		return j.excused(j.result.Excuse, end.Cause)
	case end.How == trace.TooBig:
		return j.unreadable("the program was stopped by --memory-limit")
	case j.result.TookInput && hasNotBegun && !strings.HasPrefix(end.Cause, "NameError"):
		return j.excused("it fails before its first move, and may want other input; give each line with --input", end.Cause)
	case j.result.TookInput && j.program.Input == nil && moves.Verdict == check.Shortest && !j.wasStopped():
		return j.excused("it solves the puzzle, and then fails on input that it may not expect; give each line with --input", end.Cause)
	case moves.Verdict == check.Shortest && !j.wasStopped():
		return j.excused("it solves the puzzle, and then fails", end.Cause)
	case end.How == trace.Crash && hasNotBegun: // a slip with memory may do no harm on another system
		return j.excused("it crashes before its first move, and may not on another system", end.Cause)
	case end.How == trace.Exception && moves.Moves == 0 && j.found == nil && !failsAnywhere.MatchString(end.Cause):
		return j.excused("it fails before its first move, and may lack something that it has on another system", end.Cause)
	case j.hasSize() && j.ownDiscs > j.discs:
		return j.otherSize(j.ownDiscs)
	case !j.wasStopped():
		report := j.checker.Failed(check.Crashes, cmp.Or(end.Cause, "stack overflow"))
		report.SourceLine = end.At
		return report
	case j.task.discs > mostDiscsInTime || j.printsMuchWithoutRepeating():
		return j.unreadable("the run was too long to record; use a smaller -n")
	case moves.Verdict == check.Shortest:
		return j.unreadable("it solves the puzzle, and then does not stop")
	case !j.repeats() && finishesSeveralCalls(j.result.Trace):
		return j.unreadable("it solves one puzzle after another, and its time ran out; give a larger --time-limit")
	case j.result.TookInput && j.repeats() && moves.Verdict == check.Unreadable:
		return j.unreadable("it may be asking for more input again and again; give each line with --input")
	}
	return j.checker.Failed(check.Hangs, "")
}
