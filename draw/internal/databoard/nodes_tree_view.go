package databoard

import (
	"maps"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A treeView is a tree at one moment.
type treeView struct {
	*tree
	*arrangement
	now     Moment
	shown   []int
	taken   []scene.Rect // by nodes and labels
	outline scene.Rect   // of the block
}

func (t *tree) viewAt(m Moment) *treeView {
	v := &treeView{tree: t, arrangement: t.arrangementAt(m), now: m}
	for _, node := range t.known(m) {
		if _, placed := v.slot[node]; placed {
			v.shown = append(v.shown, node)
			v.taken = append(v.taken, v.nodeBox(node))
		}
	}
	return v
}

func (t *tree) Draw(s *scene.Shot, name string, now, before Moment) {
	v := t.viewAt(now)
	was := v
	if now.follows(before) {
		was = t.viewAt(before)
	}
	isDim := t.isDim(now)
	s.Group(name, scene.Figure, t.Describe(now), func() {
		v.drawBlock(&s.Scene)
		v.drawLinks(s, before)
		for _, node := range v.shown {
			box := v.nodeBox(node)
			var from scene.Point
			if slices.Contains(was.shown, node) {
				from = scene.Pt(was.nodeBox(node).X-box.X, was.nodeBox(node).Y-box.Y)
			}
			s.Move(scene.Glide(from), func() { t.drawNode(&s.Scene, name, now, node, box, box.H/2, isDim(node)) })
		}
		v.drawLabels(&s.Scene)
	})
}

func (v *treeView) nodeBox(node int) scene.Rect {
	x := v.box.MidX() + (v.slot[node]-float64(v.arrangement.slots-1)/2)*v.slotW
	return scene.Around(x, v.top+v.nodeH/2+float64(v.level[node])*v.levelH, v.nodeW, v.nodeH)
}

// emptyBox returns the place of a call that is at no node, if its caller's empty link is known.
func (v *treeView) emptyBox(c *owned.Call) (box scene.Rect, ok bool) {
	if c == nil || v.EmptyField(c) == "" || !slices.Contains(v.shown, v.At(c.Parent)) {
		return box, false
	}
	parent := v.nodeBox(v.At(c.Parent))
	side := -1.0
	if v.Links(c.Start().Heap, v.At(c.Parent))[0].Field != v.EmptyField(c) {
		side = 1
	}
	size := common.pill * v.em
	box = scene.Around(parent.MidX()+side*v.nodeW/2, parent.Bottom()+common.blockPad*v.em+size/2, size, size)
	return box, !slices.ContainsFunc(v.taken, box.Overlaps)
}

// drawBlock outlines the subtree that the next call will own. Where others share its nodes, it outlines only the first.
func (v *treeView) drawBlock(s *scene.Scene) {
	pad := common.blockPad * v.em
	if box, ok := v.emptyBox(v.now.Running); ok && v.now.isOpen(v.now.Running) {
		s.Box(box, box.H/2, scene.Pen(v.Design.Accent, v.Design.Hair()).Filled(v.Design.Accent))
		v.taken = append(v.taken, box)
	}
	if box, ok := v.emptyBox(v.now.Block); ok && v.now.Block.Begin > v.now.Clock {
		s.Box(box, box.H/2, v.blockPaint().Filled(v.Design.Tint))
		v.taken = append(v.taken, box)
	}
	if v.now.Block == nil {
		return
	}
	own := v.ownedBy(v.now.Block, v.now)
	inside := slices.DeleteFunc(slices.Clone(v.shown), func(node int) bool { return !own[node] })
	if len(inside) == 0 {
		return
	}
	outline := v.nodeBox(inside[0])
	for _, node := range inside {
		outline = outline.Union(v.nodeBox(node))
	}
	isWhole := !v.Wanders && !slices.ContainsFunc(v.shown, func(node int) bool { return !own[node] && v.nodeBox(node).Overlaps(outline) })
	if !isWhole || own[v.At(v.now.Running)] && v.At(v.now.Running) != v.At(v.now.Block) {
		isWhole = false
		outline = v.nodeBox(v.At(v.now.Block))
	}
	outline = outline.Inset(-pad/2, -pad)
	if slices.ContainsFunc(inside, func(node int) bool { return v.folded[node] > 0 }) {
		outline.H += common.line * v.em
	}
	s.Box(outline, pad, v.blockPaint().Filled(v.Design.Tint))
	word := v.pillBox(outline.MidX(), outline.Bottom()+common.line*v.em/2, v.Design.Words.Say(words.Block))
	if isWhole && !slices.ContainsFunc(v.taken, word.Overlaps) {
		v.blockWord(s, word.MidX(), word.MidY())
		v.taken = append(v.taken, word)
	}
	v.outline = outline
}

// wire returns the way from the rim of one node to that of another. A link that is no edge of the tree bends.
func (v *treeView) wire(from, to int) wire {
	a := v.nodeBox(from)
	b := v.nodeBox(to)
	if from == to {
		reach := v.nodeH / 2
		return wire{scene.Pt(a.Right(), a.MidY()), scene.Pt(a.Right()+reach, a.Y), scene.Pt(a.Right(), a.Y-reach), scene.Pt(a.MidX(), a.Y)}
	}
	start := scene.Pt(a.MidX(), a.MidY())
	end := scene.Pt(b.MidX(), b.MidY())
	length := math.Hypot(end.X-start.X, end.Y-start.Y)
	rim := v.nodeH / 2 / length
	w := straight(between(start, end, rim), between(start, end, 1-rim))
	if v.parent[to] != from {
		bend := scene.Pt((end.Y-start.Y)/length*v.nodeH/2, (start.X-end.X)/length*v.nodeH/2)
		w[1] = scene.Pt(w[1].X+bend.X, w[1].Y+bend.Y)
		w[2] = scene.Pt(w[2].X+bend.X, w[2].Y+bend.Y)
	}
	return w
}

func (v *treeView) drawLinks(s *scene.Shot, before Moment) {
	onPath := map[[2]int]bool{}
	for _, c := range v.now.Running.Stack()[1:] {
		onPath[[2]int{v.At(c.Parent), v.At(c)}] = true
	}
	for _, node := range v.shown {
		for _, link := range v.Links(v.now.State.Heap, node) {
			if !slices.Contains(v.shown, link.To) {
				continue
			}
			way := v.wire(node, link.To)
			old, isNew := v.oldTarget(v.now, before, node, link)
			switch {
			case isNew && slices.Contains(v.shown, old):
				v.swingWire(s, way, v.wire(node, old))
			case isNew:
				v.swingWire(s, way, straight(way[0], way[0]))
			default:
				v.drawWire(&s.Scene, way, v.linkPaint(onPath[[2]int{node, link.To}]), v.parent[link.To] != node)
			}
		}
	}
}

func (v *treeView) drawLabels(s *scene.Scene) {
	for _, node := range v.shown {
		if box := v.nodeBox(node); v.level[node] == 0 && v.hasMoreAbove {
			s.Text(box.MidX(), box.Y-common.pill*v.em/2, scene.Centre, v.Design.Note(), "…")
			v.taken = append(v.taken, scene.At(box.X, box.Y-common.pill*v.em, box.W, box.H))
		}
	}
	for _, node := range v.shown {
		if v.folded[node] > 0 {
			text := "+" + words.Int(v.folded[node])
			v.label(node, text, true, func(box scene.Rect) { s.Text(box.MidX(), box.MidY(), scene.Centre, v.Design.Note(), text) })
		}
	}
	for _, labels := range []struct {
		texts map[int]string
		solid bool
	}{{v.pointers(v.now), true}, {v.results(v.now), false}} {
		for _, node := range slices.Sorted(maps.Keys(labels.texts)) {
			if text := labels.texts[node]; slices.Contains(v.shown, node) {
				v.label(node, text, false, func(box scene.Rect) { v.pill(s, box, labels.solid, text) })
			}
		}
	}
}

// label draws a text in the first free place beside a node, or under it if that is asked for.
func (v *treeView) label(node int, text string, under bool, draw func(scene.Rect)) {
	box := v.nodeBox(node)
	size := v.pillBox(box.MidX(), 0, text)
	across := (box.W+size.W)/2 + rowSize.gap*v.em
	down := (box.H+size.H)/2 + rowSize.gap*v.em/2
	if parent := v.parent[node]; parent != 0 && v.slot[parent] < v.slot[node] { // away from the link to its parent
		across = -across
	}
	offsets := []scene.Point{{X: -across}, {X: across}, {Y: -down}, {Y: down}}
	if under {
		offsets = offsets[len(offsets)-1:]
		size = size.Inset(common.pillPad*v.em, 0)
	}
	for _, offset := range offsets {
		place := scene.Around(box.MidX()+offset.X, box.MidY()+offset.Y, size.W, size.H)
		crossesOutline := v.outline.Inset(-1, -1).Overlaps(place) && !v.outline.Inset(1, 1).Holds(place)
		if v.box.Inset(1, 0).Holds(place) && !slices.ContainsFunc(v.taken, place.Overlaps) && !crossesOutline {
			v.taken = append(v.taken, place)
			draw(place)
			return
		}
	}
}
