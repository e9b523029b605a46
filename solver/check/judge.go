package check

import (
	"math/big"
	"strconv"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// judge replays a run, and gives its verdict.
func (a *assignment) judge(run run, text string) *Report {
	r := &Report{Puzzle: a.puzzle, Moves: len(run.moves), moves: a.placed(run), words: a.options.Words}
	end, mislabel := a.replay(r, text, run.style == byDisc)
	if r.FirstIllegal == nil && end.IsTower() {
		r.EndsOn = a.puzzle.Pegs[end.PegOf(1)]
	}
	r.Verdict, r.Reason = a.verdict(r, end, mislabel)
	if r.Verdict == Mislabelled {
		r.FirstMislabel = mislabel
	} else if r.Verdict != Shortest {
		found := hint(a.puzzle, r.moves, a.options.Words)
		r.Hint = found.hint
		if found.move == swapped {
			r.Doubt = &Doubt{Format: true}
		}
	}
	return r
}

// replay finds the first detour and the first illegal move. It returns the last
// position, and the first wrong disc number. Discs may count from 1 or from 0, and from the smallest or from the largest.
func (a *assignment) replay(r *Report, text string, byDisc bool) (at puzzle.Position, mislabel *Finding) {
	at = a.puzzle.Start
	finding := func(i int, why string) *Finding {
		return &Finding{Move: i + 1, Line: lineAt(text, int(r.moves[i].line)), Why: why, Before: at}
	}
	detour, why := a.detour(r.moves)
	var wrong [2]*Finding  // if discs count from 1, and from 0
	sums := map[int]bool{} // of a disc and its number; there is only one if they count from the largest
	for i, m := range r.moves {
		if i == detour {
			r.FirstDetour = finding(i, why)
		}
		played := m.pegs()
		played.Disc = at.Top(played.From)
		if byDisc && played.Disc != int(m.disc) {
			r.FirstIllegal = finding(i, a.options.Words.say(covered, "disc", itoa(int(m.disc)), "top", itoa(played.Disc)))
			break
		}
		if fault := a.puzzle.Judge(at, played.From, played.To); fault != puzzle.Legal {
			r.FirstIllegal = finding(i, a.whyIllegal(fault, at, played))
			break
		}
		for offset := range wrong {
			if m.disc != noDisc && int(m.disc)+offset != played.Disc && wrong[offset] == nil {
				why := a.options.Words.say(calledOtherwise, "disc", itoa(played.Disc-offset), "label", itoa(int(m.disc)))
				wrong[offset] = finding(i, why)
			}
		}
		if m.disc != noDisc {
			sums[int(m.disc)+played.Disc] = true
		}
		at = at.After(played)
	}
	discs := a.puzzle.Discs()
	countsFromLargest := len(sums) == 1 && discs > 1 && (sums[discs] || sums[discs+1])
	switch {
	case wrong[0] == nil || wrong[1] == nil || countsFromLargest:
		return at, nil
	case wrong[1].Move > wrong[0].Move:
		return at, wrong[1]
	}
	return at, wrong[0]
}

func (a *assignment) verdict(r *Report, at puzzle.Position, mislabel *Finding) (Verdict, string) {
	p := a.puzzle
	goal := p.Pegs[p.Goal]
	shortest := a.solver.Count().String()
	end := at.PegOf(1)
	switch {
	case r.FirstIllegal != nil:
		return Illegal, a.options.Words.say(breaksRule, "move", itoa(r.FirstIllegal.Move), "why", r.FirstIllegal.Why)
	case at.IsTower() && end != p.Goal && at != p.Start:
		return WrongPeg, a.options.Words.say(endsElsewhere, "peg", p.Pegs[end], "goal", goal)
	case !at.IsTower() || end != p.Goal:
		return Unfinished, a.options.Words.count(unfinished, p.Discs(), "done", itoa(len(at.On(p.Goal))), "goal", goal)
	case r.Moves > movesOf(a.solver):
		return Longer, a.options.Words.count(tooMany, r.Moves, "shortest", shortest)
	case mislabel != nil:
		return Mislabelled, a.options.Words.say(wrongLabel, "move", itoa(mislabel.Move), "why", mislabel.Why)
	case len(p.Pegs) > 4: // the fewest moves are proven only up to four pegs
		return Shortest, a.options.Words.count(bestKnown, r.Moves, "shortest", shortest)
	}
	return Shortest, a.options.Words.count(fewest, r.Moves)
}

func lineAt(text string, number int) Line {
	for n, line := range lines(text) {
		if n == number {
			return Line{n, quote(line)}
		}
	}
	return Line{Number: number}
}

// whyIllegal says which rule a move breaks.
func (a *assignment) whyIllegal(fault puzzle.Fault, at puzzle.Position, m puzzle.Move) string {
	why := map[puzzle.Fault]Phrase{
		puzzle.SamePeg:   samePeg,
		puzzle.EmptyPeg:  emptyPeg,
		puzzle.OnSmaller: onSmaller,
		puzzle.Forbidden: notAdjacent,
	}
	if a.puzzle.Rules == puzzle.Cyclic {
		why[puzzle.Forbidden] = notCyclic
	}
	return a.options.Words.say(why[fault], "disc", itoa(m.Disc), "under", itoa(at.Top(m.To)),
		"from", a.puzzle.Pegs[m.From], "to", a.puzzle.Pegs[m.To])
}

// detour returns the index of the first move off the shortest path, or -1. On
// three pegs there is one such path; on more, many tie, and none is singled out.
func (a *assignment) detour(moves []move) (index int, why string) {
	pegs := a.puzzle.Pegs
	if len(pegs) > 3 {
		return -1, ""
	}
	for want := range a.solver.Moves() {
		if index == len(moves) || moves[index].pegs() != (puzzle.Move{From: want.From, To: want.To}) {
			break
		}
		index++
	}
	if index == len(moves) {
		return -1, ""
	}
	task, want, err := a.solver.Maker(big.NewInt(int64(index + 1)))
	if err != nil {
		return index, a.options.Words.say(alreadySolved)
	}
	return index, a.options.Words.say(shouldMove, "call", a.call.Text(pegs, task), "disc", itoa(want.Disc), "from", pegs[want.From],
		"to", pegs[want.To])
}

var itoa = strconv.Itoa
