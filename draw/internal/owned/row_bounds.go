package owned

import (
	"regexp"
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// usualBounds are names that mean a range even where the source never compares them.
var usualBounds = map[[2]string]bool{
	{"left", "right"}: true, {"low", "high"}: true, {"lo", "hi"}: true,
	{"start", "end"}: true, {"begin", "end"}: true, {"first", "last"}: true,
}

// findRange finds a sequence with two bounds that nest, as in sort(a, lo, hi), or a pointer that walks along one.
func findRange(r *Recursion) Data {
	integers := r.integers()
	for _, s := range r.fixedStrips() {
		if r.startsBlank(s) && slices.ContainsFunc(r.parameters(), r.isUnknown) { // s is then only scratch space for that
			continue
		}
		for i := 1; i < len(integers); i++ {
			for _, bounds := range [][2]Path{{integers[i-1], integers[i]}, {integers[i], integers[i-1]}} {
				low := bounds[0]
				high := bounds[1]
				hasHigh, known := r.hasHigh(s, low, high)
				if known && r.areBoundsOf(s, low, high) && s.ownBetween(r, low, high, hasHigh) {
					return &Row{[]*Strip{s.label(r, low, high)}}
				}
			}
		}
	}
	return findPointer(r)
}

// areBoundsOf reports whether the source uses two variables as the ends of a range in a sequence.
func (r *Recursion) areBoundsOf(s *Strip, low, high Path) bool {
	hasUsualNames := usualBounds[[2]string{low.Name(), high.Name()}]
	if !hasUsualNames && !r.source.relates(low, high) {
		return false
	}
	return !r.source.addsUp(low, high) && !r.hasOwnCursor(s, low, high) && !r.source.mirrors(s.Path, low)
}

// isUnknown reports whether the tracer could not read a parameter.
func (r *Recursion) isUnknown(p Path) bool { return p.at(r.Roots[0]).Kind == data.Unknown }

// hasOwnCursor reports whether a sequence is gone through by something other than two bounds, which then belong to another.
// A tree that is rebuilt from its preorder and its inorder is the usual case.
func (r *Recursion) hasOwnCursor(s *Strip, low, high Path) bool {
	if r.source.missing || r.source.subscripts(s.Path, low) || r.source.subscripts(s.Path, high) {
		return false
	}
	isCursor := func(index Path) bool { return r.varies(index) && r.source.subscripts(s.Path, index) }
	isSharedCursor := func(v data.Variable) bool {
		index := Path{Variable: v.Name, shared: true}
		return r.source.subscripts(s.Path, index) && r.changes(index)
	}
	const otherCursors = `%[1]s\[(\(?\*|(self|this)(\.|->)|\w+\[0\])|%[1]s\.(pop|popleft|remove|poll)\(`
	return slices.ContainsFunc(r.integers(), isCursor) || slices.ContainsFunc(r.Roots[0].Start().Shared, isSharedCursor) ||
		matches(r.source.functions, otherCursors, s.Path.Name())
}

func (s *Strip) ownBetween(r *Recursion, low, high Path, hasHigh bool) bool {
	spanOf := func(c *Call) Span { return Span{low.numberAt(c), high.numberAt(c) + oneIf(hasHigh)} }
	dividesNothing := func(c *Call) bool { return len(c.Children) > 1 && spanOf(c).End < spanOf(c).Start }
	if slices.ContainsFunc(r.Calls, dividesNothing) || !s.own(r, spanOf) {
		return false
	}
	s.trimToSpans(r)
	return true
}

// hasHigh reports whether the upper bound is a cell of the range, and whether that can be told.
func (r *Recursion) hasHigh(s *Strip, low, high Path) (has, known bool) {
	isAtEnd := func(root *Call) bool { return high.numberAt(root) == s.Len(root) }
	isAtLast := func(root *Call) bool { return high.numberAt(root) == s.Len(root)-1 }
	sharesBound := r.anyInner(func(c *Call) bool {
		siblings := c.Parent.Children
		isSecond := len(siblings) == 2 && c == siblings[1]
		return isSecond && low.numberAt(c) == high.numberAt(siblings[0]) && low.numberAt(c) > low.numberAt(c.Parent)
	})
	mayCountFromOne := func(root *Call) bool { return low.numberAt(root) == 1 && isAtEnd(root) }
	switch {
	case slices.ContainsFunc(r.Roots, mayCountFromOne):
		return false, false
	case slices.ContainsFunc(r.Roots, isAtEnd):
		return false, true
	case slices.ContainsFunc(r.Roots, isAtLast):
		return true, true
	case matches(r.source.file, `\[%s\]|<=%[1]s|%s>%[1]s`, high.Name(), low.Name()):
		return true, !sharesBound
	}
	return false, sharesBound
}

// findPointer finds pointers that move along arrays.
func findPointer(r *Recursion) Data {
	row := &Row{}
	for _, p := range r.parameters() {
		s := r.walkedStrip(p)
		isDrawn := func(other *Strip) bool { return other.Path.at(r.Roots[0]).Object == p.at(r.Roots[0]).Object }
		if s != nil && len(row.Strips) < mostStrips && !slices.ContainsFunc(row.Strips, isDrawn) {
			row.Strips = append(row.Strips, s)
		}
	}
	if len(row.Strips) == 0 {
		return nil
	}
	return row
}

// walkedStrip returns the array along which a pointer moves, or nil. A call's cells end by a count, at another pointer or with the array.
func (r *Recursion) walkedStrip(p Path) *Strip {
	s := r.newStrip(p)
	isOneArray := r.allInner(func(c *Call) bool { return p.at(c).Kind == data.Reference && p.at(c).Object == p.at(c.Parent).Object })
	if s == nil || !isOneArray || !r.varies(p) {
		return nil
	}
	for _, end := range r.parameters() {
		isInArray := end != p && r.all(func(c *Call) bool { return end.at(c).Object == p.at(c).Object })
		if isInArray && r.source.relates(p, end) && s.ownUpTo(r, end) {
			return s.label(r, p, end)
		}
		if isInArray && r.varies(end) { // it may end the cells, in a way that is not clear
			return nil
		}
	}
	for _, count := range r.integers() {
		follows := r.allInner(func(c *Call) bool { return count.numberAt(c) < count.numberAt(c.Parent) })
		counted := func(c *Call) Span { return Span{p.at(c).Index, p.at(c).Index + count.numberAt(c)} }
		if follows && r.countsCells(s, count) && s.own(r, counted) {
			s.trimToSpans(r)
			return s.label(r, p)
		}
	}
	if !s.own(r, func(c *Call) Span { return Span{p.at(c).Index, s.Len(c.Root)} }) {
		return nil
	}
	return s.label(r, p)
}

// countsCells reports whether a number counts the cells from a pointer on: it reaches the end of the array in an outermost call,
// or it falls by as much as the pointer rises wherever that does.
func (r *Recursion) countsCells(s *Strip, count Path) bool {
	end := func(c *Call) int { return s.Path.at(c).Index + count.numberAt(c) }
	fills := func(root *Call) bool { return end(root) == s.Len(root) }
	keepsEnd := func(c *Call) bool { return s.Path.at(c).Index == s.Path.at(c.Parent).Index || end(c) == end(c.Parent) }
	return slices.ContainsFunc(r.Roots, fills) || r.allInner(keepsEnd) && s.Path.at(r.Roots[0]).Target().Type != data.Characters
}

func (s *Strip) ownUpTo(r *Recursion, end Path) bool {
	isPastLast := slices.ContainsFunc(r.Roots, func(root *Call) bool { return end.at(root).Index == s.Len(root) })
	isAtLast := slices.ContainsFunc(r.Roots, func(root *Call) bool { return end.at(root).Index == s.Len(root)-1 })
	return isPastLast != isAtLast && s.own(r, func(c *Call) Span { return Span{s.Path.at(c).Index, end.at(c).Index + oneIf(isAtLast)} })
}

// findIndex finds sequences with an index that only rises, so that a call owns the rest, or only falls, so that it owns the front.
func findIndex(r *Recursion) Data {
	row := &Row{}
	for _, s := range r.fixedStrips() {
		for _, index := range r.integers() {
			isNeeded := len(row.Strips) == 0 || !r.startsBlank(s) || r.source.subscripts(s.Path, index)
			if len(row.Strips) < mostStrips && isNeeded && s.ownFrom(r, index) {
				row.Strips = append(row.Strips, s.label(r, index))
				break
			}
		}
	}
	if len(row.Strips) == 0 {
		return nil
	}
	return row
}

var countsAnything = regexp.MustCompile(`\w[-+][12]\b|\+\+|--`)

// countsOn reports whether a call is given an index plus or minus a little, or the next after a loop's variable that began there.
func (c *Call) countsOn(index Path) bool {
	const nearby = `%[1]s([-+][12]\b|\+\+|--)|(\+\+|--|\b[12]\+)%[1]s`
	site := c.siteText()
	return matches(site, nearby, index.Name()) || c.Recursion.source.loopsFrom(index) && countsAnything.MatchString(site)
}

// ownFrom sets the spans that an index gives. The calls must count it on: one that merely rises, as a graph's vertex may, owns nothing.
func (s *Strip) ownFrom(r *Recursion, index Path) bool {
	step := func(c *Call) int { return index.numberAt(c) - index.numberAt(c.Parent) }
	isCounted := r.allInner(func(c *Call) bool {
		return step(c) == 0 || c.countsOn(index) || c.site == 0 && step(c)*step(c) == 1
	})
	isCompared := matches(r.source.functions, `%[2]s[<>=]+(len\(%[1]s\)|%[1]s\.(length|size))`, s.Path.Name(), index.Name())
	isOtherBound := func(other Path) bool {
		return other != index && r.varies(other) && !r.source.missing && r.source.compares(index, other)
	}
	if r.source.mirrors(s.Path, index) {
		return false
	}
	if r.anyInner(func(c *Call) bool { return c.jumps(index) }) || slices.ContainsFunc(r.integers(), isOtherBound) {
		return false
	}
	if !isCounted || !r.goesThrough(s, index, isCompared) {
		return false
	}
	if r.allInner(func(c *Call) bool { return step(c) >= 0 }) {
		return s.ownRest(r, index, isCompared)
	}
	isCount := slices.ContainsFunc(r.Roots, func(root *Call) bool { return index.numberAt(root) == s.Len(root) })
	isIndex := slices.ContainsFunc(r.Roots, func(root *Call) bool { return index.numberAt(root) == s.Len(root)-1 })
	if !isCount && !isIndex {
		isCount = matches(r.source.functions, `%s\[%s-1\]`, s.Path.Name(), index.Name())
		isIndex = matches(r.source.functions, `%s\[%s\]`, s.Path.Name(), index.Name())
	}
	if isCount == isIndex || !s.own(r, func(c *Call) Span { return Span{0, index.numberAt(c) + oneIf(isIndex)} }) {
		return false
	}
	s.trimToSpans(r)
	return true
}

// goesThrough reports whether the source shows that an index goes through a sequence. Merely being compared with its
// length shows that only if nothing else subscripts it.
func (r *Recursion) goesThrough(s *Strip, index Path, isCompared bool) bool {
	switch {
	case r.source.subscriptsNear(s.Path, index):
		return true
	case r.source.subscripts(s.Path, index): // as in diagonal[row + column]
		return false
	}
	return r.source.loopsFrom(index) && r.source.reads(s.Path) || isCompared && !r.source.subscriptsAtAll(s.Path)
}

// ownRest gives each call the cells from its index on. Unless the source says that they end with the sequence, they end where its use does.
func (s *Strip) ownRest(r *Recursion, index Path, endsWithIt bool) bool {
	if !s.own(r, func(c *Call) Span { return Span{index.numberAt(c), s.Len(c.Root)} }) {
		return false
	}
	if !endsWithIt {
		s.trim(r, index.numberAt)
	}
	return true
}

// findPlace finds a sequence that changes at a place which each call names, or leads from place to place,
// as in seen[town] or in a heap. No call owns a part of it.
func findPlace(r *Recursion) Data {
	for _, s := range r.fixedStrips() {
		for _, index := range r.integers() {
			isUsed := matches(r.source.functions, `%s\[%s\]`, s.Path.Name(), index.Name())
			isFollowed := r.allInner(func(c *Call) bool { // as the parents in a union-find are
				cells, _ := Cells(s.Path.In(c.caller))
				from := index.numberAt(c.Parent)
				return 0 <= from && from < len(cells) && cells[from] == index.at(c).Value
			})
			if isUsed && r.varies(index) && (isFollowed || r.changes(s.Path)) {
				s.Place = index
				s.trim(r, func(c *Call) int { return index.numberAt(c) + 1 })
				return &Row{[]*Strip{s.label(r, index)}}
			}
		}
	}
	return nil
}

// PlaceOf returns the cell that a call is at, in a strip that has a place.
func (s *Strip) PlaceOf(c *Call) (cell int, ok bool) {
	cell, ok = s.Place.number(c)
	return cell, ok && 0 <= cell && cell < s.Len(c.Root)
}
