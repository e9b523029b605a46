package figure

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// A Floor is what a subject puts under its calls and beside them.
type Floor interface {
	// plan lays it out for one way to draw the tree, and returns the width that it takes beside the calls.
	plan(f *treeFigure) float64
	// width is what a move or a block takes of it.
	width(n *tree.Node) float64
	// head and height are the room that it needs above the calls, and below them.
	head() float64
	height() float64
	// reaches reports whether lines lead down to it.
	reaches() bool
	draw(s *scene.Shot, top float64)
}

// NoFloor is for a tree of calls alone.
func NoFloor() Floor { return noFloor{} }

type noFloor struct{}

func (noFloor) plan(*treeFigure) float64  { return 0 }
func (noFloor) width(*tree.Node) float64  { return 0 }
func (noFloor) head() float64             { return 0 }
func (noFloor) reaches() bool             { return false }
func (noFloor) height() float64           { return 0 }
func (noFloor) draw(*scene.Shot, float64) {}
