package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/solver/check"
	"github.com/hanoi/hanoi/solver/puzzle"
	"github.com/hanoi/hanoi/solver/recognise"
)

// A Program tells a Hanoi program that follows the recipe, in its own names and lines.
type Program struct{ *Hanoi }

// OfProgram returns the narrator of what a Hanoi program did, and the one that knows its puzzle.
func OfProgram(w *words.Catalogue, s *story.Story, found *recognise.Hanoi) (Narrator, *Hanoi) {
	h := &Hanoi{common: common{s, w}, Run: found.Run, label: (*story.Call).Text}
	h.NameRoles(found.Roles)
	if found.Textbook {
		return Program{h}, h
	}
	attempt := Attempt{Program: Program{h}}
	if !found.Trace.CutShort() { // a hint needs all the moves
		attempt.hint = check.Hint(found.Run.Puzzle, found.Moves, h.feedback)
	}
	return attempt, h
}

// feedback says a phrase of a hint. A program's names for the roles are no nouns, and take no article.
func (h *Hanoi) feedback(key string, count int, holes map[string]string) string {
	if key == "hint.way" && h.Roles[0] != "" {
		return h.w.Say(words.WayByNames, holes)
	}
	return h.w.Feedback(key, count, holes)
}

func (p Program) Title() string { return story.Printable(p.Story.Program.File) }

func (p Program) Texts(visit func(string)) {
	visit(p.Title())
	p.Hanoi.Texts(visit)
	p.programTexts(visit)
}

func (p Program) Status(c, inner *story.Call, stop story.Stop) string {
	return p.atLine(c, inner, stop)
}

// An Attempt tells a Hanoi program that does not follow the recipe. It says what happens, and never why.
type Attempt struct {
	Program
	hint string // the likely mistake; may be empty
}

func (a Attempt) Recipes() []Recipe      { return nil }
func (a Attempt) TreeTitle() string      { return a.Title() }
func (a Attempt) TreeNotes(int) []string { return []string{a.Summary()} }
func (a Attempt) Closing() string        { return a.EndNote() }

func (a Attempt) Summary() string {
	return a.w.Say(words.AttemptSummary, words.With{"call": a.Label(a.Root()), "moves": a.w.Moves(a.Top.Moves),
		"calls": a.w.Calls(a.Top.Inner)})
}

// EndNote says how the attempt ends and, if it fails, what is known of the cause.
func (a Attempt) EndNote() string {
	p := a.Run.Puzzle
	last := a.lastMove()
	switch {
	case last.Illegal:
		return a.w.Sentences(Played(a.w, p, last.Board, last.Move.From, last.Move.To), a.firstWrongCall(), a.hintSentence())
	case a.CutShort:
		return a.w.Sentences(a.Hanoi.EndNote(), a.firstWrongCall())
	case last.Board == puzzle.Tower(p.Discs(), p.Goal):
		return a.w.Count(words.AttemptSolved, a.Top.Moves)
	}
	unsolved := a.w.Say(words.AttemptUnsolved, words.With{"to": a.name(p.Goal)})
	return a.w.Sentences(unsolved, a.firstWrongCall(), a.hintSentence())
}

func (a Attempt) lastMove() (last story.Part) {
	a.Top.Walk(0, func(c *story.Call) {
		for _, part := range c.Parts {
			if part.IsMove && part.Clock > last.Clock {
				last = part
			}
		}
	})
	return last
}

// firstWrongCall names the first call whose arguments are wrong, if there is one.
func (a Attempt) firstWrongCall() (text string) {
	a.Top.Walk(0, func(c *story.Call) {
		if c.Wrong {
			text = a.w.Say(words.FirstWrong, words.With{"call": a.Label(c), "line": words.Int(a.Story.Program.LineInFile(c.Line))})
		}
	})
	return text
}

func (a Attempt) hintSentence() string {
	if a.hint == "" {
		return ""
	}
	return a.w.Say(words.Hint, words.With{"hint": a.hint})
}

var attemptBadges = map[story.StopKind]words.Key{
	story.Start:  words.GoalBadge,
	story.Move:   words.MoveBadge,
	story.Enter:  words.CallBadge,
	story.Resume: words.ReturnBadge,
}

func (a Attempt) Caption(t *story.Timeline, i int) Caption {
	stop := t.Stops[i]
	if stop.Part().Illegal {
		return Caption{Badge: a.w.Say(words.Illegal), Text: a.EndNote(), Alert: true}
	}
	text := a.happening(stop)
	if t.IsLast(i) {
		text = a.w.Sentences(text, a.EndNote())
	}
	return Caption{Badge: a.w.Say(attemptBadges[stop.Kind]), Text: text}
}

func (a Attempt) happening(stop story.Stop) string {
	m := stop.Part().Move
	task := a.Root().Task
	switch {
	case stop.Kind == story.Start:
		return a.w.Say(words.Asked, words.With{"call": a.Label(a.Root()), "from": a.name(task.From), "to": a.name(task.To)})
	case stop.Kind == story.Move:
		return Played(a.w, a.Run.Puzzle, a.Before(stop), m.From, m.To)
	case stop.Kind == story.Enter:
		return a.w.Say(words.Begins, words.With{"call": a.Label(stop.Call)})
	case stop.Call.IsTop():
		return a.w.Say(words.AllReturned)
	}
	return a.w.Say(words.BackIn, words.With{"call": a.Label(stop.Call)})
}

func (a Attempt) Row(stop story.Stop) Row {
	switch {
	case stop.Part().Illegal:
		return Row{a.Action(stop.Part()), a.w.Say(words.Illegal)}
	case stop.Kind == story.Start || stop.Kind == story.Move:
		return a.Hanoi.Row(stop)
	}
	return Row{Text: a.happening(stop)}
}
