package check

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/trace/textfile"
)

var (
	// Colours and cursor movements, which a terminal would not show.
	terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))`)
	sourceCode    = regexp.MustCompile(`(?m)^\s*(#include\s*[<"]|def \w+\(.*:\s*$|(public )?class \w+\s*\{|public static |import java)`)
)

// load turns a file into text.
func load(r io.Reader) (string, error) {
	decoded, err := textfile.Read(r, MaxBytes)
	if errors.Is(err, textfile.ErrTooLong) {
		return "", errors.New("the file is over the limit of 64 MiB; the program probably never stops")
	}
	if err != nil {
		return "", err
	}
	text := norm.NFC.String(string(decoded))
	if strings.Contains(text, "\x1b") {
		text = terminalCodes.ReplaceAllLiteralString(text, "")
	}
	switch {
	case strings.Contains(text, "\x00"):
		return "", errors.New("the file is not text; save what the program prints, as UTF-8")
	case sourceCode.MatchString(head(text, 1<<16)):
		return "", errors.New("the file is source code, and not what a program printed")
	case strings.TrimSpace(text) == "":
		return "", errors.New("the output is empty: the program printed nothing")
	}
	return text, nil
}

// head returns at most so many bytes of a text.
func head(text string, most int) string { return text[:min(len(text), most)] }

// quote makes a student's text short and safe to print.
func quote(text string) string {
	const longest = 100
	var out []rune
	for _, r := range strings.TrimSpace(text) {
		switch {
		case len(out) == longest:
			return string(out) + "…"
		case unicode.IsSpace(r):
			r = ' '
		case !unicode.IsGraphic(r):
			r = unicode.ReplacementChar
		}
		out = append(out, r)
	}
	return string(out)
}
