package recognise

import "github.com/hanoi/hanoi/trace"

// A moveLog is the moves that a program made. They are read from the prints of its calls, from its lists,
// or from what it prints after the recursion.
type moveLog struct {
	moves       map[moment]loggedMove
	sites       map[moveSite]bool
	names       []string // by peg; nil if the pegs have none
	fromLists   bool
	disordered  bool // one of those lists has had a larger disc on a smaller one
	leavesDiscs bool // the tower in those lists has more than n discs
	mayMislabel bool // see [Hanoi.MayMislabel]
	doubtful    bool // other lines name a call's pegs too, or one call moves in two wordings
}

// A moment is the point in a call when so many of its events have happened.
type moment struct {
	call   *trace.Call
	events int
}

// A loggedMove goes from one peg to another.
type loggedMove struct {
	from, to int
	line     int // of the source; 0 if it is not known
}

// A moveSite is a statement that reports or makes a move. It records which slots are the move's source and target.
type moveSite struct {
	line             int
	fromSlot, toSlot int
	byOrderAlone     bool // no word or arrow says which peg is which
}

func (s moveSite) goes(fromSlot, toSlot int) bool {
	return s.fromSlot == fromSlot && s.toSlot == toSlot
}

func newMoveLog(names []string) *moveLog {
	return &moveLog{moves: map[moment]loggedMove{}, sites: map[moveSite]bool{}, names: names}
}
