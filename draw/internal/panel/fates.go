package panel

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// How a call ends, as every tree shows it, and the key to those signs.

// ResultRoom is the height that a result takes above its call.
const ResultRoom = 29

// fateSize has the measures of results and marks.
var fateSize = struct {
	chip, pad           float64 // a result's height, and the room beside its text
	mark                float64 // from a mark's middle to its side
	key, keyRow, keyGap float64 // the width of a sample, the height of a row of keys, and between keys
}{
	chip: 23, pad: 14,
	mark: 6,
	key:  26, keyRow: 27, keyGap: 22,
}

// ResultWidth returns that of a result on an edge.
func ResultWidth(design theme.Design, text string) float64 {
	return design.Bold(design.Smallest).Width(text) + fateSize.pad
}

// Result adds what a call hands back, on the edge above its box.
func Result(s *scene.Scene, design theme.Design, c *story.Call, text string, box scene.Rect, zoom float64) {
	ink := design.Accent
	fill := design.Tint
	if c.Outcome() == story.Raises {
		ink = design.Alert
		fill = design.Flagged
	}
	chip := resultBox(design, text, box, zoom)
	s.Line(scene.Pen(ink, design.Hair()), scene.Pt(box.MidX(), chip.Bottom()), scene.Pt(box.MidX(), box.Y))
	s.Box(chip, chip.H/2, scene.Solid(fill))
	s.Text(chip.MidX(), chip.MidY(), scene.Centre, design.Bold(design.Smallest*zoom).In(ink), text)
}

func resultBox(design theme.Design, text string, box scene.Rect, zoom float64) scene.Rect {
	width := ResultWidth(design, text) * zoom
	return scene.At(box.MidX()-width/2, box.Y-ResultRoom*zoom, width, fateSize.chip*zoom)
}

// FatePaint changes the paint of a call that has ended.
func FatePaint(design theme.Design, fate story.Outcome, paint scene.Paint) scene.Paint {
	switch fate {
	case story.Raises:
		paint.Stroke = design.Alert
		paint.Width = 2.5
	case story.Yields:
		paint.Stroke = design.Accent
		paint.Width = 2
	case story.DeadEnd:
		paint.Stroke = design.Line
		paint.Fill = design.Done
	}
	return paint
}

// FateMark adds a sign at the upper left corner of a call, so that colour is not the only one.
func FateMark(s *scene.Scene, design theme.Design, fate story.Outcome, r scene.Rect) {
	size := fateSize.mark
	at := func(dx, dy float64) scene.Point { return scene.Pt(r.X+dx*size, r.Y+dy*size) }
	switch fate {
	case story.Raises: // a diamond
		s.Polygon(scene.Solid(design.Alert), at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0))
	case story.Yields: // a pause sign
		s.Line(scene.Pen(design.Accent, 3.5), at(-0.5, -0.8), at(-0.5, 0.8))
		s.Line(scene.Pen(design.Accent, 3.5), at(0.5, -0.8), at(0.5, 0.8))
	case story.NeverReturns: // an hourglass
		s.Polygon(scene.Solid(design.Ink), at(-1, -1.1), at(1, -1.1), at(0, 0.2))
		s.Polygon(scene.Solid(design.Ink), at(-1, 1.1), at(1, 1.1), at(0, -0.2))
	case story.DeadEnd: // a cross
		s.Line(scene.Pen(design.Ink, 2.5), at(-0.8, -0.8), at(0.8, 0.8))
		s.Line(scene.Pen(design.Ink, 2.5), at(-0.8, 0.8), at(0.8, -0.8))
	}
}

// foldMark adds a small tree under a call, for the calls inside it that are not drawn.
func foldMark(s *scene.Scene, design theme.Design, r scene.Rect) {
	size := fateSize.mark * 1.5
	x := r.MidX()
	y := r.Bottom() + 1
	s.Polygon(scene.Solid(design.Line), scene.Pt(x, y), scene.Pt(x+size, y+size), scene.Pt(x-size, y+size))
}

// Keys are the signs that a tree uses.
type Keys struct {
	Results, Changes, Order bool
	repeats, folds          bool
	fates                   [story.DeadEnd + 1]bool
}

// Note adds the signs of a call.
func (k *Keys) Note(w *words.Catalogue, c *story.Call) {
	k.Results = k.Results || narrator.OnEdge(w, c) != ""
	k.Changes = k.Changes || c.Changed() != ""
	k.fates[c.Outcome()] = true
}

// Draw explains them from the top of r and within its width, and returns the y below.
func (k Keys) Draw(s *scene.Scene, design theme.Design, r scene.Rect) float64 {
	size := fateSize
	x := r.X
	bottom := r.Y
	add := func(used bool, key words.Key, sample func(scene.Rect)) {
		if !used {
			return
		}
		text := design.Words.Say(key)
		lead := 0.0
		if sample != nil {
			lead = size.key + 2*size.mark + 4
		}
		if bottom == r.Y || x+lead+design.Note().Width(text) > r.Right() {
			x = r.X
			bottom = bottom + size.keyRow
		}
		if sample != nil {
			sample(scene.At(x+size.mark+2, bottom-size.keyRow+size.mark+1, size.key, size.keyRow/2+1))
		}
		x += lead + s.TextIn(scene.At(x+lead, bottom-size.keyRow, r.Right()-x-lead, size.keyRow), scene.Left, design.Note(),
			text) + size.keyGap
	}
	add(k.Results, words.KeyResult, nil)
	add(k.Changes, words.KeyChanged, nil)
	add(k.Order, words.KeyOrder, nil)
	for i, key := range []words.Key{words.KeyRaises, words.KeyYields, words.KeyNever, words.KeyDeadEnd} {
		fate := story.Raises + story.Outcome(i)
		add(k.fates[fate], key, func(box scene.Rect) {
			s.Box(box, 3, FatePaint(design, fate, scene.Pen(design.Ink, design.Hair())))
			FateMark(s, design, fate, box)
		})
	}
	add(k.repeats, words.KeyRepeat, func(box scene.Rect) {
		s.Box(box, 3, scene.Pen(design.Alert, 2).Filled(design.Flagged))
		RepeatMark(s, design, box)
	})
	add(k.folds, words.KeyFolded, func(box scene.Rect) { foldMark(s, design, scene.At(box.X, box.Y, box.W, 0)) })
	return bottom
}
