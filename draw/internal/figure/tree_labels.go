package figure

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// What the calls and moves of a tree say, and the room that takes.

func (f *treeFigure) isDot(n *tree.Node) bool { return n.Row >= f.dotRow }

func (f *treeFigure) style() scene.Style {
	if f.detail == roomy {
		return f.design.Mono(f.design.Smallest)
	}
	return f.design.Sans(f.design.Smallest)
}

// lines returns a node's label, and the lines under it.
func (f *treeFigure) lines(n *tree.Node) (label string, under []string) {
	s := f.story
	c := n.Call
	w := f.design.Words
	switch {
	case n.Kind == tree.More:
		return w.Few(words.More, n.Skipped), nil
	case n.Kind == tree.Print:
		return f.design.Note().Fit(w.Say(words.Quoted, words.With{"text": strings.TrimSpace(n.Text)}), treeSize.printed), nil
	case f.detail < short:
		label = s.Label(c)
	default:
		label = f.design.Note().Fit(s.ShortLabel(c), treeSize.shortLabel)
	}
	label = narrator.Numbered(w, s.Story, c, label)
	if line := narrator.Under(w, c); line != "" {
		under = append(under, f.brief(line))
	}
	if n.Kind == tree.Block && (f.detail < terse || !f.OnFloor(n) || f.detail == terse && c.Moves.BitLen() < 32) {
		under = append(under, s.FoldNote(c))
	}
	return label, under
}

// labelLines breaks a label after a comma, into lines about half as wide.
func (f *treeFigure) labelLines(n *tree.Node, label string) (lines []string) {
	if !f.broken || slices.ContainsFunc(n.Kids, func(kid *tree.Node) bool { return kid.Call != nil }) {
		return []string{label}
	}
	for _, part := range strings.SplitAfter(label, ", ") {
		if last := len(lines) - 1; last >= 0 && f.style().Width(strings.TrimSpace(lines[last]+part)) <= f.style().Width(label)*0.55 {
			lines[last] += part
		} else {
			lines = append(lines, part)
		}
	}
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// hasSteps reports whether a node has a cell for each step along its foot.
func (f *treeFigure) hasSteps(n *tree.Node) bool {
	return !f.hidden.has(Steps) && len(n.Kids) > 1 && f.detail <= short && !n.Call.Form.IsBase()
}

func (f *treeFigure) nodeSize(n *tree.Node) scene.Point {
	if f.isDot(n) {
		return scene.Pt(treeSize.dot, treeSize.dot)
	}
	label, under := f.lines(n)
	labels := f.labelLines(n, label)
	size := scene.Pt(max(f.style().Widest(labels...), f.design.Note().Widest(under...))+treeSize.pad,
		treeSize.call+float64(len(labels)-1+len(under))*closeLines)
	if f.hasSteps(n) {
		size.Y += treeSize.steps
		size.X = max(size.X, 20*float64(len(n.Kids)))
		if f.detail <= terse && len(n.Kids) <= 3 {
			size.X = max(size.X, (f.design.Note().Width(f.design.Words.Step(0))+13)*float64(len(n.Kids)))
		}
	}
	return size
}

// result returns what stands on the edge above a node.
func (f *treeFigure) result(n *tree.Node) string {
	if n.Call == nil || f.isDot(n) {
		return ""
	}
	return f.brief(narrator.OnEdge(f.design.Words, n.Call))
}

func (f *treeFigure) brief(text string) string {
	if f.detail < short {
		return text
	}
	return f.design.Note().Fit(text, treeSize.shortLabel)
}
