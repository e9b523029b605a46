package figure

import (
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/panel"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/tree"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// headingSize has the measures of a figure's title and legend.
var headingSize = struct {
	title, leastTitle, titleLeading float64 // sizes of text, and the leading in ems
	titleGap                        float64 // above and below the title
	leading                         float64 // of the notes
	sampleY, sampleRadius           float64 // the box that looks like a repeated call
	repeatsX, repeatsY              float64 // from that box to its text
}{
	title: 30, leastTitle: 22, titleLeading: 1.35,
	titleGap: 4,
	leading:  26,
	sampleY:  5, sampleRadius: 4,
	repeatsX: 11, repeatsY: 2,
}

// drawTitle adds a figure's title between margins, and returns the y below it.
func drawTitle(s *scene.Scene, design theme.Design, text string, margin float64) float64 {
	size := headingSize
	y := panel.Margins(scene.Scene{W: s.W, H: float64(panel.Slide.H)}).Y + size.titleGap
	if text == "" {
		return y + size.titleGap/2
	}
	r := scene.At(margin, y, s.W-2*margin, 0)
	style := design.Bold(size.title).Shrink(text, r.W, size.leastTitle)
	s.Group("title", scene.Heading, "", func() {
		y = s.Paragraph(r, scene.Left, style.Size*size.titleLeading, style, style.WrapTo(text, r.W, 2))
	})
	return y + size.titleGap
}

// A treeLegend is the recipe and the notes above a tree.
type treeLegend struct {
	design  theme.Design
	subject Subject
	tree    *tree.Tree
	oneLine bool // each call says all in its label, so there are no results to explain and no column for the work
}

// draw adds the legend from the top of r, and returns the y below it.
func (l treeLegend) draw(s *scene.Scene, r scene.Rect) float64 {
	note := l.design.Note()
	s.Group("legend", scene.Prose, "", func() {
		if !l.subject.Root().Form.IsBase() {
			r.Y = widget.Recipes(s, l.design, r, l.subject.Recipes())
		}
		for _, text := range l.notes() {
			r.Y = s.Paragraph(r, scene.Left, headingSize.leading, note, note.Wrap(text, r.W))
		}
		r.Y = l.signs().Draw(s, l.design, r)
		if l.subject.Marked {
			r.Y = l.drawRepeats(s, r)
		}
	})
	return r.Y
}

func (l treeLegend) notes() []string {
	w := l.design.Words
	notes := l.subject.TreeNotes(l.tree.Depth)
	if l.tree.Elided {
		notes = append(notes, w.Say(words.Elided))
	}
	if l.tree.LacksPrints {
		notes = append(notes, w.Say(words.NoPrints))
	}
	work := narrator.WorkIs
	if l.oneLine {
		work = narrator.Work
	}
	return append(notes, work(w, l.subject.Story), l.subject.EndNote())
}

func (l treeLegend) signs() widget.Legend {
	signs := widget.Legend{Order: l.subject.Numbered}
	for _, n := range l.tree.Nodes {
		if n.Call != nil {
			signs.Include(l.design.Words, n.Call)
		}
	}
	if l.oneLine {
		signs.Results = false
		signs.Changes = false
	}
	return signs
}

// drawRepeats adds the count of the repeated calls, and returns the y below it.
func (l treeLegend) drawRepeats(s *scene.Scene, r scene.Rect) float64 {
	design := l.design
	size := headingSize
	sample := scene.At(r.X+1, r.Y+size.sampleY, size.leading, design.Smallest)
	widget.RepeatSample(s, design, sample, size.sampleRadius)
	x := sample.Right() + size.repeatsX
	text := scene.At(x, r.Y+size.repeatsY, r.Right()-x, 0)
	style := design.Bold(design.Smallest).In(design.Alert)
	return s.Paragraph(text, scene.Left, size.leading, style, style.Wrap(narrator.Repeats(design.Words, l.subject.Story), text.W))
}
