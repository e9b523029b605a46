package check

import (
	"fmt"
	"slices"
	"strings"
)

// This file reads moves that name a disc and one thing more: the peg that it goes to, or its direction.
// Where the disc comes from is found when the moves are replayed.

// These stand in move.to where a move has only a direction. A disc wraps round at the ends.
const (
	leftwards  = -1
	rightwards = -2
)

// directions has each language's left, right and middle. A file that says "middle" names pegs.
var directions = [][]string{
	{"left", "right", "middle", "center", "centre"}, {"links", "rechts", "mitte"}, {"izquierda", "derecha", "centro", "medio"},
	{"gauche", "droite", "milieu", "centre"}, {"esquerda", "direita", "meio", "centro"}, {"влево", "вправо"}, {"左", "右", "中"},
}

// readDiscs reads at least so many such moves: first with the pegs' names, and then with each language's directions.
func (c *Checker) readDiscs(text string, least int) (*reading, *unclear) {
	if len(text) > mostForBoards {
		return nil, errNoMoves
	}
	start := int8(c.options.Puzzles[0].Start.PegOf(1))
	for _, n := range c.namings {
		r := n.discMoves(text, least)
		if r == nil {
			continue
		}
		if r.moves[0].to == start {
			return nil, &unclear{reason: fmt.Sprintf("%v may name the peg that the disc leaves", lineAt(text, int(r.moves[0].line)))}
		}
		return r, nil
	}
	sides := []int8{leftwards, rightwards}
	namesMiddle := func(m move) bool { return int(m.to) >= len(sides) }
	for _, names := range directions {
		r := newNaming(names).discMoves(text, least)
		if r == nil || slices.ContainsFunc(r.moves, namesMiddle) {
			continue
		}
		for i, m := range r.moves {
			r.moves[i].to = sides[m.to]
		}
		r.naming = c.namings[0]
		r.patterns[0] = strings.Replace(r.patterns[0], "{to}", names[0]+"/"+names[1], 1)
		return r, nil
	}
	return nil, errNoMoves
}

// discMoves reads the one wording that has a disc and one name. It returns nil if there is no such wording,
// or if its first move is not of the smallest disc.
func (n *naming) discMoves(text string, least int) *reading {
	v := n.survey(text)
	only := v.onlyWordingWithPegs()
	if only == nil || only.count < max(least, leastMoves) || !only.findDiscAndPeg(n.numbered) {
		return nil
	}
	r := &reading{naming: n, style: byDisc, patterns: []string{only.pattern()}}
	for s := range n.sentences(text) {
		key, _ := n.key(s)
		w := v.byKey[key]
		if w == nil {
			continue
		}
		isFirstBehindPrompt := w.count == 1 && w.first == only.first-1 && w.endsLike(only)
		if w == only || isFirstBehindPrompt {
			shift := len(w.columns) - len(only.columns) // the prompt's tokens
			disc := discLabel(s.tokens[only.disc+shift].number)
			r.moves = append(r.moves, move{line: int32(s.line), disc: disc, from: -1, to: s.tokens[only.to+shift].peg})
		}
	}
	smallest := r.moves[0].disc
	if smallest > 1 || slices.ContainsFunc(r.moves, func(m move) bool { return m.disc < smallest }) {
		return nil
	}
	for i := range r.moves {
		r.moves[i].disc += 1 - smallest // the program may count discs from 0
	}
	return r
}

// onlyWordingWithPegs returns the repeated wording that names changing pegs, or nil unless there is exactly one.
func (v *survey) onlyWordingWithPegs() (only *wording) {
	isChangingPeg := func(c column) bool { return c.pegs && !c.constant }
	for _, w := range v.wordings {
		if w.count < 2 || !slices.ContainsFunc(w.columns, isChangingPeg) {
			continue
		}
		if only != nil {
			return nil
		}
		only = w
	}
	return only
}

// findDiscAndPeg sets the columns of the disc and the peg, if no other could be either.
// Where pegs are numbers too, the disc must come first, run like 1, 2, 1, 3, and have a word or an arrow after it.
func (w *wording) findDiscAndPeg(numbered bool) bool {
	var discs, pegs []int
	for i, c := range w.columns {
		switch {
		case c.constant || w.countsMoves(i):
		case w.goesLikeDiscs(i) || c.numbers && !numbered:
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
	if !numbered {
		return true
	}
	if w.disc > w.to {
		return false
	}
	link := w.between(w.disc, w.to)
	return hasArrow(link) || len(wordsOf(link)) > 0
}

// endsLike reports whether w is another wording behind a prompt that did not end its line.
func (w *wording) endsLike(other *wording) bool {
	shift := len(w.columns) - len(other.columns)
	if shift < 0 || !w.columns[other.disc+shift].numbers || !w.columns[other.to+shift].pegs {
		return false
	}
	return endsWith(w.lead(len(w.columns)-1), other.lead(len(other.columns)-1))
}

// endsWith reports whether some words end in others, wherever the spaces fall.
func endsWith(words, ending []string) bool {
	return strings.HasSuffix(strings.Join(words, ""), strings.Join(ending, ""))
}
