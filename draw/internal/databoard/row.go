package databoard

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// A row draws sequences as cells, with their indices, the variables that point at them, and the calls under what they own.
type row struct {
	base
	*owned.Row
	colours palette
	longest int     // cells
	beyond  int     // 1 if a label points past the last cell, and so needs a place there
	widest  float64 // value, at size 1
	names   float64 // the width of the column of names

	places       int
	pitch, cellH float64
	left         float64
	tops         []float64 // of each strip's cells
	lanes        lanes
}

// rowSize has the measures of a row, in ems.
var rowSize = struct {
	leastPitch, pitch float64
	leastCell, cell   float64 // heights
	gap, margin       float64 // between cells, and at each end for what points outside
	nameShare         float64 // of the width, at most
}{
	leastPitch: 1.4, pitch: 3.8,
	leastCell: 1.7, cell: 3.3,
	gap: 0.2, margin: 0.4,
	nameShare: 0.12,
}

func newRow(b base, found *owned.Row) *row {
	r := &row{base: b, Row: found, colours: palette{}}
	for _, strip := range r.Strips {
		r.names = max(r.names, b.Design.Mono(b.em).Width(strip.Path.Name()))
		for _, c := range b.sampled() {
			r.longest = max(r.longest, strip.Len(c.Root))
			r.noteLabels(strip, c)
			if c.Parent != nil && strip.Len(c.Root) > len(b.recursion.Calls)/2 && strip.Len(c.Root) > data.MaxCells/100 {
				continue // a long row's values are known well enough from the outermost call
			}
			for _, cell := range slices.Concat(strip.Cells(c, c.Start(), c.Begin), strip.Cells(c, c.Last(), c.End)) {
				r.colours.learn(b.text(cell))
			}
		}
	}
	r.widest = b.Design.Bold(1).Widest(slices.Collect(maps.Keys(r.colours))...)
	return r
}

func (r *row) noteLabels(strip *owned.Strip, c *owned.Call) {
	for _, name := range strip.Labels {
		if cell, ok := strip.LabelAt(name, c, c.Last()); ok && cell == strip.Len(c.Root) {
			r.beyond = 1
		}
	}
}

// nameWidth returns the room for the names beside the cells. Where that would cost cells, each stands above its strip.
func (r *row) nameWidth(width float64) float64 {
	if r.names > width*rowSize.nameShare || r.names+float64(r.longest+r.beyond)*r.leastPitch() > width {
		return 0
	}
	return r.names
}

func (r *row) leastPitch() float64 {
	indices := r.Design.Note().Width(words.Int(r.longest - 1))
	return max(rowSize.leastPitch*r.em, max(r.widest*r.em, indices)+(common.cellPad+rowSize.gap)*r.em+1)
}

func (r *row) labelRows(strip *owned.Strip) int {
	const most = 2
	return min(len(strip.Labels), most)
}

// aroundCells returns the height of all that the strips have above and below their cells.
func (r *row) aroundCells(width float64) (height float64) {
	for _, strip := range r.Strips {
		height += r.above(width) + r.below(strip)
	}
	return height
}

func (r *row) above(width float64) float64 {
	lines := 1.0
	if r.nameWidth(width) == 0 {
		lines++
	}
	return (lines*common.line + common.blockPad) * r.em
}

func (r *row) below(strip *owned.Strip) float64 {
	return (common.blockPad + common.line + float64(r.labelRows(strip))*(common.pill+rowSize.gap)) * r.em
}

func (r *row) hasLanes() bool { return r.Full && len(r.Strips) == 1 && r.Strips[0].Spans != nil }

func (r *row) Height(width float64) (least, want float64) {
	strips := float64(len(r.Strips))
	least = r.aroundCells(width) + strips*rowSize.leastCell*r.em
	want = r.aroundCells(width) + strips*min(max(r.pitchAt(width), rowSize.leastCell*r.em), rowSize.cell*r.em)
	if r.hasLanes() {
		want += 2*common.blockPad*r.em + r.legendHeight(words.DataLanes, width) + float64(r.levels())*laneSize.pitch*r.em
	}
	return least, want
}

func (r *row) pitchAt(width float64) float64 {
	room := width - r.nameWidth(width) - 2*rowSize.margin*r.em
	return max(min(room/float64(r.longest+r.beyond), rowSize.pitch*r.em), min(r.leastPitch(), room/leastPlaces))
}

// leastPlaces is the fewest that show a folded row.
const leastPlaces = 3

func (r *row) Place(box scene.Rect) {
	r.box = box
	r.pitch = r.pitchAt(box.W)
	room := box.W - r.nameWidth(box.W) - 2*rowSize.margin*r.em
	r.places = max(min(howManyFit(r.pitch, room)-r.beyond, r.longest), 1)
	r.left = box.X + r.nameWidth(box.W) + rowSize.margin*r.em + (room-float64(r.places+r.beyond)*r.pitch)/2
	least, want := r.Height(box.W)
	spare := max(box.H-least, 0)
	r.cellH = rowSize.leastCell * r.em
	share := spare / float64(len(r.Strips))
	if r.hasLanes() {
		share /= 3 // the calls need most of it
	}
	r.cellH = max(min(r.cellH+share, r.pitch-rowSize.gap*r.em, rowSize.cell*r.em), r.cellH)
	y := box.Y + max(box.H-want, 0)/2
	r.tops = nil
	for _, strip := range r.Strips {
		r.tops = append(r.tops, y+r.above(box.W))
		y += r.above(box.W) + r.cellH + r.below(strip)
	}
	if r.hasLanes() {
		r.placeLanes(y)
	}
}

// columnsAt folds a strip around the ends of the running call's cells and the block's, and around its labels.
func (r *row) columnsAt(strip *owned.Strip, m Moment) columns {
	var wanted []int
	if strip.Spans != nil {
		wanted = ends(strip.Spans[m.Running])
	}
	if strip.Spans != nil && m.Block != nil {
		wanted = append(wanted, ends(strip.Spans[m.Block])...)
	}
	for _, name := range strip.Labels {
		if cell, ok := strip.LabelAt(name, m.Running, m.State); ok {
			wanted = append(wanted, cell)
		}
	}
	return newColumns(fold(strip.Len(m.Running.Root), r.places, wanted), r.left, r.pitch)
}

func (r *row) Draw(s *scene.Shot, name string, now, before Moment) {
	s.Group(name, scene.Figure, r.Describe(now), func() {
		for i, strip := range r.Strips {
			v := stripView{row: r, Strip: strip, now: now, top: r.tops[i], columns: r.columnsAt(strip, now), name: fmt.Sprint(name, "/", i)}
			v.drawBlock(&s.Scene)
			v.drawName(&s.Scene)
			v.drawCells(s, before)
			v.drawLabels(&s.Scene)
			if r.hasLanes() {
				v.drawLanes(&s.Scene)
			}
		}
	})
}

func (r *row) Describe(now Moment) string {
	var sentences []string
	say := r.Design.Words.Say
	for _, strip := range r.Strips {
		var texts []string
		for _, cell := range strip.Cells(now.Running, now.State, now.Clock)[:min(strip.Len(now.Running.Root), mostListed+1)] {
			texts = append(texts, r.text(cell))
		}
		sentences = append(sentences, say(words.AltRow, words.With{"name": strip.Path.Name(), "values": listed(texts)}))
		sentences = append(sentences, r.describeSpan(words.AltOwns, strip.Spans[now.Running]))
		sentences = append(sentences, r.describeSpan(words.AltBlock, strip.Spans[now.Block]))
	}
	return r.Design.Words.Sentences(sentences...)
}

func (r *row) describeSpan(key words.Key, span owned.Span) string {
	if span.Len() == 0 {
		return ""
	}
	return r.Design.Words.Say(key, words.With{"first": words.Int(span.Start), "last": words.Int(span.End - 1)})
}
