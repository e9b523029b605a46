package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// This file finds the moves in a text. Boards are found first, so that no row of one is taken for a move. Then each way of
// printing is tried in turn: a sentence with two pegs, a disc and where it goes, and boards alone. What comes before
// and after the moves is read again, for another run in other words. Nothing here knows which moves are legal.

// A move is one as a student printed it. It is small, since there may be millions.
type move struct {
	line     int32
	disc     int16
	from, to int8
}

const noDisc = -1

// discLabel makes a number fit into a move.
func discLabel(number int32) int16 { return int16(min(number, math.MaxInt16)) }

// A reading is the moves that a file prints in one way.
type reading struct {
	*naming
	moves      []move
	patterns   []string
	style      style
	rival      *sentence // a line that may be the real move, where these moves may be a log of calls
	inAnyOrder bool      // its positions may not show the pegs from left to right
	forward    bool      // an arrow, "to" or the teacher says which peg comes first
}

// A style is a way of printing moves.
type style int

const (
	linkedPegs style = iota // two pegs, with a word or an arrow between them
	barePegs                // two pegs alone
	byDisc                  // a disc, and where it goes
	byBoards                // only positions
)

var errNoMoves = &unclear{reason: "no moves"}

// leastMoves are needed where a text has more to say. Fewer could be headings.
const leastMoves = 3

// So much of a text, or of a line, is enough to tell what it is like.
const (
	sampleBytes     = 1 << 16
	lineSampleBytes = 200
)

// repeatsItself reports whether a text has as many lines with one opening as could be moves, or one word as often.
func repeatsItself(text string) bool {
	openings := map[uint64]int{}
	words := map[string]int{}
	for _, line := range lines(head(text, sampleBytes)) {
		openings[openingOf(line)]++
		if openings[openingOf(line)] == leastMoves {
			return true
		}
		for _, word := range wordsOf(line) {
			words[word]++
			if words[word] == 2*leastMoves {
				return true
			}
		}
	}
	return false
}

// readAll returns the readings of a text, in its order.
func (c *Checker) readAll(text string, boards *boards) ([]*reading, *unclear) {
	words := text
	if c.formats == nil {
		words = unglued(boards.hiddenIn(text))
	}
	least := 1
	if c.formats == nil && repeatsItself(text) {
		least = min(leastMoves, c.shortest())
	}
	r, doubt := c.read(words, readOptions{least: least, findNames: c.options.FindNames, byFormat: c.formats != nil})
	mayBeBoards := doubt == nil && r.style == barePegs && c.formats == nil
	if doubt == errNoMoves && c.formats == nil || mayBeBoards {
		if shown := c.readVectors(text, r); shown != nil {
			return []*reading{shown}, nil
		}
	}
	if doubt == errNoMoves || mayBeBoards {
		shown, why := boards.read(c)
		framesPairs := mayBeBoards && why != nil && len(boards.states) == 2 // only the start and the end are shown
		if why != errNoMoves && !framesPairs {
			return []*reading{shown}, why
		}
	}
	if doubt == errNoMoves {
		return nil, c.noMoves(text, boards)
	}
	if doubt != nil {
		return nil, doubt
	}
	return c.withOthers(r, words, 0)
}

// withOthers adds the readings of the lines before a reading's moves, and after them.
func (c *Checker) withOthers(r *reading, text string, depth int) ([]*reading, *unclear) {
	const deepest = 4
	if depth == deepest {
		return nil, &unclear{reason: "it prints moves in too many ways"}
	}
	before, after := around(text, r.moves)
	earlier, doubt := c.readPart(before, depth+1)
	if doubt != nil {
		return nil, doubt
	}
	later, doubt := c.readPart(after, depth+1)
	if doubt != nil {
		return nil, doubt
	}
	return slices.Concat(earlier, []*reading{r}, later), nil
}

// readPart returns the readings of a part of a text, which may have none.
func (c *Checker) readPart(text string, depth int) ([]*reading, *unclear) {
	r, doubt := c.read(text, readOptions{least: leastMoves, findNames: true})
	if doubt == errNoMoves {
		return nil, nil
	}
	if doubt != nil {
		return nil, doubt
	}
	return c.withOthers(r, text, depth)
}

// around returns the text before some moves, and that after them. It blanks the lines that open like one
// among the moves. Each line keeps its number.
func around(text string, moves []move) (before, after string) {
	among := map[uint64]bool{}
	blank := openingOf("")
	eachGap(moves, text, func(_ int, openings []uint64) {
		for _, opening := range openings {
			if len(among) < mostWordings {
				among[opening] = opening != blank
			}
		}
	})
	first := int(moves[0].line)
	last := int(moves[len(moves)-1].line)
	var earlier, later strings.Builder
	number := 0
	for line := range strings.Lines(text) {
		number++
		if first <= number && number <= last {
			continue
		}
		if among[openingOf(line)] {
			line = "\n"
		}
		if number == last+1 {
			later.WriteString(strings.Repeat("\n", last))
		}
		if number < first {
			earlier.WriteString(line)
		} else {
			later.WriteString(line)
		}
	}
	return earlier.String(), later.String()
}

// readOptions say how to look for moves in one text.
type readOptions struct {
	least     int  // moves
	findNames bool // the text may have its own names for the pegs
	byFormat  bool // the teacher has given the wording
}

// read finds the commonest way in which a text prints moves.
func (c *Checker) read(text string, o readOptions) (*reading, *unclear) {
	namings := c.namings
	if o.findNames && !o.byFormat {
		found := findNames(text)
		if found != nil && !slices.ContainsFunc(namings, found.isWithin) {
			namings = append([]*naming{found}, namings...)
		}
	}
	pairs, doubt := c.readPairs(text, namings, o)
	isCertain := doubt == nil && pairs.style == linkedPegs && !pairs.numbered
	if o.byFormat || isCertain {
		return pairs, doubt
	}
	discs, discsDoubt := c.readDiscs(text, o.least)
	if doubt == errNoMoves {
		return discs, discsDoubt
	}
	if discsDoubt != nil || discs.numbered {
		return pairs, doubt
	}
	// What looked like pairs of numbered pegs may have been the numbers of the move and the disc.
	pegsAreUnclear := doubt != nil && doubt.Pegs
	discsExplainAll := doubt == nil && pairs.numbered && len(discs.moves) >= len(pairs.moves)
	if pegsAreUnclear || discsExplainAll {
		return discs, nil
	}
	return pairs, doubt
}

// readPairs reads sentences with two pegs, under the naming that has the most.
func (c *Checker) readPairs(text string, namings []*naming, o readOptions) (*reading, *unclear) {
	var best, rival *naming
	var readBest func() (*reading, *unclear)
	most := o.least - 1
	for i, n := range namings {
		var count int
		var read func() (*reading, *unclear)
		if o.byFormat {
			r := c.formats[i].read(text)
			count = len(r.moves)
			read = func() (*reading, *unclear) { return r, nil }
		} else {
			v := n.survey(text)
			count = v.likelyMoves(o.least)
			read = func() (*reading, *unclear) { return v.read(c.discs(), c.shortest()) }
		}
		switch {
		case count > most:
			best = n
			rival = nil
			most = count
			readBest = read
		case count == most && best != nil && best.numbered:
			rival = n
		}
		if most >= leastMoves && !best.numbered {
			break // numbers beside such names count the discs or the moves
		}
	}
	if best == nil {
		return nil, errNoMoves
	}
	r, doubt := readBest()
	switch {
	case doubt == nil && len(r.moves) < o.least:
		return nil, errNoMoves
	case rival != nil && doubt != errNoMoves:
		return nil, &unclear{fmt.Sprintf("the pegs could be %v or %v", best, rival), Doubt{Pegs: true}}
	}
	return r, doubt
}

// likelyMoves returns the sentences of the main wording, or 0 if they are too few. One more may be in other words.
func (v *survey) likelyMoves(least int) int {
	switch {
	case v.main == nil:
		return 0
	case v.main.count >= least:
		return v.main.count
	case v.main.count == least-1 && len(v.wordings) > 1:
		return least
	}
	return 0
}

// noMoves says that none were found, and quotes a line from where they should be.
func (c *Checker) noMoves(text string, b *boards) *unclear {
	if len(b.states) == 1 {
		return &unclear{reason: "it shows one position, and no move"}
	}
	sample := middleLine(text)
	var namings []string
	for _, n := range c.namings {
		namings = append(namings, n.String())
	}
	pegs := strings.Join(namings, " or ")
	if c.formats != nil {
		reason := fmt.Sprintf("nothing matches the format '%s' with the pegs %s (%v)", quote(c.options.Format), pegs, sample)
		return &unclear{reason, Doubt{Pegs: true, Format: true}}
	}
	if c.options.FindNames {
		return &unclear{reason: fmt.Sprintf("no sentence clearly names a move (%v)", sample)}
	}
	return &unclear{fmt.Sprintf("no sentence clearly names a move between the pegs %s (%v)", pegs, sample), Doubt{Pegs: true}}
}

// middleLine returns the line in the middle of a text or, of a long one, a line past any heading.
func middleLine(text string) (middle Line) {
	const pastHeading = 400 // bytes
	target := min(len(text)/2, pastHeading)
	seen := 0
	for number, line := range lines(text) {
		middle = Line{number, quote(line)}
		seen += len(line) + 1
		if seen > target {
			break
		}
	}
	return middle
}
