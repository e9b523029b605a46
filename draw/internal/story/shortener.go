package story

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/trace"
)

// A shortener cuts the long texts of a story, so that different ones still look different.
type shortener struct {
	whole bool                   // nothing is shortened
	short func() map[text]string // the forms of the texts whose usual cut looks like another's
}

// A text is a name, a value or a row of arguments, with the most characters that are shown of its kind.
type text struct {
	full string
	most int
}

// KeepWhole stops all shortening, for the formats whose lines can be of any length.
func (s *Story) KeepWhole() {
	whole := &shortener{whole: true}
	s.Top.Walk(0, func(c *Call) { c.shortener = whole })
}

// TellApart shortens long texts where they differ. It comes after Choose.
func (s *Story) TellApart() {
	sh := &shortener{short: sync.OnceValue(s.shortForms)} // a run that is refused never needs them
	s.Top.Walk(0, func(c *Call) { c.shortener = sh })
}

// shortForms finds those of names and values first, since the rows of arguments are made of them.
func (s *Story) shortForms() map[text]string {
	short := map[text]string{}
	sh := &shortener{short: func() map[text]string { return short }}
	long := map[text]bool{}
	note := func(full string, most int) {
		if len(full) > most {
			long[text{full, most}] = true
		}
	}
	s.Top.Walk(0, func(c *Call) {
		note(c.Source.Name, longestName)
		note(unescaped(c.result()), longestValue)
		for _, v := range append(c.changed(), c.shown()...) {
			note(unescaped(v), longestValue)
		}
	})
	separate(long, short)
	clear(long)
	s.Top.Walk(0, func(c *Call) {
		if len(c.Source.Args) > 1 {
			note(sh.row(c.shown()), longestArgs)
			note(sh.row(c.varying()), longestArgs)
		}
	})
	separate(long, short)
	return short
}

// separate finds the texts whose usual short forms are the same, and gives them others.
func separate(long map[text]bool, forms map[text]string) {
	alike := map[text][]string{}
	for x := range long {
		usual := text{x.cut(), x.most}
		alike[usual] = append(alike[usual], x.full)
	}
	for usual, group := range alike {
		slices.Sort(group)
		if len(group) > 1 {
			excerpt{}.extend(group, func(full, short string) { forms[text{full, usual.most}] = printable(short, math.MaxInt) })
		}
	}
}

// The measures of an excerpt, in characters.
const (
	excerptHead = 6 // kept from the beginning of a text
	leadIn      = 4 // kept before a difference; up to twice as many, to begin at a word
	leadOut     = 8 // kept from a difference on; up to twice as many, to end with a word
)

// mostDifferences is how many places an excerpt shows. Texts that are still alike then are numbered.
const mostDifferences = 3

// An excerpt is the short form of the beginning that some texts share.
type excerpt struct {
	shown       string
	end         int // the characters of the texts that it stands for
	differences int // the places that it shows
}

// extend adds the place at which sorted texts next differ, until each has an excerpt of its own.
func (e excerpt) extend(group []string, found func(full, short string)) {
	if len(group) == 1 || e.differences == mostDifferences {
		e.finish(group, found)
		return
	}
	first := []rune(group[0])
	last := []rune(group[len(group)-1])
	shortest := min(len(first), len(last))
	differsAt := min(e.end, shortest)
	for differsAt < shortest && first[differsAt] == last[differsAt] {
		differsAt++
	}
	if e.differences == 0 {
		e.end = min(excerptHead, differsAt)
		e.shown = string(first[:e.end])
	}
	start := max(e.end, differsAt-leadIn)
	for start > max(e.end, differsAt-2*leadIn) && isInWord(first[start-1]) {
		start--
	}
	if start > e.end {
		e.shown += "…"
	}
	byPiece := map[string][]string{}
	for _, full := range group {
		piece := pieceAround([]rune(full), start, differsAt)
		byPiece[piece] = append(byPiece[piece], full)
	}
	for piece, alike := range byPiece {
		longer := excerpt{shown: e.shown + piece, end: start + utf8.RuneCountInString(piece), differences: e.differences + 1}
		longer.extend(alike, found)
	}
}

// finish ends the excerpt of each text, and numbers them if they are several.
func (e excerpt) finish(group []string, found func(full, short string)) {
	for i, full := range group {
		short := e.shown
		if utf8.RuneCountInString(full) > e.end {
			short += "…" + closing(full)
		}
		if len(group) > 1 {
			short += "#" + strconv.Itoa(i+1)
		}
		found(full, short)
	}
}

// pieceAround returns the letters from start to a little after a difference. It never leaves out just the last one.
func pieceAround(letters []rune, start, differsAt int) string {
	end := min(differsAt+leadOut, len(letters))
	limit := min(differsAt+2*leadOut, len(letters))
	for end < limit && (isInWord(letters[end]) || end == len(letters)-1) {
		end++
	}
	return string(letters[min(start, end):end])
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isQuoted(value string) bool { return value[0] == '"' || value[0] == '\'' }

// closing returns the bracket or quote that ends a text, if one does.
func closing(full string) string {
	if last := full[len(full)-1:]; strings.Contains(`]})"'`, last) {
		return last
	}
	return ""
}

// cut keeps the beginning of a text and, of a value, its closing bracket or quote.
func (x text) cut() string {
	short := printable(x.full, x.most)
	head, cut := strings.CutSuffix(short, "…")
	if !cut || x.most != longestValue || closing(x.full) == "" {
		return short
	}
	comma := strings.LastIndexByte(head, ',')
	if comma > 0 && !isQuoted(x.full) { // a list keeps only whole items
		head = head[:comma+1]
	}
	return head + "…" + closing(x.full)
}

func (sh *shortener) shorten(x text) string {
	switch {
	case sh == nil || len(x.full) <= x.most:
		return x.cut()
	case sh.whole:
		return printable(x.full, math.MaxInt)
	}
	if short, has := sh.short()[x]; has {
		return short
	}
	return x.cut()
}

func (sh *shortener) value(v trace.Value) string { return sh.shorten(text{unescaped(v), longestValue}) }

// row writes arguments with commas between them. It shortens each, but not the row.
func (sh *shortener) row(args []trace.Value) string {
	values := make([]string, len(args))
	for i, arg := range args {
		values[i] = typeset.Isolated(sh.value(arg))
	}
	return strings.Join(values, ", ")
}

func (sh *shortener) args(args []trace.Value) string {
	if len(args) == 1 {
		return sh.value(args[0])
	}
	return sh.shorten(text{sh.row(args), longestArgs})
}

func (sh *shortener) call(name string, args []trace.Value) string {
	return sh.shorten(text{name, longestName}) + "(" + sh.args(args) + ")"
}

// unescaped writes \u00e9 as é, since many JSON writers escape all but ASCII.
func unescaped(v trace.Value) string {
	if strings.Contains(string(v), `\u`) {
		return string(canonical(v))
	}
	return string(v)
}

// canonical writes JSON in one way, with the keys of objects in order. It leaves other text as it is.
func canonical(v trace.Value) trace.Value {
	var decoded any
	decoder := json.NewDecoder(strings.NewReader(string(v)))
	decoder.UseNumber()
	if !json.Valid([]byte(v)) || decoder.Decode(&decoded) != nil {
		return v
	}
	return trace.ValueOf(decoded)
}
