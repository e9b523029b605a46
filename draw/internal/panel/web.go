package panel

import (
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// This file sets each panel by itself, for a web page to arrange.

// A texter is a panel that can be lines of text.
type texter interface {
	heading() words.Key
	entries(stop int) []scene.Entry
}

// A spreader is a panel that can be far larger than a screen. It says in what size it shows all that it has.
type spreader interface{ spread() scene.Point }

// A foreteller is a panel that shows what is yet to come.
type foreteller interface{ foretells() }

// webSize has the measures of a picture in a web page.
var webSize = struct {
	width, tallest, lowestBoard float64 // on a phone 320 pixels wide, the smallest text then has 12
	margin                      float64
	touch                       float64 // the room of a call, for a finger
	widestTree                  float64
	folded                      scene.Point // of a tree that is too big to show whole
}{
	width: 456, tallest: 640, lowestBoard: 250,
	margin:     4,
	touch:      56,
	widestTree: 24_000,
	folded:     scene.Point{X: 1100, Y: 420},
}

// mostEntries of a long list are kept: the last.
const mostEntries = 40

// NewWeb returns the panels of some rows as the parts of a page, and the film without its pictures.
func NewWeb(s Script, rows []Row, title string) (scene.Web, scene.Film, error) {
	panels, err := s.panels(rows)
	t := s.Timeline
	captioned := slices.ContainsFunc(panels, func(p staged) bool { return p.Slot == CaptionSlot })
	web := scene.Web{Title: title, Rule: s.Narrator.Rule(), Len: len(t.Stops), Step: func(i int) scene.Step {
		c := s.Narrator.Caption(t, i)
		return scene.Step{Number: t.Number(i).String(), Counter: s.Narrator.Counter(t, i), Badge: c.Badge, Caption: c.Text, Alert: c.Alert,
			Over: t.Over(i)}
	}, Prompts: func() []scene.Prompt { return s.Narrator.Prompts(t) }, Captioned: captioned}
	for _, p := range panels {
		pane := scene.Pane{Name: p.Name}
		_, pane.Foretells = p.Panel.(foreteller)
		if p.Slot == CaptionSlot {
			continue
		} else if text, is := p.Panel.(texter); is {
			pane.Heading = s.Design.Words.Say(text.heading())
			pane.Lines = text.entries
		} else if pane.Shot = s.alone(p); pane.Shot == nil {
			continue
		}
		web.Panes = append(web.Panes, pane)
	}
	return web, scene.Film{Len: web.Len, Words: wordsIn(panels)}, err
}

// alone places a panel on a scene of its own. It returns nil if the panel cannot do with any.
func (s Script) alone(p staged) func(stop int) *scene.Shot {
	size := webSize
	area := scene.At(0, 0, size.width-2*size.margin, size.tallest)
	room := p.Room(area, cramped)
	box := scene.At(size.margin, size.margin, max(area.W, room.w.least), 0)
	box.H = room.h(box.W).want
	if p.Slot == BoardSlot {
		box.W = area.W
		box.H = max(room.h(area.W).want, size.lowestBoard)
	}
	if wide, is := p.Panel.(spreader); is {
		all := wide.spread()
		box.W = min(max(all.X, area.W), size.widestTree)
		box.H = all.Y
	}
	if !p.Place(box) {
		return nil
	}
	blank := s.Design.Blank(math.Ceil(box.W+2*size.margin), math.Ceil(box.H+2*size.margin), 1)
	return func(stop int) *scene.Shot {
		shot := &scene.Shot{Scene: blank}
		p.Draw(shot, stop)
		return shot
	}
}
