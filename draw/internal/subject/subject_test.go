package subject

import (
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
)

func TestATraceWithoutAHeaderHasNoPegs(t *testing.T) {
	s, err := Of(storytest.Fibonacci(3), Options{Words: words.English})
	if err != nil || s.Hanoi != nil || s.Title() != "The calls of fib(3)" {
		t.Errorf("got %+v, %v", s, err)
	}
	if _, err := Of(storytest.Fibonacci(3), Options{Words: words.English, Call: "f({n})"}); err != ErrCall {
		t.Errorf("got %v", err)
	}
}
