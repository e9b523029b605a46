package panel

import (
	"math/big"
	"sort"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// moveRowSize has the measures of the row of moves under Hanoi's tree.
var moveRowSize = struct {
	height            float64 // with the space above its marks
	mark, radius, gap float64 // the height of a mark, its corners, and the space on each side of it
	widest, narrowest float64 // of a mark
}{
	height: 16,
	mark:   7, radius: 3, gap: 2,
	widest: 80, narrowest: 12,
}

// drawMoveRow adds a mark for each move or block, under its call, and fills those that have been made.
func (p *timelineTree) drawMoveRow(s *scene.Shot, stop story.Stop) {
	size := moveRowSize
	moves := p.MoveRow
	if len(moves) == 0 {
		return
	}
	width := size.widest
	for i := 1; i < len(moves); i++ {
		width = min(width, moves[i].X-moves[i-1].X)
	}
	leftOf := func(n *tree.Node) float64 { return max(n.X-width/2, p.box.X) }
	rightOf := func(n *tree.Node) float64 { return min(n.X+width/2, p.box.Right()) }
	mark := func(left, right, filled float64) {
		r := scene.At(left, p.box.Bottom()-size.mark, right-left, size.mark)
		s.Box(r, size.radius, scene.Solid(p.Design.Done))
		r.W *= filled
		s.Box(r, size.radius, scene.Solid(p.Design.Accent))
	}
	made := sort.Search(len(moves), func(i int) bool { return moves[i].Done.Cmp(stop.Done) > 0 })
	if width < size.narrowest { // too many to tell apart, so they are one bar
		left := leftOf(moves[0])
		right := rightOf(moves[len(moves)-1])
		filled := 0.0
		if made > 0 {
			filled = (rightOf(moves[made-1]) - left) / (right - left)
		}
		mark(left, right, filled)
		return
	}
	for i, n := range moves {
		filled := 0.0
		if i < made {
			filled = 1
		} else if i == made {
			toMake := new(big.Int).Sub(n.Done, stop.Done)
			empty, _ := new(big.Rat).SetFrac(toMake, n.Moves()).Float64()
			filled = max(1-empty, 0)
		}
		mark(leftOf(n)+size.gap, rightOf(n)-size.gap, filled)
	}
}
