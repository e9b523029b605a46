package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

func runHelp(r *request) error {
	switch len(r.args) {
	case 0:
		return writeOverview()
	case 1:
		c, err := findCommand(r.args[0])
		if err != nil {
			return err
		}
		return writeHelp(c)
	}
	return errors.New("help takes one command, as in: hanoi help animate")
}

func writeOverview() error {
	var table strings.Builder
	for _, c := range commands() {
		fmt.Fprintf(&table, "  %-11s %s\n", c.name, c.summary)
	}
	return say(`hanoi draws recursion for teaching.

Examples:
  hanoi lesson                   a folder of pictures and handouts for 4 discs
  hanoi animate -n 8 --depth 1   the three-step recipe as a GIF
  hanoi tree -n 3 -o tree.svg    the call tree
  hanoi check -n 3 answers/      mark what students' programs printed

Commands:
%s
The extension of -o chooses the format. "hanoi help COMMAND" lists the flags,
and "hanoi --version" names the build.
`, table.String())
}

// flagGroups have every flag once, the common ones first.
var flagGroups = []struct {
	heading string
	flags   []string
}{
	{"Common flags", []string{"discs", "run", "output", "lang", "theme", "quiet"}},
	{"The report", []string{"gradebook", "points", "feedback", "details", "csv", "json"}},
	{"The puzzle and its notation", []string{"pegs", "from", "to", "rules", "start", "call", "base", "format", "roles", "words"}},
	{"A program or a trace", []string{"input", "function", "time-limit", "trace", "args", "repeats", "work", "order"}},
	{"What is shown", []string{"depth", "steps", "range", "code", "show", "plain", "symbolic", "hide", "sideways"}},
	{"The exercises", []string{"questions", "versions", "seed"}},
	{"The look", []string{"title", "text", "background", "accent", "font", "size", "paper", "as"}},
	{"The pace", timeFlags},
}

func writeHelp(c *command) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\nExamples:\n", strings.TrimSpace("hanoi "+c.name+" "+c.args), c.summary)
	for _, example := range c.examples {
		fmt.Fprintln(&text, " ", strings.TrimSpace("hanoi "+c.name+" "+example))
	}
	taken := c.takes()
	for _, group := range flagGroups {
		heading := "\n" + group.heading + ":\n"
		for _, name := range group.flags {
			i := slices.IndexFunc(taken, func(f flagSpec) bool { return f.name == name })
			if i < 0 {
				continue
			}
			f := taken[i]
			short := ""
			if f.short != "" {
				short = "-" + f.short + ","
			}
			fmt.Fprintf(&text, "%s  %3s %-19s %s\n", heading, short, strings.TrimSpace("--"+f.name+" "+f.value), c.describe(f))
			heading = ""
		}
	}
	return say("%s", text.String())
}

// describe says what a flag does in this command.
func (c *command) describe(f flagSpec) string {
	switch {
	case f.name == "output" && c.formats != nil:
		f.help = "a name that ends in " + c.extensions()
		f.usual = c.out
	case f.name == "output" && c.piped == "":
		f.help = "the folder"
		f.usual = c.out
	case f.name == "discs" && c.name == "check":
		f.help = "the discs that the program was to move; required without --run"
		f.usual = ""
	case f.name == "pegs" && c.name == "check":
		f.usual = "each file's own"
	case f.name == "to" && c.name == "check":
		f.help += "; any is any other peg"
	case f.name == "run" && c.name == "check":
		f.help = "run and mark a program, or a folder or zip of them, with your rights"
	case f.choices != nil:
		f.help += ": " + strings.Join(f.choices, ", ")
	}
	if f.usual != "" {
		return f.help + " (default " + f.usual + ")"
	}
	return f.help
}
