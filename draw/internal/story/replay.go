package story

import (
	"errors"
	"math"
	"math/big"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A replay goes through a trace's events and builds the story.
type replay struct {
	*Story
	reader   reader
	clock    int      // the events so far; a call counts when it begins and when it ends
	begun    *big.Int // the calls so far
	board    puzzle.Position
	done     *big.Int // the moves so far
	cursor   Cursor
	previous *trace.Event // the one before, in the same call; nil if there is none
}

// A reader knows what the events of one kind of trace mean.
type reader interface {
	// begin and end are told of a call before and after its parts.
	begin(r *replay, c *Call) error
	end(r *replay, c *Call) error
	// event reads an action or printed text inside a call.
	event(r *replay, in *Call, e trace.Event) (Part, error)
}

// errNoPart is what a reader returns for an event that is not a step of its call.
var errNoPart = errors.New("no part")

// replay fills the story in. What is wrong with the trace is a *trace.Error.
func (s *Story) replay(t *trace.Trace, by reader) error {
	s.CutShort = s.CutShort || t.CutShort()
	s.typed = t.Typed
	s.Top = &Call{Level: -1, End: math.MaxInt}
	r := replay{Story: s, reader: by, board: s.Start, done: zero, begun: zero}
	if err := r.parts(s.Top, t.Events); err != nil {
		return err
	}
	s.events = r.clock
	s.printedAll = r.cursor
	s.speller = s.newSpeller()
	if s.Root() == nil {
		return &trace.Error{Reason: "the trace holds no call"}
	}
	return nil
}

// part replays one event of a call, with all that happens inside it.
func (r *replay) part(in *Call, e trace.Event) (part Part, err error) {
	if e.Call == nil {
		return r.reader.event(r, in, e)
	}
	r.begun = sum(r.begun, one)
	c := &Call{Order: r.begun, Parent: in, Step: len(in.Parts), Level: in.Level + 1, Source: e.Call, Begin: r.clock,
		Line: e.At, printedBefore: r.cursor, isCutOff: r.cutOff[e.Call]}
	if err := r.reader.begin(r, c); err != nil {
		return part, err
	}
	if err := r.parts(c, e.Call.Events); err != nil {
		return part, err
	}
	if fold := e.Call.Fold; fold != nil {
		if fold.Calls == nil || fold.Actions == nil || fold.Calls.Sign() < 0 || fold.Actions.Sign() < 0 {
			return part, errors.New("a folded call needs its two counts, each from 0")
		}
		c.Inner = fold.Calls
		r.begun = sum(r.begun, fold.Calls)
	}
	r.clock++
	c.End = r.clock
	if !e.Call.Returned {
		c.End = math.MaxInt
	}
	return Part{Call: c}, r.reader.end(r, c)
}

// parts replays the events of a call, and counts what happens in it.
func (r *replay) parts(c *Call, events []trace.Event) error {
	c.Inner = zero
	c.Moves = zero
	c.Parts = make([]Part, 0, len(events))
	r.previous = nil
	for i, e := range events {
		r.clock++
		part, err := r.part(c, e)
		r.previous = &events[i]
		if err == errNoPart {
			continue
		}
		if _, hasLine := err.(*trace.Error); hasLine {
			return err
		}
		if err != nil {
			return &trace.Error{Line: e.Line, Reason: err.Error()}
		}
		part.Clock = r.clock
		part.Board = r.board
		part.Done = r.done
		part.Printed = r.cursor
		part.State = e.State
		part.site = e.Site
		part.Line = e.At
		c.Parts = append(c.Parts, part)
		c.Moves = sum(c.Moves, part.Moves())
		if part.Call != nil {
			c.Inner = sum(c.Inner, sum(part.Call.Inner, one))
		}
	}
	return nil
}

// sum returns a plus b. To save memory, the result may be one of them.
func sum(a, b *big.Int) *big.Int {
	switch {
	case a.Sign() == 0:
		return b
	case b.Sign() == 0:
		return a
	}
	return new(big.Int).Add(a, b)
}

// Sum returns a new number that is a plus b.
func Sum(a *big.Int, b int) *big.Int { return new(big.Int).Add(a, big.NewInt(int64(b))) }
