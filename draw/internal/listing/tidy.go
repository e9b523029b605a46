package listing

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
)

// The measures of a program's listing, in characters.
const (
	widestRow      = 54 // in a panel or on a slide
	roomForIndent  = 12 // a line keeps its comment if it leaves so much of its row
	longestClosing = 2  // a word such as ); that may overhang a row
)

// MostOverhang is how many characters a row may have beyond the width that was asked for.
const MostOverhang = longestClosing + 1

// mostRemarkedRows is the longest that a function may become by keeping all of its comments.
const mostRemarkedRows = 20

// The indents of a listing.
const (
	levelIndent  = "  "
	foldedIndent = "    " // added where a line goes on
)

func text(spans []Span) (line string) {
	for _, span := range spans {
		line += span.Text
	}
	return line
}

// tidied keeps the code and the comments that fit beside it, indents by two, and folds long lines.
// First is the number of the first line in its file.
func tidied(lines [][]Span, first int) *Function { return tidy(lines, first, widestRow, false) }

// withComments is like tidied, but keeps all comments if the function is then still short enough for a panel.
func withComments(lines [][]Span, first int) *Function {
	if f := tidy(lines, first, widestRow, true); len(f.Lines) <= mostRemarkedRows {
		return f
	}
	return tidied(lines, first)
}

func tidy(lines [][]Span, first, width int, keepsComments bool) *Function {
	f := &Function{Labels: map[int]int{}, width: width}
	var outer []int // the indents of the lines that enclose this one
	var long longString
	for i, spans := range lines {
		code := slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.Class == Comment })
		bare := strings.TrimSpace(text(code))
		beginsInString := long.quote != ""
		if !beginsInString {
			long.isDocstring = longQuoteAt(bare) != "" && !f.goesOn()
		}
		long.read(code)
		whole := text(spans)
		fits := keepsComments || bare != "" && utf8.RuneCountInString(strings.TrimSpace(whole)) <= width-roomForIndent
		if !fits || !typeset.IsSimple(whole) {
			spans = code
		}
		if strings.TrimSpace(text(spans)) == "" || long.isDocstring {
			continue
		}
		if beginsInString { // its indent is a part of the text
			f.addLine(code, strings.Repeat(" ", indentOf(text(code))), first+i)
			continue
		}
		indent := indentOf(text(spans))
		if bare == "" { // a comment encloses nothing, wherever it begins
			enclosing, _ := slices.BinarySearch(outer, indent)
			f.addLine(spans, strings.Repeat(levelIndent, enclosing), first+i)
			continue
		}
		for len(outer) > 0 && outer[len(outer)-1] >= indent {
			outer = outer[:len(outer)-1]
		}
		f.addLine(spans, strings.Repeat(levelIndent, len(outer)), first+i)
		outer = append(outer, indent)
	}
	return f
}

// A longString follows the strings in triple quotes from line to line.
type longString struct {
	quote       string // that ends the one which is open; empty if none is
	isDocstring bool   // it is a statement by itself
}

// longQuoteAt returns the triple quote that a text begins with, or "".
func longQuoteAt(text string) string {
	for _, quote := range []string{`"""`, "'''"} {
		if strings.HasPrefix(text, quote) {
			return quote
		}
	}
	return ""
}

// read notes which string is open at the end of a line.
func (l *longString) read(line []Span) {
	for _, span := range line {
		if span.Class != Literal {
			continue
		}
		rest := span.Text
		if l.quote == "" {
			l.quote = longQuoteAt(rest)
			rest = rest[len(l.quote):]
		}
		if strings.HasSuffix(rest, l.quote) {
			l.quote = ""
		}
	}
}

// goesOn reports whether the last line so far ends in the middle of a statement.
func (f *Function) goesOn() bool {
	if len(f.Lines) == 0 {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(f.Lines[len(f.Lines)-1])
	return strings.ContainsRune(`([{,+\`, last)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// addLine appends a line of the file, on as many rows as it needs.
func (f *Function) addLine(spans []Span, indent string, number int) {
	row := newRow(indent)
	for _, span := range spans {
		for _, word := range strings.SplitAfter(story.Printable(span.Text), " ") {
			if !row.hasRoomFor(word, f.width) {
				f.addRow(row, number)
				row = newRow(indent + foldedIndent)
				number = 0
			}
			row.add(span.Class, word)
		}
	}
	f.addRow(row, number)
}

// addRow appends a row, without the spaces at its end.
func (f *Function) addRow(r *codeRow, number int) {
	spans := r.spans
	whole := text(spans)
	f.endSpaces = append(f.endSpaces, whole[len(strings.TrimRight(whole, " ")):])
	for len(spans) > 1 && strings.TrimSpace(spans[len(spans)-1].Text) == "" {
		spans = spans[:len(spans)-1]
	}
	last := &spans[len(spans)-1]
	last.Text = strings.TrimRight(last.Text, " ")
	f.Spans = append(f.Spans, spans)
	f.Lines = append(f.Lines, text(spans))
	f.Numbers = append(f.Numbers, number)
}

// A codeRow is a row of a listing that is being filled.
type codeRow struct {
	spans []Span // the first is the indent
	width int
}

func newRow(indent string) *codeRow {
	return &codeRow{spans: []Span{{Plain, indent}}, width: len(indent)}
}

func (r *codeRow) isEmpty() bool { return len(r.spans) == 1 }

func (r *codeRow) hasRoomFor(word string, widest int) bool {
	length := utf8.RuneCountInString(strings.TrimSpace(word))
	mayOverhang := length <= longestClosing && r.width <= widest+1
	return r.isEmpty() || length == 0 || r.width+length <= widest || mayOverhang
}

// add appends a word with the space after it. A row never begins with a space.
func (r *codeRow) add(class Class, word string) {
	last := &r.spans[len(r.spans)-1]
	switch {
	case r.isEmpty() && strings.TrimSpace(word) == "":
		return
	case !r.isEmpty() && last.Class == class:
		last.Text += word
	default:
		r.spans = append(r.spans, Span{class, word})
	}
	r.width += utf8.RuneCountInString(word)
}
