package widget

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A Labeller decides what the nodes of a tree say, and shortens that to fit. A tree
// that is short of room tries labellers that say less and less.
type Labeller struct {
	NodeStyle
	Name      func(*tree.Node) string // the label of a call or of a print
	Summary   func(*tree.Node) string // a line on what a folded call hides; nil or "" is none
	Numbering *story.Story            // if set, calls carry their numbers where this story asks for them

	Cells func(*story.Call) OwnedCells // those that a call owns; nil is none

	Changes bool // a line under the label has the arguments that the call changed
	Results bool // what a call returns stands on the edge above it

	Widest, WidestPrint float64 // text that is wider is cut short; 0 is no limit
	BreaksLeaves        bool    // a call that has no calls under it takes more lines, and so less width
	DotRows             int     // how many of the lowest rows are dots
	Rows                int     // of the tree; needed with DotRows
}

// IsDot reports whether a node is too low in the tree to have a label.
func (l *Labeller) IsDot(n *tree.Node) bool { return l.DotRows > 0 && n.Row >= l.Rows-l.DotRows }

// Node returns what is drawn for a node of the tree.
func (l *Labeller) Node(n *tree.Node) Node {
	if !l.IsDot(n) {
		return l.Labelled(n)
	}
	dot := Unlabelled(n)
	dot.Dot = true
	return dot
}

// Labelled is like Node, but gives a label even to a node in the rows of dots.
func (l *Labeller) Labelled(n *tree.Node) Node {
	w := l.Design.Words
	node := Unlabelled(n)
	switch n.Kind {
	case tree.More:
		node.Lines = []string{w.Few(words.More, n.Skipped)}
		return node
	case tree.Print:
		node.Lines = []string{l.cut(l.Name(n), l.WidestPrint)}
		return node
	}
	label := l.cut(l.Name(n), l.Widest)
	if l.Numbering != nil {
		label = narrator.Numbered(w, l.Numbering, n.Call, label)
	}
	node.Lines = []string{label}
	if l.BreaksLeaves && !slices.ContainsFunc(n.Children, isCall) {
		node.Lines = breakAtCommas(l.Font, label)
	}
	if l.Cells != nil {
		node.Cells = l.Cells(n.Call)
	}
	if l.Changes && !node.Cells.showChange() {
		node.addNote(l.cut(narrator.Under(w, n.Call), l.Widest))
	}
	if l.Summary != nil && n.Kind == tree.Block {
		node.addNote(l.Summary(n))
	}
	if l.Results {
		node.Result = l.cut(narrator.OnEdge(w, n.Call), l.Widest)
	}
	return node
}

// Unlabelled returns a node with its signs, and no text.
func Unlabelled(n *tree.Node) Node {
	node := Node{Kind: n.Kind, Illegal: n.Illegal}
	if n.Call != nil {
		node.Outcome = n.Call.Outcome()
		node.Repeat = n.Call.Repeat
		node.Wrong = n.Call.Wrong
	}
	return node
}

func isCall(n *tree.Node) bool { return n.Call != nil }

func (n *Node) addNote(text string) {
	if text != "" {
		n.Notes = append(n.Notes, text)
	}
}

func (l *Labeller) cut(text string, widest float64) string {
	if widest == 0 {
		return text
	}
	return l.Design.Note().Fit(text, widest)
}

// breakAtCommas breaks a label into lines that are about half as wide.
func breakAtCommas(font scene.Style, label string) []string {
	const share = 0.55
	widest := font.Width(label) * share
	pieces := strings.SplitAfter(label, ", ")
	var lines []string
	line := pieces[0]
	for _, piece := range pieces[1:] {
		if font.Width(strings.TrimSpace(line+piece)) > widest {
			lines = append(lines, strings.TrimSpace(line))
			line = ""
		}
		line += piece
	}
	return append(lines, strings.TrimSpace(line))
}

// CellLeading is the leading of WriteInCell, in ems.
const CellLeading = 1.15

// WriteInCell writes text in the middle of r's height: smaller if that keeps it on one line, and else on several.
func WriteInCell(s *scene.Scene, design theme.Design, r scene.Rect, align scene.Align, style scene.Style, text string) {
	style = style.Shrink(text, r.W, design.Smallest)
	leading := style.Size * CellLeading
	lines := style.WrapTo(text, r.W, max(int(r.H/leading), 1))
	s.Paragraph(scene.At(r.X, r.MidY()-float64(len(lines))/2*leading, r.W, 0), align, leading, style, lines)
}
