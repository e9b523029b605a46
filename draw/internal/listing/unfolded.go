package listing

import "slices"

// Unfolded returns the moment with each line of the file on one row, for a page that folds lines by itself.
func (m Moment) Unfolded() Moment {
	folded := m.Function
	if folded.Numbers == nil {
		return m
	}
	f := &Function{Labels: map[int]int{}}
	unfolded := Moment{Function: f, Running: NoLine, Waiting: NoLine, Fault: m.Fault, Values: m.Values}
	for row, spans := range folded.Spans {
		if folded.Numbers[row] > 0 {
			f.Spans = append(f.Spans, spans)
			f.Numbers = append(f.Numbers, folded.Numbers[row])
		} else {
			gap := Span{Plain, folded.endSpaces[row-1]}
			f.Spans[len(f.Spans)-1] = slices.Concat(f.Spans[len(f.Spans)-1], []Span{gap}, spans[1:]) // without the row's indent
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
