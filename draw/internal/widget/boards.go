package widget

import (
	"cmp"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// A BoardGrid sets boards out in rows and columns, each under a heading.
type BoardGrid struct {
	Area           scene.Rect
	Count, Columns int
	Gap            scene.Point // between cells
	Heading        float64     // the height above each board
	Largest        scene.Point // of a board; 0 is no limit
}

func (g BoardGrid) rows() int { return (g.Count + g.Columns - 1) / g.Columns }

// Cell returns the size that each board has with its heading.
func (g BoardGrid) Cell() scene.Point {
	return scene.Pt((g.Area.W+g.Gap.X)/float64(g.Columns)-g.Gap.X, (g.Area.H+g.Gap.Y)/float64(g.rows())-g.Gap.Y)
}

// Places returns where the i-th heading and its board stand, in the middle of their cell.
func (g BoardGrid) Places(i int) (heading, pegs scene.Rect) {
	cell := g.Cell()
	width := min(cell.X, cmp.Or(g.Largest.X, cell.X))
	height := min(cell.Y-g.Heading, cmp.Or(g.Largest.Y, cell.Y))
	x := g.Area.X + float64(i%g.Columns)*(cell.X+g.Gap.X)
	y := g.Area.Y + float64(i/g.Columns)*(cell.Y+g.Gap.Y) + (cell.Y-g.Heading-height)/2
	heading = scene.At(x, y, cell.X, g.Heading)
	return heading, scene.At(heading.MidX()-width/2, heading.Bottom(), width, height)
}

// Draw adds the boards. For each it first calls head, which draws the heading and returns the board's name and state.
func (g BoardGrid) Draw(s *scene.Shot, design theme.Design, plan board.Plan, head func(i int, r scene.Rect) (string, board.State)) {
	_, first := g.Places(0)
	pegs := board.New(design, plan, scene.At(0, 0, first.W, first.H))
	for i := range g.Count {
		heading, box := g.Places(i)
		name, state := head(i, heading)
		pegs.At(box.X, box.Y).Draw(s, name, state)
	}
}
