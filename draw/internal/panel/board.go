package panel

import (
	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A boardPanel shows the pegs. They belong to the running call: its discs and its roles.
type boardPanel struct {
	Script
	plan  board.Plan
	board *board.Board
}

// boardSize has what the board asks for.
var boardSize = struct {
	leastPitch, pitch    float64 // widths
	leastDiscs           float64 // the height above its foot
	hallShare            float64
	numberedShare, share float64 // of the area's height: when it is short, and at most
	grow                 float64
}{
	leastPitch: 110, pitch: 150,
	leastDiscs:    80,
	hallShare:     0.58,
	numberedShare: 0.4, share: 0.62,
	grow: 1.25,
}

// Board returns the maker of a puzzle's board.
func Board(h *narrator.Hanoi) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		plan := board.PlanFor(h.Run.Puzzle, s.Timeline.Stops)
		plan.RoleName = h.RoleName
		for _, stop := range s.Timeline.Stops {
			if block := stop.Block(); block.Count() > 0 {
				plan.Outlined[block] = true
			}
		}
		plan.Air = true
		plan.Roles = true
		plan.Travel = s.Timeline.Calls
		plan.NamesBlock = true
		return &boardPanel{Script: s, plan: plan}, nil
	}
}

// A bareBoard shows the discs alone, all in full colour.
type bareBoard struct{ boardPanel }

// BareBoard returns the maker of a board without roles or block.
func BareBoard(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		plan := board.PlanFor(p, s.Timeline.Stops)
		plan.Air = true
		return &bareBoard{boardPanel{Script: s, plan: plan}}, nil
	}
}

func (p *bareBoard) Draw(s *scene.Shot, i int) {
	p.board.Draw(s, "board", p.moving(p.Timeline.Stops[i]))
}

func (p *boardPanel) Needs(area scene.Rect, squeeze Squeeze) Needs {
	size := boardSize
	height := func(width float64) need {
		full := p.plan.Height(p.Design, width)
		least := min(p.plan.Foot(p.Design, width)+size.leastDiscs, area.H)
		switch squeeze {
		case ample:
			least = max(least, full)
		case hall:
			least = max(least, min(full, area.H*size.hallShare))
		case numbered:
			least = max(least, min(full, area.H*size.numberedShare))
		}
		return need{least: least, want: min(full, area.H*size.share), grow: size.grow}
	}
	pegs := float64(len(p.plan.Puzzle.Pegs))
	return Needs{need{least: size.leastPitch * pegs, want: size.pitch * pegs, grow: 1}, height}
}

func (p *boardPanel) Place(box scene.Rect) bool {
	p.board = board.New(p.Design, p.plan, box)
	return true
}

func (p *boardPanel) keepWordsWhole() float64 {
	p.plan.WholeWords = true
	return p.plan.WidthForNames(p.Design)
}

// moving returns the discs of a stop, and where they come from.
func (p *boardPanel) moving(stop story.Stop) board.State {
	state := board.Still(stop)
	state.NoArc = stop.Final && stop.Kind == story.Move
	if stop.Moves() {
		state.Before = p.Timeline.Before(stop)
	}
	return state
}

func (p *boardPanel) Draw(s *scene.Shot, i int) {
	stop := p.Timeline.Stops[i]
	before := p.Timeline.Stops[max(i-1, 0)]
	state := p.moving(stop)
	state.Block = stop.Block()
	if !stop.Final {
		state.Owned = &p.owner(stop).Discs
		state.Roles = &p.owner(stop).Task
	}
	if !stop.Moves() {
		state.RolesBefore = &p.owner(before).Task
	}
	p.board.Draw(s, "board", state)
}

func (p *boardPanel) owner(stop story.Stop) *story.Call {
	if stop.Call.IsTop() {
		return p.Timeline.Root()
	}
	return stop.Call
}
