package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The worksheet of any recursion. All questions of a version are about one outermost call.

// A Run is a recursion that is not Hanoi.
type Run struct {
	*narrator.Recursion
	Data *owned.Run // nil if it has no picture
	// Rerun runs another source, from another entry. It is nil if there is only the trace.
	Rerun func(source, entry string) (Run, error)
}

// NothingToAsk names a question for which a run has no call.
type NothingToAsk string

func (n NothingToAsk) Error() string {
	if n == "" {
		return "this run has nothing to ask about: it never recurses, or its values cannot be written by hand"
	}
	return fmt.Sprintf("this run has no call that suits the question %q", string(n))
}

// An exercise is a run, with all that has been worked out to ask about it.
type exercise struct {
	Run
	root     *story.Call
	told     narrator.OneCall
	source   *anatomy.Recursion
	nameable []*story.Call // the calls that a question can name
	data     *owned.Call   // the root; nil unless its data has a picture that a student needs
	board    databoard.Board

	repeatsCalls bool                   // two calls have one label
	first        choice                 // that has settled which of the usual questions are asked; the first version keeps it
	candidates   map[string][]*question // by the name of a question
}

// onPaper chooses the calls that a student can follow a run to, with a pen.
var onPaper = askable.Filter{Label: (*story.Call).Text, LastCall: 200}

// rootOf returns the outermost call that the questions on a run are about.
func rootOf(run Run) *story.Call {
	root := cmp.Or(run.Example(), run.Root())
	if slices.ContainsFunc(root.AllCalls(), func(c *story.Call) bool { return c.Detail().Cached }) {
		return cmp.Or(run.Typical(), root) // no sheet could show what earlier calls have left in a cache
	}
	return root
}

// exerciseOf returns that of a version. Each run is prepared once.
func (s *builder) exerciseOf(version int) *exercise {
	run := s.Runs[version%len(s.Runs)]
	if e := s.exercises[run.Recursion]; e != nil {
		return e
	}
	e := &exercise{Run: run, root: rootOf(run), candidates: map[string][]*question{}}
	e.told = narrator.OfOneCall(run.Recursion, run.Data, e.root)
	e.source = anatomy.Of(run.Story, e.root)
	filter := onPaper
	filter.Root = e.root
	e.nameable = filter.Calls(run.Story)
	calls := e.root.AllCalls()
	count := len(calls)
	e.repeatsCalls = len(distinct(calls)) < count
	if run.Data != nil {
		e.findBoard(s)
	}
	s.exercises[run.Recursion] = e
	return e
}

// recursionVersion sets the questions of a version, and returns what stands above them.
func (s *builder) recursionVersion(v int) ([]block, error) {
	s.exercise = s.exerciseOf(v)
	if err := s.choose(v); err != nil {
		return nil, err
	}
	e := s.exercise
	about := words.AboutCall
	if e.Program == nil {
		about = words.AboutTrace
	} else if e.showsWholeProgram() {
		about = words.AboutProgram
	}
	values, cut := e.told.AtFirst(e.pictured(), narrator.LongestOnPaper)
	if cut != nil && !e.showsWholeProgram() {
		s.cutVariable = cut[0]
	}
	text := s.Design.Words.Sentences(s.say(about, calling(e.root)), values)
	if e.repeatsCalls {
		text = s.Design.Words.Sentences(text, s.say(words.FirstTime))
	}
	source := ""
	for i, q := range s.questions {
		source = cmp.Or(source, q.source)
		if q.source != "" && len(s.questions) > 1 {
			text = s.Design.Words.Sentences(text, s.say(words.MendFirst, words.With{"number": words.Int(i + 1)}))
		}
	}
	if source == "" { // it quotes the calls, which a question on the code may ask for
		text = s.Design.Words.Sentences(text, e.source.OrderOfCalls(s.Design.Words))
	}
	blocks := []block{paragraph(s.Design.Sans(pageSize.head), text, s.width), space(listingSize.pad)}
	return append(blocks, s.listingWithData(source)...), nil
}

func calling(c *story.Call) words.With { return words.With{"call": c.Text()} }

// showsWholeProgram reports whether the sheet has all of the source, and not only the recursion with what it depends on.
func (e *exercise) showsWholeProgram() bool {
	const mostLines = 45
	p := e.Program
	isOwnStart := p.Entry == "" && p.Root == 0 && len(e.Top.Calls()) == 1 && len(p.Files) == 0
	whole := listing.Excerpt{Whole: true, NoComments: true, Width: len(p.Source)}
	mayHoldAnswers := strings.Contains(p.Source, "assert")
	return isOwnStart && !mayHoldAnswers && len(whole.Of(p).Lines) <= mostLines
}

// listing returns the code that the questions are about, in rows of a width. Source, if not empty, stands in for the program's.
// It has no comments, since those may hold answers.
func (e *exercise) listing(source string, characters int) *listing.Function {
	p := *e.Program
	p.Source = cmp.Or(source, p.Source)
	return listing.Excerpt{Functions: e.source.Functions(), Whole: e.showsWholeProgram(), NoComments: true, Width: characters}.Of(&p)
}

// listingWithData returns the code and the picture of its data: side by side if there is room, and else one under the other.
func (s *builder) listingWithData(source string) (blocks []block) {
	e := s.exercise
	var code printedCode
	if e.Program != nil {
		characters := (s.width - indent - listingSize.fileNumbers) / s.Design.Mono(listingSize.text).Width(" ")
		code = printedCode{Function: e.listing(source, int(characters)-listing.MostOverhang), hasFileNumbers: true}
		for _, row := range code.rows(s.Design) {
			blocks = append(blocks, row.as(scene.Prose))
		}
	}
	if e.board == nil {
		return blocks
	}
	atFirst := databoard.Before(e.data)
	if _, isRow := e.data.Recursion.Data.(*owned.Row); !isRow && code.Function != nil {
		used := indent + listingSize.fileNumbers + s.Design.Mono(listingSize.text).Widest(code.Lines...) + indent
		if all := joined(blocks...); used+pictureSize.tall <= s.width && all.height < area(s.Paper).H/2 {
			return []block{beside(all, used, s.picture(s.width-used, atFirst, atFirst))}
		}
	}
	return append(blocks, s.picture(s.width, atFirst, atFirst))
}

// beside returns two blocks as one, with the second at a distance from the left.
func beside(left block, x float64, right block) block {
	return block{height: max(left.height, right.height), draw: func(sh *sheet, r scene.Rect) {
		left.draw(sh, r)
		right.draw(sh, scene.At(r.X+x, r.Y, r.W-x, right.height))
	}}
}
