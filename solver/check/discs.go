package check

import (
	"fmt"
	"slices"
	"strings"
)

// This file reads moves that name a disc and one thing more: the peg that it goes to, or its direction.
// Where the disc comes from is found when the moves are replayed.

// The to of a move that has only a direction. It wraps round at the ends.
const (
	leftwards  = -1
	rightwards = -2
)

// directions has each language's left, right and middle. A file that says "middle" names pegs.
var directions = [][]string{
	{"left", "right", "middle", "center", "centre"}, {"links", "rechts", "mitte"}, {"izquierda", "derecha", "centro", "medio"},
	{"gauche", "droite", "milieu", "centre"}, {"esquerda", "direita", "meio", "centro"}, {"влево", "вправо"}, {"左", "右", "中"},
}

func (c *Checker) readDiscs(text string, least int) (*reading, *unclear) {
	if len(text) > mostForBoards {
		return nil, errNoMoves
	}
	for _, n := range c.namings {
		if r := n.discMoves(text, least); r != nil {
			if r.moves[0].to == int8(c.options.Puzzles[0].Start.PegOf(1)) {
				return nil, &unclear{reason: fmt.Sprintf("%v may name the peg that the disc leaves", lineAt(text, int(r.moves[0].line)))}
			}
			return r, nil
		}
	}
	for _, names := range directions {
		r := newNaming(names).discMoves(text, least)
		if r == nil || slices.ContainsFunc(r.moves, func(m move) bool { return m.to > 1 }) {
			continue
		}
		for i, m := range r.moves {
			r.moves[i].to = []int8{leftwards, rightwards}[m.to]
		}
		r.naming, r.patterns[0] = c.namings[0], strings.Replace(r.patterns[0], "{to}", names[0]+"/"+names[1], 1)
		return r, nil
	}
	return nil, errNoMoves
}

// discMoves reads the one wording that has a disc and one name, or returns nil. It begins with the smallest disc.
func (n *naming) discMoves(text string, least int) *reading {
	v := n.survey(text)
	var only *wording
	for _, w := range v.wordings {
		if varies := func(c column) bool { return c.pegs && !c.constant }; w.count > 1 && slices.ContainsFunc(w.columns, varies) {
			if only != nil {
				return nil
			}
			only = w
		}
	}
	if only == nil || only.count < max(least, 3) || !only.findDiscAndPeg(n.numbered) {
		return nil
	}
	r := &reading{naming: n, kind: byDisc, patterns: []string{only.pattern()}}
	for s := range n.sentences(text) {
		if key, _ := n.key(s); v.byKey[key] != nil {
			if w := v.byKey[key]; w == only || w.count == 1 && w.first == only.first-1 && w.endsLike(only) {
				shift := len(w.columns) - len(only.columns)
				disc := label(s.tokens[only.disc+shift].number)
				r.moves = append(r.moves, move{line: int32(s.line), disc: disc, from: -1, to: s.tokens[only.to+shift].peg})
			}
		}
	}
	smallest := r.moves[0].disc
	if smallest > 1 || slices.ContainsFunc(r.moves, func(m move) bool { return m.disc < smallest }) {
		return nil
	}
	for i := range r.moves {
		r.moves[i].disc += 1 - smallest
	}
	return r
}

// findDiscAndPeg sets the two columns, if no other could be either. Among numbers, only a ruler is surely the disc.
func (w *wording) findDiscAndPeg(numbered bool) bool {
	var discs, pegs []int
	for i, c := range w.columns {
		switch {
		case c.constant || w.counts(i):
		case w.isRuler(i) || c.numbers && !numbered:
			discs = append(discs, i)
		default:
			pegs = append(pegs, i)
		}
	}
	if len(discs) != 1 || len(pegs) != 1 || !w.columns[pegs[0]].pegs {
		return false
	}
	w.from = -1
	w.to = pegs[0]
	w.disc = discs[0]
	return !numbered || w.disc < w.to && (hasArrow(w.between(w.disc, w.to)) || len(wordsOf(w.between(w.disc, w.to))) > 0)
}

// endsLike reports whether w is another wording behind a prompt that did not end its line.
func (w *wording) endsLike(other *wording) bool {
	shift := len(w.columns) - len(other.columns)
	return shift >= 0 && w.columns[other.disc+shift].numbers && w.columns[other.to+shift].pegs &&
		strings.HasSuffix(strings.Join(w.lead(len(w.columns)-1), ""), strings.Join(other.lead(len(other.columns)-1), ""))
}
