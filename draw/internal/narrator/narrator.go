// Package narrator chooses the phrases that tell a story. Hanoi and any other
// recursion each have a narrator, so no picture asks which of them it draws.
package narrator

import "github.com/hanoi/hanoi/draw/internal/story"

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
	// Questions ask a student what happens next, as far as a page lets her tell.
	Questions(t *story.Timeline, page Page) []Question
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
