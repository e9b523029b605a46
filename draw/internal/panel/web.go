package panel

import (
	"cmp"
	"math"
	"slices"

	"github.com/hanoi/hanoi/draw/internal/narrator"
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

// A labelledBoard is a board whose pegs have names under them.
type labelledBoard interface {
	// keepWordsWhole stops it from breaking a word of a name, and returns the width at which it shortens none.
	keepWordsWhole() float64
}

// webSize has the measures of a picture in a web page.
var webSize = struct {
	width, tallest, lowestBoard float64 // on a phone 320 pixels wide, the smallest text then has 12
	widestBoard                 float64 // for long names; the same holds on a phone 390 pixels wide
	margin                      float64
	touch                       float64 // the room of a call, for a finger
	widestTree                  float64
	folded                      scene.Point // of a tree that is too big to show whole
}{
	width: 456, tallest: 640, lowestBoard: 250,
	widestBoard: 560,
	margin:      4,
	touch:       56,
	widestTree:  24_000,
	folded:      scene.Point{X: 1100, Y: 420},
}

// mostEntries of a long list are kept: the last.
const mostEntries = 40

// NewWeb returns the panels of some rows as the parts of a page, and the film without its pictures.
func NewWeb(s Script, rows []Row, title string) (scene.Web, scene.Film, error) {
	panels, err := s.panels(rows)
	t := s.Timeline
	captioned := slices.ContainsFunc(panels, func(p namedPanel) bool { return p.Slot == CaptionSlot })
	web := scene.Web{Title: title, Rule: s.Narrator.Rule(), Len: len(t.Stops), Commentary: s.commentary, Captioned: captioned}
	blanks := map[string]scene.Scene{} // of the pictures that have found room
	for _, p := range panels {
		if _, isText := p.Panel.(textPanel); isText || p.Slot == CaptionSlot {
			continue
		}
		if blank, fits := s.placeAlone(p); fits {
			blanks[p.Name] = blank
		}
	}
	questions := s.Narrator.Questions(t, newQuizPage(panels))
	for _, q := range questions {
		web.Prompts = append(web.Prompts, q.Prompt)
	}
	for _, p := range panels {
		if blank, isPicture := blanks[p.Name]; isPicture {
			web.Panes = append(web.Panes, picturePane(p, blank, questions))
		} else if text, isText := p.Panel.(textPanel); isText {
			web.Panes = append(web.Panes, s.textPane(p.Name, text, questions))
		}
	}
	return web, scene.Film{Len: web.Len, Words: wordsIn(panels)}, err
}

func (s Script) textPane(name string, text textPanel, questions []narrator.Question) scene.Pane {
	pane := scene.Pane{Name: name, Heading: s.Design.Words.Say(text.heading()), Lines: text.entries}
	if asked, ok := text.(questionText); ok {
		pane.AskedLines = func(i int) []scene.Entry { return asked.askedEntries(questions[i]) }
	}
	return pane
}

func picturePane(p namedPanel, blank scene.Scene, questions []narrator.Question) scene.Pane {
	pane := scene.Pane{Name: cmp.Or(p.Alias, p.Name)} // a picture that stands in for the board takes its place
	_, pane.Foretells = p.Panel.(foreteller)
	pane.Shot = func(stop int) *scene.Shot {
		shot := &scene.Shot{Scene: blank}
		p.Draw(shot, stop)
		return shot
	}
	if asked, ok := p.Panel.(questionPicture); ok {
		pane.AskedShot = func(i int) *scene.Shot {
			shot := &scene.Shot{Scene: blank}
			asked.drawAsked(shot, questions[i])
			return shot
		}
	}
	return pane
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

// placeAlone places a panel on a scene of its own, and reports whether the panel can do with it.
func (s Script) placeAlone(p namedPanel) (blank scene.Scene, fits bool) {
	size := webSize
	area := scene.At(0, 0, size.width-2*size.margin, size.tallest)
	if board, ok := p.Panel.(labelledBoard); ok {
		area.W = min(max(area.W, board.keepWordsWhole()), size.widestBoard-2*size.margin)
	}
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
	return s.Design.Blank(math.Ceil(box.W+2*size.margin), math.Ceil(box.H+2*size.margin), 1), p.Place(box)
}
