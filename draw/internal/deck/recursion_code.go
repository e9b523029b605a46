package deck

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The code of an example.

// mostNumberedLines fit a slide together with a caption.
const mostNumberedLines = 16

func unlabelled(f *listing.Function) numberedCode {
	if f == nil {
		return nil
	}
	return widget.CodeLines(f, func(int) string { return "" })
}

// codeOf returns the function that a call runs, or nil without a program.
func (e *example) codeOf(c *story.Call) numberedCode { return unlabelled(e.Subject.CodeOf(c)) }

// mark marks some lines of the source in the code of a function.
func (c numberedCode) mark(f *listing.Function, firstLine, lastLine int) {
	if f == nil {
		return
	}
	first, end := f.Rows(firstLine, lastLine)
	for i := first; i < end; i++ {
		c[i].Mark = widget.RunningLine
	}
}

// aroundMarks returns as much of the code as fits a slide, with its marked lines.
func (c numberedCode) aroundMarks() numberedCode {
	marked := slices.IndexFunc(c, func(line widget.CodeLine) bool { return line.Mark != widget.Unmarked })
	first := max(min(marked-mostNumberedLines/2, len(c)-mostNumberedLines), 0)
	return c[first:min(first+mostNumberedLines, len(c))]
}

// markedCode shows the outermost call's function with its steps and its base cases, and then the other functions.
func (e *example) markedCode() {
	own := e.Subject.CodeOf(e.root)
	if own == nil {
		return
	}
	code := unlabelled(own)
	for _, base := range e.source.BaseCases() {
		if row, end := own.Rows(base.FirstLine, base.FirstLine); row < end {
			code[row].Step = e.say(words.BaseCase)
			if base.IfFalse {
				code[row].Step = e.say(words.DeckBaseIfFalse)
			}
		}
	}
	for _, site := range e.source.Sites() {
		isOwn := site.Call.Parent.Detail().Function == e.root.Detail().Function
		line := site.Call.Line
		isTaken := slices.ContainsFunc(e.root.Parts, func(p story.Part) bool { return p.Line == line })
		isTold := slices.ContainsFunc(e.steps, func(s narrator.CallStep) bool { return s.FirstLine <= line && line <= s.LastLine })
		if row, end := own.Rows(line, line); row < end && isOwn && !isTaken && !isTold {
			code[row].Step = e.say(words.DeckOtherCall)
		}
	}
	stepsAt := map[int][]string{}
	for _, step := range e.steps[1:] {
		row, end := own.Rows(step.FirstLine, step.FirstLine)
		if row == end {
			continue
		}
		stepsAt[row] = append(stepsAt[row], words.Int(step.Number))
		code[row].Step = step.Badge
		if len(stepsAt[row]) > 1 {
			code[row].Step = e.say(words.DeckSteps, words.With{"numbers": strings.Join(stepsAt[row], ", ")})
		}
	}
	e.numbered(e.say(words.DeckCode), e.say(words.NoteMarked, e.calling(e.root)), code)
	for _, f := range e.functions()[1:] {
		e.numbered(e.say(words.DeckProgram), e.say(words.NoteProgram), unlabelled(f))
	}
	for _, f := range e.Subject.Helpers(e.source.Functions()) {
		e.numbered(e.say(words.DeckHelpers), e.say(words.NoteHelpers), unlabelled(f))
	}
}

// functions returns those that the calls run, the outermost call's first.
func (e *example) functions() (all []*listing.Function) {
	for _, c := range e.root.AllCalls() {
		if f := e.Subject.CodeOf(c); f != nil && !slices.Contains(all, f) {
			all = append(all, f)
		}
	}
	return all
}

// numbered shares code out evenly over the fewest slides.
func (e *example) numbered(title, notes string, code numberedCode) {
	slides := (len(code) + mostNumberedLines - 1) / mostNumberedLines
	for page := range slices.Chunk(code, (len(code)+slides-1)/slides) {
		if s := e.add(title, notes); !s.arrange(page.alone) {
			s.listing(page) // which cuts long lines
		}
	}
}
