package listing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/dialect"
)

// A Language says how to write each construct in one programming language. Most of its fields are formats.
type Language struct {
	dialect dialect.Dialect

	function  string // of the name and the parameters
	parameter string // of the type and the name
	let       string // of the type, the name and the value
	move      string // of the source and the target
	moveWord  string // the same for pegs with long names, if it differs

	first, next, other string // the branches of a condition: if, else if and else
	endBlock           string
	endStatement       string
	and                string
	returns            string

	number, letter, word string // the types of n, and of a peg with a short or a long name
}

// The languages.
var (
	Python = Language{
		dialect:   dialect.Python,
		function:  "def %s(%s):",
		parameter: "%[2]s",
		first:     "if %s:",
		next:      "elif %s:",
		other:     "else:",
		let:       "%[2]s = %[3]s",
		move:      `print(%s, ">", %s)`,
		and:       "and",
		returns:   "return",
	}
	C = Language{
		dialect:      dialect.C,
		function:     "void %s(%s) {",
		parameter:    "%s%s",
		first:        "if (%s) {",
		next:         "} else if (%s) {",
		other:        "} else {",
		endBlock:     "}",
		endStatement: ";",
		let:          "%s%s = %s",
		and:          "&&",
		returns:      "return",
		number:       "int ",
		letter:       "char ",
		word:         "char *",
		move:         `printf("%%c > %%c\n", %s, %s)`,
		moveWord:     `printf("%%s > %%s\n", %s, %s)`,
	}
	Java = Language{
		dialect:      dialect.Java,
		function:     "void %s(%s) {",
		parameter:    "%s%s",
		first:        "if (%s) {",
		next:         "} else if (%s) {",
		other:        "} else {",
		endBlock:     "}",
		endStatement: ";",
		let:          "%s%s = %s",
		and:          "&&",
		returns:      "return",
		number:       "int ",
		letter:       "char ",
		word:         "String ",
		move:         `System.out.println(%s + " > " + %s)`,
	}
	Go = Language{
		dialect:   dialect.Go,
		function:  "func %s(%s) {",
		parameter: "%[2]s %[1]s",
		first:     "if %s {",
		next:      "} else if %s {",
		other:     "} else {",
		endBlock:  "}",
		let:       "%[2]s := %[3]s",
		and:       "&&",
		returns:   "return",
		number:    "int ",
		letter:    "string ",
		word:      "string ",
		move:      `fmt.Println(%s, ">", %s)`,
	}
)

// Pseudo returns the pseudocode in a catalogue's words.
func Pseudo(w *words.Catalogue) Language {
	format := func(key words.Key) string {
		return strings.NewReplacer("%", "%%", "{condition}", "%[1]s", "{from}", "%[1]s", "{to}", "%[2]s").Replace(w.Say(key))
	}
	branches := format(words.CodeIf) + " " + format(words.CodeElseIf) + " " + format(words.CodeElse)
	keywords := strings.NewReplacer("%[1]s", "", ":", "").Replace(branches)
	likePython := dialect.Python
	likePython.Keywords = strings.Fields(keywords + " " + w.Say(words.CodeAnd) + " " + w.Say(words.CodeReturn))
	return Language{
		dialect:   likePython,
		function:  "%s(%s):",
		parameter: "%[2]s",
		let:       "%[2]s = %[3]s",
		move:      format(words.CodeMove),
		first:     format(words.CodeIf),
		next:      format(words.CodeElseIf),
		other:     w.Say(words.CodeElse),
		and:       w.Say(words.CodeAnd),
		returns:   w.Say(words.CodeReturn),
	}
}

var notInIdentifier = regexp.MustCompile(`[^\pL\pM\pN_]`)

// identifier returns a role's name as a parameter that the language takes.
func (l Language) identifier(name string) string {
	name = notInIdentifier.ReplaceAllString(name, "_")
	if name == "" || '0' <= name[0] && name[0] <= '9' {
		name = "_" + name
	}
	if slices.Contains(l.dialect.Keywords, name) {
		name += "_"
	}
	return typeset.Isolated(name)
}
