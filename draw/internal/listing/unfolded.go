package listing

import (
	"slices"
	"strings"
)

// Unfolded returns the moment with each line of the file on one row, for a page that folds lines by itself.
func (m Moment) Unfolded() Moment {
	folded := m.Function
	f := &Function{Labels: map[int]int{}}
	unfolded := Moment{Function: f, Running: NoLine, Waiting: NoLine, Fault: m.Fault, Values: m.Values}
	for row, spans := range folded.Spans {
		if gap, isFolded := folded.foldBefore(row); isFolded {
			start := Span{spans[0].Class, gap + strings.TrimLeft(spans[0].Text, " ")}
			f.Spans[len(f.Spans)-1] = slices.Concat(f.Spans[len(f.Spans)-1], []Span{start}, spans[1:])
		} else {
			f.Spans = append(f.Spans, spans)
			if folded.Numbers != nil {
				f.Numbers = append(f.Numbers, folded.Numbers[row])
			}
		}
		line := len(f.Spans) - 1
		if step, has := folded.Labels[row]; has {
			f.Labels[line] = step
		}
		if row == m.Running {
			unfolded.Running = line
		}
		if row == m.Waiting {
			unfolded.Waiting = line
		}
	}
	for _, spans := range f.Spans {
		f.Lines = append(f.Lines, text(spans))
	}
	return unfolded
}

// foldBefore reports whether a row goes on with the line of the row before, and returns the spaces that the fold took.
func (f *Function) foldBefore(row int) (gap string, isFolded bool) {
	if row == 0 {
		return "", false
	}
	if f.Numbers == nil { // the solver's code is folded only between parameters
		return " ", strings.HasSuffix(f.Lines[row-1], ",")
	}
	return f.endSpaces[row-1], f.Numbers[row] == 0
}
