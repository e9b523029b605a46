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
	Block  bool         // outline Moved
	Owned  *story.Discs // these are in colour and the rest fade; nil is all

	Roles, RolesBefore *puzzle.Task
	Refused            *puzzle.Move // an illegal move: its disc stops above the peg
}

// Draw adds the board to a shot, as a group with a name.
func (b *Board) Draw(s *scene.Shot, name string, state State) {
	named := *b
	named.name = name
	s.Group(name, scene.Figure, narrator.Position(b.look.Words, b.Puzzle, state.At), func() {
		b.DrawEmpty(s)
		b.drawRoles(s, name, state)
		named.drawDiscs(s, state)
	})
}

func (b *Board) drawDiscs(s *scene.Shot, state State) {
	places := b.places(state.At)
	first := slices.IndexFunc(b.parts, func(p piece) bool { return p.Lo == state.Moved.Lo })
	last := slices.IndexFunc(b.parts, func(p piece) bool { return p.Hi == state.Moved.Hi })
	if first < 0 || last < first {
		first, last = 0, -1
	}
	for i := len(b.parts) - 1; i >= 0; i-- {
		if i < first || i > last {
			b.drawPiece(s, b.parts[i], places[i], state.Owned)
		}
	}
	if m := state.Refused; m != nil {
		b.drawRefusal(s, *m, first, last, places)
		return
	}
	if last < 0 {
		return
	}
	motion := func(int) func(float64) scene.Point { return nil }
	together := state.Before == state.Before.Place(state.Moved.Lo, state.Moved.Hi, state.Before.PegOf(state.Moved.Hi))
	if b.Air && state.Before.Discs() > 0 {
		was := b.places(state.Before)
		motion = func(i int) func(float64) scene.Point { return flight(was[i], places[i], b.lane(i, last)) }
		if together {
			b.drawArc(s, was[last].MidX(), places[last].MidX(), b.look.Accent)
		}
	}
	if whole := places[first].Union(places[last]); state.Block && math.Abs(places[first].MidX()-places[last].MidX()) < 1 {
		pad := min(b.pitch*0.035, b.look.Smallest/2)
		var with func(float64) scene.Point
		if together { // else the outline waits where the discs will meet
			with = motion(last)
		}
		s.Move(with, func() {
			top := min(pad, b.row/4)
			s.Box(scene.At(whole.X-pad, whole.Y-top, whole.W+2*pad, whole.H+top-b.look.Hair()/2), pad,
				scene.Pen(b.look.Accent, b.look.Hair()*1.3).Dashed(b.look.Smallest/3.5).Filled(b.look.Tint))
		})
	}
	for i := last; i >= first; i-- {
		s.Move(motion(i), func() { b.drawPiece(s, b.parts[i], places[i], state.Owned) })
	}
}

func (b *Board) drawPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	s.Group(b.name+"/disc-"+words.Span(p.Discs), scene.Figure, b.look.Words.Discs(p.Discs), func() { b.paintPiece(s, p, r, owned) })
}

func (b *Board) paintPiece(s *scene.Shot, p piece, r scene.Rect, owned *story.Discs) {
	look, edge := b.look, min(b.look.Hair(), b.row/8)
	paint, ink := scene.Pen(look.DiscInk, edge).Filled(look.Disc(p.Hi)), look.DiscInk
	if owned != nil && (p.Hi < owned.Lo || p.Lo > owned.Hi) {
		paint, ink = scene.Pen(look.Line, edge).Filled(look.Panel), look.Muted
	}
	r = r.Inset(edge/2, edge/2+min(b.row/40, edge/2))
	room := r.W
	if p.Count() == 1 {
		s.Box(r, b.row*0.36, paint)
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
	style := look.Bold(max(look.Smallest, float64(int(b.row*0.62)))).In(ink).Shrink(text, room-4*edge, look.Smallest)
	if !b.Tiny && p.rows*b.row >= size.labelRow*look.Smallest-1e-6 && style.Width(text) <= room-2*edge {
		s.Text(r.MidX(), r.MidY(), scene.Centre, style, text)
	}
}

// drawArc shows in a still picture where the last move came from and went.
func (b *Board) drawArc(s *scene.Shot, from, to float64, c scene.Color) {
	em := b.look.Smallest
	if from == to {
		return
	}
	head, y := em*0.6, b.pegTop-em/6
	top := y - min((y-b.box.Y)*1.2, 3*em+b.pitch/16)
	if top > y-head*1.2 {
		return
	}
	s.Curve(scene.Pen(c, b.look.Hair()*1.5).Dashed(em/3.5),
		scene.Pt(from, y), scene.Pt(from, top), scene.Pt(to, top), scene.Pt(to, y-head*0.8))
	s.Arrowhead(scene.Pt(to, y), scene.Pt(0, 1), head, c)
}

// drawRefusal stops the disc of an illegal move above its peg, beside a cross.
func (b *Board) drawRefusal(s *scene.Shot, m puzzle.Move, i, last int, places []scene.Rect) {
	em := b.look.Smallest
	mark := scene.Pt(b.pegX(m.From), b.pegTop+em)
	if b.drawArc(s, b.pegX(m.From), b.pegX(m.To), b.look.Alert); last >= 0 {
		at := places[i]
		at.X, at.Y = b.pegX(m.To)-at.W/2, b.lane(i, i)
		s.Move(flight(places[i], at, at.Y), func() { b.drawPiece(s, b.parts[i], at, nil) })
		mark = scene.Pt(b.pegX(m.To), at.Bottom()+1.3*em) // on the peg, where it bars the way
	}
	s.Box(scene.Around(mark.X, mark.Y, 2*em, 2*em), em, scene.Solid(b.look.Alert))
	pen, d := scene.Pen(b.look.OnFill, em/4.5), em*0.42
	s.Line(pen, scene.Pt(mark.X-d, mark.Y-d), scene.Pt(mark.X+d, mark.Y+d))
	s.Line(pen, scene.Pt(mark.X-d, mark.Y+d), scene.Pt(mark.X+d, mark.Y-d))
}

// Still returns the state of a board that shows a stop without motion.
func Still(stop story.Stop) State {
	state := State{At: stop.Board}
	if stop.Moves() {
		state.Moved, _, _ = stop.Part().Moved()
		state.Block = stop.Kind == story.Block
	}
	return state
}
