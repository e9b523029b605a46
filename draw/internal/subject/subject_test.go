package subject

import (
	"bytes"
	"os"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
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

func TestEachTraceHasItsTopic(t *testing.T) {
	for name, want := range map[string]Topic{
		"v1-hanoi":               Solution,
		"v1-program-java-hanoi":  HanoiProgram,
		"v1-program-wrong-hanoi": Attempt,
		"v1-program-queens":      OtherProgram,
		"v1-sort":                OtherTrace,
	} {
		text, err := os.ReadFile("../../../testdata/traces/" + name + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		recording, err := trace.Read(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		reader := NewReader(recording)
		whole, err := reader.Subject(Options{Words: words.English})
		if err != nil || whole.Topic != want {
			t.Fatalf("%s: got %+v, %v", name, whole, err)
		}
		if (whole.Hanoi != nil) != want.In(Textbook) || (whole.Recursion != nil) != want.In(OtherRecursion) {
			t.Errorf("%s has the wrong narrators", name)
		}
		folded, err := reader.Subject(Options{Words: words.English, Depth: 1, Order: true})
		if err != nil || folded.Top != whole.Top {
			t.Errorf("%s is replayed again (%v)", name, err)
		}
		if whole.Depth != 0 || whole.Numbered {
			t.Errorf("%s has the options of a later subject", name)
		}
	}
}
