package cli

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// This file judges one run of a program. A bad verdict rests on what it printed with no tracer, and on how it ended.
// The trace may add detail, give a good verdict (marking_unread.go) or withhold a bad one (marking_doubts.go).

// leastMoves show that a program prints moves. Fewer could be headings.
const leastMoves = 3

// A judgement is the work on one run of a program.
type judgement struct {
	*marking
	result *program.Result
	task   request // what this program is held to

	found    *recognise.Hanoi // in its first outermost call; may be nil
	ownDiscs int              // of that call; 0 if they are not known
	output   string           // with its cycle only once
	cycle    string           // what it printed again and again until it was stopped, if anything
}

func (m *marking) newJudgement(result *program.Result) *judgement {
	j := &judgement{marking: m, result: result, task: *m.request, output: result.Output}
	j.found, _ = draw.NewReplayed(firstCallOf(result.Trace)).Hanoi("")
	j.ownDiscs, _ = discsOfFirstCall(result.Trace, j.found)
	if !m.hasSize() {
		j.task.discs = cmp.Or(j.ownDiscs, usualDiscs)
	}
	if j.wasStopped() {
		before, cycle := firstCycle(result.Output)
		j.output = before + cycle
		j.cycle = cycle
	}
	return j
}

// judge returns the report on a program that has run.
func (m *marking) judge(result *program.Result) *check.Report {
	j := m.newJudgement(result)
	end := result.Ending
	if end.How == trace.TooLong && j.printsMuchWithoutRepeating() {
		return m.unreadable("the run was too long to record, and may be solving a large puzzle; use a smaller -n")
	}
	report := j.judgeMoves()
	if report.Verdict == check.Shortest {
		report = cmp.Or(j.doubtAboutGoal(report), report)
	}
	endedWell := end.How == "" || end.How == trace.Exit
	switch {
	case report.Verdict == check.Shortest && (endedWell || end.Starved || j.asksForEver()):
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

// judgeMoves returns the report on what the program printed.
func (j *judgement) judgeMoves() *check.Report {
	report := j.markTowardsGoal()
	if report.Verdict == check.Unreadable && !j.hasSize() && j.found == nil {
		report = cmp.Or(j.markAtOwnSize(), report)
	}
	if report.Verdict == check.Shortest {
		return cmp.Or(j.doubtAboutRuns(report), report)
	}
	if j.hasSize() && j.start == "" && j.found != nil && j.ownDiscs != j.discs {
		return j.otherSize(j.ownDiscs)
	}
	printsTooLittle := report.Moves < min(leastMoves, j.task.discs)
	namesTwoPegs := slices.ContainsFunc(report.Patterns, func(wording string) bool { return strings.Contains(wording, "{from}") })
	if report.Verdict == check.Unreadable || printsTooLittle && !namesTwoPegs {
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
	solvesOurNumber := j.result.TookInput && j.program.Input == nil && solved == j.discsToGive()
	switch {
	case solved == 0 || isOneDiscShort: // the bad verdict stands
	case !j.hasSize() && j.ownDiscs == 0 && solved >= usualDiscs:
		j.task.discs = solved
		report = j.markTowardsGoal()
		if report.Verdict == check.Mislabelled { // its numbers may be right, and its smallest disc never move
			return j.unreadable("its disc numbers do not fit the number of its moves; give the number of discs with -n")
		}
	case solved == j.ownDiscs+1 && solvesOurNumber: // its calls count from 0
		j.task.discs = solved
		report = j.markTowardsGoal()
	case solved == j.ownDiscs+1 && j.ownDiscs > 0:
		return j.unreadable(fmt.Sprintf("it may count discs from 0, since its call for %d prints the moves of %d", j.ownDiscs, solved))
	default:
		return j.otherSize(solved)
	}
	showsWholeTower := report.Verdict == check.Longer && !namesTwoPegs // it was read from boards, which show every disc
	if !j.hasSize() && j.ownDiscs == 0 && solved == 0 && !j.result.TookInput && !showsWholeTower {
		return j.unreadable("no first call shows the number of discs; give it with -n")
	}
	if j.found != nil && report.Verdict != check.Shortest {
		report.SourceLine = faultyLine(j.found, report)
	}
	return cmp.Or(j.doubtAboutReading(report), report)
}

// markAtOwnSize returns a good mark for an output that can be read only when its number of discs is known, or else nil.
func (j *judgement) markAtOwnSize() *check.Report {
	const mostDiscs, mostBytes = 12, 1 << 20
	if j.ownDiscs > 0 || len(j.output) > mostBytes {
		return nil
	}
	sized := *j
	for discs := usualDiscs + 1; discs <= mostDiscs && 1<<discs <= len(j.output); discs++ {
		sized.task.discs = discs
		if report := sized.markTowardsGoal(); report.Verdict == check.Shortest {
			return report
		}
	}
	return nil
}

func (j *judgement) otherSize(discs int) *check.Report {
	return j.unreadable(fmt.Sprintf("it works on %s; leave out -n, or give -n %d, to mark it so", plural(discs, "disc"), discs))
}

// sizeSolved returns another number of discs for which the output is a legal solution, or 0.
func (j *judgement) sizeSolved(moves int) int {
	const sizesToTry = 4 // a longer solution has the moves of a larger size
	if j.start != "" || j.markTowardsAnyGoal().EndsOn != "" {
		return 0
	}
	most := bits.Len(uint(moves))
	for discs := most; discs > max(most-sizesToTry, 0); discs-- {
		verdict := j.task.markToAnyPeg(j.output, discs).Verdict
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
