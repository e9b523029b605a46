// Package board draws pegs and discs, for films, diagrams and paper.
package board

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// TinyFlatness is how many discs of a tiny board are as high as its pegs are apart.
const TinyFlatness = 3.2

// UsualPegs is how many pegs the usual puzzle has.
const UsualPegs = 3

// epsilon absorbs errors of rounding.
const epsilon = 1e-6

// discSize has the measures of the discs.
var discSize = struct {
	labelRow, roomyRow, tinyRow float64 // heights, in ems: the least with a number, a good one against that, the least without
	flatness                    float64 // discs as high as the pegs are apart, at least
	widest                      float64 // of the pitch
	narrowest, narrowestAtMost  float64 // of the widest
	numberRoom                  float64 // the width that a number needs, in ems
	corner, number              float64 // of a row
	outline, gap                float64 // of a row: the widest outline, and the widest gap above and below a disc
	pegTip                      float64 // rows: from the top of the tower to that of its peg
	clearance, arcRoom          float64 // rows: from the pegs to a flying disc, and above it for the arc
	joinedRows, labelledRows    float64 // the height of several discs as one piece, and of one with a name such as n−1
	leastDiscs                  float64 // the height under which they are too thin to see
	mostSeparate                int     // a taller tower asks only for the height of its pieces
}{
	labelRow: 1.08, roomyRow: 1.25, tinyRow: 0.2,
	flatness:  6,
	widest:    0.9,
	narrowest: 0.3, narrowestAtMost: 0.45,
	numberRoom: 1.5,
	corner:     0.36, number: 0.62,
	outline: 1.0 / 8, gap: 1.0 / 40,
	pegTip:    0.5,
	clearance: 0.1, arcRoom: 0.75,
	joinedRows: 2, labelledRows: 3,
	leastDiscs:   50,
	mostSeparate: 8,
}

// A Board is the geometry of pegs and discs in a rectangle.
type Board struct {
	Plan
	name    string // of its group, while it is drawn
	design  theme.Design
	box     scene.Rect
	stacked []piece // from the smallest
	tower   float64 // rows in all
	pitch   float64 // between pegs
	row     float64 // the height of a disc
	baseTop float64 // y of the top of the base
	pegTop  float64

	footHeight float64 // the height of the base and of all under it
	beside     bool    // roles stand beside the names
	nameFont   scene.Style
	nameLines  [][]string
}

// New lays a board out, centred in box.
func New(design theme.Design, plan Plan, box scene.Rect) *Board {
	b := &Board{Plan: plan, design: design, box: box, pitch: box.W / float64(len(plan.Puzzle.Pegs))}
	b.footHeight = plan.Foot(design, box.W)
	b.beside = plan.rolesBeside(design, box.W)
	b.nameFont, b.nameLines = plan.names(design, box.W)
	height := box.H - b.footHeight
	thinnest := discSize.labelRow * design.Smallest
	if plan.Tiny {
		thinnest = design.Smallest * discSize.tinyRow
	}
	pegs, air := plan.rows(false)
	joined := plan.Label != nil || height/(pegs+air) < thinnest-epsilon
	pegs, air = plan.rows(joined)
	b.stacked, b.tower = plan.pieces(joined)
	b.row = min(height/(pegs+air), max(b.pitch/discSize.flatness, discSize.roomyRow*thinnest))
	if plan.Tiny {
		b.row = min(height/pegs, b.pitch/TinyFlatness)
	}
	spare := height - b.row*(pegs+air)
	extra := min(spare, b.row) // pegs a little taller look better than blank space
	b.pegTop = box.Y + (spare-extra)/2 + air*b.row
	b.baseTop = b.pegTop + pegs*b.row + extra
	return b
}

// At returns the same board with its top left corner at x, y.
func (b *Board) At(x, y float64) *Board {
	moved := *b
	moved.box.X = x
	moved.box.Y = y
	moved.baseTop += y - b.box.Y
	moved.pegTop += y - b.box.Y
	return &moved
}

func (b *Board) pegX(peg puzzle.Peg) float64 { return b.box.X + b.pitch*float64(peg) + b.pitch/2 }

// width returns the width of a disc that has so many rows of smaller ones.
func (b *Board) width(smaller float64) float64 {
	widest := b.pitch * discSize.widest
	narrowest := max(widest*discSize.narrowest, min(b.design.Smallest*discSize.numberRoom, widest*discSize.narrowestAtMost))
	if b.tower == 1 {
		return (widest + narrowest) / 2
	}
	return narrowest + (widest-narrowest)*smaller/(b.tower-1)
}

// places returns the rectangle of every piece in a position.
func (b *Board) places(at puzzle.Position) []scene.Rect {
	var height [puzzle.MaxPegs]float64
	rects := make([]scene.Rect, len(b.stacked))
	for i := len(b.stacked) - 1; i >= 0; i-- {
		p := b.stacked[i]
		peg := at.PegOf(p.Lo)
		w := b.width(p.below + p.rows - 1)
		height[peg] += p.rows * b.row
		rects[i] = scene.At(b.pegX(peg)-w/2, b.baseTop-height[peg], w, p.rows*b.row)
	}
	return rects
}

// Size returns the width and the height of the board.
func (b *Board) Size() scene.Point { return scene.Pt(b.box.W, b.box.H) }
