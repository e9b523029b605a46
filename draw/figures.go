package draw

import (
	"context"
	"errors"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// figure checks what the two diagrams have in common.
func (o Options) figure(r *Replayed, k Kind, f Format) (s *subject.Subject, design theme.Design, canvas panel.Canvas, err error) {
	r, err = r.forKind(k, f, o)
	if err != nil {
		return nil, design, canvas, err
	}
	canvas, err = o.checkedCanvas(k, f, panel.Canvas{})
	if err != nil {
		return nil, design, canvas, err
	}
	s, err = r.subject(f, o)
	if err != nil {
		return nil, design, canvas, err
	}
	design, err = o.design(f, Light, s.Texts)
	return s, design, canvas, err
}

// Tree makes the call-tree diagram as PNG, SVG, PDF, PPTX, DOT or text. Without a
// depth, a big picture folds by itself; DOT and text do not.
func Tree(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).Tree(f, o)
}

// Tree is [Tree] for the replayed trace.
func (r *Replayed) Tree(f Format, o Options) (*Output, error) {
	s, design, canvas, err := o.figure(r, TreeKind, f)
	if err != nil {
		return nil, err
	}
	row := f.row()
	if row.picture == nil || s.Depth > 0 {
		if err := o.limit(TreeKind, f, callsAt(s, s.Depth), callsAt(s, 1)); err != nil {
			return nil, err
		}
	}
	design.Name = o.name(words.TreeName, s.Title())
	var out *Output
	var drawn *tree.Tree
	if row.picture == nil {
		drawn = tree.Grow(s.Story, tree.Cut{Depth: s.Depth, Calls: math.MaxInt, Prints: true})
		outline := figure.Outline{Design: design, Subject: s.Tree(), Tree: drawn, Title: o.title(s.TreeTitle())}
		out = &Output{write: func(_ context.Context, w io.Writer) error { return row.outline(outline, w) }}
		if f == Text {
			out.write = unmarked(out.write)
		}
	} else {
		picture, err := o.tree(s, design, canvas)
		if err != nil {
			return nil, err
		}
		drawn = picture.Tree
		out = row.picture(o, design, picture.Scene).warn(o.givenUp(picture)...)
	}
	out.Holds = "a tree of " + counted(s.Top.Inner, "call")
	if drawn.Folded() {
		out.Holds += ", folded"
	}
	if drawn.Depth > 0 {
		out.Holds += " below " + few(drawn.Depth, "level")
	}
	return out.warn(remarks(s, design)...), nil
}

func (o Options) tree(s *subject.Subject, design theme.Design, canvas panel.Canvas) (figure.DrawnTree, error) {
	how := figure.TreeOptions{Design: design, Title: o.title(s.TreeTitle()), Canvas: canvas, MostCalls: 2 * MaxCalls}
	lay := figure.Tree
	for _, part := range o.Hide {
		if err := oneOf("part of a tree", part, TreeParts()...); err != nil {
			return figure.DrawnTree{}, err
		}
		how.Hidden |= treeParts[part]
	}
	if o.Sideways {
		lay = figure.Sideways
	}
	picture, err := lay(s.Tree(), how)
	if err != nil {
		return picture, o.noRoom(problem("the tree does not fit the picture"))
	}
	return picture, nil
}

var treeParts = map[TreePart]figure.Parts{
	TreeSteps: figure.Steps, TreeMoves: figure.Moves, TreeBoards: figure.Boards, TreeCounts: figure.Counts, TreeLegend: figure.Legend,
}

// givenUp says what a tree has lost to fit its picture.
func (o Options) givenUp(picture figure.DrawnTree) (warnings []*Problem) {
	dropped := slices.DeleteFunc(TreeParts(), func(p TreePart) bool { return picture.Dropped&treeParts[p] == 0 })
	if len(dropped) > 0 {
		warnings = append(warnings, o.noRoom(problem("the tree has no room for its %s", strings.Join(convert[string](dropped), ", "))))
	}
	if picture.Unlabelled {
		warnings = append(warnings, o.noRoom(problem("the tree has no room for some labels, and draws those calls as dots")))
	}
	return warnings
}

// callsAt counts the calls that show when so many levels are open.
func callsAt(s *subject.Subject, depth int) *big.Int {
	var calls int64
	s.Top.Walk(depth, func(*story.Call) { calls++ })
	return big.NewInt(calls)
}

// noRoom adds the remedies for a figure that does not fit.
func (o Options) noRoom(p *Problem) *Problem {
	if o.Focus.Depth > 0 {
		o.fold(p).try(Unset, DepthOption)
	}
	if o.Width > 0 || o.LargeText {
		o.larger(p).try(Unset, SizeOption)
	}
	return p
}

// Explain makes the n−1 decomposition as PNG, SVG, PDF or PPTX: the start and a board after each step. Without
// a depth it opens one level. Of another recursion than Hanoi it shows one call's steps, with the smaller calls trusted.
func Explain(t *trace.Trace, f Format, o Options) (*Output, error) {
	return NewReplayed(t).Explain(f, o)
}

// Explain is [Explain] for the replayed trace.
func (r *Replayed) Explain(f Format, o Options) (*Output, error) {
	asked := o
	o.Focus = ExplainKind.focus(f, o)
	s, design, canvas, err := o.figure(r, ExplainKind, f)
	switch {
	case err != nil:
		return nil, err
	case s.Topic.In(subject.OtherRecursion):
		return asked.explainCall(s, f, canvas)
	case s.NoDecomposition != nil:
		return nil, s.NoDecomposition
	case !s.Root().Source.Returned || s.Root().Source.Fold != nil:
		return nil, errors.New("explain needs the whole first call, and the trace lacks some of it; draw it with tree")
	case o.Symbolic && (!s.Start.IsTower() || s.Depth > 1 || s.Start.Discs() < 2):
		return nil, problem("a general n is drawn for one level, and a tower of several discs").try(Unset, SymbolicOption)
	}
	timeline, _ := s.Timeline(false, nil, nil) // only a range can be wrong
	if err := o.limitStops(ExplainKind, f, timeline); err != nil {
		return nil, err
	}
	d := narrator.Decomposition{Hanoi: s.Hanoi, Symbolic: o.Symbolic}
	design.Name = o.name(words.ExplainName, s.Title())
	picture, err := figure.Explain(design, d, timeline, o.title(d.Title()), canvas)
	if err != nil {
		return nil, asked.noRoom(problem("%d boards do not fit the picture", len(timeline.Stops)))
	}
	out := f.row().picture(o, design, picture)
	out.Holds = "the decomposition in " + few(len(timeline.Stops), "board")
	return out.warn(borrowed(design)...), nil
}
