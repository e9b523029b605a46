package databoard

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// nodes has what the boards of linked lists and of trees share.
type nodes struct {
	base
	*owned.Nodes
	colours map[int]int // by the node, so that each keeps its own
	widest  float64     // key, at size 1

	nodeW, nodeH float64
}

// nodeSize has the measures of nodes, in ems.
var nodeSize = struct {
	least, want float64 // heights
	head        float64 // of an arrow
	dot, dots   float64 // a link that has just changed is at most so many dots, of this size
}{
	least: 1.7, want: 3,
	head: 0.55,
	dot:  0.26, dots: 18,
}

// newNodes returns the board of a list if no node has more than one link, and else that of a tree.
func newNodes(b base, found *owned.Nodes) Board {
	n := nodes{base: b, Nodes: found, colours: map[int]int{}}
	const enoughNodes = 400 // to know their kind
	isList := n.IsChain()
	for _, c := range b.sampled() {
		if len(n.colours) > enoughNodes {
			break
		}
		for _, state := range []*trace.State{c.Start(), c.Last()} {
			for _, node := range n.known(Moment{Running: c, State: state, Clock: c.End}) {
				isList = isList && len(n.Links(state.Heap, node)) <= 1
				if _, has := n.colours[node]; !has {
					n.colours[node] = len(n.colours)
				}
				n.widest = max(n.widest, b.Design.Bold(1).Width(b.text(n.Key(state.Heap, node))))
			}
		}
	}
	if isList {
		return newList(n)
	}
	return newTree(n)
}

// tops returns the nodes that the open calls hold: their own, the results that they have got, and the running call's variables.
func (n *nodes) tops(m Moment) (tops []int) {
	add := func(item data.Item) {
		item.Heap = m.State.Heap
		if node := n.NodeOf(item); node != 0 {
			tops = append(tops, node)
		}
	}
	if result, _ := m.Running.TypedResult(); m.Running.End <= m.Clock && n.NodeOf(result) != 0 {
		add(result)
		return append(tops, n.At(m.Running))
	}
	for _, c := range m.Running.Stack() {
		add(n.ValueOf(c))
	}
	for _, v := range m.State.Variables {
		add(m.State.Item(v.Value))
	}
	for _, c := range m.Running.Stack() {
		if waiting := c.CallersState(); waiting != nil && n.IsChain() { // such as the half of a list that is to be sorted next
			for _, v := range waiting.Variables {
				add(waiting.Item(v.Value))
			}
		}
	}
	m.returned(func(c *owned.Call) {
		result, _ := c.TypedResult()
		add(result)
	})
	return tops
}

// known returns the nodes that there are at a moment.
func (n *nodes) known(m Moment) []int { return n.Reach(m.State.Heap, n.tops(m)...) }

// ownedBy returns the nodes that a call was given, and those that have been made for it since.
func (n *nodes) ownedBy(c *owned.Call, m Moment) map[int]bool {
	set := map[int]bool{}
	for _, node := range n.Reach(c.Start().Heap, n.At(c)) {
		set[node] = true
	}
	for _, node := range n.Reach(m.State.Heap, n.At(c)) {
		isNew := c.Start().Heap.Object(node).Shape == data.Opaque
		set[node] = set[node] || isNew
	}
	if result, _ := c.TypedResult(); c.End <= m.Clock && n.At(c) == 0 && n.NodeOf(result) != 0 {
		set[n.NodeOf(result)] = true
	}
	return set
}

// isDim returns the test for the nodes that the running call does not own.
func (n *nodes) isDim(m Moment) func(node int) bool {
	own := n.ownedBy(m.Running, m)
	return func(node int) bool {
		isNew := m.Running.Start().Heap.Object(node).Shape == data.Opaque
		return !n.Wanders && !own[node] && !isNew && m.isOpen(m.Running)
	}
}

func (n *nodes) Describe(now Moment) string {
	var keys []string
	known := n.known(now)
	for _, node := range known[:min(len(known), mostListed+1)] {
		keys = append(keys, n.text(n.Key(now.State.Heap, node)))
	}
	text := n.Design.Words.Say(words.AltNodes, words.With{"values": listed(keys)})
	if at := n.At(now.Running); at != 0 && now.isOpen(now.Running) {
		return n.Design.Words.Sentences(text, n.Design.Words.Say(words.AltNode, words.With{"key": n.text(n.Key(now.State.Heap, at))}))
	}
	return text
}

func (n *nodes) drawNode(s *scene.Scene, name string, m Moment, node int, box scene.Rect, radius float64, dim bool) {
	key := n.text(n.Key(m.State.Heap, node))
	number, known := n.colours[node]
	if !known {
		number = node
	}
	s.Group(fmt.Sprint(name, "/node-", node), scene.Figure, key, func() {
		n.cell(s, box, radius, n.Design.Discs[number%len(n.Design.Discs)], dim, n.cellStyle(box.W, box.H, n.widest), key)
	})
}

// pointers returns the names of the running call's variables, by the node that they point at.
func (n *nodes) pointers(m Moment) map[int]string {
	names := map[int]string{}
	if !m.isOpen(m.Running) {
		return names
	}
	for _, v := range m.State.Variables {
		if node := n.NodeOf(m.State.Item(v.Value)); node != 0 {
			names[node] = strings.TrimPrefix(names[node]+", "+v.Name, ", ")
		}
	}
	return names
}

// results returns what has come back to the open calls, by the node that each call was at. A call that returns its own node has none.
func (n *nodes) results(m Moment) map[int]string {
	results := map[int]string{}
	m.returned(func(c *owned.Call) {
		result, _ := c.TypedResult()
		isOtherFunction := c.Name != m.Running.Name && c.Parent != m.Running // its result would be taken for this one's
		if n.At(c) == 0 || n.NodeOf(result) == n.At(c) || isOtherFunction {
			return
		}
		results[n.At(c)] = n.result(c, func(item data.Item) string {
			if node := n.NodeOf(item); node != 0 {
				return n.text(n.Key(item.Heap, node))
			}
			return n.text(item)
		})
	})
	maps.DeleteFunc(results, func(_ int, text string) bool { return text == "" })
	return results
}

// oldTarget reports whether a node's link is new since the moment before, and returns the node that it led to then, or 0.
func (n *nodes) oldTarget(now, before Moment, from int, link owned.Link) (old int, isNew bool) {
	if !now.follows(before) {
		return 0, false
	}
	was := n.Links(before.State.Heap, from)
	if len(was) == 0 || slices.Contains(was, link) {
		return 0, false
	}
	if i := slices.IndexFunc(was, func(l owned.Link) bool { return l.Field == link.Field }); i >= 0 {
		old = was[i].To
	}
	return old, true
}

// nullText is how the language spells an empty link.
func (n *nodes) nullText() string { return n.text(data.Item{Value: data.Value{Kind: data.Null}}) }
