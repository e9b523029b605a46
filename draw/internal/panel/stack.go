package panel

import (
	"math"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/story"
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
	size   float64
	pitch  float64
	rows   int
}

// stackSize has the measures of the stack.
var stackSize = struct {
	pitch, roomyPitch     float64 // from one call to the next
	gap, pad, slack       float64 // between calls, inside one, and beside its two texts together
	radius, dash          float64
	text, textShare       float64 // the size that it wants, and the most against the pitch
	noteShare, widestNote float64 // a note's size against the call's, and its width in ems
	narrow, share         float64 // a width that always does, and the most of the area's
}{
	pitch: 31, roomyPitch: 52,
	gap: 4, pad: 12, slack: 40,
	radius: 7, dash: 5,
	text: 21, textShare: 0.46,
	noteShare: 0.9, widestNote: 6,
	narrow: 300, share: 0.47,
}

// Stack makes the stack panel.
func Stack(s Script) (Panel, error) {
	t := s.Timeline
	design := s.Design
	p := &stack{Script: s, levels: t.Levels(), label: design.Mono(1).Width(s.Narrator.Label(t.Root()))}
	for _, i := range sample(len(t.Stops)) {
		stop := t.Stops[i]
		if c := stop.Innermost(); !c.IsTop() {
			p.label = max(p.label, design.Mono(1).Width(s.Narrator.Label(c)))
			p.note = max(p.note, min(design.Sans(1).Width(p.noteOn(c, nil, stop)), stackSize.widestNote))
			if !c.Parent.IsTop() {
				p.note = max(p.note, design.Sans(1).Width(p.noteOn(c.Parent, c, stop)))
			}
		}
	}
	return p, nil
}

func (p *stack) Room(area scene.Rect, _ Fit) Room {
	size := stackSize
	levels := float64(p.levels)
	width := func(text float64) float64 { return p.label*text + p.note*p.Design.Smallest + size.slack }
	height := func(rows float64) float64 { return headingSize.height + rows*size.pitch }
	empty := p.Design.Note().Width(p.Design.Words.Say(words.EmptyStack)) + size.slack
	return fixed(need{min(max(width(p.Design.Smallest), empty), size.narrow),
		min(width(size.text), max(area.W*size.share, size.narrow)), 0.1},
		need{height(min(levels, 3)), height(min(levels*1.15, 6)), 0.6})
}

func (p *stack) Place(box scene.Rect) bool {
	size := stackSize
	room := box.H - headingSize.height + size.gap
	p.box = box
	p.rows = max(min(p.levels, int(room/size.pitch)), 1)
	p.pitch = min(room/float64(p.rows), max(size.roomyPitch, box.W/16))
	p.size = max(p.Design.Smallest, math.Floor(min(p.pitch*size.textShare, (box.W-size.slack)/(p.label+p.note*size.noteShare))))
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
	s.Group("stack", scene.Prose, "", func() { p.draw(s, p.Timeline.Stops[i]) })
}

func (p *stack) draw(s *scene.Shot, stop story.Stop) {
	design := p.Design
	size := stackSize
	calls := openAt(stop)
	heading(s, design, p.box, words.Stack)
	r := scene.At(p.box.X, p.box.Y+headingSize.height, p.box.W, p.pitch-max(size.gap, p.pitch/8)).Inset(1, 1)
	if len(calls) == 0 {
		s.Box(r, size.radius, scene.Pen(design.Line, design.Hair()).Dashed(size.dash))
		s.TextIn(r.Inset(size.pad, 0), scene.Left, design.Note(), design.Words.Say(words.EmptyStack))
	}
	for i := 0; i < len(calls); i, r.Y = i+1, r.Y+p.pitch {
		// The outermost call and the innermost ones stay.
		if hidden := len(calls) - p.rows + 1; hidden > 1 && i == min(1, max(p.rows-2, 0)) {
			s.TextIn(r.Inset(size.pad, 0), scene.Left, design.Note(), design.Words.Few(words.More, hidden))
			i += hidden - 1
			continue
		}
		var inner *story.Call
		if i+1 < len(calls) {
			inner = calls[i+1]
		}
		s.Group("stack/"+calls[i].Name(), scene.Prose, "", func() { p.drawCall(s, r, calls[i], inner, stop) })
	}
}

func (p *stack) drawCall(s *scene.Shot, r scene.Rect, c, inner *story.Call, stop story.Stop) {
	design := p.Design
	size := stackSize
	paint := scene.Pen(design.Line, design.Hair())
	noteStyle := design.Sans(max(design.Smallest, p.size*size.noteShare)).In(design.Muted)
	if c == stop.Call {
		paint = scene.Pen(design.Accent, 2).Filled(design.Tint)
		noteStyle = noteStyle.In(design.Accent)
	} else if inner == nil { // a folded call is one step of the running one
		paint = paint.Dashed(size.dash)
	}
	if c.Wrong {
		paint = scene.Pen(design.Alert, 2).Filled(design.Flagged)
		noteStyle = noteStyle.In(design.Alert)
	}
	s.Box(r, size.radius, paint)
	r = r.Inset(size.pad, 0)
	style := design.Mono(p.size)
	if p.label*p.size > r.W { // narrower letters before fewer letters
		style = design.Sans(design.Smallest)
	}
	used := s.TextIn(r, scene.Left, style, p.Narrator.Label(c))
	if note := p.noteOn(c, inner, stop); used+10+noteStyle.Width(note) <= r.W {
		s.TextIn(r, scene.Right, noteStyle, note)
	}
}

func openAt(stop story.Stop) []*story.Call {
	if stop.Final {
		return nil
	}
	return stop.Innermost().Stack()
}

func (p *stack) heading() words.Key { return words.Stack }

func (p *stack) entries(i int) (lines []scene.Entry) {
	stop := p.Timeline.Stops[i]
	calls := openAt(stop)
	if len(calls) == 0 {
		return []scene.Entry{scene.Plain(p.Design.Words.Say(words.EmptyStack), scene.Aside)}
	} else if hidden := len(calls) - mostEntries; hidden > 0 {
		lines = append(lines, scene.Plain(p.Design.Words.Few(words.More, hidden), scene.Aside))
		calls = calls[hidden:]
	}
	for j, inner := range append(calls[1:len(calls):len(calls)], nil) {
		line := scene.Plain(p.Narrator.Label(calls[j]), "")
		line.Note = p.noteOn(calls[j], inner, stop)
		if calls[j].Wrong {
			line.Mark = scene.Faulty
		} else if calls[j] == stop.Call {
			line.Mark = scene.Running
		}
		lines = append(lines, line)
	}
	return lines
}
