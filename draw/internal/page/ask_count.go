package page

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// count asks for the moves of small puzzles, and for the recurrence. It asks
// for the calls too if they are other numbers.
func (s *builder) count() (*question, error) {
	const columns, most, head = 6, 9, 16
	label := s.labelWidth(words.MovesRow, words.CallsRow, words.Recurs, words.BaseRow)
	sizes := []int{0, 1, 2, 3, 4, 5}
	p := s.main
	task := s.main.Task()
	if s.tries > 0 {
		sizes = slices.Sorted(slices.Values(s.rng.Perm(most)[:columns]))
	}
	var runs []*narrator.Hanoi
	for _, size := range sizes {
		p.Start = puzzle.Tower(size+1, task.From)
		run, err := s.Solve(p, trace.Focus{Depth: 1})
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	general := narrator.Decomposition{Hanoi: runs[columns-1], Symbolic: true}
	w := s.Design.Words
	q := &question{ask: s.say(words.AskCount, words.With{"from": p.Pegs[task.From], "to": p.Pegs[task.To]}), data: fmt.Sprint(sizes)}
	rows := []words.Key{words.MovesRow}
	if general.Top.Inner.Cmp(general.Top.Moves) != 0 {
		rows = append(rows, words.CallsRow)
		q.ask = w.Sentences(q.ask, s.say(words.AskCalls))
	}
	q.ask = w.Sentences(q.ask, general.Terms())
	told := func(discs int) bool { // by the rows of another question's table
		return slices.ContainsFunc(s.questions, func(o *question) bool { return o != nil && o.counts == discs })
	}
	worked := slices.IndexFunc(runs, func(run *narrator.Hanoi) bool { return told(run.Start.Discs()) })
	table := block{height: head + float64(len(rows))*penRow, draw: func(sh *sheet, r scene.Rect) {
		r.X = r.X + indent
		r.W = r.W - indent
		row := func(line scene.Rect, role scene.Role, name words.Key, style scene.Style, cell func(at scene.Rect, i int)) {
			sh.group(scene.Row, func() {
				sh.group(scene.HeadCell, func() { sh.TextIn(line, scene.Left, style, s.say(name)) })
				for i := range runs {
					sh.group(role, func() {
						cell(column{x: label + float64(i)*(r.W-label)/columns, w: (r.W - label) / columns}.in(line), i)
					})
				}
			})
		}
		bold := sh.design.Bold(pageSize.head)
		row(scene.At(r.X, r.Y, r.W, head), scene.HeadCell, words.DiscsRow, bold, func(at scene.Rect, i int) {
			sh.TextIn(at, scene.Centre, bold, words.Int(runs[i].Start.Discs()))
		})
		for j, name := range rows {
			row(scene.At(r.X, r.Y+head+float64(j)*penRow, r.W, penRow), scene.Cell, name, sh.design.Sans(body), func(at scene.Rect, i int) {
				put := sh.blank
				if i == worked {
					put = sh.given
				}
				put(at, w.Number([]*big.Int{runs[i].Top.Moves, runs[i].Top.Inner}[j]))
			})
		}
	}}
	q.blocks = []block{joined(table, s.recurrence(general, label))}
	return q, nil
}

func (s *builder) recurrence(general narrator.Decomposition, label float64) block {
	const height = penRow + 6
	var chain scene.Formula
	for _, term := range general.Recurrence() {
		chain += " " + term
	}
	return block{height: height + penRow, draw: func(sh *sheet, r scene.Rect) {
		line := scene.At(r.X+indent, r.Y, r.W-indent, height)
		sh.labelled(line, label, s.say(words.Recurs), "")
		if sh.key {
			sh.Formula(line.X+label+8, line.MidY(), scene.Left, sh.design.Bold(12).In(sh.design.Accent), sh.design.Smallest, chain[1:])
		}
		sh.labelled(scene.At(line.X, line.Bottom(), line.W/2, penRow), label, s.say(words.BaseRow), general.BaseFormula())
	}}
}
