package puzzle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/puzzle"
)

func TestBadPositionsSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		"3,2,1": "lists 1 pegs", "1,2//": "lies on the smaller", "2,1/1/": "listed twice", "3,1//": "disc 2 is missing",
		"//": "disc 1 is missing", "x//": "is not a disc", "65//": "is not a disc", "0//": "is not a disc",
	} {
		if _, err := puzzle.ParsePosition(text, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestJudge(t *testing.T) {
	at, _ := puzzle.ParsePosition("3,1/2/", 3)
	for _, c := range []struct {
		rules    puzzle.Rules
		from, to puzzle.Peg
		want     puzzle.Fault
	}{
		{puzzle.Classic, 0, 2, puzzle.Legal}, {puzzle.Classic, 0, 0, puzzle.SamePeg}, {puzzle.Classic, 2, 0, puzzle.EmptyPeg},
		{puzzle.Classic, 1, 0, puzzle.OnSmaller}, {puzzle.Adjacent, 0, 2, puzzle.Forbidden}, {puzzle.Adjacent, 1, 2, puzzle.Legal},
		{puzzle.Cyclic, 0, 1, puzzle.Legal}, {puzzle.Cyclic, 0, 2, puzzle.Forbidden},
	} {
		p := puzzle.New(3)
		p.Rules = c.rules
		if p.Judge(at, c.from, c.to) != c.want {
			t.Errorf("%+v: got %v", c, p.Judge(at, c.from, c.to))
		}
	}
}

func TestLetterCaseMattersOnlyWhereItMust(t *testing.T) {
	p := puzzle.Puzzle{Pegs: []string{"ab", "AB", "Left"}}
	for name, want := range map[string]puzzle.Peg{"ab": 0, "AB": 1, "LEFT": 2} {
		if got, err := p.Find(name); got != want || err != nil {
			t.Errorf("%s: got %d, %v", name, got, err)
		}
	}
	if _, err := p.Find("Ab"); err == nil {
		t.Error("Ab could be either of two pegs")
	}
}

func ExamplePuzzle_Sketch() {
	p := puzzle.New(2)
	at := p.Start.After(puzzle.Move{Disc: 1, From: 0, To: 1})
	fmt.Println(at.Text(3))
	fmt.Print(p.Sketch(at))
	// Output:
	// 2/1/
	//   |     |     |
	// ==2==  =1=    |
	//   A     B     C
}

func TestWhatNoPuzzleHasIsHarmless(t *testing.T) {
	p := puzzle.New(3)
	if p.Start.After(puzzle.Move{To: 1}).Text(3) != "3,2/1/" {
		t.Error("a move without a disc does not take the top one")
	}
	if puzzle.Tower(65, 0).Discs() != 0 || p.Start.PegOf(0) != 0 || p.Judge(p.Start, 0, 9) != puzzle.Forbidden || p.Allows(0, 3) ||
		(puzzle.Puzzle{Rules: puzzle.Cyclic}).Allows(0, 1) {
		t.Error("a result is not the documented one")
	}
}
