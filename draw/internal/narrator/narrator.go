// Package narrator chooses the phrases that tell a story. Hanoi and any other
// recursion each have a narrator, so no picture asks which of them it draws.
package narrator

import (
	"cmp"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
	"github.com/hanoi/hanoi/trace"
)

// A Narrator supplies all the words of one story. Each kind of picture takes only the part that it needs.
type Narrator interface {
	Film
	Sheet
	Tree
	// Title heads a film or a sheet.
	Title() string
	// Given states what a student needs to know to answer a question, beyond the first call. It may be empty.
	Given() string
	// Texts visits all text that came from the user, so that fonts can be found for it.
	Texts(visit func(string))
}

// A Labeller names the calls of a story and their parts.
type Labeller interface {
	// Label writes a call in the user's notation.
	Label(c *story.Call) string
	// ShortLabel writes a call in less room.
	ShortLabel(c *story.Call) string
	// FoldNote says what a folded call stands for.
	FoldNote(c *story.Call) string
	// Action writes a part that is not a call: a move, or printed text.
	Action(p story.Part) string
	// Summary counts the calls and the moves of the whole story.
	Summary() string
}

// A Film narrator tells a story one stop at a time.
type Film interface {
	Labeller
	// Rule states what a student must know to read a picture of a variant. It may be empty.
	Rule() string
	// Counter says where in the run stop i is.
	Counter(t *story.Timeline, i int) string
	// Caption says why stop i happens.
	Caption(t *story.Timeline, i int) Caption
	// Status says how far an open call has got. Inner is the call that it waits for, if any.
	Status(c, inner *story.Call, stop story.Stop) string
	// Prompts ask a student what happens next.
	Prompts(t *story.Timeline) []scene.Prompt
}

// A Sheet narrator tells a story as the rows of a table.
type Sheet interface {
	Labeller
	Commentary
	// Row says briefly what happens at a stop.
	Row(stop story.Stop) Row
}

// A Tree narrator supplies the words of a tree diagram.
type Tree interface {
	Labeller
	Commentary
	TreeTitle() string
	// TreeNotes explain a tree that is open to a depth; 0 is all of it.
	TreeNotes(depth int) []string
}

// A Commentary is what stands before and after a picture of the whole story.
type Commentary interface {
	// Recipes are the steps that every call follows, if they are known.
	Recipes() []Recipe
	// EndNote says why the story has no proper end. It is empty if it has one.
	EndNote() string
	// Closing is the last remark: the repeats, the work and the end note. It may be empty.
	Closing() string
}

// A Caption says why a stop happens.
type Caption struct {
	Badge string // the step of the recipe; may be empty
	Text  string
	Alert bool // something has gone wrong
}

// A Row is what happens at a stop, and what that stands for if it is a block.
type Row struct{ Text, Aside string }

// A Recipe is the steps of one form of call, for a general n.
type Recipe struct {
	When  string // empty if the puzzle has one recipe
	Steps []string
}

// common is what all narrators have and say alike.
type common struct {
	*story.Story
	w *words.Catalogue
}

func (n common) Closing() string {
	var repeats string
	if n.Marked {
		repeats = Repeats(n.w, n.Story)
	}
	return n.w.Sentences(repeats, Work(n.w, n.Story), n.EndNote())
}

func (n common) EndNote() string {
	if !n.CutShort {
		return ""
	}
	if n.Program == nil {
		return n.w.Say(words.CutShort)
	}
	switch r := n.Runaway; {
	case r.Repeats:
		return n.w.Say(words.AndSoOnAgain)
	case r.Parameter != "":
		return n.w.Few(words.AndSoOnParameter, r.Levels, words.With{"parameter": r.Parameter})
	case r.Levels > 0:
		return n.w.Few(words.AndSoOn, r.Levels)
	}
	keys := map[trace.How]words.Key{trace.Exception: words.EndedByException, trace.Crash: words.EndedByCrash,
		trace.Exit: words.EndedByExit, trace.TimeUp: words.EndedByTime, trace.TooLong: words.EndedByLength}
	text := n.w.Say(cmp.Or(keys[n.Program.Ending.How], words.CutShort), words.With{"cause": story.Printable(n.Program.Ending.Cause)})
	if n.Shortened {
		return n.w.Sentences(n.w.Say(words.OnlyBeginning), text)
	}
	return text
}

func (n common) ending(c *story.Call) string { return ending(n.w, c) }

// ending says how a call ends.
func ending(w *words.Catalogue, c *story.Call) string {
	key := words.ReturnsValue
	switch fate := c.Outcome(); {
	case fate == story.NeverReturns:
		key = words.NeverReturns
	case fate == story.Raises:
		key = words.Raises
	case fate == story.Yields:
		key = words.Yields
	case c.Result() == "":
		key = words.Returns
	case c.Detail().Cached:
		key = words.Remembers
	}
	text := w.Say(key, words.With{"result": c.Result(), "exception": c.Raised()})
	if c.Changed() != "" {
		return w.Say(words.Leaving, words.With{"ending": text, "arguments": c.Changed()})
	}
	return text
}

// atLine says at which line of a program an open call stands, or nothing if that is not known.
func (n common) atLine(c, inner *story.Call, stop story.Stop) string {
	key := words.AtLine
	line := stop.Part().At
	switch {
	case c.Wrong:
		return n.w.Say(words.WrongCall)
	case inner != nil && c != stop.Call:
		key = words.WaitsAt
		line = inner.At
	case stop.Kind == story.Enter:
		return n.w.Say(words.Beginning)
	}
	if line == 0 {
		return ""
	}
	return n.w.Say(key, words.With{"line": words.Int(line)})
}

// programTexts visits the text of a program's calls and prints.
func (n common) programTexts(visit func(string)) {
	n.Top.Walk(n.Depth, func(c *story.Call) { visit(c.Text() + c.Result() + c.Raised() + c.Changed()) })
	for _, line := range n.Printed {
		visit(line)
	}
}
