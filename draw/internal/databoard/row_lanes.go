package databoard

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace/data"
)

// lanes are the call tree under a row: one lane for each level, and in it each call under the cells that it owns.
type lanes struct {
	legendY, top, pitch float64
	count               int // of those that fit
}

// laneSize has the measures of the lanes, in ems.
var laneSize = struct {
	leastPitch, pitch, gap float64
	thinnest               float64 // a call that is over and narrower than this is left out
}{
	leastPitch: 1.55, pitch: 2.2, gap: 0.25,
	thinnest: 0.35,
}

func (r *row) levels() int {
	if r.Depth > 0 {
		return min(r.recursion.Levels(), r.Depth+1)
	}
	return r.recursion.Levels()
}

func (r *row) placeLanes(y float64) {
	const leastLanes = 2
	pad := common.blockPad * r.em
	r.lanes = lanes{legendY: y + pad, top: y + 2*pad + r.legendHeight(words.DataLanes, r.box.W)}
	room := r.box.Bottom() - r.lanes.top
	if count := min(r.levels(), int(room/(laneSize.leastPitch*r.em))); count >= leastLanes {
		r.lanes.count = count
		r.lanes.pitch = min(room/float64(count), laneSize.pitch*r.em)
	}
}

func (v stripView) drawLanes(s *scene.Scene) {
	if v.lanes.count == 0 {
		return
	}
	v.legend(s, words.DataLanes, v.lanes.legendY)
	first := max(min(v.now.Running.Level+2, v.levels())-v.lanes.count, 0) // the lanes scroll if they must
	var draw func(c *owned.Call)
	draw = func(c *owned.Call) {
		if c.Level >= first {
			v.drawBar(s, c, v.lanes.top+float64(c.Level-first)*v.lanes.pitch)
		}
		if c.Level+1 < first+v.lanes.count {
			for _, child := range v.shownChildren(c) {
				draw(child)
			}
		}
	}
	draw(v.now.Running.Root)
}

// shownChildren returns the calls that c has made or makes next. Of those that own the same cells, only the last shows.
func (v stripView) shownChildren(c *owned.Call) (shown []*owned.Call) {
	const mostChildren = 16
	made := begun(c.Children, v.now.Clock)
	made = slices.Clone(made[max(len(made)-mostChildren, 0):])
	if block := v.now.Block; block != nil && block.Parent == c && block.Begin > v.now.Clock {
		made = append(made, block)
	}
	for _, child := range slices.Backward(made) {
		bar := v.barBox(child, 0)
		isCovered := slices.ContainsFunc(shown, func(other *owned.Call) bool { return v.barBox(other, 0).Overlaps(bar) })
		matters := v.now.isOpen(child) || child == v.now.Block
		if matters || !isCovered && v.Spans[child].Len() > 0 && bar.W > laneSize.thinnest*v.em {
			shown = append(shown, child)
		}
	}
	return shown
}

func (v stripView) barBox(c *owned.Call, y float64) scene.Rect {
	span := v.Spans[c]
	left := v.edge(span.Start)
	right := v.edge(span.End)
	width := max(right-left-rowSize.gap*v.em, laneSize.thinnest*v.em)
	return scene.At((left+right-width)/2, y, width, v.lanes.pitch-laneSize.gap*v.em)
}

func (v stripView) drawBar(s *scene.Scene, c *owned.Call, y float64) {
	design := v.Design
	paint := widget.Plain(design).Filled(design.Done)
	switch {
	case c.Begin > v.now.Clock:
		paint = v.blockPaint().Filled(design.Background)
	case c == v.now.Running && v.now.isOpen(c):
		paint = widget.Current(design).Filled(design.Accent)
	case v.now.isOpen(c):
		paint = widget.Current(design)
	}
	bar := v.barBox(c, y)
	s.Box(bar, common.radius*v.em, paint)
	style := design.Sans(v.em).In(design.InkOn(paint.Fill))
	for _, label := range v.barLabels(c) {
		if style.Width(label) <= bar.W-common.cellPad*v.em {
			s.Text(bar.MidX(), bar.MidY(), scene.Centre, style, label)
			break
		}
	}
}

// barLabels returns what may stand in a call's bar, the fullest first.
func (v stripView) barLabels(c *owned.Call) (labels []string) {
	const longestArgument = 40
	var args []string
	for _, parameter := range c.Start().Variables {
		arg := c.Start().Item(parameter.Value)
		switch {
		case !c.Recursion.Varies(parameter.Name):
		case arg.Kind != data.Reference || parameter.Name == v.Path.Variable:
			args = append(args, strings.ReplaceAll(arg.Spell(c.Recursion.Language(), longestArgument), data.Ellipsis, "…"))
		}
	}
	own := strings.Join(args, ", ")
	labels = []string{own}
	if result := v.result(c, v.text); result != "" && c.End <= v.now.Clock && !v.ShowsResults() {
		labels = []string{own + "  " + result, result}
	}
	return labels
}
