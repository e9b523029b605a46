package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/solver/check"
)

// This file chooses the peg that a program is held to.

// markTowardsGoal marks the output. The first call gives the goal if the teacher says so, or if the pegs' names do not.
func (j *judgement) markTowardsGoal() *check.Report {
	report := j.task.markOutput(j.output)
	lacksGoal := report.Doubt != nil && report.Doubt.Goal && j.to == ""
	switch {
	case report.Verdict == check.Shortest && (j.found == nil || !j.hasOwnGoal):
		return report
	case j.found != nil && (j.hasOwnGoal || lacksGoal):
		own := j.markTowardsOwnGoal()
		if own.Verdict == check.WrongPeg && report.Verdict == check.Shortest {
			return j.unreadable("it reaches the last peg, and its first call may count the pegs in another way; leave out --to own")
		}
		return own
	case j.hasOwnGoal && isTrue(j.result.Recursive) && (lacksGoal || report.Verdict == check.WrongPeg): // it goes where its first call says
		return j.markTowardsAnyGoal()
	case lacksGoal:
		return cmp.Or(j.markTowardsNamedGoal(), report)
	case report.Verdict == check.WrongPeg && j.hasOwnGoal:
		unknown := j.unreadable(fmt.Sprintf("the tower ends on %s, and no first call shows its goal; use --to any", report.EndsOn))
		unknown.EndsOn = report.EndsOn
		return unknown
	case report.Verdict == check.WrongPeg && j.found != nil && j.found.Textbook:
		report.Doubt = &check.Doubt{Goal: true}
	}
	return report
}

func (j *judgement) markTowardsAnyGoal() *check.Report {
	return j.task.markToAnyPeg(j.output, j.task.discs)
}

// markToAnyPeg marks an output for a number of discs, wherever its tower ends.
func (r *request) markToAnyPeg(output string, discs int) *check.Report {
	task := *r
	task.discs = discs
	task.to = anyGoal
	return task.markOutput(output)
}

// These match what students call the pegs. T is not among them, since it may be "target" or "temporary".
var (
	goalName   = regexp.MustCompile(`(?i)^(dest|dst|target|goal|end|final)`)
	likelyGoal = regexp.MustCompile(`(?i)^(d|r|right|three|third|last)$`)
	spareName  = regexp.MustCompile(`(?i)^(aux|temp|tmp|help|spare|via|buf|interm)`)
)

// pegNamedAsGoal returns the peg whose name says that it is the goal, or "".
func pegNamedAsGoal(pegs []string) string {
	if i := slices.IndexFunc(pegs, goalName.MatchString); i >= 0 {
		return pegs[i]
	}
	if slices.Contains(pegs, "S") && slices.Contains(pegs, "D") { // for source and destination
		return "D"
	}
	return ""
}

// markTowardsNamedGoal returns a good mark for a shortest solution that ends on a peg named as the goal or the last, or else nil.
func (j *judgement) markTowardsNamedGoal() *check.Report {
	report := j.markTowardsAnyGoal()
	isNamed := goalName.MatchString(report.EndsOn) || likelyGoal.MatchString(report.EndsOn)
	if report.Verdict != check.Shortest || !isNamed {
		return nil
	}
	return report
}

// markTowardsOwnGoal marks the output against the goal that the program's first call names.
func (j *judgement) markTowardsOwnGoal() *check.Report {
	p := j.found.Run.Puzzle
	task := j.task
	task.to = p.Pegs[p.Goal]
	if j.found.Textbook { // it reaches its goal, whatever the prints call that
		task.to = anyGoal
	}
	report := task.markOutput(j.output)
	if report.Doubt != nil && report.Doubt.Start {
		task.from = p.Pegs[p.Start.PegOf(1)]
		return task.markOutput(j.output)
	}
	return report
}
