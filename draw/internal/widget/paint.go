package widget

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
)

// The measures of lines that all pictures share.
const (
	Dash      = 5 // the dashes around what is folded or empty
	ShortDash = 4 // those of a line that only guides the eye
	Strong    = 2 // the width of an outline that draws attention
	Heavy     = 3 // the width of the path to the running call
)

// Plain returns the thin outline of something ordinary.
func Plain(design theme.Design) scene.Paint { return scene.Pen(design.Line, design.Hair()) }

// Current returns the paint of what is going on now.
func Current(design theme.Design) scene.Paint {
	return scene.Pen(design.Accent, Strong).Filled(design.Tint)
}

// Faulty returns the paint of a mistake or of a repeated call.
func Faulty(design theme.Design) scene.Paint {
	return scene.Pen(design.Alert, Strong).Filled(design.Flagged)
}

// Indent returns a rectangle without a strip on its left.
func Indent(r scene.Rect, by float64) scene.Rect { return scene.At(r.X+by, r.Y, r.W-by, r.H) }
