package deck

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/figure"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/owned"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/subject"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// An example is the lecture on one outermost call of any recursion. It tells the same story as Hanoi's.
type example struct {
	*builder
	root    *story.Call
	told    narrator.OneCall
	steps   []narrator.CallStep // the root's beginning, and its steps
	source  *anatomy.Recursion
	data    *owned.Call     // the root; nil if its data has no picture
	board   databoard.Board // of that data
	formula databoard.Board // in place of the board, if the data is an expression
}

// mostSteps of the outermost call get a slide each.
const mostSteps = 6

// exampleSections are in the order of the lecture.
var exampleSections = []func(*example){
	(*example).problem, (*example).baseCases, (*example).whatIf, (*example).stepByStep, (*example).markedCode, (*example).deeper,
	(*example).down, (*example).run, (*example).wholeTree, (*example).levels, (*example).recurrence, (*example).questions,
}

// anyRecursion adds the whole lecture. If no outermost call returns, there is only the run to show.
func (b *builder) anyRecursion() {
	run := b.Subject
	e := &example{builder: b, root: run.Example()}
	if e.root == nil {
		b.programsCode()
		b.anyRun()
		b.anyTree()
		return
	}
	e.told = narrator.OfOneCall(run.Recursion, run.Data, e.root)
	e.steps = e.told.Steps(mostSteps)
	e.source = anatomy.Of(run.Story, e.root)
	e.findData()
	for _, add := range exampleSections {
		add(e)
	}
}

func (e *example) calling(c *story.Call) words.With { return words.With{"call": c.Text()} }

// inside names a call and its caller.
func (e *example) inside(c *story.Call) words.With {
	return words.With{"call": c.Text(), "caller": c.Parent.Text()}
}

func (e *example) countOf(calls int) string { return e.Design.Words.Calls(big.NewInt(int64(calls))) }

// problem shows what the outermost call is given, and what it makes of it.
func (e *example) problem() {
	s := e.add(e.say(words.DeckProblem, e.calling(e.root)), e.say(words.NoteProblem, e.calling(e.root)))
	before := e.atFirst()
	layouts := []layout{e.job}
	var signs []words.Key
	if e.board != nil && !e.isGrowing() {
		layouts = []layout{e.picture("board", before)}
	}
	if e.board != nil && e.told.ChangesData() {
		after := databoard.Moment{Running: e.data, State: e.data.Last(), Clock: e.data.End}
		first := headed("before", e.say(words.DeckAtFirst), layouts[0])
		last := headed("after", e.say(words.DeckAtLast), e.picture("result", after))
		layouts = []layout{stacked(first, last), sideBySide(first, last)}
		if e.isRow() {
			layouts = layouts[:1]
		}
		signs = e.signsOf(after)
	}
	if printed := e.printed(); printed != nil {
		for _, picture := range layouts {
			layouts = append(layouts, sideBySide(picture, printed), stacked(picture, printed))
		}
	}
	values, _ := e.told.AtFirst(e.pictured(), narrator.LongestInCaption)
	e.show(s, "", e.Design.Words.Sentences(values, e.ends(e.root)), signs, layouts...)
}

// ends says how a call ends. If it leaves much in its arguments, that is for the picture to show.
func (e *example) ends(c *story.Call) string {
	if e.board == nil || c.Changed() != "" && !strings.Contains(c.Changed(), "…") {
		return e.told.Ends(c)
	}
	return e.told.EndsBriefly(c)
}

// printed lists the first lines that the outermost call prints, or is nil if there are none.
func (e *example) printed() layout {
	lines := askable.Output(e.Subject.Story, e.root)
	if len(lines) == 0 {
		return nil
	}
	if len(lines) > askable.MostAnswers {
		lines = append(lines[:askable.MostAnswers-1], "…")
	}
	return headed("prints", e.say(words.DeckPrinted), func(s *slide) bool {
		style := s.design.Mono(slideSize.text)
		s.Group("output", scene.Prose, "", func() {
			s.Box(s.area, slideSize.radius, s.design.Quiet())
			for _, line := range lines {
				s.TextIn(s.take(slideSize.row).Inset(slideSize.gap, 0), scene.Left, style, line)
			}
		})
		return s.area.H >= 0
	})
}

// baseCases gives each way in which a call makes no other a slide.
func (e *example) baseCases() {
	const most = 3
	bases := e.source.BaseCases()
	if len(bases) == 0 {
		leaves := slices.DeleteFunc(e.root.AllCalls(), func(c *story.Call) bool { return !c.IsLeaf() })
		bases = []anatomy.BaseCase{{Calls: leaves}}
	}
	for i, base := range bases[:min(len(bases), most)] {
		if len(base.Calls) == 0 { // the trace has folded them
			continue
		}
		c := base.Calls[0]
		reason := e.say(words.DeckBasePlain, e.calling(c))
		if base.Condition.Line > 0 {
			reason = e.say(words.DeckBaseTest, e.calling(c), e.lineNumber(base.Condition.Line))
		}
		caption := e.Design.Words.Sentences(reason, e.outcome(c))
		if unreached := e.source.Unreached(); len(unreached) > 0 && i == len(bases)-1 {
			caption = e.Design.Words.Sentences(caption, e.say(words.DeckUnreached, e.lineNumber(unreached[0])))
		}
		s := e.add(e.say(words.DeckBase), e.say(words.NoteBase, e.calling(c), words.With{"calls": e.countOf(len(base.Calls))}))
		picture, signs := e.pictureOf(c)
		code := e.codeOf(c)
		code.mark(e.Subject.CodeOf(c), base.FirstLine, base.LastLine)
		if picture == nil && code == nil {
			picture = family(c, 0, true)[0]
		}
		e.show(s, "", caption, signs, code.aroundMarks().with(picture)...)
	}
}

// outcome says what a call that has just been named returns, or nothing if it has no result.
func (e *example) outcome(c *story.Call) string {
	if c.Result() == "" {
		return ""
	}
	return e.say(words.DeckItReturns, words.With{"result": c.Result()})
}

func (e *example) lineNumber(line int) words.With {
	return words.With{"line": words.Int(e.Subject.Program.LineInFile(line))}
}

// whatIf outlines the block, before anything has been done with it.
func (e *example) whatIf() {
	inner := e.mainBlock()
	s := e.add(e.say(words.DeckWhatIf), e.say(words.NoteWhatIf, e.inside(inner)))
	caption := e.say(words.DeckSuppose, e.inside(inner))
	if e.data == nil {
		e.show(s, "", caption, []words.Key{words.SignCall}, family(e.root, 0, false)...)
		return
	}
	now := databoard.Moment{Running: e.data, Block: e.Subject.Data.CallOf(inner.Source), State: e.root.Parts[inner.Step].State}
	now.Clock = now.Block.Begin - 1
	e.show(s, "", caption, e.signsOf(now), e.picture("board", now))
}

// mainBlock returns the first of the outermost call's calls that makes another, or else the first.
func (e *example) mainBlock() *story.Call {
	calls := e.root.Calls()
	return calls[max(slices.IndexFunc(calls, func(c *story.Call) bool { return !c.IsLeaf() }), 0)]
}

// stepByStep takes the outermost call's steps, a slide each.
func (e *example) stepByStep() {
	for _, step := range e.steps[1:] {
		title := e.say(words.DeckOwn, words.With{"code": step.Code})
		notes := e.say(words.NoteOwn, e.calling(e.root))
		caption := step.Told
		if step.Site != "" {
			inner := e.root.Calls()[step.Returned-1]
			title = e.say(words.DeckTrusted, words.With{"code": step.Site})
			notes = e.say(words.NoteTrusted, e.calling(inner), words.With{"calls": e.Design.Words.Calls(story.Sum(inner.Inner, 1))})
			caption = e.Design.Words.Sentences(step.Choice, step.Told, e.hasPrinted(inner))
		} else if step.Badge == "" || step.Code == "…" {
			title = step.Kind
		}
		s := e.add(title, notes)
		if e.data == nil {
			e.show(s, step.Badge, caption, e.resultSign(step), family(e.root, step.Returned, step.IsEnd)...)
			continue
		}
		now := figure.MomentAfter(e.data, step)
		if e.formula != nil && now.Block != nil { // all lines show, so the block can have its result
			now.Clock = now.Block.End
		}
		e.show(s, step.Badge, caption, e.signsOf(now), e.picture("board", now))
	}
}

// hasPrinted says what a trusted call has printed, or nothing if that is nothing or too much for a caption.
func (e *example) hasPrinted(c *story.Call) string {
	const longest = 60
	var quoted []string
	for _, line := range askable.Output(e.Subject.Story, c) {
		quoted = append(quoted, e.say(words.DeckQuoted, words.With{"text": strings.TrimRight(line, " \t")}))
	}
	lines := strings.Join(quoted, ", ")
	if lines == "" || utf8.RuneCountInString(lines) > longest {
		return ""
	}
	return e.say(words.DeckHasPrinted, words.With{"lines": lines})
}

func (e *example) resultSign(step narrator.CallStep) []words.Key {
	if step.Returned > 0 && e.root.Calls()[step.Returned-1].Result() != "" {
		return []words.Key{words.SignResult}
	}
	return nil
}

// bottom returns the first call that takes a base case, inside the block if there is one.
func (e *example) bottom() *story.Call {
	bases := e.source.BaseCases()
	isBase := func(c *story.Call) bool {
		isTaken := slices.ContainsFunc(bases, func(base anatomy.BaseCase) bool { return slices.Contains(base.Calls, c) })
		return len(c.Calls()) == 0 && (isTaken || len(bases) == 0)
	}
	calls := slices.Concat(e.mainBlock().AllCalls(), e.root.AllCalls())
	return calls[slices.IndexFunc(calls, isBase)]
}

// down shows the calls that wait for that one.
func (e *example) down() {
	c := e.bottom()
	if c.Level < 2 || !c.IsLeaf() {
		return
	}
	stack := stackOf(labelsOf(e.Subject, c), e.say(words.DeckNoCall))
	layouts := []layout{stack}
	picture, signs := e.pictureOf(c)
	if picture != nil {
		beside := func(s *slide) bool {
			return stack(s.takeLeft(s.stackWidth(labelsOf(e.Subject, c), e.say(words.DeckNoCall)))) && picture(s)
		}
		layouts = append(layouts, beside, stacked(stack, picture))
	}
	if e.Subject.Twins { // the film comes next, and has no room to say so
		signs = append(signs, words.Twins)
	}
	caption := e.say(words.DeckWaiting)
	if c.Result() != "" {
		caption = e.Design.Words.Sentences(caption, e.ends(c))
	}
	e.show(e.add(e.say(words.DeckDown), e.say(words.NoteDown)), "", caption, signs, layouts...)
}

// labelsOf writes the calls from the outermost to one.
func labelsOf(run *subject.Subject, c *story.Call) (labels []string) {
	for _, open := range c.Stack() {
		labels = append(labels, run.Label(open))
	}
	return labels
}

func (e *example) run() { e.film(e.say(words.DeckRun), e.folded(e.Subject), e.root) }

// show fills a slide with a picture, a line on those of its signs that are new, and a caption.
func (e *example) show(s *slide, badge, caption string, signs []words.Key, layouts ...layout) {
	s.captioned(badge, caption, func() {
		if !e.withSigns(s, signs, layouts...) {
			e.leftOut = append(e.leftOut, "the picture of “"+s.Title+"” does not fit")
			e.takeBack()
		}
	})
}

// withSigns fills the area with a picture, and a line on those of its signs that are new. It reports whether the picture fits.
func (e *example) withSigns(s *slide, signs []words.Key, layouts ...layout) bool {
	const zoom = 0.75
	text := ""
	explained := slices.Clone(e.explained)
	for _, sign := range signs {
		if !slices.Contains(explained, sign) {
			explained = append(explained, sign)
			text = e.Design.Words.Sentences(text, e.say(sign))
		}
	}
	style := e.Design.Note().Sized(e.Design.Smallest * zoom)
	var lines []string
	if text != "" {
		lines = style.Wrap(text, s.area.W)
	}
	height := float64(len(lines)) * style.Size * slideSize.leading
	key := scene.At(s.area.X, s.area.Bottom()-height, s.area.W, height)
	s.area.H -= height + slideSize.gap/2
	fits := s.arrange(layouts...)
	if fits { // or else the slide is taken back, and a later one must explain them
		e.explained = explained
	}
	s.Group("signs", scene.Prose, "", func() { s.write(key, scene.Left, style, lines) })
	return fits
}
