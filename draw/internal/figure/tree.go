// Package figure lays out the pictures that stand still: the call tree and the
// decomposition. It also writes the tree as text and as DOT.
package figure

import (
	"errors"
	"math"

	"github.com/hanoi/hanoi/draw/internal/narrator"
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

// A detail is how much a tree says of each call.
type detail int

const (
	roomy  detail = iota // calls in the code font, and boards under the moves
	plain                // calls in the narrower font
	terse                // no boards, and no count of a block's moves
	short                // calls as A→C
	dotted               // labels only in the upper rows that have room
)

const (
	margin     = 36
	lineH      = 24
	closeLines = 22
)

// treeSize has the measures of the call tree.
var treeSize = struct {
	call, steps, dot            float64 // the heights of a call's first line, of its row of steps, and of a call without a label
	pad, gap, radius, dash      float64
	edge, shortEdge, longerEdge float64 // between rows; the last is the most that spare room adds
	shortLabel, printed         float64 // the widest of each
	leastWidth, slideWidth      float64
	recipes, perRecipe          float64 // the width that the recipes need, and more for each
	title, leastTitle           float64
}{
	call: 32, steps: 26, dot: 5,
	pad: 16, gap: 8, radius: 6, dash: 5,
	edge: 40, shortEdge: 22, longerEdge: 90,
	shortLabel: 150, printed: 260,
	leastWidth: 700, slideWidth: 1400,
	recipes: 850, perRecipe: 150,
	title: 30, leastTitle: 22,
}

// A Narrator supplies the words of a tree.
type Narrator = narrator.Tree

// A Subject is whose tree is drawn: its words, and what stands under its calls.
type Subject struct {
	*story.Story
	Narrator
	Floor func() Floor
}

// A treeFigure is one way to draw a tree.
type treeFigure struct {
	*tree.Tree
	design theme.Design
	story  Subject
	floor  Floor
	title  string
	hidden Parts
	detail detail
	dotRow int  // rows from this one on are dots
	broken bool // the lowest calls, and moves between long names, take more lines
	grows  bool // the picture takes the size that the tree needs

	treeW   float64
	totalsW float64
	heights []float64 // of each row
	lifts   []float64 // the part of that which holds results
	edge    float64   // between rows
	rowTops []float64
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

// A DrawnTree is a picture, and what it has given up to fit.
type DrawnTree struct {
	*scene.Scene
	*tree.Tree
	Dropped    Parts
	Unlabelled bool // some calls are dots
}

// An attempt is one way to make a tree fit.
type attempt struct {
	folds bool
	least detail
	drop  Parts
	small bool // text may be smaller than the rules of the pictures allow
}

// attempts are in the order of what they give up.
var attempts = []attempt{
	{least: terse}, {folds: true, least: plain}, {folds: true, least: terse}, {folds: true, least: short},
	{folds: true, least: short, drop: Legend}, {folds: true, least: short, drop: Legend | Steps | Counts},
	{folds: true, least: short, drop: Legend | Steps | Counts | Moves},
	{folds: true, least: dotted}, {folds: true, least: dotted, drop: Legend | Counts, small: true},
}

// Tree draws the call tree. It folds by itself unless the story has a depth.
func Tree(s Subject, o TreeOptions) (DrawnTree, error) {
	f := &treeFigure{design: o.Design, story: s, floor: s.Floor(), title: o.Title, grows: o.Canvas == panel.Canvas{}}
	for _, a := range attempts {
		f.hidden = o.Hidden | a.drop
		if blank, fits := f.attempt(a, o); fits {
			return DrawnTree{f.draw(blank), f.Tree, a.drop &^ o.Hidden, f.detail == dotted}, nil
		}
	}
	return DrawnTree{}, ErrNoRoom
}

// attempt returns the scene on which the tree fits, if there is one.
func (f *treeFigure) attempt(a attempt, o TreeOptions) (scene.Scene, bool) {
	if f.grows {
		limit := wholeLimit
		if f.story.Depth > 0 {
			limit = scene.Pt(LongestSide, LongestSide)
		} else if a.folds {
			limit = foldedLimit
		}
		if a.drop != 0 || !f.choose(a, limit, o.MostCalls) {
			return scene.Scene{}, false
		}
		return f.design.Blank(f.size(0).X, f.size(0).Y, 1), true
	}
	scales := o.Canvas.Scales()
	if a.small {
		scales = o.Canvas.AllScales()
	}
	for _, scale := range scales {
		if blank := o.Canvas.Blank(f.design, scale); f.choose(a, scene.Pt(blank.W, blank.H), o.MostCalls) {
			return blank, true
		}
	}
	return scene.Scene{}, false
}

// choose finds the most of the tree that fits a size.
func (f *treeFigure) choose(a attempt, limit scene.Point, mostCalls int) bool {
	s := f.story.Story
	fits := func(t *tree.Tree) bool { return t != nil && f.tryAll(t, limit, a.least) }
	switch {
	case s.Depth > 0:
		return fits(tree.Grow(s, tree.Cut{Depth: s.Depth, Calls: mostCalls, Prints: true}))
	case a.folds:
		return fits(tree.Largest(s, tree.Cut{Prints: true}, fits))
	}
	return fits(tree.Grow(s, tree.Cut{Calls: tree.OverviewCalls, Prints: true}))
}

func (f *treeFigure) tryAll(t *tree.Tree, limit scene.Point, least detail) bool {
	for d := roomy; d <= min(least, short); d++ {
		// The code font is used only where it keeps the picture to a slide's width.
		f.broken = false
		if f.try(t, d, t.Rows, limit) && (d > roomy || f.size(0).X <= treeSize.slideWidth) {
			return true
		}
		f.broken = len(t.Floor) > 0 && (d == plain || d == terse)
		if f.broken && f.try(t, d, t.Rows, limit) {
			return true
		}
	}
	f.broken = false
	for row := min(t.Rows-1, 12); least == dotted && row >= 0; row-- {
		if f.try(t, dotted, row, limit) {
			return true
		}
	}
	return false
}

func (f *treeFigure) try(t *tree.Tree, d detail, dotRow int, limit scene.Point) bool {
	f.Tree = t
	f.detail = d
	f.dotRow = dotRow
	f.edge = treeSize.edge
	f.heights = make([]float64, t.Rows)
	f.lifts = make([]float64, t.Rows)
	if d >= terse {
		f.edge = treeSize.shortEdge
	}
	for _, n := range t.Nodes {
		n.W = 0
		if n.Kind != tree.Move {
			size := f.nodeSize(n)
			n.W = size.X
			f.heights[n.Row] = max(f.heights[n.Row], size.Y)
		}
		if result := f.result(n); result != "" {
			n.W = max(n.W, panel.ResultWidth(f.design, result))
			f.lifts[n.Row] = panel.ResultRoom
		}
	}
	for row, lift := range f.lifts {
		f.heights[row] += lift
	}
	gap := treeSize.gap
	if d == dotted {
		gap = 1
	}
	f.totalsW = f.floor.plan(f)
	f.treeW = t.Place(f.floor.width, gap)
	if f.treeW+f.totalsW+2*margin > limit.X {
		return false
	}
	if f.grows {
		return f.size(0).Y <= limit.Y
	}
	return f.size(limit.X).Y <= limit.Y
}

// size returns the size that the figure needs, at a given width or its own.
func (f *treeFigure) size(width float64) scene.Point {
	if width == 0 {
		width = max(f.treeW+f.totalsW, min(f.design.Bold(treeSize.title).Width(f.title), treeSize.slideWidth), treeSize.leastWidth)
		if recipes := len(f.story.Recipes()); recipes > 0 && !f.hidden.has(Legend) {
			width = max(width, treeSize.recipes+treeSize.perRecipe*float64(recipes))
		}
		width = math.Ceil(min(width+2*margin, LongestSide))
	}
	height := f.heading(&scene.Scene{W: width}) + f.floor.head() + f.floor.height() + margin*0.7
	for row, h := range f.heights {
		height += h
		if row > 0 {
			height += f.edge
		}
	}
	return scene.Pt(width, math.Ceil(height))
}
