// Package figure lays out the pictures that stand still: the call tree and the
// decomposition. It also writes the tree as text and as DOT.
package figure

import (
	"errors"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
)

// LongestSide is the most pixels on a side of a picture.
const LongestSide = 8192

// ErrNoRoom says that a figure does not fit its canvas.
var ErrNoRoom = errors.New("it does not fit")

// A tree that grows to fit is drawn whole up to wholeLimit. Beyond that it is
// folded to foldedLimit, which can still be read on a slide.
var (
	wholeLimit  = scene.Pt(3300, 1800)
	foldedLimit = scene.Pt(2100, 1300)
)

// The measures of all figures.
const (
	margin     = 36
	lineHeight = 24
)

// A Narrator supplies the words of a tree.
type Narrator = narrator.Tree

// A Subject is whose tree is drawn: its words, and what stands around its calls.
type Subject struct {
	*story.Story
	Narrator
	Annotation func() Annotation
	Data       *owned.Run // nil if it has no picture
}

// Parts are some of the parts of a tree that can be left out.
type Parts uint8

// The parts.
const (
	Steps Parts = 1 << iota
	Moves
	Boards
	Counts
	Legend
)

func (p Parts) has(part Parts) bool { return p&part != 0 }

// TreeOptions say how a tree is drawn.
type TreeOptions struct {
	Design    theme.Design
	Title     string
	Canvas    panel.Canvas // with a zero canvas the picture grows to fit
	MostCalls int
	Hidden    Parts
}

func (o TreeOptions) grows() bool { return o.Canvas == panel.Canvas{} }

// A DrawnTree is a picture, and what it has given up to fit.
type DrawnTree struct {
	*scene.Scene
	*tree.Tree
	Dropped    Parts
	Unlabelled bool // some calls are dots
	HasCells   bool // its boxes show what each call owns
}

// An attempt says what a tree may give up to fit.
type attempt struct {
	folds bool
	least detail
	drop  Parts
	small bool // text may be smaller than the rules of the pictures allow
}

// attempts are in the order in which they are tried.
var attempts = []attempt{
	{least: terse},
	{folds: true, least: plain},
	{folds: true, least: terse},
	{folds: true, least: short},
	{folds: true, least: short, drop: Legend},
	{folds: true, least: short, drop: Legend | Steps | Counts},
	{folds: true, least: short, drop: Legend | Steps | Counts | Moves},
	{folds: true, least: dotted},
	{folds: true, least: dotted, drop: Legend | Counts, small: true},
}

// Tree draws the call tree. It folds by itself unless the story has a depth.
func Tree(s Subject, o TreeOptions) (DrawnTree, error) {
	f := &treeFigure{design: o.Design, subject: s, annotation: s.Annotation(), title: o.Title, grows: o.grows()}
	f.findCells()
	fit := f.fitCanvas
	if f.grows {
		fit = f.fitOwnSize
	}
	for _, a := range attempts {
		f.hidden = o.Hidden | a.drop
		if blank, ok := fit(a, o); ok {
			drawn := DrawnTree{Scene: f.draw(blank), Tree: f.Tree, Dropped: a.drop &^ o.Hidden, Unlabelled: f.detail == dotted}
			drawn.HasCells = f.labels.Cells != nil
			return drawn, nil
		}
	}
	return DrawnTree{}, ErrNoRoom
}

// fitOwnSize returns a scene as large as the tree needs, if that is within the limits. Such a tree drops no parts.
func (f *treeFigure) fitOwnSize(a attempt, o TreeOptions) (scene.Scene, bool) {
	limit := wholeLimit
	if f.subject.Depth > 0 {
		limit = scene.Pt(LongestSide, LongestSide)
	} else if a.folds {
		limit = foldedLimit
	}
	if a.drop != 0 || !f.choose(a, limit, o.MostCalls) {
		return scene.Scene{}, false
	}
	width := f.ownWidth()
	return f.design.Blank(width, f.height(width), 1), true
}

// fitCanvas returns the canvas at the first scale at which the tree fits.
func (f *treeFigure) fitCanvas(a attempt, o TreeOptions) (scene.Scene, bool) {
	scales := o.Canvas.Scales()
	if a.small {
		scales = o.Canvas.AllScales()
	}
	for _, scale := range scales {
		blank := o.Canvas.Blank(f.design, scale)
		if f.choose(a, scene.Pt(blank.W, blank.H), o.MostCalls) {
			return blank, true
		}
	}
	return scene.Scene{}, false
}

// choose lays out the most of the tree that fits a size.
func (f *treeFigure) choose(a attempt, limit scene.Point, mostCalls int) bool {
	s := f.subject.Story
	fits := func(t *tree.Tree) bool { return t != nil && f.tryDetails(t, limit, a.least) }
	var calls *tree.Tree
	switch {
	case s.Depth > 0:
		calls = tree.Grow(s, tree.Cut{Depth: s.Depth, Calls: mostCalls})
	case a.folds:
		calls = tree.Largest(s, tree.Cut{}, fits)
	default:
		calls = tree.Grow(s, tree.Cut{Calls: tree.OverviewCalls})
	}
	if !fits(calls) {
		return false
	}
	if !calls.LacksPrints {
		return true
	}
	// Prints come second: they may neither cost the calls their labels, nor stretch the picture far beyond a slide.
	const mostStretch = 1.5
	widest := max(foldedLimit.X, mostStretch*f.width)
	hasLabels := f.detail < short
	if fits(calls.WithPrints(s)) && f.width <= widest && (f.detail < short || !hasLabels) {
		return true
	}
	return fits(calls)
}
