package panel

import (
	"github.com/hanoi/hanoi/draw/internal/board"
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

// boardSize has the room of the board.
var boardSize = struct {
	least, leastPitch, pitch float64 // widths
	leastDiscs               float64 // the height above its foot
	numberedShare, share     float64 // of the area's height: when it is short, and at most
}{
	least: 370, leastPitch: 90, pitch: 150,
	leastDiscs:    80,
	numberedShare: 0.4, share: 0.62,
}

// Board returns the maker of a puzzle's board.
func Board(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		plan := board.PlanFor(p, s.Timeline.Stops)
		plan.Air, plan.Roles, plan.Travel = true, true, s.Timeline.Calls
		return &boardPanel{Script: s, plan: plan}, nil
	}
}

func (p *boardPanel) Room(area scene.Rect, fit Fit) Room {
	pegs, size := float64(len(p.plan.Puzzle.Pegs)), boardSize
	return Room{need{max(size.least, size.leastPitch*pegs), size.pitch * pegs, 1}, func(width float64) need {
		full := p.plan.Height(p.Look, width)
		least := []float64{ample: full, numbered: min(full, area.H*size.numberedShare), cramped: 0}[fit]
		return need{max(least, min(p.plan.Foot(p.Look, width)+size.leastDiscs, area.H)), min(full, area.H*size.share), 1.25}
	}}
}

func (p *boardPanel) Place(box scene.Rect) bool {
	p.board = board.New(p.Look, p.plan, box)
	return true
}

func (p *boardPanel) Draw(s *scene.Shot, i int) {
	stop, before := p.Timeline.Stops[i], p.Timeline.Stops[max(i-1, 0)]
	state := board.Still(stop)
	state.Owned, state.Roles = &p.owner(stop).Discs, &p.owner(stop).Task
	if stop.Moves() {
		state.Before = p.Timeline.Before(stop)
	} else {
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
