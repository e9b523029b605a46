package owned

import (
	"maps"
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// findSlices finds arguments that are each a shorter, unbroken piece of the caller's, as in sort(items[:mid]).
func findSlices(r *Recursion) Data {
	row := &Row{}
	for _, p := range r.parameters() {
		if s := r.slicedStrip(p); s != nil && len(row.Strips) < mostStrips {
			row.Strips = append(row.Strips, s.label(r))
		}
	}
	if len(row.Strips) == 0 || r.anyInner(row.goesByIndex) {
		return nil
	}
	return row
}

// goesByIndex reports whether a call gets its caller's whole pieces and another index into them, so that no piece is its block.
func (row *Row) goesByIndex(c *Call) bool {
	isSmaller := func(s *Strip) bool { return s.Spans[c] != s.Spans[c.Parent] }
	if slices.ContainsFunc(row.Strips, isSmaller) {
		return false
	}
	return slices.ContainsFunc(c.Start().Variables, func(v data.Variable) bool {
		index := Path{Variable: v.Name}
		isIndex := func(s *Strip) bool { return slices.Contains(s.Labels, v.Name) }
		return v.Value != index.at(c.Parent).Value && slices.ContainsFunc(row.Strips, isIndex)
	})
}

// A placement says where in the caller's piece a call's own lies.
type placement func(whole, piece int) (offset int)

var placements = []struct {
	offset placement
	source *regexp.Regexp // how the languages write it
}{
	{func(int, int) int { return 0 }, regexp.MustCompile(`\[0?:[^:\]]+\]|(substring|substr|subList)\(0,|copyOf\(|OfRange\(\w+,0,`)},
	{func(whole, piece int) int { return whole - piece }, regexp.MustCompile(`\[[^:\]]+:\]|substr(ing)?\([^,()]+\)|end\(\)\)|length\)`)},
	{func(whole, piece int) int { return (whole - piece) / 2 }, regexp.MustCompile(`\[1:(len\(\w+\))?-1\]|substr(ing)?\(1,`)},
}

func (r *Recursion) slicedStrip(p Path) *Strip {
	s := r.newStrip(p)
	if s == nil || r.anyInner(func(c *Call) bool { return p.at(c).Index != 0 }) {
		return nil
	}
	pieces := map[*Call][]data.Value{}
	bySite := map[int][]*Call{}
	for _, c := range r.Calls {
		pieces[c], _ = Cells(p.at(c))
		if c.Parent != nil {
			bySite[c.site] = append(bySite[c.site], c)
		} else {
			s.lengths[c] = len(pieces[c])
		}
	}
	offsets := map[*Call]int{}
	for _, calls := range bySite {
		found := place(calls, pieces)
		if found == nil && calls[0].site == 0 { // they may come from several sites
			found = placeEach(calls, pieces)
		}
		if found == nil {
			return nil
		}
		maps.Copy(offsets, found)
	}
	s.sliced = true
	starts := map[*Call]int{}
	if !s.own(r, func(c *Call) Span {
		starts[c] = starts[c.Parent] + offsets[c]
		return Span{starts[c], starts[c] + len(pieces[c])}
	}) {
		return nil
	}
	s.reordered = r.all(func(c *Call) bool { return !c.Returned || returnsReordered(c, pieces[c]) })
	return s
}

// place returns the offset of each call's piece in its caller's. It returns nil unless one placement suits them all, beyond doubt.
func place(calls []*Call, pieces map[*Call][]data.Value) map[*Call]int {
	var possible, written []map[*Call]int
	for _, p := range placements {
		offsets := map[*Call]int{}
		for _, c := range calls {
			whole := pieces[c.Parent]
			offset := p.offset(len(whole), len(pieces[c]))
			if len(pieces[c]) > len(whole) || !slices.Equal(pieces[c], whole[offset:offset+len(pieces[c])]) {
				offsets = nil
				break
			}
			offsets[c] = offset
		}
		if offsets != nil && !slices.ContainsFunc(possible, func(other map[*Call]int) bool { return maps.Equal(other, offsets) }) {
			possible = append(possible, offsets)
		}
		if offsets != nil && p.source.MatchString(calls[0].siteText()) {
			written = append(written, offsets)
		}
	}
	if len(possible) == 1 {
		return possible[0]
	}
	if len(written) == 1 {
		return written[0]
	}
	if len(possible) > 1 {
		return placeHalves(calls, pieces)
	}
	return nil
}

func placeEach(calls []*Call, pieces map[*Call][]data.Value) map[*Call]int {
	offsets := map[*Call]int{}
	for _, c := range calls {
		found := place([]*Call{c}, pieces)
		if found == nil {
			return nil
		}
		offsets[c] = found[c]
	}
	return offsets
}

// placeHalves places the pieces of callers that part theirs in two, where equal values leave doubt.
func placeHalves(calls []*Call, pieces map[*Call][]data.Value) map[*Call]int {
	offsets := map[*Call]int{}
	for _, c := range calls {
		halves := c.Parent.Children
		if len(halves) != 2 || !slices.Equal(slices.Concat(pieces[halves[0]], pieces[halves[1]]), pieces[c.Parent]) {
			return nil
		}
		offsets[c] = 0
		if c == halves[1] {
			offsets[c] = len(pieces[halves[0]])
		}
	}
	return offsets
}

func returnsReordered(c *Call, piece []data.Value) bool {
	result, has := c.result()
	cells, ok := Cells(result)
	return has && ok && isReordered(piece, cells)
}

func isReordered(a, b []data.Value) bool {
	counts := map[data.Value]int{}
	for _, v := range a {
		counts[v]++
	}
	for _, v := range b {
		counts[v]--
		if counts[v] < 0 {
			return false
		}
	}
	return len(a) == len(b)
}

// fillFromPieces puts each piece in its place: as its call has left it, or else as the calls inside that have.
func (s *Strip) fillFromPieces(cells []data.Item, c *Call, clock int) {
	own := cells[s.Spans[c].Start:s.Spans[c].End]
	if c.Parent == nil {
		fill(own, s.Path.at(c))
	}
	if result, _ := c.result(); c.End <= clock && s.reordered {
		fill(own, result)
		return
	}
	if c.End <= clock {
		s.fillIfChanged(cells, c, c.Last())
		return
	}
	for _, child := range c.Children {
		if child.Begin <= clock {
			s.fillFromPieces(cells, child, clock)
		}
	}
}

// fillIfChanged puts in a piece that its call has changed in place, and that has kept its length.
func (s *Strip) fillIfChanged(cells []data.Item, c *Call, state *trace.State) {
	piece := data.Item{Value: s.Path.at(c).Value, Heap: state.Heap}
	was, _ := Cells(s.Path.at(c))
	now, _ := Cells(piece)
	if len(now) == len(was) && !slices.Equal(now, was) {
		fill(cells[s.Spans[c].Start:s.Spans[c].End], piece)
	}
}

// IsSliced reports whether each call has a copy of its piece. The cells then show what the calls have made of their copies.
func (s *Strip) IsSliced() bool { return s.sliced }

// ShowsResults reports whether the cells of a call that has returned show its result.
func (s *Strip) ShowsResults() bool { return s.reordered }
