package panel

import (
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
)

// A dataPanel shows what a recursion works on, with the smaller problem as the block.
type dataPanel struct {
	Script
	run    *owned.Run
	boards databoard.Boards
	calls  Panel // stands in while a recursion without data runs; nil if all have some

	callsFit bool
}

// dataSize has what the data panel asks for.
var dataSize = struct {
	leastWidth, width float64 // in ems
	share, grow       float64 // of the area's height, at most; its claim on spare room
}{
	leastWidth: 17, width: 34,
	share: 0.8, grow: 1.25,
}

// Data returns the maker of the panel for a run's data.
func Data(run *owned.Run) func(Script) (Panel, error) {
	return func(s Script) (Panel, error) {
		options := databoard.Options{Design: s.Design, Full: true, Depth: s.Timeline.Depth}
		p := &dataPanel{Script: s, run: run, boards: databoard.OfRun(run, options)}
		if len(p.boards) == len(run.Recursions) {
			return p, nil
		}
		var err error
		p.calls, err = GrowingTree(s)
		return p, err
	}
}

func (p *dataPanel) Needs(area scene.Rect, squeeze Squeeze) Needs {
	size := dataSize
	em := p.Design.Smallest
	height := func(width float64) need {
		least, want := p.boards.Height(width)
		if p.calls != nil {
			want = max(want, p.calls.Needs(area, squeeze).height(width).want)
		}
		want = max(min(want, area.H*size.share), least)
		if squeeze == ample {
			least = want
		}
		return need{least: least, want: want, grow: size.grow}
	}
	return Needs{need{least: min(size.leastWidth*em, area.W), want: size.width * em, grow: size.grow}, height}
}

func (p *dataPanel) Place(box scene.Rect) bool {
	p.boards.Place(box)
	p.callsFit = p.calls != nil && p.calls.Place(box)
	return true
}

func (p *dataPanel) Draw(s *scene.Shot, i int) {
	p.draw(s, i, databoard.At(p.run, p.Timeline.Stops[i]))
}

// draw shows a moment of the i-th stop.
func (p *dataPanel) draw(s *scene.Shot, i int, now databoard.Moment) {
	if p.boards[now.Running.Recursion] == nil && p.callsFit {
		p.calls.Draw(s, i)
		return
	}
	p.boards.Draw(s, "data", now, databoard.At(p.run, p.Timeline.Stops[max(i-1, 0)]))
}
