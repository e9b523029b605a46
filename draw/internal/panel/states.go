package panel

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Graph has every position of a puzzle as a dot, and every legal move as a line: a Sierpiński triangle.
type Graph struct {
	design  theme.Design
	puzzle  puzzle.Puzzle
	all     []puzzle.Position
	path    []puzzle.Position // those that the run goes through
	box     scene.Rect
	corners [board.UsualPegs]scene.Point
	side    float64
}

// statesSize has the measures of the graph.
var statesSize = struct {
	leastEdge, dot                   float64 // between two dots, and a dot against that
	line, gap                        float64
	least, want                      float64 // heights
	leastWidth, width, growX, growY  float64
	lines                            float64 // of text: one for the top corner, one for the others, and the key
	pathShare, widestPath            float64 // the path's width against a dot's, and at most
	ringShare, leastRing, ringStroke float64 // the ring around the current position
}{
	leastEdge: 6, dot: 0.36,
	line: 24, gap: 8,
	least: 170, want: 330,
	leastWidth: 240, width: 420, growX: 0.4, growY: 1.5,
	lines:     3,
	pathShare: 1.2, widestPath: 4,
	ringShare: 1.6, leastRing: 10, ringStroke: 2.5,
}

// everyMove has those between three pegs.
var everyMove = []puzzle.Move{{From: 0, To: 1}, {From: 1, To: 2}, {From: 2, To: 0}, {From: 1, To: 0}, {From: 2, To: 1}, {From: 0, To: 2}}

// A MoveSource returns the positions after each move of a story.
type MoveSource func(puzzle.Puzzle, *story.Story) ([]puzzle.Position, error)

// SolversMoves solves the puzzle again, since the solver's story may have folded some moves away.
func SolversMoves(p puzzle.Puzzle, _ *story.Story) (positions []puzzle.Position, err error) {
	solved, err := solver.New(p, solver.Options{})
	if err != nil {
		return nil, err
	}
	at := p.Start
	for m := range solved.Moves() {
		at = at.After(m)
		positions = append(positions, at)
	}
	return positions, nil
}

// RecordedMoves takes the legal moves that the story has.
func RecordedMoves(_ puzzle.Puzzle, s *story.Story) ([]puzzle.Position, error) {
	return positionsIn(s.Top), nil
}

func positionsIn(c *story.Call) (positions []puzzle.Position) {
	for _, part := range c.Parts {
		if part.Call != nil {
			positions = append(positions, positionsIn(part.Call)...)
		} else if part.IsMove && !part.Illegal {
			positions = append(positions, part.Board)
		}
	}
	return positions
}

// NewGraph returns the graph with the path that a story takes.
func NewGraph(design theme.Design, p puzzle.Puzzle, s *story.Story, moves MoveSource) (*Graph, error) {
	const mostDiscs = 5
	if p.Discs() > mostDiscs || len(p.Pegs) > board.UsualPegs {
		return nil, Unsuited("the graph of positions is drawn for up to 5 discs on 3 pegs")
	}
	path, err := moves(p, s)
	if err != nil {
		return nil, err
	}
	g := &Graph{design: design, puzzle: p, all: []puzzle.Position{{}}, path: slices.Insert(path, 0, p.Start)}
	for disc := 1; disc <= p.Discs(); disc++ {
		var next []puzzle.Position
		for _, at := range g.all {
			next = append(next, at.Place(disc, disc, 0), at.Place(disc, disc, 1), at.Place(disc, disc, 2))
		}
		g.all = next
	}
	return g, nil
}

// IsTour reports whether the path visits every position.
func (g *Graph) IsTour() bool { return len(g.path) == len(g.all) }

// Place puts the triangle between a line for its top corner and two for the others and the key.
func (g *Graph) Place(box scene.Rect) bool {
	const height = 0.866 // of a triangle with sides of 1
	size := statesSize
	area := scene.At(box.X, box.Y+size.line+size.gap, box.W, box.H-size.lines*size.line-2*size.gap).Inset(size.gap, 0)
	g.box = box
	g.side = min(area.W, area.H/height)
	top := area.MidY() - g.side*height/2
	bottom := area.MidY() + g.side*height/2
	g.corners = [board.UsualPegs]scene.Point{
		{X: area.MidX(), Y: top},
		{X: area.MidX() - g.side/2, Y: bottom},
		{X: area.MidX() + g.side/2, Y: bottom},
	}
	return g.edge() >= size.leastEdge
}

func (g *Graph) edge() float64 { return g.side / float64(int(1)<<g.puzzle.Discs()-1) }

// point goes towards the corner of each disc's peg, half as far for each smaller disc.
// The smaller triangle in a corner is mirrored, since there the other two pegs swap roles.
func (g *Graph) point(at puzzle.Position) (p scene.Point) {
	corners := g.corners
	share := g.edge() / g.side * float64(int(1)<<g.puzzle.Discs())
	for disc := g.puzzle.Discs(); disc > 0; disc-- {
		peg := at.PegOf(disc)
		share /= 2
		p.X += share * corners[peg].X
		p.Y += share * corners[peg].Y
		a := (peg + 1) % board.UsualPegs
		b := (peg + 2) % board.UsualPegs
		corners[a], corners[b] = corners[b], corners[a]
	}
	return p
}

// Draw adds the graph, with the path up to so many moves.
func (g *Graph) Draw(s *scene.Scene, moves int) {
	design := g.design
	size := statesSize
	path := g.path[:min(moves+1, len(g.path))]
	dot := func(at puzzle.Position, width float64, paint scene.Paint) {
		s.Box(scene.Around(g.point(at).X, g.point(at).Y, width, width), width/2, paint)
	}
	width := min(g.edge()*size.dot, size.gap)
	key := design.Words.Say(words.StatesAre)
	soFar := design.Words.Say(words.StatesPath, words.With{"moves": design.Words.Moves(big.NewInt(int64(len(path) - 1)))})
	s.Group("states", scene.Figure, design.Words.Sentences(key, soFar), func() {
		for _, at := range g.all {
			for _, m := range everyMove {
				drawnFromOtherEnd := m.From > m.To && g.puzzle.Allows(m.To, m.From)
				if g.puzzle.Judge(at, m.From, m.To) == puzzle.Legal && !drawnFromOtherEnd {
					s.Line(scene.Pen(design.Line, 1), g.point(at), g.point(at.After(m)))
				}
			}
		}
		for i, at := range path[1:] {
			s.Line(scene.Pen(design.Accent, min(width*size.pathShare, size.widestPath)), g.point(path[i]), g.point(at))
		}
		for _, at := range g.all {
			dot(at, width, scene.Solid(design.Ink))
		}
		ring := scene.Pen(design.Accent, size.ringStroke).Filled(design.Background)
		dot(path[len(path)-1], max(width*size.ringShare, size.leastRing), ring)
		g.label(s, key)
	})
}

func (g *Graph) label(s *scene.Scene, key string) {
	design := g.design
	size := statesSize
	for peg, corner := range g.corners {
		text := design.Words.Say(words.AllOn, words.With{"peg": g.puzzle.Pegs[peg]})
		if design.Note().Width(text) > g.box.W/2-size.gap {
			text = g.puzzle.Pegs[peg]
		}
		w := min(design.Note().Width(text), g.box.W/2-size.gap)
		r := scene.Around(corner.X, corner.Y+size.gap+size.line/2, w, size.line)
		switch peg {
		case 0:
			r.Y = corner.Y - size.gap - size.line
		case 1:
			r.X = max(min(r.X, g.box.MidX()-size.gap-w), g.box.X)
		case 2:
			r.X = min(max(r.X, g.box.MidX()+size.gap), g.box.Right()-w)
		}
		s.TextIn(r, scene.Centre, design.Note().In(design.Ink), text)
	}
	if design.Note().Width(key) <= g.box.W {
		s.Text(g.box.MidX(), g.corners[1].Y+size.gap+size.line+size.line/2, scene.Centre, design.Note(), key)
	}
}

type states struct {
	*Graph
	stops []story.Stop
}

// States returns the maker of the panel with the graph.
func States(p puzzle.Puzzle, moves MoveSource) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		g, err := NewGraph(s.Design, p, s.Timeline.Story, moves)
		return states{g, s.Timeline.Stops}, err
	}
}

func (p states) Needs(scene.Rect, Squeeze) Needs {
	size := statesSize
	side := size.leastEdge * float64(int(1)<<p.puzzle.Discs())
	return fixed(
		need{least: max(side+2*size.gap, size.leastWidth), want: size.width, grow: size.growX},
		need{least: max(side+size.lines*size.line, size.least), want: size.want, grow: size.growY})
}

func (p states) Draw(s *scene.Shot, i int) { p.Graph.Draw(&s.Scene, int(p.stops[i].Done.Int64())) }
