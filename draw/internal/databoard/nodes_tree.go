package databoard

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/trace/data"
)

// A tree draws nodes below their parents. One that only grows is laid out once, as it ends up.
// In one that is relinked the nodes glide to their new places, and one that is too large is folded around the running call.
type tree struct {
	nodes
	final         map[*owned.Call]*arrangement // by the outermost call; nil if it is relinked
	slots, levels int                          // the most that it needs

	slotW, levelH       float64
	fitSlots, fitLevels int
	top                 float64
}

// treeSize has the measures of a tree, in ems.
var treeSize = struct {
	leastDrop, drop float64 // from a node down to the next level
	gap, widestSlot float64 // between nodes; a slot against a node's width
	side            float64 // room at each side, for labels
}{
	leastDrop: 1.0, drop: 2.4,
	gap: 0.5, widestSlot: 1.3,
	side: 1.5,
}

// An arrangement gives each node a slot and a level. Two nodes of one level are at least two slots apart.
type arrangement struct {
	slot          map[int]float64
	level, parent map[int]int
	folded        map[int]int // the number of nodes that are hidden under one
	slots, levels int
	hasMoreAbove  bool
}

func newTree(n nodes) *tree {
	t := &tree{nodes: n, final: map[*owned.Call]*arrangement{}}
	roots := n.recursion.Roots
	end := roots[len(roots)-1].Last().Heap
	byTop := map[int]*arrangement{}
	for _, root := range roots {
		top := t.tops(Moment{Running: root, State: root.Last(), Clock: root.End})
		if len(top) > 0 && byTop[top[0]] == nil {
			byTop[top[0]] = t.arrange(end, top[:1], nil)
		}
		if len(top) > 0 {
			t.final[root] = byTop[top[0]]
		}
	}
	for _, root := range roots {
		if final := t.final[root]; final != nil && !t.keepsAllLinks(root, final, end) {
			t.final[root] = nil
		}
	}
	for _, c := range n.recursion.Calls {
		if final := t.final[c.Root]; final != nil && !t.onlyGrows(c, final, end) {
			t.final[c.Root] = nil
		}
	}
	for _, c := range n.sampled() {
		for _, m := range []Moment{{Running: c, State: c.Start(), Clock: c.Begin}, {Running: c, State: c.Last(), Clock: c.End - 1}} {
			a := t.final[c.Root]
			if a == nil {
				a = t.arrange(m.State.Heap, t.tops(m), nil)
			}
			t.slots = max(t.slots, a.slots)
			t.levels = max(t.levels, a.levels)
		}
	}
	return t
}

// keepsAllLinks reports whether the tree that an outermost call is given is a part of the tree as it ends up.
// Another function may take nodes out in between.
func (t *tree) keepsAllLinks(root *owned.Call, final *arrangement, end data.Heap) bool {
	const mostShownWhole = 200 // a larger tree is laid out around each call anyway
	if len(final.slot) > mostShownWhole {
		return false
	}
	heap := root.Start().Heap
	for _, node := range t.Reach(heap, t.At(root)) {
		last := t.Links(end, node)
		isLost := func(link owned.Link) bool { return link.To != 0 && !slices.Contains(last, link) }
		if slices.ContainsFunc(t.Links(heap, node), isLost) {
			return false
		}
	}
	return true
}

// onlyGrows reports whether the nodes that a call holds, and the links of its own, are all in the tree as it ends up.
func (t *tree) onlyGrows(c *owned.Call, final *arrangement, end data.Heap) bool {
	last := t.Links(end, t.At(c))
	for _, state := range c.States() {
		for _, link := range t.Links(state.Heap, t.At(c)) {
			if link.To != 0 && !slices.Contains(last, link) {
				return false
			}
		}
		for _, v := range state.Variables {
			node := t.NodeOf(state.Item(v.Value))
			if _, placed := final.slot[node]; node != 0 && !placed {
				return false
			}
		}
	}
	return true
}

// arrange lays out the trees under some nodes, side by side. Shown, unless it is nil, says which nodes to include.
// A node with two links stands between its children, as in order; one with more stands above them.
func (t *tree) arrange(heap data.Heap, tops []int, shown map[int]bool) *arrangement {
	a := &arrangement{slot: map[int]float64{}, level: map[int]int{}, parent: map[int]int{}, folded: map[int]int{}}
	var visit func(node, level int)
	visit = func(node, level int) {
		a.levels = max(a.levels, level+1)
		links := t.Links(heap, node)
		var children []int // by the link; 0 if it leads to no new node
		for _, link := range links {
			_, isPlaced := a.level[link.To]
			switch {
			case link.To == 0 || isPlaced:
				children = append(children, 0)
			case shown != nil && !shown[link.To]:
				a.folded[node] += len(t.Reach(heap, link.To))
				children = append(children, 0)
			default:
				a.level[link.To] = level + 1
				a.parent[link.To] = node
				children = append(children, link.To)
			}
		}
		if isBinary(links) {
			t.visitInOrder(a, node, children, func(child int) { visit(child, level+1) })
		} else {
			t.visitBelow(a, node, children, func(child int) { visit(child, level+1) })
		}
	}
	for _, top := range t.outermost(heap, tops) {
		if _, isPlaced := a.level[top]; !isPlaced {
			a.slots += min(len(a.slot), 1)
			a.level[top] = 0
			visit(top, 0)
		}
	}
	return a
}

// outermost drops the nodes that lie under a later one, as the old root does after a rotation.
func (t *tree) outermost(heap data.Heap, tops []int) (kept []int) {
	covered := map[int]bool{0: true}
	for _, top := range tops {
		if covered[top] {
			continue
		}
		under := t.Reach(heap, top)
		kept = append(slices.DeleteFunc(kept, func(node int) bool { return slices.Contains(under, node) }), top)
		for _, node := range under {
			covered[node] = true
		}
	}
	return kept
}

func (t *tree) visitInOrder(a *arrangement, node int, children []int, visit func(int)) {
	if children[0] != 0 {
		visit(children[0])
	}
	a.slot[node] = float64(a.slots)
	a.slots++
	if children[1] != 0 {
		visit(children[1])
	}
}

func (t *tree) visitBelow(a *arrangement, node int, children []int, visit func(int)) {
	children = slices.DeleteFunc(children, func(child int) bool { return child == 0 })
	if len(children) == 0 {
		a.slot[node] = float64(a.slots) + 0.5
		a.slots += 2
		return
	}
	for _, child := range children {
		visit(child)
	}
	a.slot[node] = (a.slot[children[0]] + a.slot[children[len(children)-1]]) / 2
}

func (t *tree) leastWidth() float64 { return max(nodeSize.least, t.widest+2*common.cellPad) * t.em }

// around returns the height above the first level and below the last: for a result, and for an empty link or the block's word.
func (t *tree) around() (above, below float64) {
	return (common.pill + rowSize.gap) * t.em, (2*common.line + 2*common.blockPad) * t.em
}

func (t *tree) Height(float64) (least, want float64) {
	const leastLevels = 3
	above, below := t.around()
	height := func(levels int, node, drop float64) float64 {
		return above + below + (float64(levels)*(node+drop)-drop)*t.em
	}
	return height(min(t.levels, leastLevels), nodeSize.least, treeSize.leastDrop), height(t.levels, nodeSize.want, treeSize.drop)
}

func (t *tree) Place(box scene.Rect) {
	t.box = box
	above, below := t.around()
	width := box.W - 2*treeSize.side*t.em
	height := box.H - above - below
	gap := treeSize.gap * t.em
	leastSlot := (t.leastWidth() + gap) / 2
	leastLevel := (nodeSize.least + treeSize.leastDrop) * t.em
	t.fitSlots = max(min(int(width/leastSlot)-1, t.slots), 1)
	t.fitLevels = max(min(howManyFit(leastLevel, height+treeSize.leastDrop*t.em), t.levels), 1)
	t.slotW = width / float64(t.fitSlots+1)
	share := nodeSize.want / (nodeSize.want + treeSize.drop) // of a level's height, that a node takes
	t.nodeH = max(min(2*t.slotW-gap, height/(float64(t.fitLevels-1)/share+1), nodeSize.want*t.em), nodeSize.least*t.em)
	t.nodeW = max(t.nodeH, t.leastWidth())
	t.slotW = min(t.slotW, t.nodeW*treeSize.widestSlot)
	t.levelH = min((height-t.nodeH)/float64(max(t.fitLevels-1, 1)), t.nodeH+treeSize.drop*t.em)
	t.top = box.Y + above + max(height-t.nodeH-t.levelH*float64(t.fitLevels-1), 0)/2
}

// arrangementAt returns the whole tree if it fits, and else as much as fits around the running call.
func (t *tree) arrangementAt(m Moment) *arrangement {
	whole := t.final[m.Running.Root]
	if whole == nil || !t.fits(whole) {
		whole = t.arrange(m.State.Heap, t.tops(m), nil)
	}
	if t.fits(whole) {
		return whole
	}
	focus := m.Running
	for t.At(focus) == 0 && focus.Parent != nil {
		focus = focus.Parent
	}
	path := []int{t.At(focus)}
	for len(path) < (t.fitLevels+1)/2 && whole.parent[path[0]] != 0 {
		path = slices.Insert(path, 0, whole.parent[path[0]])
	}
	shown := map[int]bool{}
	for _, node := range path {
		shown[node] = true
	}
	const mostTried = 100
	var candidates []int // the running call's children, and then level by level
	for _, link := range t.Links(m.State.Heap, t.At(focus)) {
		candidates = append(candidates, link.To)
	}
	candidates = append(candidates, t.Reach(m.State.Heap, path[0])...)
	slots := t.arrange(m.State.Heap, path[:1], shown).slots
	for _, node := range candidates[:min(len(candidates), mostTried)] {
		const mostForANode = 2 // slots
		fits := slots+mostForANode <= t.fitSlots && whole.level[node]-whole.level[path[0]] < t.fitLevels
		if fits && !shown[node] && shown[whole.parent[node]] {
			shown[node] = true
			slots += t.slotsFor(m, node)
		}
	}
	part := t.arrange(m.State.Heap, path[:1], shown)
	part.hasMoreAbove = whole.parent[path[0]] != 0
	return part
}

// slotsFor returns the most that showing one more node can add.
func (t *tree) slotsFor(m Moment, node int) int {
	if isBinary(t.Links(m.State.Heap, node)) {
		return 1
	}
	return 2
}

func (t *tree) fits(a *arrangement) bool { return a.slots <= t.fitSlots && a.levels <= t.fitLevels }

// isBinary reports whether a node has a left and a right link, and not a list of children.
func isBinary(links []owned.Link) bool { return len(links) == 2 && links[0].Field != links[1].Field }
