package solver_test

import (
	"flag"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

func init() { flag.Set("rapid.seed", "1") }

func tower(n, pegs int, rules puzzle.Rules, from, to puzzle.Peg) puzzle.Puzzle {
	return puzzle.Puzzle{Pegs: []string{"A", "B", "C", "D", "E", "F"}[:pegs], Rules: rules, Start: puzzle.Tower(n, from), Goal: to}
}

// anyPuzzle draws one of every variant that has a solver.
func anyPuzzle(t *rapid.T, mostDiscs int) puzzle.Puzzle {
	n := rapid.IntRange(1, mostDiscs).Draw(t, "n")
	variant := rapid.SampledFrom([]string{"classic", "adjacent", "cyclic", "more pegs", "scattered"}).Draw(t, "variant")
	pegs := 3
	rules := puzzle.Classic
	switch variant {
	case "adjacent":
		rules = puzzle.Adjacent
	case "cyclic":
		rules = puzzle.Cyclic
	case "more pegs":
		pegs = rapid.IntRange(4, 6).Draw(t, "pegs")
	}
	ends := rapid.Permutation([]puzzle.Peg{0, 1, 2, 3, 4, 5}[:pegs]).Draw(t, "ends")
	p := tower(n, pegs, rules, ends[0], ends[1])
	for disc := 2; variant == "scattered" && disc <= n; disc++ {
		p.Start = p.Start.Place(disc, disc, puzzle.Peg(rapid.IntRange(0, 2).Draw(t, "peg")))
	}
	return p
}

func solve(t rapid.TB, p puzzle.Puzzle, baseZero bool) *solver.Solver {
	s, err := solver.New(p, solver.Options{BaseZero: baseZero})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// A model is the puzzle written again, plainly: the peg of each disc.
type model [8]puzzle.Peg

func modelOf(p puzzle.Puzzle) (m model) {
	for i := range p.Discs() {
		m[i] = p.Start.PegOf(i + 1)
	}
	return m
}

func (m model) allows(p puzzle.Puzzle, disc int, to puzzle.Peg) bool {
	from := m[disc-1]
	joined := map[puzzle.Rules]bool{
		puzzle.Classic:  from != to,
		puzzle.Adjacent: from+1 == to || to+1 == from,
		puzzle.Cyclic:   (from+1)%3 == to,
	}
	return joined[p.Rules] && !slices.Contains(m[:disc-1], from) && !slices.Contains(m[:disc-1], to)
}

func (m model) solves(p puzzle.Puzzle) bool {
	return !slices.ContainsFunc(m[:p.Discs()], func(peg puzzle.Peg) bool { return peg != p.Goal })
}

func TestMovesAreLegalAndSolve(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, 8)
		at := modelOf(p)
		moves := slices.Collect(solve(t, p, false).Moves())
		for i, m := range moves {
			if at[m.Disc-1] != m.From || !at.allows(p, m.Disc, m.To) {
				t.Fatalf("move %d, %+v, is illegal", i+1, m)
			}
			at[m.Disc-1] = m.To
		}
		zero := solve(t, p, true)
		if !at.solves(p) || int64(len(moves)) != zero.Count().Int64() || !slices.Equal(moves, slices.Collect(zero.Moves())) {
			t.Fatalf("%d moves end at %v; base case 0 counts %d", len(moves), at, zero.Count())
		}
	})
}

func TestCountsMatchBreadthFirstSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t, 5)
		distance := map[model]int64{modelOf(p): 0}
		queue := []model{modelOf(p)}
		for ; !queue[0].solves(p); queue = queue[1:] {
			for disc := 1; disc <= p.Discs(); disc++ {
				for to := range puzzle.Peg(len(p.Pegs)) {
					next := queue[0]
					next[disc-1] = to
					if _, seen := distance[next]; !seen && queue[0].allows(p, disc, to) {
						distance[next] = distance[queue[0]] + 1
						queue = append(queue, next)
					}
				}
			}
		}
		if got := solve(t, p, false).Count().Int64(); got != distance[queue[0]] {
			t.Fatalf("got %d moves, and the search needs %d", got, distance[queue[0]])
		}
	})
}

func TestCountsMatchOEIS(t *testing.T) {
	for _, c := range []struct {
		name  string
		pegs  int
		rules puzzle.Rules
		to    puzzle.Peg
		want  []int64
	}{
		{"A000225", 3, puzzle.Classic, 2, []int64{1, 3, 7, 15, 31, 63, 127, 255}},
		{"A024023", 3, puzzle.Adjacent, 2, []int64{2, 8, 26, 80, 242, 728, 2186}},
		{"A005665", 3, puzzle.Cyclic, 1, []int64{1, 5, 15, 43, 119, 327, 895}},
		{"A005666", 3, puzzle.Cyclic, 2, []int64{2, 7, 21, 59, 163, 447, 1223}},
		{"A007664", 4, puzzle.Classic, 3, []int64{1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81}},
		{"A007665", 5, puzzle.Classic, 4, []int64{1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47}},
	} {
		for i, want := range c.want {
			if got := solve(t, tower(i+1, c.pegs, c.rules, 0, c.to), false).Count().Int64(); got != want {
				t.Errorf("%s(%d) = %d, want %d", c.name, i+1, got, want)
			}
		}
	}
	var discs []int
	for m := range solve(t, puzzle.New(4), false).Moves() {
		discs = append(discs, m.Disc)
	}
	if want := []int{1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3}; !slices.Equal(discs[:12], want) {
		t.Errorf("A001511: got %v", discs)
	}
}

func TestCountsAreExactPast64Bits(t *testing.T) {
	for n := 1; n <= puzzle.MaxDiscs; n++ {
		for base, rules := range map[int64]puzzle.Rules{2: puzzle.Classic, 3: puzzle.Adjacent} {
			want := new(big.Int).Exp(big.NewInt(base), big.NewInt(int64(n)), nil)
			want.Sub(want, big.NewInt(1))
			if got := solve(t, tower(n, 3, rules, 0, 2), false).Count(); got.Cmp(want) != 0 {
				t.Errorf("%v, %d discs: got %d, want %d", rules, n, got, want)
			}
		}
	}
}

func TestDescendingFindsTheSameMovesAsReplaying(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := solve(t, anyPuzzle(t, 6), rapid.Bool().Draw(t, "base 0"))
		all := slices.Collect(s.Moves())
		k := rapid.IntRange(1, len(all)).Draw(t, "k")
		_, made, err := s.Maker(big.NewInt(int64(k)))
		rest := slices.Collect(s.MovesFrom(big.NewInt(int64(k))))
		if !slices.Equal(rest, all[k-1:]) || made != all[k-1] || err != nil {
			t.Fatalf("from move %d: %v, %v, %v", k, rest, made, err)
		}
	})
}

func TestFoldedTraceStandsForTheFullOne(t *testing.T) {
	totals := func(t *rapid.T, s *solver.Solver, f trace.Focus) (calls, moves, recorded int64) {
		recording, err := s.Record(f)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range recording.Calls() {
			calls++
			recorded++
			if c.Fold != nil {
				calls += c.Fold.Calls.Int64()
				moves += c.Fold.Actions.Int64()
			}
			for _, e := range c.Events {
				if e.Action != nil {
					moves++
				}
			}
		}
		return calls, moves, recorded
	}
	rapid.Check(t, func(t *rapid.T) {
		s := solve(t, anyPuzzle(t, 7), rapid.Bool().Draw(t, "base 0"))
		f := trace.Focus{Depth: rapid.IntRange(0, 5).Draw(t, "depth")}
		if first := rapid.Int64Range(0, s.Count().Int64()).Draw(t, "first"); first > 0 {
			f.First = big.NewInt(first)
			f.Last = big.NewInt(rapid.Int64Range(first, s.Count().Int64()).Draw(t, "last"))
		}
		wantCalls, _, _ := totals(t, s, trace.Focus{})
		calls, moves, recorded := totals(t, s, f)
		size, _ := s.Size(f)
		if calls != wantCalls || moves != s.Count().Int64() || size.Calls.Int64() != recorded {
			t.Fatalf("%d calls of %d, %d moves of %d, %d recorded and %d foretold", calls, wantCalls, moves, s.Count(),
				recorded, size.Calls)
		}
	})
}
