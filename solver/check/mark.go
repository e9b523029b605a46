package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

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
		runs = append(runs, more...)
		if doubt != nil {
			return nil, doubt
		}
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
	var number int
	for i, r := range runs {
		report, doubt := c.judge(r, text)
		if doubt != nil {
			return nil, doubt
		}
		if worst == nil || cmp.Or(badness(report)-badness(worst), btoi(r.discs == c.discs())-btoi(runs[number].discs == c.discs())) > 0 {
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

func btoi(b bool) int {
	if b {
		return 1
	}
	return 0
}

// judge marks one run, towards the goal that it does best on. It refuses a bad mark that another reading of the moves would not get.
func (c *Checker) judge(r run, text string) (best *Report, doubt *unclear) {
	all, doubt := c.assignments(r)
	for _, a := range all {
		report := a.judge(r, text)
		if best == nil || cmp.Or(badness(best)-badness(report), btoi(report.Hint != "")-btoi(best.Hint != ""),
			report.onPath()-best.onPath()) > 0 {
			best = report
		}
	}
	if doubt != nil || best.Verdict != Illegal {
		return best, doubt
	}
	first := lineAt(text, int(r.moves[0].line))
	switch p, m := best.Puzzle, best.moves[0]; {
	case best.Doubt != nil && !r.forward:
		reversed := strings.NewReplacer("{from}", "{to}", "{to}", "{from}").Replace(r.patterns[0])
		return nil, &unclear{fmt.Sprintf("%v may name the target first", first), Doubt{Format: true, Example: quote(reversed)}}
	case best.FirstIllegal.Move == 1 && c.options.From == "" && p.Start.IsTower() && solvesFrom(p, puzzle.Peg(m.from), best.moves):
		return nil, &unclear{fmt.Sprintf("%v begins a solution from %s, which is not the start", first, p.Pegs[m.from]), Doubt{Start: true}}
	case r.kind == byDisc && slices.ContainsFunc(r.moves, func(m move) bool { return int(m.disc) > r.discs }):
		return nil, &unclear{reason: fmt.Sprintf("it moves more discs than %d", r.discs)}
	}
	return best, nil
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
	for _, read := range readings {
		for _, pattern := range read.patterns {
			r.Patterns = append(r.Patterns, quote(pattern))
		}
	}
	var shown map[int]int
	if readings[0].kind == byBoards {
		shown = boards.hidden
	}
	var moves []move
	for number, line := range lines(text) {
		for len(moves) == 0 && len(readings) > 0 || len(moves) > 0 && int(moves[0].line) < number {
			if len(moves) == 0 {
				moves = readings[0].moves
				readings = readings[1:]
			} else {
				moves = moves[1:]
			}
		}
		if _, isBoard := shown[number]; isBoard || len(moves) > 0 && int(moves[0].line) == number {
			continue
		}
		r.PassedOver++
		if len(r.Passed) < 3 {
			r.Passed = append(r.Passed, Line{number, quote(line)})
		}
	}
}
