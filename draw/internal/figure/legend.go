package figure

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// title adds a figure's title between margins, and returns the y below it.
func title(s *scene.Scene, design theme.Design, text string, margin float64) float64 {
	y := panel.Margins(scene.Scene{W: s.W, H: float64(panel.Slide.H)}).Y + 4
	if text == "" {
		return y + 2
	}
	style := design.Bold(treeSize.title).Shrink(text, s.W-2*margin, treeSize.leastTitle)
	s.Group("title", scene.Heading, "", func() {
		y = s.Paragraph(scene.At(margin, y, s.W-2*margin, 0), scene.Left, style.Size*1.35, style, style.WrapTo(text, s.W-2*margin, 2))
	})
	return y + 4
}

// legend adds the recipe and the notes on a tree from the top of r, and returns the y below them.
// A tree whose calls say all in one line has no signs to explain, and no column for the work.
func legend(s *scene.Scene, design theme.Design, st Subject, t *tree.Tree, inLine bool, r scene.Rect) float64 {
	const leading = lineH + 2
	notes := st.TreeNotes(t.Depth)
	if t.Elided {
		notes = append(notes, design.Words.Say(words.Elided))
	}
	work := narrator.WorkIs
	if inLine {
		work = narrator.Work
	}
	notes = append(notes, work(design.Words, st.Story), st.EndNote())
	s.Group("legend", scene.Prose, "", func() {
		if !st.Root().Form.IsBase() {
			r.Y = panel.Recipes(s, design, r, st.Recipes())
		}
		for _, note := range notes {
			r.Y = s.Paragraph(r, scene.Left, leading, design.Note(), design.Note().Wrap(note, r.W))
		}
		var keys panel.Keys
		for _, n := range t.Nodes {
			if n.Call != nil {
				keys.Note(design.Words, n.Call)
			}
		}
		keys.Order = st.Numbered
		if inLine {
			keys.Results = false
			keys.Changes = false
		}
		r.Y = keys.Draw(s, design, r)
		if st.Marked {
			key := scene.At(r.X+1, r.Y+5, leading, design.Smallest)
			style := design.Bold(design.Smallest).In(design.Alert)
			s.Box(key, 4, scene.Pen(design.Alert, 2).Filled(design.Flagged))
			panel.RepeatMark(s, design, key)
			x := key.Right() + 11
			r.Y = s.Paragraph(scene.At(x, r.Y+2, r.Right()-x, 0), scene.Left, leading, style,
				style.Wrap(narrator.Repeats(design.Words, st.Story), r.Right()-x))
		}
	})
	return r.Y
}
