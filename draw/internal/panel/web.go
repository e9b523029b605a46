package panel

import (
	"cmp"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/scene"
	"github.com/hanoi/hanoi/draw/internal/words"
)

// This file sets each panel by itself, for a web page to arrange.

// A textPanel is a panel that can be lines of text.
type textPanel interface {
	heading() words.Key
	entries(stop int) []scene.Entry
}

// A scroller is a panel that can be far larger than a screen. At its full size it shows all that it has.
type scroller interface{ fullSize() scene.Point }

// A foreteller is a panel that shows what is yet to come.
type foreteller interface{ foretells() }

// A hinter is a panel that hints at the next step, and can do without that.
type hinter interface{ withoutHint() Panel }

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
	captioned := slices.ContainsFunc(panels, func(p namedPanel) bool { return p.Slot == CaptionSlot })
	web := scene.Web{Title: title, Rule: s.Narrator.Rule(), Len: len(t.Stops), Commentary: s.commentary, Captioned: captioned}
	web.Prompts = func() []scene.Prompt { return s.Narrator.Prompts(t) }
	for _, p := range panels {
		if p.Slot == CaptionSlot {
			continue
		}
		pane := scene.Pane{Name: p.Name}
		_, pane.Foretells = p.Panel.(foreteller)
		if text, ok := p.Panel.(textPanel); ok {
			pane.Heading = s.Design.Words.Say(text.heading())
			pane.Lines = text.entries
		} else {
			pane.Shot = s.alone(p)
			pane.Name = cmp.Or(p.Alias, p.Name) // a picture that stands in for the board takes its place
		}
		if hinting, ok := p.Panel.(hinter); ok {
			p.Panel = hinting.withoutHint()
			pane.Asked = s.alone(p)
		}
		if pane.Lines != nil || pane.Shot != nil {
			web.Panes = append(web.Panes, pane)
		}
	}
	return web, scene.Film{Len: web.Len, Words: wordsIn(panels)}, err
}

// commentary returns the words that a page shows at a stop.
func (s Script) commentary(i int) scene.Commentary {
	t := s.Timeline
	caption := s.Narrator.Caption(t, i)
	return scene.Commentary{
		Number: t.Number(i).String(), Counter: s.Narrator.Counter(t, i), Over: t.Over(i),
		Badge: caption.Badge, Caption: caption.Text, Alert: caption.Alert,
	}
}

// alone places a panel on a scene of its own. It returns nil if the panel cannot do with any.
func (s Script) alone(p namedPanel) func(stop int) *scene.Shot {
	size := webSize
	area := scene.At(0, 0, size.width-2*size.margin, size.tallest)
	needs := p.Needs(area, cramped)
	box := scene.At(size.margin, size.margin, max(area.W, needs.width.least), 0)
	box.H = needs.height(box.W).want
	if p.Slot == BoardSlot {
		box.W = area.W
		box.H = max(needs.height(area.W).want, size.lowestBoard)
	}
	if wide, ok := p.Panel.(scroller); ok {
		all := wide.fullSize()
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
