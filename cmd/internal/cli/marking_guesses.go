package cli

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/program"
)

// This file guesses how to start a program that has shown no solution. marking_probes.go tries the guesses.

// A guess is a way to start a program. What it leaves nil stays as in the first run.
type guess struct {
	program.Invocation
	pattern string // that it was made from; guesses of one pattern differ only in the items that they choose
}

// In a guess, these words stand for the number of discs, and for each item of a menu in turn.
const (
	discsWord = "{n}"
	itemWord  = "{item}"
)

// In usualInputs, a space ends a line. A plus sign joins two answers on one line, and an underscore is Enter alone.
var usualInputs = []string{
	"{n}", // as in the first run, but now a second Scanner in Java gets its line
	"{item} {n}", "{n} {item}",
	"y {n} n", "{n} y n", // whether to begin or to show the moves, and whether to go again
	"{n} 1 3 2", "{n} A C B", "1 3 2 {n}", "A C B {n}", // the source, the target and the spare
	"{n}+1+3", "{n} A+C+B",
	"3 {n} {n} {n}",   // the number of pegs, or of puzzles
	"{n} {n} {n} {n}", // the player's name, or the discs once more
	"_ {n}",           // a title page
	"{item} {item} {n}", "{item} {n} {item}", "{n} {item} {item}",
	"{item} {n} A C B",
	"1 {n} {item}", // the first item sets the puzzle up, and another solves it
}

var inputSigns = strings.NewReplacer("_", "", "+", " ")

var usualArguments = []string{"{n} {item}", "{item} {n}", "{n} 1 3 2", "{n} A C B", "{n} 1 3", "{n} true", "-n {n}"}

// menuItem matches the key of an item, as in "3) Solve", "[a] automatic" or "press 's'".
var menuItem = regexp.MustCompile(`(?m)(?:^\W*|[ \t][(\['"<]?)([0-9A-Za-z])(?:[)\]'">]|[.:] *\pL| *[-=]+>? *\pL)`)

// answerWord matches a word that a program may want typed, and the first choice in "(s/n)".
var answerWord = regexp.MustCompile(`(?i)\b(yes|solve|auto|computer|demo|recursive|iterative)\b|\b([jos])/n\b`)

// menuItems returns the keys that a program's output seems to offer, after 1 and 2.
func menuItems(output string) []string {
	const mostItems, sampleBytes = 7, 4000
	items := []string{"1", "2"}
	add := func(item string) {
		if !slices.Contains(items, item) && len(items) < mostItems {
			items = append(items, item)
		}
	}
	sample := output[:min(len(output), sampleBytes)]
	for _, match := range menuItem.FindAllStringSubmatch(sample, -1) {
		add(match[1])
	}
	for _, match := range answerWord.FindAllStringSubmatch(sample, -1) {
		add(cmp.Or(match[1], match[2]))
	}
	return items
}

// expand returns the words of a pattern, for each way to fill its places with items. With two places, it takes only the first two items.
func expand(pattern string, items []string) (all [][]string) {
	places := strings.Count(pattern, itemWord)
	if places == 0 {
		var words []string
		for word := range strings.FieldsSeq(pattern) {
			words = append(words, inputSigns.Replace(word))
		}
		return [][]string{words}
	}
	if places > 1 {
		items = items[:2]
	}
	for _, item := range items {
		all = append(all, expand(strings.Replace(pattern, itemWord, item, 1), items)...)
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
				guesses = append(guesses, guess{program.Invocation{Input: lines}, pattern})
			}
		}
	}
	if len(m.program.Args) == 0 && first.ReadsArguments {
		for _, pattern := range usualArguments {
			for _, args := range expand(pattern, items) {
				guesses = append(guesses, guess{program.Invocation{Args: args}, pattern})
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

// optionsFor returns how to run a program with a guess.
func (m *marking) optionsFor(g guess) program.Options {
	const enoughWithoutPauses = 5 * time.Second
	o := m.programOptions()
	o.Unattended = true
	o.TimeLimit = min(cmp.Or(o.TimeLimit, enoughWithoutPauses), enoughWithoutPauses)
	if g.Input != nil {
		o.Input = withDiscs(g.Input, m.discsToGive())
	}
	if g.Args != nil {
		o.Args = withDiscs(g.Args, m.discsToGive())
	}
	return o
}

// sayGuess adds to a reason which guess has earned it.
func (m *marking) sayGuess(g guess, reason string) string {
	o := m.optionsFor(g)
	holes := map[string]string{"reason": reason}
	switch {
	case g.Input != nil:
		var lines []string
		for _, line := range o.Input {
			lines = append(lines, cmp.Or(line, "Enter"))
		}
		holes["input"] = strings.Join(lines, ", ")
		return m.Words.Say("feedback.guessed-input", 0, holes)
	case g.Args != nil:
		holes["arguments"] = strings.Join(o.Args, " ")
		return m.Words.Say("feedback.guessed-arguments", 0, holes)
	}
	return m.Words.Say("feedback.without-pauses", 0, holes)
}
