package cli

import (
	"errors"
	"fmt"
	"strings"
)

func printHelp(r *request) error {
	switch len(r.args) {
	case 0:
		return r.env.print(overview())
	case 1:
		c, err := findCommand(r.args[0])
		if err != nil {
			return err
		}
		return r.env.print(c.helpText())
	}
	return errors.New("help takes one command, as in: hanoi help animate")
}

func overview() string {
	var table strings.Builder
	for _, c := range commands() {
		fmt.Fprintf(&table, "  %-11s %s\n", c.name, c.summary)
	}
	return fmt.Sprintf(`hanoi draws recursion for teaching.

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

func (c *command) helpText() string {
	var text strings.Builder
	usage := strings.TrimSpace("hanoi " + c.name + " " + c.args)
	fmt.Fprintf(&text, "%s: %s\n\nExamples:\n", usage, c.summary)
	for _, example := range c.examples {
		fmt.Fprintln(&text, " ", strings.TrimSpace("hanoi "+c.name+" "+example))
	}
	for _, group := range flagTable {
		lines := ""
		for _, f := range group.flags {
			if c.takes(f) {
				lines += c.helpLine(f)
			}
		}
		if lines != "" {
			fmt.Fprintf(&text, "\n%s:\n%s", group.heading, lines)
		}
	}
	return text.String()
}

func (c *command) helpLine(f *flagSpec) string {
	short := ""
	if f.short != "" {
		short = "-" + f.short + ","
	}
	long := strings.TrimSpace("--" + f.name + " " + f.value)
	says := c.describe(f)
	if says.usual != "" {
		says.help += " (default " + says.usual + ")"
	}
	return fmt.Sprintf("  %3s %-19s %s\n", short, long, says.help)
}

// describe says what a flag does in this command.
func (c *command) describe(f *flagSpec) wording {
	switch {
	case f.name == "output" && c.formats != nil:
		return wording{"a name that ends in " + c.extensions(), c.out}
	case f.name == "output" && c.piped == "":
		return wording{"the folder", c.out}
	case c.id == forCheck && f.inCheck.help != "":
		return f.inCheck
	case f.choices != nil:
		return wording{f.help + ": " + strings.Join(f.choices, ", "), f.usual}
	}
	return wording{f.help, f.usual}
}
