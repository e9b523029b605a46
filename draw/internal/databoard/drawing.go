package databoard

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A drawing board shows the turtle's strokes so far, at the scale of the finished drawing.
type drawing struct {
	base
	*owned.Drawing
	extent  scene.Rect // of all strokes, with y downwards
	strokes owned.Span // that it has room for
	scale   float64
}

// drawingSize has its measures, in ems.
var drawingSize = struct {
	least, want, margin float64
	turtle              float64
}{
	least: 7, want: 28, margin: 1,
	turtle: 0.9,
}

// leastExtent stands in for the width or the height of a drawing that has none, such as one straight line.
const leastExtent = 1e-9

func newDrawing(b base, found *owned.Drawing) *drawing {
	d := &drawing{base: b, Drawing: found}
	roots := b.recursion.Roots
	last := roots[len(roots)-1]
	strokes := owned.Span{Start: d.Shown(roots[0].Start()).Start, End: d.Of(last).End}
	const longRun, itsBeginning = 200, 40 // calls; of a long run that was stopped, a film has only the beginning
	if calls := b.recursion.Calls; !last.Returned && len(calls) > longRun {
		strokes.End = d.Of(calls[itsBeginning]).Start
	}
	d.extent = d.bounds(strokes)
	d.strokes = strokes
	return d
}

// bounds returns the rectangle around some strokes, in the turtle's units.
func (d *drawing) bounds(span owned.Span) (r scene.Rect) {
	for i, stroke := range d.Strokes[span.Start:max(span.End, span.Start)] {
		if i == 0 {
			r = scene.At(stroke[0], -stroke[1], 0, 0)
		}
		r = r.Union(scene.At(stroke[0], -stroke[1], 0, 0)).Union(scene.At(stroke[2], -stroke[3], 0, 0))
	}
	return r
}

// around returns the height of the margins, and of the block's word.
func (d *drawing) around() float64 { return (2*drawingSize.margin + common.line) * d.em }

func (d *drawing) Height(width float64) (least, want float64) {
	full := (width-2*drawingSize.margin*d.em)*d.extent.H/max(d.extent.W, leastExtent) + d.around()
	want = min(full, drawingSize.want*d.em)
	return min(want, drawingSize.least*d.em), want
}

func (d *drawing) Place(box scene.Rect) {
	d.box = box
	d.scale = min((box.W-2*drawingSize.margin*d.em)/max(d.extent.W, leastExtent), max(box.H-d.around(), 1)/max(d.extent.H, leastExtent))
}

// point returns the place of a point of the turtle's, as far as that lies in the box.
func (d *drawing) point(x, y float64) scene.Point {
	area := d.box.Inset(drawingSize.margin*d.em, drawingSize.margin*d.em)
	area.H -= common.line * d.em
	at := scene.Pt(area.MidX()+(x-d.extent.MidX())*d.scale, area.MidY()+(-y-d.extent.MidY())*d.scale)
	return scene.Pt(min(max(at.X, area.X), area.Right()), min(max(at.Y, area.Y), area.Bottom()))
}

func (d *drawing) Draw(s *scene.Shot, name string, now, before Moment) {
	s.Group(name, scene.Figure, d.Describe(now), func() {
		d.drawBlock(&s.Scene, now.Block)
		shown := d.Shown(now.State)
		own := d.Of(now.Running)
		for i := shown.Start; i < min(shown.End, d.strokes.End); i++ {
			pen := scene.Pen(d.Design.Line, d.Design.Hair())
			if own.Has(i) {
				pen = scene.Pen(d.Design.Accent, widget.Strong*d.Design.Hair())
			}
			from := d.point(d.Strokes[i][0], d.Strokes[i][1])
			to := d.point(d.Strokes[i][2], d.Strokes[i][3])
			if dot := 2 * pen.Width; from == to {
				s.Box(scene.Around(to.X, to.Y, dot, dot), dot, scene.Solid(pen.Stroke))
			}
			s.Line(pen, from, to)
		}
		d.drawTurtle(s, now, before)
	})
}

// drawBlock outlines the place of all that the next call will draw.
func (d *drawing) drawBlock(s *scene.Scene, block *owned.Call) {
	if block == nil || d.Of(block).Len() == 0 || d.Of(block).End > d.strokes.End {
		return
	}
	extent := d.bounds(d.Of(block))
	first := d.point(extent.X, -extent.Y)
	last := d.point(extent.Right(), -extent.Bottom())
	pad := common.blockPad * d.em
	outline := scene.At(first.X, first.Y, last.X-first.X, last.Y-first.Y).Inset(-pad, -pad)
	s.Box(outline, pad, d.blockPaint().Filled(d.Design.Tint))
	d.blockWord(s, outline.MidX(), outline.Bottom()+(common.blockPad+common.line/2)*d.em)
}

func (d *drawing) drawTurtle(s *scene.Shot, now, before Moment) {
	pose := owned.PoseIn(now.State)
	at := d.point(pose.X, pose.Y)
	var from scene.Point
	if now.follows(before) {
		was := owned.PoseIn(before.State)
		from = scene.Pt(d.point(was.X, was.Y).X-at.X, d.point(was.X, was.Y).Y-at.Y)
	}
	north, east := math.Sincos(pose.Heading * math.Pi / 180)
	size := drawingSize.turtle * d.em
	s.Move(scene.Glide(from), func() {
		s.Arrowhead(scene.Pt(at.X+east*size/2, at.Y-north*size/2), scene.Pt(east, -north), size, d.Design.Ink)
	})
}

func (d *drawing) Describe(now Moment) string {
	shown := d.Shown(now.State)
	own := d.Of(now.Running)
	made := max(min(own.End, shown.End)-max(own.Start, shown.Start), 0)
	return d.Design.Words.Say(words.AltDrawing, words.With{"count": words.Int(shown.Len()), "own": words.Int(made)})
}
