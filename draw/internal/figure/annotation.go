package figure

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// An Annotation draws extra rows and columns around a call tree, such as Hanoi's
// moves below it and the totals beside each level.
type Annotation interface {
	// plan lays it out for one way of drawing the tree, and returns the room that it takes.
	plan(f *treeFigure) annotationRoom
	// moveWidth is the width of a move or a block in the row of moves.
	moveWidth(n *tree.Node) float64
	// draw adds it, with its rows from a y downwards.
	draw(s *scene.Shot, top float64)
}

// annotationRoom is what an annotation takes around the calls.
type annotationRoom struct {
	above, below, beside float64
	hasMoves             bool // lines lead down from the calls to their moves
}

// NoAnnotation is for a tree of calls alone.
func NoAnnotation() Annotation { return noAnnotation{} }

type noAnnotation struct{}

func (noAnnotation) plan(*treeFigure) annotationRoom { return annotationRoom{} }
func (noAnnotation) moveWidth(*tree.Node) float64    { return 0 }
func (noAnnotation) draw(*scene.Shot, float64)       {}
