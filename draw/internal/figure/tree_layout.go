package figure

import (
	"math"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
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

// treeSize has the measures of the call tree.
var treeSize = struct {
	call, leading, dot          float64 // the heights of a call with one line, of each further line, and of a dot
	pad, radius                 float64
	gap, dotGap                 float64 // between calls
	edge, shortEdge, longerEdge float64 // between rows; the last is the most that spare room adds
	dropShare                   float64 // of an edge: from the last row down to the moves
	thinLine                    float64 // between dots
	bottom                      float64 // the margin below the figure
	shortLabel, printed         float64 // the widest of each
	leastWidth, slideWidth      float64
	recipes, perRecipe          float64 // the width that the recipes need, and more for each
	mostStretch                 float64
	mostLabelledRows            int // above rows of dots
}{
	call: 32, leading: 22, dot: 5,
	pad: 16, radius: 6,
	gap: 8, dotGap: 1,
	edge: 40, shortEdge: 22, longerEdge: 90,
	dropShare:  0.7,
	thinLine:   0.75,
	bottom:     0.7 * margin,
	shortLabel: 150, printed: 260,
	leastWidth: 700, slideWidth: 1400,
	recipes: 850, perRecipe: 150,
	mostStretch:      2.5,
	mostLabelledRows: 12,
}

// A treeFigure is a tree, laid out at one level of detail.
type treeFigure struct {
	*tree.Tree
	design     theme.Design
	subject    Subject
	annotation Annotation
	title      string
	hidden     Parts
	grows      bool // the picture takes the size that the tree needs

	cellsOf func(*story.Call) widget.OwnedCells // nil if the data has no picture

	detail        detail
	labels        widget.Labeller
	around        annotationRoom
	width         float64   // of the calls
	heights       []float64 // of each row
	resultHeights []float64 // the part of those which holds results
	edge          float64   // between rows
	rowTops       []float64
}

// nodeStyle returns the style of the nodes of a diagram.
func nodeStyle(design theme.Design) widget.NodeStyle {
	size := treeSize
	return widget.NodeStyle{
		Design: design, Font: design.Sans(design.Smallest), Align: scene.Centre, Zoom: 1,
		Outline: scene.Pen(design.Ink, design.Hair()).Filled(design.Background),
		Height:  size.call, PerLine: size.leading, Leading: size.leading,
		Pad: size.pad, DotSize: size.dot, Radius: size.radius,
	}
}

// tryDetails lays a tree out in the most detail that fits, and reports whether any does.
func (f *treeFigure) tryDetails(t *tree.Tree, limit scene.Point, least detail) bool {
	f.Tree = t
	if f.tryWithCells(limit) {
		return true
	}
	for d := roomy; d <= min(least, short); d++ {
		f.setDetail(d)
		// The code font is used only where it keeps the picture to a slide's width.
		if f.try(limit) && (d > roomy || f.ownWidth() <= treeSize.slideWidth) {
			return true
		}
		if len(t.MoveRow) > 0 && (d == plain || d == terse) {
			f.labels.BreaksLeaves = true
			if f.try(limit) {
				return true
			}
		}
	}
	if least < dotted {
		return false
	}
	f.setDetail(dotted)
	for dots := max(t.Rows-treeSize.mostLabelledRows, 1); dots <= t.Rows; dots++ {
		f.labels.DotRows = dots
		if f.try(limit) {
			return true
		}
	}
	return false
}

// findCells prepares the cells that each call owns. Each is worked out once, though the tree is laid out many times.
func (f *treeFigure) findCells() {
	run := f.subject.Data
	if run == nil {
		return
	}
	boards := databoard.OfRun(run, databoard.Options{Design: f.design})
	known := map[*story.Call]widget.OwnedCells{}
	f.cellsOf = func(c *story.Call) widget.OwnedCells {
		if _, has := known[c]; !has {
			known[c] = boards.CellsOf(run.CallOf(c.Source))
		}
		return known[c]
	}
}

// tryWithCells reports whether the calls own cells, and the tree fits with those in its boxes.
func (f *treeFigure) tryWithCells(limit scene.Point) bool {
	hasCells := func(n *tree.Node) bool { return n.Call != nil && f.cellsOf(n.Call).Before != nil }
	if f.cellsOf == nil || !slices.ContainsFunc(f.Nodes, hasCells) {
		return false
	}
	f.setDetail(plain)
	f.labels.Cells = f.cellsOf
	return f.try(limit)
}

func (f *treeFigure) setDetail(d detail) {
	f.detail = d
	f.labels = widget.Labeller{
		NodeStyle: nodeStyle(f.design), Name: f.name, Summary: f.summary, Numbering: f.subject.Story,
		Changes: true, Results: true, WidestPrint: treeSize.printed, Rows: f.Rows,
	}
	f.labels.NamesSteps = d <= terse
	f.edge = treeSize.edge
	if d == roomy {
		f.labels.Font = f.design.Mono(f.design.Smallest)
	}
	if d >= terse {
		f.edge = treeSize.shortEdge
	}
	if d >= short {
		f.labels.Widest = treeSize.shortLabel
	}
}

func (f *treeFigure) name(n *tree.Node) string {
	switch {
	case n.Kind == tree.Print:
		return f.design.Words.Say(words.Quoted, words.With{"text": strings.TrimSpace(n.Text)})
	case f.detail >= short:
		return f.subject.ShortLabel(n.Call)
	}
	return narrator.InBox(f.subject, n.Call)
}

// summary says what a block hides. Where room is short, a block in the row of moves goes without.
func (f *treeFigure) summary(n *tree.Node) string {
	if n.InMoveRow && (f.detail > terse || f.detail == terse && n.Call.Moves.BitLen() > longestMoveCount) {
		return ""
	}
	return f.subject.FoldNote(n.Call)
}

// stepsOf returns how many cells a node has along its foot.
func (f *treeFigure) stepsOf(n *tree.Node) int {
	if f.hidden.has(Steps) || len(n.Children) < 2 || f.detail == dotted || n.Call.Form.IsBase() {
		return 0
	}
	return len(n.Children)
}

func (f *treeFigure) node(n *tree.Node) widget.Node {
	node := f.labels.Node(n)
	node.Steps = f.stepsOf(n)
	return node
}

// try lays the tree out, and reports whether it fits.
func (f *treeFigure) try(limit scene.Point) bool {
	f.heights = make([]float64, f.Rows)
	f.resultHeights = make([]float64, f.Rows)
	f.around = f.annotation.plan(f)
	spacing := tree.Spacing{Width: f.measure, MoveWidth: f.annotation.moveWidth, Gap: treeSize.gap}
	if f.detail == dotted {
		spacing.Gap = treeSize.dotGap
	}
	f.width = f.Place(spacing)
	for row, height := range f.resultHeights {
		f.heights[row] += height
	}
	if f.width+f.around.beside+2*margin > limit.X {
		return false
	}
	if f.grows {
		return f.height(f.ownWidth()) <= limit.Y
	}
	return f.height(limit.X) <= limit.Y
}

// measure makes a node's row tall enough for it, and returns its width.
func (f *treeFigure) measure(n *tree.Node) float64 {
	node := f.node(n)
	size := f.labels.Size(node)
	f.heights[n.Row] = max(f.heights[n.Row], size.Y)
	if node.Result != "" {
		f.resultHeights[n.Row] = widget.ResultHeight
	}
	return max(size.X, f.labels.ResultWidth(node))
}

// ownWidth returns the width of a picture that grows to fit.
func (f *treeFigure) ownWidth() float64 {
	size := treeSize
	title := min(f.design.Bold(headingSize.title).Width(f.title), size.slideWidth)
	width := max(f.width+f.around.beside, title, size.leastWidth)
	if recipes := len(f.subject.Recipes()); recipes > 0 && !f.hidden.has(Legend) {
		width = max(width, size.recipes+size.perRecipe*float64(recipes))
	}
	return math.Ceil(min(width+2*margin, LongestSide))
}

// height returns the height that the picture needs at a width.
func (f *treeFigure) height(width float64) float64 {
	heading := f.heading(&scene.Scene{W: width})
	return math.Ceil(heading + f.around.above + f.around.below + treeSize.bottom + f.rowsHeight())
}

// rowsHeight returns the least height of the calls and the edges between them.
func (f *treeFigure) rowsHeight() float64 {
	height := float64(f.Rows-1) * f.edge
	for _, row := range f.heights {
		height += row
	}
	return height
}
