package anatomy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
)

// A Recurrence counts the calls of a problem by its size n.
type Recurrence struct {
	Terms     []string // that are added up, such as C(n − 1); the last is the call itself
	BaseSizes []int    // of the calls that make no other
	IsRounded bool     // an odd size is halved
	IsSplit   bool     // two calls share all but one item, and the first gets k
}

// A division is the size of a call, and those of the calls that it makes.
type division struct {
	size  int
	parts []int
}

// Recurrence returns the one that holds for every call, by some measure of their size. It reports false if there is none.
func (r *Recursion) Recurrence(size func(*story.Call) (int, bool)) (Recurrence, bool) {
	const largestBase = 2 // a larger call that makes no other has only been lucky
	sizes := map[*story.Call]int{}
	for _, c := range r.calls {
		n, isKnown := size(c)
		isPlain := c.Source.Name == r.calls[0].Source.Name && c.Source.Fold == nil && !c.Detail().Cached && !c.Detail().Resumed
		if !isKnown || !isPlain || n < 0 {
			return Recurrence{}, false
		}
		sizes[c] = n
	}
	var divisions []division
	bases := map[int]bool{}
	for _, c := range r.calls {
		if c.IsLeaf() {
			bases[sizes[c]] = true
			continue
		}
		d := division{size: sizes[c]}
		for _, inner := range c.Calls() {
			d.parts = append(d.parts, sizes[inner])
		}
		divisions = append(divisions, d)
	}
	found := Recurrence{BaseSizes: slices.Sorted(maps.Keys(bases))}
	first := divisions[0]
	areAlike := all(divisions, func(d division) bool { return len(d.parts) == len(first.parts) && !bases[d.size] })
	hasOneSize := all(divisions, func(d division) bool { return d.size == first.size }) // which any rule would suit
	if !areAlike || hasOneSize || slices.Max(found.BaseSizes) > largestBase {
		return Recurrence{}, false
	}
	holds := found.findTerms(divisions) || found.findSplit(divisions)
	return found, holds
}

func all(divisions []division, holds func(division) bool) bool {
	return !slices.ContainsFunc(divisions, func(d division) bool { return !holds(d) })
}

// findTerms reports whether each smaller call is smaller by a fixed amount, or by half.
func (found *Recurrence) findTerms(divisions []division) bool {
	var terms []string
	isRounded := false
	for i, part := range divisions[0].parts {
		less := divisions[0].size - part
		switch {
		case less > 0 && all(divisions, func(d division) bool { return d.size-d.parts[i] == less }):
			terms = append(terms, fmt.Sprintf("C(n − %d)", less))
		case all(divisions, func(d division) bool { return d.parts[i] == d.size/2 || d.parts[i] == (d.size+1)/2 }):
			terms = append(terms, "C(n/2)")
			isRounded = isRounded || !all(divisions, func(d division) bool { return d.size%2 == 0 })
		default:
			return false
		}
	}
	const mostWritten = 2
	if len(terms) > mostWritten && len(slices.Compact(slices.Clone(terms))) == 1 {
		terms = []string{fmt.Sprint(len(terms), " × ", terms[0])}
	}
	found.Terms = append(terms, "1")
	found.IsRounded = isRounded
	return true
}

// findSplit reports whether each call keeps one item, and shares the others between two calls.
func (found *Recurrence) findSplit(divisions []division) bool {
	found.Terms = []string{"C(k)", "C(n − 1 − k)", "1"}
	found.IsSplit = all(divisions, func(d division) bool { return len(d.parts) == 2 && d.parts[0]+d.parts[1] == d.size-1 })
	return found.IsSplit
}

// Step writes the recurrence for a call that makes others.
func (found Recurrence) Step() string { return "C(n) = " + strings.Join(found.Terms, " + ") }

// Basis writes it for those that make none.
func (found Recurrence) Basis() string {
	var text strings.Builder
	for _, size := range found.BaseSizes {
		fmt.Fprintf(&text, "C(%d) = ", size)
	}
	return text.String() + "1"
}
