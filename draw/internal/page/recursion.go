package page

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The worksheet of any recursion. All questions are about one run, so none prints a call together
// with its caller, its result or its output: those are what the others ask for.

// NothingToAsk names a question for which a run has no call.
type NothingToAsk string

func (n NothingToAsk) Error() string {
	if n == "" {
		return "this run has nothing to ask about: it never recurses, or its values cannot be written by hand"
	}
	return fmt.Sprintf("this run has no call that suits the question %q", string(n))
}

// recursionVersion sets the questions of a version, and returns what stands above them.
func (s *builder) recursionVersion(v int) ([]block, error) {
	run := s.Recursion
	s.nameable = onPaper.Calls(run.Story)
	if err := s.set(v); err != nil {
		return nil, err
	}
	about := words.AboutTrace
	if len(s.Own) > 0 {
		about = words.AboutProgram
	}
	if p := run.Program; p != nil && (p.Entry != "" || p.Root > 0) && len(run.Top.Calls()) == 1 { // it is not the listing's own start
		about = words.AboutCall
	}
	blocks := []block{paragraph(s.Design.Sans(pageSize.head), s.say(about, words.With{"call": run.Root().Text()}), s.width)}
	for _, f := range s.Own {
		blocks = append(blocks, space(listingSize.pad))
		for _, row := range (printedCode{Function: f}).rows(s.Design) {
			blocks = append(blocks, row.as(scene.Prose))
		}
	}
	return blocks, nil
}

// onPaper chooses the calls that a student can follow a run to, with a pen.
var onPaper = askable.Filter{Label: (*story.Call).Text, LastCall: 200}

// pickCall prefers a call that makes calls, though few enough to follow by hand.
func (s *builder) pickCall(suits func(*story.Call) bool) (*story.Call, bool) {
	const fewCalls, choosyTries = 25, 30
	isBest := func(c *story.Call) bool {
		return c.Inner.Sign() > 0 && c.Inner.Cmp(big.NewInt(fewCalls)) <= 0 && suits(c)
	}
	if s.tries < choosyTries {
		if c, ok := pick(s, s.nameable, isBest); ok {
			return c, true
		}
	}
	return pick(s, s.nameable, suits)
}

// A blankDrawer draws a box, and in the key its answer.
type blankDrawer func(sh *sheet, r scene.Rect, answer string)

// blanks sets boxes out in two columns, the first column first. Each has its label, and blank draws it.
func (s *builder) blanks(labels, answers []string, blank blankDrawer) block {
	style := s.Design.Sans(body)
	column := (s.width - indent) / 2
	labelWidth := min(style.Widest(labels...)+pageSize.labelGap, column/2)
	rows := (len(labels) + 1) / 2
	row := penRow
	for i, answer := range answers {
		row = max(row, cellHeight(s.Design, answer, column-labelWidth-indent))
		row = max(row, cellHeight(s.Design, labels[i], labelWidth-blankSize.labelGap))
	}
	return block{height: blankSize.top + float64(rows)*row, draw: func(sh *sheet, r scene.Rect) {
		for i, label := range labels {
			x := r.X + indent + float64(i/rows)*column
			y := r.Y + blankSize.top + float64(i%rows)*row
			sh.cell(scene.At(x, y, labelWidth-blankSize.labelGap, row), scene.Left, style, label)
			blank(sh, widget.Indent(scene.At(x, y, column-indent/2, row), labelWidth), answers[i])
		}
	}}
}

// numberedBlanks has six boxes, so that they do not tell how many answers there are.
func (s *builder) numberedBlanks(answers []string, blank blankDrawer) block {
	labels := make([]string, mostBlanks)
	all := make([]string, mostBlanks)
	copy(all, answers)
	for i := range labels {
		labels[i] = fmt.Sprintf("(%d)", i+1)
	}
	return s.blanks(labels, all, blank)
}

const mostBlanks = askable.MostAnswers
