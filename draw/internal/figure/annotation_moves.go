package figure

import (
	"math/big"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// moveRow is Hanoi's annotation: each move with the board after it, and the moves of each row added up.
type moveRow struct {
	*treeFigure
	hanoi      *narrator.Hanoi
	board      *board.Board // under each move; nil if there are none
	chipHeight float64
	totals     []string // the moves made in each row
}

// moveSize has the measures of the moves under a tree.
var moveSize = struct {
	chipPad, chipPadY, chipRadius float64 // a chip is the box that names a move
	numberPad, numberGap, bottom  float64 // beside the number under a chip, above it, and all space above and below it
	tick                          float64 // the width of a move that has no chip
	peg, roomy                    float64 // a board's width for each peg, and how much wider it is where there is room
	boardBase, tallestBoard       float64
	boardGap                      float64
	total, formula                float64 // sizes of text
	totalsGap, formulaDrop        float64 // from the calls to the totals, and from the total down to its formula
	leastTotalRow                 float64 // in lines
}{
	chipPad: 14, chipPadY: 6, chipRadius: 10,
	numberPad: 4, numberGap: 4, bottom: 6,
	tick: 2,
	peg:  26, roomy: 1.55,
	boardBase: 16, tallestBoard: 66,
	boardGap: 10,
	total:    20, formula: 22,
	totalsGap: 28, formulaDrop: 34,
	leastTotalRow: 0.8,
}

// A number with more bits than these is too long to be of use.
const (
	longestMoveNumber = 20
	longestMoveCount  = 31
)

// MoveRow returns the maker of Hanoi's annotation.
func MoveRow(h *narrator.Hanoi) func() Annotation {
	return func() Annotation { return &moveRow{hanoi: h} }
}

func (a *moveRow) plan(f *treeFigure) annotationRoom {
	size := moveSize
	*a = moveRow{treeFigure: f, hanoi: a.hanoi}
	lines := 2
	for _, n := range f.MoveRow {
		lines = max(lines, len(a.chipLines(n)))
	}
	a.chipHeight = float64(lines)*treeSize.leading + size.chipPadY
	room := annotationRoom{hasMoves: !f.hidden.has(Moves)}
	if room.hasMoves || !f.hidden.has(Counts) {
		room.below = f.edge*treeSize.dropShare + a.chipHeight + lineHeight + size.bottom
	}
	if f.detail <= plain && !f.hidden.has(Boards|Moves) {
		a.planBoard()
		room.below += size.boardGap + a.board.Size().Y
	}
	if !f.hidden.has(Counts) {
		a.countRows()
		room.above = lineHeight / 2
		room.beside = a.totalsWidth() + size.totalsGap
	}
	return room
}

func (a *moveRow) totalsWidth() float64 {
	design := a.design
	sum, formula := a.total()
	return max(
		design.Note().Widest(a.totals...),
		design.Bold(design.Smallest).Width(design.Words.Say(words.CountsHead)),
		design.Bold(moveSize.total).Width(sum),
		formula.Width(design.Bold(moveSize.formula), design.Smallest))
}

func (a *moveRow) planBoard() {
	p := a.hanoi.Run.Puzzle
	size := moveSize
	plan := board.NewPlan(p)
	plan.Tiny = true
	for _, n := range a.MoveRow {
		discs, _, _ := n.Moved()
		plan.AddMoved(discs)
	}
	pitch := size.peg
	if a.detail == roomy {
		pitch *= size.roomy
	}
	width := pitch * float64(len(p.Pegs))
	tower := min(size.boardBase+pitch/board.TinyFlatness*float64(p.Discs()), size.tallestBoard)
	a.board = board.New(a.design, plan, scene.At(0, 0, width, tower+plan.Foot(a.design, width)))
}

// countRows counts the moves that each row adds to the total.
func (a *moveRow) countRows() {
	counts := make([][]*big.Int, a.Rows)
	for _, n := range a.MoveRow {
		row := n.Row
		if n.Kind == tree.Move { // it counts in the row of its call
			row--
		}
		counts[row] = append(counts[row], n.Moves())
	}
	for _, row := range counts {
		a.totals = append(a.totals, sumInWords(a.design.Words, row))
	}
}

// sumInWords adds up counts of moves. Equal blocks are written as a product.
func sumInWords(w *words.Catalogue, counts []*big.Int) string {
	sum := new(big.Int)
	for _, count := range counts {
		sum.Add(sum, count)
	}
	if len(counts) < 2 || counts[0].BitLen() <= 1 || counts[0].BitLen() > longestMoveCount {
		return w.Moves(sum)
	}
	product := new(big.Int).Mul(counts[0], big.NewInt(int64(len(counts))))
	if product.Cmp(sum) != 0 {
		return w.Moves(sum)
	}
	return w.Say(words.EqualBlocks, words.With{"blocks": words.Int(len(counts)), "moves": w.Moves(counts[0])})
}

func (a *moveRow) total() (sum string, formula scene.Formula) {
	formula = narrator.Decomposition{Hanoi: a.hanoi}.ClosedForm()
	if formula != "" {
		formula = "= " + formula
	}
	return a.design.Words.Moves(a.subject.Top.Moves), formula
}

// chipLines returns what a move's chip says: its discs, and its pegs.
func (a *moveRow) chipLines(n *tree.Node) []string {
	discs, _, _ := n.Moved()
	what := a.design.Words.Discs(discs)
	if a.detail >= short {
		what = words.Span(discs)
	}
	if a.labels.BreaksLeaves && a.design.Note().Widest(a.hanoi.Run.Puzzle.Pegs...) > 2*a.design.Smallest {
		return append([]string{what}, strings.Split(a.hanoi.Route(n.Part, "\n→ "), "\n")...)
	}
	return []string{what, a.hanoi.Route(n.Part, "→")}
}

// number returns what stands under a move's chip.
func (a *moveRow) number(n *tree.Node) string {
	w := a.design.Words
	switch {
	case n.Done.BitLen() > longestMoveNumber || n.Kind == tree.Block && a.detail >= terse:
		return ""
	case n.Illegal:
		return w.Say(words.Illegal)
	case a.detail >= terse:
		return narrator.MoveNumbers(w, n.Part)
	}
	return narrator.MoveNames(w, n.Part)
}

func (a *moveRow) moveWidth(n *tree.Node) float64 {
	size := moveSize
	if a.detail == dotted || a.hidden.has(Moves) {
		return size.tick
	}
	note := a.design.Note()
	width := max(note.Widest(a.chipLines(n)...)+size.chipPad, note.Width(a.number(n))+size.numberPad)
	if a.board != nil {
		return max(width, a.board.Size().X+2*size.boardGap)
	}
	return width
}

func (a *moveRow) draw(s *scene.Shot, top float64) {
	if !a.hidden.has(Moves) {
		for _, n := range a.MoveRow {
			s.Group("move/"+n.Name(), scene.Prose, a.hanoi.Action(n.Part), func() { a.drawMove(s, n, top) })
		}
	}
	if !a.hidden.has(Counts) {
		s.Group("totals", scene.Prose, "", func() { a.drawTotals(s, top) })
	}
}

func (a *moveRow) drawTotals(s *scene.Shot, top float64) {
	design := a.design
	size := moveSize
	right := s.W - margin
	s.Text(right, a.rowTops[0]-lineHeight/2, scene.Right, design.Bold(design.Smallest), design.Words.Say(words.CountsHead))
	for row, text := range a.totals {
		height := max(min(a.heights[row], treeSize.call), lineHeight*size.leastTotalRow)
		s.Text(right, a.rowTops[row]+height/2, scene.Right, design.Note(), text)
	}
	sum, formula := a.total()
	s.Line(scene.Pen(design.Ink, design.Hair()), scene.Pt(right-a.around.beside+size.totalsGap, top), scene.Pt(right, top))
	s.Text(right, top+size.total, scene.Right, design.Bold(size.total), sum)
	s.Formula(right, top+size.total+size.formulaDrop, scene.Right, design.Bold(size.formula), design.Smallest, formula)
}

func (a *moveRow) drawMove(s *scene.Shot, n *tree.Node, top float64) {
	design := a.design
	size := moveSize
	if a.detail == dotted { // a ruler: the larger the disc, the longer its tick
		discs, _, _ := n.Moved()
		length := a.chipHeight * float64(discs.Hi) / float64(a.subject.Start.Discs())
		s.Box(scene.At(n.X-size.tick/2, top, size.tick, length), 0, scene.Solid(design.Muted))
		return
	}
	paint, font := chipPaint(&a.labels.NodeStyle, n)
	lines := a.chipLines(n)
	width := font.Widest(lines...) + size.chipPad
	chip := scene.At(n.X-width/2, top, width, a.chipHeight)
	s.Box(chip, size.chipRadius, paint)
	for i, line := range lines {
		s.Text(n.X, top+size.chipPad+float64(i)*treeSize.leading, scene.Centre, font, line)
	}
	y := chip.Bottom() + size.numberGap
	if a.board != nil {
		pegs := a.board.At(n.X-a.board.Size().X/2, chip.Bottom()+size.boardGap)
		pegs.Draw(s, "board/"+n.Name(), board.State{At: n.Board})
		y += size.boardGap + a.board.Size().Y
	}
	s.Text(n.X, y+lineHeight/2, scene.Centre, design.Note(), a.number(n))
}

// chipPaint returns the paint and the font of a move or a block.
func chipPaint(style *widget.NodeStyle, n *tree.Node) (scene.Paint, scene.Style) {
	design := style.Design
	if n.Kind == tree.Block || n.Illegal {
		paint, ink := style.Paint(widget.Unlabelled(n))
		return paint, design.Note().In(ink)
	}
	return scene.Pen(design.DiscInk, design.Hair()).Filled(design.Disc(n.Move.Disc)), design.Note().In(design.DiscInk)
}
