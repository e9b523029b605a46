package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/trace/program"
)

// This file tries guesses at how to start a program: each in a short plain run, and then the best in a whole trial.
// A guess can earn a good mark, and never a bad one.

// A probe is a guess, and what a short plain run with it has printed.
type probe struct {
	guess
	output string
	solved int  // the discs for which the output is a solution to any peg, or 0
	solves bool // it is the shortest one, of a size that will do
	errs   bool // it has moves, and they are not that
}

// tryGuesses returns a good mark, or nil if no guess earns one.
func (m *marking) tryGuesses(ctx context.Context, row *mark, first *program.Result) (*check.Report, error) {
	probes, err := m.probeAll(ctx, row, m.guessesAfter(first))
	if err != nil {
		return nil, err
	}
	for _, p := range mostPromising(probes) {
		anotherItemErrs := slices.ContainsFunc(probes, func(other probe) bool { return other.pattern == p.pattern && other.errs })
		if anotherItemErrs { // the student's own solver may be behind that one
			continue
		}
		report, err := m.tryGuess(ctx, row, p, probes)
		if report != nil || err != nil {
			return report, err
		}
	}
	return nil, nil
}

func (m *marking) probeAll(ctx context.Context, row *mark, guesses []guess) (probes []probe, err error) {
	if guesses == nil {
		return nil, nil
	}
	var invocations []program.Invocation
	for _, g := range guesses {
		o := withEnter(m.optionsFor(g))
		invocations = append(invocations, program.Invocation{Input: o.Input, Args: o.Args})
	}
	results, err := m.env.Programs.ProbeSubmission(ctx, submissionOf(row), m.programOptions(), invocations)
	if _, isRefusal := errors.AsType[*program.Error](err); isRefusal { // it does not build without its pauses
		return nil, nil
	}
	for i, result := range results {
		probes = append(probes, m.readProbe(guesses[i], result))
	}
	return probes, err
}

func (m *marking) readProbe(g guess, result *program.Result) probe {
	j := m.newJudgement(result)
	report := j.markTowardsAnyGoal()
	p := probe{guess: g, output: j.output, solved: j.task.discs, solves: true}
	if report.Verdict != check.Shortest {
		p.solved = j.sizeSolved(report.Moves)
		p.solves = !m.hasSize() && p.solved > usualDiscs
		p.errs = !p.solves && report.Moves >= leastMoves
	}
	return p
}

// mostPromising returns the few probes that are worth a whole trial: first those that solve the puzzle, and then
// those that print the most, since their lists may show the moves.
func mostPromising(probes []probe) []probe {
	const mostSolving, mostOthers = 3, 2
	var solving, others []probe
	for _, p := range probes {
		printsTheSame := func(other probe) bool { return other.output == p.output }
		switch {
		case slices.ContainsFunc(solving, printsTheSame) || slices.ContainsFunc(others, printsTheSame):
		case p.solves:
			solving = append(solving, p)
		case !p.errs:
			others = append(others, p)
		}
	}
	slices.SortStableFunc(others, func(a, b probe) int { return differentLines(b.output) - differentLines(a.output) })
	return slices.Concat(solving[:min(len(solving), mostSolving)], others[:min(len(others), mostOthers)])
}

// differentLines measures an output so that a question which is asked again and again counts once.
func differentLines(output string) int {
	return len(slices.Compact(slices.Sorted(strings.Lines(output))))
}

// tryGuess returns the good mark that a probe's guess earns, or nil.
func (m *marking) tryGuess(ctx context.Context, row *mark, p probe, probes []probe) (*check.Report, error) {
	first, err := m.runGuess(ctx, row, p.guess)
	if err != nil || first.Verdict != check.Shortest {
		return nil, err
	}
	// A program whose n is off by one solves the right puzzle if it takes a menu's item for its number of discs.
	solved := first.Puzzle.Discs()
	solvesOtherSize := func(other probe) bool { return other.solved != 0 && other.solved != solved }
	cannotTell := !p.solves && strings.Contains(p.pattern, itemWord)
	mayTakeItemForSize := cannotTell || slices.ContainsFunc(probes, solvesOtherSize)
	if solved != m.discsToGive() || mayTakeItemForSize {
		larger := m.withOneMoreDisc()
		second, err := larger.runGuess(ctx, row, p.guess)
		if err != nil || second.Verdict != check.Shortest {
			return nil, err
		}
		takesOurNumber := second.Puzzle.Discs() == larger.discsToGive() && solved == m.discsToGive()
		hasSizeOfItsOwn := second.Moves == first.Moves && solved >= usualDiscs && !mayTakeItemForSize
		if !takesOurNumber && !hasSizeOfItsOwn {
			return nil, nil
		}
	}
	first.Reason = m.sayGuess(p.guess, first.Reason)
	return first.Report, nil
}

// runGuess runs a program with a guess, and again with Enter for each further question unless it has solved the puzzle by then.
func (m *marking) runGuess(ctx context.Context, row *mark, g guess) (trial, error) {
	o := m.optionsFor(g)
	first, err := m.try(ctx, row, o)
	if err != nil || first.result == nil || first.Verdict == check.Shortest || !first.result.Ending.Starved {
		return first, err
	}
	return m.try(ctx, row, withEnter(o))
}
