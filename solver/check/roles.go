package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A role is what a wording is to the main one.
type role int

const (
	noise     role = iota
	same           // the main wording, perhaps after a prompt
	second         // another wording of moves, such as the base case's
	heading        // it names two pegs before or after all the moves
	elsewhere      // of another run, before or after these moves
	broken         // the main wording with something that is not a peg
)

// roles gives every wording its role.
func (v *survey) roles() map[*wording]role {
	roles := map[*wording]role{}
	var base *wording // the first of the second wordings
	for _, w := range slices.Backward(v.wordings) {
		roles[w] = v.roleOf(w)
		if roles[w] == second {
			base = w
		} else if roles[w] == heading && base != nil && w.first == v.main.first-1 && w.follow(base) && w.isPrompted(base) {
			roles[w] = second
		}
	}
	for w, is := range roles {
		if is == second && w.echoes(v.main) {
			roles[w] = noise
		}
	}
	return roles
}

func (v *survey) roleOf(w *wording) role {
	main := v.main
	if w == main {
		return same
	}
	if w.isLog {
		return noise
	} else if w.count > 1 && (w.last < main.first || w.first > main.last) {
		return elsewhere
	}
	if !w.follow(main) {
		return w.roleInOtherWords(main)
	}
	lead, mainLead := w.lead(w.from), main.lead(main.from)
	switch {
	case slices.Equal(lead, mainLead) || w.isPrompted(main):
		return same
	case main.count == 1 && len(lead) == len(mainLead) && len(v.wordings) > 2 && differences(lead, mainLead) == 1:
		return same // first, second, third…
	case w.isOutside(main):
		return heading
	case !main.isSpoken() && w.pegs > 2:
		return noise
	}
	return second
}

// roleInOtherWords is the role of a wording that lacks the main one's words between two pegs.
func (w *wording) roleInOtherWords(main *wording) role {
	switch {
	case w.from < 0 && w.isBroken(main):
		return broken
	case w.from < 0 || main.isSpoken() && !w.isSpoken():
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
	link := strings.TrimSpace(main.between(main.from, main.to))
	return pegs == 1 && w.first <= main.last && w.last >= main.first-1 && main.isSpoken() &&
		strings.Contains(w.example.text, link) && slices.Equal(wordsOf(w.example.lead), wordsOf(main.example.lead))
}

// isPrompted reports whether w is the first sentence of another wording, behind
// a prompt that did not end its line.
func (w *wording) isPrompted(other *wording) bool {
	lead, otherLead, before := w.lead(w.from), other.lead(other.from), w.example.gap(w.from)
	return w.count == 1 && w.first < other.first && strings.HasSuffix(strings.Join(lead, ""), strings.Join(otherLead, "")) &&
		(len(otherLead) > 0 || endsInSign(before) || !strings.HasSuffix(before, " ") && !slices.Contains(lead, "#"))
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

func (w *wording) echoes(o *wording) bool {
	return w.count == o.count && w.count > 1 &&
		w.columns[w.from].sequence == o.columns[o.from].sequence && w.columns[w.to].sequence == o.columns[o.to].sequence
}
