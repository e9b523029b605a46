// Package panel draws the parts of a frame, and puts them together into a film.
package panel

import (
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A Panel is one part of a film's frames. It is placed once, so nothing jumps.
type Panel interface {
	// Needs says how much of an area it asks for.
	Needs(area scene.Rect, squeeze Squeeze) Needs
	// Place lays it out, and reports whether it can do with the box.
	Place(box scene.Rect) bool
	// Draw adds what it shows at a stop of the timeline.
	Draw(s *scene.Shot, stop int)
}

// A Script is what the panels of a film draw from.
type Script struct {
	Design   theme.Design
	Timeline *story.Timeline
	Narrator narrator.Film
	Language listing.Language // of the code panel
	Pictured []string         // the variables whose cells the data panel shows
}

// A Row is a panel in a subject's table. The last row is the first to be given
// up when the canvas is too small.
type Row struct {
	Name  string
	Alias string // another name that asks for it
	Slot  Slot
	Usual bool // it shows unless others are asked for
	New   func(Script) (Panel, error)
}

// A Slot is a place in the arrangements. Panels that share one stand above each other.
type Slot int

// The slots.
const (
	BoardSlot Slot = iota
	CaptionSlot
	CodeSlot
	StackSlot
	TreeSlot
	slots
)

// A Squeeze says how far the panels must fall short of what they want.
type Squeeze int

const (
	ample    Squeeze = iota // they get all of it
	hall                    // the board has nearly all that it wants
	numbered                // the discs carry their numbers
	cramped                 // they get the least that they can do with
)

// Needs are the width that a panel asks for, and the height at a given width.
type Needs struct {
	width  need
	height func(width float64) need
}

// fixed returns the needs of a panel whose height does not depend on its width.
func fixed(width, height need) Needs {
	return Needs{width, func(float64) need { return height }}
}

// sample returns at most a few hundred of n indices, the first and last among them.
func sample(n int) (indices []int) {
	const usualCount = 256
	stride := n/usualCount | 1 // odd, since every other move of Hanoi is alike
	for i := 0; i < n-1; i += stride {
		indices = append(indices, i)
	}
	return append(indices, n-1)
}

// headingSize has the measures of the line above a panel.
var headingSize = struct {
	height, gap float64
}{
	height: 28, gap: 6,
}

func heading(s *scene.Shot, design theme.Design, box scene.Rect, key words.Key) {
	s.TextIn(scene.At(box.X, box.Y, box.W, headingSize.height-headingSize.gap), scene.Left, design.Note(), design.Words.Say(key))
}
