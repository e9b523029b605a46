package deck

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// The slides that pose the puzzle.

func (b *builder) goal() {
	p := b.puzzle()
	key := words.DeckGoal
	if !p.Start.IsTower() {
		key = words.DeckGather
	}
	s := b.add(b.say(key, words.With{"from": p.Pegs[p.Start.PegOf(1)], "to": p.Pegs[p.Goal]}),
		b.say(words.NoteGoal, words.With{"moves": b.Design.Words.Moves(b.solver(p).Count())}))
	s.area = s.area.Inset(0, slideSize.gap)
	grid := s.boards("goal", board.NewPlan(p), 2, view{label: b.say(words.Start), State: board.State{At: p.Start}},
		view{label: b.say(words.DeckEnd), State: board.State{At: puzzle.Tower(p.Discs(), p.Goal)}})
	_, start := grid.Places(0)
	_, end := grid.Places(1)
	tip := scene.Pt(end.X-2, end.MidY())
	s.Group("arrow", scene.Figure, "", func() {
		s.Line(scene.Pen(b.Design.Accent, 3), scene.Pt(start.Right()+2, tip.Y), scene.Pt(tip.X-8, tip.Y))
		s.Arrowhead(tip, scene.Pt(1, 0), slideSize.gap, b.Design.Accent)
	})
}

// moved is the board after a move, with its arc.
func moved(before puzzle.Position, m puzzle.Move) board.State {
	return board.State{At: before.After(m), Before: before, Moved: story.Discs{Lo: m.Disc, Hi: m.Disc}}
}

// refused returns the first move on a puzzle's way that would break a rule.
func (b *builder) refused(p puzzle.Puzzle, fault puzzle.Fault) board.State {
	at := p.Start
	for m := range b.solver(p).Moves() {
		for from := range puzzle.Peg(len(p.Pegs)) {
			for to := range puzzle.Peg(len(p.Pegs)) {
				if disc := at.Top(from); p.Judge(at, from, to) == fault {
					return board.State{At: at, Moved: story.Discs{Lo: disc, Hi: disc}, Refused: &puzzle.Move{From: from, To: to}}
				}
			}
		}
		at = at.After(m)
	}
	return board.State{At: at}
}

func (b *builder) rules() {
	p := b.tower(3)
	plan := board.PlanEachDisc(p)
	first := slices.Collect(b.solver(p).Moves())[0]
	plan.Air = true
	b.add(b.say(words.DeckRules), b.say(words.NoteRules)).boards("rule", plan, 2,
		view{label: b.say(words.DeckOneDisc), State: moved(p.Start, first)},
		view{label: b.say(words.DeckNoLarger), State: b.refused(p, puzzle.OnSmaller)})
}

func (b *builder) thirdRule() {
	p := b.tower(3)
	s := b.add(b.say(words.DeckThirdRule), b.say(words.NoteThirdRule))
	plan := board.PlanEachDisc(p)
	defer s.caption("", narrator.ExtraRule(b.Design.Words, p))()
	plan.Air = true
	s.boards("third-rule", plan, 1, view{State: b.refused(p, puzzle.Forbidden)})
}

func (b *builder) twoDiscs() {
	p := b.tower(2)
	title := b.say(words.DeckTwoDiscs, words.With{"moves": b.Design.Words.Moves(b.solver(p).Count())})
	b.moves(title, b.say(words.NoteTwoDiscs), p)
}

// moves shows the start and the board after each move, on as many slides as they need.
func (b *builder) moves(title, notes string, p puzzle.Puzzle) {
	views := []view{{label: b.say(words.Start), State: board.State{At: p.Start}}}
	at := p.Start
	for m := range b.solver(p).Moves() {
		at = at.After(m)
		label := fmt.Sprintf("%d: %s → %s", len(views), typeset.Isolated(p.Pegs[m.From]), typeset.Isolated(p.Pegs[m.To]))
		views = append(views, view{label: label, State: board.State{At: at}})
	}
	columns := min((len(views)+1)/2, 4)
	if b.Design.Note().Widest(p.Pegs...) > 2*b.Design.Smallest || len(p.Pegs) > 4 {
		columns = 2
	} else if len(views) == 9 {
		columns = 5
	}
	for page := range slices.Chunk(views, 2*columns) {
		s := b.add(title, notes)
		if len(page) <= columns && len(views) > len(page) {
			s.area.H /= 2
		}
		s.boards(fmt.Sprint("move-", len(b.slides)), board.PlanEachDisc(p), columns, page...)
	}
}

func (b *builder) solversStates()  { b.states(panel.SolversMoves) }
func (b *builder) programsStates() { b.states(panel.RecordedMoves) }

func (b *builder) states(moves panel.MoveSource) {
	g, err := panel.NewGraph(b.Design, b.puzzle(), b.Subject.Story, moves)
	b.err = cmp.Or(b.err, err)
	if err != nil {
		return
	}
	title := words.DeckStates
	if g.IsTour() {
		title = words.DeckAllStates
	}
	slide := b.add(b.say(title), "")
	g.Place(slide.area)
	g.Draw(&slide.Scene, math.MaxInt-1)
}

// legend explains the signs of a film's board beside one that has them all.
func (b *builder) legend() {
	const boardShare = 0.5
	run := b.solve(b.tower(4), trace.Focus{})
	t, _ := run.Timeline(false, nil, nil)
	i := slices.IndexFunc(t.Stops, func(s story.Stop) bool { return s.Kind == story.Move && s.Call.Level > 0 && s.Block().Count() > 0 })
	stop := t.Stops[max(i, 1)]
	s := b.add(b.say(words.LegendTitle), "")
	plan := board.PlanEachDisc(run.Hanoi.Run.Puzzle)
	state := moved(t.Before(stop), stop.Part().Move)
	keys := s.area
	state.Block = stop.Block()
	state.Owned = &stop.Call.Discs
	state.Roles = &stop.Call.Task
	plan.Air = true
	plan.Roles = true
	plan.RoleName = run.Hanoi.RoleName
	s.area.W *= boardShare
	s.boards("board", plan, 1, view{State: state})
	design := b.Design
	size := slideSize
	s.area = scene.At(s.area.Right()+2*size.gap, keys.Y, keys.W-s.area.W-2*size.gap, keys.H)
	for i, key := range []words.Key{words.LegendBlock, words.LegendTinted, words.LegendArc, words.LegendRoles} {
		row := s.take(keys.H / 4)
		r := scene.At(row.X, row.MidY()-size.gap, 4*size.gap, 2*size.gap)
		s.Group(fmt.Sprint("key-", i), scene.Prose, "", func() {
			switch dashed := scene.Pen(design.Accent, 2).Dashed(5); key {
			case words.LegendBlock:
				s.Box(r, size.radius, dashed.Filled(design.Tint))
			case words.LegendTinted:
				s.Box(r, size.radius, scene.Pen(design.Line, design.Hair()).Filled(design.Tinted(design.Disc(4))))
			case words.LegendArc:
				s.Curve(dashed, scene.Pt(r.X, r.Bottom()), scene.Pt(r.X, r.Y-8), scene.Pt(r.Right(), r.Y-8), scene.Pt(r.Right(), r.MidY()))
				s.Arrowhead(scene.Pt(r.Right(), r.Bottom()), scene.Pt(0, 1), size.gap, design.Accent)
			default:
				s.Box(r, r.H/2, scene.Solid(design.Accent))
			}
			row.X = r.Right() + 1.5*size.gap
			row.W = row.W - r.W - 1.5*size.gap
			lines, style, _ := s.fitted(design.Sans(design.Smallest), b.say(key), row.W)
			s.write(row, scene.Left, style, lines)
		})
	}
}
