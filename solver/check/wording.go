package check

import (
	"slices"
	"strings"
	"unicode"
)

// A wording is all sentences of a file that differ only in their tokens.
type wording struct {
	example     sentence
	count       int
	first, last int // among the file's sentences
	columns     []column

	from, to, disc int  // columns; -1 if there is none
	pegs           int  // columns that could be a move's pegs
	isLog          bool // of calls or returns
	backwards      bool // it may name the target first
}

// A column sums up one token of a wording, over all its sentences.
type column struct {
	first, second, beforeLast, last, most int32
	pegs, numbers                         bool
	constant, monotonic                   bool
	rising                                bool
	least, greatest                       [2]int32 // in the odd and the even sentences
	sequence                              uint64
}

const mostColumns = 12

// key tells wordings apart. Where pegs have names, what follows the second peg
// counts by its words alone, since a board may be printed there.
func (n *naming) key(s *sentence) (key uint64, columns int) {
	pegs := 0
	for i, t := range s.tokens[:min(len(s.tokens), mostColumns)] {
		switch {
		case !n.numbered && pegs >= 2 && t.peg < 0 && len(s.tokens)-i > 2:
			return key, i
		case pegs == 0 && !n.numbered && i > 0 && len(s.gap(i)) > 2 && ordinal(s.gap(i)):
			key = wordGist(key, s.gap(i)[2:])
		case i == 0 || !n.numbered && pegs != 1:
			key = wordGist(key, s.gap(i))
		case ordinal(s.gap(i)):
			key = gist(key, s.gap(i)[2:])
		default:
			key = gist(key, s.gap(i))
		}
		if t.number < 0 {
			key = mix(key, '@')
			pegs = pegs + 1
		}
		columns++
	}
	return key, columns
}

// ordinal reports whether a gap after a number begins as in 1st or 2nd.
func ordinal(gap string) bool {
	return len(gap) >= 2 && slices.Contains([]string{"st", "nd", "rd", "th"}, gap[:2]) && boundary(gap, 2)
}

func (w *wording) add(s *sentence, index int) {
	for i := range w.columns {
		c := &w.columns[i]
		t := s.tokens[i]
		parity := w.count % 2
		value := int32(t.peg)
		if t.number >= 0 {
			value = t.number
		}
		switch w.count {
		case 0:
			*c = column{first: value, pegs: true, numbers: true, constant: true, monotonic: true}
		case 1:
			c.rising = value > c.last
			c.second = value
		}
		if w.count < 2 {
			c.least[parity] = value
			c.greatest[parity] = value
		}
		c.monotonic = c.monotonic && (w.count == 0 || value != c.last && value > c.last == c.rising)
		c.pegs = c.pegs && t.peg >= 0
		c.numbers = c.numbers && t.number >= 0
		c.constant = c.constant && value == c.first
		c.least[parity] = min(c.least[parity], value)
		c.greatest[parity] = max(c.greatest[parity], value)
		c.beforeLast = c.last
		c.last, c.most, c.sequence = value, max(c.most, value), mix(c.sequence, value)
	}
	w.count++
	w.last = index
}

// counts reports whether column i counts the steps, up or down.
func (w *wording) counts(i int) bool {
	return w.count >= 3 && w.columns[i].numbers && w.columns[i].monotonic
}

// isRuler reports whether column i runs like 1, 2, 1, 3: its least value is
// every other one. No column of pegs does, since the smallest disc keeps moving.
func (w *wording) isRuler(i int) bool {
	c := w.columns[i]
	if c.pegs && strings.HasSuffix(strings.TrimSpace(w.example.gap(i)), "from") {
		return false // as where calls return: 1, 3, 1, 2, 1
	}
	return w.count >= 3 && c.numbers && (c.greatest[0] == c.least[0] && c.least[0] < c.least[1] ||
		w.count > 3 && c.greatest[1] == c.least[1] && c.least[1] < c.least[0])
}

func (w *wording) token(i int) string {
	return w.example.text[w.example.tokens[i].start:w.example.tokens[i].end]
}

// between returns the example's text between two columns.
func (w *wording) between(a, b int) string {
	return w.example.text[w.example.tokens[a].end:w.example.tokens[b].start]
}

// lead returns the words before column i, with # for a token.
func (w *wording) lead(i int) (words []string) {
	for j := range i + 1 {
		gap := w.example.gap(j)
		if j > 0 && ordinal(gap) {
			gap = gap[2:]
		}
		words = append(words, wordsOf(gap)...)
		if j < i {
			words = append(words, "#")
		}
	}
	return words
}

func hasArrow(link string) bool { return strings.ContainsAny(link, ">→⇒⟶➔➜➡↦»") }

// isForward and isBackward know only arrows and the words "from" and "to". They
// never pick a reading of two pegs; they only settle three, or refuse.
func isForward(link string) bool { return hasArrow(link) || slices.Contains(wordsOf(link), "to") }

func isBackward(link string) bool {
	return !isForward(link) && (strings.ContainsAny(link, "<←⇐⟵⬅«") || slices.Contains(wordsOf(link), "from"))
}

// isSpoken reports whether an arrow or a word joins the pegs, and not bare signs.
func (w *wording) isSpoken() bool {
	link := w.between(w.from, w.to)
	return hasArrow(link) || w.backwards || strings.ContainsFunc(link, unicode.IsLetter)
}

// findHoles decides which columns are the pegs of a move, if any are.
func (w *wording) findHoles() {
	w.from = -1
	w.to = -1
	w.disc = -1
	var pegs []int
	for i, c := range w.columns {
		if c.pegs && !w.counts(i) && !w.isRuler(i) {
			pegs = append(pegs, i)
		}
	}
	// A word such as "a" never changes, and is often in another case than the pegs.
	without := func(drop func(i int) bool) []int { return slices.DeleteFunc(slices.Clone(pegs), drop) }
	isLower := func(i int) bool { return strings.ToUpper(w.token(i)) != w.token(i) }
	if capitals := without(isLower); len(capitals) > 0 {
		pegs = without(func(i int) bool { return w.columns[i].constant && isLower(i) && len(w.token(i)) == 1 })
	}
	varying := without(func(i int) bool { return w.columns[i].constant })
	if len(varying) >= 2 {
		pegs = varying
	}
	w.pegs = len(pegs)
	if w.pegs > 2 {
		pegs = w.pairAmong(pegs)
	}
	if len(pegs) != 2 {
		return
	}
	w.from, w.to = pegs[0], pegs[1]
	w.backwards = isBackward(w.between(w.from, w.to))
	if len(varying) == 0 && w.count > 1 && (!w.isSpoken() || w.columns[w.from].first == w.columns[w.to].first) {
		w.from, w.to = -1, -1
	}
}

// pairAmong picks the move out of three or more pegs, where the sentence says which it is.
func (w *wording) pairAmong(pegs []int) (pair []int) {
	link := func(i int) string { return w.between(pegs[i], pegs[i+1]) }
	for i := range len(pegs) - 1 {
		lead := w.lead(pegs[i])
		switch announced := slices.Contains(wordsOf(w.example.gap(pegs[i])), "from"); {
		case !isForward(link(i)):
		case pair != nil:
			return nil
		case i == 0 || announced || w.columns[pegs[i]].numbers && (hasArrow(link(i)) || w.count == 1 && !slices.Contains(lead, "from")):
			pair = pegs[i : i+2]
		default:
			return nil // from A by B to C
		}
	}
	if pair == nil && len(pegs) == 3 && strings.ContainsAny(link(1), "(（") && !strings.ContainsAny(link(0), "(（)]") {
		return pegs[:2] // the third is an aside
	}
	return pair
}

// findDisc decides which column numbers the discs, if any does. A number that
// is always 1 is part of the wording: "move 1 disc".
func (w *wording) findDisc(discs int, only bool) {
	var candidates []int
	for i, c := range w.columns {
		switch {
		case !c.numbers || c.pegs && w.pegs > 2 && i > w.to || i == w.from || i == w.to || w.counts(i) || int(c.most) > discs+1:
		case i > w.to && !w.isRuler(i) && len(wordsOf(w.example.gap(i))) == 0:
		case w.isRuler(i):
			w.disc = i
			return
		case w.count >= 3 && !w.isInDate(i) && (!c.constant || only && c.first > 1 && i < w.from):
			candidates = append(candidates, i)
		}
	}
	if len(candidates) == 1 {
		w.disc = candidates[0]
	}
}

// isInDate reports whether one sign joins column i to another number, as in a date or a time.
func (w *wording) isInDate(i int) bool {
	joined := func(a, b int) bool {
		return a >= 0 && b < len(w.columns) && b < w.from && w.columns[a].numbers && w.columns[b].numbers &&
			slices.Contains([]string{"-", ":", ".", "/"}, w.between(a, b))
	}
	return joined(i-1, i) || joined(i, i+1)
}

// follow takes its holes from main, if it has main's words between two pegs.
func (w *wording) follow(main *wording) bool {
	span := main.to - main.from
	for from := range len(w.columns) - span {
		if main.columns[main.from].numbers { // other numbers come before the pegs more often than after
			from = len(w.columns) - span - 1 - from
		}
		alike := w.columns[from].pegs && w.columns[from+span].pegs
		for i := 1; alike && i <= span; i++ {
			alike = gist(0, w.example.gap(from+i)) == gist(0, main.example.gap(main.from+i))
		}
		if alike {
			w.from = from
			w.to = from + span
			w.backwards = main.backwards
			return true
		}
	}
	return false
}

// pattern writes the wording as a format.
func (w *wording) pattern() string {
	var text strings.Builder
	end := max(w.to, w.disc)
	for i := range end + 1 {
		hole := w.token(i)
		switch {
		case i == w.from:
			hole = "{from}"
		case i == w.to:
			hole = "{to}"
		case i == w.disc:
			hole = "{disc}"
		case w.counts(i):
			hole = "{step}"
		}
		text.WriteString(w.example.gap(i) + hole)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
