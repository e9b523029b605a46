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
func ResultWidth(look theme.Look, text string) float64 {
	return look.Bold(look.Smallest).Width(text) + fateSize.pad
}

// Result adds what a call hands back, on the edge above its box.
func Result(s *scene.Scene, look theme.Look, c *story.Call, text string, box scene.Rect, zoom float64) {
	ink := look.Accent
	fill := look.Tint
	if c.Fate() == story.Raises {
		ink = look.Alert
		fill = look.Flagged
	}
	chip := resultBox(look, text, box, zoom)
	s.Line(scene.Pen(ink, look.Hair()), scene.Pt(box.MidX(), chip.Bottom()), scene.Pt(box.MidX(), box.Y))
	s.Box(chip, chip.H/2, scene.Solid(fill))
	s.Text(chip.MidX(), chip.MidY(), scene.Centre, look.Bold(look.Smallest*zoom).In(ink), text)
}

func resultBox(look theme.Look, text string, box scene.Rect, zoom float64) scene.Rect {
	width := ResultWidth(look, text) * zoom
	return scene.At(box.MidX()-width/2, box.Y-ResultRoom*zoom, width, fateSize.chip*zoom)
}

// FatePaint changes the paint of a call that has ended.
func FatePaint(look theme.Look, fate story.Fate, paint scene.Paint) scene.Paint {
	switch fate {
	case story.Raises:
		paint.Stroke = look.Alert
		paint.Width = 2.5
	case story.Yields:
		paint.Stroke = look.Accent
		paint.Width = 2
	case story.DeadEnd:
		paint.Stroke = look.Line
		paint.Fill = look.Done
	}
	return paint
}

// FateMark adds a sign at the upper left corner of a call, so that colour is not the only one.
func FateMark(s *scene.Scene, look theme.Look, fate story.Fate, r scene.Rect) {
	size := fateSize.mark
	at := func(dx, dy float64) scene.Point { return scene.Pt(r.X+dx*size, r.Y+dy*size) }
	switch fate {
	case story.Raises: // a diamond
		s.Polygon(scene.Solid(look.Alert), at(0, -1.2), at(1.2, 0), at(0, 1.2), at(-1.2, 0))
	case story.Yields: // a pause sign
		s.Line(scene.Pen(look.Accent, 3.5), at(-0.5, -0.8), at(-0.5, 0.8))
		s.Line(scene.Pen(look.Accent, 3.5), at(0.5, -0.8), at(0.5, 0.8))
	case story.NeverReturns: // an hourglass
		s.Polygon(scene.Solid(look.Ink), at(-1, -1.1), at(1, -1.1), at(0, 0.2))
		s.Polygon(scene.Solid(look.Ink), at(-1, 1.1), at(1, 1.1), at(0, -0.2))
	case story.DeadEnd: // a cross
		s.Line(scene.Pen(look.Ink, 2.5), at(-0.8, -0.8), at(0.8, 0.8))
		s.Line(scene.Pen(look.Ink, 2.5), at(-0.8, 0.8), at(0.8, -0.8))
	}
}

// foldMark adds a small tree under a call, for the calls inside it that are not drawn.
func foldMark(s *scene.Scene, look theme.Look, r scene.Rect) {
	size := fateSize.mark * 1.5
	x := r.MidX()
	y := r.Bottom() + 1
	s.Polygon(scene.Solid(look.Line), scene.Pt(x, y), scene.Pt(x+size, y+size), scene.Pt(x-size, y+size))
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
	k.fates[c.Fate()] = true
}

// Draw explains them from the top of r and within its width, and returns the y below.
func (k Keys) Draw(s *scene.Scene, look theme.Look, r scene.Rect) float64 {
	size := fateSize
	x := r.X
	bottom := r.Y
	add := func(used bool, key words.Key, sample func(scene.Rect)) {
		if !used {
			return
		}
		text := look.Words.Say(key)
		lead := 0.0
		if sample != nil {
			lead = size.key + 2*size.mark + 4
		}
		if bottom == r.Y || x+lead+look.Note().Width(text) > r.Right() {
			x = r.X
			bottom = bottom + size.keyRow
		}
		if sample != nil {
			sample(scene.At(x+size.mark+2, bottom-size.keyRow+size.mark+1, size.key, size.keyRow/2+1))
		}
		x += lead + s.TextIn(scene.At(x+lead, bottom-size.keyRow, r.Right()-x-lead, size.keyRow), scene.Left, look.Note(),
			text) + size.keyGap
	}
	add(k.Results, words.KeyResult, nil)
	add(k.Changes, words.KeyChanged, nil)
	add(k.Order, words.KeyOrder, nil)
	for i, key := range []words.Key{words.KeyRaises, words.KeyYields, words.KeyNever, words.KeyDeadEnd} {
		fate := story.Raises + story.Fate(i)
		add(k.fates[fate], key, func(box scene.Rect) {
			s.Box(box, 3, FatePaint(look, fate, scene.Pen(look.Ink, look.Hair())))
			FateMark(s, look, fate, box)
		})
	}
	add(k.repeats, words.KeyRepeat, func(box scene.Rect) {
		s.Box(box, 3, scene.Pen(look.Alert, 2).Filled(look.Flagged))
		RepeatMark(s, look, box)
	})
	add(k.folds, words.KeyFolded, func(box scene.Rect) { foldMark(s, look, scene.At(box.X, box.Y, box.W, 0)) })
	return bottom
}
