package words

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/feature/plural"
)

// sections are in the order of the file. Each says where its phrases appear.
var sections = []struct{ name, where string }{
	{"role", "Under a peg, as a parameter in the code, and in the holes {source}, {target} and {spare} of any phrase"},
	{"term", "In labels everywhere, and inside other phrases"},
	{"number", "Between the groups of digits of a large number"},
	{"join", "Between two sentences or clauses, everywhere"},
	{"title", "The heading of a film or a step sheet"},
	{"name", "A PDF's name in the viewer's title bar"},
	{"counter", "At the top right of a film"},
	{"rules", "Above a handout, and under the heading of a film"},
	{"badge", "On the signpost before a caption"},
	{"start", "The first caption of a film of Hanoi"},
	{"enter", "The caption when a call of Hanoi begins"},
	{"resume", "The caption when a call of Hanoi goes on"},
	{"move", "The caption when a disc moves"},
	{"block", "The caption when the block moves"},
	{"done", "The last caption of a film of Hanoi"},
	{"quality", "Said of the number of moves, in a tree or a decomposition"},
	{"replay", "The caption of a move that a student's program made"},
	{"attempt", "A caption of a Hanoi program that does not follow the recipe"},
	{"caption", "A caption of any other recursion"},
	{"ending", "How a call ends, in the hole {ending} of captions and sheets"},
	{"end", "The last caption of a program that did not end well"},
	{"stack", "In the call stack of a film"},
	{"program", "Beside a program's call in the stack"},
	{"output", "Above what a program has printed"},
	{"board", "The description of the pegs, for a screen reader"},
	{"code", "A line of the pseudocode"},
	{"recipe", "The steps of a call, above a tree and on handouts"},
	{"tree", "In the call tree, or in its description"},
	{"edge", "On the edge above a call in a tree"},
	{"key", "In the key to a tree's signs"},
	{"data", "In a picture of a recursion's data"},
	{"work", "Beside a tree whose work is added up"},
	{"explain", "In the decomposition"},
	{"deck", "On a slide of the lecture"},
	{"notes", "In the speaker's notes of the lecture"},
	{"legend", "In the figure that explains the pictures"},
	{"view", "In the counter, or the graph of all positions"},
	{"page", "At the head or the foot of a handout"},
	{"sheet", "In the table of the step sheet"},
	{"ask", "A question of the worksheet"},
	{"given", "After a question of the worksheet"},
	{"blank", "Beside a box of the worksheet"},
	{"quiz", "In the player, when the student moves first"},
	{"player", "On or about a control of the player"},
	{"site", "On the web page that makes these pictures"},
	{"verdict", "The mark, in a student's feedback"},
	{"feedback", "In a student's feedback"},
	{"hint", "The likely mistake, in a student's feedback and in captions"},
}

const preface = `# Keep the lines that you change, each under its [section]; the rest may go.
# What is in {braces} is filled in. Any phrase may also have {source}, {target} and {spare}.
# A phrase with a number may have the forms zero, one, two, few and many, and must have other.

# It decides the plural forms, the direction, and how a screen reader speaks.
language = "%s"

[replace]
# Whole words to change in every phrase, such as:
# disc = "ring"
# discs = "rings"
`

var inQuotes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// WriteTOML writes the whole catalogue, as Amended reads it.
func (c *Catalogue) WriteTOML(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, preface, c.Language)
	for _, section := range sections {
		fmt.Fprintf(out, "\n[%s]\n", section.name)
		for _, key := range declared {
			if name, ok := strings.CutPrefix(string(key), section.name+"."); ok {
				c.writePhrase(out, key, name, section.where)
			}
		}
	}
	return out.Flush()
}

// writePhrase writes a comment on a phrase, and then a line for each of its forms.
func (c *Catalogue) writePhrase(out io.Writer, key Key, name, where string) {
	phrase := c.lookUp(key)
	english := English.Phrases[key][plural.Other]
	fmt.Fprintf(out, "# %s.", where)
	if phrase[plural.Other] != english {
		fmt.Fprintf(out, " In English: %s", english)
	}
	fmt.Fprintln(out)
	for _, form := range forms {
		text, ok := phrase[form.Form]
		if !ok {
			continue
		}
		suffix := ""
		if hasPlural(key) {
			suffix = "." + form.name
		}
		fmt.Fprintf(out, "%s%s = \"%s\"\n", name, suffix, inQuotes.Replace(text))
	}
}
