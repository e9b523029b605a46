package recognise

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
	"github.com/hanoi/hanoi/trace/data"
)

// A layout is a way to keep three piles in a table of numbers.
type layout func(pegs [3][]int, discs int) [][]int

func padded(pile []int, length int) []int {
	return slices.Concat(pile, make([]int, length-len(pile)))
}

var layouts = map[string]layout{
	"lists that grow": func(pegs [3][]int, _ int) [][]int { return pegs[:] },
	"one row for all": func(pegs [3][]int, discs int) [][]int {
		return [][]int{slices.Concat(padded(pegs[0], discs), padded(pegs[1], discs), padded(pegs[2], discs))}
	},
	"columns, from the top down": func(pegs [3][]int, discs int) (rows [][]int) {
		for height := discs - 1; height >= 0; height-- {
			rows = append(rows, []int{padded(pegs[0], discs)[height], padded(pegs[1], discs)[height], padded(pegs[2], discs)[height]})
		}
		return rows
	},
}

// callThrough returns a call with an inner call for each position.
func callThrough(positions [][3][]int, keep layout) *trace.Call {
	var history data.History
	table := data.Value{Kind: data.Reference, Object: 1}
	outer := &trace.Call{Detail: &trace.Detail{}}
	for _, pegs := range positions {
		var rows []data.Value
		for i, numbers := range keep(pegs, len(positions[0][0])) {
			row := data.Object{Shape: data.Sequence}
			for _, number := range numbers {
				row.Cells = append(row.Cells, data.Value{Kind: data.Integer, Text: fmt.Sprint(number)})
			}
			history.Put(2+i, row)
			rows = append(rows, data.Value{Kind: data.Reference, Object: 2 + i})
		}
		history.Put(table.Object, data.Object{Shape: data.Sequence, Cells: rows})
		state := &trace.State{Shared: data.Variables{{Name: "table", Value: table}}, Heap: history.Now()}
		outer.Events = append(outer.Events, trace.Event{Call: &trace.Call{Detail: &trace.Detail{Start: state}}})
	}
	return outer
}

// solution returns the positions and the moves that take the top discs of a tower to the last peg.
func solution(tower []int, discs int) (positions [][3][]int, moves []puzzle.Move) {
	pegs := [3][]int{tower}
	positions = append(positions, pegs)
	var solve func(n, from, to int)
	solve = func(n, from, to int) {
		if n == 0 {
			return
		}
		solve(n-1, from, third(from, to))
		top := len(pegs[from]) - 1
		pegs[to] = slices.Concat(pegs[to], pegs[from][top:])
		pegs[from] = pegs[from][:top]
		positions = append(positions, pegs)
		moves = append(moves, puzzle.Move{From: puzzle.Peg(from), To: puzzle.Peg(to)})
		solve(n-1, third(from, to), to)
	}
	solve(discs, 0, 2)
	return positions, moves
}

func TestMovesAreFoundInAnyLayoutAndOnlyIfAllAreSound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, keep := range layouts {
		for discs := 3; discs <= 6; discs++ {
			var tower []int
			for _, size := range random.Perm(90)[:discs] {
				tower = append(tower, size+1)
			}
			slices.Sort(tower)
			slices.Reverse(tower)
			mixed, _ := solution(slices.Concat(tower[1:], tower[:1]), discs)
			if size, _ := MovesInData(callThrough(mixed, keep)); size == discs {
				t.Errorf("%s, %v: the largest disc lies on top, and all were followed", name, tower)
			}
			positions, want := solution(tower, discs)
			if size, moves := MovesInData(callThrough(positions, keep)); size != discs || !slices.Equal(moves, want) {
				t.Errorf("%s, %v: got %d discs and %v", name, tower, size, moves)
			}
			short, _ := solution(tower, discs-1)
			if _, moves := MovesInData(callThrough(short, keep)); moves != nil {
				t.Errorf("%s, %v: the largest disc stays, and got %v", name, tower, moves)
			}
			skipped := 1 + random.IntN(len(positions)-2)
			if size, _ := MovesInData(callThrough(slices.Delete(positions, skipped, skipped+1), keep)); size == discs {
				t.Errorf("%s, %v: two discs move at once, and all were followed", name, tower)
			}
		}
	}
}
