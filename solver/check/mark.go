package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// mark gives the verdict on a text: that of its worst run.
func (c *Checker) mark(text string) (*Report, *unclear) {
	boards := findBoards(text)
	readings, doubt := c.readAll(text, boards)
	if doubt != nil {
		return nil, doubt
	}
	var runs []run
	for _, r := range readings {
		more, doubt := c.split(r, text, len(readings) == 1)
		if doubt != nil {
			return nil, doubt
		}
		runs = append(runs, more...)
	}
	if !slices.ContainsFunc(runs, func(r run) bool { return r.discs == c.discs() }) {
		return nil, &unclear{reason: fmt.Sprintf("none of the runs that it seems to hold is for n = %d", c.discs())}
	}
	report, doubt := c.worst(runs, text)
	if doubt != nil {
		return nil, doubt
	}
	if doubt := c.secondOpinion(report, runs, text, boards); doubt != nil {
		return nil, doubt
	}
	report.passOver(text, readings, boards)
	return report, nil
}

// badness orders the verdicts of moves.
func badness(r *Report) int {
	return slices.Index([]Verdict{Shortest, Mislabelled, Longer, WrongPeg, Unfinished, Illegal}, r.Verdict)
}

// worst judges each run. Of equally bad ones it takes the first for the assignment's discs.
func (c *Checker) worst(runs []run, text string) (worst *Report, doubt *unclear) {
	var number int // of the worst run
	for i, r := range runs {
		report, doubt := c.judge(r, text)
		if doubt != nil {
			return nil, doubt
		}
		isFirstAssigned := r.discs == c.discs() && runs[number].discs != c.discs()
		if worst == nil || badness(report) > badness(worst) || badness(report) == badness(worst) && isFirstAssigned {
			worst = report
			number = i
		}
	}
	worst.Runs = len(runs)
	if len(runs) > 1 {
		worst.Reason = c.options.Words.count(inRun, runs[number].discs, "run", itoa(number+1), "runs", itoa(len(runs)),
			"reason", worst.Reason)
	}
	return worst, nil
}

// btoi returns 1 for true, and 0 for false.
func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// judge marks one run, towards the goal that it does best on. It refuses a bad mark that another reading of the moves would not get.
func (c *Checker) judge(r run, text string) (best *Report, doubt *unclear) {
	all, doubt := c.assignments(r)
	if doubt != nil {
		return nil, doubt
	}
	for _, a := range all {
		report := a.judge(r, text)
		if best == nil || report.isBetterThan(best) {
			best = report
		}
	}
	if best.Verdict == Illegal {
		if doubt := c.mayBeMisread(best, r, text); doubt != nil {
			return nil, doubt
		}
	}
	return best, nil
}

// isBetterThan compares reports on one run towards two goals: by verdict, then by having a hint, then by the later detour.
func (r *Report) isBetterThan(other *Report) bool {
	if badness(r) != badness(other) {
		return badness(r) < badness(other)
	}
	if (r.Hint == "") != (other.Hint == "") {
		return r.Hint != ""
	}
	return r.onPath() > other.onPath()
}

// mayBeMisread returns why a run with an illegal move may be meant otherwise, or nil.
func (c *Checker) mayBeMisread(report *Report, r run, text string) *unclear {
	firstLine := lineAt(text, int(r.moves[0].line))
	if report.Doubt != nil && !r.forward {
		doubt := Doubt{Format: true, Example: quote(swapPegs(r.patterns[0]))}
		return &unclear{fmt.Sprintf("%v may name the target first", firstLine), doubt}
	}
	p := report.Puzzle
	source := report.moves[0].pegs().From
	mayStartElsewhere := report.FirstIllegal.Move == 1 && c.options.From == "" && p.Start.IsTower()
	if mayStartElsewhere && solvesFrom(p, source, report.moves) {
		reason := fmt.Sprintf("%v begins a solution from %s, which is not the start", firstLine, p.Pegs[source])
		return &unclear{reason, Doubt{Start: true}}
	}
	if r.style == byDisc && slices.ContainsFunc(r.moves, func(m move) bool { return int(m.disc) > r.discs }) {
		return &unclear{reason: fmt.Sprintf("it moves more discs than %d", r.discs)}
	}
	return nil
}

// onPath returns how long the moves keep to the shortest way.
func (r *Report) onPath() int {
	if r.FirstDetour == nil {
		return math.MaxInt32
	}
	return r.FirstDetour.Move
}

// solvesFrom reports whether moves take a tower from a peg to any other.
func solvesFrom(p puzzle.Puzzle, start puzzle.Peg, moves []move) bool {
	at := puzzle.Tower(p.Discs(), start)
	for _, m := range moves {
		if p.Judge(at, m.pegs().From, m.pegs().To) != puzzle.Legal {
			return false
		}
		at = at.After(m.pegs())
	}
	return at.IsTower() && at.PegOf(1) != start
}

// passOver notes what was read, and the lines that hold no move.
func (r *Report) passOver(text string, readings []*reading, boards *boards) {
	const mostQuoted = 3
	for _, read := range readings {
		for _, pattern := range read.patterns {
			r.Patterns = append(r.Patterns, quote(pattern))
		}
	}
	var shown map[int]int
	if readings[0].style == byBoards {
		shown = boards.hidden
	}
	var moves []move // those of the current reading that lie ahead
	for number, line := range lines(text) {
		moves = fromLine(moves, number)
		for len(moves) == 0 && len(readings) > 0 {
			moves = fromLine(readings[0].moves, number)
			readings = readings[1:]
		}
		_, isBoard := shown[number]
		isMove := len(moves) > 0 && int(moves[0].line) == number
		if isBoard || isMove {
			continue
		}
		r.PassedOver++
		if len(r.Passed) < mostQuoted {
			r.Passed = append(r.Passed, Line{number, quote(line)})
		}
	}
}

// fromLine drops the moves before a line.
func fromLine(moves []move, number int) []move {
	for len(moves) > 0 && int(moves[0].line) < number {
		moves = moves[1:]
	}
	return moves
}
