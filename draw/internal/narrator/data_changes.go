package narrator

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A difference is how a call's data differs between two states.
type difference struct {
	set, restored []string // cells with their values; a restored one is again as it was when the call began
	sentences     []string // on keys, links and strokes
}

func (d difference) isEmpty() bool { return len(d.set)+len(d.restored)+len(d.sentences) == 0 }

// mostTold is how many changes of a kind a caption has room for.
const mostTold = 2

func (d difference) firstSentences() []string { return d.sentences[:min(len(d.sentences), mostTold)] }

func joinChanges(changes []string) string {
	if len(changes) > mostTold {
		return strings.Join(changes[:mostTold], ", ") + ", …"
	}
	return strings.Join(changes, ", ")
}

func haveSameValue(a, b data.Item) bool { return a.Value == b.Value }

// workOf says what a call has itself done to its data between two states.
func (n Data) workOf(c *story.Call, before, after *trace.State) string {
	if _, isGrowing := n.dataOf(c).(*owned.Growing); isGrowing { // choice and withdrawal tell how the answer changes
		return n.effect(c, before, after)
	}
	d := n.difference(c, before, after)
	var sentences []string
	if d.restored != nil {
		sentences = append(sentences, n.w.Say(words.TakesBack, words.With{"call": n.Label(c), "changes": joinChanges(d.restored)}))
	}
	if d.set != nil && d.restored != nil {
		sentences = append(sentences, n.w.Say(words.DataNow, words.With{"changes": joinChanges(d.set)}))
	} else if d.set != nil {
		sentences = append(sentences, n.w.Say(words.Sets, words.With{"call": n.Label(c), "changes": joinChanges(d.set)}))
	}
	return n.w.Sentences(append(sentences, d.firstSentences()...)...)
}

// effect says how a call's data has changed between two states, whoever changed it.
func (n Data) effect(c *story.Call, before, after *trace.State) string {
	if answer, isGrowing := n.dataOf(c).(*owned.Growing); isGrowing {
		return n.collected(answer, before, after)
	}
	d := n.difference(c, before, after)
	if cells := slices.Concat(d.restored, d.set); len(cells) > 0 {
		return n.w.Say(words.DataNow, words.With{"changes": joinChanges(cells)})
	}
	return n.w.Sentences(d.firstSentences()...)
}

// collected names the answer that has joined the list of answers, if just one has.
func (n Data) collected(answer *owned.Growing, before, after *trace.State) string {
	if before == nil || after == nil || answer.Collected.Variable == "" {
		return ""
	}
	list := answer.Collected.In(after)
	was := data.Item{Value: list.Value, Heap: before.Heap}.Target()
	if was.Shape != data.Sequence || len(list.Target().Cells) != len(was.Cells)+1 {
		return ""
	}
	last := data.Item{Value: list.Target().Cells[len(was.Cells)], Heap: after.Heap}
	return n.w.Say(words.Collected, words.With{"answer": n.Brief(last), "name": story.Printable(answer.Collected.Name())})
}

// difference compares a call's data in two states. The later one is the call's own, or that of a call which it makes.
func (n Data) difference(c *story.Call, before, after *trace.State) (d difference) {
	if before == nil || after == nil || n.dataOf(c) == nil {
		return d
	}
	call := n.run.CallOf(c.Source)
	if nodes, areNodes := n.dataOf(c).(*owned.Nodes); areNodes {
		return difference{sentences: n.changedNodes(nodes, call, before.Heap, after.Heap)}
	}
	if drawing, isDrawing := n.dataOf(c).(*owned.Drawing); isDrawing {
		if strokes := drawing.Shown(after).End - drawing.Shown(before).End; strokes > 0 {
			d.sentences = []string{n.w.Few(words.Drawn, strokes)}
		}
		return d
	}
	for _, path := range call.Recursion.Collections() {
		item := path.In(call.Start())
		item.Heap = after.Heap
		changes := n.ChangesSince(before.Heap, path.Name(), item)
		if changes == nil {
			continue
		}
		if grid, isGrid := n.dataOf(c).(*owned.Grid); isGrid && !grid.Table && grid.Rows > 1 && item.Target().Shape == data.Sequence {
			n.compareCells(&d, path, call.Start(), before.Heap, after.Heap)
		} else if n.ChangesSince(call.Start().Heap, path.Name(), item) == nil {
			d.restored = append(d.restored, changes...)
		} else {
			d.set = append(d.set, changes...)
		}
	}
	return d
}

// compareCells adds each cell of a grid that differs between two heaps.
func (n Data) compareCells(d *difference, path owned.Path, start *trace.State, before, after data.Heap) {
	valuesIn := func(heap data.Heap) [][]data.Value {
		return path.Values(&trace.State{Variables: start.Variables, Shared: start.Shared, Heap: heap})
	}
	first := path.Values(start)
	was := valuesIn(before)
	for row, values := range valuesIn(after) {
		for column, value := range values {
			at := owned.Cell{Row: row, Column: column}
			if value == owned.ValueAt(was, at) {
				continue
			}
			text := fmt.Sprintf("%s[%d][%d] = %s", story.Printable(path.Name()), row, column, n.Brief(data.Item{Value: value, Heap: after}))
			if value == owned.ValueAt(first, at) {
				d.restored = append(d.restored, text)
			} else {
				d.set = append(d.set, text)
			}
		}
	}
}

// changedNodes has a sentence for each key and each link that has changed, among the nodes that a call was given.
func (n Data) changedNodes(nodes *owned.Nodes, c *owned.Call, before, after data.Heap) (sentences []string) {
	changed := after.Changed(before)
	if len(changed) == 0 {
		return nil
	}
	for _, node := range slices.Backward(nodes.Reach(c.Start().Heap, nodes.At(c))) {
		if !slices.Contains(changed, node) {
			continue
		}
		oldKey := n.Brief(nodes.Key(before, node))
		key := n.Brief(nodes.Key(after, node))
		isFreed := after.Object(node).Shape == data.Opaque
		if key != oldKey && !isFreed {
			sentences = append(sentences, n.w.Say(words.Rekeyed, words.With{"from": oldKey, "to": key}))
		}
		was := nodes.Links(before, node)
		for _, link := range nodes.Links(after, node) {
			if slices.Contains(was, link) {
				continue
			}
			holes := words.With{"field": story.Printable(link.Field), "from": key}
			if link.To == 0 {
				sentences = append(sentences, n.w.Say(words.Unlinked, holes))
			} else {
				sentences = append(sentences, n.w.Say(words.Linked, holes, words.With{"to": n.Brief(nodes.Key(after, link.To))}))
			}
		}
	}
	return sentences
}
