package panel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/board"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// A counter shows the move's number in binary, or in ternary. The digit that goes up names the disc that moves.
type counter struct {
	Script
	discs, base int
	key         words.Key // of the heading
	heading     []string
	box         scene.Rect
}

// counterSize has the measures of the counter.
var counterSize = struct {
	least, widest, tall float64 // a digit's cell
	line, gap, radius   float64
	leastWidth, growX   float64 // of the panel
	digitShare          float64 // of a cell
}{
	least: 26, widest: 64, tall: 44,
	line: 22, gap: 4, radius: 6,
	leastWidth: 240, growX: 0.1,
	digitShare: 0.7,
}

// The bases in which moves are counted.
const (
	binary  = 2
	ternary = 3
)

// Unsuited says why a panel cannot show a run.
type Unsuited string

func (u Unsuited) Error() string { return string(u) }

// Counter returns the maker of the counter panel.
func Counter(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		c := &counter{Script: s, discs: p.Discs(), base: binary, key: words.InBinary}
		if p.Rules == puzzle.Adjacent {
			c.base = ternary
			c.key = words.InTernary
		}
		misleads := func(stop story.Stop) bool { return stop.Kind == story.Move && c.rising(stop) != stop.Part().Move.Disc }
		if !canBeCounted(p) || slices.ContainsFunc(s.Timeline.Stops, misleads) {
			return nil, Unsuited("the counter needs a tower's shortest way on three pegs: classic, or adjacent from an end")
		}
		return c, nil
	}
}

// canBeCounted reports whether the moves that solve a puzzle follow the digits of their numbers.
func canBeCounted(p puzzle.Puzzle) bool {
	if len(p.Pegs) > board.UsualPegs || !p.Start.IsTower() || p.Rules == puzzle.Cyclic {
		return false
	}
	fromMiddle := p.Start.PegOf(1) == 1
	return p.Rules != puzzle.Adjacent || !fromMiddle
}

// rising returns the place, from 1 on the right, of the digit that has gone up at a stop.
func (c *counter) rising(stop story.Stop) int {
	digits := stop.Done.Text(c.base)
	return len(digits) - len(strings.TrimRight(digits, "0")) + 1
}

func (c *counter) lines(width float64) []string {
	return c.Design.Note().Wrap(c.Design.Words.Say(c.key), width)
}

func (c *counter) Needs(scene.Rect, Squeeze) Needs {
	size := counterSize
	height := func(width float64) need {
		all := float64(len(c.lines(width))+1)*size.line + size.tall + 2*size.gap
		return need{least: all, want: all, grow: barelyGrows}
	}
	digits := float64(c.discs)
	return Needs{need{least: max(digits*size.least, size.leastWidth), want: digits * size.widest, grow: size.growX}, height}
}

func (c *counter) Place(box scene.Rect) bool {
	c.box = box
	c.heading = c.lines(box.W)
	return box.W >= float64(c.discs)*counterSize.least
}

func (c *counter) Draw(s *scene.Shot, i int) {
	design := c.Design
	size := counterSize
	stop := c.Timeline.Stops[i]
	digits := fmt.Sprintf("%0*s", c.discs, stop.Done.Text(c.base))
	s.Group("digits", scene.Figure, design.Words.Join(words.Clauses, strings.Join(c.heading, " "), digits), func() {
		top := s.Paragraph(c.box, scene.Left, size.line, design.Note(), c.heading) + size.gap
		cell := scene.At(c.box.X, top, min(c.box.W/float64(c.discs), size.widest), size.tall)
		for disc := c.discs; disc > 0; disc-- {
			paint := widget.Plain(design)
			style := design.Mono(min(cell.W, size.tall) * size.digitShare)
			label := design.Note()
			if stop.Kind == story.Move && disc == c.rising(stop) {
				paint = scene.Pen(design.Accent, widget.Heavy).Filled(design.Disc(disc))
				style = style.In(design.DiscInk)
				label = design.Bold(design.Smallest)
			}
			s.Box(cell.Inset(size.gap/2, 0), size.radius, paint)
			s.Text(cell.MidX(), cell.MidY(), scene.Centre, style, string(digits[len(digits)-disc]))
			s.Text(cell.MidX(), cell.Bottom()+size.gap+size.line/2, scene.Centre, label, words.Int(disc))
			cell.X += cell.W
		}
	})
}
