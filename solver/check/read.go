package check

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A move is one as a student printed it. It is small, since there may be millions.
type move struct {
	line     int32
	disc     int16
	from, to int8
}

const noDisc = -1

func label(number int32) int16 { return int16(min(number, math.MaxInt16)) }

// A reading is what was made of a file.
type reading struct {
	moves    []move
	patterns []string
	passed   int
	examples []Line // the first lines that were passed over
}

func (r *reading) passOver(number int, text string) {
	if r.passed++; len(r.examples) < 3 {
		r.examples = append(r.examples, Line{number, quote(text)})
	}
}

var (
	errNoMoves = &unclear{reason: "no moves"}
	// Colours and cursor movements, which a terminal would not show.
	terminalCodes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(\x07|\x1b\\))`)
	lineEnds      = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// load turns a file into text.
func load(r io.Reader) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", err
	}
	if len(raw) > MaxBytes {
		return "", errors.New("the file is over the limit of 64 MiB; the program probably never stops")
	}
	decoded, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), raw)
	text := lineEnds.Replace(string(decoded))
	if strings.Contains(text, "\x1b") {
		text = terminalCodes.ReplaceAllLiteralString(text, "")
	}
	switch {
	case err != nil || strings.Contains(text, "\x00"):
		return "", errors.New("the file is not text; save what the program prints, as UTF-8")
	case strings.TrimSpace(text) == "":
		return "", errors.New("the file is empty: the program printed nothing")
	}
	return text, nil
}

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

// read finds the naming that the file uses, and its moves.
func (c *Checker) read(text string) (*assignment, *reading, *unclear) {
	var best, rival *assignment
	var finish func() (*reading, *unclear)
	most := 0
	for _, a := range c.assignments {
		var found int
		var read func() (*reading, *unclear)
		if a.format != nil {
			r := a.format.read(text)
			found, read = len(r.moves), func() (*reading, *unclear) { return r, nil }
		} else if v := a.naming.survey(text); v.main != nil {
			found, read = v.main.count, func() (*reading, *unclear) { return v.read(a.puzzle.Discs(), a.shortest) }
		}
		switch {
		case found > most:
			best, rival, most, finish = a, nil, found, read
		case found == most && found > 0 && best.naming.numbered:
			rival = a
		}
		if most >= 3 && !best.naming.numbered {
			break // numbers beside such names are discs and steps
		}
	}
	if rival != nil {
		return nil, nil, &unclear{fmt.Sprintf("the pegs could be %v or %v", best.naming, rival.naming), Doubt{Pegs: true}}
	}
	if best != nil {
		if r, err := finish(); err != errNoMoves {
			return best, r, err
		}
	}
	return nil, nil, c.noMoves(text)
}

// noMoves quotes a line from the middle, where the moves should be.
func (c *Checker) noMoves(text string) *unclear {
	var sample Line
	seen := 0
	for number, line := range lines(text) {
		if sample = (Line{number, quote(line)}); seen > min(len(text)/2, 400)-len(line)-1 {
			break
		}
		seen += len(line) + 1
	}
	var namings []string
	for _, a := range c.assignments {
		namings = append(namings, a.naming.String())
	}
	pegs := strings.Join(namings, " or ")
	if f := c.assignments[0].format; f != nil {
		reason := fmt.Sprintf("nothing matches the format '%s' with the pegs %s (%v)", quote(f.template.String()), pegs, sample)
		return &unclear{reason, Doubt{Pegs: true, Format: true}}
	}
	reason := fmt.Sprintf("no sentence clearly names a move between the pegs %s (%v)", pegs, sample)
	return &unclear{reason, Doubt{Pegs: true, Format: true, Example: "{from} to {to}"}}
}
