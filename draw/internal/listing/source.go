package listing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/dialect"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/trace"
)

// A Source is the recorded functions of a program, as its author wrote them.
type Source struct {
	story     *story.Story
	functions []*Function
	byFirst   map[int]*Function
	all       [][]Span // the lines of the file
}

// widestLine is the most characters on a row of a program's listing.
const widestLine = 54

// OfProgram returns the code of a story's program, without blank lines and long comments.
func OfProgram(s *story.Story) *Source {
	src := &Source{story: s, byFirst: map[int]*Function{}}
	all := colour(dialect.Named(s.Program.Language), strings.ReplaceAll(s.Program.Source, "\t", "    "))
	src.all = all
	for _, f := range s.Program.Functions {
		if 1 <= f.First && f.First <= f.Last && f.Last <= len(all) {
			src.byFirst[f.First] = tidied(all[f.First-1:f.Last], f.First)
			src.functions = append(src.functions, src.byFirst[f.First])
		}
	}
	s.Top.Walk(3, src.labelSteps)
	return src
}

// labelSteps labels the lines of a call's steps, if each has its own.
func (src *Source) labelSteps(c *story.Call) {
	f := src.byFirst[c.Detail().Function]
	if f == nil || c.Form.IsBase() || len(c.Parts) != 3 || c.Parts[0].Line >= c.Parts[1].Line || c.Parts[1].Line >= c.Parts[2].Line {
		return
	}
	for step, part := range c.Parts {
		f.Labels[f.row(part.Line)] = step
	}
}

func text(spans []Span) (line string) {
	for _, span := range spans {
		line += span.Text
	}
	return line
}

// tidied keeps the code and the comments that fit beside it, indents by two, and folds long lines.
func tidied(lines [][]Span, first int) *Function {
	f := &Function{Labels: map[int]int{}}
	indents := []int(nil)
	inDocstring := false
	for i, spans := range lines {
		code := slices.DeleteFunc(slices.Clone(spans), func(s Span) bool { return s.Class == Comment })
		bare := strings.TrimSpace(text(code))
		quotes := strings.Count(bare, `"""`) + strings.Count(bare, "'''")
		if opens := strings.HasPrefix(bare, `"""`) || strings.HasPrefix(bare, "'''"); bare == "" || inDocstring || opens {
			inDocstring = inDocstring != (quotes%2 == 1)
			continue
		}
		if utf8.RuneCountInString(strings.TrimSpace(text(spans))) > widestLine-12 || !typeset.IsSimple(text(spans)) {
			spans = code
		}
		indent := len(text(spans)) - len(strings.TrimLeft(text(spans), " "))
		for len(indents) > 0 && indents[len(indents)-1] >= indent {
			indents = indents[:len(indents)-1]
		}
		f.add(spans, strings.Repeat("  ", len(indents)), first+i)
		indents = append(indents, indent)
	}
	return f
}

// add appends a line, on as many rows as it needs.
func (f *Function) add(spans []Span, indent string, number int) {
	row := []Span{{Plain, indent}}
	width := len(indent)
	end := func() {
		for len(row) > 1 && strings.TrimSpace(row[len(row)-1].Text) == "" {
			row = row[:len(row)-1]
		}
		row[len(row)-1].Text = strings.TrimRight(row[len(row)-1].Text, " ")
		f.Spans = append(f.Spans, row)
		f.Lines = append(f.Lines, strings.TrimRight(text(row), " "))
		f.Numbers = append(f.Numbers, number)
		row = []Span{{Plain, indent + "    "}}
		width = len(indent) + 4
		number = 0
	}
	for _, span := range spans {
		for _, word := range strings.SplitAfter(story.Printable(span.Text), " ") {
			if length := utf8.RuneCountInString(strings.TrimSpace(word)); len(row) > 1 && length > 0 &&
				width+length > widestLine && (length > 2 || width > widestLine+1) {
				end()
			} else if length == 0 && len(row) == 1 {
				continue
			}
			if last := &row[len(row)-1]; len(row) > 1 && last.Class == span.Class {
				last.Text += word
			} else {
				row = append(row, Span{span.Class, word})
			}
			width += utf8.RuneCountInString(word)
		}
	}
	end()
}

// row returns the one that shows a line of the file, or NoLine.
func (f *Function) row(line int) int {
	if line == 0 {
		return NoLine
	}
	return slices.Index(f.Numbers, line)
}

// Functions returns all that the program recorded.
func (src *Source) Functions() []*Function { return src.functions }

// At returns the function that runs at a stop, with its marks.
func (src *Source) At(stop story.Stop) Moment {
	c := stop.Call
	if c.IsTop() {
		c = cmp.Or(stop.Part().Call, src.story.Root())
	}
	m := Moment{Function: cmp.Or(src.byFirst[c.Detail().Function], &Function{}), Running: NoLine, Waiting: NoLine}
	if stop.Call.IsTop() || stop.Final {
		return m
	}
	m.Running = m.row(stop.Part().Line)
	m.Values = c.Values(src.story.Program)
	m.Fault = stop.Part().Illegal
	if stop.Kind == story.Enter {
		m.Running = 0
	}
	if !c.Parent.IsTop() {
		m.Waiting = m.row(c.Line)
	}
	if end := src.story.Program.Ending; end.How == trace.Crash && stop.Last && m.row(end.At) != NoLine {
		m.Running = m.row(end.At)
		m.Fault = true
	}
	return m
}

// Whole returns the whole file, with its helpers. Of a long one it returns only the functions that were recorded.
func (src *Source) Whole() []*Function {
	const mostRows = 90
	if whole := tidied(src.all, 1); len(whole.Lines) <= mostRows {
		return []*Function{whole}
	}
	return src.functions
}
