package solver

import (
	"errors"
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/trace"
)

// overviewCalls is how much of the top of the tree stays open whatever the
// range, so that a picture of the tree is the same with a range as without.
const overviewCalls = 300

// A Size says how much a focus shows.
type Size struct {
	Calls *big.Int // recorded calls, open or folded
	Steps *big.Int // moves and folded calls that lie in the range
}

// Size counts what Record would record, without recording it.
func (s *Solver) Size(f trace.Focus) (Size, error) {
	v, err := s.view(f)
	if err != nil {
		return Size{}, err
	}
	t := v.tally(s.root, 0, new(big.Int))
	return Size{Calls: t.calls, Steps: t.steps}, nil
}

// Record returns the trace of the recursion. Calls below f.Depth, and calls
// that have no part in the range, are folded. A run that is still too long is a
// [*trace.LimitError].
func (s *Solver) Record(f trace.Focus) (*trace.Trace, error) {
	v, err := s.view(f)
	if err != nil {
		return nil, err
	}
	events := v.tally(s.root, 0, new(big.Int)).events
	if events.Cmp(big.NewInt(trace.MaxEvents)) > 0 {
		return nil, &trace.LimitError{Events: events}
	}
	header := s.header
	header.Depth = f.Depth
	var rec trace.Recorder
	made := new(big.Int)
	var record func(sub *subproblem, level int)
	record = func(sub *subproblem, level int) {
		if v.folds(sub, level, made) {
			header.Fold(&rec, sub.task, sub.calls, sub.moves)
			made.Add(made, sub.moves)
			return
		}
		header.Begin(&rec, sub.task)
		for _, p := range sub.parts {
			if p.call != nil {
				record(p.call, level+1)
			} else {
				header.Move(&rec, p.move)
				made.Add(made, one)
			}
		}
		rec.Return(nil)
	}
	record(s.root, 0)
	rec.Trace().About = header.About()
	return rec.Trace(), nil
}

// A view decides which calls a focus folds.
type view struct {
	depth       int
	first, last *big.Int
	overview    int              // levels that the range does not fold
	whole       map[placed]tally // of the calls that lie wholly in the range
}

// A placed is a subproblem on one level of the tree.
type placed struct {
	subproblem *subproblem
	level      int
}

// A tally counts what would be recorded of a call.
type tally struct{ calls, steps, events *big.Int }

func (s *Solver) view(f trace.Focus) (*view, error) {
	if s.top() == nothing {
		return nil, errors.New("the solver has no puzzle; make it with New")
	}
	v := &view{depth: f.Depth, first: one, last: s.root.moves, whole: map[placed]tally{}}
	switch {
	case f.Depth < 0:
		return nil, fmt.Errorf("the depth is %d; it counts levels from 1", f.Depth)
	case f.First == nil && f.Last == nil:
		return v, nil
	case f.First == nil || f.Last == nil:
		return nil, errors.New("a range needs its first and its last move")
	case f.First.Sign() <= 0 || f.First.Cmp(f.Last) > 0 || f.Last.Cmp(v.last) > 0:
		return nil, fmt.Errorf("the range %d-%d is not within the moves, 1 to %d", f.First, f.Last, v.last)
	}
	v.first = f.First
	v.last = f.Last
	v.overview = s.overviewLevels()
	return v, nil
}

// overviewLevels returns how many levels of the tree hold at most overviewCalls together.
func (s *Solver) overviewLevels() (levels int) {
	row := []*subproblem{s.root}
	calls := len(row)
	for len(row) > 0 && calls <= overviewCalls {
		var below []*subproblem
		for _, sub := range row {
			for _, p := range sub.parts {
				if p.call != nil {
					below = append(below, p.call)
				}
			}
		}
		row = below
		calls += len(row)
		levels++
	}
	return levels
}

// folds reports whether a call that begins after so many moves is folded. The
// call that makes the move before the range is open: it is the first picture.
func (v *view) folds(sub *subproblem, level int, before *big.Int) bool {
	if sub.calls.Sign() == 0 && sub.moves.Cmp(one) <= 0 {
		return false // nothing to hide
	}
	if v.depth > 0 && level >= v.depth {
		return true
	}
	if level < v.overview {
		return false
	}
	next := new(big.Int).Add(before, sub.moves)
	next.Add(next, one) // the move that follows the call
	endsEarly := next.Cmp(v.first) < 0
	beginsLate := before.Cmp(v.last) >= 0 && sub.moves.Sign() > 0
	return endsEarly || beginsLate
}

// tally counts a call that begins after so many moves.
func (v *view) tally(sub *subproblem, level int, before *big.Int) tally {
	after := new(big.Int).Add(before, sub.moves)
	inside := new(big.Int).Add(before, one).Cmp(v.first) >= 0 && after.Cmp(v.last) <= 0
	if t, ok := v.whole[placed{sub, level}]; ok && inside {
		return t
	}
	t := tally{calls: big.NewInt(1), steps: new(big.Int), events: big.NewInt(2)} // it begins, and returns
	if v.folds(sub, level, before) {
		if sub.moves.Sign() > 0 && after.Cmp(v.first) >= 0 && before.Cmp(v.last) < 0 {
			t.steps.Set(one)
		}
		return t
	}
	made := new(big.Int).Set(before)
	for _, p := range sub.parts {
		if p.call != nil {
			inner := v.tally(p.call, level+1, made)
			t.calls.Add(t.calls, inner.calls)
			t.steps.Add(t.steps, inner.steps)
			t.events.Add(t.events, inner.events)
			made.Add(made, p.call.moves)
			continue
		}
		t.events.Add(t.events, one)
		made.Add(made, one)
		if made.Cmp(v.first) >= 0 && made.Cmp(v.last) <= 0 {
			t.steps.Add(t.steps, one)
		}
	}
	if inside {
		v.whole[placed{sub, level}] = t
	}
	return t
}
