package recognise

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/notation"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// A choice takes one argument for n, and two or three for the pegs. A peg is known by its
// index in values, and the places 0 to 2 of a call hold its pegs in the order of the arguments.
type choice struct {
	*reading
	n      int
	params []int
	values []string
}

// key tells pegs apart: two empty lists look equal, so an object goes by its number.
func key(c *trace.Call, i int) string {
	if i < len(c.Detail.Objects) && c.Detail.Objects[i] != 0 {
		return fmt.Sprint("\x00", c.Detail.Objects[i])
	}
	return c.Args[i].Spelled()
}

func number(c *trace.Call, i int) (int, bool) {
	n, err := strconv.Atoi(string(c.Args[i]))
	return n, err == nil
}

// falls reports whether an argument is an integer that falls from caller to callee, and never rises.
func (r *reading) falls(i int) (fell bool) {
	for _, c := range r.calls {
		own, ok := number(c, i)
		for _, child := range children(c) {
			below, _ := number(child, i)
			ok = ok && below <= own
			fell = fell || below < own
		}
		if !ok {
			return false
		}
	}
	return fell
}

// pegChoices returns the ways to find n, and arguments that share exactly three values: threes before twos.
func (r *reading) pegChoices(told map[notation.Field]int) (choices []*choice) {
	const mostParameters = 12
	count := len(r.function.Parameters)
	for _, size := range []int{3, 2} {
		for n := 0; n < count && count <= mostParameters && len(choices) == 0; n++ {
			if discs, _ := number(r.calls[0], n); discs < 1 || discs > puzzle.MaxDiscs || told == nil && !r.falls(n) ||
				told != nil && told[notation.N] != n {
				continue
			}
			for set := range uint(1) << count {
				if bits.OnesCount(set) == size && set>>n&1 == 0 {
					choices = append(choices, r.sharing(n, set)...)
				}
			}
		}
	}
	return choices
}

// sharing returns the choice of a set of arguments, if they share three values.
func (r *reading) sharing(n int, set uint) []*choice {
	ch := &choice{reading: r, n: n}
	for ; set != 0; set &= set - 1 {
		ch.params = append(ch.params, bits.TrailingZeros(set))
	}
	for at, c := range r.calls {
		for _, i := range ch.params {
			if k := key(c, i); !slices.Contains(ch.values, k) {
				ch.values = append(ch.values, k)
			} else if at == 0 {
				return nil
			}
		}
		if len(ch.values) > 3 {
			return nil
		}
	}
	if len(ch.values) < 3 {
		return nil
	}
	return []*choice{ch}
}

// pegsOf returns the peg in each place of a call. Of two, the third is the one that is left.
func (ch *choice) pegsOf(c *trace.Call) (pegs [3]int) {
	for place, i := range ch.params {
		pegs[place] = slices.Index(ch.values, key(c, i))
	}
	if len(ch.params) == 2 {
		pegs[2] = (6 - pegs[0] - pegs[1]) % 3
	}
	return pegs
}

// roles returns the places of the source, the target and the spare.
func (ch *choice) roles(moves *moves, told map[notation.Field]int) (best [3]int, score int, tie bool) {
	if told != nil {
		from := slices.Index(ch.params, told[notation.From])
		to := slices.Index(ch.params, told[notation.To])
		return [3]int{from, to, 3 - from - to}, 0, from < 0 || to < 0 || from == to
	}
	own := ch.pegsOf(ch.calls[0])
	below := children(ch.calls[0])
	if below == nil {
		return best, 0, true
	}
	first := ch.pegsOf(below[0])
	last := ch.pegsOf(below[len(below)-1])
	for from := range ch.params {
		for to := range ch.params {
			if from == to {
				continue
			}
			via := 3 - from - to
			points := 0 // in tenths
			if first[from] == own[from] && first[to] == own[via] {
				points += 10
			}
			if last[from] == own[via] && last[to] == own[to] {
				points += 10
			}
			for way := range moves.ways {
				points += map[[2]int]int{{from, to}: 11, {to, from}: 5}[way.places]
			}
			tie = points == score || tie && points < score
			if points > score {
				best = [3]int{from, to, via}
				score = points
			}
		}
	}
	return best, score, tie
}

func unquoted(text string) string {
	if last := len(text) - 1; last > 0 && strings.IndexByte(`'"`, text[0]) >= 0 && text[0] == text[last] {
		return text[1:last]
	}
	return text
}

// leftToRight orders pegs whose names have an order. Others stand as source, spare and target.
func leftToRight(names []string, source, target, spare int) []int {
	order := []int{source, spare, target}
	stem := func(name string) string {
		_, last := utf8.DecodeLastRuneInString(name)
		return name[:len(name)-last]
	}
	rank := func(peg int) string {
		name := strings.ToLower(names[peg])
		return cmp.Or(map[string]string{"center": "middle", "centre": "middle"}[name], name)
	}
	sorted := slices.SortedFunc(slices.Values(order), func(a, b int) int { return strings.Compare(rank(a), rank(b)) })
	if stem(names[0]) == stem(names[1]) && stem(names[1]) == stem(names[2]) || rank(sorted[0]) == "left" && rank(sorted[2]) == "right" {
		return sorted
	}
	return order
}
