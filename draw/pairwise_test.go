package draw

import (
	"math/rand/v2"
	"testing"
)

// A pair is a value of one factor together with a value of a later one.
type pair struct{ factor, value, other, otherValue int }

// pairsIn returns all pairs of a case, which has one value for each factor.
func pairsIn(values []int) (pairs []pair) {
	for i := range values {
		for j := i + 1; j < len(values); j++ {
			pairs = append(pairs, pair{i, values[i], j, values[j]})
		}
	}
	return pairs
}

// pairwise returns a few cases in which every value of each factor meets every value of each other factor.
// A factor of size n has the values 0 to n-1.
func pairwise(sizes ...int) (cases [][]int) {
	const candidates = 50 // of which the one with the most new pairs becomes the next case
	wanted := 0
	for i, size := range sizes {
		for _, other := range sizes[i+1:] {
			wanted += size * other
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	covered := map[pair]bool{}
	for len(covered) < wanted {
		var best []int
		mostNew := 0
		for range candidates {
			values := make([]int, len(sizes))
			for i, size := range sizes {
				values[i] = rng.IntN(size)
			}
			fresh := 0
			for _, p := range pairsIn(values) {
				if !covered[p] {
					fresh++
				}
			}
			if fresh > mostNew {
				best = values
				mostNew = fresh
			}
		}
		for _, p := range pairsIn(best) {
			covered[p] = true
		}
		if best != nil {
			cases = append(cases, best)
		}
	}
	return cases
}

func TestPairwiseCoversEveryPairInFewCases(t *testing.T) {
	cases := pairwise(4, 3, 2, 2, 2)
	seen := map[pair]bool{}
	for _, values := range cases {
		for _, p := range pairsIn(values) {
			seen[p] = true
		}
	}
	const pairs = 4*3 + 3*(4*2) + 3*(3*2) + 3*(2*2)
	if len(seen) != pairs || len(cases) > 16 {
		t.Errorf("%d cases have %d of %d pairs", len(cases), len(seen), pairs)
	}
}
