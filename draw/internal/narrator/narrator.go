// Package narrator chooses the phrases that tell a story. Hanoi and any other
// recursion each have a narrator, so no picture asks which of them it draws.
package narrator

import (
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A Narrator supplies the labels and captions of one story.
type Narrator interface {
	// Label writes a call in the user's notation, and ShortLabel in less room.
	Label(c *story.Call) string
	ShortLabel(c *story.Call) string
	// Texts visits all text that came from the user.
	Texts(visit func(string))
	// Title heads a film or a sheet.
	Title() string
	// Rule states what a student must know to read a picture of a variant, or is empty.
	Rule() string
	// Hidden says what a folded call stands for.
	Hidden(c *story.Call) string
	// Action writes a part that is not a call: a move, or printed text.
	Action(p story.Part) string
	// Closing is the remark that ends a sheet or a tree's summary, if there is one.
	Closing() string

	// Counter says where in the run stop i is, and Caption why it happens.
	Counter(t *story.Timeline, i int) string
	Caption(t *story.Timeline, i int) Caption
	// Standing says where an open call stands. Inner is the call that it waits for, if any.
	Standing(c, inner *story.Call, stop story.Stop) string
	// Row says briefly what happens at a stop, for a sheet.
	Row(stop story.Stop) Row

	TreeTitle() string
	// Summary counts what the tree stands for.
	Summary() string
	// TreeNotes explain a tree that is open to a depth; 0 is all of it.
	TreeNotes(depth int) []string
	// Recipes are the steps that every call follows, if they are known.
	Recipes() []Recipe
}

// A Caption says why a stop happens.
type Caption struct {
	Badge string // the step of the recipe; may be empty
	Text  string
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
	var repeats, cut string
	if n.Marked {
		repeats = Repeats(n.w, n.Story)
	}
	if n.CutShort {
		cut = n.w.Say(words.CutShort)
	}
	return n.w.Sentences(repeats, cut)
}

// ending says how a call ends.
func (n common) ending(c *story.Call) string {
	switch {
	case !c.Source.Returned:
		return n.w.Say(words.NeverReturns)
	case c.Result() == "":
		return n.w.Say(words.Returns)
	}
	return n.w.Say(words.ReturnsValue, words.With{"result": c.Result()})
}

// Repeats counts the repeated calls.
func Repeats(w *words.Catalogue, s *story.Story) string {
	if s.Repeats == 0 {
		return w.Say(words.NoRepeats)
	}
	return w.Few(words.Repeats, s.Repeats, words.With{"calls": w.Calls(s.Top.Inner)})
}

// Returned writes a call's result for a second line under it.
func Returned(w *words.Catalogue, c *story.Call) string {
	switch {
	case !c.Source.Returned:
		return w.Say(words.Unfinished)
	case c.Result() == "":
		return ""
	}
	return w.Say(words.Result, words.With{"result": c.Result()})
}

// TreeInWords describes the call tree for those who cannot see it.
func TreeInWords(w *words.Catalogue, s *story.Story, n Narrator, direction words.Key) string {
	const mostParts = 12
	root := s.Root()
	sentences := []string{w.Say(words.TreeOf, words.With{"call": n.Label(root)}), n.Summary()}
	for _, part := range root.Parts[:min(len(root.Parts), mostParts)] {
		switch {
		case part.Call != nil:
			sentences = append(sentences, w.Say(words.TreeCalls, words.With{"call": n.Label(part.Call)}))
		case part.Move.Disc > 0:
			sentences = append(sentences, w.Say(words.TreeMoves, words.With{"move": n.Action(part)}))
		}
	}
	return w.Sentences(append(sentences, w.Say(direction))...)
}
