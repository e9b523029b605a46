package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hanoi/hanoi/draw"
)

// A command is one row of the table from which parsing, help and completion are made.
type command struct {
	name, summary string
	args          string   // as help shows them; empty if it takes none
	words         []string // the values of its argument, for completion
	out           string   // the default -o
	formats       []draw.Format
	piped         draw.Format // what -o - sends; empty if it makes several files
	flags         []string
	examples      []string
	run           func(*request) error
}

var (
	puzzleFlags = []string{"discs", "pegs", "from", "to", "rules", "start"}
	runFlags    = []string{"run", "input", "function", "time-limit"}
	callFlags   = slices.Concat(puzzleFlags, runFlags, []string{"call", "base"})
	wordFlags   = []string{"lang", "words", "roles"}
	styleFlags  = []string{"theme", "background", "accent", "title", "font"}
	lookFlags   = slices.Concat(styleFlags, wordFlags)
	stepFlags   = slices.Concat(callFlags, []string{"trace", "depth", "steps", "range", "repeats", "args"})
	panelFlags  = slices.Concat(stepFlags, []string{"show", "code", "plain", "text"})
	timeFlags   = []string{"delay", "hold", "fps", "no-motion", "plays"}
	treeFlags   = []string{"sideways", "hide", "work", "order"}
	examFlags   = []string{"questions", "seed", "versions", "paper"}
)

func flags(groups ...[]string) []string { return append(slices.Concat(groups...), "output", "quiet") }

func commands() []*command {
	size := []string{"size"}
	table := []*command{
		{name: "lesson", summary: "everything for one lecture, in one notation", out: "hanoi-lesson/", run: drawn(planLesson),
			flags: flags(callFlags, []string{"trace", "depth", "steps", "repeats", "show", "code", "text", "args"}, treeFlags,
				size, lookFlags, timeFlags, examFlags),
			examples: []string{"", "--run Towers.java",
				"-n 3 --pegs L,M,R --to M --call 'move({n}, {from}, {via}, {to})' --base 0 --theme dark"}},
		{name: "deck", summary: "a whole lecture, as slides that can be edited", out: "deck.pptx", run: drawn(planDeck),
			formats: draw.DeckKind.Formats(), piped: draw.PPTX,
			flags:    flags(callFlags, []string{"trace", "repeats", "args", "code"}, lookFlags),
			examples: []string{"--code python", "--run Towers.java --lang es -o deck.pdf"}},
		{name: "animate", summary: "the animation", out: "hanoi.gif", run: drawn(planAnimate),
			formats: draw.AnimateKind.Formats(), piped: draw.GIF, flags: flags(panelFlags, size, lookFlags, timeFlags),
			examples: []string{"-n 8 --depth 1", "--run mine.py -n 3", "-n 3 --steps calls --code python -o player.html"}},
		{name: "frames", summary: "one picture for each state", out: "frames/", run: drawn(planFrames),
			flags:    flags(panelFlags, size, lookFlags, []string{"as"}),
			examples: []string{"-n 3", "-n 64 --range 9223372036854775808"}},
		{name: "tree", summary: "the call-tree diagram", out: "tree.png", run: drawn(planTree),
			formats: draw.TreeKind.Formats(), piped: draw.Text,
			flags:    flags(callFlags, []string{"trace", "depth", "repeats", "args", "text"}, treeFlags, size, lookFlags),
			examples: []string{"-n 3 -o tree.svg", "-n 64 --depth 2", "--run fib.py --repeats"}},
		{name: "explain", summary: "the n−1 decomposition in four boards", out: "explain.png", run: drawn(planExplain),
			formats: draw.ExplainKind.Formats(), piped: draw.PNG,
			flags:    flags(callFlags, []string{"trace", "depth", "symbolic", "text"}, size, lookFlags),
			examples: []string{"-n 5", "--symbolic -o explain.pdf"}},
		{name: "figure", args: "NAME", words: draw.Figures(), summary: "one diagram: " + strings.Join(draw.Figures(), ", "),
			out: "NAME.png", run: drawn(planFigure), formats: draw.FigureKind.Formats(), piped: draw.PNG,
			flags: flags(callFlags, []string{"trace", "code"}, size, lookFlags), examples: []string{"rules", "states -n 3 -o states.svg"}},
		{name: "slides", summary: "one 16:9 page for each state", out: "slides.pdf", run: drawn(planSlides),
			formats: draw.SlidesKind.Formats(), piped: draw.PDF, flags: flags(panelFlags, lookFlags),
			examples: []string{"-n 3 --steps calls --code java"}},
		{name: "sheet", summary: "the step sheet", out: "sheet.pdf", run: drawn(planSheet),
			formats: draw.SheetKind.Formats(), piped: draw.Text, flags: flags(stepFlags, lookFlags, []string{"paper"}),
			examples: []string{"-n 3 --paper letter", "-n 3 -o -"}},
		{name: "worksheet", summary: "exercises, and beside them NAME-key.pdf", out: "worksheet.pdf", run: drawn(planWorksheet),
			formats: []draw.Format{draw.PDF}, flags: flags(callFlags, examFlags, lookFlags, []string{"code", "trace", "args"}),
			examples: []string{"-n 3", "--questions stack,next,bug --versions 6", "--run fib.py"}},
		{name: "moves", summary: "the list of moves", out: "-", piped: draw.Text, run: drawn(planMoves),
			flags:    flags(puzzleFlags, runFlags, []string{"range", "format", "call"}),
			examples: []string{"-n 4 --to B", "--format '{step}. disc {disc} from {from} to {to}'"}},
		{name: "trace", summary: "the recorded trace, as JSON Lines", out: "-", piped: draw.Text, run: drawn(planTrace),
			flags: flags(callFlags, []string{"depth"}), examples: []string{"-n 3 -o three.jsonl"}},
		{name: "check", args: "FILE...", summary: "a verdict on what a student's program printed", out: "-", run: runCheck,
			formats: []draw.Format{draw.GIF, draw.PNG, draw.Text, csvFormat, jsonFormat, linesFormat}, piped: draw.Text,
			flags: flags(puzzleFlags, []string{"format", "call", "run", "input", "time-limit", "json", "csv", "details",
				"gradebook", "points", "feedback", "text"}, size, lookFlags, timeFlags),
			examples: []string{"-n 3 answer.txt", "-n 3 class.zip --gradebook marks.csv --feedback feedback", "--run class.zip --to any",
				"-n 3 answer.txt -o mistake.gif"}},
		{name: "words", summary: "every phrase of a language, as a file to edit", out: "-", piped: draw.Text, run: runWords,
			flags: flags(wordFlags), examples: []string{"--lang es -o mine.toml"}},
		{name: "completion", args: "SHELL", words: []string{"bash", "zsh", "fish"}, summary: "the completion script for bash, zsh or fish",
			run: runCompletion, examples: []string{"fish > ~/.config/fish/completions/hanoi.fish"}},
		{name: "help", args: "[COMMAND]", summary: "the flags of a command", run: runHelp, examples: []string{"animate"}},
	}
	table[len(table)-1].words = names(table)
	return table
}

func names(table []*command) (list []string) {
	for _, c := range table {
		list = append(list, c.name)
	}
	return list
}

func findCommand(name string) (*command, error) {
	table := commands()
	if i := slices.Index(names(table), name); i >= 0 {
		return table[i], nil
	}
	if strings.HasPrefix(name, "-") {
		return nil, fmt.Errorf("the command comes before %s, as in: hanoi animate -n 3", name)
	}
	if near := nearest(name, names(table)); near != "" {
		return nil, fmt.Errorf("there is no command %q; did you mean %s?", name, near)
	}
	return nil, fmt.Errorf("there is no command %q; choose from %s", name, strings.Join(names(table), ", "))
}

// nearest returns the choice that a word is a slip for, if there is one.
func nearest(word string, choices []string) (best string) {
	word = strings.ToLower(word)
	least := 3
	for _, choice := range choices {
		d := levenshtein.ComputeDistance(word, choice)
		if len(word) >= 3 && (strings.HasPrefix(choice, word) || len(choice) > 5 && strings.HasPrefix(word, choice[:5])) {
			d = min(d, 2)
		}
		if d < least && d < len(choice) {
			best = choice
			least = d
		}
	}
	return best
}
