package panel

import (
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A Graph has every position of a puzzle as a dot, and every legal move as a line: a Sierpiński triangle.
type Graph struct {
	design   theme.Design
	puzzle   puzzle.Puzzle
	all, way []puzzle.Position
	box      scene.Rect
	corners  [3]scene.Point
	side     float64
}

// statesSize has the measures of the graph.
var statesSize = struct {
	leastEdge, dot float64 // between two dots, and a dot against that
	line, gap      float64
	least, want    float64 // heights
}{
	leastEdge: 6, dot: 0.36,
	line: 24, gap: 8,
	least: 170, want: 330,
}

// NewGraph returns the graph with the way that a story takes.
func NewGraph(design theme.Design, p puzzle.Puzzle, s *story.Story) (*Graph, error) {
	const mostDiscs = 5
	if p.Discs() > mostDiscs || len(p.Pegs) > 3 {
		return nil, Unsuited("the graph of positions is drawn for up to 5 discs on 3 pegs")
	}
	g := &Graph{design: design, puzzle: p, all: []puzzle.Position{{}}, way: []puzzle.Position{p.Start}}
	for disc := 1; disc <= p.Discs(); disc++ {
		var next []puzzle.Position
		for _, at := range g.all {
			next = append(next, at.Place(disc, disc, 0), at.Place(disc, disc, 1), at.Place(disc, disc, 2))
		}
		g.all = next
	}
	if s.Program != nil {
		g.follow(s.Top)
		return g, nil
	}
	solved, err := solver.New(p, solver.Options{}) // the story may have folded some moves away
	for m := range solved.Moves() {
		g.way = append(g.way, g.way[len(g.way)-1].After(m))
	}
	return g, err
}

func (g *Graph) follow(c *story.Call) {
	for _, part := range c.Parts {
		if part.Call != nil {
			g.follow(part.Call)
		} else if part.IsMove && !part.Illegal {
			g.way = append(g.way, part.Board)
		}
	}
}

// IsTour reports whether the way visits every position.
func (g *Graph) IsTour() bool { return len(g.way) == len(g.all) }

// Place puts the triangle between a line for its top corner and two for the others and the key.
func (g *Graph) Place(box scene.Rect) bool {
	const height = 0.866 // of a triangle with sides of 1
	size := statesSize
	room := scene.At(box.X, box.Y+size.line+size.gap, box.W, box.H-3*size.line-2*size.gap).Inset(size.gap, 0)
	g.box = box
	g.side = min(room.W, room.H/height)
	top := room.MidY() - g.side*height/2
	bottom := room.MidY() + g.side*height/2
	g.corners = [3]scene.Point{{X: room.MidX(), Y: top}, {X: room.MidX() - g.side/2, Y: bottom}, {X: room.MidX() + g.side/2, Y: bottom}}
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
		p.X = p.X + share*corners[peg].X
		p.Y = p.Y + share*corners[peg].Y
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return p
}

// Draw adds the graph, with the way up to so many moves.
func (g *Graph) Draw(s *scene.Scene, moves int) {
	design := g.design
	size := statesSize
	way := g.way[:min(moves+1, len(g.way))]
	dot := func(at puzzle.Position, width float64, paint scene.Paint) {
		s.Box(scene.Around(g.point(at).X, g.point(at).Y, width, width), width/2, paint)
	}
	width := min(g.edge()*size.dot, size.gap)
	key := design.Words.Say(words.StatesAre)
	sofar := design.Words.Say(words.StatesPath, words.With{"moves": design.Words.Moves(big.NewInt(int64(len(way) - 1)))})
	s.Group("states", scene.Figure, design.Words.Sentences(key, sofar), func() {
		for _, at := range g.all {
			for _, pair := range [][2]puzzle.Peg{{0, 1}, {1, 2}, {2, 0}, {1, 0}, {2, 1}, {0, 2}} {
				if from, to := pair[0], pair[1]; g.puzzle.Judge(at, from, to) == puzzle.Legal && (from < to || !g.puzzle.Allows(to, from)) {
					s.Line(scene.Pen(design.Line, 1), g.point(at), g.point(at.After(puzzle.Move{From: from, To: to})))
				}
			}
		}
		for i, at := range way[1:] {
			s.Line(scene.Pen(design.Accent, min(width*1.2, 4)), g.point(way[i]), g.point(at))
		}
		for _, at := range g.all {
			dot(at, width, scene.Solid(design.Ink))
		}
		dot(way[len(way)-1], max(width*1.6, 10), scene.Pen(design.Accent, 2.5).Filled(design.Background))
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
		s.Text(g.box.MidX(), g.corners[1].Y+size.gap+1.5*size.line, scene.Centre, design.Note(), key)
	}
}

type states struct {
	*Graph
	stops []story.Stop
}

// States returns the maker of the panel with the graph.
func States(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		g, err := NewGraph(s.Design, p, s.Timeline.Story)
		return states{g, s.Timeline.Stops}, err
	}
}

func (p states) Room(scene.Rect, Fit) Room {
	size := statesSize
	side := size.leastEdge * float64(int(1)<<p.puzzle.Discs())
	return fixed(need{max(side+2*size.gap, 240), 420, 0.4}, need{max(side+3*size.line, size.least), size.want, 1.5})
}

func (p states) Draw(s *scene.Shot, i int) { p.Graph.Draw(&s.Scene, int(p.stops[i].Done.Int64())) }
