package panel

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// canvasSize has the measures of a canvas, in the units of its scene.
var canvasSize = struct {
	side                       float64 // the shorter one
	leastScale                 float64 // pixels for each unit
	marginX, marginY           float64
	marginsAcross, marginsDown float64 // a small canvas is this many of its margins wide and high
	step, fineStep             float64 // from one scale to the next
}{
	side:       720,
	leastScale: 0.6,
	marginX:    36, marginY: 18,
	marginsAcross: 36, marginsDown: 40,
	step: 1.2, fineStep: 1.15,
}

// A Canvas is a size in pixels.
type Canvas struct {
	W, H  int
	Large bool // for a hall: the smallest text is 32 pixels at 720 high
	// Zoom is set if it is a part of a slide. Its text is so many times as large as the slide's.
	Zoom float64
}

// Slide is the usual canvas.
var Slide = Canvas{W: 1280, H: 720}

// Scales returns the pixels for each unit of a scene, the best first. The
// shorter side is 720 units. A small canvas keeps its text readable and has
// fewer units; a large one may have more, while text stays at 18 pixels.
func (c Canvas) Scales() []float64 {
	if c.Zoom > 0 {
		return []float64{c.Zoom * theme.SmallestInHall / theme.SmallestOnScreen}
	}
	if c.Large {
		return []float64{max(c.naturalScale()*theme.SmallestInHall/theme.SmallestOnScreen, canvasSize.leastScale)}
	}
	scales := []float64{max(c.naturalScale(), canvasSize.leastScale)}
	for s := scales[0]; s > 1; {
		s = max(s/canvasSize.step, 1)
		scales = append(scales, s)
	}
	return scales
}

// naturalScale is that at which the shorter side has the usual number of units.
func (c Canvas) naturalScale() float64 { return float64(min(c.W, c.H)) / canvasSize.side }

// AllScales goes on below Scales, for a figure that has nothing to leave out:
// at last it is a small copy of one that is 720 high.
func (c Canvas) AllScales() []float64 {
	scales := c.Scales()
	least := c.naturalScale()
	for s := scales[0]; s > least && !c.Large; {
		s = max(s/canvasSize.fineStep, least)
		scales = append(scales, s)
	}
	return scales
}

// Blank returns an empty scene of the canvas's size.
func (c Canvas) Blank(design theme.Design, scale float64) scene.Scene {
	return design.Blank(float64(c.W)/scale, float64(c.H)/scale, scale)
}

// Margins returns the part of a scene that is drawn on.
func Margins(s scene.Scene) scene.Rect {
	size := canvasSize
	x := math.Round(min(s.W/size.marginsAcross, size.marginX))
	y := math.Round(min(s.H/size.marginsDown, size.marginY))
	return scene.At(0, 0, s.W, s.H).Inset(x, y)
}
