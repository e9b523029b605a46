package owned

import (
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// findWhole finds a grid or a sequence that differs from call to call in a way that no other rule knows, as the
// position of a puzzle does. It is drawn as the running call has it, with no block.
func findWhole(r *Recursion) Data {
	differs := func(p Path) bool { return (r.varies(p) || r.changes(p)) && !r.collects(p) }
	for _, g := range r.rectangles() {
		if differs(g.Path) {
			g.crop(r)
			return g
		}
	}
	for _, p := range r.paths() {
		s := r.newStrip(p)
		isHandedOn := func(c *Call) bool { return isMadeFrom(p.at(c), p.at(c.Parent)) }
		if s == nil || !differs(p) || !r.startsAtFirstCell(p) || !r.allInner(isHandedOn) {
			continue
		}
		s.trim(r, func(*Call) int { return 0 })
		return &Row{[]*Strip{s.label(r)}}
	}
	return nil
}

// isMadeFrom reports whether a text is made from its caller's, with one new character at most. So texts that
// are mere names, such as those of pegs, get no picture. A sequence that is no text always passes.
func isMadeFrom(own, callers data.Item) bool {
	cells, _ := Cells(own)
	before, _ := Cells(callers)
	if own.Kind != data.Text && own.Target().Type != data.Characters {
		return true
	}
	foreign := slices.DeleteFunc(slices.Clone(cells), func(v data.Value) bool { return slices.Contains(before, v) })
	return len(foreign) <= 1 && len(cells) <= len(before)+1
}

// findUndivided finds the nodes or the subscripted sequence of a recursion in which no call has made another,
// as when a search hits at once.
func findUndivided(r *Recursion) Data {
	if r.source.missing {
		return nil
	}
	for _, p := range r.parameters() {
		n := r.newNodes(p)
		if n != nil && n.shape == data.Record && n.followsLinks(r) {
			return n
		}
	}
	for _, s := range r.fixedStrips() {
		s.label(r)
		if len(s.Labels) > 0 {
			return &Row{[]*Strip{s}}
		}
	}
	return nil
}
