package databoard

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/trace/data"
)

// A list draws nodes in a row. Each keeps its place, whatever happens to the links.
type list struct {
	nodes
	orders  map[*owned.Call][]int // by the outermost call
	longest int

	places           int
	pitch, left, top float64
}

// listSize has the measures of a list, in ems.
var listSize = struct {
	leastLink, link float64 // lengths
	aspect          float64 // of a node
	arc, offset     float64 // the height of a link that passes other nodes; how far apart two opposite links lie
	labelRows       float64
}{
	leastLink: 1.3, link: 3,
	aspect: 1.3,
	arc:    1.6, offset: 0.3,
	labelRows: 3,
}

func newList(n nodes) *list {
	const mostCalls = 300 // of each outermost call; later nodes get no place
	l := &list{nodes: n, orders: map[*owned.Call][]int{}}
	looked := map[*owned.Call]int{}
	for _, c := range n.recursion.Calls {
		looked[c.Root]++
		for _, state := range c.States() {
			if looked[c.Root] <= mostCalls {
				l.addNew(Moment{Running: c, State: state, Clock: c.Begin})
			}
		}
		if looked[c.Root] <= mostCalls {
			l.addNew(Moment{Running: c, State: c.Last(), Clock: c.End})
		}
		l.longest = max(l.longest, len(l.orders[c.Root])+1) // and the empty link at its end
	}
	return l
}

// addNew gives a place to each node that has none: before the node that it leads to, or else at the end.
func (l *list) addNew(m Moment) {
	order := l.orders[m.Running.Root]
	placed := map[int]bool{}
	for _, node := range order {
		placed[node] = true
	}
	for _, top := range l.tops(m) {
		var chain []int
		next := top
		for ; next != 0 && !placed[next]; next = l.next(m, next) {
			placed[next] = true
			chain = append(chain, next)
		}
		at := slices.Index(order, next)
		if at < 0 {
			at = len(order)
		}
		order = slices.Insert(order, at, chain...)
	}
	for _, node := range l.known(m) { // one that was linked in behind a node with a place
		if !placed[node] {
			before := slices.IndexFunc(order, func(other int) bool { return l.next(m, other) == node })
			order = slices.Insert(order, before+1, node)
		}
	}
	l.orders[m.Running.Root] = order
}

// next returns the node that a node links to, or 0.
func (l *list) next(m Moment, node int) int {
	links := l.Links(m.State.Heap, node)
	if len(links) == 0 {
		return 0
	}
	return links[0].To
}

func (l *list) above() float64 { return (listSize.arc + common.line) * l.em }

func (l *list) below() float64 {
	return (common.blockPad + listSize.labelRows*(common.pill+rowSize.gap)) * l.em
}

func (l *list) Height(float64) (least, want float64) {
	return l.above() + l.below() + nodeSize.least*l.em, l.above() + l.below() + nodeSize.want*l.em
}

func (l *list) Place(box scene.Rect) {
	l.box = box
	leastW := max(nodeSize.least, l.widest+2*common.cellPad) * l.em
	wantW := max(leastW, nodeSize.want*listSize.aspect*l.em)
	leastPitch := max(leastW+listSize.leastLink*l.em, l.Design.Note().Width(l.nullText())+common.cellPad*l.em)
	l.pitch = max(min(box.W/float64(l.longest), wantW+listSize.link*l.em), min(leastPitch, box.W/leastPlaces))
	l.places = max(min(howManyFit(l.pitch, box.W), l.longest), 1)
	l.nodeW = max(min(l.pitch*wantW/(wantW+listSize.link*l.em), wantW), min(leastW, l.pitch-l.em))
	l.nodeH = max(min(box.H-l.above()-l.below(), l.nodeW/listSize.aspect, nodeSize.want*l.em), nodeSize.least*l.em)
	l.left = box.MidX() - float64(l.places)*l.pitch/2
	l.top = box.Y + l.above() + max(box.H-l.above()-l.below()-l.nodeH, 0)/2
}

// A listView is a list at one moment. The place after its last node stands for no node.
type listView struct {
	*list
	columns
	now   Moment
	order []int
	known []int
}

func (l *list) viewAt(now Moment) listView {
	v := listView{list: l, now: now, order: l.orders[now.Running.Root], known: l.known(now)}
	wanted := []int{v.placeOf(l.At(now.Running))}
	if now.Block != nil {
		wanted = append(wanted, v.placeOf(l.At(now.Block)))
	}
	v.columns = newColumns(fold(len(v.order)+1, l.places, wanted), l.left, l.pitch)
	return v
}

func (l *list) Draw(s *scene.Shot, name string, now, before Moment) {
	v := l.viewAt(now)
	isDim := l.isDim(now)
	s.Group(name, scene.Figure, l.Describe(now), func() {
		v.drawBlock(&s.Scene)
		for place, cell := range v.cells {
			if cell == foldedAway {
				l.gapSign(&s.Scene, v.middleOfPlace(place), l.top+l.nodeH/2)
			} else if cell < len(v.order) && slices.Contains(v.known, v.order[cell]) {
				node := v.order[cell]
				v.drawLink(s, node, before)
				l.drawNode(&s.Scene, name, now, node, v.nodeBox(cell), common.radius*l.em, isDim(node))
			}
		}
		v.drawLabels(&s.Scene)
	})
}

// placeOf returns where a node stands in the order. No node stands after the last.
func (v listView) placeOf(node int) int {
	if at := slices.Index(v.order, node); at >= 0 {
		return at
	}
	return len(v.order)
}

func (v listView) nodeBox(cell int) scene.Rect {
	return scene.Around(v.middle(cell), v.top+v.nodeH/2, v.nodeW, v.nodeH)
}

// drawBlock outlines the next call's nodes if they stand together, and else the first of them.
func (v listView) drawBlock(s *scene.Scene) {
	if v.now.Block == nil {
		return
	}
	own := v.ownedBy(v.now.Block, v.now)
	span := owned.Span{Start: v.placeOf(v.At(v.now.Block)), End: v.placeOf(v.At(v.now.Block)) + 1}
	count := 0
	for _, isOwn := range own {
		if isOwn {
			count++
		}
	}
	end := span.Start
	for end < len(v.order) && own[v.order[end]] {
		end++
	}
	isWhole := end-span.Start == count && !v.Wanders
	if isWhole && count > 0 {
		span.End = end
	}
	margin := (v.list.pitch-v.nodeW)/2 - common.blockPad*v.em
	outline := scene.At(v.edge(span.Start), v.top, v.edge(span.End)-v.edge(span.Start), v.nodeH).Inset(margin, -common.blockPad*v.em)
	s.Box(outline, common.blockPad*v.em, v.blockPaint().Filled(v.Design.Tint))
	if isWhole {
		v.blockWord(s, outline.MidX(), v.top-v.above()+common.line*v.em/2+v.wordDrop())
	}
}

// wordDrop lets the block's word come down to its outline, unless a link arcs there.
func (v listView) wordDrop() float64 {
	for _, node := range v.known {
		if to := v.next(v.now, node); to != 0 && v.arcs(v.placeOf(node), v.placeOf(to)) {
			return 0
		}
	}
	return (listSize.arc - common.blockPad) * v.em
}

// arcs reports whether a link must pass over other nodes.
func (v listView) arcs(from, to int) bool {
	passed := v.order[min(from, to, len(v.order)):min(max(from, to), len(v.order))]
	return from == to || slices.ContainsFunc(passed[min(1, len(passed)):], func(node int) bool { return slices.Contains(v.known, node) })
}

// wire returns the way of a link between two places.
func (v listView) wire(from, to int) wire {
	a := v.nodeBox(from)
	b := v.nodeBox(to)
	if v.arcs(from, to) {
		peak := v.top - listSize.arc*v.em
		start := scene.Pt(a.MidX()+a.W/4, v.top)
		end := scene.Pt(b.MidX()-b.W/4, v.top)
		return wire{start, scene.Pt(start.X, peak), scene.Pt(end.X, peak), end}
	}
	if from < to {
		return straight(scene.Pt(a.Right(), a.MidY()-listSize.offset*v.em), scene.Pt(b.X, b.MidY()-listSize.offset*v.em))
	}
	return straight(scene.Pt(a.X, a.MidY()+listSize.offset*v.em), scene.Pt(b.Right(), b.MidY()+listSize.offset*v.em))
}

// drawLink adds a node's link. An empty one is told in a label, unless it can point at the place after the last node.
func (v listView) drawLink(s *scene.Shot, node int, before Moment) {
	from := v.placeOf(node)
	for _, link := range v.Links(v.now.State.Heap, node) {
		to := v.placeOf(link.To)
		if link.To == 0 && v.arcs(from, to) {
			continue
		}
		way := v.wire(from, to)
		if !v.has(to) { // it leads into a gap
			way = straight(way[0], scene.Pt(way[0].X+math.Copysign(v.list.pitch-v.nodeW, way[3].X-way[0].X), way[0].Y))
		}
		if old, isNew := v.oldTarget(v.now, before, node, link); isNew && v.has(to) {
			v.swingWire(s, way, v.wire(from, v.placeOf(old)))
		} else {
			v.drawWire(&s.Scene, way, scene.Pen(v.Design.Ink, widget.Strong*v.Design.Hair()), true)
		}
	}
}

// drawLabels puts under each node its empty link, the variables that point at it, and the result of its call.
func (v listView) drawLabels(s *scene.Scene) {
	pointers := v.pointers(v.now)
	results := v.results(v.now)
	var taken []scene.Rect
	add := func(cell int, text string, draw func(scene.Rect)) {
		box := v.pillBox(v.middle(cell), v.top+v.nodeH+(common.blockPad+rowSize.gap+common.pill/2)*v.em, text)
		for slices.ContainsFunc(taken, box.Overlaps) {
			box.Y += (common.pill + rowSize.gap) * v.em
		}
		if text != "" && box.Bottom() <= v.top+v.nodeH+v.below()+1 {
			taken = append(taken, box)
			draw(box)
		}
	}
	endsThere := false
	for _, cell := range v.shown {
		if cell == len(v.order) || !slices.Contains(v.known, v.order[cell]) {
			continue
		}
		node := v.order[cell]
		isLast := v.next(v.now, node) == 0 && len(v.Links(v.now.State.Heap, node)) > 0
		if isLast && v.arcs(cell, len(v.order)) {
			add(cell, "→ "+v.nullText(), func(box scene.Rect) { s.TextIn(box, scene.Centre, v.Design.Note(), "→ "+v.nullText()) })
		} else if isLast {
			endsThere = true
		}
		add(cell, pointers[node], func(box scene.Rect) { v.pill(s, box, true, pointers[node]) })
		add(cell, results[node], func(box scene.Rect) { v.pill(s, box, false, results[node]) })
	}
	isAtNone := v.Path.In(v.now.State).Kind == data.Null && v.now.isOpen(v.now.Running)
	if end := len(v.order); v.has(end) && (endsThere || isAtNone) {
		s.Text(v.middle(end), v.top+v.nodeH/2, scene.Centre, v.Design.Note(), v.nullText())
		if isAtNone {
			add(end, v.Name(), func(box scene.Rect) { v.pill(s, box, true, v.Name()) })
		}
	}
}
