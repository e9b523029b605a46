package draw

import (
	"fmt"
	"sync"

	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// A Replayed is a trace that is replayed once, and can then be drawn many times, at the same time too.
// Each of its methods does what the function of the same name does with the trace.
type Replayed struct {
	trace  *trace.Trace
	reader *subject.Reader

	// Only NewReplayedSolution sets these.
	solver     *solver.Solver
	lock       sync.Mutex
	recordings map[string]*Replayed // by their focus
}

// NewReplayed prepares a trace for many pictures. The first of them reports any fault in it.
// The trace must not change afterwards.
func NewReplayed(t *trace.Trace) *Replayed {
	return &Replayed{trace: t, reader: subject.NewReader(t)}
}

// NewReplayedSolution prepares a solver's run for many pictures. Each picture takes as much
// of the run as [Kind.Record] gives it, and those that take the same share one replay.
func NewReplayedSolution(s *solver.Solver) *Replayed {
	r := NewReplayed(nil)
	r.solver = s
	r.recordings = map[string]*Replayed{}
	return r
}

// forKind returns the trace that a kind of picture shows. Only that of a solver differs from kind to kind.
func (r *Replayed) forKind(k Kind, f Format, o Options) (*Replayed, error) {
	if r == nil || r.solver == nil {
		return r, nil
	}
	if err := k.checkRun(r.solver, f, o); err != nil {
		return nil, err
	}
	focus := k.focus(f, o)
	key := fmt.Sprint(focus.Depth, focus.First, focus.Last)
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.recordings[key] == nil {
		t, err := r.solver.Record(focus)
		if err != nil {
			return nil, err
		}
		r.recordings[key] = NewReplayed(t)
	}
	return r.recordings[key], nil
}

// Hanoi returns the puzzle that the pictures see in a program's trace when [Options.Call] is call.
// Its results are those of [recognise.Find], and must not be changed.
func (r *Replayed) Hanoi(call string) (*recognise.Hanoi, error) {
	return r.orEmpty().reader.Hanoi(call)
}

// orEmpty treats a nil or zero Replayed as a nil trace.
func (r *Replayed) orEmpty() *Replayed {
	if r == nil || r.reader == nil {
		return NewReplayed(nil)
	}
	return r
}

// of returns r if that is a replay of t, and else a new one.
func (r *Replayed) of(t *trace.Trace) *Replayed {
	if r != nil && r.trace == t {
		return r
	}
	return NewReplayed(t)
}

// subject reads the trace as the options say, for a picture in a format.
func (r *Replayed) subject(f Format, o Options) (*subject.Subject, error) {
	switch {
	case o.Focus.Depth < 0:
		return nil, problem("the depth is %d; it counts levels from 1", o.Focus.Depth)
	case (o.Focus.First == nil) != (o.Focus.Last == nil):
		return nil, problem("a range needs its first and its last move")
	}
	s, err := r.orEmpty().reader.Subject(subject.Options{
		Words:   o.catalogue(),
		Depth:   o.Focus.Depth,
		Call:    o.Call,
		Repeats: o.Repeats,
		Args:    o.Args,
		Work:    o.Work,
		Data:    o.Data,
		Order:   o.Order,
		Bare:    o.Plain,
		Whole:   f == Text || f == DOT, // their lines can be of any length
	})
	return s, advised(err)
}
