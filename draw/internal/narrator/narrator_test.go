package narrator

import (
	"fmt"
	"testing"

	"github.com/hanoi/hanoi/draw/internal/story/storytest"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func TestRecurrencesAddUp(t *testing.T) {
	for rules, want := range map[puzzle.Rules]string{
		puzzle.Classic:  "[T(3) = T(2) + 1 + T(2) = 3 + 1 + 3 = 7 = 2^{3} − 1]",
		puzzle.Adjacent: "[L(3) = L(2) + 1 + L(2) + 1 + L(2) = 8 + 1 + 8 + 1 + 8 = 26 = 3^{3} − 1]",
	} {
		p := puzzle.New(3)
		p.Rules = rules
		s, run := storytest.Solve(t, p, trace.Focus{})
		if got := fmt.Sprint(Decomposition{Hanoi: OfHanoi(words.English, s, run)}.Recurrence()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPositionInWords(t *testing.T) {
	at, _ := puzzle.ParsePosition("8,7,6,5,4,1/3,2/", 3)
	want := "A holds discs 8…4 1, from bottom to top. B holds discs 3 2, from bottom to top. C is empty."
	if got := Position(words.English, puzzle.New(8), at); got != want {
		t.Errorf("got %q", got)
	}
}
