package owned

import (
	"slices"

	"github.com/hanoi/hanoi/trace/data"
)

// findNested finds lists inside lists, of which each call gets an item or the rest. The row has their plain values in order,
// as they are at first, so they must not change.
func findNested(r *Recursion) Data {
	for _, p := range r.parameters() {
		s := &Strip{Path: p, lengths: map[*Call]int{}, sliced: true, nested: true}
		spans := map[*Call]Span{}
		isDeep := false
		holds := all(r.Roots, func(root *Call) bool {
			values, ok := leaves(p.at(root), 0)
			cells, _ := Cells(p.at(root))
			isDeep = isDeep || !slices.Equal(values, cells) && p.at(root).Kind == data.Reference && len(values) > 1
			s.lengths[root] = len(values)
			spans[root] = Span{0, len(values)}
			atEnd, _ := leaves(data.Item{Value: p.at(root).Value, Heap: root.Last().Heap}, 0)
			return ok && slices.Equal(values, atEnd) && placeItems(p, root, spans)
		})
		if holds && isDeep && s.own(r, func(c *Call) Span { return spans[c] }) {
			return &Row{[]*Strip{s}}
		}
	}
	return nil
}

func isList(item data.Item) bool {
	object := item.Target()
	return object.Shape == data.Sequence && object.Type != data.Characters
}

// leaves returns the values inside a nested list that are no lists. It reports false if there are too many, as in a cycle.
func leaves(item data.Item, depth int) (values []data.Value, ok bool) {
	const deepest = 30
	if !isList(item) {
		return []data.Value{item.Value}, true
	}
	for _, cell := range item.Cells() {
		if depth == deepest || len(values) > largestTable {
			return nil, false
		}
		inner, ok := leaves(cell, depth+1)
		if !ok {
			return nil, false
		}
		values = append(values, inner...)
	}
	return values, item.Target().Length == 0
}

// placeItems finds the spans of the calls inside one. Each must get a later item than the one before, or all items from there on.
func placeItems(p Path, c *Call, spans map[*Call]Span) bool {
	items := p.at(c).Cells()
	start := spans[c].Start
	for _, child := range c.Children {
		own, _ := leaves(p.at(child), 0)
		for {
			isRest := isList(p.at(child)) && len(items) < len(p.at(c).Cells()) && slices.EqualFunc(items, p.at(child).Cells(), sameValue)
			if isRest || len(items) > 0 && sameValue(items[0], p.at(child)) {
				break
			}
			if len(items) == 0 {
				return false
			}
			passed, _ := leaves(items[0], 0)
			start += len(passed)
			items = items[1:]
		}
		spans[child] = Span{start, start + len(own)}
		if !placeItems(p, child, spans) {
			return false
		}
		start += len(own)
		items = items[min(1, len(items)):]
	}
	return true
}

func sameValue(a, b data.Item) bool { return a.Value == b.Value }
