package listing

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// An Excerpt says what to take from a program's source. The zero value takes the
// recursion with the helpers, types, constants and data that it depends on.
type Excerpt struct {
	Functions   []trace.Function // the recursion
	Width       int              // the most characters in a row; 0 suits a slide
	Whole       bool             // all of the source
	OnlyHelpers bool             // just the functions that the recursion calls, and those that they call
	NoComments  bool
}

// Of returns the excerpt of a program, with the lines' own numbers.
func (e Excerpt) Of(p *trace.Program) *Function {
	lines := colour(dialect.Named(p.Language), strings.ReplaceAll(p.Source, "\t", "    "))
	if !e.Whole {
		lines = e.keepNeeded(p, lines)
	}
	if e.NoComments {
		for i, line := range lines {
			lines[i] = slices.DeleteFunc(line, func(s Span) bool { return s.Class == Comment })
		}
	}
	width := e.Width
	if width == 0 {
		width = widestRow
	}
	f := tidy(lines, 1, width, false)
	f.numberAsInFiles(p)
	return f
}

// numberAsInFiles gives each line the number that it has in its own file, in place of that in all of a program's source.
func (f *Function) numberAsInFiles(p *trace.Program) {
	for i, number := range f.Numbers {
		if number > 0 {
			f.Numbers[i] = p.LineInFile(number)
		}
	}
}

// keepNeeded returns the lines of a source, of which those that are not needed are empty.
func (e Excerpt) keepNeeded(p *trace.Program, lines [][]Span) [][]Span {
	file := newBareSource(p, lines)
	all := file.definitions(0, len(lines), nil, e.Functions)
	kept := make([][]Span, len(lines))
	for _, d := range e.needed(file, all) {
		if e.OnlyHelpers && (d.isRecursion || d.kind != functionKind) {
			continue
		}
		copy(kept[d.first:d.end], lines[d.first:d.end])
		if e.OnlyHelpers {
			continue
		}
		for _, i := range d.frame {
			kept[i] = lines[i]
		}
	}
	return kept
}

// needed returns the recursion, and every definition whose name it uses, or one of those uses.
func (e Excerpt) needed(file bareSource, all []definition) (needed []definition) {
	used := map[string]bool{"__init__": !e.OnlyHelpers} // it says what an object holds, though the recursion does not call it
	for grew := true; grew; {
		grew = false
		all = slices.DeleteFunc(all, func(d definition) bool {
			isUsed := slices.ContainsFunc(d.names, func(name string) bool { return used[name] && e.sees(file, d, name) })
			if !isUsed && !d.isRecursion {
				return false
			}
			for _, name := range identifier.FindAllString(file.textOf(d), -1) {
				used[name] = true
			}
			needed = append(needed, d)
			grew = true
			return true
		})
	}
	return needed
}

// sees reports whether a name in the recursion may mean a definition, and is not just that of a parameter or a local.
func (e Excerpt) sees(file bareSource, d definition, name string) bool {
	if d.kind != variableKind {
		return true
	}
	isShared := slices.ContainsFunc(e.Functions, func(f trace.Function) bool { return slices.Contains(f.Shared, name) })
	isParameter := slices.ContainsFunc(e.Functions, func(f trace.Function) bool { return slices.Contains(f.Parameters, name) })
	mayBeLocal := file.isPython && name != strings.ToUpper(name)
	return isShared || !isParameter && !mayBeLocal
}

// CodeLines returns the lines of a program from one up to another, without their comments and docstrings.
func CodeLines(p *trace.Program, from, to int) (lines []string) {
	all := strings.Split(p.Source, "\n")
	last := min(to-1, len(all))
	if from < 1 || from > last {
		return nil
	}
	isCode := func(s Span) bool { return s.Class != Comment && s.Class != Literal && strings.TrimSpace(s.Text) != "" }
	for _, spans := range colour(dialect.Named(p.Language), strings.Join(all[from-1:last], "\n")) {
		var line strings.Builder
		hasCode := slices.ContainsFunc(spans, isCode)
		for _, span := range spans {
			if hasCode && span.Class != Comment {
				line.WriteString(span.Text)
			}
		}
		lines = append(lines, story.OneLine(line.String()))
	}
	return lines
}
