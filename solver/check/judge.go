package check

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/solver/puzzle"
)

// judge replays the moves and fills in the verdict.
func (a *assignment) judge(r *Report, text string) {
	end, mislabel := a.replay(r, text)
	if r.Verdict, r.Reason = a.verdict(r, end, mislabel); r.Verdict == Mislabelled {
		r.FirstMislabel = mislabel
	} else if r.Verdict != Shortest {
		found := hint(a.puzzle, r.moves)
		if r.Hint = found.hint; found.writesTarget {
			r.Doubt = &Doubt{Format: true}
		}
	}
}

// replay finds the first detour and the first illegal move. It returns the last
// position, and the first disc number that is wrong whether discs count from 1 or from 0.
func (a *assignment) replay(r *Report, text string) (at puzzle.Position, mislabel *Finding) {
	at = a.puzzle.Start
	finding := func(i int, why string) *Finding {
		return &Finding{Move: i + 1, Line: lineAt(text, int(r.moves[i].line)), Why: why, Before: at}
	}
	detour, why := a.detour(r.moves)
	var wrong [2]*Finding // if discs count from 1, and from 0
	for i, m := range r.moves {
		if i == detour {
			r.FirstDetour = finding(i, why)
		}
		played := m.pegs()
		played.Disc = at.Top(played.From)
		if fault := a.puzzle.Judge(at, played.From, played.To); fault != puzzle.Legal {
			r.FirstIllegal = finding(i, a.broken(fault, at, played))
			break
		}
		for offset := range wrong {
			if m.disc != noDisc && int(m.disc)+offset != played.Disc && wrong[offset] == nil {
				wrong[offset] = finding(i, fmt.Sprintf("it moves disc %d, but the line calls it %d", played.Disc-offset, m.disc))
			}
		}
		at = at.After(played)
	}
	switch {
	case wrong[0] == nil || wrong[1] == nil:
		return at, nil
	case wrong[1].Move > wrong[0].Move:
		return at, wrong[1]
	}
	return at, wrong[0]
}

func (a *assignment) verdict(r *Report, at puzzle.Position, mislabel *Finding) (Verdict, string) {
	p := a.puzzle
	goal, shortest := p.Pegs[p.Goal], a.solver.Count()
	switch end := at.PegOf(1); {
	case r.FirstIllegal != nil:
		return Illegal, fmt.Sprintf("move %d breaks a rule: %s", r.FirstIllegal.Move, r.FirstIllegal.Why)
	case at.IsTower() && end != p.Goal && at != p.Start:
		return WrongPeg, fmt.Sprintf("the tower ends on %s, not on %s", p.Pegs[end], goal)
	case !at.IsTower() || end != p.Goal:
		return Unfinished, fmt.Sprintf("the moves are legal, but they end with %d of the %d discs on %s",
			len(at.On(p.Goal)), p.Discs(), goal)
	case r.Moves > a.shortest:
		return Longer, fmt.Sprintf("solved in %d moves, where %d are enough", r.Moves, shortest)
	case mislabel != nil:
		return Mislabelled, fmt.Sprintf("the pegs are right, but move %d has the wrong disc number: %s", mislabel.Move, mislabel.Why)
	case len(p.Pegs) > 4:
		return Shortest, fmt.Sprintf("solved in %d moves; the best known is %d", r.Moves, shortest)
	case r.Moves == 1:
		return Shortest, "solved in 1 move"
	}
	return Shortest, fmt.Sprintf("solved in %d moves, the fewest possible", r.Moves)
}

func lineAt(text string, number int) Line {
	for n, line := range lines(text) {
		if n == number {
			return Line{n, quote(line)}
		}
	}
	return Line{Number: number}
}

func (a *assignment) broken(fault puzzle.Fault, at puzzle.Position, m puzzle.Move) string {
	from, to := a.puzzle.Pegs[m.From], a.puzzle.Pegs[m.To]
	switch fault {
	case puzzle.SamePeg:
		return fmt.Sprintf("a disc must go to another peg, and this goes from %s to %s", from, to)
	case puzzle.EmptyPeg:
		return fmt.Sprintf("there is no disc on %s to move", from)
	case puzzle.Forbidden:
		return fmt.Sprintf("the %v rules allow no move from %s to %s", a.puzzle.Rules, from, to)
	}
	return fmt.Sprintf("disc %d from %s may not lie on the smaller disc %d on %s", m.Disc, from, at.Top(m.To), to)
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
		return index, "the puzzle was already solved"
	}
	return index, fmt.Sprintf("%s should move disc %d from %s to %s here", a.call.Text(pegs, task), want.Disc,
		pegs[want.From], pegs[want.To])
}
