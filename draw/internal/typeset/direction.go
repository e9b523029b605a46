package typeset

import (
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// The characters that steer direction.
const (
	isolate, endIsolate = "\u2068", "\u2069"
	leftMark, rightMark = "\u200e", "\u200f"
)

func classOf(r rune) bidi.Class {
	p, _ := bidi.LookupRune(r)
	return p.Class()
}

// goesLeft reports whether a letter is of a script that is written from right to left.
func goesLeft(r rune) bool {
	const hebrew = 0x590 // the first such script
	return r >= hebrew && (classOf(r) == bidi.R || classOf(r) == bidi.AL)
}

// IsRightToLeft reports whether a paragraph runs from right to left. Its first letter outside an isolated name decides.
func IsRightToLeft(text string) bool {
	depth := 0
	for _, r := range text {
		class := classOf(r)
		switch {
		case class == bidi.FSI || class == bidi.LRI || class == bidi.RLI:
			depth++
		case class == bidi.PDI:
			depth = max(depth-1, 0)
		case depth == 0 && (class == bidi.L || goesLeft(r)):
			return class != bidi.L
		}
	}
	return false
}

// Isolated keeps a name from changing the order of what stands round it, if it could: Hebrew pegs would reverse a call's arguments.
func Isolated(name string) string {
	if strings.ContainsFunc(name, goesLeft) {
		return Enclosed(name)
	}
	return name
}

// Enclosed isolates any text, as a right-to-left sentence needs.
func Enclosed(text string) string { return isolate + text + endIsolate }

// RightToLeft makes a paragraph run from right to left, whatever it begins with.
func RightToLeft(text string) string { return rightMark + text }

var marks = strings.NewReplacer(isolate, "", endIsolate, "", leftMark, "", rightMark, "")

// Unmarked returns a text without the characters that these functions add.
func Unmarked(text string) string { return marks.Replace(text) }

// keepDirection lets each line of a paragraph be set by itself as it would be in the whole.
func keepDirection(paragraph string, lines []string) {
	if !strings.ContainsFunc(paragraph, goesLeft) {
		return
	}
	mark := leftMark
	open := 0 // the isolated names that go on from the line before
	if IsRightToLeft(paragraph) {
		mark = rightMark
	}
	for i, line := range lines {
		lines[i] = mark + strings.Repeat(isolate, open) + line
		open = max(open+strings.Count(line, isolate)-strings.Count(line, endIsolate), 0)
	}
}
