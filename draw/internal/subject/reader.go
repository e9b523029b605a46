package subject

import (
	"fmt"
	"sync"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/recognise"
	"github.com/hanoi/hanoi/trace"
)

// A Reader gives the subject of one trace, for any options. It replays the trace
// once, and again only for options that change its calls. It is safe for concurrent use.
type Reader struct {
	trace   *trace.Trace
	run     func() (*notation.Run, error) // nil unless the solver made the trace
	program func() *trace.Program         // nil unless the trace was recorded from a program
	hanoi   memo[string, *recognise.Hanoi]
	data    memo[string, *owned.Run]
	stories memo[storyKey, *story.Story]
}

// A storyKey holds the options that change the calls of a story.
type storyKey struct {
	words   *words.Catalogue // long numbers are told in them
	roles   string           // the notation that settles the roles of a program's arguments
	args    string
	repeats bool
	whole   bool
}

// NewReader returns the reader of a trace, which must not change afterwards.
func NewReader(t *trace.Trace) *Reader {
	return &Reader{
		trace:   t,
		run:     sync.OnceValues(func() (*notation.Run, error) { return notation.RunOf(t) }),
		program: sync.OnceValue(t.Program),
	}
}

// Subject decides what the trace is of. What is wrong with the trace is a *trace.Error.
func (r *Reader) Subject(o Options) (*Subject, error) {
	run, err := r.run()
	switch {
	case err != nil:
		return nil, err
	case run != nil:
		return r.solution(*run, o)
	case r.program() != nil:
		return r.anyProgram(o)
	}
	return r.otherTrace(o)
}

// Hanoi looks for the puzzle in a program's trace. It returns what [recognise.Find] does.
func (r *Reader) Hanoi(call string) (*recognise.Hanoi, error) {
	return r.hanoi.get(call, func() (*recognise.Hanoi, error) { return recognise.Find(r.trace, call) })
}

// story returns a story that the caller may change. Only its calls are shared, and they must stay as they are.
func (r *Reader) story(roles string, o Options, replay func() (*story.Story, error)) (*story.Story, error) {
	key := storyKey{roles: roles, args: fmt.Sprintf("%q", o.Args), repeats: o.Repeats, whole: o.Whole, words: o.Words}
	shared, err := r.stories.get(key, func() (*story.Story, error) {
		s, err := replay()
		if err == nil && o.Whole {
			s.KeepWhole()
		}
		return s, err
	})
	if err != nil {
		return nil, err
	}
	own := shared.OpenTo(o.Depth)
	own.Numbered = o.Order
	return own, nil
}

// A memo computes the value for each key once. The zero memo is empty.
type memo[Key comparable, Value any] struct {
	lock   sync.Mutex
	values map[Key]func() (Value, error)
}

func (m *memo[Key, Value]) get(key Key, compute func() (Value, error)) (Value, error) {
	m.lock.Lock()
	if m.values == nil {
		m.values = map[Key]func() (Value, error){}
	}
	if m.values[key] == nil {
		m.values[key] = sync.OnceValues(compute)
	}
	value := m.values[key]
	m.lock.Unlock()
	return value()
}
