package narrator

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// What is said of a puzzle, a position or a move, whatever recursion made it.

// PuzzleTitle names a puzzle.
func PuzzleTitle(w *words.Catalogue, p puzzle.Puzzle) string {
	key := words.TitleClassic
	switch {
	case p.Rules == puzzle.Adjacent:
		key = words.TitleAdjacent
	case p.Rules == puzzle.Cyclic:
		key = words.TitleCyclic
	case len(p.Pegs) > classicPegs:
		key = words.TitlePegs
	}
	return w.Say(key, words.With{"job": Job(w, p), "pegs": words.Int(len(p.Pegs))})
}

// Job writes what a puzzle asks for.
func Job(w *words.Catalogue, p puzzle.Puzzle) string {
	t := p.Task()
	key := words.TowerJob
	if t.Gather {
		key = words.GatherJob
	}
	return w.Few(key, t.N, Way(w, p, t.From, t.To))
}

// ExtraRule states what a variant forbids, or is empty.
func ExtraRule(w *words.Catalogue, p puzzle.Puzzle) string {
	switch p.Rules {
	case puzzle.Adjacent:
		return w.Say(words.RuleAdjacent)
	case puzzle.Cyclic:
		round := isolated(p.Pegs)
		round = append(round, round[0])
		return w.Say(words.RuleCyclic, words.With{"round": strings.Join(round, " → ")})
	}
	return ""
}

// MoveCounter says how many of the moves have been made.
func MoveCounter(w *words.Catalogue, done, of *big.Int) string {
	return w.Say(words.MoveCounter, words.With{"number": w.Number(done), "total": w.Number(of)})
}

// MoveNumbers says which moves a part stands for, as numbers alone.
func MoveNumbers(w *words.Catalogue, p story.Part) string {
	first := story.Sum(p.Done, 1)
	first.Sub(first, p.Moves())
	if first.Cmp(p.Done) >= 0 {
		return w.Number(p.Done)
	}
	return w.Number(first) + "–" + w.Number(p.Done)
}

// MoveNames is MoveNumbers with the word before it.
func MoveNames(w *words.Catalogue, p story.Part) string {
	return w.Count(words.MoveNumbers, p.Moves(), words.With{"numbers": MoveNumbers(w, p)})
}

// Played tells a move of a student's, and the rule that it breaks if it does.
func Played(w *words.Catalogue, p puzzle.Puzzle, before puzzle.Position, from, to puzzle.Peg) string {
	keys := map[puzzle.Fault]words.Key{
		puzzle.Legal: words.PlayedLegal, puzzle.SamePeg: words.PlayedSamePeg, puzzle.EmptyPeg: words.PlayedEmptyPeg,
		puzzle.OnSmaller: words.PlayedOnSmaller, puzzle.Forbidden: words.PlayedNotAdjacent,
	}
	if p.Rules == puzzle.Cyclic {
		keys[puzzle.Forbidden] = words.PlayedNotCyclic
	}
	discs := words.With{"disc": words.Int(before.Top(from)), "under": words.Int(before.Top(to))}
	return w.Say(keys[p.Judge(before, from, to)], discs, Way(w, p, from, to))
}

// Way fills the holes {from} and {to} of a sentence.
func Way(w *words.Catalogue, p puzzle.Puzzle, from, to puzzle.Peg) words.With {
	return words.With{"from": w.Peg(p.Pegs[from]), "to": w.Peg(p.Pegs[to])}
}

// Position describes a board for those who cannot see it.
func Position(w *words.Catalogue, p puzzle.Puzzle, at puzzle.Position) string {
	var sentences []string
	for i, name := range p.Pegs {
		count := len(at.On(puzzle.Peg(i)))
		holes := words.With{"peg": name, "discs": Pile(at, puzzle.Peg(i))}
		if count == 0 {
			sentences = append(sentences, w.Say(words.PegEmpty, holes))
		} else {
			sentences = append(sentences, w.Few(words.PegHolds, count, holes))
		}
	}
	return w.Sentences(sentences...)
}

// Pile writes the discs on a peg from bottom to top, and many in a row by the first and the last.
func Pile(at puzzle.Position, peg puzzle.Peg) string {
	const fewestElided = 5
	var list []string
	for discs := at.On(peg); len(discs) > 0; {
		inRow := 1
		for inRow < len(discs) && discs[inRow] == discs[0]-inRow {
			inRow++
		}
		if inRow < fewestElided {
			list = append(list, fmt.Sprint(discs[0]))
			inRow = 1
		} else {
			list = append(list, fmt.Sprintf("%d…%d", discs[0], discs[inRow-1]))
		}
		discs = discs[inRow:]
	}
	if list == nil {
		return "–"
	}
	return strings.Join(list, " ")
}

// isolated returns the pegs' names, so that a row of them keeps its order in any script.
func isolated(pegs []string) (names []string) {
	for _, name := range pegs {
		names = append(names, typeset.Isolated(name))
	}
	return names
}
