package check

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A wording is all sentences of a file that differ only in their tokens.
type wording struct {
	example     sentence
	count       int
	first, last int      // among the file's sentences
	columns     []column // one for each token

	from, to, disc int  // columns; -1 if there is none
	pegs           int  // columns that could be a move's pegs
	isLog          bool // of calls or returns
	backwards      bool // it may name the target first
}

// A column sums up one token of a wording, over all its sentences.
type column struct {
	// These are values: the token's number, or else its peg.
	first, second, beforeLast, last int32
	most                            int32
	least, greatest                 [2]int32 // in the odd and the even sentences
	sequence                        uint64   // a hash of all, in their order

	pegs, numbers bool // the token is always one
	constant      bool
	monotonic     bool // it always rises, or always falls
	rising        bool
}

const mostColumns = 12

// key returns a hash that tells wordings apart, and how many tokens it covers. Where pegs have names, what
// follows the second peg counts by its words alone, since a board may be printed there.
func (n *naming) key(s *sentence) (key uint64, columns int) {
	pegs := 0
	for i, t := range s.tokens[:min(len(s.tokens), mostColumns)] {
		beginsBoard := !n.numbered && pegs >= 2 && t.peg < 0 && len(s.tokens)-i > 2
		if beginsBoard {
			return key, i
		}
		gap := s.gap(i)
		switch {
		case !n.numbered && pegs == 0 && i > 0 && len(gap) > 2 && isOrdinal(gap):
			key = hashLetters(key, gap[2:])
		case i == 0 || !n.numbered && pegs != 1: // signs matter only between the pegs
			key = hashLetters(key, gap)
		case isOrdinal(gap):
			key = hashGap(key, gap[2:])
		default:
			key = hashGap(key, gap)
		}
		if t.number < 0 {
			key = mix(key, '@')
			pegs++
		}
		columns++
	}
	return key, columns
}

// isOrdinal reports whether a gap after a number begins as in 1st or 2nd.
func isOrdinal(gap string) bool {
	return len(gap) >= 2 && slices.Contains([]string{"st", "nd", "rd", "th"}, gap[:2]) && isBoundary(gap, 2)
}

// add counts a sentence, which has an index in its file.
func (w *wording) add(s *sentence, index int) {
	for i := range w.columns {
		w.columns[i].add(s.tokens[i], w.count)
	}
	w.count++
	w.last = index
}

// add counts a token that follows so many earlier ones.
func (c *column) add(t token, earlier int) {
	value := int32(t.peg)
	if t.number >= 0 {
		value = t.number
	}
	rises := value > c.last
	switch earlier {
	case 0:
		*c = column{first: value, pegs: true, numbers: true, constant: true, monotonic: true}
	case 1:
		c.rising = rises
		c.second = value
	}
	if earlier > 0 && (value == c.last || rises != c.rising) {
		c.monotonic = false
	}
	c.pegs = c.pegs && t.peg >= 0
	c.numbers = c.numbers && t.number >= 0
	c.constant = c.constant && value == c.first

	parity := earlier % 2
	if earlier < 2 {
		c.least[parity] = value
		c.greatest[parity] = value
	}
	c.least[parity] = min(c.least[parity], value)
	c.greatest[parity] = max(c.greatest[parity], value)
	c.most = max(c.most, value)
	c.beforeLast = c.last
	c.last = value
	c.sequence = mix(c.sequence, value)
}

// countsMoves reports whether column i numbers the moves, up or down.
func (w *wording) countsMoves(i int) bool {
	return w.count >= 3 && w.columns[i].numbers && w.columns[i].monotonic
}

// goesLikeDiscs reports whether column i goes like the discs of a solution, 1, 2, 1, 3: every other
// value is its least. No column of pegs does, since the smallest disc keeps moving.
func (w *wording) goesLikeDiscs(i int) bool {
	c := w.columns[i]
	if c.pegs && strings.HasSuffix(strings.TrimSpace(w.example.gap(i)), "from") {
		return false // as where calls return: 1, 3, 1, 2, 1
	}
	leastInOdd := c.greatest[0] == c.least[0] && c.least[0] < c.least[1]
	leastInEven := w.count > 3 && c.greatest[1] == c.least[1] && c.least[1] < c.least[0]
	return w.count >= 3 && c.numbers && (leastInOdd || leastInEven)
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
		if j > 0 && isOrdinal(gap) {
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

// hasLink reports whether an arrow or a word joins the pegs, and not bare signs.
func (w *wording) hasLink() bool {
	link := w.between(w.from, w.to)
	return hasArrow(link) || w.backwards || strings.ContainsFunc(link, unicode.IsLetter)
}

// findPegs decides which columns are the pegs of a move, if any are.
func (w *wording) findPegs() {
	w.from = -1
	w.to = -1
	w.disc = -1
	var pegs []int
	for i, c := range w.columns {
		if c.pegs && !w.countsMoves(i) && !w.goesLikeDiscs(i) {
			pegs = append(pegs, i)
		}
	}
	// A word such as "a" never changes, and is often in another case than the pegs.
	without := func(drop func(i int) bool) []int { return slices.DeleteFunc(slices.Clone(pegs), drop) }
	isLower := func(i int) bool { return strings.ToUpper(w.token(i)) != w.token(i) }
	capitals := without(isLower)
	if len(capitals) > 0 {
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
	w.from = pegs[0]
	w.to = pegs[1]
	w.backwards = isBackward(w.between(w.from, w.to))
	repeatsOneLine := len(varying) == 0 && w.count > 1
	mayLabelBoard := !isForward(w.between(w.from, w.to)) && (len(pegs) == 3 || w.columns[w.from].numbers)
	if repeatsOneLine && (!w.hasLink() || mayLabelBoard || w.columns[w.from].first == w.columns[w.to].first) {
		w.from = -1
		w.to = -1
	}
}

// pairAmong picks the move out of three or more pegs, where the sentence says which it is.
func (w *wording) pairAmong(pegs []int) (pair []int) {
	link := func(i int) string { return w.between(pegs[i], pegs[i+1]) }
	for i := range len(pegs) - 1 {
		if !isForward(link(i)) {
			continue
		}
		if pair != nil {
			return nil
		}
		followsFrom := slices.Contains(wordsOf(w.example.gap(pegs[i])), "from")
		isLoneWithoutFrom := w.count == 1 && !slices.Contains(w.lead(pegs[i]), "from")
		followsOtherNumbers := w.columns[pegs[i]].numbers && (hasArrow(link(i)) || isLoneWithoutFrom)
		if i > 0 && !followsFrom && !followsOtherNumbers {
			return nil // from A by B to C
		}
		pair = pegs[i : i+2]
	}
	if pair == nil && len(pegs) == 3 && strings.ContainsAny(link(1), "(（") && !strings.ContainsAny(link(0), "(（)]") {
		return pegs[:2] // the third is an aside
	}
	return pair
}

// endsInDisc matches the text before a disc's number.
var endsInDisc = regexp.MustCompile(`(?i)(^|\PL)(dis[ck]o?|disque|scheibe|ring|plate|диск)( (number|no))?[ .:#]*$`)

// findDisc decides which column numbers the discs, if any does. A number that never changes is part of the wording,
// as in "move 1 disc". But in the only wording of moves, such a number before the pegs is the disc's if it is above 1,
// or if it follows a word for a disc.
func (w *wording) findDisc(discs int, isOnlyWording bool) {
	var candidates []int
	for i, c := range w.columns {
		isPeg := i == w.from || i == w.to || c.pegs && w.pegs > 2 && i > w.to
		if !c.numbers || isPeg || w.countsMoves(i) || int(c.most) > discs+1 {
			continue
		}
		if w.goesLikeDiscs(i) {
			w.disc = i
			return
		}
		trailsWithoutWord := i > w.to && len(wordsOf(w.example.gap(i))) == 0
		mayBeFixedLabel := isOnlyWording && i < w.from && (c.first > 1 || endsInDisc.MatchString(w.example.gap(i)))
		if w.count >= 3 && !trailsWithoutWord && !w.isInDate(i) && (!c.constant || mayBeFixedLabel) {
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
		if a < 0 || b >= w.from {
			return false
		}
		return w.columns[a].numbers && w.columns[b].numbers && slices.Contains([]string{"-", ":", ".", "/"}, w.between(a, b))
	}
	return joined(i-1, i) || joined(i, i+1)
}

// adoptLink looks for two pegs with main's words between them, and takes those for its own source and target.
// It reports whether there are any.
func (w *wording) adoptLink(main *wording) bool {
	span := main.to - main.from
	for from := range len(w.columns) - span {
		if main.columns[main.from].numbers { // other numbers come before the pegs more often than after
			from = len(w.columns) - span - 1 - from
		}
		alike := w.columns[from].pegs && w.columns[from+span].pegs
		for i := 1; alike && i <= span; i++ {
			alike = hashGap(0, w.example.gap(from+i)) == hashGap(0, main.example.gap(main.from+i))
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
		case w.countsMoves(i):
			hole = "{step}"
		}
		text.WriteString(w.example.gap(i) + hole)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}
