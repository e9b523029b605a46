package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file reads moves whose wording we are not told. They are the sentence
// that the text repeats most, with two holes for pegs: "from", then "to".
// Nothing here knows the rules of the puzzle, so legality cannot sway a reading.

// mostWordings bounds the work on a file in which no two lines are alike.
const mostWordings = 4096

// A survey is the wordings of a file under one naming.
type survey struct {
	*naming
	text     string
	byKey    map[uint64]*wording
	wordings []*wording // in the order of their first sentences
	main     *wording
}

func (n *naming) survey(text string) *survey {
	v := &survey{naming: n, text: text, byKey: map[uint64]*wording{}}
	index := 0
	for s := range n.sentences(text) {
		index++
		key, columns := n.key(s)
		w := v.byKey[key]
		if w == nil && len(v.wordings) < mostWordings {
			w = &wording{example: *s, first: index, columns: make([]column, columns)}
			w.example.tokens = slices.Clone(s.tokens[:columns])
			v.byKey[key] = w
			v.wordings = append(v.wordings, w)
		}
		if w != nil && len(w.columns) == columns {
			w.add(s, index)
		}
	}
	for _, w := range v.wordings {
		w.findHoles()
	}
	v.dropLogs()
	for _, w := range v.wordings {
		if w.from >= 0 && (v.main == nil || w.beats(v.main)) {
			v.main = w
		}
	}
	return v
}

// beats reports whether w is more likely the moves than an earlier wording. Of
// single sentences the later wins: a heading comes first.
func (w *wording) beats(earlier *wording) bool {
	return slices.Compare(w.rank(), earlier.rank()) > 0 || w.count == 1 && earlier.count == 1
}

// rank puts words or an arrow before bare signs, and two pegs before three.
func (w *wording) rank() []int {
	r := []int{0, 0, w.count}
	if w.count >= 2 && w.isSpoken() {
		r[0] = 1
	}
	if w.count >= 3 && w.pegs == 2 {
		r[1] = 1
	}
	return r
}

// read returns the moves. discs and shortest only decide which numbers can be
// discs, and when a doubtful line matters.
func (v *survey) read(discs, shortest int) (*reading, *unclear) {
	main := v.main
	if main.backwards {
		reversed := strings.NewReplacer("{from}", "{to}", "{to}", "{from}").Replace(main.pattern())
		return nil, doubt(&main.example, "may name the target first", reversed)
	}
	roles := v.roles()
	if i := slices.IndexFunc(v.wordings, func(w *wording) bool { return roles[w] == broken }); i >= 0 {
		why := "looks like a move, but does not name two of the pegs " + strings.Join(v.names, ", ")
		return nil, doubt(&v.wordings[i].example, why, main.pattern())
	}
	r, odd := v.collect(roles, discs)
	if odd != nil { // lines with three pegs may tell of calls, not of moves
		maps.DeleteFunc(roles, func(w *wording, is role) bool { return is == second && w.pegs > 2 })
		r, odd = v.collect(roles, discs)
	}
	if odd != nil {
		return nil, doubt(&odd.example, fmt.Sprintf("names two pegs in other words than line %d does", main.example.line), main.pattern())
	}
	if w := v.doubtful(roles); w != nil && len(r.moves)-shortest == map[role]int{heading: -1, same: 1}[roles[w]] {
		return nil, doubt(&w.example, "could be a move or a heading", main.pattern())
	}
	if !main.isSpoken() && !v.dominates(r, roles) {
		return nil, errNoMoves
	}
	r.rival = v.rival(roles)
	return r, nil
}

// doubtful returns the last line that could be a heading or a move, or nil.
func (v *survey) doubtful(roles map[*wording]role) *wording {
	bare := len(v.main.lead(v.main.from)) == 0
	for _, w := range slices.Backward(v.wordings) {
		if w != v.main && w.count == 1 && (roles[w] == heading && w.pegs == 2 || roles[w] == same && bare) {
			return w
		}
	}
	return nil
}

// dominates reports whether moves without a word or an arrow are most of the
// lines that have two tokens. If not, they are more likely pictures of the pegs.
func (v *survey) dominates(r *reading, roles map[*wording]role) bool {
	others := -len(r.moves)
	for _, w := range v.wordings {
		if roles[w] != elsewhere && len(w.columns) >= 2 && (w.count > 1 || w.first > v.main.first) &&
			len(w.lead(len(w.columns)-1)) < len(w.columns) {
			others += w.count
		}
	}
	return others <= 0 || !v.numbered && len(r.moves) >= 3
}

// collect gathers the moves. A second wording must take turns with the main
// one, as the base case does; if not, collect returns it.
func (v *survey) collect(roles map[*wording]role, discs int) (r *reading, odd *wording) {
	main := v.main
	var seconds []*wording
	for _, w := range v.wordings {
		if roles[w] == second {
			seconds = append(seconds, w)
			w.findDisc(discs, false)
		}
	}
	main.findDisc(discs, seconds == nil)
	r = &reading{naming: v.naming, patterns: []string{main.pattern()}, moves: make([]move, 0, main.count),
		forward: isForward(main.between(main.from, main.to))}
	if !main.isSpoken() {
		r.kind = bare
	}
	turns := true
	previous := noise
	for s := range v.sentences(v.text) {
		key, columns := v.key(s)
		w := v.byKey[key]
		if w == nil || len(w.columns) != columns || roles[w] != same && roles[w] != second {
			continue
		}
		turns = turns && roles[w] != previous
		previous = roles[w]
		r.moves = append(r.moves, v.moveIn(s, w, roles[w]))
	}
	for _, w := range seconds {
		if w.backwards || !(turns && len(r.moves)%2 == 1) && !w.isBaseOf(main, r) && !isWithin(w.lead(w.from), main.lead(main.from)) {
			return nil, w
		}
		if len(r.patterns) < 3 {
			r.patterns = append(r.patterns, w.pattern())
		}
	}
	return r, nil
}

// moveIn reads the move in a sentence of a wording.
func (v *survey) moveIn(s *sentence, w *wording, is role) move {
	m := move{line: int32(s.line), from: s.tokens[w.from].peg, to: s.tokens[w.to].peg, disc: noDisc}
	at := w.from + v.main.disc - v.main.from // where the main wording has its disc
	if is == same && v.main.disc >= 0 && at >= 0 && at < len(w.columns) && s.tokens[at].number >= 0 {
		m.disc = label(s.tokens[at].number)
	} else if is == second && w.disc >= 0 {
		m.disc = label(s.tokens[w.disc].number)
	}
	return m
}

// isWithin reports whether two leads are the same but for one word or number:
// "move disc # from" and "move top disc from" are not, "move top disc # from" is.
func isWithin(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	for i := 0; len(a) >= 2 && len(b) == len(a)+1 && i < len(b); i++ {
		if slices.Equal(a, slices.Delete(slices.Clone(b), i, i+1)) {
			return true
		}
	}
	return false
}

func doubt(s *sentence, why, format string) *unclear {
	return &unclear{fmt.Sprintf("%v %s", Line{s.line, quote(s.shown())}, why), Doubt{Format: true, Example: quote(format)}}
}

// isBaseOf reports whether two wordings share the moves as the base case and the other calls do, in one run or in several:
// one names only the smallest disc, and the other never does.
func (w *wording) isBaseOf(main *wording, r *reading) bool {
	only := func(w *wording) bool {
		return slices.ContainsFunc(w.columns[:w.from], func(c column) bool { return c.numbers && c.constant && c.first == 1 })
	}
	never := func(w *wording) bool {
		return slices.ContainsFunc(w.columns[:w.from], func(c column) bool { return c.numbers && min(c.least[0], c.least[1]) == 2 })
	}
	return w.pegs == 2 && w.count+main.count == len(r.moves) && (only(w) && never(main) || only(main) && never(w))
}
