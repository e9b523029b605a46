package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A relation is what a wording is to the main one.
type relation int

const (
	noise     relation = iota // it is no move
	same                      // the main wording, perhaps after a prompt
	second                    // another wording of moves, such as the base case's
	heading                   // it names two pegs before or after all the moves
	elsewhere                 // of another run, before or after these moves
	broken                    // the main wording with something that is not a peg
)

// relations gives every wording its relation.
func (v *survey) relations() map[*wording]relation {
	relations := map[*wording]relation{}
	var base *wording // the first of the second wordings
	for _, w := range slices.Backward(v.wordings) {
		relations[w] = v.relationOf(w)
		if relations[w] == second {
			base = w
			continue
		}
		// What looks like a heading just before the moves may be the first base case, behind a prompt.
		if relations[w] == heading && base != nil && w.first == v.main.first-1 {
			adopted := w.adoptLink(base)
			if adopted && w.isPrompted(base) {
				relations[w] = second
			}
		}
	}
	for w, rel := range relations {
		if rel == second && (w.echoes(v.main) || w.joinsWithAnd() && !v.main.joinsWithAnd()) {
			relations[w] = noise
		}
	}
	return relations
}

func (v *survey) relationOf(w *wording) relation {
	main := v.main
	if w == main {
		return same
	}
	if w.isLog {
		return noise
	}
	if w.count > 1 && (w.last < main.first || w.first > main.last) {
		return elsewhere
	}
	adopted := w.adoptLink(main)
	if !adopted {
		return w.relationInOtherWords(main)
	}
	lead := w.lead(w.from)
	mainLead := main.lead(main.from)
	switch {
	case slices.Equal(lead, mainLead) || w.isPrompted(main):
		return same
	case main.count == 1 && len(lead) == len(mainLead) && len(v.wordings) > 2 && differences(lead, mainLead) == 1:
		return same // first, second, third…
	case w.isOutside(main):
		return heading
	case !main.hasLink() && w.pegs > 2:
		return noise
	}
	return second
}

// relationInOtherWords is the relation of a wording that lacks the main one's words between two pegs.
func (w *wording) relationInOtherWords(main *wording) relation {
	switch {
	case w.from < 0 && w.isBroken(main):
		return broken
	case w.from < 0 || main.hasLink() && !w.hasLink():
		return noise
	case w.isOutside(main):
		return heading
	}
	return second
}

// isOutside reports whether w is one sentence before or after all of main's.
func (w *wording) isOutside(main *wording) bool {
	return w.count == 1 && (w.last < main.first || w.first > main.last)
}

// isBroken reports whether w stands among the moves and has their words, but only one peg.
func (w *wording) isBroken(main *wording) bool {
	pegs := 0
	for _, c := range w.columns {
		if c.pegs {
			pegs++
		}
	}
	isAmongMoves := w.first <= main.last && w.last >= main.first-1
	if pegs != 1 || !isAmongMoves || !main.hasLink() {
		return false
	}
	link := strings.TrimSpace(main.between(main.from, main.to))
	return strings.Contains(w.example.text, link) && slices.Equal(wordsOf(w.example.lead), wordsOf(main.example.lead))
}

// isPrompted reports whether w is the first sentence of another wording, behind
// a prompt that did not end its line.
func (w *wording) isPrompted(other *wording) bool {
	if w.count != 1 || w.first >= other.first {
		return false
	}
	lead := w.lead(w.from)
	otherLead := other.lead(other.from)
	if len(otherLead) > 0 {
		return endsWith(lead, otherLead)
	}
	// The other begins with its peg, so only the end of the text before it can show a prompt.
	before := w.example.gap(w.from)
	isGlued := !strings.HasSuffix(before, " ") && !slices.Contains(lead, "#")
	return endsInSign(before) || isGlued
}

func differences(a, b []string) (n int) {
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

func endsInSign(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	return !unicode.IsLetter(r)
}

// joinsWithAnd reports whether a wording gives no direction, as in "a move between A and C is due".
func (w *wording) joinsWithAnd() bool {
	return slices.Contains(wordsOf(w.between(w.from, w.to)), "and")
}

// echoes reports whether w names the same pegs as another wording, in the same order: it tells of each move again.
func (w *wording) echoes(other *wording) bool {
	sameSources := w.columns[w.from].sequence == other.columns[other.from].sequence
	sameTargets := w.columns[w.to].sequence == other.columns[other.to].sequence
	return w.count == other.count && w.count > 1 && sameSources && sameTargets
}
