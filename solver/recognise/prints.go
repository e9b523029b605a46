package recognise

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// Moves are those that a program made.
type moves struct {
	after  map[spot][2]int // from and to
	ways   map[way]bool
	lines  map[spot]int // of the source
	names  []string     // of the pegs; nil if they have none
	doubts bool         // other lines name a call's pegs too, or one call moves in two wordings
}

// A spot is the place in a call that follows so many of its events.
type spot struct {
	call   *trace.Call
	events int
}

// A way is a line of the source that moves from one place of its call to another.
type way struct {
	line   int
	places [2]int
	plain  bool // nothing says which is which but their order
}

func newMoves(names []string) *moves {
	return &moves{after: map[spot][2]int{}, ways: map[way]bool{}, lines: map[spot]int{}, names: names}
}

// printedMoves reads the prints under each set of names that the pegs may be printed by, and takes the one that finds most.
func (ch *choice) printedMoves() *moves {
	own := make([]string, 3)
	numbers := make([]int, 3)
	numbered := true
	for i, value := range ch.values {
		n, err := strconv.Atoi(value)
		own[i] = unquoted(value)
		numbers[i] = n
		numbered = numbered && err == nil
	}
	namings := [][]string{own}
	least := slices.Min(numbers)
	for _, first := range []rune{'1', 'A'} {
		if numbered && slices.Max(numbers) == least+2 {
			namings = append(namings, []string{string(first + rune(numbers[0]-least)), string(first + rune(numbers[1]-least)),
				string(first + rune(numbers[2]-least))})
		}
	}
	best := newMoves(nil)
	for _, names := range namings {
		if puzzle.ValidateNames(names) != nil {
			continue
		}
		if found := ch.readPrints(names); len(found.after) > len(best.after) {
			best = found
		}
	}
	return best
}

// A wording is all that one line of the source prints with the same words between its names and numbers.
type wording struct {
	line   int
	gaps   []string
	spots  []spot
	tokens [][]string
}

func (ch *choice) wordings(names []string) (all []*wording) {
	byLength := slices.SortedFunc(slices.Values(names), func(a, b string) int { return len(b) - len(a) })
	for i, name := range byLength {
		byLength[i] = regexp.QuoteMeta(name)
	}
	token := regexp.MustCompile(`\d+|(?i:` + strings.Join(byLength, "|") + `)`)
	known := map[string]*wording{}
	for _, c := range ch.calls {
		for i, e := range c.Events {
			if e.Call != nil {
				continue
			}
			var gaps, tokens []string
			end := 0
			for _, at := range token.FindAllStringIndex(e.Text, -1) {
				if standsAlone(e.Text, at[0], at[1]) {
					gaps = append(gaps, strings.TrimSpace(e.Text[end:at[0]]))
					tokens = append(tokens, e.Text[at[0]:at[1]])
					end = at[1]
				}
			}
			id := fmt.Sprintf("%d%q", e.At, gaps)
			if known[id] == nil {
				known[id] = &wording{line: e.At, gaps: gaps}
				all = append(all, known[id])
			}
			known[id].spots, known[id].tokens = append(known[id].spots, spot{c, i + 1}), append(known[id].tokens, tokens)
		}
	}
	return all
}

// standsAlone reports whether a part of a text is not the part of a word. A capital begins a word, as in towerA or AC.
func standsAlone(text string, start, end int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	first, _ := utf8.DecodeRuneInString(text[start:])
	last, _ := utf8.DecodeLastRuneInString(text[:end])
	after, size := utf8.DecodeRuneInString(text[end:])
	cased := func(r rune) bool { return unicode.IsLower(r) || unicode.IsUpper(r) }
	if next, _ := utf8.DecodeRuneInString(text[end+size:]); end-start == 1 && unicode.IsUpper(first) &&
		unicode.IsUpper(before) != unicode.IsUpper(after) {
		pair := unicode.IsUpper(after) && !cased(next) && !cased(before)
		earlier, _ := utf8.DecodeLastRuneInString(text[:max(start-1, 0)])
		return pair || !cased(after) && !cased(earlier)
	}
	return !(cased(last) && cased(after)) && !(cased(before) && cased(first) && !(unicode.IsLower(before) && unicode.IsUpper(first)))
}

// A column is a token of a wording that always names the peg in one place of its call.
type column struct{ token, place int }

func (ch *choice) columns(w *wording, names []string) (columns []column) {
	always := func(token int, text func(*trace.Call) string) bool {
		for i, at := range w.spots {
			if !strings.EqualFold(w.tokens[i][token], text(at.call)) {
				return false
			}
		}
		return true
	}
	disc := -1
	for token := range w.gaps {
		for place := range 3 {
			if always(token, func(c *trace.Call) string { return names[ch.pegsOf(c)[place]] }) {
				if disc < 0 && always(token, func(c *trace.Call) string { return string(c.Args[ch.n]) }) {
					disc = len(columns)
				}
				columns = append(columns, column{token, place})
				break
			}
		}
	}
	if len(columns) > 2 && disc >= 0 { // the disc's number is also a peg's name
		return slices.Delete(columns, disc, disc+1)
	}
	return columns
}

var (
	forwards  = regexp.MustCompile(`(?i)[>→⇒]|\b(on|in)?to\b`)
	backwards = regexp.MustCompile(`(?i)[<←⇐]|\bfrom\b`)
	usingPeg  = regexp.MustCompile(`(?i)\b(using|via|with|through)\b`)
)

// way returns the move that a wording's columns stand for, if they stand for one.
func (w *wording) way(columns []column) (way, bool) {
	link := func(a, b column) string { return strings.Join(w.gaps[a.token+1:b.token+1], " ") }
	for len(columns) > 2 && len(w.spots) < 3 && !forwards.MatchString(link(columns[0], columns[1])) {
		columns = columns[1:] // among so few, a count may look like a peg
	}
	if len(columns) == 3 && forwards.MatchString(link(columns[0], columns[1])) && usingPeg.MatchString(link(columns[1], columns[2])) {
		columns = columns[:2]
	}
	if len(columns) != 2 {
		return way{}, false
	}
	a, b := columns[0], columns[1]
	switch text := link(a, b); {
	case forwards.MatchString(text):
		return way{w.line, [2]int{a.place, b.place}, false}, true
	case backwards.MatchString(text):
		return way{w.line, [2]int{b.place, a.place}, false}, true
	}
	return way{w.line, [2]int{a.place, b.place}, true}, true
}

func (ch *choice) readPrints(names []string) *moves {
	m := newMoves(names)
	words := map[*trace.Call]string{}
	for _, w := range ch.wordings(names) {
		columns := ch.columns(w, names)
		how, isMove := w.way(columns)
		if !isMove {
			m.doubts = m.doubts || len(columns) > 0
			continue
		}
		m.ways[how] = true
		link := w.gaps[columns[len(columns)-1].token]
		lead := strings.Join(strings.FieldsFunc(w.gaps[0], func(r rune) bool { return !unicode.IsLetter(r) }), " ")
		for _, at := range w.spots {
			pegs := ch.pegsOf(at.call)
			m.after[at] = [2]int{pegs[how.places[0]], pegs[how.places[1]]}
			m.lines[at] = w.line
			m.doubts = m.doubts || words[at.call] != "" && words[at.call] != lead+"|"+link
			words[at.call] = lead + "|" + link
		}
	}
	return m
}
