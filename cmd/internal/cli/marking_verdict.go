package cli

import (
	"cmp"
	"fmt"
	"math/bits"
	"regexp"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// This file judges one run of a program. A bad verdict rests on what it printed with no tracer, and on how it ended.
// The trace may add detail, give a good verdict or withhold a bad one.

// A judgement is the work on one run of a program.
type judgement struct {
	*marking
	result *program.Result
	task   request // what this program is held to

	found    *recognise.Hanoi // in its first outermost call; may be nil
	ownDiscs int              // of that call; 0 if they are not known
	output   string           // without what it repeats for ever
	repeats  bool             // it was stopped while it printed the same again and again
}

func (m *marking) newJudgement(result *program.Result) *judgement {
	j := &judgement{marking: m, result: result, task: *m.request, output: result.Output}
	j.found, _ = draw.NewReplayed(firstCallOf(result.Trace)).Hanoi("")
	j.ownDiscs, _ = discsOfFirstCall(result.Trace, j.found)
	if !m.hasSize() {
		j.task.discs = cmp.Or(j.ownDiscs, usualDiscs)
	}
	if j.wasStopped() {
		j.output, j.repeats = firstCycle(result.Output)
	}
	return j
}

// glance reports whether the output has a shortest solution to any peg, or as many moves that break a rule.
func (j *judgement) glance() (solves, errs bool) {
	task := j.task
	task.to = anyGoal
	report := task.markOutput(j.output)
	solves = report.Verdict == check.Shortest || !j.hasSize() && j.sizeSolved(report.Moves) > usualDiscs
	errs = !solves && report.Verdict == check.Illegal && report.Moves == 1<<task.discs-1
	return solves, errs
}

// judge returns the report on a program that has run.
func (m *marking) judge(result *program.Result) *check.Report {
	j := m.newJudgement(result)
	end := result.Ending
	if end.How == trace.TooLong && j.printsMuchWithoutRepeating() {
		return m.unreadable("the run was too long to record, and may be solving a large puzzle; use a smaller -n")
	}
	report := j.judgeMoves()
	endedWell := end.How == "" || end.How == trace.Exit
	switch {
	case report.Verdict == check.Shortest && (endedWell || end.Starved):
		return report
	case end.Starved:
		return m.unreadable("the program wanted more input than it got; give each line with --input")
	case !endedWell:
		return j.judgeEnding(report)
	}
	return report
}

// hasSize reports whether the teacher has said how many discs there are.
func (r *request) hasSize() bool { return r.given("discs") || r.start != "" }

func (j *judgement) wasStopped() bool {
	return j.result.Ending.How == trace.TooLong || j.result.Ending.How == trace.TimeUp
}

func (j *judgement) printsMuchWithoutRepeating() bool {
	return !j.repeats && strings.Count(j.output, "\n") > mostLinesOfCycle
}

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
	case !j.repeats && finishesSeveralCalls(j.result.Trace):
		return j.unreadable("it solves one puzzle after another, and its time ran out; give a larger --time-limit")
	case j.result.TookInput && j.repeats && moves.Verdict == check.Unreadable:
		return j.unreadable("it may be asking for more input again and again; give each line with --input")
	}
	return j.checker.Failed(check.Hangs, "")
}

// judgeMoves returns the report on what the program printed.
func (j *judgement) judgeMoves() *check.Report {
	report := j.markTowardsGoal()
	if report.Verdict == check.Shortest {
		return cmp.Or(j.doubtAboutRuns(report), report)
	}
	if j.hasSize() && j.start == "" && j.found != nil && j.ownDiscs != j.discs {
		return j.otherSize(j.ownDiscs)
	}
	const leastMoves = 3 // fewer could be headings
	printsTooLittle := report.Moves < min(leastMoves, j.task.discs)
	if report.Verdict == check.Unreadable || printsTooLittle {
		if traced := j.markFromTrace(report); traced != nil {
			return traced
		}
	}
	if report.Verdict == check.Unreadable {
		return report
	}
	if j.contradictsItsCalls(report) {
		return j.unreadable("its calls are right, so what it prints may be misread; give the wording of a move with --format")
	}
	if printsTooLittle && j.found == nil {
		return j.unreadable("it prints too little that looks like a move")
	}
	solved := j.sizeSolved(report.Moves)
	isOneDiscShort := solved == j.task.discs-1 && j.ownDiscs == j.task.discs // as when the base case moves nothing
	switch {
	case solved == 0 || isOneDiscShort: // the bad verdict stands
	case !j.hasSize() && j.ownDiscs == 0 && solved >= usualDiscs:
		j.task.discs = solved
		report = j.markTowardsGoal()
		if report.Verdict == check.Mislabelled { // its numbers may be right, and its smallest disc never move
			return j.unreadable("its disc numbers do not fit the number of its moves; give the number of discs with -n")
		}
	case solved == j.ownDiscs+1 && j.ownDiscs > 0:
		return j.unreadable(fmt.Sprintf("it may count discs from 0, since its call for %d prints the moves of %d", j.ownDiscs, solved))
	default:
		return j.otherSize(solved)
	}
	if !j.hasSize() && j.ownDiscs == 0 && solved == 0 && !j.result.TookInput {
		return j.unreadable("no first call shows the number of discs; give it with -n")
	}
	if j.found != nil && report.Verdict != check.Shortest {
		report.SourceLine = faultyLine(j.found, report)
	}
	return report
}

// contradictsItsCalls reports whether the output seems to break the rules, though the traced calls print the textbook's moves.
func (j *judgement) contradictsItsCalls(report *check.Report) bool {
	isOtherPuzzle := j.start != "" || j.given("rules") || j.given("pegs")
	isTextbook := j.found != nil && j.found.Textbook && !j.found.FromLists && j.ownDiscs == j.task.discs
	return isTextbook && !isOtherPuzzle && report.Verdict == check.Illegal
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

func (j *judgement) otherSize(discs int) *check.Report {
	return j.unreadable(fmt.Sprintf("it works on %s; leave out -n, or give -n %d, to mark it so", plural(discs, "disc"), discs))
}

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
	case lacksGoal:
		return cmp.Or(j.markTowardsNamedGoal(), report)
	case report.Verdict == check.WrongPeg && j.hasOwnGoal:
		return j.unreadable(fmt.Sprintf("the tower ends on %s, and no first call shows its goal; use --to any", report.EndsOn))
	case report.Verdict == check.WrongPeg && j.found != nil && j.found.Textbook:
		report.Doubt = &check.Doubt{Goal: true}
	}
	return report
}

// goalName matches the names that can only mean the goal. T is not among them, since it may be "temporary".
var goalName = regexp.MustCompile(`(?i)^(d|dest|destination|destino|target|goal|r|right)$`)

// markTowardsNamedGoal returns a good mark for a shortest solution that ends on a peg with such a name, or else nil.
func (j *judgement) markTowardsNamedGoal() *check.Report {
	task := j.task
	task.to = anyGoal
	report := task.markOutput(j.output)
	if report.Verdict != check.Shortest || !goalName.MatchString(report.EndsOn) {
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

// sizeSolved returns another number of discs for which the output is a legal solution, or 0.
func (j *judgement) sizeSolved(moves int) int {
	const sizesToTry = 4 // a longer solution has the moves of a larger size
	task := j.task
	task.to = anyGoal
	if j.start != "" || task.markOutput(j.output).EndsOn != "" {
		return 0
	}
	most := bits.Len(uint(moves))
	for discs := most; discs > max(most-sizesToTry, 0); discs-- {
		task.discs = discs
		verdict := task.markOutput(j.output).Verdict
		if verdict == check.Shortest || verdict == check.Mislabelled || verdict == check.Longer && discs > j.task.discs {
			return discs
		}
	}
	return 0
}

func (r *request) markOutput(output string) *check.Report {
	checker, err := r.checker()
	if err != nil {
		return checker.Failed(check.Unreadable, err.Error()) // a nil Checker answers in English
	}
	return checker.Check(strings.NewReader(output))
}
