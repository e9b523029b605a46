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
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// The slides that pose the puzzle.

// ruleDiscs is the size of the tower that shows the rules.
const ruleDiscs = 3

func (b *builder) goal() {
	p := b.puzzle()
	key := words.DeckGoal
	if !p.Start.IsTower() {
		key = words.DeckGather
	}
	title := b.say(key, narrator.Way(b.Design.Words, p, p.Start.PegOf(1), p.Goal))
	s := b.add(title, b.say(words.NoteGoal, words.With{"moves": b.Design.Words.Moves(b.solver(p).Count())}))
	s.area = s.area.Inset(0, slideSize.gap)
	grid := s.boards("goal", board.NewPlan(p), 2,
		view{label: b.say(words.Start), State: board.State{At: p.Start}},
		view{label: b.say(words.DeckEnd), State: board.State{At: puzzle.Tower(p.Discs(), p.Goal)}})
	_, start := grid.Places(0)
	_, end := grid.Places(1)
	const arrowGap, shaftEnd = 2, 8 // from each board, and from the tip back to the end of the line
	tip := scene.Pt(end.X-arrowGap, end.MidY())
	s.Group("arrow", scene.Figure, "", func() {
		s.Line(scene.Pen(b.Design.Accent, widget.Heavy), scene.Pt(start.Right()+arrowGap, tip.Y), scene.Pt(tip.X-shaftEnd, tip.Y))
		s.Arrowhead(tip, scene.Pt(1, 0), slideSize.gap, b.Design.Accent)
	})
}

// moved is the board after a move, with its arc.
func moved(before puzzle.Position, m puzzle.Move) board.State {
	return board.State{At: before.After(m), Before: before, Moved: story.Discs{Lo: m.Disc, Hi: m.Disc}}
}

// refused returns the first position of a puzzle's solution in which a move would break a rule, with that move.
func (b *builder) refused(p puzzle.Puzzle, fault puzzle.Fault) board.State {
	at := p.Start
	for m := range b.solver(p).Moves() {
		for from := range puzzle.Peg(len(p.Pegs)) {
			for to := range puzzle.Peg(len(p.Pegs)) {
				if p.Judge(at, from, to) == fault {
					disc := at.Top(from)
					return board.State{At: at, Moved: story.Discs{Lo: disc, Hi: disc}, Refused: &puzzle.Move{From: from, To: to}}
				}
			}
		}
		at = at.After(m)
	}
	return board.State{At: at}
}

func (b *builder) rules() {
	p := b.tower(ruleDiscs)
	plan := board.PlanEachDisc(p)
	first := slices.Collect(b.solver(p).Moves())[0]
	plan.Air = true
	b.add(b.say(words.DeckRules), b.say(words.NoteRules)).boards("rule", plan, 2,
		view{label: b.say(words.DeckOneDisc), State: moved(p.Start, first)},
		view{label: b.say(words.DeckNoLarger), State: b.refused(p, puzzle.OnSmaller)})
}

func (b *builder) thirdRule() {
	p := b.tower(ruleDiscs)
	plan := board.PlanEachDisc(p)
	plan.Air = true
	s := b.add(b.say(words.DeckThirdRule), b.say(words.NoteThirdRule))
	s.captionedBoard("third-rule", plan, b.refused(p, puzzle.Forbidden), "", narrator.ExtraRule(b.Design.Words, p))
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
	columns := b.columnsFor(p, len(views))
	for page := range slices.Chunk(views, 2*columns) {
		s := b.add(title, notes)
		if len(page) <= columns && len(views) > len(page) {
			s.area.H /= 2
		}
		s.boards(fmt.Sprint("move-", len(b.slides)), board.PlanEachDisc(p), columns, page...)
	}
}

// columnsFor returns how many of so many boards stand side by side, in two rows.
func (b *builder) columnsFor(p puzzle.Puzzle, boards int) int {
	const mostColumns, mostPegs, twoFullSlides = 3, 4, 8
	hasLongNames := b.Design.Note().Widest(p.Pegs...) > 2*b.Design.Smallest
	if hasLongNames || len(p.Pegs) > mostPegs || boards == twoFullSlides {
		return 2
	}
	return min((boards+1)/2, mostColumns)
}

func (b *builder) solversStates()  { b.states(panel.SolversMoves) }
func (b *builder) programsStates() { b.states(panel.RecordedMoves) }

func (b *builder) states(moves panel.MoveSource) {
	g, err := panel.NewGraph(b.Design, b.puzzle(), b.Subject.Story, moves)
	if err != nil {
		b.err = cmp.Or(b.err, err)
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
