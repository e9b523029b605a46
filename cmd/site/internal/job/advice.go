package job

import (
	"bytes"
	"regexp"
	"strconv"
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
