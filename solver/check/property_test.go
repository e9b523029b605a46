package check_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A simulated program prints one run of a recursion, right or wrong, in one of the ways that students do.
type simulated struct {
	names                   [3]string
	move, base, enter, back string
	board                   func(names [3]string, piles [3][]int, n int) string
	first, second           [3]int // the orders of the two calls' pegs
	printsFirst, silentBase bool
	lines                   []string
	moves                   []puzzle.Move
}

var boardStyles = []func(names [3]string, piles [3][]int, n int) string{
	nil, nil,
	func(_ [3]string, p [3][]int, _ int) string { return fmt.Sprint(p[0], p[1], p[2]) },
	func(names [3]string, p [3][]int, _ int) string {
		return fmt.Sprintf("%s: %v\n%s: %v\n%s: %v\n", names[0], p[0], names[1], p[1], names[2], p[2])
	},
	func(names [3]string, p [3][]int, _ int) string {
		const rows = "rod %s holds %v\nrod %s holds %v\nrod %s holds %v"
		return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprintf(rows, names[0], p[0], names[1], p[1], names[2], p[2]))
	},
	func(names [3]string, p [3][]int, n int) string {
		return drawn(p, n, "|", strings.Repeat) + strings.Join(names[:], "   ")
	},
	func(_ [3]string, p [3][]int, n int) string {
		return drawn(p, n, "0", func(_ string, disc int) string { return fmt.Sprint(disc) }) + "-----"
	},
}

func drawn(piles [3][]int, n int, empty string, disc func(string, int) string) (text string) {
	for height := n - 1; height >= 0; height-- {
		for _, pile := range piles {
			if height < len(pile) {
				text += disc("=", pile[height]) + " "
			} else {
				text += empty + " "
			}
		}
		text += "\n"
	}
	return text
}

func (s *simulated) run(n int) {
	var piles [3][]int
	for disc := n; disc > 0; disc-- {
		piles[0] = append(piles[0], disc)
	}
	show := func() {
		if s.board != nil {
			s.lines = append(s.lines, s.board(s.names, piles, n))
		}
	}
	say := func(text string, disc int, p [3]int) {
		if text != "" {
			s.lines = append(s.lines, strings.NewReplacer("<N>", fmt.Sprint(len(s.moves)), "<D>", fmt.Sprint(disc),
				"<F>", s.names[p[0]], "<T>", s.names[p[1]], "<V>", s.names[p[2]]).Replace(text))
		}
	}
	move := func(disc int, p [3]int) {
		s.moves = append(s.moves, puzzle.Move{From: puzzle.Peg(p[0]), To: puzzle.Peg(p[1])})
		if disc == 1 {
			say(cmp.Or(s.base, s.move), disc, p)
		} else {
			say(s.move, disc, p)
		}
		if len(piles[p[0]]) > 0 {
			top := len(piles[p[0]]) - 1
			moved := piles[p[0]][top]
			piles[p[0]] = piles[p[0]][:top]
			piles[p[1]] = append(piles[p[1]], moved)
		}
		show()
	}
	var hanoi func(int, [3]int)
	hanoi = func(n int, p [3]int) {
		say(s.enter, n, p)
		if n == 1 && !s.silentBase || n > 1 && s.printsFirst {
			move(n, p)
		}
		if n > 1 {
			hanoi(n-1, [3]int{p[s.first[0]], p[s.first[1]], p[s.first[2]]})
			if !s.printsFirst {
				move(n, p)
			}
			hanoi(n-1, [3]int{p[s.second[0]], p[s.second[1]], p[s.second[2]]})
		}
		say(s.back, n, p)
	}
	s.moves = nil
	show()
	hanoi(n, [3]int{0, 2, 1})
}

// truth replays the last run from the left peg to any other.
func (s *simulated) truth(n int) check.Verdict {
	p := puzzle.New(n)
	at := p.Start
	for _, m := range s.moves {
		if p.Judge(at, m.From, m.To) != puzzle.Legal {
			return check.Illegal
		}
		at = at.After(m)
	}
	if !at.IsTower() || at == p.Start {
		return check.Unfinished
	}
	return check.Shortest
}

func TestAnyProgramGetsItsTrueVerdictOrNone(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 1))
	right := 0
	tried := 0
	pick := func(choices ...string) string { return choices[rng.IntN(len(choices))] }
	for range 1000 {
		n := 3 + rng.IntN(2)
		s := &simulated{first: [3]int{0, 2, 1}, second: [3]int{2, 1, 0}, board: boardStyles[rng.IntN(len(boardStyles))]}
		s.names = [3]string(strings.Fields(pick("A B C", "A B C", "1 2 3", "0 1 2", "x y z", "T1 T2 T3", "10 11 12", "S H D",
			"left middle right",
			"Anfang Mitte Ziel", "甲 乙 丙")))
		s.move = pick("Move disk <D> from <F> to <T>", "<F> -> <T>", "<N>. ring <D>: <F> --> <T>",
			"Mover disco de <F> para <T>", "(<F>,<T>)",
			"<F> <T>", "shift <D> from rod <F> to rod <T> using <V>", "从 <F> 移到 <T>", "")
		if s.move == "Move disk <D> from <F> to <T>" {
			s.base = pick("", "Move disk 1 from peg <F> to peg <T>", "Move the last disk from <F> to <T>")
		}
		s.enter = pick("", "", "", "solve(<D>, <F>, <T>, <V>)", "entering with <D> rings, <F> -> <T>", "depth <D>")
		s.back = pick("", "", "", "", "done with <D> from <F> to <T>")
		switch rng.IntN(7) {
		case 0:
			s.first = [3]int(rng.Perm(3))
		case 1:
			s.second = [3]int(rng.Perm(3))
		case 2:
			s.printsFirst = rng.IntN(2) == 0
			s.silentBase = rng.IntN(2) == 0
		}
		if s.move == "" && (s.board == nil || s.first != [3]int{0, 2, 1} || s.second != [3]int{2, 1, 0} || s.printsFirst) {
			continue // boards hide a move from an empty peg, and without them nothing is printed
		}
		var truths []check.Verdict
		sizes := [][]int{{n}, {n}, {n}, {n, n}, {2, n}}[rng.IntN(5)]
		between := pick("", "Next:", "-")
		for _, size := range sizes {
			if between != "-" {
				s.lines = append(s.lines, between)
			}
			s.run(size)
			truths = append(truths, s.truth(size))
		}
		truth := slices.MaxFunc(truths, func(a, b check.Verdict) int {
			order := []check.Verdict{check.Shortest, check.Unfinished, check.Illegal}
			return slices.Index(order, a) - slices.Index(order, b)
		})
		opening := pick("", "How many discs? ", "Enter 1 to 9:\n", "Tower of Hanoi, from A to C\n")
		closing := pick("", "\nTotal: 7 moves", "\nDone in 0.001 s")
		text := opening + strings.TrimPrefix(strings.Join(s.lines, "\n"), "\n") + closing
		o := check.Options{FindNames: true, AnyGoal: true}
		for _, pegs := range namings {
			o.Puzzles = append(o.Puzzles, puzzle.Puzzle{Pegs: pegs, Start: puzzle.Tower(n, 0), Goal: 2})
		}
		r := checker(t, o).Check(strings.NewReader(text))
		tried++
		if r.Verdict == truth {
			right++
		} else if r.Verdict != check.Unreadable {
			t.Errorf("%d discs %v, %q: got %s (%s) for %s:\n%.300q", n, sizes, r.Patterns, r.Verdict, r.Reason, truth, text)
		}
	}
	t.Log(right, "of", tried)
	if right < tried/2 {
		t.Errorf("only %d of %d were read", right, tried)
	}
}

func TestAdviceIsSafeToFollow(t *testing.T) {
	text := program{move: "<F> to <T>"}.run(3, []string{"S", "T", "D"})
	for _, pegs := range []string{"S T D", "S D T", "D S T", "T D S"} {
		p := puzzle.Puzzle{Pegs: strings.Fields(pegs), Start: puzzle.Tower(3, 0), Goal: 2}
		r := checker(t, check.Options{Puzzles: []puzzle.Puzzle{p}}).Check(strings.NewReader(text))
		if r.Verdict == check.Illegal {
			t.Errorf("with the pegs %s: %s", pegs, r.Reason)
		}
	}
	decomposed := program{move: "<F> to <T>"}.run(3, []string{"de\u0301part", "relais", "arrive\u0301e"})
	o := check.Options{Puzzles: []puzzle.Puzzle{puzzle.New(3)}, FindNames: true, To: "arrivée"}
	r := checker(t, o).Check(strings.NewReader(decomposed))
	if r.Verdict != check.Shortest || r.EndsOn != "arrivée" {
		t.Errorf("got %+v", r)
	}
}

func TestOneLongLineIsReadToItsEnd(t *testing.T) {
	for _, p := range []program{{move: "<F> <T>", between: " "}, {move: "ring <D>: <F> -> <T>", between: "; "}} {
		r := classic(t, 13).Check(strings.NewReader(p.run(13, namings[0])))
		if r.Verdict != check.Shortest {
			t.Errorf("%+v: %s", p, r.Reason)
		}
	}
}
