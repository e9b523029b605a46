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
	first = slices.IndexFunc(b.parts, func(p piece) bool { return p.Lo == d.Lo })
	last = slices.IndexFunc(b.parts, func(p piece) bool { return p.Hi == d.Hi })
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
	for i := len(b.parts) - 1; i >= 0; i-- {
		if i < first || i > last {
			b.drawPiece(s, b.parts[i], places[i], state.Owned)
		}
	}
	if m := state.Refused; m != nil {
		b.drawRefusal(s, *m, last, places)
		return
	}
	for i := last; i >= first; i-- {
		s.Move(trip.of(i), func() { b.drawPiece(s, b.parts[i], places[i], state.Owned) })
	}
}

func (b *Board) drawPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	s.Group(b.name+"/disc-"+words.Span(p.Discs), scene.Figure, b.design.Words.Discs(p.Discs), func() { b.paintPiece(s, p, r, owned) })
}

func (b *Board) paintPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	design, edge := b.design, min(b.design.Hair(), b.row/8)
	paint := scene.Pen(design.DiscInk, edge).Filled(design.Disc(p.Hi))
	ink := design.DiscInk
	if owned != nil && (p.Hi < owned.Lo || p.Lo > owned.Hi) {
		paint = scene.Pen(design.Line, edge).Filled(design.Tinted(paint.Fill))
		ink = design.InkOn(paint.Fill)
	}
	r = r.Inset(edge/2, edge/2+min(b.row/40, edge/2))
	room := r.W
	if p.Count() == 1 {
		s.Box(r, b.row*size.corner, paint)
	} else {
		top := b.width(p.below)
		room = (top + r.W) / 2
		s.Polygon(paint, scene.Pt(r.MidX()-top/2, r.Y), scene.Pt(r.MidX()+top/2, r.Y),
			scene.Pt(r.Right(), r.Bottom()), scene.Pt(r.X, r.Bottom()))
	}
	text := words.Span(p.Discs)
	if b.Label != nil {
		text = b.Label(p.Discs)
	}
	style := design.Bold(max(design.Smallest, math.Floor(b.row*size.number))).In(ink).Shrink(text, room-4*edge, design.Smallest)
	if !b.Tiny && p.rows*b.row >= size.labelRow*design.Smallest-1e-6 && style.Width(text) <= room-2*edge {
		s.Text(r.MidX(), r.MidY(), scene.Centre, style, text)
	}
}

// drawRefusal stops the disc of an illegal move above its peg, beside a cross.
func (b *Board) drawRefusal(s *scene.Shot, m puzzle.Move, i int, places []scene.Rect) {
	em := b.design.Smallest
	way := b.arc(b.pegX(m.From), b.pegX(m.To), b.row)
	mark := scene.Pt(b.pegX(m.From), b.pegTop+em)
	if !b.Air { // there is no room above the pegs
		mark.X = way.to
		if i >= 0 {
			b.drawPiece(s, b.parts[i], places[i], nil)
		}
	} else if b.drawArc(s, way, b.design.Alert); i >= 0 {
		at := places[i]
		at.X, at.Y = way.to-at.W/2, way.y+b.row/2-at.H
		s.Move(way.flight(places[i], at, at.Y, way.shares(places[i].Y-at.Y, 0)), func() { b.drawPiece(s, b.parts[i], at, nil) })
		mark = scene.Pt(way.to, at.Bottom()+1.3*em) // on the peg, where it bars the way
	}
	s.Box(scene.Around(mark.X, mark.Y, 2*em, 2*em), em, scene.Solid(b.design.Alert))
	pen := scene.Pen(b.design.OnFill, em/4.5)
	d := em * 0.42
	s.Line(pen, scene.Pt(mark.X-d, mark.Y-d), scene.Pt(mark.X+d, mark.Y+d))
	s.Line(pen, scene.Pt(mark.X-d, mark.Y+d), scene.Pt(mark.X+d, mark.Y-d))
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
