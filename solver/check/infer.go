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
	main     *wording   // the one that is most likely the moves; nil if none has two pegs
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
		w.findPegs()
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

// rank returns numbers to compare in order: words or an arrow beat bare signs, two pegs beat three, and then the commoner wins.
func (w *wording) rank() []int {
	return []int{
		btoi(w.count >= 2 && w.hasLink() && !w.joinsWithAnd()),
		btoi(w.count >= 3 && w.pegs == 2),
		w.count,
	}
}

// read returns the moves. discs and shortest only decide which numbers can be
// discs, and when a doubtful line matters.
func (v *survey) read(discs, shortest int) (*reading, *unclear) {
	main := v.main
	if main.backwards {
		return nil, formatDoubt(&main.example, "may name the target first", swapPegs(main.pattern()))
	}
	relations := v.relations()
	if i := slices.IndexFunc(v.wordings, func(w *wording) bool { return relations[w] == broken }); i >= 0 {
		why := "looks like a move, but does not name two of the pegs " + strings.Join(v.names, ", ")
		return nil, formatDoubt(&v.wordings[i].example, why, main.pattern())
	}
	r, odd := v.collect(relations, discs)
	if odd != nil { // lines with three pegs may tell of calls, not of moves
		maps.DeleteFunc(relations, func(w *wording, rel relation) bool { return rel == second && w.pegs > 2 })
		r, odd = v.collect(relations, discs)
	}
	if odd != nil {
		why := fmt.Sprintf("names two pegs in other words than line %d does", main.example.line)
		return nil, formatDoubt(&odd.example, why, main.pattern())
	}
	if w := v.doubtful(relations); w != nil {
		wouldFillGap := relations[w] == heading && len(r.moves) == shortest-1
		isOneTooMany := relations[w] == same && len(r.moves) == shortest+1
		if wouldFillGap || isOneTooMany {
			return nil, formatDoubt(&w.example, "could be a move or a heading", main.pattern())
		}
	}
	if !main.hasLink() && !v.dominates(r, relations) {
		return nil, errNoMoves
	}
	r.rival = v.rival(relations)
	return r, nil
}

// doubtful returns the last line that could be a heading or a move, or nil.
func (v *survey) doubtful(relations map[*wording]relation) *wording {
	beginsWithPeg := len(v.main.lead(v.main.from)) == 0
	for _, w := range slices.Backward(v.wordings) {
		if w != v.main && w.count == 1 && (relations[w] == heading && w.pegs == 2 || relations[w] == same && beginsWithPeg) {
			return w
		}
	}
	return nil
}

// dominates reports whether moves without a word or an arrow are most of the
// lines that have two tokens. If not, they are more likely pictures of the pegs.
func (v *survey) dominates(r *reading, relations map[*wording]relation) bool {
	others := -len(r.moves)
	for _, w := range v.wordings {
		isOpeningLine := w.count == 1 && w.first <= v.main.first
		if relations[w] == elsewhere || len(w.columns) < 2 || isOpeningLine {
			continue
		}
		hasWords := len(w.lead(len(w.columns)-1)) >= len(w.columns)
		if !hasWords {
			others += w.count
		}
	}
	return others <= 0 || !v.numbered && len(r.moves) >= leastMoves
}

// collect gathers the moves. A second wording must take turns with the main
// one, as the base case does; if not, collect returns it.
func (v *survey) collect(relations map[*wording]relation, discs int) (r *reading, odd *wording) {
	main := v.main
	var seconds []*wording
	for _, w := range v.wordings {
		if relations[w] == second {
			seconds = append(seconds, w)
			w.findDisc(discs, false)
		}
	}
	main.findDisc(discs, seconds == nil)
	r = &reading{
		naming:   v.naming,
		patterns: []string{main.pattern()},
		moves:    make([]move, 0, main.count),
		forward:  isForward(main.between(main.from, main.to)),
	}
	if !main.hasLink() {
		r.style = barePegs
	}
	takeTurns := true
	previous := noise
	for s := range v.sentences(v.text) {
		key, columns := v.key(s)
		w := v.byKey[key]
		if w == nil || len(w.columns) != columns || relations[w] != same && relations[w] != second {
			continue
		}
		takeTurns = takeTurns && relations[w] != previous
		previous = relations[w]
		r.moves = append(r.moves, v.moveIn(s, w, relations[w]))
	}
	const mostPatterns = 3
	alternate := takeTurns && len(r.moves)%2 == 1
	for _, w := range seconds {
		fits := alternate || w.isBaseOf(main, r) || hasOneMore(w.lead(w.from), main.lead(main.from))
		if w.backwards || !fits {
			return nil, w
		}
		if len(r.patterns) < mostPatterns {
			r.patterns = append(r.patterns, w.pattern())
		}
	}
	return r, nil
}

// moveIn reads the move in a sentence of a wording.
func (v *survey) moveIn(s *sentence, w *wording, rel relation) move {
	m := move{line: int32(s.line), from: s.tokens[w.from].peg, to: s.tokens[w.to].peg, disc: noDisc}
	at := w.from + v.main.disc - v.main.from // where the main wording has its disc
	if rel == same && v.main.disc >= 0 && at >= 0 && at < len(w.columns) && s.tokens[at].number >= 0 {
		m.disc = discLabel(s.tokens[at].number)
	} else if rel == second && w.disc >= 0 {
		m.disc = discLabel(s.tokens[w.disc].number)
	}
	return m
}

// hasOneMore reports whether one of two leads is the other with a word or a number put in,
// as "move top disc # from" is to "move disc # from".
func hasOneMore(short, long []string) bool {
	if len(short) > len(long) {
		short, long = long, short
	}
	if len(short) < 2 || len(long) != len(short)+1 {
		return false
	}
	for i := range long {
		if slices.Equal(short, slices.Concat(long[:i], long[i+1:])) {
			return true
		}
	}
	return false
}

// formatDoubt quotes a sentence, and says that a format, such as the one given, would settle it.
func formatDoubt(s *sentence, why, format string) *unclear {
	return &unclear{fmt.Sprintf("%v %s", Line{s.line, quote(s.shown())}, why), Doubt{Format: true, Example: quote(format)}}
}

// isBaseOf reports whether two wordings share the moves as the base case and the other calls do, in one run or in several:
// one names only the smallest disc, and the other never does.
func (w *wording) isBaseOf(main *wording, r *reading) bool {
	onlySmallest := func(w *wording) bool {
		return slices.ContainsFunc(w.columns[:w.from], func(c column) bool { return c.numbers && c.constant && c.first == 1 })
	}
	neverSmallest := func(w *wording) bool {
		return slices.ContainsFunc(w.columns[:w.from], func(c column) bool { return c.numbers && min(c.least[0], c.least[1]) == 2 })
	}
	if w.pegs != 2 || w.count+main.count != len(r.moves) {
		return false
	}
	return onlySmallest(w) && neverSmallest(main) || onlySmallest(main) && neverSmallest(w)
}

// swapPegs exchanges {from} and {to} in a format.
func swapPegs(format string) string {
	return strings.NewReplacer("{from}", "{to}", "{to}", "{from}").Replace(format)
}
