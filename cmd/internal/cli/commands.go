package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/hanoi/hanoi/draw"
)

// A command is one row of the table from which parsing, help and completion are made.
type command struct {
	id            commandSet // by which a flag says that this command takes it
	name, summary string
	args          string   // as help shows them; empty if it takes none
	choices       []string // the values of its one argument
	out           string   // the default -o; empty if it takes no flags
	formats       []draw.Format
	piped         draw.Format // what -o - sends; empty if it makes several files
	examples      []string
	action        func(*request) error
}

// A commandSet has a bit for each command that takes flags.
type commandSet uint

const (
	forLesson commandSet = 1 << iota
	forDeck
	forAnimate
	forFrames
	forTree
	forExplain
	forFigure
	forSlides
	forSheet
	forWorksheet
	forMoves
	forTrace
	forCheck
	forWords

	// forPanels are those that show each state as a frame of panels.
	forPanels = forAnimate | forFrames | forSlides
	// forFilms are those that can write a film.
	forFilms = forLesson | forAnimate | forCheck
	// forDrawing are those that draw a trace.
	forDrawing = forLesson | forDeck | forPanels | forTree | forExplain | forFigure | forSheet | forWorksheet
	// forPuzzles are those that work on a puzzle or a program.
	forPuzzles = forDrawing | forMoves | forTrace | forCheck
	forAll     = forPuzzles | forWords
)

func commands() []*command {
	table := []*command{
		{
			id: forLesson, name: "lesson",
			summary: "everything for one lecture, in one notation",
			out:     "hanoi-lesson/",
			examples: []string{"", "--run Towers.java",
				"-n 3 --pegs L,M,R --to M --call 'move({n}, {from}, {via}, {to})' --base 0 --theme dark"},
			action: drawWith(planLesson),
		},
		{
			id: forDeck, name: "deck",
			summary: "a whole lecture, as slides that can be edited",
			out:     "deck.pptx", piped: draw.PPTX, formats: draw.DeckKind.Formats(),
			examples: []string{"--code python", "--run Towers.java --lang es -o deck.pdf"},
			action:   drawWith(planDeck),
		},
		{
			id: forAnimate, name: "animate",
			summary: "the animation",
			out:     "hanoi.gif", piped: draw.GIF, formats: draw.AnimateKind.Formats(),
			examples: []string{"-n 8 --depth 1", "--run mine.py -n 3", "-n 3 --steps calls --code python -o player.html"},
			action:   drawWith(planAnimate),
		},
		{
			id: forFrames, name: "frames",
			summary:  "one picture for each state",
			out:      "frames/",
			examples: []string{"-n 3", "-n 64 --range 9223372036854775808"},
			action:   drawWith(planFrames),
		},
		{
			id: forTree, name: "tree",
			summary: "the call-tree diagram",
			out:     "tree.png", piped: draw.Text, formats: draw.TreeKind.Formats(),
			examples: []string{"-n 3 -o tree.svg", "-n 64 --depth 2", "--run fib.py --repeats"},
			action:   drawWith(planTree),
		},
		{
			id: forExplain, name: "explain",
			summary: "the n−1 decomposition: one call's steps, with the smaller calls trusted",
			out:     "explain.png", piped: draw.PNG, formats: draw.ExplainKind.Formats(),
			examples: []string{"-n 5", "--symbolic -o explain.pdf", "--run Sorts.java"},
			action:   drawWith(planExplain),
		},
		{
			id: forFigure, name: "figure", args: "NAME", choices: draw.Figures(),
			summary: "one diagram: " + strings.Join(draw.Figures(), ", "),
			out:     "NAME.png", piped: draw.PNG, formats: draw.FigureKind.Formats(),
			examples: []string{"rules", "states -n 3 -o states.svg"},
			action:   drawWith(planFigure),
		},
		{
			id: forSlides, name: "slides",
			summary: "one 16:9 page for each state",
			out:     "slides.pdf", piped: draw.PDF, formats: draw.SlidesKind.Formats(),
			examples: []string{"-n 3 --steps calls --code java"},
			action:   drawWith(planSlides),
		},
		{
			id: forSheet, name: "sheet",
			summary: "the step sheet",
			out:     "sheet.pdf", piped: draw.Text, formats: draw.SheetKind.Formats(),
			examples: []string{"-n 3 --paper letter", "-n 3 -o -"},
			action:   drawWith(planSheet),
		},
		{
			id: forWorksheet, name: "worksheet",
			summary: "exercises, and beside them NAME-key.pdf",
			out:     "worksheet.pdf", formats: []draw.Format{draw.PDF},
			examples: []string{"-n 3", "--questions stack,next,bug --versions 6", "--run fib.py"},
			action:   drawWith(planWorksheet),
		},
		{
			id: forMoves, name: "moves",
			summary: "the list of moves",
			out:     "-", piped: draw.Text,
			examples: []string{"-n 4 --to B", "--format '{step}. disc {disc} from {from} to {to}'"},
			action:   drawWith(planMoves),
		},
		{
			id: forTrace, name: "trace",
			summary: "the recorded trace, as JSON Lines",
			out:     "-", piped: draw.Text,
			examples: []string{"-n 3 -o three.jsonl"},
			action:   drawWith(planTrace),
		},
		{
			id: forCheck, name: "check", args: "FILE...",
			summary: "a verdict on what a student's program printed",
			out:     "-", piped: draw.Text, formats: []draw.Format{draw.GIF, draw.PNG, draw.Text, csvFormat, jsonFormat, linesFormat},
			examples: []string{"-n 3 answer.txt", "-n 3 class.zip --gradebook marks.csv --feedback feedback",
				"--run class.zip --to any", "-n 3 answer.txt -o mistake.gif"},
			action: markClass,
		},
		{
			id: forWords, name: "words",
			summary: "every phrase of a language, as a file to edit",
			out:     "-", piped: draw.Text,
			examples: []string{"--lang es -o mine.toml"},
			action:   writeWords,
		},
		{
			name: "completion", args: "SHELL", choices: []string{"bash", "zsh", "fish"},
			summary:  "the completion script for bash, zsh or fish",
			examples: []string{"fish > ~/.config/fish/completions/hanoi.fish"},
			action:   printCompletion,
		},
	}
	help := &command{
		name: "help", args: "[COMMAND]", choices: append(commandNames(table), "help"),
		summary:  "the flags of a command",
		examples: []string{"animate"},
		action:   printHelp,
	}
	return append(table, help)
}

// flags returns those that a command takes, in the order of help.
func (c *command) flags() (list []*flagSpec) {
	for _, f := range allFlags() {
		if c.takes(f) {
			list = append(list, f)
		}
	}
	return list
}

func (c *command) takes(f *flagSpec) bool { return f.commands&c.id != 0 }

func (c *command) flagNames() (names []string) {
	for _, f := range c.flags() {
		names = append(names, f.name)
	}
	return names
}

// extensions lists those that -o may end in, for a message.
func (c *command) extensions() string {
	var list []string
	for _, format := range c.formats {
		list = append(list, "."+string(format))
	}
	return orList(list)
}

func commandNames(table []*command) (list []string) {
	for _, c := range table {
		list = append(list, c.name)
	}
	return list
}

func findCommand(name string) (*command, error) {
	table := commands()
	if i := slices.Index(commandNames(table), name); i >= 0 {
		return table[i], nil
	}
	if strings.HasPrefix(name, "-") {
		return nil, fmt.Errorf("the command comes before %s, as in: hanoi animate -n 3", name)
	}
	if near := nearest(name, commandNames(table)); near != "" {
		return nil, fmt.Errorf("there is no command %q; did you mean %s?", name, near)
	}
	return nil, fmt.Errorf("there is no command %q; choose from %s", name, strings.Join(commandNames(table), ", "))
}

// nearest returns the choice of which a word may be a misspelling, or "".
func nearest(word string, choices []string) (best string) {
	const mostEdits = 2
	word = strings.ToLower(word)
	fewest := mostEdits + 1
	for _, choice := range choices {
		edits := levenshtein.ComputeDistance(word, choice)
		alike := beginsAlike(word, choice)
		if alike {
			edits = min(edits, mostEdits)
		}
		winsTie := edits == fewest && alike && !beginsAlike(word, best)
		if (edits < fewest || winsTie) && edits < len(choice) {
			best = choice
			fewest = edits
		}
	}
	return best
}

// beginsAlike reports whether a word is a choice cut short, as "anim", or with another ending, as "animation".
func beginsAlike(word, choice string) bool {
	const shortest, stem = 3, 5 // letters
	if len(word) < shortest {
		return false
	}
	return strings.HasPrefix(choice, word) || len(choice) > stem && strings.HasPrefix(word, choice[:stem])
}
