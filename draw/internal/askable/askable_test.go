package askable

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/trace"
)

var filter = Filter{Label: (*story.Call).Text, LastCall: 100}

func replayed(t *testing.T, recording *trace.Trace) *story.Story {
	t.Helper()
	s, err := story.OfRecursion(recording)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func expect(t *testing.T, calls []*story.Call, want string) {
	t.Helper()
	var labels []string
	for _, c := range calls {
		labels = append(labels, c.Text())
	}
	if got := strings.Join(labels, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachCallIsNamedOnceAndWithinReach(t *testing.T) {
	s := replayed(t, storytest.Fibonacci(4))
	expect(t, filter.Calls(s), "fib(4) fib(3) fib(2) fib(1) fib(0)")
	expect(t, Filter{Label: filter.Label, LastCall: 2}.Calls(s), "fib(4) fib(3)")
}

func TestAStackOfTwoIsAskedForOnlyIfNoneIsDeeper(t *testing.T) {
	expect(t, filter.WithStack(filter.Calls(replayed(t, storytest.Fibonacci(2)))), "fib(1) fib(0)")
	expect(t, filter.WithStack(filter.Calls(replayed(t, storytest.Fibonacci(9)))), "fib(7) fib(6) fib(5) fib(4)")
}

func TestWhatIsCutShortIsAskedForOnlyIfItCanBeCopied(t *testing.T) {
	long := strings.Repeat("a", 40)
	var rec trace.Recorder
	rec.Call("f", 2, long)
	rec.Call("f", 1, long)
	rec.Return(long)
	rec.Call("f", 0, "b"+long)
	rec.Return(0)
	rec.Return(1)
	s := replayed(t, rec.Trace())
	handedDown := s.Root().Calls()[0]
	own := s.Root().Calls()[1]
	if !filter.CanWrite(handedDown) || filter.CanWrite(own) {
		t.Error("only the argument of the first call can be copied")
	}
	if HasResult(handedDown) || !HasResult(own) {
		t.Error("only a whole result can be written")
	}
	if !filter.HasCaller(handedDown) || filter.HasSequel(handedDown) || !filter.HasSequel(own) {
		t.Error("the next step can be written only if it is whole")
	}
}
