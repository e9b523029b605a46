package story

import (
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/trace"
)

// A Cursor says how much of the output has been printed.
type Cursor struct {
	Lines int  // that have been begun
	bytes int  // of the last of them
	open  bool // the next print goes on in that line
}

// LineAt returns as much of line i as has been printed at a cursor.
func (s *Story) LineAt(i int, at Cursor) string {
	if i == at.Lines-1 {
		return s.Printed[i][:at.bytes]
	}
	return s.Printed[i]
}

// FirstNewLine returns the first line that has been begun or has grown between two cursors.
func (s *Story) FirstNewLine(before, now Cursor) int {
	last := before.Lines - 1
	if last >= 0 && s.LineAt(last, before) != s.LineAt(last, now) {
		return last
	}
	return before.Lines
}

// PrintedBy returns the first lines that are printed during a call. Of a line that it shares, it returns the call's own part.
func (s *Story) PrintedBy(c *Call, most int) (lines []string) {
	begin := c.printedBefore
	end := c.Parent.Parts[c.Step].Printed
	for i := s.FirstNewLine(begin, end); i < end.Lines && len(lines) < most; i++ {
		line := s.LineAt(i, end)
		if i < begin.Lines {
			line = line[begin.bytes:]
		}
		lines = append(lines, line)
	}
	return lines
}

// printEvent notes what an event prints. Mere white space is no step of a typed trace.
func (r *replay) printEvent(e trace.Event) (Part, error) {
	if !r.typed && !e.Unfinished {
		e.Text = strings.TrimRight(e.Text, "\r\n")
	}
	part := r.print(e.Text, e.Unfinished)
	if r.typed && strings.TrimSpace(e.Text) == "" {
		return Part{}, errNoPart
	}
	return part, nil
}

// print adds text to the output, and ends its line unless that is unfinished.
func (r *replay) print(text string, unfinished bool) (part Part) {
	goesOn := r.cursor.open && r.cursor.bytes > 0
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		isLast := i == len(lines)-1
		if isLast && unfinished && line == "" {
			break
		}
		r.write(strings.TrimSuffix(line, "\r"))
		r.cursor.open = isLast && unfinished
	}
	if !r.typed || len(lines) > 1 { // a step is told in one line
		text = strings.Join(strings.Fields(text), " ")
	}
	part.Text = Printable(strings.TrimSuffix(text, "\r"))
	if goesOn && len(lines) == 1 {
		part.GrownLine = r.Printed[len(r.Printed)-1]
	}
	return part
}

// write adds text to the open line, or begins a line with it.
func (r *replay) write(text string) {
	if !r.cursor.open {
		r.Printed = append(r.Printed, "")
	}
	line := &r.Printed[len(r.Printed)-1]
	room := longestLine - utf8.RuneCountInString(*line)
	if room >= 0 {
		*line += printable(text, room)
	}
	r.cursor.Lines = len(r.Printed)
	r.cursor.bytes = len(*line)
}
