package cli

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// This file guesses how to start a program that has shown no solution. A guess can earn a good mark, and never a bad one.

// A guess is a way to start a program. What it leaves nil stays as in the first run.
type guess struct {
	input, args []string
	menu        string // the same for guesses that differ only in the items that they choose; empty if it chooses none
}

// In a guess, these words stand for the number of discs, and for each item of a menu in turn.
const (
	discsWord = "{n}"
	itemWord  = "{item}"
)

// usualInputs have a word for each line. An underscore is Enter alone.
var usualInputs = []string{
	"{n}", // once more, since a guess is run unattended
	"{item} {n}", "{n} {item}",
	"y {n} n", "{n} y n", // whether to begin or to show the moves, and whether to go again
	"{n} 1 3 2", "{n} A C B", "1 3 2 {n}", "A C B {n}", // the source, the target and the spare
	"{n} {n} {n} {n}",                                                                      // the player's name, or the discs once more
	"_ {n}",                                                                                // a title page
	"1 1 {n}", "1 2 {n}", "2 1 {n}", "2 2 {n}", "1 {n} 1", "1 {n} 2", "2 {n} 1", "2 {n} 2", // two menus
	"{n} 1 1", "{n} 1 2", "{n} 2 1", "{n} 2 2",
}

var usualArguments = []string{"{n} {item}", "{item} {n}", "{n} 1 3 2", "{n} A C B", "{n} 1 3", "{n} true", "-n {n}"}

// menuItem matches the key of an item, as in "3) Solve", "[a] automatic" or "press 's'".
var menuItem = regexp.MustCompile(`(?m)(?:^\W*|[ \t][(\['"<]?)([0-9A-Za-z])(?:[)\]'">]|[.:] *\pL| *[-=]+>? *\pL)`)

// menuItems returns the keys that a program's output seems to offer, after 1 and 2.
func menuItems(output string) []string {
	const mostItems, sampleBytes = 7, 4000
	items := []string{"1", "2"}
	for _, match := range menuItem.FindAllStringSubmatch(output[:min(len(output), sampleBytes)], -1) {
		if !slices.Contains(items, match[1]) && len(items) < mostItems {
			items = append(items, match[1])
		}
	}
	return items
}

// expand returns the words of a pattern, once for each item if it has a place for one.
func expand(pattern string, items []string) (all [][]string) {
	if !strings.Contains(pattern, itemWord) {
		items = items[:1]
	}
	for _, item := range items {
		text := strings.NewReplacer(itemWord, item, "_", "").Replace(pattern)
		all = append(all, strings.Split(text, " "))
	}
	return all
}

// guessesAfter returns those that a first run gives a reason for.
func (m *marking) guessesAfter(first *program.Result) (guesses []guess) {
	if first.Ending.How == trace.TimeUp {
		guesses = append(guesses, guess{}) // like all guesses, it skips the pauses
	}
	items := menuItems(first.Output)
	if m.program.Input == nil && (first.TookInput || first.Ending.Starved) {
		for _, pattern := range usualInputs {
			for _, lines := range expand(pattern, items) {
				guesses = append(guesses, guess{input: lines, menu: pattern})
			}
		}
	}
	if len(m.program.Args) == 0 && first.ReadsArguments {
		for _, pattern := range usualArguments {
			for _, args := range expand(pattern, items) {
				guesses = append(guesses, guess{args: args, menu: pattern})
			}
		}
	}
	return guesses
}

// withDiscs puts a number of discs into the words of a guess.
func withDiscs(words []string, discs int) (filled []string) {
	for _, word := range words {
		filled = append(filled, strings.ReplaceAll(word, discsWord, strconv.Itoa(discs)))
	}
	return filled
}

// optionsFor returns how to run a program with a guess, for a number of discs.
func (m *marking) optionsFor(g guess, discs int) program.Options {
	const enoughWithoutPauses = 5 * time.Second
	o := m.programOptions()
	o.Unattended = true
	o.TimeLimit = min(cmp.Or(o.TimeLimit, enoughWithoutPauses), enoughWithoutPauses)
	if g.input != nil {
		o.Input = withDiscs(g.input, discs)
	}
	if g.args != nil {
		o.Args = withDiscs(g.args, discs)
	}
	return o
}

// A probe is a guess, and what a short plain run with it has printed.
type probe struct {
	guess
	*program.Result
	solves bool // the output has a shortest solution, to any peg
	errs   bool // it has as many moves, and they break a rule
}

// tryGuesses returns a good mark, or nil if no guess earns one.
func (m *marking) tryGuesses(ctx context.Context, row *mark, first *program.Result) (*check.Report, error) {
	probes, err := m.probe(ctx, row, m.guessesAfter(first))
	if err != nil {
		return nil, err
	}
	for _, p := range mostPromising(probes) {
		anotherItemErrs := slices.ContainsFunc(probes, func(other probe) bool { return other.menu == p.menu && other.errs })
		if anotherItemErrs { // that item may be the one that was set
			return nil, nil
		}
		report, err := m.tryGuess(ctx, row, p.guess)
		if report != nil || err != nil {
			return report, err
		}
	}
	return nil, nil
}

func (m *marking) probe(ctx context.Context, row *mark, guesses []guess) (probes []probe, err error) {
	if guesses == nil {
		return nil, nil
	}
	var starts []program.Start
	for _, g := range guesses {
		o := withEnter(m.optionsFor(g, m.discsToGive()))
		starts = append(starts, program.Start{Input: o.Input, Args: o.Args})
	}
	results, err := m.env.Programs.ProbeSubmission(ctx, submissionOf(row), m.programOptions(), starts)
	if _, isRefusal := errors.AsType[*program.Error](err); isRefusal { // it does not build without its pauses
		return nil, nil
	}
	for i, result := range results {
		p := probe{guess: guesses[i], Result: result}
		p.solves, p.errs = m.newJudgement(result).glance()
		probes = append(probes, p)
	}
	return probes, err
}

// mostPromising returns the few probes that are worth a whole trial: first those that solve the puzzle, and then
// those that print the most, since their lists may show the moves.
func mostPromising(probes []probe) (best []probe) {
	const mostSolving, mostOthers = 3, 2
	var solving, others []probe
	for _, p := range probes {
		printsTheSame := func(other probe) bool { return other.Output == p.Output }
		switch {
		case slices.ContainsFunc(solving, printsTheSame) || slices.ContainsFunc(others, printsTheSame):
		case p.solves:
			solving = append(solving, p)
		case !p.errs:
			others = append(others, p)
		}
	}
	slices.SortStableFunc(others, func(a, b probe) int { return differentLines(b.Output) - differentLines(a.Output) })
	return slices.Concat(solving[:min(len(solving), mostSolving)], others[:min(len(others), mostOthers)])
}

// differentLines measures an output so that a question which is asked again and again counts once.
func differentLines(output string) int {
	return len(slices.Compact(slices.Sorted(strings.Lines(output))))
}

// tryGuess returns the good mark that a guess earns, or nil.
func (m *marking) tryGuess(ctx context.Context, row *mark, g guess) (*check.Report, error) {
	discs := m.discsToGive()
	run := func(discs int) (trial, error) { return m.tryAlsoWithEnter(ctx, row, m.optionsFor(g, discs)) }
	first, err := run(discs)
	if err != nil || first.Verdict != check.Shortest {
		return nil, err
	}
	if solved := first.Puzzle.Discs(); solved != discs { // that is right only if it has a size of its own
		second, err := run(discs + 1)
		if err != nil || solved < usualDiscs || second.Verdict != check.Shortest || second.Moves != first.Moves {
			return nil, err
		}
	}
	holes := map[string]string{"reason": first.Reason}
	phrase := "feedback.without-pauses"
	if g.input != nil {
		phrase = "feedback.guessed-input"
		holes["input"] = spellLines(withDiscs(g.input, discs))
	} else if g.args != nil {
		phrase = "feedback.guessed-arguments"
		holes["arguments"] = strings.Join(withDiscs(g.args, discs), " ")
	}
	first.Reason = m.Words.Say(phrase, 0, holes)
	return first.Report, nil
}

// tryAlsoWithEnter runs a program, and again with Enter for each further question unless it has solved the puzzle by then.
func (m *marking) tryAlsoWithEnter(ctx context.Context, row *mark, o program.Options) (trial, error) {
	first, err := m.try(ctx, row, o)
	if err != nil || first.result == nil || first.Verdict == check.Shortest || !first.result.Ending.Starved {
		return first, err
	}
	return m.try(ctx, row, withEnter(o))
}

func spellLines(lines []string) string {
	var spelled []string
	for _, line := range lines {
		spelled = append(spelled, cmp.Or(line, "Enter"))
	}
	return strings.Join(spelled, ", ")
}
