package page

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/draw/internal/anatomy"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// The questions on the code of any recursion. Each changes the sheet's listing.

// A gap is a piece of the code that a student must write, with the calls that show what it does.
type gap struct {
	calls []*story.Call
	tell  func(q *question, c *story.Call) string // says what one of them shows, and notes what that prints; may be nil
}

// gaps returns the arguments of the recursive calls, and the base cases.
func (s *builder) gaps() map[anatomy.Piece]gap {
	e := s.exercise
	all := map[anatomy.Piece]gap{}
	isMade := func(q *question, c *story.Call) string {
		q.shown = append(q.shown, c.Parent.Text(), c.Text(), callFact(c), blockFact(c))
		return s.say(words.CallCalls, calling(c), words.With{"caller": c.Parent.Text()})
	}
	isBase := func(q *question, c *story.Call) string {
		q.shown = append(q.shown, c.Text(), endFact(c))
		text := s.say(words.DeckBasePlain, calling(c))
		if c.Result() == "" {
			return text
		}
		return s.Design.Words.Sentences(text, s.say(words.DeckItReturns, words.With{"result": c.Result()}))
	}
	for _, site := range e.source.Sites() {
		text := e.SiteText(site.Call.Parent.Parts[site.Call.Step])
		calls := slices.DeleteFunc(e.root.AllCalls()[1:], func(c *story.Call) bool {
			return c.Line != site.Call.Line || e.SiteText(c.Parent.Parts[c.Step]) != text || cannotBeWritten(c.Parent)
		})
		all[site.Arguments] = gap{calls, isMade}
	}
	for _, base := range e.source.BaseCases() {
		all[base.Condition] = gap{base.Calls, isBase}
		if base.Result.Line > 0 {
			all[base.Result] = gap{calls: base.Calls}
		}
	}
	for piece, g := range all {
		g.calls = distinct(slices.DeleteFunc(slices.Clone(g.calls), cannotBeWritten))
		all[piece] = g
	}
	maps.DeleteFunc(all, func(_ anatomy.Piece, g gap) bool { return len(g.calls) == 0 })
	return all
}

// distinct returns the first call of each kind, and no twin, whose number a student could not work out.
func distinct(calls []*story.Call) []*story.Call {
	seen := map[string]bool{}
	return slices.DeleteFunc(calls, func(c *story.Call) bool {
		isKnown := seen[c.Text()]
		seen[c.Text()] = true
		return isKnown || c.IsTwin()
	})
}

// completeCode asks for the pieces that are left out of the listing, from examples of what each does.
func (s *builder) completeCode() (all []*question) {
	const mostGaps, examples, variants = 8, 2, 4
	gaps := s.gaps()
	pieces := slices.SortedFunc(maps.Keys(gaps), anatomy.Compare)
	pieces = pieces[:min(len(pieces), mostGaps)]
	if len(pieces) < 2 {
		return nil
	}
	texts := map[anatomy.Piece]string{}
	var labels, answers []string
	for i, piece := range pieces {
		labels = append(labels, fmt.Sprintf("(%d)", i+1))
		answers = append(answers, story.Printable(piece.Text))
		texts[piece] = "____" + labels[i] + "____"
	}
	for variant := range variants {
		q := &question{ask: s.say(words.AskGaps), marks: len(pieces), source: s.exercise.source.Replaced(texts)}
		var clues []string
		for i, piece := range pieces {
			g := gaps[piece]
			if g.tell == nil {
				continue
			}
			clue := labels[i]
			if i+1 < len(pieces) && gaps[pieces[i+1]].tell == nil { // the result of a base case
				clue += " " + labels[i+1]
			}
			for n := range min(examples, len(g.calls)) {
				clue = s.Design.Words.Sentences(clue, g.tell(q, g.calls[(variant+n)%len(g.calls)]))
			}
			clues = append(clues, clue)
		}
		q.data = fmt.Sprint(clues)
		q.layOut = func([]*question) block {
			blanks := s.blanks(labels, answers, (*sheet).outputBlank)
			return joined(s.indented(s.Design.Sans(body), clues), blanks, s.keyNote(words.OtherCode))
		}
		all = append(all, q)
	}
	return all
}

// indented sets texts out one under another.
func (s *builder) indented(style scene.Style, texts []string) block {
	var blocks []block
	for _, text := range texts {
		blocks = append(blocks, paragraph(style, text, s.width-indent))
	}
	all := joined(append(blocks, space(pageSize.gap))...)
	return block{height: all.height, draw: func(sh *sheet, r scene.Rect) { all.draw(sh, widget.Indent(r, indent)) }}
}

// keyNote tells a marker that an answer can be right in other words.
func (s *builder) keyNote(text words.Key) block {
	note := s.indented(s.Design.Note(), []string{s.say(text)})
	return block{height: note.height, draw: func(sh *sheet, r scene.Rect) {
		if sh.key {
			note.draw(sh, r)
		}
	}}
}

// fixCode makes small changes to the program and runs it. For each change that shows, it asks for the wrong line.
func (s *builder) fixCode() (all []*question) {
	e := s.exercise
	mistakes := e.source.Mistakes()
	rand.New(rand.NewPCG(s.Seed, 0)).Shuffle(len(mistakes), func(i, j int) { mistakes[i], mistakes[j] = mistakes[j], mistakes[i] })
	wanted := (s.Versions + len(s.Runs) - 1) / len(s.Runs)
	for _, m := range mistakes {
		if len(all) == wanted {
			break
		}
		changed, err := e.Rerun(m.Source, e.Program.Entry)
		if err != nil || changed.CutShort { // it does not compile, or does not end well
			continue
		}
		right, wrong := e.difference(changed)
		if right == nil {
			continue
		}
		q := &question{ask: s.say(words.AskWrongLine), marks: 3, data: m.Source, source: m.Source}
		q.shown = []string{endFact(e.root), printFact(e.Story, e.root)}
		q.layOut = func([]*question) block {
			column := (s.width + indent) / 2
			outputs := beside(s.output(words.ShouldGive, right), column-indent, s.output(words.DoesGive, wrong))
			line := s.answer(words.WrongLine, shortAnswer, words.Int(e.Program.LineInFile(m.Line)))
			return joined(outputs, line, s.answer(words.ShouldBe, 0, story.Printable(m.Right)), s.keyNote(words.OtherCode))
		}
		all = append(all, q)
	}
	return all
}

// output shows some lines under a heading, in half of the page's width.
func (s *builder) output(heading words.Key, lines []string) block {
	half := *s
	half.width = (s.width - indent) / 2
	head := half.indented(s.Design.Bold(pageSize.head), []string{s.say(heading)})
	return joined(head, half.indented(s.Design.Mono(listingSize.text), lines))
}

// difference returns what shows that a changed program is wrong: the first lines that it prints or else how its call ends,
// and the same of the right one. Both are nil if nothing shows.
func (e *exercise) difference(changed Run) (right, wrong []string) {
	const mostLines = 8
	at := slices.Index(e.Top.Calls(), e.root)
	if at >= len(changed.Top.Calls()) {
		return nil, nil
	}
	root := changed.Top.Calls()[at]
	first := func(lines []string) []string { return lines[:min(len(lines), mostLines)] }
	pairs := [][2][]string{
		{e.PrintedBy(e.root, mostLines), changed.PrintedBy(root, mostLines)},
		{{e.Ends(e.root)}, {changed.Ends(root)}},
	}
	if e.showsWholeProgram() {
		pairs[0] = [2][]string{first(e.Printed), first(changed.Printed)}
	}
	for _, pair := range pairs {
		rightText := strings.Join(pair[0], "\n")
		wrongText := strings.Join(pair[1], "\n")
		areAlike := slices.Equal(strings.Fields(rightText), strings.Fields(wrongText))
		if !areAlike && rightText != "" && wrongText != "" && !strings.Contains(rightText+wrongText, "…") {
			return pair[0], pair[1]
		}
	}
	return nil, nil
}
