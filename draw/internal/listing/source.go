package listing

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/dialect"
)

// A Source is the recorded functions of a program, as its author wrote them.
type Source struct {
	Pictured []string // the variables whose long values another panel shows

	story     *story.Story
	functions []*Function
	byFirst   map[int]*Function // by the number of their first line
	all       [][]Span          // the lines of the file
}

// OfProgram returns the code of a story's program, without blank lines.
func OfProgram(s *story.Story) *Source {
	src := &Source{story: s, byFirst: map[int]*Function{}}
	all := colour(dialect.Named(s.Program.Language), strings.ReplaceAll(s.Program.Source, "\t", "    "))
	src.all = all
	for _, f := range s.Program.Functions {
		if 1 <= f.First && f.First <= f.Last && f.Last <= len(all) {
			src.byFirst[f.First] = withComments(all[f.First-1:f.Last], s.Program.LineInFile(f.First))
			src.byFirst[f.First].linesBefore = s.Program.FileAt(f.First).First - 1
			src.functions = append(src.functions, src.byFirst[f.First])
		}
	}
	const levels = 3 // deeper calls take the same lines
	s.Top.Walk(levels, src.labelSteps)
	return src
}

// labelSteps labels the lines of a call's steps, if each has its own.
func (src *Source) labelSteps(c *story.Call) {
	f := src.byFirst[c.Detail().Function]
	if f == nil || c.Form.IsBase() || len(c.Parts) != story.ThreeSteps.Steps() {
		return
	}
	if c.Parts[0].Line >= c.Parts[1].Line || c.Parts[1].Line >= c.Parts[2].Line {
		return
	}
	for step, part := range c.Parts {
		f.Labels[f.row(part.Line)] = step
	}
}

// row returns the row that shows a line of the program's source, or NoLine.
func (f *Function) row(line int) int {
	if line <= f.linesBefore {
		return NoLine
	}
	return slices.Index(f.Numbers, line-f.linesBefore)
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
	m.Running = m.row(stop.Line())
	m.Values = src.story.Variables(stop, src.Pictured...)
	if p := src.story.Program; len(p.Files) > 0 {
		file := story.Variable{Name: story.Printable(p.FileAt(c.Detail().Function).Name)}
		m.Values = append([]story.Variable{file}, m.Values...)
	}
	m.Fault = stop.Part().Illegal
	if stop.Kind == story.Enter {
		m.Running = 0
	}
	if !c.Parent.IsTop() {
		m.Waiting = m.row(c.Line)
	}
	end := src.story.Program.Ending
	if end.How == trace.Crash && stop.Last && m.row(end.At) != NoLine {
		m.Running = m.row(end.At)
		m.Fault = true
	}
	return m
}

// Rows returns the first row that shows some lines of the program's source, and the one after the last.
func (f *Function) Rows(firstLine, lastLine int) (first, end int) {
	first = f.row(firstLine)
	if first == NoLine {
		return 0, 0
	}
	end = first + 1
	for end < len(f.Numbers) && f.Numbers[end] <= lastLine-f.linesBefore {
		end++
	}
	return first, end
}

// Of returns the function that a call runs, or nil.
func (src *Source) Of(c *story.Call) *Function { return src.byFirst[c.Detail().Function] }
