package page

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/trace"
)

// countSize has the measures of the table of counts.
var countSize = struct {
	columns, mostDiscs        int
	head, formulaRow, formula float64 // heights, and the size of the formula
}{
	columns: 6, mostDiscs: 9,
	head: 16, formulaRow: penRow + 6, formula: 12,
}

// A countRow is a row of the table: a name, and a count for each run.
type countRow struct {
	name  words.Key
	count func(*narrator.Hanoi) *big.Int
}

// count asks for the moves of small puzzles, and for the recurrence. It asks
// for the calls too if they are other numbers.
func (s *builder) count() (*question, error) {
	w := s.Design.Words
	p := s.main
	task := p.Task()
	sizes := s.countedSizes()
	var runs []*narrator.Hanoi
	for _, discs := range sizes {
		p.Start = puzzle.Tower(discs, task.From)
		run, err := s.Solve(p, trace.Focus{Depth: 1})
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	general := narrator.Decomposition{Hanoi: runs[len(runs)-1], Symbolic: true}
	q := &question{ask: s.say(words.AskCount, words.With{"from": p.Pegs[task.From], "to": p.Pegs[task.To]}), data: fmt.Sprint(sizes)}
	rows := []countRow{{words.MovesRow, func(run *narrator.Hanoi) *big.Int { return run.Top.Moves }}}
	if general.Top.Inner.Cmp(general.Top.Moves) != 0 {
		rows = append(rows, countRow{words.CallsRow, func(run *narrator.Hanoi) *big.Int { return run.Top.Inner }})
		q.ask = w.Sentences(q.ask, s.say(words.AskCalls))
	}
	q.ask = w.Sentences(q.ask, general.Terms())
	label := s.labelWidth(words.MovesRow, words.CallsRow, words.Recurs, words.BaseRow)
	q.blocks = []block{joined(s.countTable(runs, rows, label), s.recurrence(general, label))}
	return q, nil
}

// countedSizes returns the discs of each column: the smallest towers at first, and others once those have been used.
func (s *builder) countedSizes() []int {
	sizes := make([]int, countSize.columns)
	for i := range sizes {
		sizes[i] = i + 1
	}
	if s.tries > 0 {
		for i, size := range s.rng.Perm(countSize.mostDiscs)[:len(sizes)] {
			sizes[i] = size + 1
		}
		slices.Sort(sizes)
	}
	return sizes
}

// countTable has a column for each run. A count that another question's table gives away is filled in.
func (s *builder) countTable(runs []*narrator.Hanoi, rows []countRow, label float64) block {
	worked := slices.IndexFunc(runs, func(run *narrator.Hanoi) bool {
		return slices.ContainsFunc(s.questions, func(o *question) bool { return o != nil && o.counts == run.Start.Discs() })
	})
	width := (s.width - indent - label) / float64(len(runs))
	row := func(height float64, role scene.Role, name words.Key, style scene.Style, cell func(*sheet, scene.Rect, int)) block {
		return block{height: height, draw: func(sh *sheet, r scene.Rect) {
			r = widget.Indent(r, indent)
			sh.group(scene.HeadCell, func() { sh.TextIn(r, scene.Left, style, s.say(name)) })
			for i := range runs {
				sh.group(role, func() { cell(sh, column{x: label + float64(i)*width, w: width}.in(r), i) })
			}
		}}.as(scene.Row)
	}
	bold := s.Design.Bold(pageSize.head)
	blocks := []block{row(countSize.head, scene.HeadCell, words.DiscsRow, bold, func(sh *sheet, r scene.Rect, i int) {
		sh.TextIn(r, scene.Centre, bold, words.Int(runs[i].Start.Discs()))
	})}
	for _, counts := range rows {
		blocks = append(blocks, row(penRow, scene.Cell, counts.name, s.Design.Sans(body), func(sh *sheet, r scene.Rect, i int) {
			sh.entry(r, s.Design.Words.Number(counts.count(runs[i])), i == worked)
		}))
	}
	return joined(blocks...)
}

func (s *builder) recurrence(general narrator.Decomposition, label float64) block {
	height := countSize.formulaRow
	var chain scene.Formula
	for _, term := range general.Recurrence() {
		chain += " " + term
	}
	return block{height: height + penRow, draw: func(sh *sheet, r scene.Rect) {
		line := scene.At(r.X+indent, r.Y, r.W-indent, height)
		sh.labelled(line, label, s.say(words.Recurs), "")
		if sh.key {
			style := sh.design.Bold(countSize.formula).In(sh.design.Accent)
			sh.Formula(line.X+label+pageSize.labelGap, line.MidY(), scene.Left, style, sh.design.Smallest, chain[1:])
		}
		sh.labelled(scene.At(line.X, line.Bottom(), line.W/2, penRow), label, s.say(words.BaseRow), general.BaseFormula())
	}}
}
