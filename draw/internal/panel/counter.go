package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A counter shows the move's number in binary, or in ternary. The digit that goes up names the disc that moves.
type counter struct {
	Script
	discs, base int
	heading     []string
	box         scene.Rect
}

// counterSize has the measures of the counter.
var counterSize = struct {
	least, widest, tall float64 // a digit's cell
	line, gap, radius   float64
}{
	least: 26, widest: 64, tall: 44,
	line: 22, gap: 4, radius: 6,
}

// Unsuited says why a panel cannot show a run.
type Unsuited string

func (u Unsuited) Error() string { return string(u) }

// Counter returns the maker of the counter panel.
func Counter(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		c := &counter{Script: s, discs: p.Discs(), base: 2}
		if p.Rules == puzzle.Adjacent {
			c.base = 3
		}
		misleads := func(stop story.Stop) bool { return stop.Kind == story.Move && c.rising(stop) != stop.Part().Move.Disc }
		if len(p.Pegs) > 3 || !p.Start.IsTower() || p.Rules == puzzle.Cyclic || p.Rules == puzzle.Adjacent && p.Start.PegOf(1) == 1 ||
			slices.ContainsFunc(s.Timeline.Stops, misleads) {
			return nil, Unsuited("the counter needs a tower's shortest way on three pegs: classic, or adjacent from an end")
		}
		return c, nil
	}
}

// rising returns the place, from 1 on the right, of the digit that has gone up at a stop.
func (c *counter) rising(stop story.Stop) int {
	digits := stop.Done.Text(c.base)
	return len(digits) - len(strings.TrimRight(digits, "0")) + 1
}

func (c *counter) lines(width float64) []string {
	return c.Design.Note().Wrap(c.Design.Words.Say(map[int]words.Key{2: words.InBinary, 3: words.InTernary}[c.base]), width)
}

func (c *counter) Room(scene.Rect, Fit) Room {
	size := counterSize
	digits := float64(c.discs)
	return Room{need{max(digits*size.least, 240), digits * size.widest, 0.1}, func(width float64) need {
		height := float64(len(c.lines(width))+1)*size.line + size.tall + 2*size.gap
		return need{height, height, 0.01}
	}}
}

func (c *counter) Place(box scene.Rect) bool {
	c.box, c.heading = box, c.lines(box.W)
	return box.W >= float64(c.discs)*counterSize.least
}

func (c *counter) Draw(s *scene.Shot, i int) {
	design := c.Design
	size := counterSize
	stop := c.Timeline.Stops[i]
	digits := fmt.Sprintf("%0*s", c.discs, stop.Done.Text(c.base))
	s.Group("digits", scene.Figure, design.Words.Join(words.Clauses, strings.Join(c.heading, " "), digits), func() {
		cell := scene.At(c.box.X, s.Paragraph(c.box, scene.Left, size.line, design.Note(), c.heading)+size.gap,
			min(c.box.W/float64(c.discs), size.widest), size.tall)
		for disc := c.discs; disc > 0; disc, cell.X = disc-1, cell.X+cell.W {
			paint := scene.Pen(design.Line, design.Hair())
			style := design.Mono(min(cell.W, size.tall) * 0.7)
			label := design.Note()
			if stop.Kind == story.Move && disc == c.rising(stop) {
				paint = scene.Pen(design.Accent, 3).Filled(design.Disc(disc))
				style = style.In(design.DiscInk)
				label = design.Bold(design.Smallest)
			}
			s.Box(cell.Inset(size.gap/2, 0), size.radius, paint)
			s.Text(cell.MidX(), cell.MidY(), scene.Centre, style, digits[len(digits)-disc:][:1])
			s.Text(cell.MidX(), cell.Bottom()+size.gap+size.line/2, scene.Centre, label, words.Int(disc))
		}
	})
}
