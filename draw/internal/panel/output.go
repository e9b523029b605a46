package panel

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/typeset"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/puzzle"
)

// An output panel shows the last lines that the program has printed.
type output struct {
	Script
	box      scene.Rect
	lines    []string                 // as they are in the end
	count    func(stop int) int       // of the lines that have been begun
	line     func(i, stop int) string // as far as it has been printed
	firstNew func(stop int) int       // the first line that has been begun or has grown since the stop before
}

// outputSize has the measures of the output panel.
var outputSize = struct {
	leading, radius, padX, padY float64
	width, height               need
}{
	leading: 24, radius: 8, padX: 12, padY: 6,
	width:  need{least: 240, want: 320, grow: 0.15},
	height: need{least: 100, want: 160, grow: 0.3},
}

// Output makes the output panel.
func Output(s Script) (Panel, error) {
	t := s.Timeline
	return &output{
		Script:   s,
		lines:    t.Printed,
		count:    func(stop int) int { return t.Stops[stop].Printed.Lines },
		line:     func(i, stop int) string { return t.LineAt(i, t.Stops[stop].Printed) },
		firstNew: func(stop int) int { return t.FirstNewLine(t.Stops[max(stop-1, 0)].Printed, t.Stops[stop].Printed) },
	}, nil
}

// MovesOutput returns the maker of a panel with what the listings would print for a solver's run.
func MovesOutput(p puzzle.Puzzle) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		out := &output{Script: s}
		counts := make([]int, len(s.Timeline.Stops))
		for i, stop := range s.Timeline.Stops {
			if m := stop.Part().Move; stop.Kind == story.Move {
				out.lines = append(out.lines, typeset.Isolated(p.Pegs[m.From])+" > "+typeset.Isolated(p.Pegs[m.To]))
			} else if stop.Moves() {
				hidden := s.Narrator.FoldNote(stop.Part().Call)
				out.lines = append(out.lines, s.Design.Words.Say(words.FoldedAway, words.With{"hidden": hidden}))
			}
			counts[i] = len(out.lines)
		}
		out.count = func(i int) int { return counts[i] }
		out.line = func(i, _ int) string { return out.lines[i] }
		out.firstNew = func(stop int) int { return counts[max(stop-1, 0)] }
		return out, nil
	}
}

func (p *output) idle() bool { return len(p.lines) == 0 }

// Needs asks for no more height than all lines take.
func (p *output) Needs(scene.Rect, Squeeze) Needs {
	size := outputSize
	height := size.height
	all := headingSize.height + float64(max(len(p.lines), 1))*size.leading + 2*size.padY + 2
	if all < height.want {
		height = need{least: min(all, height.least), want: all, grow: barelyGrows}
	}
	return fixed(size.width, height)
}

func (p *output) Place(box scene.Rect) bool {
	p.box = box
	return true
}

func (p *output) Draw(s *scene.Shot, i int) {
	s.Group("output", scene.Prose, "", func() { p.draw(s, i) })
}

// draw marks the lines that are new at a stop.
func (p *output) draw(s *scene.Shot, stop int) {
	design := p.Design
	size := outputSize
	heading(s, design, p.box, words.Output)
	r := scene.At(p.box.X, p.box.Y+headingSize.height, p.box.W, p.box.H-headingSize.height)
	s.Box(r, size.radius, design.Quiet())
	r = r.Inset(size.padX, size.padY)
	rows := int(r.H / size.leading)
	style := design.Mono(design.Smallest)
	var lines []string
	marked := 0
	for i := max(p.count(stop)-rows, 0); i < p.count(stop); i++ {
		wrapped := []string{p.line(i, stop)}
		if style.Width(wrapped[0]) > r.W { // wrapping loses the spaces that align a line
			wrapped = style.WrapTo(wrapped[0], r.W, 2)
		}
		lines = append(lines, wrapped...)
		if i >= p.firstNew(stop) {
			marked += len(wrapped)
		}
	}
	lines = lines[max(len(lines)-rows, 0):]
	marked = min(marked, len(lines))
	if marked > 0 {
		fresh := scene.At(r.X, r.Y+float64(len(lines)-marked)*size.leading, r.W, float64(marked)*size.leading)
		s.Box(fresh.Inset(-size.padX/2, 0), size.radius/2, scene.Pen(design.Accent, design.Hair()).Filled(design.Tint))
	}
	for i, line := range lines {
		s.Text(r.X, r.Y+float64(i)*size.leading+size.leading/2, scene.Left, style, line)
	}
}

func (p *output) heading() words.Key { return words.Output }

func (p *output) entries(stop int) (lines []scene.Entry) {
	count := p.count(stop)
	if count > mostEntries {
		lines = append(lines, scene.Plain(p.Design.Words.Few(words.More, count-mostEntries), scene.Aside))
	}
	for i := max(count-mostEntries, 0); i < count; i++ {
		lines = append(lines, scene.Plain(p.line(i, stop), ""))
		if i >= p.firstNew(stop) {
			lines[len(lines)-1].Mark = scene.Running
		}
	}
	return lines
}
