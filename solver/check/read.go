package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// This file is the pipeline. Boards are found first, so that no row of one is taken for a move. Then each way of
// printing is tried in turn: a sentence with two pegs, a disc and where it goes, and boards alone. What comes before
// and after the moves is read again, for another run in other words. Nothing here knows which moves are legal.

// A move is one as a student printed it. It is small, since there may be millions.
type move struct {
	line     int32
	disc     int16
	from, to int8
}

const noDisc = -1

func label(number int32) int16 { return int16(min(number, math.MaxInt16)) }

// A reading is the moves that a file prints in one way.
type reading struct {
	*naming
	moves    []move
	patterns []string
	kind     kind
	rival    *sentence // of other moves, where these may be a log of calls
	forward  bool      // an arrow, "to" or the teacher says which peg comes first
}

// A kind is a way of printing.
type kind int

const (
	spoken   kind = iota // two pegs, with a word or an arrow between them
	bare                 // two pegs alone
	byDisc               // a disc, and where it goes
	byBoards             // only positions
)

var errNoMoves = &unclear{reason: "no moves"}

// leastMoves are needed where a text has more to say. Fewer could be headings.
const leastMoves = 3

// repeatsItself reports whether a text has as many lines of one kind as could be moves, or one word as often.
func repeatsItself(text string) bool {
	kinds := map[uint64]int{}
	words := map[string]int{}
	for _, line := range lines(head(text, 1<<16)) {
		kinds[kindOf(line)]++
		if kinds[kindOf(line)] == leastMoves {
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
	r, doubt := c.read(words, least, c.options.FindNames, c.formats != nil)
	if doubt == errNoMoves || doubt == nil && r.kind == bare && c.formats == nil {
		if shown, why := boards.read(c); why != errNoMoves {
			return []*reading{shown}, why
		}
	}
	if doubt == errNoMoves {
		return nil, c.noMoves(text, boards)
	} else if doubt != nil {
		return nil, doubt
	}
	return c.withOthers(r, words, 0)
}

// withOthers adds the readings of the lines before a reading's moves, and after them.
func (c *Checker) withOthers(r *reading, text string, depth int) (all []*reading, doubt *unclear) {
	const deepest = 4
	if depth == deepest {
		return nil, &unclear{reason: "it prints moves in too many ways"}
	}
	before, after := around(text, r.moves)
	for i, part := range []string{before, after} {
		if i == 1 {
			all = append(all, r)
		}
		other, doubt := c.read(part, leastMoves, true, false)
		if doubt == errNoMoves {
			continue
		} else if doubt != nil {
			return nil, doubt
		}
		more, doubt := c.withOthers(other, part, depth+1)
		all = append(all, more...)
		if doubt != nil {
			return nil, doubt
		}
	}
	return all, nil
}

// around returns the text before some moves, and that after them, without the kinds of line that stand among
// them too. Each line keeps its number.
func around(text string, moves []move) (before, after string) {
	among := map[uint64]bool{}
	eachGap(moves, text, func(_ int, kinds []uint64) {
		for _, kind := range kinds {
			if len(among) < mostWordings {
				among[kind] = kind != kindOf("")
			}
		}
	})
	var parts [2]strings.Builder
	first := int(moves[0].line)
	last := int(moves[len(moves)-1].line)
	number := 0
	for line := range strings.Lines(text) {
		number++
		if number == last+1 {
			parts[1].WriteString(strings.Repeat("\n", last))
		}
		if number < first || number > last {
			if among[kindOf(line)] {
				line = "\n"
			}
			parts[btoi(number > last)].WriteString(line)
		}
	}
	return parts[0].String(), parts[1].String()
}

// read finds the commonest way in which a text prints at least so many moves.
func (c *Checker) read(text string, least int, anyNames, told bool) (*reading, *unclear) {
	namings := c.namings
	if found := findNames(text); found != nil && anyNames && !slices.ContainsFunc(namings, found.isWithin) && !told {
		namings = append([]*naming{found}, namings...)
	}
	r, doubt := c.readPairs(text, namings, least, told)
	if told || doubt == nil && r.kind == spoken && !r.naming.numbered {
		return r, doubt
	}
	other, why := c.readDiscs(text, least)
	switch {
	case why != errNoMoves && doubt == errNoMoves:
		return other, why
	case why == nil && !other.numbered && (doubt != nil && doubt.Pegs || doubt == nil && r.numbered && len(other.moves) >= len(r.moves)):
		return other, nil // the numbers were steps and discs
	}
	return r, doubt
}

// readPairs reads sentences with two pegs, under the naming that has the most.
func (c *Checker) readPairs(text string, namings []*naming, least int, told bool) (*reading, *unclear) {
	var best, rival *naming
	var finish func() (*reading, *unclear)
	most := least - 1
	for i, n := range namings {
		var found int
		var read func() (*reading, *unclear)
		if told {
			r := c.formats[i].read(text)
			found = len(r.moves)
			read = func() (*reading, *unclear) { return r, nil }
		} else if v := n.survey(text); v.main != nil && (v.main.count >= least || v.main.count == least-1 && len(v.wordings) > 1) {
			found = max(v.main.count, least)
			read = func() (*reading, *unclear) { return v.read(c.discs(), c.shortest()) }
		}
		switch {
		case found > most:
			best = n
			rival = nil
			most = found
			finish = read
		case found == most && best != nil && best.numbered:
			rival = n
		}
		if most >= 3 && !best.numbered {
			break // numbers beside such names are discs and steps
		}
	}
	if best == nil {
		return nil, errNoMoves
	}
	r, doubt := finish()
	switch {
	case doubt == nil && len(r.moves) < least:
		return nil, errNoMoves
	case rival != nil && doubt != errNoMoves:
		return nil, &unclear{fmt.Sprintf("the pegs could be %v or %v", best, rival), Doubt{Pegs: true}}
	}
	return r, doubt
}

// noMoves quotes a line from the middle, where the moves should be.
func (c *Checker) noMoves(text string, b *boards) *unclear {
	if len(b.states) == 1 {
		return &unclear{reason: "it shows one position, and no move"}
	}
	var sample Line
	seen := 0
	for number, line := range lines(text) {
		sample = (Line{number, quote(line)})
		if seen > min(len(text)/2, 400)-len(line)-1 {
			break
		}
		seen += len(line) + 1
	}
	var namings []string
	for _, n := range c.namings {
		namings = append(namings, n.String())
	}
	pegs := strings.Join(namings, " or ")
	if c.formats != nil {
		reason := fmt.Sprintf("nothing matches the format '%s' with the pegs %s (%v)", quote(c.options.Format), pegs, sample)
		return &unclear{reason, Doubt{Pegs: true, Format: true}}
	} else if c.options.FindNames {
		return &unclear{reason: fmt.Sprintf("no sentence clearly names a move (%v)", sample)}
	}
	return &unclear{fmt.Sprintf("no sentence clearly names a move between the pegs %s (%v)", pegs, sample), Doubt{Pegs: true}}
}
