package widget

import (
	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/theme"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A StackCall is one call in a stack.
type StackCall struct {
	Group       string // the name of its group in the scene
	Label, Note string
	ShortNote   string // stands for a note that has no room; may be empty
	Running     bool
	Folded      bool // it is one step of the running call
	Wrong       bool
}

// A Stack draws open calls in rows, with the outermost on top, as in the tree.
type Stack struct {
	Design     theme.Design
	Font       scene.Style
	NoteSize   float64
	Area       scene.Rect // only its top and its sides count
	Pitch, Gap float64    // from one row to the next, and between their boxes
	Rows       int        // the most that there is room for
	Outermost  int        // how many of the outermost calls stay when there are too many
}

// StackPad is the space between a call's text and each side of its box.
const StackPad = 12

// stackSize has the other measures of a stack.
var stackSize = struct{ radius, noteGap float64 }{radius: 7, noteGap: 10}

// Draw adds a stack of so many calls. If they are too many, one row counts those in the middle.
func (st Stack) Draw(s *scene.Scene, count int, call func(i int) StackCall) {
	design := st.Design
	box := scene.At(st.Area.X, st.Area.Y, st.Area.W, st.Pitch-st.Gap).Inset(1, 0)
	if count == 0 {
		s.Box(box, stackSize.radius, Plain(design).Dashed(Dash))
		s.TextIn(box.Inset(StackPad, 0), scene.Left, design.Note(), design.Words.Say(words.EmptyStack))
	}
	for i := 0; i < count; i++ {
		if count > st.Rows && i == st.Outermost {
			hidden := count - st.Rows + 1
			s.TextIn(box.Inset(StackPad, 0), scene.Left, design.Note(), design.Words.Few(words.More, hidden))
			i += hidden - 1
		} else {
			c := call(i)
			s.Group(c.Group, scene.Prose, "", func() { st.drawCall(s, c, box) })
		}
		box.Y += st.Pitch
	}
}

func (st Stack) drawCall(s *scene.Scene, c StackCall, box scene.Rect) {
	design := st.Design
	paint := Plain(design)
	note := design.Note().Sized(st.NoteSize)
	switch {
	case c.Wrong:
		paint = Faulty(design)
		note = note.In(design.Alert)
	case c.Running:
		paint = Current(design)
		note = note.In(design.Accent)
	case c.Folded:
		paint = paint.Dashed(Dash)
	}
	s.Box(box, stackSize.radius, paint)
	text := box.Inset(StackPad, 0)
	used := s.TextIn(text, scene.Left, st.Font, c.Label)
	for _, remark := range []string{c.Note, c.ShortNote} {
		if remark != "" && used+stackSize.noteGap+note.Width(remark) <= text.W {
			s.TextIn(text, scene.Right, note, remark)
			return
		}
	}
}
