package job

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
)

// Some of the command's advice is for a computer, with its files and fonts. This file puts the page's own in its place.

// missingCharacter matches the reason why a text cannot be drawn, up to the advice to use --font.
var missingCharacter = regexp.MustCompile(`no font here has an outline for ('.+' \(U\+([0-9A-F]{4,6})\))`)

// withoutFont names the character of such a message, and the first line of the program that has it.
func (r Request) withoutFont(messages string) Result {
	match := missingCharacter.FindStringSubmatch(messages)
	result := Result{Failure: NoFont, Messages: match[1]}
	code, _ := strconv.ParseInt(match[2], 16, 32) // it is a few digits
	if at := bytes.IndexRune(r.File, rune(code)); at >= 0 && r.Subject == Python {
		result.Line = 1 + bytes.Count(r.File[:at], []byte("\n"))
	}
	return result
}

// aboutFiles rewords what the command says of other files, of which the page has none.
var aboutFiles = strings.NewReplacer(
	"file does not exist; check the name", "the page has no such file; leave its flag out of the further options",
	"the program ran among copies of the files that it names and of a part of its folder; give any other by its full path",
	"a program on this page cannot read the files of your computer; write the data into the program",
)
