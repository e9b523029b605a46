package panel

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
	"github.com/hanoi/hanoi/draw/internal/widget"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// A stack lists the calls that have begun and not returned. The outermost is on
// top, as in the tree.
type stack struct {
	Script
	levels int     // the most calls at once
	label  float64 // the widest call, at size 1
	note   float64 // the widest note beside one, at size 1
	box    scene.Rect
	widget widget.Stack
}

// stackSize has the measures of the stack.
var stackSize = struct {
	pitch, roomyPitch     float64 // from one call to the next
	pitchShare, gapShare  float64 // the most pitch against the width, and the gap against the pitch
	gap, slack            float64 // between calls, and beside a call's two texts together
	text, textShare       float64 // the size that it wants, and the most against the pitch
	noteShare, widestNote float64 // a note's size against the call's, and its width in ems
	narrow, share         float64 // a width that always does, and the most of the area's
	leastRows, wantedRows float64
	rowsPerLevel          float64 // that it wants, so that they are not cramped
	growX, growY          float64
}{
	pitch: 31, roomyPitch: 52,
	pitchShare: 1.0 / 16, gapShare: 1.0 / 8,
	gap: 4, slack: 40,
	text: 21, textShare: 0.46,
	noteShare: 0.9, widestNote: 6,
	narrow: 300, share: 0.47,
	leastRows: 3, wantedRows: 6,
	rowsPerLevel: 1.15,
	growX:        0.1, growY: 0.6,
}

// Stack makes the stack panel.
func Stack(s Script) (Panel, error) {
	t := s.Timeline
	design := s.Design
	levels := max(t.Levels(), 1) // a row says that no call is running
	p := &stack{Script: s, levels: levels, label: design.Mono(1).Width(s.Narrator.Label(t.Root()))}
	for _, i := range sample(len(t.Stops)) {
		stop := t.Stops[i]
		if c := stop.Innermost(); !c.IsTop() {
			p.label = max(p.label, design.Mono(1).Width(s.Narrator.Label(c)))
			note := design.Sans(1).Width(p.noteOn(c, nil, stop))
			if !stop.IsAboutToReturn() || !t.IsTyped() { // a working is given the room that it needs
				note = min(note, stackSize.widestNote)
			}
			p.note = max(p.note, note)
			if !c.Parent.IsTop() {
				p.note = max(p.note, design.Sans(1).Width(p.noteOn(c.Parent, c, stop)))
			}
		}
	}
	return p, nil
}

func (p *stack) Needs(area scene.Rect, _ Squeeze) Needs {
	size := stackSize
	levels := float64(p.levels)
	width := func(text float64) float64 { return p.label*text + p.note*p.Design.Smallest + size.slack }
	height := func(rows float64) float64 { return headingSize.height + rows*size.pitch }
	empty := p.Design.Note().Width(p.Design.Words.Say(words.EmptyStack)) + size.slack
	return fixed(
		need{
			least: min(max(width(p.Design.Smallest), empty), size.narrow),
			want:  min(width(size.text), max(area.W*size.share, size.narrow)),
			grow:  size.growX,
		},
		need{
			least: height(min(levels, size.leastRows)),
			want:  height(min(levels*size.rowsPerLevel, size.wantedRows)),
			grow:  size.growY,
		})
}

func (p *stack) Place(box scene.Rect) bool {
	design := p.Design
	size := stackSize
	height := box.H - headingSize.height + size.gap
	rows := max(min(p.levels, int(height/size.pitch)), 1)
	pitch := min(height/float64(rows), max(size.roomyPitch, box.W*size.pitchShare))
	fitsWidth := (box.W - size.slack) / (p.label + p.note*size.noteShare)
	text := max(design.Smallest, math.Floor(min(pitch*size.textShare, fitsWidth)))
	font := design.Mono(text)
	if p.label*text > box.W-2*(widget.StackPad+1) { // narrower letters before fewer letters
		font = design.Sans(design.Smallest)
	}
	p.box = box
	p.widget = widget.Stack{
		Design: design, Font: font, NoteSize: max(design.Smallest, text*size.noteShare),
		Area:  scene.At(box.X, box.Y+headingSize.height+1, box.W, 0), // with 1 above and below each box for its outline
		Pitch: pitch, Gap: max(size.gap, pitch*size.gapShare) + 2,
		Rows: rows, Outermost: min(1, max(rows-2, 0)),
	}
	return true
}

// noteOn says where a call stands: inner is the call that it waits for, if any.
func (p *stack) noteOn(c, inner *story.Call, stop story.Stop) string {
	if c != stop.Call && inner == nil {
		return p.Narrator.FoldNote(c)
	}
	return p.Narrator.Status(c, inner, stop)
}

func (p *stack) Draw(s *scene.Shot, i int) {
	stop := p.Timeline.Stops[i]
	calls := openAt(stop)
	s.Group("stack", scene.Prose, "", func() {
		heading(s, p.Design, p.box, words.Stack)
		p.widget.Draw(&s.Scene, len(calls), func(i int) widget.StackCall { return p.describe(calls, i, stop) })
	})
}

// describe returns what is shown of the i-th of the open calls.
func (p *stack) describe(calls []*story.Call, i int, stop story.Stop) widget.StackCall {
	c := calls[i]
	var inner *story.Call
	if i+1 < len(calls) {
		inner = calls[i+1]
	}
	var short string
	if inner != nil && c != stop.Call {
		short = p.Timeline.Pending(inner)
	} else if c == stop.Call && stop.IsAboutToReturn() {
		short = p.Timeline.Working(c)
	}
	return widget.StackCall{
		Group: "stack/" + c.Name(), Label: p.Narrator.Label(c), Note: p.noteOn(c, inner, stop), ShortNote: short,
		Running: c == stop.Call, Folded: c != stop.Call && inner == nil, Wrong: c.Wrong,
	}
}

func openAt(stop story.Stop) []*story.Call {
	if stop.Final {
		return nil
	}
	return stop.Innermost().Stack()
}

func (p *stack) heading() words.Key { return words.Stack }

func (p *stack) entries(i int) []scene.Entry { return p.entriesAt(p.Timeline.Stops[i]) }

func (p *stack) entriesAt(stop story.Stop) (lines []scene.Entry) {
	calls := openAt(stop)
	if len(calls) == 0 {
		return []scene.Entry{scene.Plain(p.Design.Words.Say(words.EmptyStack), scene.Aside)}
	}
	hidden := max(len(calls)-mostEntries, 0)
	if hidden > 0 {
		lines = append(lines, scene.Plain(p.Design.Words.Few(words.More, hidden), scene.Aside))
	}
	for j := hidden; j < len(calls); j++ {
		c := p.describe(calls, j, stop)
		line := scene.Plain(c.Label, "")
		line.Note = c.Note
		if c.Wrong {
			line.Mark = scene.Faulty
		} else if c.Running {
			line.Mark = scene.Running
		}
		lines = append(lines, line)
	}
	return lines
}
