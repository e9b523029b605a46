package board

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A State is what a board shows at one time.
type State struct {
	At     puzzle.Position
	Before puzzle.Position // where the discs of Moved come from; zero for no motion
	Moved  story.Discs
	NoArc  bool
	Block  story.Discs  // these are outlined
	Owned  *story.Discs // these are in full colour and the rest are tinted; nil is all

	Roles, RolesBefore *puzzle.Task
	Refused            *puzzle.Move // an illegal move: its disc stops above the peg
}

// Draw adds the board to a shot, as a group with a name.
func (b *Board) Draw(s *scene.Shot, name string, state State) {
	named := *b
	named.name = name
	named.beside = b.beside && state.Roles != nil
	s.Group(name, scene.Figure, narrator.Position(b.design.Words, b.Puzzle, state.At), func() {
		named.DrawEmpty(s)
		b.drawRoles(s, name, state)
		named.drawDiscs(s, state)
	})
}

// span returns the first and the last piece of some discs. If they are none, the last is -1.
func (b *Board) span(d story.Discs) (first, last int) {
	first = slices.IndexFunc(b.stacked, func(p piece) bool { return p.Lo == d.Lo })
	last = slices.IndexFunc(b.stacked, func(p piece) bool { return p.Hi == d.Hi })
	if first < 0 || last < first {
		return 0, -1
	}
	return first, last
}

func (b *Board) drawDiscs(s *scene.Shot, state State) {
	places := b.places(state.At)
	first, last := b.span(state.Moved)
	var trip trip
	if last >= 0 && state.Refused == nil && b.Air && state.Before.Discs() > 0 {
		trip = b.trip(b.places(state.Before), places, first, last)
		if trip.together && !state.NoArc {
			b.drawArc(s, trip.arc, b.design.Accent)
		}
	}
	b.drawBlock(s, state, places, trip)
	for i := len(b.stacked) - 1; i >= 0; i-- {
		if i < first || i > last {
			b.drawPiece(s, b.stacked[i], places[i], state.Owned)
		}
	}
	if m := state.Refused; m != nil {
		b.drawRefusal(s, *m, last, places)
		return
	}
	for i := last; i >= first; i-- {
		s.Move(trip.of(i), func() { b.drawPiece(s, b.stacked[i], places[i], state.Owned) })
	}
}

func (b *Board) drawPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	s.Group(b.name+"/disc-"+words.Span(p.Discs), scene.Figure, b.design.Words.Discs(p.Discs), func() { b.paintPiece(s, p, r, owned) })
}

func (b *Board) paintPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	design := b.design
	edge := min(design.Hair(), b.row*discSize.outline)
	paint := scene.Pen(design.DiscInk, edge).Filled(design.Disc(p.Hi))
	ink := design.DiscInk
	if owned != nil && (p.Hi < owned.Lo || p.Lo > owned.Hi) {
		paint = scene.Pen(design.Line, edge).Filled(design.Tinted(paint.Fill))
		ink = design.InkOn(paint.Fill)
	}
	r = r.Inset(edge/2, edge/2+min(b.row*discSize.gap, edge/2))
	textWidth := r.W
	if p.Count() == 1 {
		s.Box(r, b.row*discSize.corner, paint)
	} else {
		top := b.width(p.below)
		textWidth = (top + r.W) / 2
		s.Polygon(paint, scene.Pt(r.MidX()-top/2, r.Y), scene.Pt(r.MidX()+top/2, r.Y),
			scene.Pt(r.Right(), r.Bottom()), scene.Pt(r.X, r.Bottom()))
	}
	text := words.Span(p.Discs)
	if b.Label != nil {
		text = b.Label(p.Discs)
	}
	textWidth -= 2 * edge
	style := design.Bold(max(design.Smallest, math.Floor(b.row*discSize.number))).In(ink)
	style = style.Shrink(text, textWidth-2*edge, design.Smallest)
	tallEnough := p.rows*b.row >= discSize.labelRow*design.Smallest-epsilon
	if !b.Tiny && tallEnough && style.Width(text) <= textWidth {
		s.Text(r.MidX(), r.MidY(), scene.Centre, style, text)
	}
}

// drawRefusal stops piece i, the disc of an illegal move, above its peg and over a cross. If the peg was empty, i is -1.
func (b *Board) drawRefusal(s *scene.Shot, m puzzle.Move, i int, places []scene.Rect) {
	const crossDrop = 1.3 // from the disc to the middle of the cross, in ems
	em := b.design.Smallest
	path := b.arc(b.pegX(m.From), b.pegX(m.To), b.row)
	cross := scene.Pt(path.from, b.pegTop+em)
	if b.Air {
		b.drawArc(s, path, b.design.Alert)
	} else {
		cross.X = path.to
	}
	switch {
	case i < 0:
	case b.Air:
		stopped := places[i]
		stopped.X = path.to - stopped.W/2
		stopped.Y = path.y + b.row/2 - stopped.H
		flight := path.flight(places[i], stopped, stopped.Y, path.shares(places[i].Y-stopped.Y, 0))
		s.Move(flight, func() { b.drawPiece(s, b.stacked[i], stopped, nil) })
		cross = scene.Pt(path.to, stopped.Bottom()+crossDrop*em)
	default: // there is no room above the pegs, so the disc stays
		b.drawPiece(s, b.stacked[i], places[i], nil)
	}
	b.drawCross(s, cross)
}

func (b *Board) drawCross(s *scene.Shot, at scene.Point) {
	const arm, strokesPerEm = 0.42, 4.5
	em := b.design.Smallest
	s.Box(scene.Around(at.X, at.Y, 2*em, 2*em), em, scene.Solid(b.design.Alert))
	pen := scene.Pen(b.design.OnFill, em/strokesPerEm)
	d := em * arm
	s.Line(pen, scene.Pt(at.X-d, at.Y-d), scene.Pt(at.X+d, at.Y+d))
	s.Line(pen, scene.Pt(at.X-d, at.Y+d), scene.Pt(at.X+d, at.Y-d))
}

// Still returns the state of a board that shows a stop without motion.
func Still(stop story.Stop) State {
	state := State{At: stop.Board}
	if stop.Moves() {
		state.Moved, _, _ = stop.Part().Moved()
		if part := stop.Part(); part.Illegal {
			state.Refused = &part.Move
		}
		if stop.Kind == story.Block {
			state.Block = state.Moved
		}
	}
	return state
}
