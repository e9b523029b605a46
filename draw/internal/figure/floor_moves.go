package figure

import (
	"math/big"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A moveFloor is Hanoi's: each move with the board after it, and the moves of each row added up.
type moveFloor struct {
	*treeFigure
	hanoi     *narrator.Hanoi
	board     *board.Board // under each move; nil if there are none
	chipLines int
	totals    []string // the moves made in each row
}

// floorSize has the measures of the moves under a tree.
var floorSize = struct {
	chipPad, chipRadius               float64
	peg, roomy                        float64 // a board's width for each peg, and how much wider it is where there is room
	boardBase, tallestBoard, boardGap float64
	total, formula, totalsGap         float64
}{
	chipPad: 14, chipRadius: 10,
	peg: 26, roomy: 1.55,
	boardBase: 16, tallestBoard: 66, boardGap: 10,
	total: 20, formula: 22, totalsGap: 28,
}

// MoveFloor returns the maker of Hanoi's floor.
func MoveFloor(h *narrator.Hanoi) func() Floor { return func() Floor { return &moveFloor{hanoi: h} } }

func (f *moveFloor) plan(figure *treeFigure) float64 {
	f.treeFigure = figure
	f.board = nil
	if f.detail <= plain && !f.hidden.has(Boards|Moves) {
		f.planBoard()
	}
	f.chipLines = 0
	for _, n := range f.Floor {
		lines, _ := f.chip(n)
		f.chipLines = max(f.chipLines, len(lines))
	}
	if f.hidden.has(Counts) {
		return 0
	}
	f.countRows()
	sum, formula := f.total()
	return max(f.design.Note().Widest(f.totals...), f.design.Bold(f.design.Smallest).Width(f.design.Words.Say(words.CountsHead)),
		f.design.Bold(floorSize.total).Width(sum),
		formula.Width(f.design.Bold(floorSize.formula), f.design.Smallest)) + floorSize.totalsGap
}

func (f *moveFloor) planBoard() {
	p := f.hanoi.Run.Puzzle
	size := floorSize
	plan := board.Plan{Puzzle: p, Start: p.Start, Moved: map[story.Discs]bool{}, Tiny: true}
	for _, n := range f.Floor {
		discs, _, _ := n.Moved()
		if discs.Count() > 0 {
			plan.Moved[discs] = true
		}
	}
	pitch := size.peg
	if f.detail == roomy {
		pitch *= size.roomy
	}
	height := min(size.boardBase+pitch/board.TinyFlatness*float64(p.Discs()), size.tallestBoard) + plan.Foot(f.design,
		pitch*float64(len(p.Pegs)))
	f.board = board.New(f.design, plan, scene.At(0, 0, pitch*float64(len(p.Pegs)), height))
}

// countRows counts the moves that each row adds to the total.
func (f *moveFloor) countRows() {
	f.totals = nil
	blocks := make([][]*big.Int, f.Rows)
	for _, n := range f.Floor {
		row := n.Row
		if n.Kind == tree.Move {
			row--
		}
		blocks[row] = append(blocks[row], n.Moves())
	}
	for _, each := range blocks {
		w := f.design.Words
		sum := new(big.Int)
		for _, moves := range each {
			sum.Add(sum, moves)
		}
		text := w.Moves(sum)
		if len(each) > 1 && each[0].BitLen() > 1 && each[0].BitLen() < 32 && sum.IsInt64() &&
			each[0].Int64()*int64(len(each)) == sum.Int64() {
			text = w.Say(words.EqualBlocks, words.With{"blocks": words.Int(len(each)), "moves": w.Moves(each[0])})
		}
		f.totals = append(f.totals, text)
	}
}

func (f *moveFloor) total() (sum string, formula scene.Formula) {
	formula = (narrator.Decomposition{Hanoi: f.hanoi}).ClosedForm()
	if formula != "" {
		formula = "= " + formula
	}
	return f.design.Words.Moves(f.story.Top.Moves), formula
}

// chip returns the lines on a move's chip, and its number.
func (f *moveFloor) chip(n *tree.Node) (lines []string, number string) {
	w := f.design.Words
	discs, _, _ := n.Moved()
	lines = []string{w.Discs(discs), f.hanoi.Route(n.Part, "→")}
	number = narrator.MoveNames(w, n.Part)
	if f.breaksWays() {
		lines = append(lines[:1], strings.Split(f.hanoi.Route(n.Part, "\n→ "), "\n")...)
	}
	if f.detail >= terse {
		number = narrator.MoveNumbers(w, n.Part)
	}
	if f.detail >= short {
		lines[0] = words.Span(discs)
	}
	if n.Illegal {
		number = w.Say(words.Illegal)
	}
	if n.Done.BitLen() > 20 || n.Kind == tree.Block && f.detail >= terse {
		number = "" // too long to be of use
	}
	return lines, number
}

func (f *moveFloor) breaksWays() bool {
	return f.broken && f.design.Note().Widest(f.hanoi.Run.Puzzle.Pegs...) > 2*f.design.Smallest
}

func (f *moveFloor) width(n *tree.Node) float64 {
	if f.detail == dotted || f.hidden.has(Moves) {
		return 2
	}
	lines, number := f.chip(n)
	width := max(f.design.Note().Widest(lines...)+floorSize.chipPad, f.design.Note().Width(number)+4)
	if f.board != nil {
		return max(width, f.board.Size().X+floorSize.boardGap*2)
	}
	return width
}

func (f *moveFloor) chipHeight() float64 { return float64(max(f.chipLines, 2))*closeLines + 6 }

func (f *moveFloor) reaches() bool { return !f.hidden.has(Moves) }

func (f *moveFloor) head() float64 {
	if f.hidden.has(Counts) {
		return 0
	}
	return lineH / 2
}

func (f *moveFloor) height() float64 {
	if f.hidden.has(Moves) && f.hidden.has(Counts) {
		return 0
	}
	height := f.edge*0.7 + f.chipHeight() + lineH + 6
	if f.board != nil {
		height += floorSize.boardGap + f.board.Size().Y
	}
	return height
}

func (f *moveFloor) draw(s *scene.Shot, top float64) {
	for _, n := range f.Floor {
		if f.reaches() {
			s.Group("move/"+n.Name(), scene.Prose, f.hanoi.Action(n.Part), func() { f.drawMove(s, n, top) })
		}
	}
	if f.hidden.has(Counts) {
		return
	}
	s.Group("totals", scene.Prose, "", func() {
		design := f.design
		size := floorSize
		right := s.W - margin
		s.Text(right, f.rowTops[0]-lineH/2, scene.Right, design.Bold(design.Smallest), design.Words.Say(words.CountsHead))
		for row, text := range f.totals {
			s.Text(right, f.rowTops[row]+max(min(f.heights[row], treeSize.call), lineH*0.8)/2, scene.Right, design.Note(), text)
		}
		sum, formula := f.total()
		s.Line(scene.Pen(design.Ink, design.Hair()), scene.Pt(right-f.totalsW+size.totalsGap, top), scene.Pt(right, top))
		s.Text(right, top+size.total, scene.Right, design.Bold(size.total), sum)
		s.Formula(right, top+size.total+34, scene.Right, design.Bold(size.formula), design.Smallest, formula)
	})
}

func (f *moveFloor) drawMove(s *scene.Shot, n *tree.Node, top float64) {
	design := f.design
	size := floorSize
	discs, _, _ := n.Moved()
	paint, style := chipPaint(design, n)
	if f.detail == dotted { // a ruler: the larger the disc, the longer its mark
		s.Box(scene.At(n.X-1, top, 2, f.chipHeight()*float64(discs.Hi)/float64(f.story.Start.Discs())), 0, scene.Solid(design.Muted))
		return
	}
	lines, number := f.chip(n)
	chip := scene.At(0, top, style.Widest(lines...)+size.chipPad, f.chipHeight())
	chip.X = n.X - chip.W/2
	s.Box(chip, size.chipRadius, paint)
	centred(s, n.X, top+size.chipPad, style, lines)
	y := chip.Bottom() + 4
	if f.board != nil {
		f.board.At(n.X-f.board.Size().X/2, y+6).Draw(s, "board/"+n.Name(), board.State{At: n.Board})
		y += size.boardGap + f.board.Size().Y
	}
	s.Text(n.X, y+lineH/2, scene.Centre, design.Note(), number)
}

// chipPaint returns the colours of a move or a block.
func chipPaint(design theme.Design, n *tree.Node) (scene.Paint, scene.Style) {
	if n.Kind == tree.Block || n.Illegal {
		return nodePaint(design, n), design.Note().In(design.Ink)
	}
	return scene.Pen(design.DiscInk, design.Hair()).Filled(design.Disc(n.Move.Disc)), design.Note().In(design.DiscInk)
}
