package databoard

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// At returns what a board shows at a stop.
// Outside all calls, that is the last outermost one as it ended, or else the first before it begins.
func At(run *owned.Run, stop story.Stop) Moment {
	var last *owned.Call // that the running call has made
	for _, part := range slices.Backward(stop.Call.Parts[:stop.Step+1]) {
		if part.Call != nil {
			last = run.CallOf(part.Call.Source)
			break
		}
	}
	if stop.Call.IsTop() && last != nil {
		return Moment{Running: last, State: last.Last(), Clock: last.End}
	}
	if stop.Call.IsTop() {
		first := run.CallOf(nextCall(stop.Call.Parts, true).Source)
		return Moment{Running: first, State: first.Start(), Clock: first.Begin - 1}
	}
	m := Moment{Running: run.CallOf(stop.Call.Source), State: stop.State()}
	m.Clock = m.Running.Begin
	if last != nil && last.Returned {
		m.Clock = last.End
	}
	if m.State == nil {
		m.State = m.Running.Start()
	}
	if stop.Kind == story.Block {
		m.Block = last
	} else if next := nextCall(stop.Call.Parts[stop.Step+1:], false); next != nil {
		m.Block = run.CallOf(next.Source)
	}
	return m
}

// nextCall returns the first call among some parts. A helper before it may decide what that call gets, and so hides it.
func nextCall(parts []story.Part, pastHelpers bool) *story.Call {
	for _, part := range parts {
		if part.Call != nil || part.IsHelper && !pastHelpers {
			return part.Call
		}
	}
	return nil
}

// Boards are those of all recursions of a run, in one place. Each shows while its recursion runs.
type Boards map[*owned.Recursion]Board

// OfRun returns a board for each recursion that has data.
func OfRun(run *owned.Run, o Options) Boards {
	boards := Boards{}
	for _, r := range run.Recursions {
		if board := New(r, o); board != nil {
			boards[r] = board
		}
	}
	return boards
}

// Height returns the most that any of them asks for.
func (boards Boards) Height(width float64) (least, want float64) {
	for _, board := range boards {
		ownLeast, ownWant := board.Height(width)
		least = max(least, ownLeast)
		want = max(want, ownWant)
	}
	return least, want
}

// Place lays all of them out in one box.
func (boards Boards) Place(box scene.Rect) {
	for _, board := range boards {
		board.Place(box)
	}
}

// Draw adds nothing while a recursion without data runs.
func (boards Boards) Draw(s *scene.Shot, name string, now, before Moment) {
	if board := boards[now.Running.Recursion]; board != nil {
		board.Draw(s, name, now, before)
	}
}

// Describe says in words what Draw shows.
func (boards Boards) Describe(now Moment) string {
	if board := boards[now.Running.Recursion]; board != nil {
		return board.Describe(now)
	}
	return ""
}
