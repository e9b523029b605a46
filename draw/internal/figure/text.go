package figure

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/format/svg"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// An Outline is the tree in words, for the formats that have no layout.
type Outline struct {
	Design  theme.Design
	Subject Subject
	Tree    *tree.Tree
	Title   string
}

// lines returns a node's text, and the remarks on it.
func (o Outline) lines(n *tree.Node) (lines []string) {
	w := o.Design.Words
	switch n.Kind {
	case tree.Move:
		return []string{w.Say(words.MoveLine, words.With{"move": narrator.MoveNames(w, n.Part)}), o.Subject.Action(n.Part)}
	case tree.Print:
		return []string{o.Subject.Action(n.Part)}
	}
	lines = append(lines, narrator.Numbered(w, o.Subject.Story, n.Call, narrator.InBox(o.Subject, n.Call)))
	lines = append(lines, narrator.Ending(w, n.Call)...)
	if n.Kind == tree.Block {
		lines = append(lines, w.Say(words.FoldedAway, words.With{"hidden": o.Subject.FoldNote(n.Call)}))
	}
	if n.Call.Repeat {
		lines = append(lines, w.Say(words.Repeated))
	}
	return lines
}

func (o Outline) summary() string {
	return o.Design.Words.Sentences(o.Subject.Summary(), o.Subject.Closing())
}

// WriteText writes the tree as indented lines. It uses no line-drawing
// characters, which a screen reader would read out.
func (o Outline) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	if o.Title != "" {
		fmt.Fprintf(out, "%s\n\n", o.Title)
	}
	for _, n := range o.Tree.Nodes {
		fmt.Fprintf(out, "%s%s\n", strings.Repeat("  ", n.Row), strings.Join(o.lines(n), " "))
	}
	fmt.Fprintf(out, "\n%s\n", o.summary())
	return out.Flush()
}

// In a DOT label, \ begins an escape such as \N, and & an entity.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

// WriteDOT writes the tree for Graphviz. Each node has a class to restyle it by.
func (o Outline) WriteDOT(w io.Writer) error {
	out := bufio.NewWriter(w)
	design := o.Design
	fmt.Fprintf(out, `digraph calls {
  graph [ordering=out, labelloc=t, label="%s", bgcolor="%s", fontname="Helvetica", fontcolor="%s"];
  node [shape=box, style="rounded,filled", fillcolor="%[2]s", color="%[3]s", fontname="Helvetica", fontcolor="%[3]s"];
  edge [arrowhead=none, color="%s", fontname="Helvetica", fontcolor="%s"];
`, dotEscapes.Replace(strings.TrimSpace(o.Title+"\n"+o.summary())),
		svg.Colour(design.Background), svg.Colour(design.Ink), svg.Colour(design.Line), svg.Colour(design.Accent))
	ids := map[*tree.Node]int{}
	for id, n := range o.Tree.Nodes {
		ids[n] = id
		style := `class="call"`
		switch {
		case n.Kind == tree.Move:
			style = fmt.Sprintf(`class="move", fillcolor="%s", fontcolor="%s"`, svg.Colour(design.Disc(n.Move.Disc)),
				svg.Colour(design.DiscInk))
		case n.Kind == tree.Print:
			style = `class="print", shape=note, style=filled`
		case n.Kind == tree.Block:
			style = fmt.Sprintf(`class="folded", style="rounded,filled,dashed", fillcolor="%s"`, svg.Colour(design.Tint))
		case n.Call.Repeat:
			style = fmt.Sprintf(`class="repeat", fillcolor="%s"`, svg.Colour(design.Flagged))
		}
		fmt.Fprintf(out, "  n%d [label=\"%s\", %s];\n", id, dotEscapes.Replace(strings.Join(o.lines(n), "\n")), style)
		switch {
		case n.Parent == nil:
		case !n.Parent.Call.Form.IsBase():
			fmt.Fprintf(out, "  n%d -> n%d [label=\" %s\"];\n", ids[n.Parent], id, design.Words.Step(n.Step))
		default:
			fmt.Fprintf(out, "  n%d -> n%d;\n", ids[n.Parent], id)
		}
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}
