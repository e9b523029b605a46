package owned

import (
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A Row is one sequence or text, or a few that the recursion goes through together.
type Row struct{ Strips []*Strip }

// mostStrips is how many sequences a row shows.
const mostStrips = 3

// Name returns that of the first sequence.
func (r *Row) Name() string { return r.Strips[0].Path.Name() }

// A Strip is one sequence of a row.
type Strip struct {
	Path Path
	// Spans has the cells that each call owns. It is nil if the calls do not divide the sequence between them.
	Spans map[*Call]Span
	// Place is the parameter that points at one cell, where there are no spans.
	Place Path
	// Labels are the variables that name places in it.
	Labels []string

	lengths   map[*Call]int // by the outermost call
	sliced    bool          // each call has a copy of its piece
	reordered bool          // and returns that piece in another order
	nested    bool          // the cells are the plain values of lists inside lists
}

// A Span is the cells from Start up to End, without End. It may be empty.
type Span struct{ Start, End int }

// Len returns the number of its cells.
func (s Span) Len() int { return s.End - s.Start }

// Has reports whether a cell is one of them.
func (s Span) Has(i int) bool { return s.Start <= i && i < s.End }

func (s Span) holds(inner Span) bool {
	return inner.Len() == 0 || s.Start <= inner.Start && inner.End <= s.End
}

// Len returns the number of cells that an outermost call and those inside it work on.
func (s *Strip) Len(root *Call) int { return s.lengths[root] }

// Cells returns the whole sequence as it is in a state of a call, at a time on the calls' clock.
func (s *Strip) Cells(c *Call, state *trace.State, clock int) []data.Item {
	cells := make([]data.Item, s.Len(c.Root))
	if s.nested {
		values, _ := leaves(s.Path.at(c.Root), 0)
		for i, value := range values {
			cells[i] = c.Root.Start().Item(value)
		}
	} else if s.sliced {
		s.fillFromPieces(cells, c.Root, clock)
		if c.End > clock {
			s.fillIfChanged(cells, c, state)
		}
	} else {
		fill(cells, s.Path.In(state))
	}
	return cells
}

func fill(cells []data.Item, sequence data.Item) {
	values, _ := Cells(sequence)
	for i := range min(len(cells), len(values)) {
		cells[i] = data.Item{Value: values[i], Heap: sequence.Heap}
	}
}

// LabelAt returns the cell that a variable points at in a state of a call. It may be just outside the sequence.
func (s *Strip) LabelAt(name string, c *Call, state *trace.State) (cell int, ok bool) {
	value, _ := state.Variables.Find(name)
	if value.Kind == data.Reference {
		return value.Index, value.Object == s.Path.at(c).Object && !s.sliced
	}
	cell, ok = integer(value)
	if s.sliced {
		ok = ok && 0 <= cell && cell <= s.Spans[c].Len()
		cell += s.Spans[c].Start
	} else if s.Path.at(c).Index > 0 { // it counts from the pointer
		cell += s.Path.at(c).Index
	}
	return cell, ok && -1 <= cell && cell <= s.Len(c.Root)
}

// newStrip returns a strip without spans if a path leads to a sequence in every call, and else nil.
func (r *Recursion) newStrip(p Path) *Strip {
	const leastCells = 2
	s := &Strip{Path: p, lengths: map[*Call]int{}}
	longest := 0
	for _, c := range r.Calls {
		if c.Parent != nil && p.at(c).Value == p.at(c.Parent).Value && len(r.Calls) > data.MaxCells/10 {
			continue // in a long run, looking again costs more than it can show
		}
		for _, state := range []*trace.State{c.Start(), c.Last()} {
			cells, ok := flatCells(data.Item{Value: p.at(c).Value, Heap: state.Heap})
			if !ok {
				return nil
			}
			for len(cells) > 0 && cells[len(cells)-1].Kind == data.Unknown {
				cells = cells[:len(cells)-1]
			}
			s.lengths[c.Root] = max(s.lengths[c.Root], len(cells))
			longest = max(longest, len(cells))
		}
	}
	if longest < leastCells {
		return nil
	}
	return s
}

// own sets the spans if each call's lies inside its caller's, some are smaller, and no call changes a cell outside its own.
// It reports whether that is so.
func (s *Strip) own(r *Recursion, spanOf func(*Call) Span) bool {
	const overshoot = 2 // a base case may be past the end
	spans := map[*Call]Span{}
	for _, c := range r.Calls {
		span := spanOf(c)
		length := s.Len(c.Root)
		if !(Span{0, length}).holds(Span{span.Start, max(span.End, span.Start)}) || span.Start > length+overshoot || span.End < -overshoot {
			return false
		}
		span.Start = min(max(span.Start, 0), length)
		span.End = max(min(span.End, length), span.Start)
		spans[c] = span
	}
	if !r.allInner(func(c *Call) bool { return spans[c.Parent].holds(spans[c]) }) ||
		!r.anyInner(func(c *Call) bool { return spans[c].Len() < spans[c.Parent].Len() }) {
		return false
	}
	const mostCompared = 500
	if !s.sliced && !all(r.Calls[:min(len(r.Calls), mostCompared)], func(c *Call) bool { return s.changesOnly(c, spans[c]) }) {
		return false
	}
	s.Spans = spans
	return true
}

// changesOnly reports whether a call leaves the cells outside a span as it has found them.
// It may set the one after the span, as it does to end a string.
func (s *Strip) changesOnly(c *Call, span Span) bool {
	before, _ := Cells(s.Path.at(c))
	after, _ := Cells(data.Item{Value: s.Path.at(c).Value, Heap: c.Last().Heap})
	for i := range min(len(before), len(after)) {
		endsString := i == span.End && IsBlank(after[i])
		if before[i] != after[i] && !span.Has(i) && !endsString && c.Returned {
			return false
		}
	}
	return true
}

// trim drops the unused end of an array that was declared larger than it needs to be: cells
// that stay blank, past all that the calls name. Needs returns the cells that one call names.
func (s *Strip) trim(r *Recursion, needs func(*Call) int) {
	const leastUnused, mostLookedAt = 3, 500
	used := map[*Call]int{}
	for i, c := range r.Calls {
		used[c.Root] = max(used[c.Root], needs(c), 1)
		if c.Parent != nil && i > mostLookedAt {
			continue
		}
		for _, state := range []*trace.State{c.Start(), c.Last()} {
			cells, _ := Cells(s.Path.In(state))
			for cell, value := range cells {
				if !IsBlank(value) || value.Kind == data.Character || value.Kind == data.Text {
					used[c.Root] = max(used[c.Root], cell+1)
				}
			}
		}
	}
	usedOfLength := map[int]int{} // so that an array keeps its cells from one outermost call to the next
	for root, count := range used {
		usedOfLength[s.lengths[root]] = max(usedOfLength[s.lengths[root]], count)
	}
	for root := range used {
		if count := usedOfLength[s.lengths[root]]; count+leastUnused <= s.lengths[root] {
			s.lengths[root] = count
		}
	}
	for c, span := range s.Spans {
		s.Spans[c] = Span{min(span.Start, s.Len(c.Root)), min(span.End, s.Len(c.Root))}
	}
}

// trimToSpans is trim for spans whose ends the calls name.
func (s *Strip) trimToSpans(r *Recursion) { s.trim(r, func(c *Call) int { return s.Spans[c].End }) }

// label adds the bounds, and the variables that the source uses as places in the sequence.
func (s *Strip) label(r *Recursion, bounds ...Path) *Strip {
	const mostLabels, mostCalls = 4, 50
	for _, bound := range bounds {
		s.Labels = append(s.Labels, bound.Variable)
	}
	for _, c := range r.Calls[:min(len(r.Calls), mostCalls)] {
		for _, state := range c.States() {
			for _, v := range state.Variables {
				isNew := v.Value.Kind == data.Integer && !slices.Contains(s.Labels, v.Name) && len(s.Labels) < mostLabels
				if isNew && s.isPlace(r, Path{Variable: v.Name}, bounds) {
					s.Labels = append(s.Labels, v.Name)
				}
			}
		}
	}
	return s
}

// isPlace reports whether a variable subscripts the sequence by itself, or is where calls part it, as mid is in sort(a, mid + 1, hi).
func (s *Strip) isPlace(r *Recursion, v Path, bounds []Path) bool {
	if r.source.missing {
		return false
	}
	if matches(r.source.functions, `%s\[:?%s:?\]`, s.Path.Name(), v.Name()) {
		return true
	}
	isParameter := slices.Contains(r.parameters(), v)
	subscriptsAnother := matches(r.source.functions, `\[%s\]`, v.Name())
	return len(bounds) == 2 && !isParameter && !subscriptsAnother && r.anyInner(func(c *Call) bool {
		n, ok := integer(v.In(c.caller).Value)
		isNear := func(edge int) bool { return ok && edge-1 <= n && n <= edge+1 }
		return matches(c.siteText(), `[(,]%s([-+]1)?[,)]`, v.Name()) && (isNear(s.Spans[c].Start) || isNear(s.Spans[c].End))
	})
}

// startsAtFirstCell reports whether no call has a pointer into the middle of an array, where its indices would not be the array's.
func (r *Recursion) startsAtFirstCell(p Path) bool {
	return r.all(func(c *Call) bool { return p.at(c).Index == 0 })
}

// fixedStrips returns the sequences that every call shares with its caller. Those that change come first.
func (r *Recursion) fixedStrips() []*Strip {
	var changing, constant []*Strip
	for _, p := range r.paths() {
		s := r.newStrip(p)
		switch {
		case s == nil || !r.isFixed(p) || !r.startsAtFirstCell(p) || !r.source.reads(p):
		case r.changes(p) && !r.startsBlank(s):
			changing = append(changing, s)
		default:
			constant = append(constant, s)
		}
	}
	// A sequence that starts blank is scratch space or a record of what was seen, so it goes last.
	slices.SortStableFunc(constant, func(a, b *Strip) int { return oneIf(r.startsBlank(a)) - oneIf(r.startsBlank(b)) })
	return append(changing, constant...)
}

// oneIf returns 1 for true, and 0 for false.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// StartsBlank reports whether an outermost call gets the sequence with nothing in it yet, and so is to fill it in.
func (s *Strip) StartsBlank(root *Call) bool {
	cells, _ := Cells(s.Path.at(root))
	return allBlank(cells)
}

func (r *Recursion) startsBlank(s *Strip) bool { return s.StartsBlank(r.Roots[0]) }
