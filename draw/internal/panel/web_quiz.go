package panel

import (
	"slices"

	"github.com/hanoi/hanoi/draw/internal/askable"
	"github.com/hanoi/hanoi/draw/internal/databoard"
	"github.com/hanoi/hanoi/draw/internal/listing"
	"github.com/hanoi/hanoi/draw/internal/narrator"
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
)

// This file has what the panels show while the player waits for an answer. They agree with the question, and do not answer it.

// A questionPicture is a picture that has a look of its own during a question.
type questionPicture interface {
	drawAsked(s *scene.Shot, q narrator.Question)
}

// A questionText is a text panel that has lines of its own during a question.
type questionText interface {
	askedEntries(q narrator.Question) []scene.Entry
}

// drawAsked gives the pegs to the call that the question is about, while the move before it is still made.
func (p *boardPanel) drawAsked(s *scene.Shot, q narrator.Question) {
	shown := p.Timeline.Stops[q.From]
	if !q.Pair {
		p.Draw(s, q.From)
		return
	}
	state := p.moving(shown)
	state.NoArc = true
	state.Block = q.Stop.Block()
	state.Owned = &q.Stop.Call.Discs
	state.Roles = &q.Stop.Call.Task
	p.board.Draw(s, "board", state)
}

func (p *bareBoard) drawAsked(s *scene.Shot, q narrator.Question) { p.Draw(s, q.From) }

func (p *dataPanel) drawAsked(s *scene.Shot, q narrator.Question) {
	p.draw(s, q.From, p.askedMoment(q.Stop))
}

// askedMoment outlines no block.
func (p *dataPanel) askedMoment(stop story.Stop) databoard.Moment {
	m := databoard.At(p.run, stop)
	m.Block = nil
	m.IsAsked = true
	return m
}

// askedEntries does not say where a call goes on after a return, nor with which result.
func (p *stack) askedEntries(q narrator.Question) []scene.Entry {
	if q.Pair {
		return p.entriesAt(q.Stop)
	}
	lines := p.entries(q.From)
	if p.Timeline.Stops[q.From].Kind == story.Resume {
		lines[len(lines)-1].Note = ""
	}
	return lines
}

// askedEntries adds the helpers and the constants that the function uses, unless the question is for a move.
func (p *code) askedEntries(q narrator.Question) []scene.Entry {
	entries := p.entriesOf(p.At(q.Stop))
	if q.Pair {
		return entries
	}
	definitions := listing.Moment{Function: p.usedBy(q.Stop.Call).Lines, Running: listing.NoLine, Waiting: listing.NoLine}
	used := p.lineEntries(definitions)
	if len(used) > 0 {
		used[0].Mark = scene.Apart
	}
	return append(entries, used...)
}

// usedBy returns what the function of a call uses. The solver's code uses nothing that a question needs.
func (p *code) usedBy(c *story.Call) listing.Used {
	source, isProgram := p.Code.(*listing.Source)
	if !isProgram {
		return listing.Used{Lines: &listing.Function{}, Decides: true}
	}
	function := c.Detail().Function
	if _, known := p.used[function]; !known {
		p.used[function] = source.UsedBy(c)
	}
	return p.used[function]
}

// A quizPage is the panels that a student answers from. It is a [narrator.Page].
type quizPage struct {
	code *code      // nil if it is not shown
	data *dataPanel // likewise
}

func newQuizPage(panels []namedPanel) (page quizPage) {
	for _, named := range panels {
		switch p := named.Panel.(type) {
		case *code:
			page.code = p
		case dataCode:
			page.code = p.code
		case *dataPanel:
			page.data = p
		}
	}
	return page
}

func (page quizPage) HasCode() bool { return page.code != nil }

func (page quizPage) Decides(stop story.Stop) bool {
	if stop.Call.IsTop() || !page.code.usedBy(stop.Call).Decides {
		return false
	}
	if page.data != nil && page.data.boards.HidesCells(page.data.askedMoment(stop)) {
		return false
	}
	isCut := func(v story.Variable) bool { return !askable.IsWholeValue(v.Value) }
	return !slices.ContainsFunc(page.code.At(stop).Values, isCut)
}

func (page quizPage) PartOf(c *story.Call, stop story.Stop) (area scene.Rect, shown bool) {
	if page.data == nil {
		return area, false
	}
	return page.data.boards.PartOf(page.data.run.CallOf(c.Source), page.data.askedMoment(stop))
}
